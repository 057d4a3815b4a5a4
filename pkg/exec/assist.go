package exec

import (
	"context"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const assistsAtOnce = 32

// assistant sends the garbage collector's own next requests, sooner. The plan says
// for which objects that is safe; the watches say when it is their turn.
type assistant struct {
	waiting map[*object][]*object // by the owner that has not let go yet
	queue   []*object
	sending int
	window  int // halved by a 429, and widened again by each success
	resume  time.Time
	refused map[*stream]bool
}

func newAssistant() assistant {
	return assistant{waiting: map[*object][]*object{}, window: assistsAtOnce, refused: map[*stream]bool{}}
}

// consider queues an object that has changed, and those that waited for it, if it is their turn.
func (r *run) consider(changed *object) {
	if r.NoAssist {
		return
	}
	a := &r.assist
	candidates := []*object{changed}
	if changed.letGo() {
		candidates = append(candidates, a.waiting[changed]...)
		delete(a.waiting, changed)
	}
	for _, o := range candidates {
		if o.Assist == "" || o.assisted {
			continue
		}
		if policy, pending := r.turn(o); pending != nil {
			a.waiting[pending] = append(a.waiting[pending], o)
		} else if policy != "" {
			o.assisted, a.queue = true, append(a.queue, o)
		}
	}
}

// letGo reports whether the collector no longer counts the object as a live owner.
func (o *object) letGo() bool {
	return o.state == gone || o.state == terminating && slices.Contains(o.live.Finalizers, metav1.FinalizerDeleteDependents)
}

// turn returns the policy with which the collector would delete the object now,
// or else an owner that it still waits for, if that is all that stands in the way.
func (r *run) turn(o *object) (policy plan.Policy, pending *object) {
	if o.state != present || o.live == nil || r.assist.refused[o.stream] ||
		slices.Contains(o.live.Finalizers, metav1.FinalizerOrphanDependents) || slices.Contains(o.live.Finalizers, metav1.FinalizerDeleteDependents) {
		return "", nil
	}
	for _, ref := range o.live.Owners {
		switch owner := r.ledger.objects[plan.ID{Context: o.Context, UID: ref.UID}]; {
		case owner == nil:
			return "", nil
		case !owner.letGo():
			return "", owner
		case owner.state == terminating:
			policy = o.Assist
		case policy == "":
			policy = plan.Background
		}
	}
	return policy, nil
}

// dispatch sends as much of the queue as the window allows.
func (r *run) dispatch(ctx context.Context) {
	a := &r.assist
	for len(a.queue) > 0 && a.sending < a.window && time.Now().After(a.resume) && ctx.Err() == nil {
		o := a.queue[0]
		a.queue = a.queue[1:]
		policy, _ := r.turn(o)
		if policy == "" {
			continue
		}
		// With this precondition, a reference added or stripped since we looked is a conflict.
		how := cluster.Deletion{Policy: policy, ResourceVersion: o.live.ResourceVersion}
		a.sending++
		go func() {
			err := r.Clusters.Delete(ctx, o.Ref, how)
			r.post(func() { a.answered(o, err) })
		}()
	}
}

// answered leaves an object to the collector on any refusal but a 429.
func (a *assistant) answered(o *object, err error) {
	a.sending--
	switch {
	case err == nil:
		a.window = min(a.window+1, assistsAtOnce)
	case apierrors.IsTooManyRequests(err):
		a.window, a.resume, a.queue = max(a.window/2, 1), time.Now().Add(retryDelay(err)), append(a.queue, o)
	case apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err):
		a.refused[o.stream] = true
	}
}
