package plan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Why explains why the selected targets, or all that is terminating in the
// selected scopes, are still there. The root causes are the plan's blockers.
func (p Planner) Why(ctx context.Context, selection api.Selection) (*api.Plan, error) {
	p.Options.Intent = api.Intent{Members: p.Options.Members}
	return p.diagnose(ctx, func(sim *Simulation) error {
		var objects []*snapshot.Object
		findRemains := func(gone api.Ref) bool {
			terminating, found := sim.remainsOf(gone)
			objects = append(objects, terminating...)
			return found
		}
		targets, err := sim.lookUp(selection, findRemains)
		for _, t := range targets {
			switch o := t.object; {
			case t.request.Uninstall != "" && findRemains(t.request.AsNamed()):
			case o.Terminating():
				objects = append(objects, o)
			case o.Ownerless():
				sim.delete(nil, o, Link{Reason: api.OwnerDeleted, Policy: api.Background})
			default:
				sim.warnings.add(api.Finding{Code: api.NotTerminating, Message: "These are not being deleted."}.About(t.request.AsNamed()))
			}
		}
		for _, scope := range selection.Scopes {
			if c := sim.reach(scope.Context); c != nil {
				for _, o := range c.Scan(scope.Namespace).Found {
					if o.Terminating() && age(o) >= time.Duration(o.Grace)*time.Second {
						objects = append(objects, o)
					}
				}
				objects = append(objects, c.Namespace(scope.Namespace))
			}
		}
		for _, o := range objects {
			if o != nil && o.Terminating() && age(o) >= p.Options.OlderThan {
				sim.delete(nil, o, Link{Reason: api.AlreadyTerminating})
			}
		}
		return err
	})
}

// remainsOf returns what the rules find to be terminating of a target's delete. What should be, and is not yet, is diagnosed as due.
func (sim *Simulation) remainsOf(gone api.Ref) (terminating []*snapshot.Object, found bool) {
	c := sim.reach(gone.Context)
	for _, rule := range sim.rules.all {
		if rule.Remains == nil || c == nil {
			continue
		}
		for _, o := range rule.Remains(c, gone) {
			switch {
			case o.Terminating():
				terminating = append(terminating, o)
			case len(o.Owners) > 0:
				sim.delete(nil, o, Link{Reason: api.OwnerDeleted, Policy: api.Background})
			default:
				sim.delete(nil, o, Link{Reason: api.Requested, Policy: api.Background})
			}
			found = true
		}
	}
	return terminating, found
}

// age is how long an object has been terminating, by its cluster's clock.
func age(o *snapshot.Object) time.Duration {
	return max(cmp.Or(o.Cluster.Time, time.Now()).Sub(o.Since), 0)
}

// Stalled is Why for what remains of a delete: also for objects whose turn has
// come, but that are not terminating.
func (p Planner) Stalled(ctx context.Context, remaining []api.Entry) (*api.Plan, error) {
	remains := make(map[api.ID]bool, len(remaining))
	for _, e := range remaining {
		remains[e.ID()] = true
	}
	return p.diagnose(ctx, func(sim *Simulation) error {
		sim.Following = true
		for _, e := range remaining {
			due := e.Parent == nil || !remains[*e.Parent]
			switch o := sim.recallSame(e.Ref).Found; {
			case o == nil:
			case o.Terminating() || due && !sim.followOtherOwners(o, e.OtherOwners):
				sim.delete(nil, o, Link{Reason: e.Reason, Detail: e.Detail, Policy: api.Background})
			}
		}
		return nil
	})
}

// followOtherOwners diagnoses those of the given owners that an object still has, and reports whether there is one.
func (sim *Simulation) followOtherOwners(o *snapshot.Object, owners []types.UID) (found bool) {
	for _, ref := range o.Owners {
		if slices.Contains(owners, ref.UID) && !o.Dangles(ref) {
			found = true
			if owner := o.Cluster.Get(ref.GroupKind(), o.Namespace, ref.Name).Found; owner != nil {
				sim.delete(nil, owner, Link{Reason: api.AlreadyTerminating})
			}
		}
	}
	return found
}

func (p Planner) diagnose(ctx context.Context, start func(*Simulation) error) (*api.Plan, error) {
	asked := p.Options // the rules must see the delete as it is, but their advice keeps to what was asked
	p.Options = Options{Intent: api.Intent{Members: asked.Members}, Probe: asked.Probe}
	var g *diagnosis
	err := p.untilKnown(ctx, func(simulate simulator, _ func() bool) error {
		g = &diagnosis{Simulation: &Simulation{Diagnosing: true, schedule: &schedule{}}, seen: map[*Deletion]bool{}}
		err := simulate(g.Simulation, func(sim *Simulation) error {
			defer sim.settle()
			return start(sim)
		})
		if err == nil {
			g.walk()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	for _, gap := range g.snapshot.Gaps() {
		g.gaps.add(gap)
	}
	g.Options = asked
	report := g.document()
	report.Objects = arrange(g.entries)
	return report, nil
}

// diagnosis follows the rules' scripts down to the deepest holders. What has gone
// is not in the snapshot, so a script's first wait is the one it stands at now.
type diagnosis struct {
	*Simulation
	seen    map[*Deletion]bool
	entries []api.Entry
	waits   []wait
}

func (g *diagnosis) walk() {
	g.blockers = findings{}
	roots, holding := slices.DeleteFunc(slices.Clone(g.order), func(d *Deletion) bool { return d.parent != nil }), map[*snapshot.Object]bool{}
	for _, d := range g.order {
		for _, s := range d.scripts {
			if d.Terminating() && s.hold != "" && s.first != nil {
				for _, o := range s.first.await {
					holding[o] = true
				}
			}
		}
	}
	// Start at the tops of the chains. What is left over holds something unasked for, or is in a ring.
	for _, top := range []bool{true, false} {
		for _, d := range roots {
			if holding[d.Object] != top && !g.seen[d] {
				g.descend(d)
			}
		}
	}
	if ring := deadlocked(g.waits); len(ring) > 0 {
		g.blockers.add(deadlock(ring))
	}
}

func (g *diagnosis) descend(root *Deletion) {
	g.list(root, nil)
	if !root.Terminating() {
		g.blockers.add(g.notBegun(root))
		return
	}
	for queue := []*Deletion{root}; len(queue) > 0; {
		d := pop(&queue)
		for _, s := range d.scripts {
			if s.hold != "" {
				queue = append(queue, g.follow(s)...)
			}
		}
	}
}

// follow records why a script has not ended, and returns the terminating holders not seen before.
func (g *diagnosis) follow(s *Script) (next []*Deletion) {
	accountedFor := func(other *Script) bool { return other.hold == s.hold && other.first != nil }
	switch {
	case s.first == nil && slices.ContainsFunc(s.deletion.scripts, accountedFor):
		return nil
	case s.first == nil:
		g.blockers.add(g.explain(s.deletion, s.hold, api.Finding{
			Code:    api.FinalizerHeld,
			Message: fmt.Sprintf("Finalizer %s has not been released by %s.", s.hold, cmp.Or(s.controller, "kube-controller-manager")),
		}))
		return nil
	case s.first.await == nil:
		g.blockers.add(s.deletion.about(*s.first.finding))
	}
	for _, o := range s.first.await {
		holder := g.deletion(o)
		switch {
		case o.Terminating():
			g.waits = append(g.waits, wait{s, holder})
		case holder.denial == nil && (holder.state == spared || s.first.finding != nil):
			g.blockers.add(notPartOfIt(s, s.first, holder))
		default:
			g.blockers.add(g.notBegun(holder))
		}
		if !g.seen[holder] {
			g.list(holder, s.deletion)
			if o.Terminating() {
				next = append(next, holder)
			}
		}
	}
	return next
}

// notBegun says why an object whose turn has come is not terminating.
func (g *diagnosis) notBegun(d *Deletion) api.Finding {
	if d.denial != nil {
		return *d.denial
	}
	return g.explain(d, "", api.Finding{
		Code:    api.NotDeleted,
		Message: "These are due, but nothing has deleted them yet: their controller is behind, is not running, or is being refused.",
	})
}

func (g *diagnosis) explain(d *Deletion, finalizer string, otherwise api.Finding) api.Finding {
	for _, rule := range g.rules.all {
		if rule.Explain == nil || !rule.Matches(d.Object) {
			continue
		}
		if f, found := rule.Explain(d, finalizer); found {
			return d.about(f)
		}
	}
	return d.about(otherwise)
}

func (g *diagnosis) list(d, held *Deletion) {
	g.seen[d] = true
	e := api.Entry{Ref: d.Ref(), Fate: api.Kept, Reason: api.Holds, Detail: "not terminating", Since: d.Since, Notes: d.notes}
	if d.Terminating() {
		e.Fate, e.Detail, e.WaitsFor = api.Stuck, "", d.entry().WaitsFor
	}
	if held != nil {
		e.Parent = new(held.Ref().ID())
	} else {
		e.Reason = d.link.Reason
	}
	g.entries = append(g.entries, e)
}
