package exec

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

const assistsAtOnce = 32

// assistant sends the controllers' own next requests, sooner. The plan says
// for which objects that is safe; the watches say when it is their turn.
type assistant struct {
	waiting map[*object][]*object // by the owner that has not let go yet
	queue   []*object
	sending int
	window  int // halved by a 429, and widened again by each success
	resume  time.Time
	refused map[*stream]bool
	emptyings
}

func newAssistant(l *ledger) assistant {
	return assistant{waiting: map[*object][]*object{}, window: assistsAtOnce, refused: map[*stream]bool{}, emptyings: newEmptyings(l)}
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

// turn returns the policy with which its controller would delete the object now,
// or else an owner that it still waits for, if that is all that stands in the way.
func (r *run) turn(o *object) (policy api.Policy, pending *object) {
	if o.state != present || o.seen == nil || r.assist.refused[o.stream] || api.PolicyOf(o.seen.Finalizers) != api.Background {
		return "", nil
	}
	switch owners := r.ledger.ownersOf(o.Context, o.seen); {
	case r.assist.due[o.Emptying]:
		return o.Assist, nil
	case o.Emptying != nil, !owners.onlyOurs():
		return "", nil
	case owners.live != nil:
		return "", owners.live
	case owners.waiting:
		return o.Assist, nil
	default:
		return api.Background, nil
	}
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
		how := cluster.DeleteOptions{Policy: policy, ResourceVersion: o.seen.ResourceVersion}
		a.sending++
		go func() {
			err := r.Client.Delete(ctx, o.Ref, how)
			r.post(func() {
				a.answered(o, err)
				if apierrors.IsConflict(err) && o.Emptying != nil { // a container's contents go however they change
					if o.assisted = false; o.seen.ResourceVersion != how.ResourceVersion {
						r.consider(o)
					}
				}
			})
		}()
	}
}

// answered leaves an object to its controller on any refusal but a 429.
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
