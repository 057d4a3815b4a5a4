package clusterapi

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	clusterFinalizer = "cluster." + group
	kubeadmFinalizer = "kubeadm." + controlPlaneGroup
)

// deleteCluster is the Cluster controller: the hook, the workers, the control plane, then the infrastructure.
func deleteCluster(n *plan.Node) {
	if !n.Is(clusterKind) {
		return
	}
	s := teardown(n, clusterFinalizer)
	if s == nil {
		return
	}
	spec := read(n.Object).Spec
	callHook(n, s)

	var own, theirs []*plan.Object
	for _, o := range partsOf(n.Object, poolKind, deploymentKind, setKind, machineKind) {
		switch {
		case inControlPlane(o) && spec.ControlPlaneRef.Name != "":
		case o.OwnedBy(n.Object) || o.Controller() == nil: // then its own controller makes the Cluster its owner
			own = append(own, o)
		default:
			theirs = append(theirs, o)
		}
	}
	s.Remove(plan.Link{Reason: ClusterDeleted, Detail: "first"}, own...).Await(theirs...).
		Remove(plan.Link{Reason: ClusterDeleted, Detail: "after the workers"}, spec.ControlPlaneRef.from(n.Object)).
		Remove(plan.Link{Reason: ClusterDeleted, Detail: "after the control plane"}, spec.InfrastructureRef.from(n.Object))

	if n.Policy == plan.Orphan {
		n.AfterGone().Take(plan.Link{Reason: ClusterDeleted, Detail: "Cluster API puts its owner reference back"}, readopted(n.Object)...)
	}
}

// readopted returns the dependents of a Cluster that Orphan does not save: templates and the like, but not Secrets.
func readopted(cluster *plan.Object) []*plan.Object {
	type scope string
	return plan.Memo(cluster.Cluster, scope(cluster.Namespace), func() map[types.UID][]*plan.Object {
		byOwner := map[types.UID][]*plan.Object{}
		all, _ := cluster.Cluster.Scan(cluster.Namespace)
		for _, o := range all {
			if ours(o) && len(o.Owners) == 1 {
				byOwner[o.Owners[0].UID] = append(byOwner[o.Owners[0].UID], o)
			}
		}
		return byOwner
	})[cluster.UID]
}

// deleteControlPlane is a control plane provider, which deletes its Machines
// together. The kubeadm one first waits until the Cluster has no others.
func deleteControlPlane(n *plan.Node) {
	if n.Type.Group != controlPlaneGroup {
		return
	}
	machines := controlledBy(n.Object, machineKind)
	if len(machines) == 0 {
		return
	}
	s := teardown(n, providerFinalizer(n.Object))
	if s == nil || n.Policy == plan.Orphan && !n.Orphaning() && !n.Terminating() && !n.Race(orphanedMachines) {
		return
	}
	if cluster, _ := clusterOf(n.Object); cluster != nil && n.Has(kubeadmFinalizer) {
		workers := slices.DeleteFunc(partsOf(cluster, poolKind, machineKind), func(o *plan.Object) bool { return o.OwnedBy(n.Object) })
		if cluster.Terminating() {
			s.Await(workers...)
		} else {
			s.AwaitOr(plan.Finding{
				Code:    "WorkersRemain",
				Message: fmt.Sprintf("%s deletes nothing while %s has worker Machines or MachinePools.", n, cluster),
				Remedy:  "A control plane cannot go before its workers. To destroy the whole workload cluster:\n" + cluster.Command("cascade delete"),
			}, workers...)
		}
	}
	s.Remove(plan.Link{Reason: GroupDeleted}, machines...)
}

var orphanedMachines = plan.Finding{
	Code:    plan.Race,
	Message: "A race: the control plane deletes its Machines, unless the garbage collector orphans them first.",
}
