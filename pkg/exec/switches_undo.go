package exec

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/client-go/util/retry"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// undoSwitches puts back the edits that no delete needs, or may need.
func (r *run) undoSwitches(ctx context.Context) {
	if r.plan.KeepData && r.underway() {
		return // an operator may take more than its own stage's share
	}
	unneeded := slices.DeleteFunc(slices.Clone(r.switches.made), func(s api.Switch) bool { return r.furthest(s) == accepted })
	for i, err := range errorsOf(unneeded, func(s api.Switch) error {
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
