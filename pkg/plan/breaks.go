package plan

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Doomed is what a delete takes in one cluster, now or once a blocker is lifted.
type Doomed struct {
	Sim *Simulation
	// Cluster is a view whose failed reads are one warning: they cannot change what goes.
	Cluster *snapshot.Cluster
	// Types are those of which something goes, and Of what does.
	Types []*snapshot.Type
	Of    map[*snapshot.Type][]*Deletion
}

// survey asks the rules, once for each cluster, what the delete does to those who survive it.
func (sim *Simulation) survey() {
	var all []*Doomed
	for _, d := range sim.order {
		// Nothing needs bookkeeping such as an IPAddress, and to look would take lists of the whole cluster.
		if d.state < terminating || d.link.Bookkeeping && d.Namespace == "" {
			continue
		}
		i := slices.IndexFunc(all, func(doomed *Doomed) bool { return doomed.Cluster.Context == d.Cluster.Context })
		if i < 0 {
			i, all = len(all), append(all, &Doomed{Sim: sim, Cluster: d.Cluster.Advisory(), Of: map[*snapshot.Type][]*Deletion{}})
		}
		if all[i].Of[d.Type] == nil {
			all[i].Types = append(all[i].Types, d.Type)
		}
		all[i].Of[d.Type] = append(all[i].Of[d.Type], d)
	}
	for _, doomed := range all {
		for _, rule := range sim.rules.all {
			if rule.Survey != nil {
				rule.Survey(doomed)
			}
		}
	}
	sim.reportOmissions()
	if types := sim.snapshot.Unsurveyed(); len(types) > 0 {
		sim.warnings.add(api.Finding{Code: api.BreaksUnknown, Message: fmt.Sprintf("More may break than is shown: %s could not be read.", text.Some(types, 3))})
	}
}

// GoesForGood reports, once the outcome is known, whether an object is deleted and not made again.
func (sim *Simulation) GoesForGood(o *snapshot.Object) bool {
	d := sim.find(o)
	if d == nil || d.state < terminating {
		return false
	}
	for ; d.recreated == nil; d = d.parent {
		if d.parent == nil || d.link.Reason != api.OwnerDeleted {
			return true
		}
	}
	return false
}

// Survives reports, once the outcome is known, whether an object is there afterwards.
func (sim *Simulation) Survives(o *snapshot.Object) bool {
	d := sim.find(o)
	return o != nil && !o.Terminating() && (d == nil || d.state < terminating)
}

// Broken is a survivor that needs something that goes for good.
type Broken struct {
	Survivor, Needs *snapshot.Object
	Via             string

	namedBy *snapshot.Object
	when    api.Hurts
}

// Breaks records that a survivor needs an object, if that goes for good. The plan names the survivor by its top controller.
func (sim *Simulation) Breaks(survivor, needs *snapshot.Object, via string, when api.Hurts) {
	if !sim.Survives(survivor) || !sim.GoesForGood(needs) {
		return
	}
	top := survivor.TopController()
	if !sim.Survives(top) {
		top = survivor
	}
	sim.broken = append(sim.broken, Broken{survivor, needs, via, top, when})
}

// Broken returns what the rules of earlier ranks have found to break.
func (sim *Simulation) Broken() []Broken { return sim.broken }

// sortedBreaks keeps, of each survivor and what it needs, the reference that hurts soonest.
func (sim *Simulation) sortedBreaks() (all []api.Break) {
	for _, b := range sim.broken {
		all = append(all, api.Break{Object: b.namedBy.Ref(), Needs: b.Needs.Ref(), Via: b.Via, When: b.when})
	}
	byName := func(a, b api.Ref) int {
		return cmp.Or(cmp.Compare(a.Context, b.Context), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	}
	slices.SortStableFunc(all, func(a, b api.Break) int {
		return cmp.Or(byName(a.Object, b.Object), byName(a.Needs, b.Needs), a.When.Compare(b.When))
	})
	return slices.CompactFunc(all, func(a, b api.Break) bool { return a.Object == b.Object && a.Needs == b.Needs })
}
