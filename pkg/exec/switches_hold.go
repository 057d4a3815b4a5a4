package exec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/jsonpath"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// heldSwitch is a switch whose object is being followed.
type heldSwitch struct {
	api.Switch
	changed, checking bool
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
	err = cmp.Or(errorsOf(switches, func(s api.Switch) (err error) {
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
