package clusterapi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// recordLoss names the servers and clusters that are destroyed.
func recordLoss(d *plan.Deletion) {
	if d.Sim.Diagnosing {
		return
	}
	switch {
	case d.Is(clusterKind):
		d.Destroys(plan.Loss{What: words("the whole workload cluster", read(d.Object).Spec.ControlPlaneEndpoint.String()) + ", with all that is in it; no finalizer there runs"})
	case d.Is(machineKind):
		d.Destroys(server(d.Object))
	case d.Is(poolKind):
		whole := read(d.Object)
		d.Destroys(infrastructure(text.Count(max(len(whole.Spec.ProviderIDList), len(whole.Status.NodeRefs), whole.Spec.Replicas), "server") + ", with their local disks"))
	}
}

func server(machine *snapshot.Object) plan.Loss {
	return infrastructure(words("the server", read(machine).Spec.ProviderID) + ", with its local disks")
}

func infrastructure(what string) plan.Loss { return plan.Loss{What: what, Infrastructure: true} }

func words(all ...string) string { return strings.TrimSpace(strings.Join(all, " ")) }

// reviewLoss names what is destroyed when a provider's object goes without the object that it stands behind.
func reviewLoss(d *plan.Deletion) {
	cluster, _ := clusterOf(d.Object)
	front, spec := d.ControlledBy(), read(cluster).Spec
	switch {
	case front != nil && front.Is(machineKind):
		if d.Sim.Reached(front) == nil {
			d.Destroys(server(front))
		}
	case front != nil && front.Is(poolKind):
		if d.Sim.Reached(front) == nil {
			d.Destroys(infrastructure("the servers of " + front.String() + ", with their local disks"))
		}
	case cluster == nil || d.Sim.Reached(cluster) != nil:
	case spec.ControlPlaneRef.from(cluster) == d.Object:
		d.Destroys(plan.Loss{What: "the control plane of " + cluster.String() + ", with every object that it stores"})
	case spec.InfrastructureRef.from(cluster) == d.Object:
		d.Destroys(infrastructure("the network and other infrastructure of " + cluster.String()))
	}
}

// reviewLastMember names the loss of a cluster whose control plane stays, and loses every Machine that holds its etcd.
func reviewLastMember(d *plan.Deletion) {
	cluster, _ := clusterOf(d.Object)
	if cluster == nil || d.Sim.Going(cluster) {
		return
	}
	controlPlane := read(cluster).Spec.ControlPlaneRef.from(cluster)
	machines := slices.DeleteFunc(partsOf(cluster, machineKind), func(o *snapshot.Object) bool { return !inControlPlane(o) })
	if !d.Sim.Going(controlPlane) && read(controlPlane).stacksEtcd() && !slices.ContainsFunc(machines, d.Sim.Survives) {
		d.Destroys(plan.Loss{What: "the etcd of " + cluster.String() + ", and so the whole workload cluster: no control plane Machine is left"})
	}
}

// reviewOrder has Cluster API go first where something else would take the infrastructure, and warns of a cluster that would destroy its own controllers.
func reviewOrder(d *plan.Deletion) {
	spec := read(d.Object).Spec
	if address := spec.ControlPlaneEndpoint.String(); address != "" && snapshot.SameServer(address, d.Cluster.Server) {
		d.Warn(api.Finding{
			Code:    "SelfHosted",
			Message: fmt.Sprintf("%s is the cluster that manages it, so its controllers are destroyed before they finish.", d),
			Remedy:  api.Advise("Move it to another management cluster first, with clusterctl move."),
		})
	}
	cluster, _ := clusterOf(d.Object)
	if cluster == nil {
		return
	}
	first := cluster
	if d.Sim.Doomed(cluster) == nil {
		first = highestDoomed(d)
	}
	order := plan.Order{First: first, Then: d.Object, Because: "Cluster API takes its parts in order, with their hooks and drains"}
	d.Sim.Order(order)
	order.Then = spec.ControlPlaneRef.from(d.Object)
	d.Sim.Order(order)

	order.Then = spec.InfrastructureRef.from(d.Object)
	provided := d.Sim.Doomed(order.Then)
	switch {
	case provided == nil || provided.Terminating() || provided.Reason() == ClusterDeleted || provided.Reason() == MachineDeleted:
	case d.Policy() == api.Foreground && provided.Reason() == api.OwnerDeleted:
		d.Warn(api.Finding{
			Code: "OutOfOrder",
			Message: "Under Foreground the garbage collector destroys the infrastructure of these at once: " +
				"no Node is drained, and no hook or disruption budget protects a server.",
			Remedy: api.Advise("Leave out --verbatim, so that Background is sent and Cluster API keeps its order."),
		})
	default:
		order.Otherwise = api.Finding{
			Code: "OutOfOrder",
			Message: fmt.Sprintf("The parts of %s in namespace %s are deleted all at once, without Cluster API's order or hooks. "+
				"A provider can hang or leave servers behind, and a Machine that goes before its Cluster deletes its Node.", first, first.Namespace),
		}
		d.Sim.Order(order)
	}
}

// highestDoomed returns a Machine's MachineDeployment, MachineSet or control plane if that goes too, else the Machine.
func highestDoomed(d *plan.Deletion) *snapshot.Object {
	o := d.Object
	for range 2 {
		if above := o.ControlledBy(); d.Sim.Doomed(above) != nil {
			o = above
		}
	}
	return o
}

// markReplaced marks what its parent still wants, and so makes again under a new name.
func markReplaced(d *plan.Deletion) {
	cluster, _ := clusterOf(d.Object)
	if cluster == nil || begun(d, cluster) {
		return
	}
	if read(cluster).Spec.Topology.wants(d.Object) {
		d.ComesBack(plan.Maker{Object: cluster, Name: "the topology of " + cluster.String(), Instead: []api.Command{cluster.Command("edit")}})
		return
	}
	maker := d.ControlledBy()
	if maker == nil || !d.Is(machineKind) {
		return
	}
	scaled := maker
	if above := maker.ControlledBy(); above != nil && above.Is(deploymentKind) {
		scaled = above
	}
	whole, known := snapshot.DecodeOptional[object](scaled)
	switch {
	case known && whole.Spec.Replicas == 0:
	case !known || scaled.Type.Group == controlPlaneGroup && !whole.mayLoseAMember():
		d.ComesBack(plan.Maker{Object: maker})
	default:
		shrink := scaled.Command("scale", "--replicas="+strconv.Itoa(whole.Spec.Replicas-1))
		if inTopology(scaled) {
			shrink = cluster.Command("edit")
		}
		d.ComesBack(plan.Maker{Object: maker, Instead: []api.Command{d.Command("annotate", group+"/delete-machine="), shrink}})
	}
}
