package clusterapi

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// deleteGroup is the MachineDeployment and MachineSet controllers. Before v1.9 they
// have no finalizer, and their children are left to the garbage collector.
func deleteGroup(d *plan.Deletion) {
	finalizer, childKind := group+"/machinedeployment", setKind
	if d.Is(setKind) {
		finalizer, childKind = group+"/machineset", machineKind
	}
	s := teardown(d, finalizer)
	if s == nil {
		return
	}
	children := controlledBy(d.Object, childKind)
	// It adopts even while terminating, which is why Orphan keeps nothing.
	if selector := &read(d.Object).Spec.Selector; selector.Size() > 0 {
		for _, o := range uncontrolled(d.Object, childKind) {
			if o.Matches(selector) {
				children = append(children, o)
			}
		}
	}
	s.DeleteAndWait(plan.Link{Reason: GroupDeleted}, children...)
}

// deletePool is the MachinePool controller. It has no drain and no hooks.
func deletePool(d *plan.Deletion) {
	s := teardown(d, "machinepool."+group)
	if s == nil {
		return
	}
	whole := read(d.Object)
	template := whole.Spec.Template.Spec
	link := plan.Link{Reason: GroupDeleted}
	s.DeleteAndWait(link, template.Bootstrap.ConfigRef.from(d.Object), template.InfrastructureRef.from(d.Object))
	s.Then(func() {
		// The Nodes of a Cluster that is being destroyed end with their API server.
		if cluster, _ := clusterOf(d.Object); cluster != nil && !begun(d, cluster) {
			for _, ref := range whole.Status.NodeRefs {
				s.Delete(plan.Link{Reason: GroupDeleted, Detail: "once its server is gone"}, nodeOf(d, cluster, ref.Name))
			}
		}
	})
}

// controlledBy returns the objects of a kind that o controls.
func controlledBy(o *snapshot.Object, kind schema.GroupKind) []*snapshot.Object {
	dependents := o.Dependents(kind).Found
	return slices.DeleteFunc(slices.Clone(dependents), func(child *snapshot.Object) bool {
		ref := child.Controller()
		return ref == nil || ref.UID != o.UID
	})
}

// uncontrolled returns the objects of a kind in o's namespace that are free to be adopted.
func uncontrolled(o *snapshot.Object, kind schema.GroupKind) []*snapshot.Object {
	type scope struct {
		kind      schema.GroupKind
		namespace string
	}
	return snapshot.Memo(o.Cluster, scope{kind, o.Namespace}, func() []*snapshot.Object {
		all := o.Cluster.List(kind, o.Namespace).Found
		return slices.DeleteFunc(slices.Clone(all), func(child *snapshot.Object) bool { return child.Controller() != nil })
	})
}
