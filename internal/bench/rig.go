package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// latency is what the far kubeconfig adds to each request.
const latency = 50 * time.Millisecond

// rig is a scenario's cluster, filled and idle.
type rig struct {
	cluster *lab.Cluster
	proxy   *lab.Proxy
	bin     string // the folder of our own programs
	path    []string
}

func (s scenario) start(ctx context.Context, bin string) (*rig, error) {
	log.Printf("%s: starting and filling a cluster", s.name)
	// With no kubelet, the Nodes would soon count as lost.
	spec := lab.Spec{Name: s.name, ControllerFlags: []string{"--controllers=*,-nodelifecycle"}}
	if !s.defaultRates {
		spec.ControllerFlags = append(spec.ControllerFlags, lab.FastControllers...)
	}
	l, err := lab.Start(ctx, spec)
	if err != nil {
		return nil, err
	}
	r := &rig{cluster: l.Clusters[0], bin: bin, path: []string{l.Dir, bin, filepath.Dir(l.Binaries.Kubectl), os.Getenv("PATH")}}
	if err := r.setUp(ctx, s); err != nil {
		r.stop()
		return nil, err
	}
	return r, nil
}

func (r *rig) setUp(ctx context.Context, s scenario) (err error) {
	if err := r.install("kubectl-cascade"); err != nil {
		return err
	}
	if r.proxy, err = r.cluster.Proxy("far", lab.Latency(latency)); err != nil {
		return err
	}
	if err := lab.WriteKubeconfig(r.kubeconfig(true), r.proxy.Context); err != nil {
		return err
	}
	if err := s.fill(ctx, r.cluster); err != nil {
		return err
	}
	return awaitIdle(ctx, r.cluster)
}

// install copies a program into the lab's folder, a block at a time as krew does. Linux may
// cache a file that the linker has just written in larger pages, and count more of it as resident.
func (r *rig) install(program string) error {
	content, err := os.ReadFile(filepath.Join(r.bin, program))
	if err != nil {
		return err
	}
	file, err := os.OpenFile(filepath.Join(r.cluster.Lab.Dir, program), os.O_CREATE|os.O_WRONLY, 0o700)
	if err != nil {
		return err
	}
	for block := range slices.Chunk(content, 32<<10) {
		_, failure := file.Write(block)
		err = cmp.Or(err, failure)
	}
	return cmp.Or(err, file.Close())
}

func (r *rig) stop() {
	if r.proxy != nil {
		r.proxy.Close()
	}
	r.cluster.Lab.Stop()
}

func (r *rig) kubeconfig(far bool) string {
	if far {
		return r.cluster.Lab.Kubeconfig + "-far"
	}
	return r.cluster.Lab.Kubeconfig
}

// stopwatch runs commands against the cluster, in the lab's folder.
func (r *rig) stopwatch(far bool) stopwatch {
	l := r.cluster.Lab
	return stopwatch{
		program: filepath.Join(r.bin, "stopwatch"),
		dir:     l.Dir,
		env:     append(l.Env(), "KUBECONFIG="+r.kubeconfig(far), "PATH="+strings.Join(r.path, string(os.PathListSeparator))),
	}
}

// run runs a command line that is not timed.
func (r *rig) run(ctx context.Context, line string) error {
	_, _, err := r.stopwatch(false).time(ctx, line, 0)
	return err
}

// prepare does the first of the preparations that is set, and lets the cluster go idle again.
func (r *rig) prepare(ctx context.Context, preparations ...preparation) error {
	i := slices.IndexFunc(preparations, func(p preparation) bool { return p != nil })
	if i < 0 {
		return nil
	}
	if err := preparations[i](ctx, r); err != nil {
		return err
	}
	return awaitIdle(ctx, r.cluster)
}

// measure adds a row to the table for each trial.
func (s scenario) measure(ctx context.Context, bin string, table *report) error {
	r, err := s.start(ctx, bin)
	if err != nil {
		return err
	}
	defer r.stop()
	if table.servers, err = r.versions(ctx); err != nil {
		return err
	}
	for _, t := range s.trials {
		log.Printf("%s: %s", s.name, t.work)
		medians, err := t.measure(ctx, r, table.runs)
		if err != nil {
			return err
		}
		table.add(t, medians)
	}
	return nil
}

// versions asks the servers, since the user may have chosen others than the default.
func (r *rig) versions(ctx context.Context) (string, error) {
	kubernetes, err := r.cluster.Client.Discovery().ServerVersion()
	if err != nil {
		return "", err
	}
	output, err := exec.CommandContext(ctx, r.cluster.Lab.Binaries.Etcd, "--version").Output()
	etcd, _, _ := strings.Cut(strings.TrimPrefix(string(output), "etcd Version: "), "\n")
	return fmt.Sprintf("Kubernetes %s, etcd %s", kubernetes.GitVersion, etcd), err
}
