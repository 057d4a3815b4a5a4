// Package cli is the plugin's commands: their flags, their prompts and their exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// status is an exit status whose cause has already been shown.
type status int

const (
	failed      status = 1
	held        status = 2
	incomplete  status = 3
	objected    status = 4
	interrupted status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Run runs the command line in args, which starts with the program's name, and returns its exit status.
func Run(ctx context.Context, version string, args []string, streams Streams) int {
	console := newConsole(streams)
	root := newRoot(version, console)
	root.SetArgs(args[1:])
	if strings.HasPrefix(filepath.Base(args[0]), completerName) {
		root.SetArgs(append([]string{cobra.ShellCompRequestCmd}, args[1:]...))
	}
	exit := console.exitStatus(ctx, root.ExecuteContext(ctx))
	_ = console.flush(ctx) // where output matters to the status, its command has flushed it already
	return int(exit)
}

// UntilInterrupted returns a context that ends when the process is told to stop. A second such signal ends the process at once.
func UntilInterrupted() context.Context {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe must not end a delete that is being followed
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop)
	return ctx
}

// exitStatus shows a command's error, if it has not been shown.
func (c *console) exitStatus(ctx context.Context, err error) status {
	var shown status
	switch {
	case err == nil:
		return 0
	case errors.As(err, &shown):
		return shown
	case ctx.Err() != nil:
		fmt.Fprintln(c.Err.Out, "\nInterrupted. Nothing was deleted.")
		return interrupted
	case !errors.Is(err, syscall.EPIPE):
		c.explain("error: ", err)
	}
	return failed
}

// explain prints an error's lines. The first follows the prefix, and the others are indented.
func (c *console) explain(prefix string, err error) {
	const most = 50
	lines := text.Lines(err)
	if last := len(lines) - 1; last > most {
		lines = append(lines[:most-1], fmt.Sprintf("and %d more", last-most+1), lines[last])
	}
	fmt.Fprintln(c.Err.Out, prefix+strings.Join(lines, "\n  "))
}

func nothingDeleted(err error) error {
	return text.Errors{err, text.Line("Nothing was deleted")}
}
