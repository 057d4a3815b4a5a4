package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
)

type deleteFlags struct {
	*flags
	yes, wait, assist bool
	consent           exec.Consent
	planFile, dryRun  string
	timeout           time.Duration
	gracePeriod       int64
}

func newDelete(shared *flags) *cobra.Command {
	f := &deleteFlags{flags: shared}
	cmd := &cobra.Command{
		Use:   "delete (TYPE/NAME... | TYPE NAME... | TYPE -l SELECTOR | TYPE --all | -f FILE | --plan FILE)",
		Short: "Plan, confirm, delete, and follow until all of it is gone",
		Long: `Show the plan, ask, delete the targets, and follow every object until it is gone.

Exits 0 only if every listed object was seen to go; 2 on a time-out, 3 if an
object's end could not be seen, and 1 on an error, a refusal or a declined prompt.`,
		Example: `  # Delete a Deployment, and wait for its last Pod
  kubectl cascade delete deployment/web -n shop

  # Delete it, and keep what it owns
  kubectl cascade delete deployment/web -n shop --policy=orphan

  # In a pipeline: delete no more than a reviewed plan shows
  kubectl cascade delete --plan plan.json --yes --timeout=10m`,
		RunE: f.run,
	}
	f.bindTargets(cmd)
	f.bindIntent(cmd)
	set := cmd.Flags()
	set.BoolVarP(&f.yes, "yes", "y", false, "Do not ask")
	set.BoolVar(&f.consent.Blocked, "allow-blocked", false, "Delete although the plan has a blocker")
	set.BoolVar(&f.consent.Incomplete, "allow-incomplete", false, "Delete although the plan has a gap")
	set.StringVar(&f.planFile, "plan", "", "Delete what a saved plan -o json approved, and no more; - for stdin")
	set.DurationVar(&f.timeout, "timeout", 0, "Stop following after this long; 0 never stops")
	set.BoolVar(&f.wait, "wait", true, "Follow the delete; if false, exit status 0 means only that it was accepted")
	set.BoolVar(&f.assist, "assist", true, "Send the garbage collector's next requests for it, which is much faster")
	set.Int64Var(&f.gracePeriod, "grace-period", -1, "Seconds that the targets get to stop; -1 for their own default; 0 counts as 1")
	set.StringVar(&f.dryRun, "dry-run", "none", "Print the plan and exit as plan does: client, or server to add --probe")
	set.Lookup("dry-run").NoOptDefVal = "client"
	completeFlag(cmd, "dry-run", oneOf("none", "client", "server"))
	return cmd
}

func (f *deleteFlags) run(cmd *cobra.Command, arguments []string) error {
	dryRun, err := f.isDryRun()
	if err != nil {
		return err
	}
	if f.timeout < 0 {
		return errors.New("--timeout is negative")
	}
	in, p, err := f.plan(cmd, arguments)
	if err != nil || dryRun {
		return in.conclude(p, err)
	}
	if !f.wait && p.PurgeMembers {
		return errors.New("--purge-members cannot be used with --wait=false: it deletes only once the member has left")
	}
	if p, err = f.approve(cmd.Context(), in, p); err != nil {
		return err
	}
	return f.execute(cmd.Context(), in, p)
}

func (f *deleteFlags) isDryRun() (bool, error) {
	switch f.dryRun {
	case "none", "false":
		return false, nil
	case "client", "true", "server":
		f.options.Probe = f.options.Probe || f.dryRun == "server"
		return true, nil
	default:
		return false, fmt.Errorf("unknown --dry-run %q: use none, client or server", f.dryRun)
	}
}

func (f *deleteFlags) plan(cmd *cobra.Command, arguments []string) (invocation, *plan.Plan, error) {
	if f.planFile != "" {
		return f.planFromFile(cmd, arguments)
	}
	in, err := f.invocation(cmd, arguments)
	if err != nil {
		return in, nil, err
	}
	p, err := in.plan(cmd.Context())
	return in, p, err
}

var statuses = map[exec.Outcome]error{
	exec.TimedOut: held, exec.NotAllSeen: incomplete, exec.Interrupted: interrupted,
}

func (f *deleteFlags) execute(ctx context.Context, in invocation, p *plan.Plan) error {
	printers := []func(exec.Event){render.Progress(in.stderr)}
	summary := in.stderr
	switch in.format {
	case render.JSON:
		printers = []func(exec.Event){render.EventsAsJSON(os.Stdout)}
	case render.Name:
		in.stderr.Size = nil // names on the same terminal would tear a live display
		printers = []func(exec.Event){render.EventsAsNames(os.Stdout), render.Progress(in.stderr)}
	case render.Tree, render.Table:
		summary = in.stdout
	default:
	}
	in.planner.Options.Intent = p.Intent
	executor := exec.Executor{Clusters: in.clusters, Planner: in.planner, Timeout: f.timeout, NoWait: !f.wait, NoAssist: !f.assist}
	if f.gracePeriod >= 0 {
		executor.GracePeriod = new(max(f.gracePeriod, 1))
	}
	var last exec.Event
	executor.Emit = func(event exec.Event) {
		last = event
		for _, show := range printers {
			show(event)
		}
	}
	start := time.Now()
	result := executor.Run(ctx, p)
	if result.Outcome != exec.AllGone && result.Outcome != exec.Accepted {
		summary = in.stderr
	}
	if len(p.Objects) > 0 {
		render.Result(summary, last, time.Since(start))
	}
	if result.Underway && (result.Outcome == exec.Interrupted || result.Outcome == exec.TimedOut) {
		f.offerResume(p)
	}
	if result.Outcome == exec.Failed {
		return errors.New(plan.Some(result.Errors, 3))
	}
	return statuses[result.Outcome]
}
