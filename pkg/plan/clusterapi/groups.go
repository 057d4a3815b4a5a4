package clusterapi

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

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
	children := slices.Clone(controlledBy(n.Object, childKind))
	// It adopts even while terminating, which is why Orphan keeps nothing.
	if selector := &read(n.Object).Spec.Selector; selector.Size() > 0 {
		for _, o := range byController(n.Object, childKind)[""] {
			if selects(selector, o) {
				children = append(children, o)
			}
		}
	}
	s.Remove(plan.Link{Reason: GroupDeleted}, children...)
}

// controlledBy returns the objects of a kind that o controls. The result is shared.
func controlledBy(o *plan.Object, kind schema.GroupKind) []*plan.Object {
	return byController(o, kind)[o.UID]
}

// byController indexes a kind in o's namespace. Objects with no controller are under the empty UID.
func byController(o *plan.Object, kind schema.GroupKind) map[types.UID][]*plan.Object {
	type scope struct {
		kind      schema.GroupKind
		namespace string
	}
	return plan.Memo(o.Cluster, scope{kind, o.Namespace}, func() map[types.UID][]*plan.Object {
		index := map[types.UID][]*plan.Object{}
		all, _ := o.Cluster.List(kind, o.Namespace)
		for _, child := range all {
			var uid types.UID
			if ref := child.Controller(); ref != nil {
				uid = ref.UID
			}
			index[uid] = append(index[uid], child)
		}
		return index
	})
}

// selects is false for a nil or invalid selector, and true for an empty one.
func selects(selector *metav1.LabelSelector, o *plan.Object) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(o.Labels)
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
