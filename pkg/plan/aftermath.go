package plan

import (
	"context"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Aftermath is the state of the clusters once all that a plan listed has gone.
type Aftermath struct {
	// Late holds what still follows from that: dependents that appeared after the plan.
	Late *api.Plan
	// Lost are the objects that were to stay, and have gone or are about to.
	Lost []api.Ref
}

// Aftermath takes a last look, given the objects that have gone and those that were to stay.
func (p Planner) Aftermath(ctx context.Context, gone, kept []api.Entry) (Aftermath, error) {
	p.Options.Probe, p.Options.KeepData, p.Options.Protect, p.Options.noSurvey = false, false, nil, true
	var lost []api.Ref
	sim, err := p.predict(ctx, func(sim *Simulation) error {
		for _, e := range gone {
			sim.vanished(e.Ref, e.Routine)
		}
		sim.settle()
		if sim.cautious {
			return nil
		}
		lost = nil
		for _, e := range kept {
			if now := sim.recallSame(e.Ref); now.Absent || sim.Going(now.Found) {
				lost = append(lost, e.Ref)
			}
		}
		return nil
	})
	if err != nil {
		return Aftermath{}, err
	}
	return Aftermath{sim.report(), lost}, nil
}

// reach returns a context's cluster, or leaves a gap.
func (sim *Simulation) reach(context string, about ...api.Ref) *snapshot.Cluster {
	c, err := sim.snapshot.Open(context)
	if err != nil {
		sim.gaps.add(api.UnreachableContext(context, err).About(about...))
	}
	return c
}

// recall finds what now has the name of an object that was planned.
func (sim *Simulation) recall(ref api.Ref) snapshot.One {
	c := sim.reach(ref.Context, ref)
	switch {
	case c == nil:
		return snapshot.One{}
	case c.TypeFor(ref) != nil || !c.Lacks(ref.GroupKind().Group):
		return c.GetRef(ref)
	default: // a CRD that serves no version still has its instances
		return snapshot.One{Absent: c.Get(api.CRDKind, "", ref.GroupVersionResource().GroupResource().String()).Absent}
	}
}

// recallSame is recall, for which another object of that name does not count.
func (sim *Simulation) recallSame(ref api.Ref) snapshot.One {
	now := sim.recall(ref)
	if now.Found != nil && now.Found.UID != ref.UID {
		return snapshot.One{Absent: true}
	}
	return now
}

// vanished asks the rules what follows from an object that has gone.
func (sim *Simulation) vanished(ref api.Ref, bookkeeping bool) {
	c := sim.reach(ref.Context, ref)
	if c == nil || ref.BorrowedUID {
		return
	}
	type key struct{ api.Key }
	snapshot.Memo(c, key{ref.Key()}, func() bool {
		t := snapshot.Memo(c, ref.GroupVersionResource(), func() *snapshot.Type {
			return &snapshot.Type{GroupKind: ref.GroupKind(), Version: ref.GroupVersionResource().Version, Resource: ref.Resource}
		})
		o := &snapshot.Object{Cluster: c, Type: t, Namespace: ref.Namespace, Name: ref.Name, UID: ref.UID, Index: len(sim.deletions)}
		d := &Deletion{Object: o, Sim: sim, state: gone, link: Link{Policy: api.Background, Bookkeeping: bookkeeping}}
		d.root = d
		sim.ask(d, sim.rules.of(o).vanished)
		return true
	})
}
