package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/backup"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

// invocation is what a command needs to run, made from its flags.
type invocation struct {
	*console
	clusters *cluster.Clusters
	planner  plan.Planner
	targets  cluster.Targets
	format   render.Format
	consent  exec.Consent
	keeper   *backup.Keeper // nil if there is to be no backup
}

func (f *flags) invocation(cmd *cobra.Command, arguments []string) (in invocation, err error) {
	f.targets.Arguments, f.targets.Stdin = arguments, f.console.In
	in = invocation{console: f.console, targets: f.targets}
	if err = f.validate(cmd); err != nil {
		return in, err
	}
	if in.format, err = render.ParseFormat(f.output); err != nil {
		return in, err
	}
	if in.consent, err = f.consent(); err != nil {
		return in, err
	}
	options, err := f.planOptions(cmd)
	if err != nil {
		return in, err
	}
	own, err := f.ownRules()
	if err != nil {
		return in, err
	}
	if in.clusters, err = f.connect(); err != nil {
		return in, err
	}
	options.Flags = flagsToRepeat(cmd, in.clusters.Current())
	in.planner = plan.Planner{Source: in.clusters, Rules: rules.With(own), Options: options}
	in.targets.Contexts, err = in.clusters.Match(f.contexts)
	return in, err
}

// connect loads the kubeconfig, and contacts nothing.
func (f *flags) connect() (*cluster.Clusters, error) {
	clusters, err := cluster.New(f.connection)
	if err == nil && f.verbosity > 0 {
		clusters.Log, f.console.Err.Size = f.console.Err.Out, nil // log lines would tear a live display
	}
	return clusters, err
}

// plan predicts the delete of the targets.
func (in invocation) plan(ctx context.Context) (*api.Plan, error) {
	return in.askAboutTargets(ctx, in.planner.Plan)
}

// askAboutTargets is ask for a question that needs a target.
func (in invocation) askAboutTargets(ctx context.Context, question func(context.Context, api.Selection) (*api.Plan, error)) (*api.Plan, error) {
	if in.targets.None() {
		return nil, errors.New("no target: name one as for kubectl, such as deployment/web, pods -l app=web or -f FILE, or give --release")
	}
	return in.ask(ctx, question)
}

// ask puts a question about the targets to the planner.
func (in invocation) ask(ctx context.Context, question func(context.Context, api.Selection) (*api.Plan, error)) (*api.Plan, error) {
	return in.scan(ctx, func() (*api.Plan, error) {
		selection, err := in.clusters.Select(ctx, in.targets)
		if err != nil {
			return nil, err
		}
		return question(ctx, selection)
	})
}

// scan shows progress while read runs. An interrupt does not wait for it: it may be reading stdin.
func (in invocation) scan(ctx context.Context, read func() (*api.Plan, error)) (*api.Plan, error) {
	defer render.Scanning(in.Err, in.clusters.Seen.Load)()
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
func (in invocation) print(p *api.Plan) error {
	if !p.Diagnosis && len(p.Objects)+len(p.Gaps) == 0 {
		fmt.Fprintln(in.Err.Out, "No resources found")
	}
	if err := render.Plan(in.Out, p, in.format); err != nil || in.format.ShowsFindings() {
		return err
	}
	return render.Findings(in.Err, p)
}

// conclude prints a plan and exits by its verdict.
func (in invocation) conclude(ctx context.Context, p *api.Plan) error {
	switch err, objection := cmp.Or(in.print(p), in.flush(ctx)), in.consent.Objection(p); {
	case err != nil:
		return err
	case p.Verdict == api.Blocked:
		return held
	case objection != nil:
		in.explain("", objection)
		return objected
	case !in.consent.Gaps.Covers(p):
		return incomplete
	default:
		return nil
	}
}
