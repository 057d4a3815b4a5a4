package plan

import (
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The codes of a delete whose order matters.
const (
	// NeededInCascade is a warning: the delete takes something that it still needs, and is not put in stages.
	NeededInCascade api.Code = "NeededInCascade"
	// OrderCycle is a blocker: some objects would each have to go before the other.
	OrderCycle api.Code = "OrderCycle"
	// OrderTakesMore is a blocker: the order that works would delete more than the request does.
	OrderTakesMore api.Code = "OrderTakesMore"
	// MayNotGoFirst is a refusal: the caller may not send every request that the stages need.
	MayNotGoFirst api.Code = "MayNotGoFirst"
)

// Order is a rule's statement that one object must be gone before the delete of another begins.
// It counts only if both are doomed, and so it never adds to what goes.
type Order struct {
	First, Then *snapshot.Object
	// Because says why First comes early: "its operator goes later".
	Because string
	// Otherwise, if set, is the warning for a delete that cannot be put in this order, as under --verbatim.
	// Without one the order is only a precaution, and is dropped where it cannot be kept.
	Otherwise api.Finding

	sameStage bool // is early enough
}

// Order states an order.
func (sim *Simulation) Order(order Order) {
	if order.First != nil && order.Then != nil && order.First != order.Then && !sim.Diagnosing {
		sim.orders = append(sim.orders, order)
	}
}

// Needs states that the object's delete cannot finish without another object. What is that object's role: "its kubeconfig".
func (d *Deletion) Needs(what string, needed *snapshot.Object) {
	if needed != nil {
		d.Sim.Order(Order{First: d.Object, Then: needed, Because: what + " goes later", Otherwise: api.Finding{
			Code: NeededInCascade, Message: fmt.Sprintf("These may hang or leave things behind, since %s (%s) is part of this delete.", what, needed),
		}})
	}
}

// GoneBefore reports whether an object goes in an earlier stage than this one.
func (d *Deletion) GoneBefore(o *snapshot.Object) bool {
	other := d.Sim.Reached(o)
	return other != nil && other.stage < d.stage
}

// Takes reports whether an object would go with this one, were this one deleted by itself.
func (d *Deletion) Takes(o *snapshot.Object) bool {
	other := d.Sim.Reached(o)
	return other != nil && other.lineage()[d]
}

// violated returns the two deletions of an order that the simulation has not kept.
func (sim *Simulation) violated(order Order) (first, then *Deletion, violated bool) {
	first, then = sim.Reached(order.First), sim.Reached(order.Then)
	if first == nil || then == nil || first.stage < then.stage || order.sameStage && first.stage == then.stage {
		return nil, nil, false
	}
	// Where one goes as a consequence of the other, or a controller takes them in turn, no request can do better.
	below := map[*Deletion]*Deletion{}
	for d := first; d != nil; d = d.parent {
		below[d.parent] = d
	}
	for d := then; d != nil; d = d.parent {
		if sibling := below[d.parent]; d == first || d.parent != nil && sibling != nil && sibling != d && sibling.awaitedBefore(d) {
			return nil, nil, false
		}
	}
	return first, then, true
}

// awaitedBefore reports whether their parent's controller waits for this object to go before it deletes the sibling.
func (d *Deletion) awaitedBefore(sibling *Deletion) bool {
	byParent := func(s *Script) bool { return s.deletion == d.parent }
	return slices.ContainsFunc(d.waiters, byParent) && (d.phase < sibling.phase || d.ended != 0 && d.ended < sibling.began)
}

// lineage returns the deletion, and all those that it would go with: by a rule, as a dependent, or as something deployed.
func (d *Deletion) lineage() map[*Deletion]bool {
	all := map[*Deletion]bool{}
	for queue := []*Deletion{d}; len(queue) > 0; {
		if d := pop(&queue); d != nil && !all[d] {
			all[d], queue = true, append(queue, d.parent, d.Sim.Reached(d.maker))
			for _, ref := range d.Owners {
				queue = append(queue, d.Sim.Reached(d.Cluster.WithUID(ref.UID)))
			}
		}
	}
	return all
}

// through returns the object to delete so that this one goes for good: the highest that would
// make it again or that tears it down, short of any that the spared object would go with.
func (d *Deletion) through(spared map[*Deletion]bool) *Deletion {
	for seen := map[*Deletion]bool{}; !seen[d] && d.request == nil; {
		seen[d] = true
		above := []*Deletion{d.Sim.Reached(d.ControlledBy()), d.Sim.Reached(d.maker)}
		if !d.link.Contained {
			above = append(above, d.parent)
		}
		if i := slices.IndexFunc(above, func(parent *Deletion) bool { return parent != nil && !spared[parent] }); i >= 0 {
			d = above[i]
		}
	}
	return d
}

// warnOfDisorder reports the orders that the delete does not keep, and whether harm is expected of that.
func (sim *Simulation) warnOfDisorder() (harmful bool) {
	for _, order := range sim.orders {
		if first, _, violated := sim.violated(order); violated && order.Otherwise.Code != "" {
			if sim.Verbatim && order.Otherwise.Remedy == nil {
				order.Otherwise.Remedy = api.Advise("Leave out --verbatim, and they are deleted in the order that works.")
			}
			first.Warn(order.Otherwise)
			harmful = true
		}
	}
	return harmful
}
