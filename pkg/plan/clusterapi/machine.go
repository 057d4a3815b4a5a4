package clusterapi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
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
func deleteMachine(n *plan.Node) {
	if !n.Is(machineKind) {
		return
	}
	s := teardown(n, machineFinalizer)
	if s == nil {
		return
	}
	whole := read(n.Object)
	cluster, _ := clusterOf(n.Object)
	server, config := whole.Spec.InfrastructureRef.from(n.Object), whole.Spec.Bootstrap.ConfigRef.from(n.Object)
	s.Then(func() {
		var node *plan.Object
		if whole.Status.NodeRef.Name != "" && outlives(n, cluster) {
			node = nodeOf(n, cluster, whole.Status.NodeRef.Name)
			awaitHooks(n, s, preDrain, "PreDrainHook", "before its Node is drained")
			if server != nil && !going(n, server) && !whole.Status.drained() {
				drain(n, s, node)
			}
		}
		awaitHooks(n, s, preTerminate, "PreTerminateHook", "before its server is destroyed")
		if stage := whole.Status.stage(); n.Terminating() && stage.Reason == waitingForPreTerminate && n.Annotations.Has(controlPlaneHook) {
			s.Expect(plan.Finding{
				Code:    "ControlPlaneCleanup",
				Message: "These wait for their control plane to release its kcp-cleanup hook. One that is being deleted does so up to 30 s after the last worker has gone.",
			})
		}
		link := plan.Link{Reason: MachineDeleted}
		s.Remove(link, server).Remove(link, config).Take(link, node)
	})
}

// outlives reports whether the workload cluster will still have a control plane.
// Cluster API drains and deletes a Node only then.
func outlives(n *plan.Node, cluster *plan.Object) bool {
	if cluster == nil || going(n, cluster) {
		return false
	}
	if controlPlane := read(cluster).Spec.ControlPlaneRef.from(cluster); controlPlane != nil {
		type managed struct {
			Status struct{ ExternalManagedControlPlane bool }
		}
		if going(n, controlPlane) {
			return false
		}
		if whole, known := plan.Decode[managed](controlPlane); known && whole.Status.ExternalManagedControlPlane {
			return true
		}
	}
	type key struct{ cluster *plan.Object }
	machines := plan.Memo(cluster.Cluster, key{cluster}, func() []*plan.Object {
		return slices.DeleteFunc(partsOf(cluster, machineKind), func(o *plan.Object) bool { return !inControlPlane(o) })
	})
	return slices.ContainsFunc(machines, func(o *plan.Object) bool { return !going(n, o) })
}

// awaitHooks stops at each annotation with a hook's prefix. Its value names the hook's owner.
func awaitHooks(n *plan.Node, s *plan.Script, prefix string, code plan.Code, when string) {
	for _, hook := range n.Annotations {
		if !strings.HasPrefix(hook.Key, prefix) || hook.Key == controlPlaneHook {
			continue
		}
		owner := "its owner"
		if hook.Value != "" {
			owner += " (" + hook.Value + ")"
		}
		s.Pause(plan.Finding{
			Code:    code,
			Message: fmt.Sprintf("Hook %s holds %s %s, until %s removes it.", hook.Key, n, when, owner),
			Remedy:  "Wait for the owner. To go on without whatever the hook does:\n" + n.Command("annotate", hook.Key+"-"),
		})
	}
}
