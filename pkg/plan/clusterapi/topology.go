package clusterapi

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const topologyGroup = "topology." + group

type topology struct {
	Class, ClassNamespace string                           // v1beta1
	ClassRef              struct{ Name, Namespace string } // v1beta2
	Workers               struct{ MachineDeployments, MachinePools []worker }
}

type worker struct{ Name string }

// wants reports whether the topology still lists a MachineDeployment or MachinePool.
func (t *topology) wants(o *plan.Object) bool {
	return t != nil && (o.Is(deploymentKind) && slices.Contains(t.Workers.MachineDeployments, worker{o.Labels.Get(topologyGroup + "/deployment-name")}) ||
		o.Is(poolKind) && slices.Contains(t.Workers.MachinePools, worker{o.Labels.Get(topologyGroup + "/pool-name")}))
}

func inTopology(o *plan.Object) bool { return o.Labels.Has(topologyGroup + "/owned") }

// deleteTemplates is the topology controllers of a MachineDeployment and a
// MachineSet, which clear up at once, without waiting for the Machines.
func deleteTemplates(n *plan.Node) {
	finalizer, deployment := "machinedeployment."+topologyGroup, n.Name
	if n.Is(setKind) {
		finalizer, deployment = "machineset."+topologyGroup, n.Labels.Get(group+"/deployment-name")
	} else if !n.Is(deploymentKind) {
		return
	}
	s := teardown(n, finalizer)
	if s == nil {
		return
	}
	sets, _ := n.Cluster.Labelled(setKind, n.Namespace, group+"/deployment-name", deployment)
	top, _ := n.Cluster.Get(deploymentKind, n.Namespace, deployment)
	s.Then(func() {
		unused := templatesOf(n.Object)
		for _, user := range append([]*plan.Object{top}, sets...) {
			if user != nil && !going(n, user) {
				used := templatesOf(user)
				unused = slices.DeleteFunc(unused, func(o *plan.Object) bool { return slices.Contains(used, o) })
			}
		}
		s.Take(plan.Link{Reason: TemplateUnused, Detail: "no longer used"}, unused...)
	})
	if n.Is(deploymentKind) {
		check, _ := n.Cluster.Get(healthKind, n.Namespace, n.Name)
		s.Take(plan.Link{Reason: GroupDeleted}, check)
	}
}

func templatesOf(o *plan.Object) []*plan.Object {
	spec := read(o).Spec.Template.Spec
	return []*plan.Object{spec.Bootstrap.ConfigRef.from(o), spec.InfrastructureRef.from(o)}
}

// admitClass is the webhook that refuses to delete a ClusterClass while a Cluster uses it.
func admitClass(n *plan.Node) {
	if !n.Is(classKind) || n.Unchecked {
		return
	}
	clusters, known := n.Cluster.Optional().List(clusterKind, "")
	if !known {
		clusters, _ = n.Cluster.List(clusterKind, n.Namespace)
	}
	for _, cluster := range clusters {
		t := read(cluster).Spec.Topology
		if t == nil || cmp.Or(t.ClassRef.Name, t.Class) != n.Name || cmp.Or(t.ClassRef.Namespace, t.ClassNamespace, cluster.Namespace) != n.Namespace {
			continue
		}
		// A controller tries again, and succeeds once the Cluster has gone. The client asks only once.
		namespace, _ := n.Cluster.Optional().Get(plan.NamespaceKind, "", cluster.Namespace)
		if !n.IsTarget() && !n.Run.Diagnosing && (going(n, cluster) || going(n, namespace)) {
			continue
		}
		n.Deny(plan.Finding{
			Code:    "ClassInUse",
			Message: fmt.Sprintf("Cluster API refuses to delete %s while %s in namespace %s uses it.", n, cluster, cluster.Namespace),
			Remedy:  "Move the Cluster to another class or, to destroy it, run first:\n" + cluster.Command("cascade delete"),
			Final:   n.IsTarget(),
		})
	}
}
