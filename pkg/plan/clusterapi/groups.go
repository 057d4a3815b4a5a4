package clusterapi

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// deleteGroup is the MachineDeployment and MachineSet controllers. Before v1.9 they
// have no finalizer, and their children are left to the garbage collector.
func deleteGroup(n *plan.Node) {
	finalizer, childKind := group+"/machinedeployment", setKind
	if n.Is(setKind) {
		finalizer, childKind = group+"/machineset", machineKind
	} else if !n.Is(deploymentKind) {
		return
	}
	s := teardown(n, finalizer)
	if s == nil {
		return
	}
	children := controlledBy(n.Object, childKind)
	// It adopts even while terminating, which is why Orphan keeps nothing.
	if selector := &read(n.Object).Spec.Selector; selector.Size() > 0 {
		for _, o := range uncontrolled(n.Object, childKind) {
			if o.Matches(selector) {
				children = append(children, o)
			}
		}
	}
	s.Remove(plan.Link{Reason: GroupDeleted}, children...)
}

// deletePool is the MachinePool controller. It has no drain and no hooks.
func deletePool(n *plan.Node) {
	if !n.Is(poolKind) {
		return
	}
	s := teardown(n, "machinepool."+group)
	if s == nil {
		return
	}
	whole := read(n.Object)
	template := whole.Spec.Template.Spec
	link := plan.Link{Reason: GroupDeleted}
	s.Remove(link, template.Bootstrap.ConfigRef.from(n.Object), template.InfrastructureRef.from(n.Object))
	s.Then(func() {
		// The Nodes of a Cluster that is being destroyed end with their API server.
		if cluster, _ := clusterOf(n.Object); cluster != nil && !going(n, cluster) {
			for _, ref := range whole.Status.NodeRefs {
				s.Take(plan.Link{Reason: GroupDeleted, Detail: "once its server is gone"}, nodeOf(n, cluster, ref.Name))
			}
		}
	})
}

// controlledBy returns the objects of a kind that o controls.
func controlledBy(o *plan.Object, kind schema.GroupKind) []*plan.Object {
	dependents, _ := o.Dependents(kind)
	return slices.DeleteFunc(slices.Clone(dependents), func(child *plan.Object) bool {
		ref := child.Controller()
		return ref == nil || ref.UID != o.UID
	})
}

// uncontrolled returns the objects of a kind in o's namespace that are free to be adopted.
func uncontrolled(o *plan.Object, kind schema.GroupKind) []*plan.Object {
	type scope struct {
		kind      schema.GroupKind
		namespace string
	}
	return plan.Memo(o.Cluster, scope{kind, o.Namespace}, func() []*plan.Object {
		all, _ := o.Cluster.List(kind, o.Namespace)
		return slices.DeleteFunc(slices.Clone(all), func(child *plan.Object) bool { return child.Controller() != nil })
	})
}
