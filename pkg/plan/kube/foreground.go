package kube

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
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

	waiter *plan.Node // the nearest owner that must wait for it
	depth  int        // in the tree of waiters
}

// inForeground reports whether the collector passes Foreground on to d, whose
// last owner n has just let go through e.
func (c *collector) inForeground(n *plan.Node, d *dependent, e edge) bool {
	owner := n
	for _, ref := range d.refs {
		if owner.Policy != plan.Foreground && ref.by != nil {
			owner = ref.by
		}
	}
	if owner.Policy != plan.Foreground {
		return false
	}
	above, below := c.foregroundOf(owner), edgesTo(d.Object)
	d.fromTarget, d.awaited = above.fromTarget, above.awaited && e.reference().Blocking
	if len(below) > 0 && d.StoredPolicy() == plan.Orphan {
		n.Race(plan.Finding{Code: plan.Race, Message: "A race: if its owner goes before the garbage collector gets to it, an orphan finalizer saves these."})
	}
	generous := n.Timing()
	for _, under := range below {
		// The collector takes a dependent already in a foreground delete for a cycle.
		other := n.Run.Doomed(under.dependent)
		already := under.dependent.Terminating() && under.dependent.StoredPolicy() == plan.Foreground
		if d.Object != n.Root.Object && (already || other != nil && other.Policy == plan.Foreground) {
			d.suspect = true
			d.unblocked = d.unblocked || !generous || d.awaited && (already || other == n.Root) && n.Run.Reached(d.Object) == nil
		}
	}
	d.awaited = d.awaited && !d.unblocked
	passed := generous || c.mustWait(n, d, e)
	if d.waiter != nil {
		d.depth = c.foregroundOf(d.waiter).depth + 1
		c.surely[d.waiter] = append(c.surely[d.waiter], d.Object)
	}
	return passed && len(below) > 0
}

func (c *collector) foregroundOf(n *plan.Node) foreground {
	if d := c.dependents[n.Object]; d != nil && d.node == n {
		return d.foreground
	}
	return foreground{fromTarget: n.IsTarget(), awaited: true}
}

// mustWait reports whether an owner is surely still waiting when the collector
// gets to d, and finds the owner, or ancestor, that surely waits for d to go.
func (c *collector) mustWait(n *plan.Node, d *dependent, e edge) bool {
	// The collector's own unblocking makes its delete conflict, and by the retry the owner may be gone.
	blocks := func(index int) bool { return d.Owners[index].Blocking && !d.unblocked }
	waiting := func(owner *plan.Node, blocking bool) bool {
		return owner.Policy == plan.Foreground && (blocking || lingers(owner))
	}
	last, allWaiting, allBlocking, common := true, true, true, n
	for i, ref := range d.refs {
		if ref.by != nil {
			last = last && c.commonWaiter(ref.by, n) == ref.by
			allWaiting = allWaiting && waiting(ref.by, blocks(i))
			allBlocking = allBlocking && blocks(i)
			common = c.commonWaiter(common, ref.by)
		}
	}
	// Any owner but the last may have had its reference stripped. n is surely
	// the last only if all the others are above it.
	if last {
		allWaiting, allBlocking, common = waiting(n, blocks(e.index)), blocks(e.index), n
	}
	if allWaiting && allBlocking {
		d.waiter = common
	}
	return allWaiting
}

// lingers reports whether an owner is sure to wait for ever, and so cannot go before the collector sees a dependent.
func lingers(owner *plan.Node) bool { return owner.SurelyStuckOn(metav1.FinalizerDeleteDependents) }

// releaseInForeground lets go of an owner's dependents at once. But an owner that nothing
// blocks soon stops waiting, and is then live again until it goes. A shared dependent,
// which the collector has to look at twice, may miss that moment.
func (c *collector) releaseInForeground(n *plan.Node, edges []edge) {
	var missed []edge
	for i, e := range edges {
		if e.reference().Blocking || len(e.dependent.Owners) == 1 || n.Timing() || lingers(n) {
			c.releaseAll(n, edges[i:i+1])
		} else {
			missed = append(missed, e)
		}
	}
	c.releaseOnceGone(n, missed)
}

// commonWaiter returns the nearest node that is, or surely waits for, both a and b.
func (c *collector) commonWaiter(a, b *plan.Node) *plan.Node {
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
func (c *collector) holdForDependents(n *plan.Node, edges []edge) {
	hold := n.Hold(metav1.FinalizerDeleteDependents)
	if !n.Type.Collected {
		n.SendBackground("the garbage collector cannot watch " + n.Type.Name())
		hold.Block(plan.Finding{Code: "NoCollector", Message: "The garbage collector cannot watch " + n.Type.Name() + ", so it never ends their foreground deletes."})
	}
	if n.Run.Probe || n.Run.Diagnosing {
		edges = append(strayEdgesTo(n.Object), edges...)
	}
	var blocking []*plan.Object
	for _, e := range edges {
		if !e.reference().Blocking {
			continue
		}
		if d := c.dependent(n, e.dependent); d.flaw != "" && !d.Terminating() {
			n.Keep("UnresolvableOwner", d.flaw, d.Object)
			n.Hold(metav1.FinalizerDeleteDependents).AwaitOr(unresolvable(n, d), d.Object)
		} else {
			blocking = append(blocking, e.dependent)
		}
	}
	hold.Then(func() {
		stripped := func(o *plan.Object) bool {
			switch {
			case n.Run.Diagnosing || o.Terminating():
				return false
			case o == n.Root.Object:
				// Reached through another owner too, one that blocks on itself may be taken for a cycle.
				another := func(ref reference) bool { return ref.by != nil && ref.by != n || n.Run.Doomed(ref.live) != nil }
				return o == n.Object && slices.ContainsFunc(c.dependents[o].refs, another) && !n.Timing()
			case n.Run.Reached(o) == nil:
				return true
			default:
				return c.dependents[o].unblocked || !n.Timing()
			}
		}
		hold.Await(append(slices.DeleteFunc(blocking, stripped), c.surely[n]...)...)
	})
}

func unresolvable(n *plan.Node, d *dependent) plan.Finding {
	return plan.Finding{
		Code:    "UnresolvableOwner",
		Message: fmt.Sprintf("%s blocks %s, and the garbage collector will never delete it: %s.", d, n, d.flaw),
		Remedy:  "Delete it yourself, or leave it behind with --policy=background:\n" + d.Command("cascade delete"),
	}
}
