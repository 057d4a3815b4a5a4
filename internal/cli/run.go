package cli

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// runFlags say, as typed, how delete and unstick carry a plan out.
type runFlags struct {
	changeFlags
	wait, assist bool
	gracePeriod  int64
}

func newRunFlags(shared *flags) runFlags {
	return runFlags{changeFlags: changeFlags{flags: shared}, wait: true, gracePeriod: -1}
}

func (f *runFlags) bindRun(cmd *cobra.Command) {
	f.bindChange(cmd, "Print the plan and exit as plan does: client, or server to add --probe", 0, "Stop following after this long; 0 never stops")
	cmd.Flags().BoolVar(&f.assist, "assist", true, "Send the controllers' next requests for them, which is much faster")
}

var statuses = map[api.Outcome]error{
	api.Failed: failed, api.TimedOut: held, api.NotAllSeen: incomplete, api.Interrupted: interrupted,
}

// execute backs up and runs a plan that has been approved, and exits by its outcome.
func (f *runFlags) execute(cmd *cobra.Command, in invocation, p *api.Plan) error {
	made, err := in.backUp(cmd.Context(), p)
	if err != nil {
		return nothingDeleted(err)
	}
	executor := f.executor(in, p)
	if made != nil {
		executor.Backup = &made.Coverage
	}
	var last api.Event
	printers := in.eventPrinters()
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
	in.summarize(last, time.Since(start))
	if result.Underway && p.Release == nil && (result.Outcome == api.Interrupted || result.Outcome == api.TimedOut || len(result.Unsent) > 0) {
		in.offerResume(cmd, p)
	}
	if len(result.Errors) > 0 {
		in.explain("error: ", errors.New(text.Some(result.Errors, 3)))
	}
	return statuses[result.Outcome]
}

func (f *runFlags) executor(in invocation, p *api.Plan) exec.Executor {
	in.planner.Options.Intent = p.Intent
	executor := exec.Executor{
		Client: in.clusters, Planner: in.planner, Timeout: f.timeout, NoWait: !f.wait, NoAssist: !f.assist,
		WaiveHidden: in.consent.Gaps == exec.ForbiddenGaps && exec.ForbiddenGaps.Covers(p),
	}
	if f.gracePeriod >= 0 {
		executor.GracePeriod = new(max(f.gracePeriod, 1))
	}
	return executor
}

func (in invocation) eventPrinters() []func(api.Event) {
	switch in.format {
	case render.JSON:
		return []func(api.Event){render.EventsAsJSON(in.Out.Out)}
	case render.Name:
		in.Err.Size = nil // names on the same terminal would tear a live display
		return []func(api.Event){render.EventsAsNames(in.Out.Out), render.Progress(in.Err)}
	default:
		return []func(api.Event){render.Progress(in.Err)}
	}
}

// summarize prints how a delete has ended. Only a success goes to stdout, and only in a format that is for people.
func (in invocation) summarize(finished api.Event, took time.Duration) {
	screen, succeeded := in.Err, statuses[finished.Result.Outcome] == nil
	if succeeded && (in.format == render.Tree || in.format == render.Table) {
		screen = in.Out
	}
	if len(finished.Progress) > 0 || !succeeded {
		render.Result(screen, finished, took)
	}
}
