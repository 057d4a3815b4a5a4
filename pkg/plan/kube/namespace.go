package kube

import (
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// NamespaceDeleted is the reason of a Namespace's contents.
const NamespaceDeleted plan.Reason = "NamespaceDeleted"

const (
	namespaceFinalizer = "kubernetes"
	podsFirstSince     = 33 // the minor version from which Pods go before all else
)

type namespace struct {
	Spec   struct{ Finalizers []string }
	Status plan.Status
}

// deleteNamespace is the namespace controller: everything inside goes, in
// background, whatever the policy and whoever owns it.
func deleteNamespace(n *plan.Node) {
	if !n.Is(plan.NamespaceKind) {
		return
	}
	contents, _ := n.Cluster.Scan(n.Name)
	events, _ := n.Cluster.List(Event, n.Name)
	var pods, rest []*plan.Object
	for _, o := range slices.Concat(contents, events) {
		if o.Is(Pod) && (n.Cluster.Minor == 0 || n.Cluster.Minor >= podsFirstSince) {
			pods = append(pods, o)
		} else {
			rest = append(rest, o)
		}
	}
	controller := n.Hold(namespaceFinalizer)
	empty(n, controller, pods, func() { empty(n, controller, rest, func() {}) })

	for _, gv := range n.Cluster.Failed {
		n.Hold(namespaceFinalizer).Block(deadAPI(n, gv))
	}
	for _, t := range n.Cluster.Types {
		if t.Namespaced && t.Deletable {
			blockOnConversion(n, namespaceFinalizer, t, n.Name)
		}
	}
	if whole, known := plan.Peek[namespace](n.Object); known {
		for _, name := range whole.Spec.Finalizers {
			if name != namespaceFinalizer {
				n.Finalizer(name, "its controller")
			}
		}
	}
}

// empty deletes objects a collection at a time. The first denial ends a
// collection's delete, which shields the objects after it.
func empty(n *plan.Node, s *plan.Script, objects []*plan.Object, then func()) {
	link := plan.Link{Reason: NamespaceDeleted, Policy: plan.Background, Contained: true}
	s.Then(func() {
		var tried, shielded []*plan.Object
		var halted *plan.Type
		for _, o := range objects {
			if o.Type == halted && !o.Terminating() {
				shielded = append(shielded, o)
				continue
			}
			n.Take(link, o)
			if tried = append(tried, o); n.Run.Reached(o).Denial() != nil {
				halted = o.Type
			}
		}
		s.Await(tried...).Remove(link, shielded...)
		then()
	})
}

func reviewNamespace(n *plan.Node) {
	if !n.Run.Diagnosing || !n.Is(plan.NamespaceKind) {
		return
	}
	whole, known := plan.Peek[namespace](n.Object)
	if !known {
		return
	}
	for _, c := range whole.Status.Conditions {
		if c.True() {
			n.Note(fmt.Sprintf("%s: %s", c.Type, c.Message))
		}
	}
	pods, _ := n.Cluster.List(Pod, n.Name)
	if len(pods) > 0 && len(whole.Status.Conditions) > 0 && !slices.ContainsFunc(whole.Status.Conditions, plan.StatusCondition.True) {
		n.Note("its conditions report success, but nothing else in it is deleted while a Pod remains")
	}
}

func explainNamespace(n *plan.Node, finalizer string) (plan.Finding, bool) {
	switch {
	case finalizer == "" && n.Reason == NamespaceDeleted:
		return plan.Finding{
			Code:    plan.NotDeleted,
			Message: "The namespace controller has not deleted these yet. It starts 5 s after the request.",
		}, true
	case finalizer == namespaceFinalizer && n.Is(plan.NamespaceKind):
		return plan.Finding{
			Code:    plan.FinalizerHeld,
			Message: "Nothing that can be seen is left inside, but the namespace controller has not let go yet.",
		}, true
	default:
		return plan.Finding{}, false
	}
}
