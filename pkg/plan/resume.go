package plan

import (
	"cmp"
	"context"
	"fmt"
)

// Resume plans an earlier plan's delete again, as things stand now: for the same
// objects in the same clusters, or not at all. Where a target has gone, the new
// plan holds what remains of its cascade.
func (p Planner) Resume(ctx context.Context, earlier *Plan) (*Plan, error) {
	p.Options.Intent = earlier.Intent
	return p.predict(ctx, func(r *Run) error {
		if err := r.checkClusters(earlier); err != nil {
			return err
		}
		for _, gap := range earlier.Gaps {
			if gap.HidesTargets() {
				r.gaps.add(gap) // they were never selected, so no later read makes up for it
			}
		}
		started, err := r.requestAgain(earlier)
		if err == nil && !r.world.pending {
			r.pickUp(earlier, started)
		}
		return err
	})
}

// Leftovers plans what still follows from objects that have gone: dependents that
// appeared after they were planned.
func (p Planner) Leftovers(ctx context.Context, gone []Entry) (*Plan, error) {
	p.Options.Probe = false
	return p.predict(ctx, func(r *Run) error {
		for _, e := range gone {
			r.vanished(e.Ref)
		}
		return nil
	})
}

func (r *Run) checkClusters(earlier *Plan) error {
	for _, was := range earlier.Clusters {
		c, _ := r.world.open(was.Context)
		if c == nil {
			continue
		}
		same := SameServer(c.Server, was.Server)
		if c.ID != "" && was.ID != "" {
			same = c.ID == was.ID
		}
		if !same {
			return fmt.Errorf("context %s now points at another cluster (%s) than the one that was planned (%s)", was.Context, c.Server, was.Server)
		}
	}
	return nil
}

// requestAgain requests the targets that are still there, and returns those whose delete has begun.
func (r *Run) requestAgain(earlier *Plan) (started map[ID]bool, err error) {
	started = map[ID]bool{}
	vanished := map[ID]bool{}
	for _, request := range earlier.Requests {
		if request.After != nil && !vanished[*request.After] {
			continue // its rule will ask for it again
		}
		ref := request.Object
		if _, err := r.world.open(ref.Context); err != nil {
			return nil, fmt.Errorf("cannot read %s in context %s: %w", ref, ref.Context, err)
		}
		o, known := r.recall(ref)
		switch {
		case !known && !r.world.pending:
			return nil, fmt.Errorf("cannot read %s in context %s", ref, ref.Context)
		case !known:
		case o == nil:
			started[ref.ID()], vanished[ref.ID()] = true, true
		case o.UID != ref.UID:
			return nil, fmt.Errorf("%s in context %s has been replaced since it was planned (UID %s, now %s)", ref, ref.Context, ref.UID, o.UID)
		default:
			started[ref.ID()] = o.Terminating()
			policy := r.Policy
			if request.After != nil {
				policy = request.Propagation
			}
			r.request(nil, o, Link{Reason: Requested, Policy: policy}, nil)
		}
	}
	return started, nil
}

// pickUp adds the parts of started cascades whose link to their target has gone.
func (r *Run) pickUp(earlier *Plan, started map[ID]bool) {
	absent := map[ID]bool{}
	for _, e := range earlier.Objects {
		id, detached := e.ID(), false
		if _, requested := started[id]; !requested {
			parent := *cmp.Or(e.Parent, &ID{})
			begun, listed := started[parent] // not listed: it had gone when that plan was made
			started[id], detached = begun || !listed, absent[parent] || !listed
		}
		if !started[id] || !e.Goes() && e.Fate != Unknown {
			continue
		}
		o, known := (*Object)(nil), false
		if e.Reason != NotSeen {
			o, known = r.recall(e.Ref)
		}
		absent[id] = o == nil || o.UID != e.UID
		switch {
		case known && absent[id]:
			r.vanished(e.Ref)
		case detached && known && e.Goes():
			r.delete(nil, o, Link{Reason: e.Reason, Detail: e.Detail})
		case detached:
			r.unseen = append(r.unseen, e)
			r.gaps.add(Finding{Code: Unreadable, Message: "These were planned, and what becomes of them cannot be seen.", Objects: []Ref{e.Ref}})
		}
	}
}

// recall finds what now has the name of an object that was planned.
func (r *Run) recall(ref Ref) (o *Object, known bool) {
	c := r.reach(ref.Context, ref)
	if c == nil {
		return nil, false
	}
	if c.Type(ref.GroupKind()) == nil && !c.Down(ref.GroupKind().Group) {
		// A definition that serves no version still has its instances.
		definition, known := c.Get(DefinitionKind, "", ref.GroupVersionResource().GroupResource().String())
		return nil, known && definition == nil
	}
	return c.get(ref.GroupKind(), ref.Namespace, ref.Name, true)
}

func (r *Run) vanished(ref Ref) {
	c := r.reach(ref.Context, ref)
	if c == nil {
		return
	}
	t := &Type{GroupKind: ref.GroupKind(), Version: ref.GroupVersionResource().Version, Resource: ref.Resource}
	ghost := &Node{Run: r, state: gone, Object: &Object{
		Cluster: c, Type: t, Namespace: ref.Namespace, Name: ref.Name, UID: ref.UID, index: len(r.nodes),
	}}
	ghost.Root, ghost.Policy = ghost, Background
	r.show(ghost, r.hooks.vanished)
}
