package clusterapi

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	clusterFinalizer = "cluster." + group
	kubeadmFinalizer = "kubeadm." + controlPlaneGroup
)

// deleteCluster is the Cluster controller: the hook, the workers, the control plane, then the infrastructure.
func deleteCluster(d *plan.Deletion) {
	s := teardown(d, clusterFinalizer)
	if s == nil {
		return
	}
	spec := read(d.Object).Spec
	callHook(d, s)
	for _, o := range d.Cluster.List(addOnsKind, d.Namespace).Found {
		if read(o).Spec.ClusterName == d.Name {
			s.Delete(plan.Link{Reason: ClusterDeleted, Detail: "its record of add-ons"}, o)
		}
	}

	var own, theirs []*snapshot.Object
	for _, o := range partsOf(d.Object, poolKind, deploymentKind, setKind, machineKind) {
		switch {
		case inControlPlane(o) && spec.ControlPlaneRef.Name != "":
		case o.OwnedBy(d.Object) || o.Controller() == nil: // then its own controller makes the Cluster its owner
			own = append(own, o)
		default:
			theirs = append(theirs, o)
		}
	}
	s.DeleteAndWait(plan.Link{Reason: ClusterDeleted, Detail: "first"}, own...).WaitFor(theirs...).
		DeleteAndWait(plan.Link{Reason: ClusterDeleted, Detail: "after the workers"}, spec.ControlPlaneRef.from(d.Object)).
		DeleteAndWait(plan.Link{Reason: ClusterDeleted, Detail: "after the control plane"}, spec.InfrastructureRef.from(d.Object))

	if d.Policy() == api.Orphan {
		d.AfterGone().Delete(plan.Link{Reason: ClusterDeleted, Detail: "Cluster API puts its owner reference back"}, readopted(d.Object)...)
	}
}

// readopted returns the dependents of a Cluster that Orphan does not save: templates and the like, but not Secrets.
func readopted(cluster *snapshot.Object) []*snapshot.Object {
	type scope string
	return snapshot.Memo(cluster.Cluster, scope(cluster.Namespace), func() map[types.UID][]*snapshot.Object {
		byOwner := map[types.UID][]*snapshot.Object{}
		all := cluster.Cluster.Scan(cluster.Namespace).Found
		for _, o := range all {
			if ofClusterAPI(o) && len(o.Owners) == 1 {
				byOwner[o.Owners[0].UID] = append(byOwner[o.Owners[0].UID], o)
			}
		}
		return byOwner
	})[cluster.UID]
}

// deleteControlPlane is a control plane provider, which deletes its Machines
// together. The kubeadm one first waits until the Cluster has no others.
func deleteControlPlane(d *plan.Deletion) {
	machines := controlledBy(d.Object, machineKind)
	if len(machines) == 0 {
		return
	}
	s := teardown(d, providerFinalizer(d.Object))
	if s == nil || d.Policy() == api.Orphan && (!d.IsTarget() || !d.KeepsDependents()) && !d.Terminating() && !d.Race(orphanedMachines) {
		return
	}
	if cluster, _ := clusterOf(d.Object); cluster != nil && d.HasFinalizer(kubeadmFinalizer) {
		workers := slices.DeleteFunc(partsOf(cluster, poolKind, machineKind), func(o *snapshot.Object) bool { return o.OwnedBy(d.Object) })
		if cluster.Terminating() {
			s.WaitFor(workers...)
		} else {
			s.WaitForOr(api.Finding{
				Code:    "WorkersRemain",
				Message: fmt.Sprintf("%s deletes nothing while %s has worker Machines or MachinePools.", d, cluster),
				Remedy:  api.Advise("A control plane cannot go before its workers. To destroy the whole workload cluster:", cluster.Command("cascade delete")),
			}, workers...)
		}
	}
	s.DeleteAndWait(plan.Link{Reason: GroupDeleted}, machines...)
}

var orphanedMachines = api.Finding{
	Code:    api.Race,
	Message: "A race: the control plane deletes its Machines, unless the garbage collector orphans them first.",
}
