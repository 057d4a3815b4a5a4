package main

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// check tells whether a command did its work: one that misses objects is fast for nothing.
type check func(ctx context.Context, c *lab.Cluster, stdout []byte) error

// podName matches the name of one of the load's Pods.
const podName = `app-\d+-\w+-\w{5}\b`

// mentions wants at least so many different matches of a pattern.
func mentions(pattern string, want int) check {
	compiled := regexp.MustCompile(pattern)
	return func(_ context.Context, _ *lab.Cluster, stdout []byte) error {
		seen := map[string]bool{}
		for _, match := range compiled.FindAll(stdout, -1) {
			seen[string(match)] = true
		}
		if len(seen) < want {
			return fmt.Errorf("the output has %d different matches of %s, expected %d", len(seen), pattern, want)
		}
		return nil
	}
}

var deletedCount = regexp.MustCompile(`(?m)^([\d,]+) deleted`)

// summary wants a plan's last line to count at least so many objects. The tree above it folds them.
func summary(want int) check {
	return func(_ context.Context, _ *lab.Cluster, stdout []byte) error {
		match := deletedCount.FindSubmatch(stdout)
		if match == nil {
			return fmt.Errorf("no line of the output matches %s", deletedCount)
		}
		got, err := strconv.Atoi(strings.ReplaceAll(string(match[1]), ",", ""))
		if err == nil && got < want {
			return fmt.Errorf("the plan deletes %d objects, expected %d", got, want)
		}
		return err
	}
}
