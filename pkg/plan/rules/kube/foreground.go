package kube

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// A foreground delete is full of races: an owner may be gone, or have its reference
// stripped, before the collector gets to a dependent. The first simulation takes
// the side on which everything that can wait does; the second, the side on which
// only what must wait does.

// foreground is what the collector knows of a dependent that it deletes in foreground.
type foreground struct {
	fromTarget bool // the policy came down from a target's request
	awaited    bool // along blocking references all the way
	suspect    bool // one of its dependents is in a foreground delete too
	unblocked  bool // so the collector made its references non-blocking

	waiter *plan.Deletion // the nearest owner that must wait for it
	depth  int            // in the tree of waiters
}

// inForeground reports whether the collector passes Foreground on to dep, whose
// last owner d has just let go through e.
func (c *collector) inForeground(d *plan.Deletion, dep *dependent, e edge) bool {
	owner := d
	for _, ref := range dep.refs {
		if owner.Policy() != api.Foreground && ref.by != nil {
			owner = ref.by
		}
	}
	if owner.Policy() != api.Foreground {
		return false
	}
	above, below := c.foregroundOf(owner), allEdgesTo(d, dep.Object)
	dep.fromTarget, dep.awaited = above.fromTarget, above.awaited && e.reference().Blocking
	if len(below) > 0 && dep.StoredPolicy() == api.Orphan {
		d.Race(api.Finding{Code: api.Race, Message: "A race: if its owner goes before the garbage collector gets to it, an orphan finalizer saves these."})
	}
	generous := d.RaceToWait()
	for _, under := range below {
		// The collector takes a dependent already in a foreground delete for a cycle.
		other := d.Sim.Doomed(under.dependent)
		already := under.dependent.Terminating() && under.dependent.StoredPolicy() == api.Foreground
		if dep.Object != d.Root().Object && (already || other != nil && other.Policy() == api.Foreground) {
			dep.suspect = true
			dep.unblocked = dep.unblocked || !generous || dep.awaited && (already || other == d.Root()) && d.Sim.Reached(dep.Object) == nil
		}
	}
	dep.awaited = dep.awaited && !dep.unblocked
	passed := generous || c.mustWait(d, dep, e)
	if dep.waiter != nil {
		dep.depth = c.foregroundOf(dep.waiter).depth + 1
		c.surely[dep.waiter] = append(c.surely[dep.waiter], dep.Object)
	}
	return passed && len(below) > 0
}

func (c *collector) foregroundOf(d *plan.Deletion) foreground {
	if dep := c.dependents[d.Object]; dep != nil && dep.deletion == d {
		return dep.foreground
	}
	return foreground{fromTarget: d.IsTarget(), awaited: true}
}

// mustWait reports whether an owner is surely still waiting when the collector
// gets to dep, and finds the owner, or ancestor, that surely waits for dep to go.
func (c *collector) mustWait(d *plan.Deletion, dep *dependent, e edge) bool {
	if len(dep.liveUntilGone()) > 0 {
		return false // while one of those exists, the collector only strips the references to the waiting owners
	}
	// The collector's own unblocking makes its delete conflict, and by the retry the owner may be gone.
	blocks := func(index int) bool { return dep.Owners[index].Blocking && !dep.unblocked }
	waiting := func(owner *plan.Deletion, blocking bool) bool {
		return owner.Policy() == api.Foreground && (blocking || lingers(owner))
	}
	last, allWaiting, allBlocking, common := true, true, true, d
	for i, ref := range dep.refs {
		if ref.by != nil {
			last = last && c.commonWaiter(ref.by, d) == ref.by
			allWaiting = allWaiting && waiting(ref.by, blocks(i))
			allBlocking = allBlocking && blocks(i)
			common = c.commonWaiter(common, ref.by)
		}
	}
	// Any owner but the last may have had its reference stripped. d is surely
	// the last only if all the others are above it.
	if last {
		allWaiting, allBlocking, common = waiting(d, blocks(e.index)), blocks(e.index), d
	}
	if allWaiting && allBlocking {
		dep.waiter = common
	}
	return allWaiting
}

// lingers reports whether an owner is sure to wait for ever, and so cannot go before the collector sees a dependent.
func lingers(owner *plan.Deletion) bool { return owner.SurelyStuckOn(metav1.FinalizerDeleteDependents) }

// mayStopWaiting returns the owners that waited for a dependent until the collector unblocked its references.
// Each is then live again until it goes, and may be so by the time that the collector looks at the dependent once more.
func (dep *dependent) mayStopWaiting() (owners []*snapshot.Object) {
	for i, ref := range dep.refs {
		if dep.unblocked && ref.by != nil && !ref.by.Gone() && ref.by.Policy() == api.Foreground && dep.Owners[i].Blocking && !lingers(ref.by) {
			owners = append(owners, ref.by.Object)
		}
	}
	return owners
}

// releaseInForeground lets go of an owner's dependents at once. But an owner that nothing
// blocks soon stops waiting, and is then live again until it goes. A shared dependent,
// which the collector has to look at twice, may miss that moment. So may any other if the
// collector is busy. That matters under --verbatim, where an owner that a controller holds still gets Foreground.
func (c *collector) releaseInForeground(d *plan.Deletion, edges []edge) {
	var missed []edge
	for i, e := range edges {
		if e.reference().Blocking || len(e.dependent.Owners) == 1 && !d.Sim.Verbatim || d.RaceToWait() || lingers(d) {
			c.releaseAll(d, edges[i:i+1])
		} else {
			missed = append(missed, e)
		}
	}
	c.releaseOnceGone(d, missed)
}

// passesOnForeground reports whether an owner and one of its dependents both go in foreground. Assist must not send both deletes:
// a collector that was still looking at the owner would take the dependent for a cycle, and stop the owner from blocking its own.
func passesOnForeground(d *plan.Deletion, edges []edge) bool {
	return d.Policy() == api.Foreground && slices.ContainsFunc(edges, func(e edge) bool {
		below := d.Sim.Doomed(e.dependent)
		return below != nil && below.Policy() == api.Foreground
	})
}

// commonWaiter returns the nearest owner that is, or surely waits for, both a and b.
func (c *collector) commonWaiter(a, b *plan.Deletion) *plan.Deletion {
	for a != b && a != nil && b != nil {
		if fa, fb := c.foregroundOf(a), c.foregroundOf(b); fa.depth >= fb.depth {
			a = fa.waiter
		} else {
			b = fb.waiter
		}
	}
	if a != b {
		return nil
	}
	return a
}

// holdForDependents keeps an owner until no object has a blocking reference to it, valid or not.
func (c *collector) holdForDependents(d *plan.Deletion) {
	hold := d.Hold(metav1.FinalizerDeleteDependents)
	if !d.Type.Collected {
		d.SendBackground("the garbage collector cannot watch " + d.Type.Name())
		hold.Wait(plan.UntilFixed, api.Finding{Code: "NoCollector", Message: "The garbage collector cannot watch " + d.Type.Name() + ", so it never ends their foreground deletes."})
	}
	var blocking []*snapshot.Object
	for _, e := range allEdgesTo(d, d.Object) {
		if !e.reference().Blocking {
			continue
		}
		if dep := c.dependent(d, e.dependent); dep.flaw != "" && !dep.Terminating() {
			d.Keep("UnresolvableOwner", dep.flaw, dep.Object)
			d.Hold(metav1.FinalizerDeleteDependents).WaitForOr(unresolvable(d, dep), dep.Object)
		} else {
			blocking = append(blocking, e.dependent)
		}
	}
	wait := func() {
		stripped := func(o *snapshot.Object) bool { return c.stopsBlocking(o, d) }
		hold.WaitFor(append(slices.DeleteFunc(blocking, stripped), c.surely[d]...)...)
	}
	hold.Then(func() {
		// A shared dependent's other owners may all go before the collector has stripped its reference to this one.
		if !d.Sim.Diagnosing && slices.ContainsFunc(blocking, func(o *snapshot.Object) bool { return d.Sim.Reached(o) == nil }) && d.RaceToWait() {
			hold.Last(wait)
		} else {
			wait()
		}
	})
}

// stopsBlocking reports whether the collector strips or unblocks a dependent's reference to an owner that waits for it.
func (c *collector) stopsBlocking(o *snapshot.Object, owner *plan.Deletion) bool {
	switch {
	case owner.Sim.Diagnosing || o.Terminating():
		return false
	case o == owner.Root().Object:
		// Reached through another owner too, one that blocks on itself may be taken for a cycle.
		another := func(ref reference) bool { return ref.by != nil && ref.by != owner || owner.Sim.Doomed(ref.live) != nil }
		return o == owner.Object && slices.ContainsFunc(c.dependents[o].refs, another) && !owner.RaceToWait()
	case owner.Sim.Reached(o) == nil:
		return true
	default:
		return c.dependents[o].unblocked || !owner.RaceToWait()
	}
}

func unresolvable(d *plan.Deletion, dep *dependent) api.Finding {
	return api.Finding{
		Code:    "UnresolvableOwner",
		Message: fmt.Sprintf("%s blocks %s, and the garbage collector will never delete it: %s.", dep, d, dep.flaw),
		Remedy:  api.Advise("Delete it yourself, or leave it behind with --policy=background:", dep.Command("cascade delete")),
	}
}

// manyTargets is more foreground deletes than the collector's burst of requests can end.
const manyTargets = 10

// spareTheCollector sends Background for many targets that are known to have no dependents. Foreground
// would add nothing but a finalizer, which the collector takes off only a dozen objects a second.
func spareTheCollector(d *plan.Deletion) {
	isLeaf := func(d *plan.Deletion) bool {
		return d.IsTarget() && d.Policy() == api.Foreground && len(d.ThirdPartyFinalizers()) == 0 &&
			len(edgesTo(d.Object)) == 0 && d.Cluster.Optional().Scan(d.Namespace).Complete
	}
	type key struct{}
	if isLeaf(d) && snapshot.Memo(d.Cluster, key{}, func() bool {
		return len(slices.DeleteFunc(d.Sim.All(), func(other *plan.Deletion) bool { return !isLeaf(other) })) > manyTargets
	}) {
		d.SendBackground("they own nothing, so Foreground would only add a wait for the garbage collector")
	}
}
