package kube

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

var (
	priorityClass         = schema.GroupKind{Group: "scheduling.k8s.io", Kind: "PriorityClass"}
	replicationController = schema.GroupKind{Kind: "ReplicationController"}

	immortal = map[schema.GroupKind][]string{
		api.NamespaceKind: {"default", "kube-system", "kube-public"},
		priorityClass:     {"system-cluster-critical", "system-node-critical"},
	}
)

// admitRequest is the API server's reading of a DELETE: what it always refuses,
// and which policy it really applies.
func admitRequest(d *plan.Deletion) {
	if d.Type.ReadOnly || slices.Contains(immortal[d.Type.GroupKind], d.Name) {
		d.Deny(api.Finding{Code: "AlwaysRefused", Message: "The API server never deletes " + d.String() + ".", Final: true})
	}
	ignored := api.IsEvent(d.Type.GroupKind) ||
		d.Is(api.CRDKind) && !d.Terminating() ||
		d.Is(api.NamespaceKind) && d.Terminating() ||
		d.Is(Pod) && d.Terminating() && running(d.Object) != nil
	switch {
	case ignored:
		d.SetPolicy(d.StoredPolicy())
		d.SendNothing()
	case d.Policy() != "":
	case d.StoredPolicy() == api.Background && (d.Is(Job) || d.Is(replicationController)):
		d.SetPolicy(api.Orphan)
	default:
		d.SetPolicy(d.StoredPolicy())
	}
}

// skipRepeatedRequest sends no new policy to a terminating target that has no dependents, for which
// it would mean nothing. Orphan is still sent for the sake of those that cannot be seen.
func skipRepeatedRequest(d *plan.Deletion) {
	if d.IsTarget() && d.Terminating() && d.StoredPolicy() == api.Background && len(edgesTo(d.Object)) == 0 &&
		(d.Policy() != api.Orphan || d.Cluster.Incidental().Scan(d.Namespace).Complete) {
		d.SendNothing()
	}
}
