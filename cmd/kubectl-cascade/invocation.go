package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

// invocation is what a command needs to run, made from its flags.
type invocation struct {
	clusters       *cluster.Clusters
	planner        plan.Planner
	targets        cluster.Targets
	format         render.Format
	stdout, stderr render.Screen
}

func (f *flags) invocation(cmd *cobra.Command, arguments []string) (in invocation, err error) {
	f.targets.Arguments = arguments
	in = invocation{targets: f.targets, stdout: render.NewScreen(os.Stdout), stderr: render.NewScreen(os.Stderr)}
	if err = f.validate(cmd); err != nil {
		return in, err
	}
	if in.format, err = render.ParseFormat(f.output); err != nil {
		return in, err
	}
	options, err := f.planOptions(cmd)
	if err != nil {
		return in, err
	}
	if in.clusters, err = cluster.New(f.connection); err != nil {
		return in, err
	}
	if f.verbosity > 0 {
		in.clusters.Log, in.stderr.Size = os.Stderr, nil // log lines would tear a live display
	}
	in.planner = plan.Planner{Source: in.clusters, Rules: rules.All, Options: options}
	in.targets.Contexts, err = in.clusters.Match(f.contexts)
	return in, err
}

// plan predicts the delete of the targets.
func (in invocation) plan(ctx context.Context) (*plan.Plan, error) {
	if len(in.targets.Arguments) == 0 && !in.targets.FromFiles() {
		return nil, errors.New("no target: name one as for kubectl, such as deployment/web, pods -l app=web or -f FILE")
	}
	return in.ask(ctx, in.planner.Plan)
}

// ask puts a question about the targets to the planner.
func (in invocation) ask(ctx context.Context, question func(context.Context, plan.Selection) (*plan.Plan, error)) (*plan.Plan, error) {
	return in.scan(ctx, func() (*plan.Plan, error) {
		selection, err := in.clusters.Select(ctx, in.targets)
		if err != nil {
			return nil, err
		}
		return question(ctx, selection)
	})
}

// scan shows progress while read runs. An interrupt does not wait for it: it may be reading stdin.
func (in invocation) scan(ctx context.Context, read func() (*plan.Plan, error)) (*plan.Plan, error) {
	defer render.Scanning(in.stderr, in.clusters.Seen.Load)()
	return interruptible(ctx, read)
}

func interruptible[T any](ctx context.Context, wait func() (T, error)) (T, error) {
	var result, none T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = wait()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}

// print writes a plan to stdout, and to stderr whatever its format has no room for.
func (in invocation) print(p *plan.Plan) error {
	if !p.Diagnosis && len(p.Objects)+len(p.Gaps) == 0 {
		fmt.Fprintln(os.Stderr, "No resources found")
	}
	if err := render.Plan(in.stdout, p, in.format); err != nil || in.format.ShowsFindings() {
		return err
	}
	return render.Findings(in.stderr, p)
}

// conclude prints a plan and exits by its verdict.
func (in invocation) conclude(p *plan.Plan, err error) error {
	if err == nil {
		err = in.print(p)
	}
	switch {
	case err != nil:
		return err
	case p.Verdict == plan.Blocked:
		return held
	case p.Verdict == plan.Incomplete:
		return incomplete
	default:
		return nil
	}
}
