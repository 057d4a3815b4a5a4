package exec

import (
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// An approval covers the objects, the losses and the gaps that its plan lists.

// Excess returns what a plan would delete, destroy or edit beyond an approved one. An object that was created
// after the approved plan is no excess if it loses no data, and either its controller is approved or it is
// the routine traffic of an approved Namespace.
func Excess(now, approved *api.Plan) (excess []api.Ref) {
	a := newApproved(approved, now)
	accepted, lost := map[api.Key]bool{}, map[api.Key]bool{}
	for _, loss := range approved.DataLoss {
		accepted[loss.Object.Key()] = true
	}
	for _, loss := range now.DataLoss {
		lost[loss.Object.Key()] = !accepted[loss.Object.Key()]
	}
	for i := range now.Objects {
		if e := &now.Objects[i]; !a.covers(e) && e.AtRisk() || lost[e.Key()] {
			excess = append(excess, e.Ref)
		}
	}
	if now.Release != nil {
		released := map[api.Key]bool{}
		for _, ref := range approved.Release.Objects {
			released[ref.Key()] = true
		}
		excess = append(excess, slices.DeleteFunc(slices.Clone(now.Release.Objects), func(ref api.Ref) bool { return released[ref.Key()] })...)
	}
	edited := map[api.Key]bool{}
	for _, s := range approved.Switches {
		edited[s.Object.Key()] = true
	}
	for _, s := range now.Switches {
		if !edited[s.Object.Key()] && !a.atRisk[s.Object.ID()] {
			excess = append(excess, s.Object)
		}
	}
	return excess
}

// routine are the kinds that come and go by themselves in a busy Namespace.
var routine = []schema.GroupKind{{Kind: "Pod"}, {Group: "batch", Kind: "Job"}, {Group: "coordination.k8s.io", Kind: "Lease"}}

// approvedPlan is a plan, indexed.
type approvedPlan struct {
	listed     map[api.Key]bool // true if it is at risk
	atRisk     map[api.ID]bool  // with what has been found to be covered since
	namespaces map[api.Scope]bool
	kinds      map[scopedKind]bool
	asOf       map[string]time.Time // by context
	recent     map[api.ID]bool
}

type scopedKind struct {
	api.Scope
	kind schema.GroupKind
}

func newApproved(p, now *api.Plan) *approvedPlan {
	a := &approvedPlan{
		listed: map[api.Key]bool{}, atRisk: map[api.ID]bool{}, namespaces: map[api.Scope]bool{},
		kinds: map[scopedKind]bool{}, asOf: map[string]time.Time{}, recent: map[api.ID]bool{},
	}
	for _, e := range p.Objects {
		if a.listed[e.Key()] = e.AtRisk() || e.Reason == api.Refused; !a.listed[e.Key()] {
			continue
		}
		a.atRisk[e.ID()], a.kinds[scopedKind{api.Scope{Context: e.Context, Namespace: e.Namespace}, e.GroupKind()}] = true, true
		if e.GroupKind() == api.NamespaceKind {
			a.namespaces[api.Scope{Context: e.Context, Namespace: e.Name}] = true
		}
	}
	// The plans of release 0.1 have no date, but are no older than anything that they list.
	for _, e := range now.Objects {
		if _, listed := a.listed[e.Key()]; listed && e.Created.After(a.asOf[e.Context]) {
			a.asOf[e.Context] = e.Created
		}
	}
	for _, c := range p.Clusters {
		if !c.AsOf.IsZero() {
			a.asOf[c.Context] = c.AsOf
		}
		for _, uid := range c.Recent {
			a.recent[api.ID{Context: c.Context, UID: uid}] = true
		}
	}
	return a
}

// covers must see a controller before what it controls, as a plan lists them.
func (a *approvedPlan) covers(e *api.Entry) bool {
	if atRisk, listed := a.listed[e.Key()]; listed {
		return atRisk
	}
	scope := api.Scope{Context: e.Context, Namespace: e.Namespace}
	isNew := !e.Created.Before(a.asOf[e.Context]) && !a.recent[e.ID()] && e.Reason != api.Requested && e.Reason != api.NotSeen
	byController := a.atRisk[api.ID{Context: e.Context, UID: e.Controller}]
	traffic := slices.Contains(routine, e.GroupKind()) || e.Generated && a.kinds[scopedKind{scope, e.GroupKind()}]
	covered := isNew && byController || a.namespaces[scope] && (isNew && traffic || api.IsEvent(e.GroupKind()))
	if covered {
		a.atRisk[e.ID()] = true
	}
	return covered
}

// NewGaps returns the gaps of a plan that hide something that an approved plan's did not.
func NewGaps(now, approved *api.Plan) []api.Finding {
	type unreadType struct{ context, name string }
	type unknownObject struct {
		code api.Code
		api.Key
	}
	codes, types, objects, listed := map[api.Code]bool{}, map[unreadType]bool{}, map[unknownObject]bool{}, map[api.Key]bool{}
	for _, gap := range approved.Gaps {
		codes[gap.Code] = true
		for _, name := range gap.Types {
			types[unreadType{gap.Context, name}] = true
		}
		for _, ref := range gap.Objects {
			objects[unknownObject{gap.Code, ref.Key()}] = true
		}
	}
	for _, e := range approved.Objects {
		listed[e.Key()] = true
	}
	return slices.DeleteFunc(slices.Clone(now.Gaps), func(gap api.Finding) bool {
		if len(gap.Types) > 0 {
			// Release 0.1 did not save a gap's context.
			return !slices.ContainsFunc(gap.Types, func(name string) bool { return !types[unreadType{gap.Context, name}] && !types[unreadType{"", name}] })
		}
		return codes[gap.Code] && !slices.ContainsFunc(gap.Objects, func(ref api.Ref) bool {
			return listed[ref.Key()] && !objects[unknownObject{gap.Code, ref.Key()}]
		})
	})
}
