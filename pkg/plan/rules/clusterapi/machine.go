package clusterapi

import (
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	machineFinalizer = "machine." + group

	preDrain     = "pre-drain.delete.hook." + machineFinalizer
	preTerminate = "pre-terminate.delete.hook." + machineFinalizer
	// controlPlaneHook is put on and taken off by the kubeadm control plane itself.
	controlPlaneHook = preTerminate + "/kcp-cleanup"
)

// deleteMachine is the Machine controller: pre-drain hooks, drain, volume detach,
// pre-terminate hooks, the server, the bootstrap configuration, then the Node.
func deleteMachine(d *plan.Deletion) {
	s := teardown(d, machineFinalizer)
	if s == nil {
		return
	}
	whole := read(d.Object)
	cluster, _ := clusterOf(d.Object)
	server, config := whole.Spec.InfrastructureRef.from(d.Object), whole.Spec.Bootstrap.ConfigRef.from(d.Object)
	s.Then(func() {
		var node *snapshot.Object
		if whole.Status.NodeRef.Name != "" && (outlives(d, cluster) || mayOutrun(d, cluster)) {
			node = nodeOf(d, cluster, whole.Status.NodeRef.Name)
			awaitHooks(d, s, preDrain, "PreDrainHook", "before its Node is drained")
			if server != nil && !begun(d, server) && !whole.Status.drained() {
				drain(d, s, node)
			}
		}
		awaitHooks(d, s, preTerminate, "PreTerminateHook", "before its server is destroyed")
		if stage := whole.Status.stage(); d.Terminating() && stage.Reason == waitingForPreTerminate && d.HasAnnotation(controlPlaneHook) {
			s.Wait(plan.Briefly, api.Finding{
				Code:    "ControlPlaneCleanup",
				Message: "These wait for their control plane to release its kcp-cleanup hook. One that is being deleted does so up to 30 s after the last worker has gone.",
			})
		}
		link := plan.Link{Reason: MachineDeleted}
		s.DeleteAndWait(link, server).DeleteAndWait(link, config).Delete(link, node)
	})
}

// mayOutrun is for a Namespace's delete, which takes one type at a time and in no fixed order. A Machine
// that goes before its Cluster is drained and loses its Node, as if the Cluster were to stay.
func mayOutrun(d *plan.Deletion, cluster *snapshot.Object) bool {
	doomed := d.Sim.Doomed(cluster)
	return doomed != nil && doomed.Link().Contained && doomed.Reason() == kube.NamespaceDeleted && !cluster.Terminating() && !d.Sim.Diagnosing && d.Race(api.Finding{
		Code:    api.Race,
		Message: fmt.Sprintf("A race: these go if the Namespace's delete reaches the Machines of %s before the Cluster itself.", cluster),
	})
}

// outlives reports whether the workload cluster will still have a control plane.
// Cluster API drains and deletes a Node only then.
func outlives(d *plan.Deletion, cluster *snapshot.Object) bool {
	if cluster == nil || begun(d, cluster) {
		return false
	}
	if controlPlane := read(cluster).Spec.ControlPlaneRef.from(cluster); controlPlane != nil {
		type managed struct {
			Status struct{ ExternalManagedControlPlane bool }
		}
		if begun(d, controlPlane) {
			return false
		}
		if whole, known := snapshot.Decode[managed](controlPlane); known && whole.Status.ExternalManagedControlPlane {
			return true
		}
	}
	type key struct{ cluster *snapshot.Object }
	machines := snapshot.Memo(cluster.Cluster, key{cluster}, func() []*snapshot.Object {
		return slices.DeleteFunc(partsOf(cluster, machineKind), func(o *snapshot.Object) bool { return !inControlPlane(o) })
	})
	return slices.ContainsFunc(machines, func(o *snapshot.Object) bool { return !begun(d, o) })
}

// awaitHooks stops at each annotation with a hook's prefix. Its value names the hook's owner.
func awaitHooks(d *plan.Deletion, s *plan.Script, prefix string, code api.Code, when string) {
	for _, hook := range d.AnnotationKeys(prefix) {
		if hook == controlPlaneHook {
			continue
		}
		owner := "its owner"
		if name := d.Annotation(hook); name != "" {
			owner += " (" + name + ")"
		}
		s.Wait(plan.UntilResumed, api.Finding{
			Code:    code,
			Message: fmt.Sprintf("Hook %s holds %s %s, until %s removes it.", hook, d, when, owner),
			Remedy:  api.Advise("Wait for the owner. To go on without whatever the hook does:", d.Command("annotate", hook+"-")),
		})
	}
}
