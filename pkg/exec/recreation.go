package exec

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/client-go/util/retry"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// An operator that does not notice that its object is terminating makes the object's dependents again as
// fast as they are collected. A foreground delete then never ends. A background one takes the owner away first.

const (
	// A controller that is a moment behind may make a few dependents too many. More than this, or over a longer time, is a loop.
	coincidences = 4
	aMoment      = time.Second
)

// recreations counts the late dependents of each owner.
type recreations struct {
	byOwner  map[*object]*lateDependents
	findings []api.Finding // the loops that go on
}

type lateDependents struct {
	count   int
	since   time.Time
	noticed bool
}

func (r *run) countRecreation(ctx context.Context, o *object) {
	owner := r.ledger.parent(o)
	if owner == nil {
		return
	}
	late := r.recreations.byOwner[owner]
	if late == nil {
		late = &lateDependents{since: time.Now()}
		r.recreations.byOwner[owner] = late
	}
	late.count++
	remade := slices.ContainsFunc(owner.children, func(other *object) bool { return other != o && other.Kind == o.Kind && other.Name == o.Name })
	if late.noticed || !remade && late.count <= coincidences && time.Since(late.since) < aMoment || owner.state == gone {
		return
	}
	late.noticed = true
	loop := api.Finding{
		Code:    "Recreating",
		Message: fmt.Sprintf("A controller keeps recreating the %s dependents of %s, although that is being deleted.", o.Kind, owner.Ref),
		Objects: []api.Ref{owner.Ref, o.Ref},
		Remedy: api.Advise("Stop that controller, or delete in background, which takes the owner away first:",
			r.Planner.Suggest(owner.Command("cascade delete", "--policy=background"))),
	}
	if r.plan.Verbatim || owner.seen == nil || api.PolicyOf(owner.seen.Finalizers) != api.Foreground {
		r.reportLoop(loop)
		return
	}
	go func() {
		err := retry.OnError(aFewTimes, passing, func() error {
			return r.Client.Delete(ctx, owner.Ref, cluster.DeleteOptions{Policy: api.Background})
		})
		r.post(func() {
			if err == nil {
				r.emit(api.Event{
					Type: api.EventRequested, Object: &owner.Ref, Unplanned: true,
					Message: "background, in place of foreground: a controller keeps recreating its " + o.Kind + " dependents",
				})
			} else if owner.state != gone {
				r.reportLoop(loop)
			}
		})
	}()
}

func (r *run) reportLoop(loop api.Finding) {
	r.recreations.findings = append(r.recreations.findings, loop)
	r.emit(api.Event{Type: api.EventTrouble, Object: &loop.Objects[0], Message: loop.Message})
}
