package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// rig is a scenario's cluster, filled and idle.
type rig struct {
	cluster    *lab.Cluster
	proxy      *lab.Proxy // nil without latency
	kubeconfig string     // for the timed commands
}

func (s scenario) start(ctx context.Context) (*rig, error) {
	log.Printf("%s: starting and filling a cluster", s.name)
	spec := lab.Spec{Name: s.name}
	if !s.defaultRates {
		spec.ControllerFlags = lab.FastControllers
	}
	l, err := lab.Start(ctx, spec)
	if err != nil {
		return nil, err
	}
	r := &rig{cluster: l.Clusters[0], kubeconfig: l.Kubeconfig}
	if err := r.setUp(ctx, s); err != nil {
		r.stop()
		return nil, err
	}
	return r, nil
}

func (r *rig) setUp(ctx context.Context, s scenario) (err error) {
	if err := s.load.fill(ctx, r.cluster); err != nil {
		return err
	}
	if s.latency > 0 {
		if r.proxy, err = r.cluster.Proxy("far", lab.Latency(s.latency)); err != nil {
			return err
		}
		r.kubeconfig += "-far"
		if err := lab.WriteKubeconfig(r.kubeconfig, r.proxy.Context); err != nil {
			return err
		}
	}
	return awaitIdle(ctx, r.cluster)
}

func (r *rig) stop() {
	if r.proxy != nil {
		r.proxy.Close()
	}
	r.cluster.Lab.Stop()
}

// measure adds a row to the table for each trial.
func (s scenario) measure(ctx context.Context, bin string, table *report) error {
	r, err := s.start(ctx)
	if err != nil {
		return err
	}
	defer r.stop()
	if table.servers, err = r.versions(ctx); err != nil {
		return err
	}
	l := r.cluster.Lab
	path := strings.Join([]string{bin, filepath.Dir(l.Binaries.Kubectl), os.Getenv("PATH")}, string(os.PathListSeparator))
	watch := stopwatch{
		program: filepath.Join(bin, "stopwatch"),
		dir:     l.Dir,
		env:     append(l.Env(), "KUBECONFIG="+r.kubeconfig, "PATH="+path),
	}
	for _, t := range s.trials {
		log.Printf("%s: %s", s.name, t.work)
		medians, err := t.measure(ctx, r.cluster, watch, table.runs)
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
