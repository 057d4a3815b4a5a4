package plan

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// wait is one object holding another.
type wait struct {
	script *Script
	holder *Deletion
}

// reportWaits finds the blockers behind the scripts that still wait for objects:
// an object that nothing deletes, or a ring of objects that wait for each other.
func (sim *Simulation) reportWaits() {
	var waits []wait
	for _, s := range sim.stopped {
		for _, o := range s.stop.await {
			switch holder := sim.find(o); holder.state {
			case terminating:
				waits = append(waits, wait{s, holder})
			case spared:
				sim.blockers.add(notPartOfIt(s, s.stop, holder))
				if sim.sent < len(sim.stages) { // a later stage may take it
					sim.Order(Order{First: o, Then: s.deletion.Object, Because: "it holds " + s.deletion.String(), sameStage: true})
				}
			case denied, gone:
			}
		}
	}
	ring := deadlocked(waits)
	for _, w := range ring {
		if w.script.hold == metav1.FinalizerDeleteDependents && sim.Policy == api.Foreground {
			w.script.deletion.SendBackground(fmt.Sprintf("%s would deadlock under Foreground", w.script.deletion))
		}
	}
	if len(ring) > 0 {
		sim.blockers.add(deadlock(ring))
	}
}

func notPartOfIt(s *Script, at *step, holder *Deletion) api.Finding {
	if at.finding != nil {
		return at.finding.About(s.deletion.Ref(), holder.Ref())
	}
	return api.Finding{
		Code:    api.NotDeleted,
		Message: fmt.Sprintf("%s waits for %s, which is not part of this delete.", s.deletion, holder),
		Remedy:  api.Advise("Delete it too:", holder.Command("cascade delete")),
	}.About(s.deletion.Ref(), holder.Ref())
}

// deadlocked returns the waits that lie on a cycle or between cycles, by peeling
// off objects that wait for nothing, then those that nothing waits for.
func deadlocked(waits []wait) []wait {
	waiter, holder := func(w wait) *Deletion { return w.script.deletion }, func(w wait) *Deletion { return w.holder }
	return peel(peel(waits, waiter, holder), holder, waiter)
}

func peel(waits []wait, from, to func(wait) *Deletion) []wait {
	leaving, arriving := map[*Deletion]int{}, map[*Deletion][]wait{}
	for _, w := range waits {
		leaving[from(w)]++
		arriving[to(w)] = append(arriving[to(w)], w)
	}
	var ends []*Deletion
	for d := range arriving {
		if leaving[d] == 0 {
			ends = append(ends, d)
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

func deadlock(ring []wait) api.Finding {
	f := api.Finding{Code: api.Deadlock}
	var links []string
	for _, w := range ring {
		d := w.script.deletion
		f.Objects = append(f.Objects, d.Ref())
		links = append(links, fmt.Sprintf("%s waits for %s (%s)", d, w.holder, w.script.hold))
		if f.Remedy == nil && w.script.hold == metav1.FinalizerDeleteDependents {
			f.Remedy = api.Advise("A background delete does not wait:", d.Command("cascade delete", "--policy=background"))
		}
	}
	f.Message = "Deadlock: " + text.Some(slices.Compact(links), 4) + "."
	return f
}
