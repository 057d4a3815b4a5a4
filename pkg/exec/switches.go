package exec

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// A switch is an edit that makes a system keep things. It is set before anything is deleted, is
// part of its target's precondition, is set again whenever something undoes it while its object
// is terminating, and is put back only if the delete surely has not happened.

const (
	switchWithin   = time.Minute
	switchPoll     = 200 * time.Millisecond
	cachesCatchUp  = time.Second
	switchesAtOnce = 64
)

type switches struct {
	made     []api.Switch
	byTarget map[api.ID][]api.Switch
	byObject map[api.ID][]*heldSwitch
	due      []*heldSwitch
}

// setSwitches makes the edits, and waits until they have taken effect.
func (r *run) setSwitches(ctx context.Context, edits []api.Switch) error {
	for some := range slices.Chunk(api.ByEdit(edits), switchesAtOnce) {
		var failure error
		for i, err := range errorsOf(some, func(same []api.Switch) error { return r.Client.Patch(ctx, same[0].Object, same[0].Patch, "") }) {
			s := some[i][0]
			if err == nil || cluster.InDoubt(err) {
				r.switches.add(some[i])
			}
			if err == nil {
				r.emit(api.Event{Type: api.EventSwitched, Object: &s.Object, Message: s.What})
			} else if failure == nil {
				failure = fmt.Errorf("cannot edit %s (%s): %w", s.Object, s.What, err)
			}
		}
		if failure != nil {
			return failure
		}
	}
	if err := r.awaitEffect(ctx, edits); err != nil {
		return err
	}
	// A controller follows each type by a watch of its own, and may hear of the delete before it hears of the edit.
	if slices.ContainsFunc(edits, func(s api.Switch) bool { return s.Object.ID() != s.Target }) {
		sleep(ctx, cachesCatchUp)
	}
	return nil
}

// awaitEffect waits until each edit has been seen in effect, and says from time to time what it waits for.
func (r *run) awaitEffect(ctx context.Context, pending []api.Switch) error {
	var cause error
	report := time.Now().Add(stallAfter)
	if err := wait.PollUntilContextTimeout(ctx, switchPoll, switchWithin, true, func(ctx context.Context) (bool, error) {
		errs := errorsOf(pending, func(s api.Switch) error {
			_, err := inEffect(ctx, r.Client, s)
			return err
		})
		var still []api.Switch
		for i, err := range errs {
			if err != nil {
				still = append(still, pending[i])
			}
		}
		if pending = still; ctx.Err() == nil {
			cause = cmp.Or(errs...)
		}
		if cause != nil && time.Now().After(report) {
			report = time.Now().Add(heartbeat)
			r.emit(api.Event{Type: api.EventWaiting, Message: cause.Error(), Progress: r.ledger.progress()})
		}
		return len(pending) == 0, nil
	}); err != nil {
		return cmp.Or(cause, err)
	}
	return nil
}

// errorsOf works on all switches, side by side, and returns the error of each. A delete may have one for each of a thousand volumes.
func errorsOf[S any](switches []S, do func(S) error) []error {
	errs := make([]error, len(switches))
	workqueue.ParallelizeUntil(context.Background(), switchesAtOnce, len(switches), func(i int) { errs[i] = do(switches[i]) })
	return errs
}

func (all *switches) add(same []api.Switch) {
	if all.byTarget == nil {
		all.byTarget, all.byObject = map[api.ID][]api.Switch{}, map[api.ID][]*heldSwitch{}
	}
	all.made = append(all.made, same[0])
	for _, s := range same {
		all.byTarget[s.Target] = append(all.byTarget[s.Target], s)
		all.byObject[s.Object.ID()] = append(all.byObject[s.Object.ID()], &heldSwitch{Switch: s})
	}
}
