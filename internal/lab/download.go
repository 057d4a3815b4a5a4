package lab

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const officialDownloads = "https://dl.k8s.io/release"

// release is one build of Kubernetes on a download site.
type release struct {
	site, version, os, arch string
}

// download puts the programs in dir, and checks each against its published SHA-256.
func (r release) download(ctx context.Context, dir string) error {
	if r.os != "linux" || !slices.Contains([]string{"amd64", "arm64", "ppc64le", "s390x"}, r.arch) {
		return fmt.Errorf("there is no official kube-apiserver for %s/%s: use Linux, or set CASCADE_K8S_BIN to a folder with %s",
			r.os, r.arch, strings.Join(kubernetesPrograms, ", "))
	}
	for _, program := range kubernetesPrograms {
		url := fmt.Sprintf("%s/v%s/bin/%s/%s/%s", r.site, r.version, r.os, r.arch, program)
		if err := downloadVerified(ctx, url, filepath.Join(dir, program)); err != nil {
			return err
		}
	}
	return nil
}

func downloadVerified(ctx context.Context, url, path string) error {
	var published strings.Builder
	if err := fetch(ctx, url+".sha256", &published); err != nil {
		return err
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	hash := sha256.New()
	if err := errors.Join(fetch(ctx, url, io.MultiWriter(file, hash)), file.Close()); err != nil {
		return err
	}
	if got, want := hex.EncodeToString(hash.Sum(nil)), strings.TrimSpace(published.String()); got != want {
		return fmt.Errorf("%s has the checksum %s, but the published one is %.64q", url, got, want)
	}
	return os.Chmod(path, 0o755)
}

func fetch(ctx context.Context, url string, to io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", url, response.Status)
	}
	if _, err := io.Copy(to, response.Body); err != nil {
		return fmt.Errorf("%s: %w", url, err)
	}
	return nil
}
