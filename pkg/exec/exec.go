// Package exec carries out a plan: it deletes the targets, follows every object
// until it is gone, and reports what happens as events. It knows no terminal.
package exec

import (
	"context"
	"errors"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Executor deletes what a plan lists. Whether the plan may be run is the caller's decision.
type Executor struct {
	Clusters *cluster.Clusters
	// Planner explains a stall, and finds dependents that appeared after the plan.
	Planner plan.Planner
	// Emit gets each event, one at a time.
	Emit func(Event)

	GracePeriod *int64        // for the targets
	Timeout     time.Duration // zero waits for ever
	NoWait      bool
	NoAssist    bool
}

const (
	stallAfter = 3 * time.Second
	heartbeat  = 10 * time.Second
	tick       = 250 * time.Millisecond
	lastWords  = 10 * time.Second // for what must still be done after a time-out or an interrupt
)

// run is one delete. Only its loop touches it: other goroutines post functions to the inbox.
type run struct {
	Executor
	plan   *plan.Plan
	ledger *ledger
	assist assistant
	stall  stall

	inbox      chan func()
	done       chan struct{}
	due        []plan.Request
	unanswered int // requests being sent
	switched   []plan.Switch
	accepted   map[plan.ID]bool
	errors     []string
}

// Run deletes the plan's targets and, unless NoWait is set, follows them to the end.
// Cancelling the context stops the following, not the deletion.
func (e Executor) Run(ctx context.Context, p *plan.Plan) Result {
	r := &run{Executor: e, plan: p, inbox: make(chan func(), 256), done: make(chan struct{}), accepted: map[plan.ID]bool{}}
	defer close(r.done)
	r.ledger, r.assist, r.stall = newLedger(p), newAssistant(), stall{lastBeat: time.Now(), late: map[lateKind]int{}}
	r.emit(Event{Type: Started, Plan: p, Progress: r.ledger.progress()})

	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	if e.Timeout > 0 {
		defer time.AfterFunc(e.Timeout, cancel).Stop()
	}
	if err := r.setSwitches(limited); err != nil {
		r.fail(nil, err)
	} else {
		r.follow(limited)
	}
	stopped := limited.Err() != nil
	cancel()
	after, cancelAfter := context.WithTimeout(context.WithoutCancel(ctx), lastWords)
	defer cancelAfter()
	for r.unanswered > 0 {
		(<-r.inbox)()
	}
	r.undoSwitches(after)

	result := r.result(ctx.Err() != nil, stopped)
	if result.Outcome == TimedOut {
		result.Diagnosis = r.explain(r.Planner.Stalled(after, r.ledger.remaining()))
	}
	r.emit(Event{Type: Finished, Result: &result, Progress: r.ledger.progress()})
	return result
}

// follow sends the requests and waits. When all that was listed is gone, it looks
// once more for dependents that appeared meanwhile, and waits for those too.
func (r *run) follow(ctx context.Context) {
	r.due = r.requestsAfter(plan.ID{})
	r.sendDue(ctx)
	for r.await(ctx); !r.NoWait && ctx.Err() == nil && r.sweep(ctx); {
		r.await(ctx)
	}
}

func (r *run) await(ctx context.Context) {
	watching, stop := context.WithCancel(ctx)
	defer stop()
	if !r.NoWait {
		r.watch(watching)
	}
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	r.stall.moved()
	for ctx.Err() == nil && (r.unanswered > 0 || !r.NoWait && r.ledger.open > 0) {
		select {
		case do := <-r.inbox:
			do()
		case <-ticker.C:
			r.tick(watching)
		case <-ctx.Done():
		}
		r.sendDue(ctx)
		r.dispatch(watching)
	}
}

func (r *run) sweep(ctx context.Context) (more bool) {
	gone := r.ledger.gone()
	if len(gone) == 0 {
		return false
	}
	late, err := r.Planner.Leftovers(ctx, gone)
	if err == nil && len(late.Gaps) > 0 && len(r.plan.Gaps) == 0 {
		err = errors.New(late.Gaps[0].Message)
	}
	if err != nil {
		r.emit(Event{Type: Trouble, Message: "could not look everywhere for dependents that appeared after the plan: " + err.Error()})
	}
	if late == nil {
		return false
	}
	for _, e := range late.Objects {
		if e.Goes() && r.ledger.objects[e.ID()] == nil {
			r.appeared(e)
			more = true
		}
	}
	return more
}

func (r *run) result(interrupted, stopped bool) Result {
	result := Result{Outcome: AllGone, Errors: r.errors, Partial: len(r.plan.Gaps) > 0, Underway: len(r.accepted) > 0}
	for _, o := range r.ledger.order {
		if o.state != gone {
			result.Remaining = append(result.Remaining, o.Ref)
		}
	}
	switch {
	case interrupted:
		result.Outcome = Interrupted
	case len(r.errors) > 0:
		result.Outcome = Failed
	case r.NoWait:
		result.Outcome, result.Remaining = Accepted, nil
	case stopped && r.ledger.open > 0:
		result.Outcome = TimedOut
	case len(result.Remaining) > 0:
		result.Outcome = NotAllSeen
	}
	return result
}

func (r *run) post(do func()) {
	select {
	case r.inbox <- do:
	case <-r.done:
	}
}

func (r *run) emit(event Event) {
	event.APIVersion, event.Time = plan.APIVersion, time.Now().UTC()
	r.Emit(event)
}

func (r *run) fail(object *plan.Ref, err error) {
	message := err.Error()
	if object != nil {
		message = object.String() + ": " + message
	}
	r.errors = append(r.errors, message)
	r.emit(Event{Type: Trouble, Object: object, Message: err.Error()})
}
