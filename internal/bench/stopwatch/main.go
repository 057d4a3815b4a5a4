//go:build unix

// Command stopwatch runs a command and writes its wall time in nanoseconds, its peak
// RSS in bytes and its exit status to a file: stopwatch FILE COMMAND [ARGUMENT ...].
//
// It is a program of its own, and must stay a tiny one, because on Linux a child's
// peak RSS starts at that of the process that forked it.
package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"syscall"
	"time"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: stopwatch FILE COMMAND [ARGUMENT ...]")
		os.Exit(2)
	}
	if err := run(os.Args[1], os.Args[2], os.Args[3:]); err != nil {
		fmt.Fprintln(os.Stderr, "stopwatch:", err)
		os.Exit(1)
	}
}

func run(file, program string, args []string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr

	start := time.Now()
	err := cmd.Run()
	elapsed := time.Since(start)
	if cmd.ProcessState.ExitCode() < 0 { // it never started, or was killed
		return err
	}

	peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss
	if runtime.GOOS != "darwin" { // which alone counts bytes
		peak *= 1024
	}
	return os.WriteFile(file, fmt.Appendln(nil, elapsed.Nanoseconds(), peak, cmd.ProcessState.ExitCode()), 0o600)
}
