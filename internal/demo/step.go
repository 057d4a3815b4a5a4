package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"k8s.io/cli-runtime/pkg/printers"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// stage is what the scenes are played on.
type stage struct {
	lab     *lab.Lab
	plugins string // the folder that holds kubectl-cascade
}

// step is one thing that a scene says or does.
type step func(context.Context, *stage) error

// say prints a comment.
func say(lines ...string) step {
	return func(context.Context, *stage) error {
		_, err := fmt.Printf("\n# %s\n", strings.Join(lines, "\n# "))
		return err
	}
}

// create makes the objects of a manifest, unseen.
func create(cluster, manifest string) step {
	return func(ctx context.Context, s *stage) error {
		_, err := s.lab.Cluster(cluster).Create(ctx, manifest)
		return err
	}
}

// await lets the controllers catch up, unseen. It takes the arguments of `kubectl wait`.
func await(args string) step {
	return func(ctx context.Context, s *stage) error {
		if output, err := s.kubectl(ctx, "wait --timeout=2m "+args).CombinedOutput(); err != nil {
			return fmt.Errorf("kubectl wait %s: %w\n%s", args, err, output)
		}
		return nil
	}
}

// show prints a kubectl command and runs it. The demo ends if it fails.
func show(args string) step { return showExit(0, args) }

// showExit is show for a command that must end with the given status.
func showExit(status int, args string) step {
	return func(ctx context.Context, s *stage) error {
		fmt.Printf("\n%s\n", bold("$ kubectl "+args))
		cmd := s.kubectl(ctx, args)
		cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
		err := cmd.Run()
		if got := cmd.ProcessState.ExitCode(); got < 0 {
			return fmt.Errorf("kubectl %s: %w", args, err)
		} else if got != status {
			return fmt.Errorf("kubectl %s: exit status %d, expected %d", args, got, status)
		}
		if status != 0 {
			fmt.Printf("(exit status %d)\n", status)
		}
		return nil
	}
}

// kubectl splits args at spaces: there is no shell, and so no quoting.
func (s *stage) kubectl(ctx context.Context, args string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, s.lab.Binaries.Kubectl, strings.Fields(args)...)
	cmd.Env = append(s.lab.Env(), "PATH="+s.plugins+string(os.PathListSeparator)+os.Getenv("PATH"))
	// Interrupt rather than kill, so that a live display restores the terminal.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 3 * time.Second
	return cmd
}

func bold(text string) string {
	if !printers.AllowsColorOutput(os.Stdout) {
		return text
	}
	return "\x1b[1m" + text + "\x1b[0m"
}
