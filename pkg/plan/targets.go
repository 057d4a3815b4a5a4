package plan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// target is an object that the user named, perhaps through a mirror of its type.
type target struct {
	object  *snapshot.Object
	request api.Request // for it, as it was named
}

func newTarget(o *snapshot.Object, named api.Ref) target {
	if named.IsRelease() {
		return target{o, api.Request{Object: o.Ref(), Uninstall: named.Name}}
	}
	ref, t := o.Ref(), o.Cluster.TypeFor(named)
	ref.APIVersion, ref.Kind, ref.Resource = t.APIVersion(), t.Kind, t.Resource
	return target{o, api.Request{Object: ref}}
}

// lookUp finds the targets. It returns none until it knows about all. One that is missing is an error, unless accountedFor says otherwise.
func (sim *Simulation) lookUp(selection api.Selection, accountedFor func(api.Ref) bool) ([]target, error) {
	for _, f := range selection.Gaps {
		sim.gaps.add(f)
	}
	for _, f := range selection.Warnings {
		sim.warnings.add(f)
	}
	var targets []target
	var missing []api.Target
	found, seen := map[string]bool{}, map[api.Key]*snapshot.Object{}
	for _, t := range selection.Targets {
		o, err := sim.lookUpOne(t.Ref)
		if err != nil {
			return nil, err
		}
		if o == nil {
			if t.Argument != "" && accountedFor != nil && !sim.snapshot.Pending() && accountedFor(t.Ref) {
				found[t.Argument] = true
			}
			missing = append(missing, t)
			continue
		}
		found[t.Argument] = true
		// Without their IDs, only a shared object shows that two contexts are one cluster.
		key := o.Ref().Key()
		key.Context = ""
		if twin := seen[key]; twin == nil || o.UID == "" || twin.Cluster.ID != "" && o.Cluster.ID != "" {
			seen[key], targets = o, append(targets, newTarget(o, t.Ref))
		}
	}
	if sim.snapshot.Pending() {
		return nil, nil
	}
	var errs text.Errors
	for _, t := range missing {
		switch {
		case t.Argument == "":
		case found[t.Argument] || len(selection.Gaps) > 0:
			sim.warnings.add(api.Finding{Code: api.TargetMissing, Message: notFound(t.Ref).Error() + "."}.About(t.Ref))
		case !selection.IgnoreNotFound:
			errs = append(errs, notFound(t.Ref))
		}
	}
	return targets, errs.OrNil()
}

func (sim *Simulation) lookUpOne(ref api.Ref) (*snapshot.Object, error) {
	c, err := sim.snapshot.Open(ref.Context)
	if c == nil {
		return nil, err
	}
	sim.prefetch(c.Optional(), ref.Namespace)
	if ref.IsRelease() {
		return sim.lookUpRelease(c, ref)
	}
	if o := c.Optional().GetRef(ref); o.Known() || sim.snapshot.Pending() {
		return o.Found, nil
	}
	return nil, fmt.Errorf("cannot read %s: %w", ref, c.ReadError(c.TypeFor(ref), ref.Namespace, ref.Name))
}

func (sim *Simulation) lookUpRelease(c *snapshot.Cluster, release api.Ref) (*snapshot.Object, error) {
	i := slices.IndexFunc(sim.rules.all, func(rule Rule) bool { return rule.Release != nil })
	if i < 0 {
		return nil, errors.New("no rule knows releases")
	}
	return sim.rules.all[i].Release(c.Optional(), release)
}

func (sim *Simulation) prefetch(c *snapshot.Cluster, namespace string) {
	type prefetched string
	snapshot.Memo(c, prefetched(namespace), func() bool {
		for _, rule := range sim.rules.all {
			if rule.Prefetch != nil && !sim.Diagnosing {
				rule.Prefetch(c, namespace)
			}
		}
		return true
	})
}

func notFound(ref api.Ref) error {
	if ref.Namespace == "" {
		return fmt.Errorf("%s not found in context %s", ref, ref.Context)
	}
	return fmt.Errorf("%s not found in namespace %s of context %s", ref, ref.Namespace, ref.Context)
}
