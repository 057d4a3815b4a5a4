package plan

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/types"
)

// Planner makes plans. Each call reads the clusters afresh.
type Planner struct {
	Source Source
	// Rules returns the rules, new for each simulation, so that they may keep state.
	Rules   func() []Rule
	Options Options
}

// Options shape a plan.
type Options struct {
	Intent
	// AssumeStalled plans as if nothing outside kube-controller-manager ever acts.
	AssumeStalled bool
	// Probe searches the whole cluster for invalid references, and asks admission by dry runs.
	Probe bool
}

// Selection is the user's targets, with whatever went wrong in finding them.
type Selection struct {
	Targets []Target
	// Scopes are where Why looks for all that is terminating.
	Scopes []Scope
	// IgnoreNotFound passes over a target that exists nowhere.
	IgnoreNotFound bool
	Gaps, Warnings []Finding
}

// Target is an object to delete. Its kind, namespace and name find it.
type Target struct {
	Ref
	// Argument is how the user named it. It need only exist in one of the
	// contexts that have a target with this argument. Empty, it need not exist at all.
	Argument string
}

// Scope is a namespace, or the whole cluster if that is empty.
type Scope struct{ Context, Namespace string }

// Plan predicts the delete of the selected targets.
func (p Planner) Plan(ctx context.Context, selection Selection) (*Plan, error) {
	return p.predict(ctx, func(r *Run) error {
		targets, err := r.lookUp(selection)
		for _, o := range targets {
			r.request(nil, o, Link{Reason: Requested, Policy: r.Policy}, nil)
		}
		return err
	})
}

func (p Planner) predict(ctx context.Context, seed func(*Run) error) (*Plan, error) {
	if p.Options.Policy == "" {
		p.Options.Policy = Foreground
	}
	var first, second *Run
	err := p.untilKnown(ctx, func(w *world) (err error) {
		second = nil
		overrides := map[*Object]override{}
		for first = nil; err == nil && (first == nil || first.again && !w.pending); {
			first = &Run{overrides: overrides}
			err = p.simulate(w, first, seed)
		}
		if err != nil || w.pending || !first.raced && (!first.timed || !first.hangs()) {
			return err
		}
		second = &Run{overrides: overrides, cautious: true}
		if err = p.simulate(w, second, seed); err == nil && second.hangs() {
			// What hangs even on the cautious side is sure, and settles some of the races.
			second = &Run{overrides: overrides, cautious: true, previous: second}
			err = p.simulate(w, second, seed)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if second != nil {
		first.merge(second)
	}
	first.checkPromises()
	return first.report(), nil
}

// untilKnown repeats a pass until it wants no more reads. So reads go out in a
// few wide rounds, whatever the number of objects and clusters.
func (p Planner) untilKnown(ctx context.Context, pass func(*world) error) error {
	w := newWorld(p.Source)
	for name, context := range p.Options.Members {
		if _, found := w.context(context); !found {
			return fmt.Errorf("--member %s: the kubeconfig has no context %q", name, context)
		}
	}
	for {
		if err := pass(w); err != nil || !w.pending {
			return err
		}
		if err := w.fetch(ctx); err != nil {
			return err
		}
	}
}

func (p Planner) simulate(w *world, r *Run, seed func(*Run) error) error {
	r.Options, r.world, r.hooks = p.Options, w, hooksOf(p.Rules())
	r.nodes, r.memos = make([]*Node, w.objects), map[memoKey]any{}
	w.run = r
	if err := seed(r); err != nil {
		return err
	}
	r.settle()
	r.review()
	return nil
}

// lookUp finds the targets. It returns none until it knows about all.
func (r *Run) lookUp(selection Selection) ([]*Object, error) {
	for _, f := range selection.Gaps {
		r.gaps.add(f)
	}
	for _, f := range selection.Warnings {
		r.warnings.add(f)
	}
	var targets []*Object
	var missing []Target
	found, seen := map[string]bool{}, map[types.UID]*Object{}
	for _, target := range selection.Targets {
		o, err := r.lookUpOne(target.Ref)
		if err != nil {
			return nil, err
		}
		if o == nil {
			missing = append(missing, target)
			continue
		}
		found[target.Argument] = true
		// Without their IDs, only a shared object shows that two contexts are one cluster.
		if twin := seen[o.UID]; twin == nil || o.UID == "" || twin.Cluster.ID != "" && o.Cluster.ID != "" {
			seen[o.UID], targets = o, append(targets, o)
		}
	}
	if r.world.pending {
		return nil, nil
	}
	var errs []error
	for _, target := range missing {
		switch {
		case target.Argument == "":
		case found[target.Argument] || len(selection.Gaps) > 0:
			r.warnings.add(Finding{Code: TargetMissing, Message: notFound(target.Ref) + ".", Objects: []Ref{target.Ref}})
		case !selection.IgnoreNotFound:
			errs = append(errs, errors.New(notFound(target.Ref)))
		}
	}
	return targets, errors.Join(errs...)
}

func (r *Run) lookUpOne(ref Ref) (*Object, error) {
	c, err := r.world.open(ref.Context)
	if c == nil {
		return nil, err
	}
	for _, prepare := range r.hooks.prepare {
		if !r.Diagnosing {
			prepare(c.Optional(), ref.Namespace)
		}
	}
	o, known := c.Optional().Get(ref.GroupKind(), ref.Namespace, ref.Name)
	if known || r.world.pending {
		return o, nil
	}
	err = errGroupDown
	if t := c.Type(ref.GroupKind()); t != nil {
		err = c.results[scoped(Query{Type: t, Namespace: ref.Namespace, Name: ref.Name})].err
	}
	return nil, fmt.Errorf("cannot read %s: %w", ref, err)
}

func notFound(ref Ref) string {
	if ref.Namespace == "" {
		return fmt.Sprintf("%s not found in context %s", ref, ref.Context)
	}
	return fmt.Sprintf("%s not found in namespace %s of context %s", ref, ref.Namespace, ref.Context)
}
