// Command demo shows the plugin at work on real control planes, which it starts on
// loopback and stops again. Run it with `make demo`.
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// scenes are played in order. Each has its own file and its own objects.
var scenes = []scene{sharedScene, namespaceScene, snapshotScene, stuckScene, federationScene, undoScene}

// scene is one short story.
type scene struct {
	title    string
	clusters []string // the contexts it needs; the first scene's first is the current one
	steps    []step
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// A closed pipe must fail a step, not kill the demo before it has cleaned up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	err := play(ctx)
	switch {
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "\nInterrupted. Everything is stopped.")
		os.Exit(130)
	case err != nil:
		fmt.Fprintln(os.Stderr, "demo:", err)
		os.Exit(1)
	}
	fmt.Println("\nThat is all. Everything is stopped.")
}

func play(ctx context.Context) error {
	plugins, err := filepath.Abs("bin")
	if err != nil {
		return err
	}
	if _, err := exec.LookPath(filepath.Join(plugins, "kubectl-cascade")); err != nil {
		return fmt.Errorf("the plugin is not built; run `make demo` at the top of the repository: %w", err)
	}

	fmt.Println("Starting etcd, kube-apiserver and kube-controller-manager on loopback. Your kubeconfig is not used.")
	l, err := lab.Start(ctx, clusters()...)
	if err != nil {
		return err
	}
	defer l.Stop()

	s := &stage{lab: l, plugins: plugins}
	for i, scene := range scenes {
		fmt.Printf("\n%s\n", bold(fmt.Sprintf("== %d. %s", i+1, scene.title)))
		for _, step := range scene.steps {
			if err := step(ctx, s); err != nil {
				return err
			}
		}
	}
	return nil
}

// clusters describes each control plane that a scene needs, once.
func clusters() []lab.Spec {
	var names []string
	for _, scene := range scenes {
		for _, name := range scene.clusters {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	specs := lab.Named(names...)
	for i := range specs {
		// A claim made in the same instant as its volume would otherwise wait 15 s to be bound.
		specs[i].ControllerFlags = []string{"--pvclaimbinder-sync-period=1s"}
		if specs[i].Name == hub {
			// A hub runs no workloads: a Deployment there is only a template.
			specs[i].ControllerFlags = []string{"--controllers=garbagecollector,namespace,serviceaccount"}
		}
	}
	return specs
}
