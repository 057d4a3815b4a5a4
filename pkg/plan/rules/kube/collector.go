package kube

import (
	"cmp"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// collector is the garbage collector: a dependent goes once none of its owners is live.
type collector struct {
	dependents map[*snapshot.Object]*dependent
	surely     map[*plan.Deletion][]*snapshot.Object // what an owner waits for on every side of a race
	unordered  map[*plan.Deletion]bool               // no controller orders the teardown at or above it
}

// dependent is an object with at least one doomed owner.
type dependent struct {
	*snapshot.Object
	refs []reference
	live int

	flaw     string   // why the collector will never touch it
	doubt    api.Code // why an owner cannot be read
	orphaned bool
	released bool               // some owner is gone or waiting
	leaving  []*snapshot.Object // the owners that another delete is taking
	decided  bool
	listed   bool

	deletion *plan.Deletion // set if it is the collector that deletes it
	foreground
}

type reference struct {
	live *snapshot.Object
	by   *plan.Deletion // the owner, once it has let go
}

func newCollector() *collector {
	return &collector{
		dependents: map[*snapshot.Object]*dependent{},
		surely:     map[*plan.Deletion][]*snapshot.Object{},
		unordered:  map[*plan.Deletion]bool{},
	}
}

func (c *collector) delete(d *plan.Deletion) {
	edges := dependentsOf(d)
	switch {
	case d.Policy() == api.Foreground:
		c.releaseInForeground(d, edges)
		c.holdForDependents(d)
	case d.Policy() == api.Orphan:
		d.Hold(metav1.FinalizerOrphanDependents)
		c.orphan(d, edges)
	case len(edges) == 0:
	case d.Reason() == CRDDeleted && d.Link().Contained && newToCollector(d, d.Object) && !d.Race(tooNew(d.Object, "and then leaves its instances' dependents behind")):
	default:
		c.releaseOnceGone(d, edges)
	}
}

func (c *collector) vanished(d *plan.Deletion) { c.releaseAll(d, dependentsOf(d)) }

func (c *collector) orphan(d *plan.Deletion, edges []edge) {
	var missed []edge
	for _, e := range edges {
		if newToCollector(d, e.dependent) && d.Race(tooNew(e.dependent, "and then deletes what it should orphan")) {
			missed = append(missed, e)
		} else if !e.dependent.Terminating() {
			dep := c.dependent(d, e.dependent)
			dep.orphaned = true
			c.release(d, dep, e)
		}
	}
	c.releaseOnceGone(d, missed)
}

func (c *collector) releaseOnceGone(d *plan.Deletion, edges []edge) {
	if len(edges) > 0 {
		d.AfterGone().Then(func() { c.releaseAll(d, edges) })
	}
}

func (c *collector) releaseAll(d *plan.Deletion, edges []edge) {
	for _, e := range edges {
		if e.dependent.Terminating() {
			d.Delete(plan.Link{Reason: api.AlreadyTerminating}, e.dependent)
			continue
		}
		dep := c.dependent(d, e.dependent)
		dep.released = true
		c.release(d, dep, e)
	}
}

// dependent classifies an object's references, the first time that an owner lets go of it.
func (c *collector) dependent(d *plan.Deletion, o *snapshot.Object) *dependent {
	if dep := c.dependents[o]; dep != nil {
		return dep
	}
	dep := &dependent{Object: o, refs: make([]reference, len(o.Owners))}
	c.dependents[o] = dep
	for i := range o.Owners {
		owner, flaw, known := resolve(o.Cluster, o, &o.Owners[i])
		dep.flaw = cmp.Or(dep.flaw, flaw)
		if !known && dep.doubt != api.Unreadable {
			dep.doubt = whyUnread(o, &o.Owners[i])
		}
		switch {
		case owner == nil:
		case owner.Terminating() && d.Sim.Doomed(owner) == nil && !d.Sim.Diagnosing &&
			(owner.StoredPolicy() != api.Background || !d.Sim.AssumeStalled):
			// Someone else's delete is already taking this owner away.
			if owner.StoredPolicy() == api.Orphan {
				dep.orphaned = true
			} else {
				dep.released, dep.leaving = true, append(dep.leaving, owner)
			}
		case !d.Sim.AssumeStalled && !d.Sim.Diagnosing && followsAnother(d, owner):
			dep.released, dep.leaving = true, append(dep.leaving, owner)
		default:
			dep.refs[i].live = owner
			dep.live++
		}
	}
	return dep
}

// followsAnother reports whether a co-owner of d's goes, and takes its dependents, once another delete that is under way gets to it.
// Only a promise to keep needs proof that it does not.
func followsAnother(d *plan.Deletion, owner *snapshot.Object) bool {
	const deepest = 16 // references can form a cycle
	c := d.Cluster
	if d.Policy() != api.Orphan {
		c = c.Optional()
	}
	var follows func(o *snapshot.Object, depth int) bool
	follows = func(o *snapshot.Object, depth int) bool {
		switch {
		case o == nil || depth == deepest || d.Sim.Doomed(o) != nil || o.StoredPolicy() == api.Orphan:
			return false
		case o.Terminating():
			return true
		}
		return len(o.Owners) > 0 && !slices.ContainsFunc(o.Owners, func(ref snapshot.Owner) bool {
			above, _, _ := resolve(c, o, &ref)
			return !follows(above, depth+1)
		})
	}
	return follows(owner, 0)
}

func unreadableOwner(code api.Code) api.Finding {
	return api.Finding{Code: code, Message: "These go unless another owner of theirs, which cannot be read, still exists."}
}

func (dep *dependent) orphanedOrNot() api.Finding {
	if dep.leaving == nil {
		return api.Finding{Code: api.Race, Message: "A race: one owner orphans these while another takes them."}
	}
	return api.Finding{
		Code:    api.Race,
		Message: fmt.Sprintf("Orphaning may not keep these: their other owner, %s, is being deleted, and would then take them.", dep.leaving[0]),
		Remedy:  api.Advise("Wait until it has gone, or remove their reference to it."),
	}
}

// liveUntilGone returns the owners that another delete is taking, and that the collector counts as live until they have gone.
func (dep *dependent) liveUntilGone() []*snapshot.Object {
	return slices.DeleteFunc(slices.Clone(dep.leaving), func(owner *snapshot.Object) bool {
		return owner.Terminating() && owner.StoredPolicy() != api.Background
	})
}

// release is one owner letting go. The last one decides.
func (c *collector) release(d *plan.Deletion, dep *dependent, e edge) {
	if ref := &dep.refs[e.index]; ref.live != nil {
		*ref = reference{by: d}
		dep.live--
	}
	if dep.flaw != "" {
		d.Keep("UnresolvableOwner", dep.flaw, dep.Object)
	}
	if dep.flaw != "" || dep.live > 0 || !dep.released || dep.decided {
		return
	}
	dep.decided = true
	if dep.doubt != "" && !d.Race(unreadableOwner(dep.doubt)) || dep.orphaned && !d.Race(dep.orphanedOrNot()) {
		return
	}
	policy := dep.StoredPolicy()
	if c.inForeground(d, dep, e) {
		policy = api.Foreground
	}
	take := func() {
		d.Delete(plan.Link{Reason: api.OwnerDeleted, Policy: policy, Bookkeeping: d.Link().Bookkeeping}, dep.Object)
		dep.deletion = d.Sim.Doomed(dep.Object)
		for _, owner := range dep.liveUntilGone() {
			if dep.deletion != nil {
				dep.deletion.AlsoWaitsFor(owner)
			}
		}
	}
	switch other, liveAgain := d.Sim.Reached(dep.Object), dep.mayStopWaiting(); {
	case other == nil && len(liveAgain) > 0 && !d.RaceToWait():
		d.Sim.Doomed(liveAgain[0]).AfterGone().WaitFor(liveAgain[1:]...).Then(take)
	case other == nil:
		take()
	case other.IsTarget() && other.Policy() == api.Background && policy == api.Foreground && dep.fromTarget:
		// The collector may get to this target before its own request does.
		for _, ref := range dep.refs {
			if ref.by != nil && ref.by.Policy() == api.Foreground {
				ref.by.SendBackground(fmt.Sprintf("Foreground would be passed on to %s, where it does harm", other))
			}
		}
	}
}

func (c *collector) review(d *plan.Deletion) {
	edges := dependentsOf(d)
	for _, e := range edges {
		if dep := c.dependents[e.dependent]; dep != nil && !dep.listed && d.Sim.Reached(dep.Object) == nil {
			dep.listed = true
			dep.keep(d)
		}
	}
	dep, ordered := c.dependents[d.Object], d.OrderingFinalizer()
	collected := dep != nil && dep.deletion != nil
	if ordered != "" && len(edges) > 0 && d.Policy() == api.Foreground && (d.IsTarget() || collected && dep.fromTarget) {
		d.SendBackground(fmt.Sprintf("Foreground would pull the dependents of %s away from the controller of %s", d, ordered))
	}
	spareTheCollector(d)
	unordered := !collected || !slices.ContainsFunc(dep.refs, func(ref reference) bool { return ref.by != nil && !c.unordered[ref.by] })
	if len(edges) > 0 {
		unordered = unordered && ordered == ""
		c.unordered[d] = unordered
	}
	if collected && unordered && !dep.suspect && !dep.orphaned && d.StoredPolicy() == api.Background && !passesOnForeground(d, edges) {
		d.Assist(d.Policy())
	}
}

func (dep *dependent) keep(owner *plan.Deletion) {
	if i := slices.IndexFunc(dep.refs, func(ref reference) bool { return ref.live != nil }); i >= 0 && !dep.orphaned {
		owner.Keep("OtherOwner", "also owned by "+dep.refs[i].live.String(), dep.Object)
	} else {
		owner.Keep("Orphaned", "orphaned", dep.Object)
	}
}
