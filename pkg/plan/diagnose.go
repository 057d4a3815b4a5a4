package plan

import (
	"cmp"
	"context"
	"fmt"
	"slices"
)

// Why explains why the selected targets, or all that is terminating in the
// selected scopes, are still there. The root causes are the plan's blockers.
func (p Planner) Why(ctx context.Context, selection Selection) (*Plan, error) {
	return p.diagnose(ctx, func(r *Run) error {
		objects, err := r.lookUp(selection)
		for _, o := range objects {
			if !o.Terminating() && o.ownerless() {
				r.delete(nil, o, Link{Reason: OwnerDeleted, Policy: Background})
			} else if !o.Terminating() {
				r.warnings.add(Finding{Code: NotTerminating, Message: "These are not being deleted."}.About(o))
			}
		}
		for _, scope := range selection.Scopes {
			if c := r.reach(scope.Context); c != nil {
				all, _ := c.Scan(scope.Namespace)
				objects = append(objects, all...)
				if namespace, _ := c.Optional().Get(NamespaceKind, "", scope.Namespace); namespace != nil {
					objects = append(objects, namespace)
				}
			}
		}
		for _, o := range objects {
			if o.Terminating() {
				r.delete(nil, o, Link{Reason: AlreadyTerminating})
			}
		}
		return err
	})
}

// Stalled is Why for what remains of a delete: also for objects whose turn has
// come, but that are not terminating.
func (p Planner) Stalled(ctx context.Context, remaining []Entry) (*Plan, error) {
	remains := make(map[ID]bool, len(remaining))
	for _, e := range remaining {
		remains[e.ID()] = true
	}
	return p.diagnose(ctx, func(r *Run) error {
		for _, e := range remaining {
			due := e.Parent == nil || !remains[*e.Parent]
			if o, _ := r.recall(e.Ref); o != nil && o.UID == e.UID && (due || o.Terminating()) {
				r.delete(nil, o, Link{Reason: e.Reason, Detail: e.Detail, Policy: Background})
			}
		}
		return nil
	})
}

// reach returns a context's cluster, or leaves a gap.
func (r *Run) reach(context string, about ...Ref) *Cluster {
	c, err := r.world.open(context)
	if err != nil {
		gap := UnreachableContext(context, err)
		gap.Objects = about
		r.gaps.add(gap)
	}
	return c
}

func (p Planner) diagnose(ctx context.Context, seed func(*Run) error) (*Plan, error) {
	p.Options = Options{Intent: Intent{Members: p.Options.Members}, Probe: p.Options.Probe}
	var d *diagnosis
	err := p.untilKnown(ctx, func(w *world) error {
		d = &diagnosis{Run: &Run{Diagnosing: true}, seen: map[*Node]bool{}}
		if err := p.simulate(w, d.Run, seed); err != nil {
			return err
		}
		d.walk()
		return nil
	})
	if err != nil {
		return nil, err
	}
	report := d.document()
	report.Objects = arrange(d.entries)
	return report, nil
}

// diagnosis follows the rules' scripts down to the deepest holders. What has gone
// is not in the snapshot, so a script's first wait is the one it stands at now.
type diagnosis struct {
	*Run
	seen    map[*Node]bool
	entries []Entry
	waits   []wait
}

func (d *diagnosis) walk() {
	d.blockers = findings{}
	roots, holding := slices.DeleteFunc(slices.Clone(d.order), func(n *Node) bool { return n.Parent != nil }), map[*Object]bool{}
	for _, n := range d.order {
		for _, s := range n.scripts {
			if n.Terminating() && s.hold != "" && s.first != nil {
				for _, o := range s.first.await {
					holding[o] = true
				}
			}
		}
	}
	// Start at the tops of the chains. What is left over holds something unasked for, or is in a ring.
	for _, top := range []bool{true, false} {
		for _, n := range roots {
			if holding[n.Object] != top && !d.seen[n] {
				d.descend(n)
			}
		}
	}
	if ring := deadlocked(d.waits); len(ring) > 0 {
		d.blockers.add(deadlock(ring))
	}
}

func (d *diagnosis) descend(root *Node) {
	d.list(root, nil)
	if !root.Terminating() {
		d.blockers.add(d.notBegun(root))
		return
	}
	for queue := []*Node{root}; len(queue) > 0; {
		n := pop(&queue)
		for _, s := range n.scripts {
			if s.hold != "" {
				queue = append(queue, d.follow(s)...)
			}
		}
	}
}

// follow records why a script has not ended, and returns the terminating holders not seen before.
func (d *diagnosis) follow(s *Script) (next []*Node) {
	accountedFor := func(other *Script) bool { return other.hold == s.hold && other.first != nil }
	switch {
	case s.first == nil && slices.ContainsFunc(s.node.scripts, accountedFor):
		return nil
	case s.first == nil:
		d.blockers.add(d.explain(s.node, s.hold, Finding{
			Code:    FinalizerHeld,
			Message: fmt.Sprintf("Finalizer %s has not been released by %s.", s.hold, cmp.Or(s.controller, "kube-controller-manager")),
		}))
		return nil
	case s.first.await == nil:
		d.blockers.add(s.node.about(*s.first.finding))
	}
	for _, o := range s.first.await {
		holder := d.node(o)
		switch {
		case o.Terminating():
			d.waits = append(d.waits, wait{s, holder})
		case holder.denial == nil && (holder.state == spared || s.first.finding != nil):
			d.blockers.add(notPartOfIt(s, s.first, holder))
		default:
			d.blockers.add(d.notBegun(holder))
		}
		if !d.seen[holder] {
			d.list(holder, s.node)
			if o.Terminating() {
				next = append(next, holder)
			}
		}
	}
	return next
}

// notBegun says why an object whose turn has come is not terminating.
func (d *diagnosis) notBegun(n *Node) Finding {
	if n.denial != nil {
		return *n.denial
	}
	return d.explain(n, "", Finding{
		Code:    NotDeleted,
		Message: "These are due, but nothing has deleted them yet: their controller is behind, is not running, or is being refused.",
	})
}

func (d *diagnosis) explain(n *Node, finalizer string, otherwise Finding) Finding {
	d.current = n
	for _, explain := range d.hooks.explain {
		if f, found := explain(n, finalizer); found {
			return n.about(f)
		}
	}
	return n.about(otherwise)
}

func (d *diagnosis) list(n, held *Node) {
	d.seen[n] = true
	e := Entry{Ref: n.Ref(), Fate: Kept, Reason: Holds, Detail: "not terminating", Since: n.Since, Notes: n.notes}
	if n.Terminating() {
		e.Fate, e.Detail, e.WaitsFor = Stuck, "", n.entry().WaitsFor
	}
	if held != nil {
		e.Parent = new(held.Ref().ID())
	} else {
		e.Reason = n.Reason
	}
	d.entries = append(d.entries, e)
}
