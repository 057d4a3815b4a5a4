package clusterapi

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// recordLoss names the servers and clusters that are destroyed.
func recordLoss(n *plan.Node) {
	if n.Run.Diagnosing {
		return
	}
	switch {
	case n.Is(clusterKind):
		n.Lose(words("the whole workload cluster", read(n.Object).Spec.ControlPlaneEndpoint.String()) + ", with all that is in it; no finalizer there runs")
	case n.Is(machineKind):
		n.Lose(server(n.Object))
	case n.Is(poolKind):
		whole := read(n.Object)
		n.Lose(plan.Count(max(len(whole.Spec.ProviderIDList), len(whole.Status.NodeRefs), whole.Spec.Replicas), "server") + ", with their local disks")
	}
}

func server(machine *plan.Object) string {
	return words("the server", read(machine).Spec.ProviderID) + ", with its local disks"
}

func words(all ...string) string { return strings.TrimSpace(strings.Join(all, " ")) }

// reviewLoss names what is destroyed when a provider's object goes without the object that it stands behind.
func reviewLoss(n *plan.Node) {
	if n.Run.Diagnosing || n.Type.Group != infrastructureGroup && n.Type.Group != controlPlaneGroup {
		return
	}
	cluster, _ := clusterOf(n.Object)
	front, spec := n.ControlledBy(), read(cluster).Spec
	switch {
	case front != nil && front.Is(machineKind):
		if n.Run.Reached(front) == nil {
			n.Lose(server(front))
		}
	case front != nil && front.Is(poolKind):
		if n.Run.Reached(front) == nil {
			n.Lose("the servers of " + front.String() + ", with their local disks")
		}
	case cluster == nil || n.Run.Reached(cluster) != nil:
	case spec.ControlPlaneRef.from(cluster) == n.Object:
		n.Lose("the control plane of " + cluster.String() + ", with every object that it stores")
	case spec.InfrastructureRef.from(cluster) == n.Object:
		n.Lose("the network and other infrastructure of " + cluster.String())
	}
}

// reviewOrder warns where something other than Cluster API takes the infrastructure,
// and of a cluster that would destroy its own controllers.
func reviewOrder(n *plan.Node) {
	if n.Run.Diagnosing || !n.Is(clusterKind) && !n.Is(machineKind) {
		return
	}
	spec := read(n.Object).Spec
	if address := spec.ControlPlaneEndpoint.String(); address != "" && plan.SameServer(address, n.Cluster.Server) {
		n.Warn(plan.Finding{
			Code:    "SelfHosted",
			Message: fmt.Sprintf("%s is the cluster that manages it, so its controllers are destroyed before they finish.", n),
			Remedy:  "Move it to another management cluster first, with clusterctl move.",
		})
	}
	cluster, _ := clusterOf(n.Object)
	infrastructure := n.Run.Doomed(spec.InfrastructureRef.from(n.Object))
	if cluster == nil || infrastructure == nil || infrastructure.Terminating() ||
		infrastructure.Reason == ClusterDeleted || infrastructure.Reason == MachineDeleted {
		return
	}
	first := cluster
	if n.Run.Doomed(cluster) == nil {
		first = highestDoomed(n)
	}
	f := plan.Finding{Code: "OutOfOrder", Remedy: "Run first:\n" + first.Command("cascade delete")}
	if n.Policy == plan.Foreground {
		f.Message = "Under Foreground the garbage collector destroys the infrastructure of these at once: " +
			"no Node is drained, and no hook or disruption budget protects a server."
		if n.Run.Verbatim && ours(n.Root.Object) {
			f.Remedy = "Leave out --verbatim, so that Background is sent and Cluster API keeps its order."
		}
	} else {
		f.Message = fmt.Sprintf("The parts of %s in namespace %s are deleted all at once, without Cluster API's order or hooks. "+
			"A provider can hang or leave servers behind, and a Machine that goes before its Cluster deletes its Node.", first, first.Namespace)
	}
	n.Warn(f)
}

// highestDoomed returns a Machine's MachineDeployment, MachineSet or control plane if that goes too, else the Machine.
func highestDoomed(n *plan.Node) *plan.Object {
	o := n.Object
	for range 2 {
		if above := o.ControlledBy(); n.Run.Doomed(above) != nil {
			o = above
		}
	}
	return o
}

// markReplaced marks what its parent still wants, and so makes again under a new name.
func markReplaced(n *plan.Node) {
	if n.Run.Diagnosing || n.Type.Group != group {
		return
	}
	cluster, _ := clusterOf(n.Object)
	if cluster == nil || going(n, cluster) {
		return
	}
	if read(cluster).Spec.Topology.wants(n.Object) {
		n.ComesBack("the topology of "+cluster.String(), cluster.Command("edit"))
		return
	}
	maker := n.ControlledBy()
	if maker == nil || going(n, maker) || !n.Is(machineKind) {
		return
	}
	scaled := maker
	if above := maker.ControlledBy(); above != nil && above.Is(deploymentKind) {
		scaled = above
	}
	instead := cluster.Command("edit")
	if !inTopology(scaled) {
		whole, known := plan.Peek[struct{ Spec struct{ Replicas int } }](scaled)
		if !known || whole.Spec.Replicas == 0 {
			return
		}
		instead = scaled.Command("scale", "--replicas="+strconv.Itoa(whole.Spec.Replicas-1))
	}
	n.ComesBack(maker.String(), n.Command("annotate", group+"/delete-machine=")+" && "+instead)
}
