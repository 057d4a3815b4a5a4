// Package lab runs real Kubernetes control planes on loopback for the demo, the tests and the benchmark.
//
// Each is an etcd, a kube-apiserver and a kube-controller-manager. There is no scheduler and no kubelet, so Pods stay
// Pending. Nothing here reads or changes the user's own kubeconfig.
package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Spec describes one control plane. Its flags come after the lab's own, so they win.
type Spec struct {
	Name            string // of the cluster and of its administrator's context
	APIServerFlags  []string
	ControllerFlags []string
}

// FastControllers are controller manager flags that lift its limit of about 20 requests a second.
var FastControllers = []string{"--kube-api-qps=1000", "--kube-api-burst=1000"}

// Named returns a default Spec for each name.
func Named(names ...string) []Spec {
	specs := make([]Spec, len(names))
	for i, name := range names {
		specs[i].Name = name
	}
	return specs
}

// Lab is a set of running control planes. Its methods are safe for concurrent use.
type Lab struct {
	Dir        string // temporary; Stop removes it
	Kubeconfig string // has a context for each cluster, and the first is current
	Binaries   Binaries
	Clusters   []*Cluster // in the order of their specs

	children processes
	stop     sync.Once

	mu       sync.Mutex
	contexts []Context
}

// Start runs a control plane for each spec, in parallel, and returns once all are ready.
// They run until Stop is called or ctx ends. A failed Start leaves nothing behind.
func Start(ctx context.Context, specs ...Spec) (*Lab, error) {
	if len(specs) == 0 {
		return nil, errors.New("no control plane to start")
	}
	binaries, err := FindBinaries(ctx)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "cascade-lab-")
	if err != nil {
		return nil, err
	}
	l := &Lab{Dir: dir, Kubeconfig: filepath.Join(dir, "kubeconfig"), Binaries: binaries}
	if err := l.start(ctx, specs); err != nil {
		l.Stop()
		return nil, err
	}
	context.AfterFunc(ctx, l.Stop)
	return l, nil
}

func (l *Lab) start(ctx context.Context, specs []Spec) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, spec := range specs {
		c := &Cluster{Context: Context{Name: spec.Name}, Lab: l, spec: spec}
		l.Clusters = append(l.Clusters, c)
		group.Go(func() error {
			if err := c.start(ctx); err != nil {
				return fmt.Errorf("starting cluster %s: %w", spec.Name, err)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, c := range l.Clusters {
		if err := l.AddContext(c.Context); err != nil {
			return err
		}
	}
	return nil
}

// Stop kills the lab's processes and removes its files. Every call returns only once that is done.
func (l *Lab) Stop() {
	l.stop.Do(func() {
		l.children.killAll()
		_ = os.RemoveAll(l.Dir) // the worst outcome is a leftover in the temporary folder
	})
}

// Cluster returns the cluster with this name, or nil.
func (l *Lab) Cluster(name string) *Cluster {
	for _, c := range l.Clusters {
		if c.Name == name {
			return c
		}
	}
	return nil
}

// Env returns this process's environment, changed so that a child finds the lab's kubectl, reaches only the lab's
// clusters and keeps its caches in the lab.
func (l *Lab) Env() []string {
	// KUBERNETES_SERVICE_HOST and KUBERNETES_MASTER are what client-go falls back to.
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "KUBERNETES_") || strings.HasPrefix(v, "HELM_") || strings.HasPrefix(v, "CASCADE_ENCRYPT_TO=")
	})
	return append(inherited,
		"KUBECONFIG="+l.Kubeconfig,
		"KUBERC=off",
		"KUBECACHEDIR="+filepath.Join(l.Dir, "cache", "kube"),
		"XDG_CACHE_HOME="+filepath.Join(l.Dir, "cache"),
		"XDG_CONFIG_HOME="+filepath.Join(l.Dir, "config"),
		"XDG_STATE_HOME="+filepath.Join(l.Dir, "state"),
		"XDG_DATA_HOME="+filepath.Join(l.Dir, "data"),
		"PATH="+filepath.Dir(l.Binaries.Kubectl)+string(os.PathListSeparator)+os.Getenv("PATH"),
	)
}
