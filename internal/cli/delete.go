package cli

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

type deleteFlags struct {
	*flags
	backupFlags
	yes, wait, assist bool
	allowBlocked      bool
	planFile, dryRun  string
	timeout           time.Duration
	gracePeriod       int64
}

func newDelete(shared *flags) *cobra.Command {
	f := &deleteFlags{flags: shared}
	cmd := &cobra.Command{
		Use:   "delete (TYPE/NAME... | TYPE NAME... | TYPE -l SELECTOR | TYPE --all | -f FILE | --release NAME | --plan FILE)",
		Short: "Plan, confirm, delete, and follow until all of it is gone",
		Long: `Show the plan, ask, save a backup for undo, delete the targets, and follow every object until it is gone.

Exits 0 only if all that was to go was seen to go, and all that was to be kept is
still there; 2 on a time-out; 3 if that could not be seen; and 1 on an error, a
refusal, a declined prompt, or the loss of something that was to be kept.`,
		Example: `  # Delete a Deployment, and wait for its last Pod
  kubectl cascade delete deployment/web -n shop

  # Delete it, and keep what it owns
  kubectl cascade delete deployment/web -n shop --policy=orphan

  # Uninstall a Helm release, and wait for all that goes with it
  kubectl cascade delete --release web -n shop

  # In a pipeline: delete no more than a reviewed plan shows
  kubectl cascade delete --plan plan.json --yes --timeout=10m`,
		RunE: f.run,
	}
	f.bindTargets(cmd)
	f.bindIntent(cmd)
	f.bindConsent(cmd)
	f.bindRun(cmd)
	f.bindBackup(cmd)
	set := cmd.Flags()
	set.BoolVar(&f.allowBlocked, "allow-blocked", false, "Delete although the plan has a blocker")

	set.StringVar(&f.planFile, "plan", "", "Delete what a saved plan -o json approved, and no more; - for stdin")

	set.BoolVar(&f.wait, "wait", true, "Follow the delete; if false, exit status 0 means only that it was accepted")

	set.Int64Var(&f.gracePeriod, "grace-period", -1, "Seconds that the targets get to stop; -1 for their own default; 0 counts as 1")
	return cmd
}

// bindRun binds the flags of every command that changes something.
func (f *deleteFlags) bindRun(cmd *cobra.Command) {
	set := cmd.Flags()
	set.BoolVarP(&f.yes, "yes", "y", false, "Do not ask")
	set.DurationVar(&f.timeout, "timeout", 0, "Stop following after this long; 0 never stops")
	set.BoolVar(&f.assist, "assist", true, "Send the controllers' next requests for them, which is much faster")
	set.StringVar(&f.dryRun, "dry-run", "none", "Print the plan and exit as plan does: client, or server to add --probe")
	set.Lookup("dry-run").NoOptDefVal = "client"
	completeFlag(cmd, "dry-run", oneOf("none", "client", "server"))
}

func (f *deleteFlags) run(cmd *cobra.Command, arguments []string) error {
	dryRun, err := f.check()
	if err != nil {
		return err
	}

	keeper, err := f.keeper()
	if err != nil {
		return err
	}
	in, p, err := f.plan(cmd, arguments)
	if err != nil {
		return err
	}
	if in.keeper = keeper; keeper != nil {
		keeper.Clusters = in.clusters
	}
	if dryRun {
		return in.conclude(cmd.Context(), p)
	}
	if !f.wait && p.PurgeMembers {
		return errors.New("--purge-members cannot be used with --wait=false: it deletes only once the member has left")
	}
	if slices.ContainsFunc(p.Requests, func(request api.Request) bool { return request.Uninstall != "" }) {
		if _, err := cluster.FindHelm(); err != nil {
			return nothingDeleted(err)
		}
	}
	in.consent.Blocked = f.allowBlocked
	if p, err = in.approval(f.yes).Approve(cmd.Context(), p); err != nil {
		return nothingDeleted(err)
	}
	return f.execute(cmd, in, p)
}

// check validates the flags of bindRun.
func (f *deleteFlags) check() (dryRun bool, err error) {
	if f.timeout < 0 {
		return false, errors.New("--timeout is negative")
	}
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

func (f *deleteFlags) plan(cmd *cobra.Command, arguments []string) (invocation, *api.Plan, error) {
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

var statuses = map[api.Outcome]error{
	api.Failed: failed, api.TimedOut: held, api.NotAllSeen: incomplete, api.Interrupted: interrupted,
}

func (f *deleteFlags) execute(cmd *cobra.Command, in invocation, p *api.Plan) error {
	printers := []func(api.Event){render.Progress(in.Err)}
	summary := in.Err
	switch in.format {
	case render.JSON:
		printers = []func(api.Event){render.EventsAsJSON(in.Out.Out)}
	case render.Name:
		in.Err.Size = nil // names on the same terminal would tear a live display
		printers = []func(api.Event){render.EventsAsNames(in.Out.Out), render.Progress(in.Err)}
	case render.Tree, render.Table:
		summary = in.Out
	default:
	}
	in.planner.Options.Intent = p.Intent
	executor := exec.Executor{Client: in.clusters, Planner: in.planner, Timeout: f.timeout, NoWait: !f.wait, NoAssist: !f.assist}
	executor.WaiveHidden = in.consent.Gaps == exec.ForbiddenGaps && exec.ForbiddenGaps.Covers(p)
	if f.gracePeriod >= 0 {
		executor.GracePeriod = new(max(f.gracePeriod, 1))
	}
	made, err := in.backUp(cmd.Context(), p)
	if err != nil {
		return nothingDeleted(err)
	}
	if made != nil {
		executor.Backup = &made.Coverage
	}
	var last api.Event
	executor.Emit = func(event api.Event) {
		last = event
		for _, show := range printers {
			show(event)
		}
	}
	start := time.Now()
	if f.timeout > 0 {
		in.deadline = start.Add(f.timeout)
	}
	result := executor.Run(cmd.Context(), p)
	if made != nil {
		in.keeper.Settle(*made, result)
	}
	if result.Outcome != api.AllGone && result.Outcome != api.Accepted {
		summary = in.Err
	}
	if len(last.Progress) > 0 || statuses[result.Outcome] != nil {
		render.Result(summary, last, time.Since(start))
	}
	if result.Underway && p.Release == nil && (result.Outcome == api.Interrupted || result.Outcome == api.TimedOut || len(result.Unsent) > 0) {
		in.offerResume(cmd, p)
	}
	if len(result.Errors) > 0 {
		in.explain("error: ", errors.New(text.Some(result.Errors, 3)))
	}
	return statuses[result.Outcome]
}
