package kube

import (
	"fmt"
	"slices"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// NamespaceDeleted is the reason of a Namespace's contents.
const NamespaceDeleted api.Reason = "NamespaceDeleted"

const (
	namespaceFinalizer = "kubernetes"
	podsFirstSince     = 33 // the minor version from which Pods go before all else

	// The namespace controller waits 5 s, and then takes a while to go through every type.
	namespaceStartsWithin = 15 * time.Second
)

type namespace struct {
	Spec   struct{ Finalizers []string }
	Status snapshot.Status
}

// deleteNamespace is the namespace controller: everything inside goes, in
// background, whatever the policy and whoever owns it.
func deleteNamespace(d *plan.Deletion) {
	var pods, rest []*snapshot.Object
	for _, o := range contentsOf(d) {
		if o.Is(Pod) && (d.Cluster.Minor == 0 || d.Cluster.Minor >= podsFirstSince) {
			pods = append(pods, o)
		} else {
			rest = append(rest, o)
		}
	}
	controller := d.Hold(namespaceFinalizer)
	empty(d, controller, pods, func() { empty(d, controller, rest, func() {}) })

	for _, gv := range d.Cluster.Failed {
		if registration := d.Cluster.Optional().Get(APIService, "", gv.Version+"."+gv.Group).Found; d.Sim.Reached(registration) == nil {
			d.Hold(namespaceFinalizer).Wait(plan.UntilFixed, deadAPI(d, gv))
		}
	}
	for _, t := range d.Cluster.Types {
		if t.Namespaced && t.Deletable {
			blockOnConversion(d, namespaceFinalizer, t, d.Name)
		}
	}
	if whole, known := snapshot.DecodeOptional[namespace](d.Object); known {
		for _, name := range whole.Spec.Finalizers {
			if name != namespaceFinalizer {
				d.Finalizer(name, "its controller")
			}
		}
	}
}

func contentsOf(namespace *plan.Deletion) []*snapshot.Object {
	return slices.Concat(namespace.Cluster.Scan(namespace.Name).Found, namespace.Cluster.List(Event, namespace.Name).Found)
}

// assistNamespace has Pods go first on every version. Where the controller keeps no order, that is one that it might take.
func assistNamespace(d *plan.Deletion) { d.AssistContents(contentsOf(d), d.Cluster.Type(Pod)) }

// empty deletes objects a collection at a time. The first denial ends a
// collection's delete, which shields the objects after it.
func empty(d *plan.Deletion, s *plan.Script, objects []*snapshot.Object, then func()) {
	link := plan.Link{Reason: NamespaceDeleted, Policy: api.Background, Contained: true}
	s.Then(func() {
		var tried, shielded []*snapshot.Object
		var halted *snapshot.Type
		for _, o := range objects {
			if o.Type == halted && !o.Terminating() {
				shielded = append(shielded, o)
				continue
			}
			d.Delete(link, o)
			if tried = append(tried, o); d.Sim.Reached(o).Denial() != nil {
				halted = o.Type
			}
		}
		s.WaitFor(tried...).DeleteAndWait(link, shielded...)
		then()
	})
}

func describeNamespace(d *plan.Deletion) {
	whole, known := snapshot.DecodeOptional[namespace](d.Object)
	if !known {
		return
	}
	for _, c := range whole.Status.Conditions {
		if c.True() {
			d.Note(fmt.Sprintf("%s: %s", c.Type, c.Message))
		}
	}
	pods := d.Cluster.List(Pod, d.Name).Found
	if len(pods) > 0 && len(whole.Status.Conditions) > 0 && !slices.ContainsFunc(whole.Status.Conditions, snapshot.StatusCondition.True) {
		d.Note("its conditions report success, but nothing else in it is deleted while a Pod remains")
	}
}

func explainNamespace(d *plan.Deletion, finalizer string) (api.Finding, bool) {
	switch {
	case finalizer == "" && d.Reason() == NamespaceDeleted:
		return api.Finding{
			Code:    api.NotDeleted,
			Message: "The namespace controller has not deleted these yet. It starts 5 s after the request.",
		}, true
	case finalizer == namespaceFinalizer && d.Is(api.NamespaceKind):
		return api.Finding{
			Code:    api.FinalizerHeld,
			Message: "Nothing that can be seen is left inside, but the namespace controller has not let go yet.",
		}, true
	default:
		return api.Finding{}, false
	}
}
