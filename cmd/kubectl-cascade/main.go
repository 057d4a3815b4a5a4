// Command kubectl-cascade is the kubectl plugin that shows what a delete would
// take, carries it out, and explains one that is stuck.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	_ "k8s.io/client-go/plugin/pkg/client/auth"
	"k8s.io/klog/v2"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// status is an exit status whose cause has already been shown.
type status int

const (
	failed      status = 1
	held        status = 2
	incomplete  status = 3
	interrupted status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	klog.SetLogger(logr.Discard()) // client-go's errors reach us as values too
	signal.Ignore(syscall.SIGPIPE) // a closed pipe must not end a delete that is being followed
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second interrupt ends the process at once

	root := newRoot()
	if strings.HasPrefix(filepath.Base(os.Args[0]), completerName) {
		root.SetArgs(append([]string{cobra.ShellCompRequestCmd}, os.Args[1:]...))
	}
	os.Exit(int(exitStatus(ctx, root.ExecuteContext(ctx))))
}

func exitStatus(ctx context.Context, err error) status {
	var shown status
	switch {
	case err == nil:
		return 0
	case errors.As(err, &shown):
		return shown
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "\nInterrupted. Nothing was deleted.")
		return interrupted
	case errors.Is(err, syscall.EPIPE):
		return failed
	}
	prefix := "error: "
	for line := range strings.SplitSeq(strings.TrimSpace(err.Error()), "\n") {
		fmt.Fprintln(os.Stderr, prefix+plan.Text(strings.TrimLeft(line, "\t")))
		prefix = "  "
	}
	return failed
}
