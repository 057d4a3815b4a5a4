package declared

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// survey finds what the delete breaks. It reads a survivor only if something of a kind that it could need goes within its reach.
func (r *Rule) survey(doomed *plan.Doomed) {
	s := scope{Rule: r, reader: readerOf(doomed.Sim, doomed.Cluster), failed: doomed.Sim.Warn}
	for _, t := range doomed.Types {
		if len(r.Breaks) == 0 || !r.matchesType(doomed.Cluster, t) {
			continue
		}
		for _, d := range doomed.Of[t] {
			s.self = d.Object
			s.breakOthers()
		}
	}
	if len(r.Needs) == 0 {
		return
	}
	for _, t := range doomed.Cluster.TypesWhere(r.Name, func(t *snapshot.Type) bool { return t.Deletable && r.matchesType(doomed.Cluster, t) }) {
		for _, need := range r.Needs {
			needed := slices.DeleteFunc(slices.Clone(doomed.Types), func(t *snapshot.Type) bool { return !isAny(need.Kinds, t.String()) })
			for _, namespace := range reach(doomed, t, needed, need.AnyNamespace) {
				for _, o := range doomed.Cluster.List(t.GroupKind, namespace).Found {
					if s.self = o; doomed.Sim.Survives(o) && r.matchesMetadata(o) && !spokenFor(doomed.Sim, o) {
						s.checkNeed(doomed, need, needed)
					}
				}
			}
		}
	}
}

func (s scope) breakOthers() {
	for _, clause := range s.Breaks {
		if s.matchesMetadata(s.self) && s.when(s.Match.When) && s.when(clause.When) {
			survivors, _ := s.objects(clause.Objects)
			for _, o := range survivors {
				s.sim.Use(s.Name)
				s.sim.Breaks(o, s.self, s.text(clause.Via), clause.Hurts)
			}
		}
	}
}

// reach returns the namespaces in which a holder could need something doomed of those types. One that is empty is all.
func reach(doomed *plan.Doomed, holder *snapshot.Type, needed []*snapshot.Type, anyNamespace bool) (namespaces []string) {
	for _, t := range needed {
		if anyNamespace || !holder.Namespaced || !t.Namespaced {
			return []string{""}
		}
		namespaces = append(namespaces, doomedByName(doomed, t).namespaces...)
	}
	slices.Sort(namespaces)
	return slices.Compact(namespaces)
}

// spokenFor reports whether an object is made from the template of a workload that stays. That one is looked at, and named.
func spokenFor(sim *plan.Simulation, o *snapshot.Object) bool {
	controller := o.Controller()
	return controller != nil && podSpecPaths[o.Type.GroupKind] != "" && podSpecPaths[controller.GroupKind()] != "" && sim.Survives(o.ControlledBy())
}

func (s scope) checkNeed(doomed *plan.Doomed, need api.Needs, needed []*snapshot.Type) {
	breaks := func(o *snapshot.Object, via string) {
		s.sim.Use(s.Name)
		s.sim.Breaks(s.self, o, cmp.Or(s.text(need.Via), via), need.Hurts)
	}
	if need.Path == "" {
		if !s.when(s.Match.When) || !s.when(need.When) {
			return
		}
		objects, sure := s.objects(need.Objects)
		lost := slices.DeleteFunc(slices.Clone(objects), func(o *snapshot.Object) bool { return !s.sim.GoesForGood(o) })
		if need.Any && (!sure || len(lost) < len(objects) || kube.GetsNewPods(s.sim, s.self)) {
			return
		} else if need.Any {
			lost = lost[:min(len(lost), 1)]
		}
		for _, o := range lost {
			breaks(o, "")
		}
		return
	}
	// An expression is compiled only once a name has been found to be that of something doomed.
	for _, hit := range namesAt(s.self, s.whole(s.self), need.Path) {
		for _, t := range needed {
			for _, o := range doomedByName(doomed, t).named[hit.name] {
				if s := s.with(hit.holder); s.refersTo(hit, need, o) && s.when(s.Match.When) && s.when(need.When) {
					breaks(o, hit.field)
				}
			}
		}
	}
}

// refersTo checks the fields that, by Kubernetes' conventions, stand beside a name.
func (s scope) refersTo(at hit, need api.Needs, o *snapshot.Object) bool {
	beside := func(key string) (string, bool) {
		value, found := at.holder[key].(string)
		return value, found && strings.HasSuffix(at.field, ".name")
	}
	if at.holder["optional"] == true {
		return false
	}
	kind, _ := beside("kind")
	if kind == "" && !wildcards.Match(need.Kinds[0], o.Type.String()) || kind != "" && kind != o.Type.Kind {
		return false
	}
	for _, key := range []string{"group", "apiGroup"} {
		if group, found := beside(key); found && group != "" && group != "core" && group != o.Type.Group {
			return false
		}
	}
	if version, _ := beside("apiVersion"); version != "" && api.KindOf(version, kind).Group != o.Type.Group {
		return false
	}
	namespace, _ := beside("namespace")
	return o.Namespace == "" || o.Namespace == cmp.Or(s.text(need.Namespace), namespace, s.self.Namespace)
}

type nameIndex struct {
	named      map[string][]*snapshot.Object
	namespaces []string
}

func doomedByName(doomed *plan.Doomed, t *snapshot.Type) nameIndex {
	type key struct{ *snapshot.Type }
	return snapshot.Memo(doomed.Cluster, key{t}, func() nameIndex {
		index := nameIndex{named: map[string][]*snapshot.Object{}}
		for _, d := range doomed.Of[t] {
			index.named[d.Name], index.namespaces = append(index.named[d.Name], d.Object), append(index.namespaces, d.Namespace)
		}
		slices.Sort(index.namespaces)
		index.namespaces = slices.Compact(index.namespaces)
		return index
	})
}
