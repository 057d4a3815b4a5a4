package exec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/jsonpath"
	"k8s.io/client-go/util/retry"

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

// heldSwitch is a switch whose object is being followed.
type heldSwitch struct {
	api.Switch
	changed, checking bool
}

// setSwitches makes the edits, and waits until they have taken effect.
func (r *run) setSwitches(ctx context.Context, edits []api.Switch) error {
	for some := range slices.Chunk(api.ByEdit(edits), switchesAtOnce) {
		var failure error
		for i, err := range sideBySide(some, func(same []api.Switch) error { return r.Client.Patch(ctx, same[0].Object, same[0].Patch, "") }) {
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
		errs := sideBySide(pending, func(s api.Switch) error {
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

// sideBySide works on a few switches at a time, and returns the error of each. A delete may have one for each of a thousand volumes.
func sideBySide[S any](switches []S, do func(S) error) []error {
	errs := make([]error, len(switches))
	var pool errgroup.Group
	pool.SetLimit(switchesAtOnce)
	for i, s := range switches {
		pool.Go(func() error {
			errs[i] = do(s)
			return nil
		})
	}
	_ = pool.Wait() // each failure is in errs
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

// keepSet reads a switch's object, and makes the edit again if that shows it undone.
func keepSet(ctx context.Context, client Client, s api.Switch) (o *unstructured.Unstructured, redone bool, err error) {
	if o, err = client.Get(ctx, s.Object); err != nil {
		return nil, false, err
	}
	if !slices.ContainsFunc(s.Until, func(c api.Condition) bool { return c.Object == s.Object && check(c, o) != nil }) {
		return o, false, nil
	}
	if err = client.Patch(ctx, s.Object, s.Patch, o.GetResourceVersion()); err == nil {
		o, err = client.Get(ctx, s.Object)
	}
	return o, true, err
}

// inEffect checks all of a switch's conditions, and returns its object as it was when they held.
func inEffect(ctx context.Context, client Client, s api.Switch) (*unstructured.Unstructured, error) {
	edited, _, err := keepSet(ctx, client, s)
	if err != nil {
		return nil, fmt.Errorf("the edit of %s cannot be confirmed: %w", s.Object, err)
	}
	for _, condition := range s.Until {
		o := edited
		if condition.Object != s.Object {
			o, err = client.Get(ctx, condition.Object)
		}
		if err == nil {
			err = check(condition, o)
		}
		if err != nil {
			return nil, fmt.Errorf("the edit of %s has not taken effect on %s: %w", s.Object, condition.Object, err)
		}
	}
	return edited, nil
}

func check(condition api.Condition, o *unstructured.Unstructured) error {
	var printed strings.Builder
	path := jsonpath.New("condition").AllowMissingKeys(true)
	if err := path.Parse(condition.Path); err != nil {
		return err
	}
	if err := path.Execute(&printed, o.Object); err != nil {
		return err
	}
	if printed.String() != condition.Equals {
		return fmt.Errorf("%s is %q, not %q", condition.Path, printed.String(), condition.Equals)
	}
	return nil
}

var errTargetGone = errors.New("the target has gone")

// switchedVersion checks a target's switches just before its delete. If one is on the
// target itself, it returns the resourceVersion at which that held.
func switchedVersion(ctx context.Context, client Client, target api.Ref, switches []api.Switch) (version string, err error) {
	elsewhere := func(s api.Switch) bool { return s.Object.ID() != target.ID() }
	err = cmp.Or(sideBySide(switches, func(s api.Switch) (err error) {
		if elsewhere(s) {
			_, err = inEffect(ctx, client, s)
		}
		return err
	})...)
	for _, s := range switches {
		if err == nil && !elsewhere(s) {
			var o *unstructured.Unstructured
			if o, err = inEffect(ctx, client, s); err == nil {
				version = cmp.Or(version, o.GetResourceVersion())
			}
		}
	}
	if err == nil {
		return version, nil
	}
	if _, now := client.Get(ctx, target); errors.Is(now, cluster.ErrGone) {
		return "", errTargetGone
	}
	return "", fmt.Errorf("not deleted: %w", err)
}

// noteChange has the switches on an object checked.
func (all *switches) noteChange(id api.ID) {
	for _, s := range all.byObject[id] {
		if !s.changed {
			s.changed, all.due = true, append(all.due, s)
		}
	}
}

// holdSwitches checks the switches whose objects have changed, once their deletes are under way.
func (r *run) holdSwitches(ctx context.Context) {
	r.switches.due = slices.DeleteFunc(r.switches.due, func(s *heldSwitch) bool {
		if s.checking {
			return false
		}
		s.changed, s.checking = false, true
		go func() {
			_, redone, err := keepSet(ctx, r.Client, s.Switch)
			failed := err != nil && !errors.Is(err, cluster.ErrGone) && ctx.Err() == nil
			if failed {
				sleep(ctx, switchPoll)
			}
			r.post(func() {
				if s.checking = false; failed {
					r.switches.noteChange(s.Object.ID())
				} else if redone {
					r.emit(api.Event{Type: api.EventSwitched, Object: &s.Object, Message: "undone by something else, so again: " + s.What})
				}
			})
		}()
		return true
	})
}

// undoSwitches puts back the edits that no delete needs, or may need.
func (r *run) undoSwitches(ctx context.Context) {
	if r.plan.KeepData && r.underway() {
		return // an operator may take more than its own stage's share
	}
	unneeded := slices.DeleteFunc(slices.Clone(r.switches.made), func(s api.Switch) bool { return r.furthest(s) == accepted })
	for i, err := range sideBySide(unneeded, func(s api.Switch) error {
		if r.furthest(s) == inDoubt {
			return errors.New("the delete may have been accepted")
		}
		return retry.RetryOnConflict(retry.DefaultRetry, func() error { return r.undo(ctx, s) })
	}) {
		if s := unneeded[i]; err != nil {
			command := r.Planner.Suggest(s.Object.Command("patch", "--type=merge", "-p", s.Undo))
			r.fail(&s.Object, fmt.Errorf("its edit is left in place (%w). Once you are sure that nothing is being deleted, put it back: %s", err, command))
		} else {
			r.emit(api.Event{Type: api.EventSwitched, Object: &s.Object, Message: "put back: " + s.What})
		}
	}
}

// furthest is how far the deletes have got that share the edits of a switch's object.
func (r *run) furthest(s api.Switch) (got outcome) {
	for _, sharing := range r.switches.byObject[s.Object.ID()] {
		got = max(got, r.sent[sharing.Target])
	}
	return got
}

// undo puts an edit back, unless someone else has begun to delete one of its targets.
func (r *run) undo(ctx context.Context, s api.Switch) error {
	version := ""
	for _, sharing := range r.switches.byObject[s.Object.ID()] {
		target := r.ledger.objects[sharing.Target].Ref
		o, err := r.Client.Get(ctx, target)
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", target, err)
		case o.GetDeletionTimestamp() != nil:
			return fmt.Errorf("%s is terminating", target)
		case target.ID() == s.Object.ID():
			version = o.GetResourceVersion()
		}
	}
	return r.Client.Patch(ctx, s.Object, s.Undo, version)
}
