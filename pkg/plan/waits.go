package plan

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// wait is one object holding another.
type wait struct {
	script *Script
	holder *Node
}

// reportWaits finds the blockers behind the scripts that still wait for objects:
// an object that nothing deletes, or a ring of objects that wait for each other.
func (r *Run) reportWaits() {
	var waits []wait
	for _, s := range r.stopped {
		for _, o := range s.stop.await {
			switch holder := r.find(o); holder.state {
			case terminating:
				waits = append(waits, wait{s, holder})
			case spared:
				r.blockers.add(notPartOfIt(s, s.stop, holder))
			case denied, gone:
			}
		}
	}
	ring := deadlocked(waits)
	for _, w := range ring {
		if w.script.hold == metav1.FinalizerDeleteDependents && r.Policy == Foreground {
			w.script.node.SendBackground(fmt.Sprintf("%s would deadlock under Foreground", w.script.node))
		}
	}
	if len(ring) > 0 {
		r.blockers.add(deadlock(ring))
	}
}

func notPartOfIt(s *Script, at *step, holder *Node) Finding {
	if at.finding != nil {
		return at.finding.About(s.node.Object, holder.Object)
	}
	return Finding{
		Code:    NotDeleted,
		Message: fmt.Sprintf("%s waits for %s, which is not part of this delete.", s.node, holder),
		Remedy:  "Delete it too:\n" + holder.Command("cascade delete"),
	}.About(s.node.Object, holder.Object)
}

// deadlocked returns the waits that lie on a cycle or between cycles, by peeling
// off objects that wait for nothing, then those that nothing waits for.
func deadlocked(waits []wait) []wait {
	waiter, holder := func(w wait) *Node { return w.script.node }, func(w wait) *Node { return w.holder }
	return peel(peel(waits, waiter, holder), holder, waiter)
}

func peel(waits []wait, from, to func(wait) *Node) []wait {
	leaving, arriving := map[*Node]int{}, map[*Node][]wait{}
	for _, w := range waits {
		leaving[from(w)]++
		arriving[to(w)] = append(arriving[to(w)], w)
	}
	var ends []*Node
	for n := range arriving {
		if leaving[n] == 0 {
			ends = append(ends, n)
		}
	}
	for len(ends) > 0 {
		for _, w := range arriving[pop(&ends)] {
			if leaving[from(w)]--; leaving[from(w)] == 0 {
				ends = append(ends, from(w))
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(waits), func(w wait) bool { return leaving[to(w)] == 0 })
}

func deadlock(ring []wait) Finding {
	f := Finding{Code: Deadlock}
	var links []string
	for _, w := range ring {
		n := w.script.node
		f.Objects = append(f.Objects, n.Ref())
		links = append(links, fmt.Sprintf("%s waits for %s (%s)", n, w.holder, w.script.hold))
		if f.Remedy == "" && w.script.hold == metav1.FinalizerDeleteDependents {
			f.Remedy = "A background delete does not wait:\n" + n.Command("cascade delete", "--policy=background")
		}
	}
	f.Message = "Deadlock: " + Some(slices.Compact(links), 4) + "."
	return f
}
