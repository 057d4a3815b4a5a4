package lab

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// DefaultVersion is the Kubernetes release used unless $CASCADE_K8S_VERSION names another.
const DefaultVersion = "1.34.3"

var kubernetesPrograms = []string{"kube-apiserver", "kube-controller-manager", "kubectl"}

// Binaries are the paths of the programs that a lab runs.
type Binaries struct {
	Etcd, APIServer, ControllerManager, Kubectl string
}

// FindBinaries returns the programs in the folder $CASCADE_K8S_BIN. Without that, it installs them in the user's cache:
// from conda-forge if micromamba is present, else from the official downloads. Unless the named folder has an etcd,
// one is built from the repository's tools/etcd.
func FindBinaries(ctx context.Context) (Binaries, error) {
	dir, err := kubernetesDir(ctx)
	if err != nil {
		return Binaries{}, err
	}
	etcd := filepath.Join(dir, "etcd")
	if !exists(etcd) {
		if etcd, err = buildEtcd(ctx); err != nil {
			return Binaries{}, err
		}
	}
	return Binaries{
		Etcd:              etcd,
		APIServer:         filepath.Join(dir, "kube-apiserver"),
		ControllerManager: filepath.Join(dir, "kube-controller-manager"),
		Kubectl:           filepath.Join(dir, "kubectl"),
	}, nil
}

func kubernetesDir(ctx context.Context) (string, error) {
	if dir := os.Getenv("CASCADE_K8S_BIN"); dir != "" {
		for _, program := range kubernetesPrograms {
			if !exists(filepath.Join(dir, program)) {
				return "", fmt.Errorf("CASCADE_K8S_BIN is %s, which has no %s", dir, program)
			}
		}
		return filepath.Abs(dir)
	}
	version := strings.TrimPrefix(cmp.Or(os.Getenv("CASCADE_K8S_VERSION"), DefaultVersion), "v")
	return cached("kubernetes-"+version, func(dir string) error {
		if _, err := exec.LookPath("micromamba"); err == nil {
			return installFromConda(ctx, dir, kubernetesPrograms, "kubernetes-server="+version, "kubernetes-client="+version)
		}
		return release{officialDownloads, version, runtime.GOOS, runtime.GOARCH}.download(ctx, dir)
	})
}

// FindHelm returns a helm of that version. It installs it in the user's cache: from conda-forge if micromamba is present, else from its source.
func FindHelm(ctx context.Context, version string) (string, error) {
	dir, err := cached("helm-"+version, func(dir string) error {
		if _, err := exec.LookPath("micromamba"); err == nil {
			return installFromConda(ctx, dir, []string{"helm"}, "kubernetes-helm="+version)
		}
		install := exec.CommandContext(ctx, "go", "install", fmt.Sprintf("helm.sh/helm/v%c/cmd/helm@v%s", version[0], version))
		install.Env = append(os.Environ(), "GOBIN="+dir)
		_, err := output(install)
		return err
	})
	return filepath.Join(dir, "helm"), err
}

// The versions of Helm that are tested.
const (
	Helm3 = "3.14.4"
	Helm4 = "4.2.0"
)

func installFromConda(ctx context.Context, dir string, programs []string, packages ...string) error {
	prefix := filepath.Join(dir, "conda")
	create := append([]string{"create", "--yes", "--quiet", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"}, packages...)
	if _, err := output(exec.CommandContext(ctx, "micromamba", create...)); err != nil {
		return err
	}
	// A conda prefix cannot be moved, but these programs need nothing else from it.
	for _, program := range programs {
		if err := os.Rename(filepath.Join(prefix, "bin", program), filepath.Join(dir, program)); err != nil {
			return err
		}
	}
	return os.RemoveAll(prefix)
}

// buildEtcd builds the version that tools/etcd pins. Before 3.6 the API server cannot serve consistent lists from its
// cache, so packaged versions are slower than a current cluster.
func buildEtcd(ctx context.Context) (string, error) {
	goMod, err := output(exec.CommandContext(ctx, "go", "env", "GOMOD"))
	if err != nil {
		return "", err
	}
	module := filepath.Join(filepath.Dir(goMod), "tools", "etcd")
	pins, err := os.ReadFile(filepath.Join(module, "go.mod"))
	if err != nil {
		return "", fmt.Errorf("run this inside the repository, or put an etcd in $CASCADE_K8S_BIN: %w", err)
	}
	dir, err := cached(fmt.Sprintf("etcd-%.6x", sha256.Sum256(pins)), func(dir string) error {
		_, err := output(exec.CommandContext(ctx, "go", "build", "-C", module, "-o", filepath.Join(dir, "etcd"), "go.etcd.io/etcd/server/v3"))
		return err
	})
	return filepath.Join(dir, "etcd"), err
}

// cached returns the named folder of the cache, and calls fill if it is missing. The folder gets its name only once it
// is complete, so an interrupted install is never mistaken for a whole one, and of two at once the first to finish wins.
func cached(name string, fill func(dir string) error) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	root := filepath.Join(cache, "kubectl-cascade-lab")
	dir := filepath.Join(root, name)
	if exists(dir) {
		return dir, nil
	}
	if err := os.MkdirAll(root, 0o755); err != nil {
		return "", err
	}
	removeAbandoned(root)
	partial, err := os.MkdirTemp(root, "partial-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(partial)
	fmt.Fprintf(os.Stderr, "Installing %s in %s. This happens once.\n", name, root)
	if err := fill(partial); err != nil {
		return "", fmt.Errorf("installing %s: %w", name, err)
	}
	if err := os.Rename(partial, dir); err != nil && !exists(dir) {
		return "", err
	}
	return dir, nil
}

// removeAbandoned frees the space of installs that were killed. A recent one may still be running.
func removeAbandoned(root string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), "partial-") && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(root, entry.Name()))
		}
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// output runs cmd and returns what it printed. An error includes its complaints.
func output(cmd *exec.Cmd) (string, error) {
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(stdout)), nil
}
