package exec

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// releases removes the finalizer of an `unstick` from each approved object, once a watch shows it terminating.
type releases struct {
	approved map[api.ID]bool // true while no patch of it is queued or on its way
	queue    []*object
	sending  int
}

func newReleases(p *api.Plan) releases {
	all := releases{approved: map[api.ID]bool{}}
	if p.Release != nil {
		for _, ref := range p.Release.Objects {
			all.approved[ref.ID()] = true
		}
	}
	return all
}

func (r *run) considerRelease(o *object) {
	if r.releases.approved[o.ID()] && o.state == terminating && slices.Contains(o.seen.Finalizers, r.plan.Release.Finalizer) {
		r.releases.approved[o.ID()], r.releases.queue = false, append(r.releases.queue, o)
	}
}

// sendReleases patches with the version that was seen as a precondition, so that no other finalizer is lost or put back.
func (r *run) sendReleases(ctx context.Context) {
	for all := &r.releases; len(all.queue) > 0 && all.sending < requestsAtOnce && ctx.Err() == nil; all.sending++ {
		o, seen, finalizer := all.queue[0], all.queue[0].seen, r.plan.Release.Finalizer
		all.queue = all.queue[1:]
		rest, _ := json.Marshal(slices.DeleteFunc(slices.Clone(seen.Finalizers), func(name string) bool { return name == finalizer })) // strings always encode
		r.unanswered++
		go func() {
			err := r.Client.Patch(context.WithoutCancel(ctx), o.Ref, fmt.Sprintf(`{"metadata":{"finalizers":%s}}`, rest), seen.ResourceVersion)
			if passing(err) {
				sleep(ctx, retryDelay(err))
			}
			r.post(func() { r.released(o, err) })
		}()
	}
}

// passing reports whether a write may succeed if it is sent again.
func passing(err error) bool {
	return apierrors.IsConflict(err) || apierrors.IsTooManyRequests(err) || cluster.InDoubt(err) && !cluster.Answered(err)
}

func (r *run) released(o *object, err error) {
	r.unanswered--
	r.releases.sending--
	switch {
	case err == nil:
		r.emit(api.Event{Type: api.EventReleased, Object: &o.Ref, Message: r.plan.Release.Finalizer})
	case apierrors.IsNotFound(err) || o.state == gone: // if it has gone, its watch will say so
	case passing(err):
		r.releases.approved[o.ID()] = true
		r.considerRelease(o)
	default:
		r.fail(&o.Ref, fmt.Errorf("cannot remove the finalizer: %w", err))
		for above := o; above != nil; above = r.ledger.parent(above) {
			r.ledger.abandonCascade(above.ID())
		}
	}
}
