package exec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	requestsAtOnce = 16
	retryFor       = 30 * time.Second
	retryEvery     = 500 * time.Millisecond
	hubSettles     = 2 * time.Second // for a hub to notice that a member has left, and stop restoring its objects
)

var (
	errReplaced = errors.New("it was replaced by another object of its name, which was not approved and is not deleted")
	errInDoubt  = errors.New("the delete may or may not have been accepted")
)

// requestsAfter returns the requests that wait for an object to go. The zero ID stands for nothing.
func (r *run) requestsAfter(id plan.ID) []plan.Request {
	return slices.DeleteFunc(slices.Clone(r.plan.Requests), func(request plan.Request) bool { return *cmp.Or(request.After, &plan.ID{}) != id })
}

// sendDue sends, in the background, the requests whose time has come.
func (r *run) sendDue(ctx context.Context) {
	due := r.due
	if len(due) == 0 {
		return
	}
	r.due, r.unanswered = nil, r.unanswered+len(due)
	go func() {
		if due[0].After != nil {
			sleep(ctx, hubSettles)
		}
		var pool errgroup.Group
		pool.SetLimit(requestsAtOnce)
		for _, request := range due {
			pool.Go(func() error {
				err := r.send(ctx, request)
				r.post(func() { r.answered(request, err) })
				return nil
			})
		}
	}()
}

func (r *run) answered(request plan.Request, err error) {
	r.unanswered--
	id := request.Object.ID()
	if err == nil || errors.Is(err, errInDoubt) {
		r.accepted[id] = true
	}
	switch {
	case err != nil:
		r.fail(&request.Object, err)
		r.abandon(id)
	case request.Underway:
		r.emit(Event{Type: Requested, Object: &request.Object, Message: "already terminating"})
	default:
		r.emit(Event{Type: Requested, Object: &request.Object, Message: string(request.Propagation)})
	}
}

// abandon stops waiting for a target that was not deleted, and for all that follows from it.
func (r *run) abandon(target plan.ID) {
	below := map[plan.ID]bool{target: true}
	for _, o := range r.ledger.order {
		if o.ID() == target || o.Parent != nil && below[*o.Parent] {
			if below[o.ID()] = true; o.isOpen() {
				r.ledger.close(o, abandoned)
			}
		}
	}
}

// send deletes one target. After a failure that leaves the outcome open, it looks
// at the object before it tries again: a second delete can change what the first does.
func (r *run) send(ctx context.Context, request plan.Request) error {
	if request.Underway {
		return nil
	}
	ref, doubt := request.Object, false
	for deadline := time.Now().Add(retryFor); ; {
		err := ctx.Err()
		if doubt && err == nil {
			var began bool
			if began, err = r.began(ctx, request); began {
				return nil
			}
			doubt = err != nil
		}
		how := cluster.Deletion{Policy: request.Propagation, GracePeriod: r.GracePeriod}
		if err == nil {
			how.ResourceVersion, err = r.switchedVersion(ctx, ref)
		}
		if err == nil {
			err = r.Clusters.Delete(ctx, ref, how)
			doubt = unanswered(err)
		}
		if apierrors.IsNotFound(err) || apierrors.IsConflict(err) {
			switch _, now := r.Clusters.Get(ctx, ref); {
			case errors.Is(now, cluster.ErrGone) && apierrors.IsConflict(err):
				return errReplaced
			case errors.Is(now, cluster.ErrGone):
				return nil
			}
		}
		again := doubt || apierrors.IsTooManyRequests(err) || apierrors.IsConflict(err) && how.ResourceVersion != ""
		if again && time.Now().Before(deadline) && sleep(ctx, retryDelay(err)) {
			continue
		}
		if doubt {
			return fmt.Errorf("%w: %w", errInDoubt, err)
		}
		return err
	}
}

// began reports whether a request has taken effect.
func (r *run) began(ctx context.Context, request plan.Request) (bool, error) {
	o, err := r.Clusters.Get(ctx, request.Object)
	if err != nil {
		return errors.Is(err, cluster.ErrGone), err
	}
	// One that was terminating before is being given another policy, and repeating that is harmless.
	again := slices.ContainsFunc(r.plan.Objects, func(e plan.Entry) bool { return e.Ref == request.Object && !e.Since.IsZero() })
	return o.GetDeletionTimestamp() != nil && !again, nil
}

// unanswered reports whether a request may have been carried out although it failed.
func unanswered(err error) bool {
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		// A webhook that cannot be called is a 500 too, but a definite no.
		return status.Status().Code >= http.StatusInternalServerError && !strings.Contains(err.Error(), "webhook")
	}
	return err != nil
}

func retryDelay(err error) time.Duration {
	seconds, _ := apierrors.SuggestsClientDelay(err)
	return max(time.Duration(seconds)*time.Second, retryEvery)
}

// sleep reports whether the whole time passed.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
