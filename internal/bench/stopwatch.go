package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// cost is what one run of a command took.
type cost struct {
	time time.Duration
	peak int64 // RSS, in bytes
}

// stopwatch runs commands under the program of that name, which says why it is needed.
type stopwatch struct {
	program string
	dir     string
	env     []string
}

// time runs a command line that must end with the given status, and returns its cost and its output.
func (s stopwatch) time(ctx context.Context, line string, wantStatus int) (cost, []byte, error) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Minute)
	defer cancel()
	// A file, not a pipe, so that the command never waits for this process to read.
	stdout, err := os.Create(filepath.Join(s.dir, "stdout"))
	if err != nil {
		return cost{}, nil, err
	}
	defer stdout.Close()

	var stderr bytes.Buffer
	reading := filepath.Join(s.dir, "reading")
	cmd := exec.CommandContext(ctx, s.program, append([]string{reading}, strings.Fields(line)...)...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = s.dir, s.env, stdout, &stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // a kill would leave the command running
	if err := cmd.Run(); err != nil {
		return cost{}, nil, fmt.Errorf("%w\n%s", err, &stderr)
	}

	text, err := os.ReadFile(reading)
	if err != nil {
		return cost{}, nil, err
	}
	var spent cost
	var status int
	if _, err := fmt.Sscan(string(text), &spent.time, &spent.peak, &status); err != nil {
		return cost{}, nil, err
	}
	output, err := os.ReadFile(stdout.Name())
	if err == nil && status != wantStatus {
		err = fmt.Errorf("exit status %d, expected %d\n%s%s", status, wantStatus, output[max(0, len(output)-2000):], &stderr)
	}
	return spent, output, err
}
