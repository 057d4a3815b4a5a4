package exec

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

var errLost = errors.New("it was to be kept, and has been deleted")

// lastLook searches for dependents that appeared after the plan, and looks at what was to stay.
// It reports whether there is now more to wait for.
func (r *run) lastLook(ctx context.Context) (more bool) {
	gone, kept := r.ledger.gone(), r.plan.MustStay()
	if len(gone) == 0 && (len(kept) == 0 || !r.underway()) {
		r.checked = true
		return false
	}
	var found plan.Aftermath
	var trouble error
	_ = wait.ExponentialBackoffWithContext(ctx, aFewTimes, func(ctx context.Context) (bool, error) {
		if found, trouble = r.Planner.Aftermath(ctx, gone, kept); trouble == nil {
			if gaps := NewGaps(found.Late, r.plan); len(gaps) > 0 {
				trouble = errors.New(gaps[0].Message)
			}
		}
		return trouble == nil, nil
	})
	if found.Late == nil {
		return false // it was stopped
	}
	if r.checked = trouble == nil; !r.checked {
		r.emit(api.Event{Type: api.EventTrouble, Message: "cannot check for late dependents, and for what was to stay: " + trouble.Error()})
	}
	lost := map[api.ID]bool{}
	for _, ref := range found.Lost {
		if lost[ref.ID()] = true; !slices.Contains(r.result.Lost, ref) {
			r.result.Lost = append(r.result.Lost, ref)
			r.fail(&ref, errLost)
		}
	}
	for _, e := range found.Late.Objects {
		if e.Goes() && r.ledger.objects[e.ID()] == nil && !lost[e.ID()] {
			r.appeared(ctx, e)
			r.checked, more = false, true
		}
	}
	return more
}

// wrapUp does what is due however the run has ended, and settles its result.
func (r *run) wrapUp(ctx context.Context, timedOut bool) {
	interrupted := ctx.Err() != nil
	for r.unanswered > 0 {
		(<-r.inbox)()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), wrapUpTime)
	defer cancel()
	r.undoSwitches(ctx)
	for _, request := range r.plan.Requests {
		if r.sent[request.Object.ID()] == unsent && !request.Underway {
			r.result.Unsent = append(r.result.Unsent, request.Object)
		}
	}
	if timedOut && !r.NoWait && !r.checked && (r.ledger.open == 0 || len(r.plan.MustStay()) > 0) {
		r.lastLook(ctx)
	}
	r.result.Remaining, r.result.Underway = r.ledger.notGone(), r.underway()
	if r.result.Underway {
		r.result.Backup = r.Backup
		r.result.KeptData = slices.DeleteFunc(slices.Clone(r.plan.KeptData), func(kept api.Loss) bool { return slices.Contains(r.result.Lost, kept.Object) })
	}
	r.result.Outcome = r.outcome(interrupted, timedOut)
	r.result.Partial = len(r.plan.Gaps) > 0 || r.result.Outcome == api.NotAllSeen && !r.checked
	switch r.result.Outcome {
	case api.Accepted:
		r.result.Remaining = nil
	case api.TimedOut:
		r.result.Diagnosis = r.explain(r.Planner.Stalled(ctx, r.ledger.remaining()))
	default:
	}
}

func (r *run) outcome(interrupted, timedOut bool) api.Outcome {
	allSent := len(r.result.Unsent) == 0
	switch {
	case interrupted:
		return api.Interrupted
	case len(r.result.Errors) > 0:
		return api.Failed
	case r.NoWait && allSent:
		return api.Accepted
	case timedOut && (r.ledger.open > 0 || !allSent):
		return api.TimedOut
	case !r.checked || slices.ContainsFunc(r.result.Remaining, r.counts):
		return api.NotAllSeen
	default:
		return api.AllGone
	}
}

// counts reports whether it is a failure that an object was not seen to go.
func (r *run) counts(ref api.Ref) bool {
	return !r.WaiveHidden || r.ledger.objects[ref.ID()].Reason != api.NotSeen
}

// underway reports whether anything is being deleted, or may be: by this run, or by the one that it resumes.
func (r *run) underway() bool {
	requested := map[api.ID]bool{}
	for _, request := range r.plan.Requests {
		id := request.Object.ID()
		if requested[id] = true; request.Underway || r.sent[id] >= inDoubt {
			return true
		}
	}
	return slices.ContainsFunc(r.plan.Objects, func(e api.Entry) bool { return e.AtRisk() && e.Parent == nil && !requested[e.ID()] })
}
