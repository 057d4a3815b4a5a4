package kube

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

var (
	priorityClass         = schema.GroupKind{Group: "scheduling.k8s.io", Kind: "PriorityClass"}
	replicationController = schema.GroupKind{Kind: "ReplicationController"}

	immortal = map[schema.GroupKind][]string{
		plan.NamespaceKind: {"default", "kube-system", "kube-public"},
		priorityClass:      {"system-cluster-critical", "system-node-critical"},
	}
)

// admitRequest is the API server's reading of a DELETE: what it always refuses,
// and which policy it really applies.
func admitRequest(n *plan.Node) {
	if n.Type.ReadOnly || slices.Contains(immortal[n.Type.GroupKind], n.Name) {
		n.Deny(plan.Finding{Code: "AlwaysRefused", Message: "The API server never deletes " + n.String() + ".", Final: true})
	}
	ignored := n.Type.Kind == Event.Kind && (n.Type.Group == "" || n.Type.Group == "events.k8s.io") ||
		n.Is(plan.DefinitionKind) && !n.Terminating() ||
		n.Is(plan.NamespaceKind) && n.Terminating() ||
		n.Is(Pod) && n.Terminating() && running(n.Object) != nil
	switch {
	case ignored:
		n.Policy = n.StoredPolicy()
		n.SendNothing()
	case n.Policy != "":
	case n.StoredPolicy() == plan.Background && (n.Is(Job) || n.Is(replicationController)):
		n.Policy = plan.Orphan
	default:
		n.Policy = n.StoredPolicy()
	}
}
