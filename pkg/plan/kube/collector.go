package kube

import (
	"cmp"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// collector is the garbage collector: a dependent goes once none of its owners is live.
type collector struct {
	dependents map[*plan.Object]*dependent
	surely     map[*plan.Node][]*plan.Object // what an owner waits for on every side of a race
	unordered  map[*plan.Node]bool           // no controller orders the teardown at or above it
}

// dependent is an object with at least one doomed owner.
type dependent struct {
	*plan.Object
	refs []reference
	live int

	flaw     string // why the collector will never touch it
	doubtful bool   // an owner cannot be read
	orphaned bool
	released bool // some owner is gone or waiting
	decided  bool
	listed   bool

	node *plan.Node // set if it is the collector that deletes it
	foreground
}

type reference struct {
	live *plan.Object
	by   *plan.Node // the owner, once it has let go
}

func newCollector() *collector {
	return &collector{
		dependents: map[*plan.Object]*dependent{},
		surely:     map[*plan.Node][]*plan.Object{},
		unordered:  map[*plan.Node]bool{},
	}
}

func (c *collector) delete(n *plan.Node) {
	edges := edgesTo(n.Object)
	if n.Terminating() && len(edges) == 0 && n.StoredPolicy() == plan.Background {
		// With no dependents a policy means nothing. Orphan is still sent for those that cannot be seen.
		if _, complete := n.Cluster.Scan(n.Namespace); complete || n.Policy != plan.Orphan {
			n.SendNothing()
		}
	}
	switch {
	case n.Uncollected:
	case n.Policy == plan.Foreground:
		c.releaseInForeground(n, edges)
		c.holdForDependents(n, edges)
	case n.Policy == plan.Orphan:
		n.Hold(metav1.FinalizerOrphanDependents)
		c.orphan(n, edges)
	case len(edges) == 0:
	case n.Reason == DefinitionDeleted && newToCollector(n, n.Object) && !n.Race(tooNew(n.Object, "and then leaves its instances' dependents behind")):
	default:
		c.releaseOnceGone(n, edges)
	}
}

func (c *collector) vanished(n *plan.Node) { c.releaseAll(n, edgesTo(n.Object)) }

func (c *collector) orphan(n *plan.Node, edges []edge) {
	var missed []edge
	for _, e := range edges {
		if newToCollector(n, e.dependent) && n.Race(tooNew(e.dependent, "and then deletes what it should orphan")) {
			missed = append(missed, e)
		} else if !e.dependent.Terminating() {
			d := c.dependent(n, e.dependent)
			d.orphaned = true
			c.release(n, d, e)
		}
	}
	c.releaseOnceGone(n, missed)
}

func (c *collector) releaseOnceGone(n *plan.Node, edges []edge) {
	if len(edges) > 0 {
		n.AfterGone().Then(func() { c.releaseAll(n, edges) })
	}
}

func (c *collector) releaseAll(n *plan.Node, edges []edge) {
	for _, e := range edges {
		if e.dependent.Terminating() {
			n.Take(plan.Link{Reason: plan.AlreadyTerminating}, e.dependent)
			continue
		}
		d := c.dependent(n, e.dependent)
		d.released = true
		c.release(n, d, e)
	}
}

// dependent classifies an object's references, the first time that an owner lets go of it.
func (c *collector) dependent(n *plan.Node, o *plan.Object) *dependent {
	if d := c.dependents[o]; d != nil {
		return d
	}
	d := &dependent{Object: o, refs: make([]reference, len(o.Owners))}
	c.dependents[o] = d
	for i := range o.Owners {
		owner, flaw, known := resolve(o, &o.Owners[i])
		d.flaw, d.doubtful = cmp.Or(d.flaw, flaw), d.doubtful || !known
		switch {
		case owner == nil:
		case owner.Terminating() && n.Run.Doomed(owner) == nil && !n.Run.Diagnosing &&
			(owner.StoredPolicy() != plan.Background || !n.Run.AssumeStalled):
			// Someone else's delete is already taking this owner away.
			d.orphaned = d.orphaned || owner.StoredPolicy() == plan.Orphan
		default:
			d.refs[i].live = owner
			d.live++
		}
	}
	return d
}

var (
	unreadableOwner = plan.Finding{Code: plan.Unreadable, Message: "These go unless another owner of theirs, which cannot be read, still exists."}
	orphanedOrNot   = plan.Finding{Code: plan.Race, Message: "A race: one owner orphans these while another takes them."}
)

// release is one owner letting go. The last one decides.
func (c *collector) release(n *plan.Node, d *dependent, e edge) {
	if ref := &d.refs[e.index]; ref.live != nil {
		*ref = reference{by: n}
		d.live--
	}
	if d.flaw != "" {
		n.Keep("UnresolvableOwner", d.flaw, d.Object)
	}
	if d.flaw != "" || d.live > 0 || !d.released || d.decided {
		return
	}
	d.decided = true
	if d.doubtful && !n.Race(unreadableOwner) || d.orphaned && !n.Race(orphanedOrNot) {
		return
	}
	policy := d.StoredPolicy()
	if c.inForeground(n, d, e) {
		policy = plan.Foreground
	}
	take := func() {
		n.Take(plan.Link{Reason: plan.OwnerDeleted, Policy: policy, Part: n.Part}, d.Object)
		d.node = n.Run.Doomed(d.Object)
	}
	switch other := n.Run.Reached(d.Object); {
	case other == nil && d.unblocked && n.Policy == plan.Foreground && e.reference().Blocking && !n.Timing() && !lingers(n):
		n.AfterGone().Then(take) // no longer blocked, the owner may stop waiting, and be live again until it goes
	case other == nil:
		take()
	case other.IsTarget() && other.Policy == plan.Background && policy == plan.Foreground && d.fromTarget:
		// The collector may get to this target before its own request does.
		for _, ref := range d.refs {
			if ref.by != nil && ref.by.Policy == plan.Foreground {
				ref.by.SendBackground(fmt.Sprintf("Foreground would be passed on to %s, where it does harm", other))
			}
		}
	}
}

func (c *collector) review(n *plan.Node) {
	edges := edgesTo(n.Object)
	for _, e := range edges {
		if d := c.dependents[e.dependent]; d != nil && !d.listed && n.Run.Reached(d.Object) == nil {
			d.listed = true
			d.keep(n)
		}
	}
	d, ordered := c.dependents[n.Object], n.Ordered()
	collected := d != nil && d.node != nil
	if ordered != "" && len(edges) > 0 && n.Policy == plan.Foreground && (n.IsTarget() || collected && d.fromTarget) {
		n.SendBackground(fmt.Sprintf("Foreground would pull the dependents of %s away from the controller of %s", n, ordered))
	}
	unordered := !collected || !slices.ContainsFunc(d.refs, func(ref reference) bool { return ref.by != nil && !c.unordered[ref.by] })
	if len(edges) > 0 {
		unordered = unordered && ordered == ""
		c.unordered[n] = unordered
	}
	if collected && unordered && !d.suspect && !d.orphaned && n.StoredPolicy() == plan.Background {
		n.Assist = n.Policy
	}
}

func (d *dependent) keep(owner *plan.Node) {
	if i := slices.IndexFunc(d.refs, func(ref reference) bool { return ref.live != nil }); i >= 0 && !d.orphaned {
		owner.Keep("OtherOwner", "also owned by "+d.refs[i].live.String(), d.Object)
	} else {
		owner.Keep("Orphaned", "orphaned", d.Object)
	}
}
