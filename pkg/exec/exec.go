// Package exec gets a plan approved and carries it out: it runs the plan's stages, follows every
// object until it is gone, and reports what happens as events. It knows no terminal.
package exec

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Client is what a delete needs of the clusters. [cluster.Clusters] is one.
type Client interface {
	Get(ctx context.Context, ref api.Ref) (*unstructured.Unstructured, error)
	Patch(ctx context.Context, ref api.Ref, patch, resourceVersion string) error
	Delete(ctx context.Context, ref api.Ref, how cluster.DeleteOptions) error
	Uninstall(ctx context.Context, request api.Request, patience time.Duration) error
	Follow(ctx context.Context, stream cluster.Stream, report func(cluster.Update))
}

// Planner answers the questions that come up during a delete. [plan.Planner] is one.
type Planner interface {
	Resume(ctx context.Context, earlier *api.Plan) (*api.Plan, error)
	Stalled(ctx context.Context, remaining []api.Entry) (*api.Plan, error)
	Aftermath(ctx context.Context, gone, kept []api.Entry) (plan.Aftermath, error)
	Suggest(api.Command) api.Command
}

// Executor deletes what a plan lists. Whether the plan may be run is for [Approval] to say.
type Executor struct {
	Client  Client
	Planner Planner
	// Emit gets each event, one at a time.
	Emit func(api.Event)

	GracePeriod *int64        // for the targets
	Timeout     time.Duration // zero waits for ever
	NoWait      bool          // do not follow the last stage
	NoAssist    bool
	// Backup, if one was made, is passed on in the result.
	Backup *api.Coverage
	// WaiveHidden counts it as no failure that the end of an object cannot be seen, if the plan could not read it either.
	WaiveHidden bool
}

const (
	tickEvery  = 250 * time.Millisecond
	wrapUpTime = 10 * time.Second // for each thing that must still be done after a time-out or an interrupt
)

// aFewTimes is how often a read or a write that may fail in passing is tried.
var aFewTimes = wait.Backoff{Duration: 500 * time.Millisecond, Factor: 2, Steps: 4}

// run is one delete. Only its loop touches it: other goroutines post functions to the inbox.
type run struct {
	Executor
	plan        *api.Plan
	ledger      *ledger
	assist      assistant
	stall       stall
	switches    switches
	releases    releases
	recreations recreations

	inbox      chan func()
	done       chan struct{}
	unanswered int                // requests being sent
	sent       map[api.ID]outcome // by target
	checked    bool               // the last look has been taken, and saw everything
	result     api.Result
}

// Run carries out the plan's stages and, unless NoWait is set, follows the last to its end.
// Cancelling the context stops the sending and the following, not what has been accepted.
func (e Executor) Run(ctx context.Context, p *api.Plan) api.Result {
	r := &run{
		Executor: e, plan: p, ledger: newLedger(p), stall: stall{lastBeat: time.Now()},
		releases: newReleases(p), recreations: recreations{byOwner: map[*object]*lateDependents{}},
		inbox: make(chan func(), 256), done: make(chan struct{}), sent: map[api.ID]outcome{},
	}
	r.assist = newAssistant(r.ledger)
	defer close(r.done)
	r.emit(api.Event{Type: api.EventStarted, Plan: p, Progress: r.ledger.progress()})

	limited, cancel := context.WithCancel(ctx)
	defer cancel()
	if e.Timeout > 0 {
		defer time.AfterFunc(e.Timeout, cancel).Stop()
	}
	r.runStages(limited)
	timedOut := limited.Err() != nil && ctx.Err() == nil
	cancel()
	r.wrapUp(ctx, timedOut)
	r.emit(api.Event{Type: api.EventFinished, Result: &r.result, Progress: r.ledger.progress()})
	return r.result
}

// await runs the loop until every request is answered and, if it follows, no object is open.
func (r *run) await(ctx context.Context, follow bool) {
	watching, stop := context.WithCancel(ctx)
	defer stop()
	if follow {
		r.watch(watching)
	}
	ticker := time.NewTicker(tickEvery)
	defer ticker.Stop()
	r.stall.moved()
	for ctx.Err() == nil && (r.unanswered > 0 || follow && r.ledger.open > 0) {
		select {
		case do := <-r.inbox:
			do()
		case <-ticker.C:
			r.tick(watching, follow)
		case <-ctx.Done():
		}
		r.holdSwitches(watching)
		r.sendReleases(watching)
		r.dispatch(watching)
	}
}

func (r *run) post(do func()) {
	select {
	case r.inbox <- do:
	case <-r.done:
	}
}

func (r *run) emit(event api.Event) {
	event.APIVersion, event.Time = api.APIVersion, time.Now().UTC()
	r.Emit(event)
}

func (r *run) fail(object *api.Ref, err error) {
	message := err.Error()
	if object != nil {
		message = object.String() + ": " + message
	}
	r.result.Errors = append(r.result.Errors, message)
	r.emit(api.Event{Type: api.EventTrouble, Object: object, Message: err.Error()})
}
