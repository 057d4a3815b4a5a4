package plan

import (
	"cmp"
	"context"
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Resume plans an earlier plan's delete again, as things stand now: for the same objects in the
// same clusters, or not at all. Where a target has gone, the new plan holds what remains of its
// cascade. An object of the earlier plan is left out only if it is seen to have gone.
func (p Planner) Resume(ctx context.Context, earlier *api.Plan) (*api.Plan, error) {
	p.Options.Intent = earlier.Intent
	sim, err := p.predict(ctx, func(sim *Simulation) error {
		r := &resumption{Simulation: sim, earlier: earlier, started: map[api.ID]bool{}, excused: map[api.ID]string{}, carried: map[*snapshot.Object]bool{}}
		return r.run()
	})
	if err != nil {
		return nil, err
	}
	return sim.report(), nil
}

type resumption struct {
	*Simulation
	earlier *api.Plan
	started map[api.ID]bool   // whether the delete that takes an object has begun
	excused map[api.ID]string // why an object no longer goes
	carried map[*snapshot.Object]bool
}

func (r *resumption) run() error {
	if err := cmp.Or(r.rules.require(r.earlier.Rules), r.checkClusters()); err != nil {
		return err
	}
	for _, gap := range r.earlier.Gaps {
		if gap.HidesTargets() {
			r.gaps.add(gap) // they were never selected, so no later read makes up for it
		}
	}
	if err := r.requestAgain(); err != nil {
		return err
	}
	if !r.snapshot.Pending() {
		r.pickUp()
	}
	if r.settle(); r.snapshot.Pending() {
		return nil
	}
	r.accountForTheRest()
	return r.checkKept()
}

func (r *resumption) checkClusters() error {
	for _, was := range r.earlier.Clusters {
		c, _ := r.snapshot.Open(was.Context) // an error counts once something is needed there
		if c == nil {
			continue
		}
		if !snapshot.SameCluster(api.Identity{Server: c.Server, ID: c.ID}, was) {
			return fmt.Errorf("context %s now points at another cluster (%s) than the one that was planned (%s)", was.Context, c.Server, was.Server)
		}
	}
	return nil
}

// requestAgain requests the targets that are still there.
func (r *resumption) requestAgain() error {
	vanished := map[api.ID]bool{}
	for _, request := range r.earlier.Requests {
		if request.After != nil && !vanished[*request.After] {
			continue // its rule will ask for it again
		}
		ref := request.Object
		c, err := r.snapshot.Open(ref.Context)
		if err != nil {
			return fmt.Errorf("cannot read %s in context %s: %w", ref, ref.Context, err)
		}
		if c != nil && c.TypeFor(ref) != nil && c.TypeFor(ref).Namespaced != (ref.Namespace != "") {
			return fmt.Errorf("the plan gives %s the namespace %q, which does not fit its type", ref, ref.Namespace)
		}
		if err := r.checkRevision(c, request); err != nil {
			return err
		}
		switch now := r.recall(ref); {
		case !now.Known() && !r.snapshot.Pending():
			return fmt.Errorf("cannot read %s in context %s", ref, ref.Context)
		case !now.Known():
		case now.Absent, request.Early && now.Found.UID != ref.UID:
			r.started[ref.ID()], vanished[ref.ID()] = true, true
		case request.Early: // if it still has to go first, it is scheduled anew
			r.started[ref.ID()] = now.Found.Terminating()
		case now.Found.UID != ref.UID:
			return fmt.Errorf("%s in context %s has been replaced since it was planned (UID %s, now %s)", ref, ref.Context, ref.UID, now.Found.UID)
		default:
			r.started[ref.ID()] = now.Found.Terminating()
			link := Link{Reason: api.Requested, Policy: r.Policy}
			if request.After != nil {
				link.Policy = request.Propagation
			}
			r.enqueue(pendingRequest{now.Found, link, newTarget(now.Found, request.AsNamed()).request})
		}
	}
	r.nextStage()
	return nil
}

// checkRevision fails if a release has another revision than the one whose uninstall was planned.
func (r *resumption) checkRevision(c *snapshot.Cluster, request api.Request) error {
	if c == nil || request.Uninstall == "" {
		return nil
	}
	latest, err := r.lookUpRelease(c, request.AsNamed())
	switch {
	case err != nil || r.snapshot.Pending():
		return err
	case latest != nil && latest.UID != request.Object.UID:
		return fmt.Errorf("%s has a new revision since it was planned: its latest record is %s, and %s was approved", request.AsNamed(), latest, request.Object)
	case latest == nil && r.recallSame(request.Object).Found != nil:
		return fmt.Errorf("%s is no record of %s", request.Object, request.AsNamed())
	default:
		return nil
	}
}

// pickUp adds the parts of started cascades whose link to their target has gone.
func (r *resumption) pickUp() {
	absent := map[api.ID]bool{}
	for _, e := range r.earlier.Objects {
		id, detached := e.ID(), false
		if _, requested := r.started[id]; !requested {
			parent := *cmp.Or(e.Parent, &api.ID{})
			begun, listed := r.started[parent] // not listed: it had gone when that plan was made
			r.started[id], detached = begun || !listed, absent[parent] || !listed
		}
		if !r.started[id] || !e.AtRisk() || e.Reason == api.NotSeen {
			continue
		}
		switch now := r.recallSame(e.Ref); {
		case now.Absent:
			absent[id] = true
			r.vanished(e.Ref, e.Routine)
		case now.Found != nil && detached:
			r.pickUpOne(e, now.Found)
		}
	}
}

// pickUpOne decides about an object whose parent has gone.
func (r *resumption) pickUpOne(e api.Entry, o *snapshot.Object) {
	switch {
	case o.Terminating():
	case e.Reason == api.OwnerDeleted: // its references say now whether it goes
		for _, ref := range o.Owners {
			if o.Dangles(ref) {
				r.vanished(api.Ref{Context: e.Context, APIVersion: ref.APIVersion, Kind: ref.Kind, Namespace: o.Namespace, Name: ref.Name, UID: ref.UID}, false)
			}
		}
		return
	case e.BeforeParent:
		r.excused[e.ID()] = "its parent has gone without deleting it"
		return
	case !e.Goes():
		return
	default:
		for _, rule := range r.rules.all {
			if rule.Spares == nil || !rule.Matches(o) {
				continue
			}
			if why := rule.Spares(o, e.Reason); why != "" {
				r.excused[e.ID()] = why
				return
			}
		}
	}
	r.delete(nil, o, Link{Reason: e.Reason, Detail: e.Detail})
}

var outOfSight = api.Finding{Code: api.Unreadable, Message: "These were planned, and what becomes of them cannot be seen."}

// accountForTheRest lists the earlier plan's objects that this delete has not reached: as
// kept if they can be seen to be spared, and else as unknown, so that they are still followed.
func (r *resumption) accountForTheRest() {
	decided := map[api.ID]bool{} // this plan says anew what follows from these
	for _, e := range r.earlier.Objects {
		if !e.AtRisk() {
			continue
		}
		id, parentDecided := e.ID(), e.Parent != nil && decided[*e.Parent]
		var now snapshot.One
		if e.Reason != api.NotSeen {
			now = r.recallSame(e.Ref)
		}
		switch o, d := now.Found, r.find(now.Found); {
		case now.Absent:
		case d != nil:
			decided[id] = !d.uninformed
		case e.Reason == api.NotSeen && parentDecided:
		case o != nil && !o.Terminating() && listable(o) && (parentDecided || r.excused[id] != "" || e.Reason == api.OwnerDeleted && r.ownersAreKnown(o)):
			decided[id] = true
			r.listKept(o, api.Spared, cmp.Or(r.excused[id], "it no longer goes with what it was to go with"))
		default:
			r.carry(e, o)
		}
	}
}

// listable reports whether the rules could have come upon an object, which they do through lists.
func listable(o *snapshot.Object) bool {
	return o.Cluster.ReadError(o.Type, o.Namespace, "") == nil && o.Cluster.ReadError(o.Type, "", "") == nil
}

// ownersAreKnown reports whether all of an object's owners can be read, and none of them is itself in doubt.
func (r *resumption) ownersAreKnown(o *snapshot.Object) bool {
	for _, ref := range o.Owners {
		owner := o.Cluster.Get(ref.GroupKind(), o.Namespace, ref.Name)
		if !owner.Known() || r.carried[owner.Found] {
			return false
		}
	}
	return true
}

// carry keeps following an object whose fate can no longer be told.
func (r *resumption) carry(e api.Entry, o *snapshot.Object) {
	e.Fate, e.Deferred, e.Assist = api.Unknown, false, ""
	r.unseen = append(r.unseen, e)
	r.gaps.add(outOfSight.About(e.Ref))
	if o != nil {
		r.carried[o] = true
	}
}

func (r *resumption) listKept(o *snapshot.Object, reason api.Reason, detail string) {
	d := r.deletion(o)
	d.link, d.root = Link{Reason: reason, Detail: detail}, d
}

// checkKept lists again what a delete that has begun was to keep, and fails if its promise is already broken.
func (r *resumption) checkKept() error {
	var lost text.Errors
	for _, e := range r.earlier.MustStay() {
		if !r.started[e.ID()] {
			continue
		}
		switch now := r.recallSame(e.Ref); {
		case !now.Known():
			r.unseen = append(r.unseen, e)
		case now.Found != nil && !now.Found.Terminating():
			if r.find(now.Found) == nil {
				r.listKept(now.Found, e.Reason, e.Detail)
			}
		case r.KeepMembers || r.KeepData || r.Policy == api.Orphan:
			lost = append(lost, fmt.Errorf("%s in context %s was to be kept, and has been deleted", e.Ref, e.Context))
		}
	}
	return lost.OrNil()
}
