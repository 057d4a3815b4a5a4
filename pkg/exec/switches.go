package exec

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/jsonpath"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	switchWithin = time.Minute
	switchPoll   = 200 * time.Millisecond
)

// setSwitches makes the edits that keep dependents, and waits until they have taken effect.
func (r *run) setSwitches(ctx context.Context) error {
	for _, s := range r.plan.Switches {
		err := r.Clusters.Patch(ctx, s.Object, s.Patch)
		if err == nil || unanswered(err) {
			r.switched = append(r.switched, s)
		}
		if err != nil {
			return fmt.Errorf("cannot edit %s (%s), so nothing was deleted: %w", s.Object, s.What, err)
		}
		r.emit(Event{Type: Switched, Object: &s.Object, Message: s.What})
	}
	deadline, report := time.Now().Add(switchWithin), time.Now().Add(stallAfter)
	for _, s := range r.plan.Switches {
		for _, condition := range s.Until {
			for {
				o, err := r.Clusters.Get(ctx, condition.Object)
				if err == nil {
					err = check(condition, o)
				}
				if err == nil {
					break
				}
				err = fmt.Errorf("the edit of %s has not taken effect on %s: %w", s.Object, condition.Object, err)
				if time.Now().After(deadline) || !sleep(ctx, switchPoll) {
					return fmt.Errorf("nothing was deleted: %w", err)
				}
				if time.Now().After(report) {
					report = time.Now().Add(heartbeat)
					r.emit(Event{Type: Waiting, Message: err.Error(), Progress: r.ledger.progress()})
				}
			}
		}
	}
	return nil
}

func check(condition plan.Condition, o *unstructured.Unstructured) error {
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

// switchedVersion returns the resourceVersion at which a target's switches still
// hold, since a parent may undo them. It is empty for a target with none.
func (r *run) switchedVersion(ctx context.Context, target plan.Ref) (string, error) {
	var o *unstructured.Unstructured
	for _, s := range r.plan.Switches {
		if s.Target != target.ID() {
			continue
		}
		var err error
		if o == nil {
			if o, err = r.Clusters.Get(ctx, target); err != nil {
				return "", err
			}
		}
		for _, condition := range s.Until {
			subject := o
			if condition.Object.ID() != target.ID() {
				subject, err = r.Clusters.Get(ctx, condition.Object)
			}
			if err == nil {
				err = check(condition, subject)
			}
			if err != nil {
				return "", fmt.Errorf("not deleted, because the edit of %s no longer holds: %w", s.Object, err)
			}
		}
	}
	if o == nil {
		return "", nil
	}
	return o.GetResourceVersion(), nil
}

// undoSwitches puts back the edits that no accepted delete needs.
func (r *run) undoSwitches(ctx context.Context) {
	for _, s := range slices.Backward(r.switched) {
		if slices.ContainsFunc(r.switched, func(other plan.Switch) bool { return other.Object == s.Object && r.accepted[other.Target] }) {
			continue
		}
		if err := r.Clusters.Patch(ctx, s.Object, s.Undo); err != nil {
			r.fail(&s.Object, fmt.Errorf("cannot undo the edit (%w); run: %s", err, s.Object.Command("patch", "--type=merge", "-p", s.Undo)))
		} else {
			r.emit(Event{Type: Switched, Object: &s.Object, Message: "put back: " + s.What})
		}
	}
}
