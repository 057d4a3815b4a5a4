package clusterapi

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const topologyGroup = "topology." + group

type topology struct {
	Class, ClassNamespace string                           // v1beta1
	ClassRef              struct{ Name, Namespace string } // v1beta2
	Workers               struct{ MachineDeployments, MachinePools []worker }
}

type worker struct{ Name string }

// wants reports whether the topology still lists a MachineDeployment or MachinePool.
func (t *topology) wants(o *snapshot.Object) bool {
	return t != nil && (o.Is(deploymentKind) && slices.Contains(t.Workers.MachineDeployments, worker{o.Labels.Get(topologyGroup + "/deployment-name")}) ||
		o.Is(poolKind) && slices.Contains(t.Workers.MachinePools, worker{o.Labels.Get(topologyGroup + "/pool-name")}))
}

func inTopology(o *snapshot.Object) bool { return o.Labels.Has(topologyGroup + "/owned") }

// deleteTemplates is the topology controllers of a MachineDeployment and a
// MachineSet, which clear up at once, without waiting for the Machines.
func deleteTemplates(d *plan.Deletion) {
	finalizer, deployment := "machinedeployment."+topologyGroup, d.Name
	if d.Is(setKind) {
		finalizer, deployment = "machineset."+topologyGroup, d.Labels.Get(group+"/deployment-name")
	}
	s := teardown(d, finalizer)
	if s == nil {
		return
	}
	sets := d.Cluster.Labelled(setKind, d.Namespace, group+"/deployment-name", deployment).Found
	top := d.Cluster.Get(deploymentKind, d.Namespace, deployment).Found
	s.Then(func() {
		unused := templatesOf(d.Object)
		for _, user := range append([]*snapshot.Object{top}, sets...) {
			if user != nil && !begun(d, user) {
				used := templatesOf(user)
				unused = slices.DeleteFunc(unused, func(o *snapshot.Object) bool { return slices.Contains(used, o) })
			}
		}
		s.Delete(plan.Link{Reason: TemplateUnused, Detail: "no longer used"}, unused...)
	})
	if d.Is(deploymentKind) {
		check := d.Cluster.Get(healthKind, d.Namespace, d.Name).Found
		s.Delete(plan.Link{Reason: GroupDeleted}, check)
	}
}

func templatesOf(o *snapshot.Object) []*snapshot.Object {
	spec := read(o).Spec.Template.Spec
	return []*snapshot.Object{spec.Bootstrap.ConfigRef.from(o), spec.InfrastructureRef.from(o)}
}

// admitClass is the webhook that refuses to delete a ClusterClass while a Cluster uses it.
func admitClass(d *plan.Deletion) {
	if d.Link().SkipsAdmission {
		return
	}
	clusters := d.Cluster.Optional().List(clusterKind, "")
	if !clusters.Complete {
		clusters = d.Cluster.List(clusterKind, d.Namespace)
	}
	for _, cluster := range clusters.Found {
		t := read(cluster).Spec.Topology
		if t == nil || cmp.Or(t.ClassRef.Name, t.Class) != d.Name || cmp.Or(t.ClassRef.Namespace, t.ClassNamespace, cluster.Namespace) != d.Namespace {
			continue
		}
		// A controller tries again, and succeeds once the Cluster has gone. The client asks only once.
		namespace := d.Cluster.Namespace(cluster.Namespace)
		if !d.IsTarget() && !d.Sim.Diagnosing && (begun(d, cluster) || begun(d, namespace)) {
			continue
		}
		d.Deny(api.Finding{
			Code:    "ClassInUse",
			Message: fmt.Sprintf("Cluster API refuses to delete %s while %s in namespace %s uses it.", d, cluster, cluster.Namespace),
			Remedy:  api.Advise("Move the Cluster to another class or, to destroy it, run first:", cluster.Command("cascade delete")),
			Final:   d.IsTarget(),
		})
	}
}
