package exec

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

const (
	requestsAtOnce = 16
	retryFor       = 30 * time.Second
	retryEvery     = 500 * time.Millisecond
	serverErrors   = 3 // after this many, the API server means it
)

// outcome is what became of a request.
type outcome uint8

const (
	unsent outcome = iota
	refused
	inDoubt
	accepted
)

var errReplaced = errors.New("it was replaced by another object of its name, which was not approved and is not deleted")

// sendAll sends a stage's deletes in the background. Once stop ends, no more are sent,
// but those on their way get a while to be answered: cut off, they would be in doubt.
func (r *run) sendAll(stop context.Context, requests []api.Request) {
	ctx, cancel := context.WithCancel(context.WithoutCancel(stop))
	unregister := context.AfterFunc(stop, func() { time.AfterFunc(wrapUpTime, cancel) })
	r.unanswered += len(requests)
	go func() {
		defer cancel()
		defer unregister()
		var pool errgroup.Group
		pool.SetLimit(requestsAtOnce)
		start := time.Now()
		for _, request := range requests {
			sleep(stop, time.Until(start.Add(time.Duration(request.Delay)*time.Second)))
			s := sender{Client: r.Client, request: request, gracePeriod: r.GracePeriod, switches: r.switches.byTarget[request.Object.ID()]}
			s.wasTerminating, s.timeout = r.ledger.wasTerminating[request.Object.ID()], r.Timeout
			pool.Go(func() error {
				result, err := s.send(stop, ctx)
				r.post(func() { r.answered(request, result, err) })
				return nil
			})
		}
		_ = pool.Wait() // each has posted its own error
	}()
}

func (r *run) answered(request api.Request, result outcome, err error) {
	r.unanswered--
	r.sent[request.Object.ID()] = result
	switch {
	case errors.Is(err, errHelmStopped):
		return // what it has deleted is still followed, and the rest remains
	case result == inDoubt && request.Uninstall != "":
		r.fail(new(request.AsNamed()), err)
	case result == inDoubt:
		r.fail(&request.Object, fmt.Errorf("the delete may or may not have been accepted: %w", err))
	case result == refused:
		r.fail(&request.Object, err)
	case result == unsent:
	case request.Uninstall != "":
		r.emit(api.Event{Type: api.EventRequested, Object: &request.Object, Message: "helm has uninstalled release " + request.Uninstall})
	case request.Underway:
		r.emit(api.Event{Type: api.EventRequested, Object: &request.Object, Message: "already terminating"})
	default:
		r.emit(api.Event{Type: api.EventRequested, Object: &request.Object, Message: string(request.Propagation)})
	}
	if result != accepted {
		r.ledger.abandonCascade(request.Object.ID())
	}
}

// sender gets one request accepted.
type sender struct {
	Client
	request        api.Request
	gracePeriod    *int64
	switches       []api.Switch
	wasTerminating bool
	timeout        time.Duration

	doubt        bool // an attempt may have been carried out, or may still be
	serverErrors int
}

// send tries until the request is accepted or refused, or time runs out.
func (s *sender) send(stop, ctx context.Context) (outcome, error) {
	if s.request.Underway {
		return accepted, nil
	}
	if s.request.Uninstall != "" {
		return s.uninstall(stop)
	}
	result, err := unsent, error(nil)
	for deadline := time.Now().Add(retryFor); stop.Err() == nil; sleep(stop, retryDelay(err)) {
		var again bool
		if again, err = s.attempt(ctx); err == nil {
			return accepted, nil
		}
		if !again || time.Now().After(deadline) {
			result = refused
			break
		}
	}
	if s.doubt {
		return inDoubt, err
	}
	return result, err
}

var errHelmStopped = errors.New("helm was stopped")

// uninstall runs helm once. One that fails or is stopped may have deleted part of the release, and can be run again.
func (s *sender) uninstall(stop context.Context) (outcome, error) {
	if stop.Err() != nil {
		return unsent, nil
	}
	if _, err := switchedVersion(stop, s.Client, s.request.Object, s.switches); errors.Is(err, errTargetGone) {
		return accepted, nil
	} else if err != nil {
		return refused, err
	}
	switch err := s.Uninstall(stop, s.request, s.timeout); {
	case err == nil:
		return accepted, nil
	case stop.Err() != nil:
		return inDoubt, errHelmStopped
	default:
		return inDoubt, err
	}
}

// attempt sends the request once. After a failure that leaves the outcome open, it looks at the
// object before it tries again: a second delete can change what the first does.
func (s *sender) attempt(ctx context.Context) (again bool, err error) {
	if s.doubt {
		if begun, err := s.hasBegun(ctx); begun || err != nil {
			return true, err
		}
	}
	how := cluster.DeleteOptions{Policy: s.request.Propagation, GracePeriod: s.gracePeriod}
	if how.ResourceVersion, err = switchedVersion(ctx, s.Client, s.request.Object, s.switches); errors.Is(err, errTargetGone) {
		return false, nil
	} else if err != nil {
		return true, err
	}
	switch err = s.Delete(ctx, s.request.Object, how); {
	case cluster.InDoubt(err):
		begun, unread := s.hasBegun(ctx)
		if begun {
			return false, nil
		}
		if cluster.Answered(err) && unread == nil {
			s.serverErrors++
		} else {
			s.doubt = true
		}
		return s.serverErrors < serverErrors, err
	case apierrors.IsNotFound(err), apierrors.IsConflict(err):
		if _, now := s.Get(ctx, s.request.Object); !errors.Is(now, cluster.ErrGone) {
			return apierrors.IsConflict(err) && how.ResourceVersion != "", err
		}
		if apierrors.IsConflict(err) && !s.doubt {
			return false, errReplaced
		}
		return false, nil
	default:
		return apierrors.IsTooManyRequests(err), err
	}
}

// hasBegun reports whether the object shows that the request has taken effect. One that was
// terminating before cannot: it is being given another policy, and repeating that is harmless.
func (s *sender) hasBegun(ctx context.Context) (bool, error) {
	o, err := s.Get(ctx, s.request.Object)
	if errors.Is(err, cluster.ErrGone) {
		return true, nil
	}
	return err == nil && o.GetDeletionTimestamp() != nil && !s.wasTerminating, err
}

func retryDelay(err error) time.Duration {
	seconds, _ := apierrors.SuggestsClientDelay(err)
	return max(time.Duration(seconds)*time.Second, retryEvery)
}

// sleep ends early with the context.
func sleep(ctx context.Context, d time.Duration) {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
}
