package clusterapi

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/operators"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const pausedAnnotation = group + "/paused"

// teardown starts the script behind one of Cluster API's finalizers with what
// stops all its controllers: a missing Cluster and a pause. It returns nil where there is no script.
func teardown(d *plan.Deletion, finalizer string) *plan.Script {
	if !d.HasFinalizer(finalizer) || d.Sim.Diagnosing && !d.Terminating() {
		return nil
	}
	if d.IsTarget() && d.Policy() == api.Foreground {
		d.SendBackground("Foreground would have the garbage collector destroy servers without Cluster API's order, drain and hooks")
	}
	s := d.Finalizer(finalizer, "Cluster API")
	if _, missing := clusterOf(d.Object); missing != "" && d.Type.Group == group {
		s.Wait(plan.UntilFixed, api.Finding{
			Code:    "ClusterMissing",
			Message: fmt.Sprintf("These belong to Cluster %s/%s, which does not exist, so Cluster API never finalizes them.", d.Namespace, missing),
			Remedy: api.Advise("Restore the Cluster. Removing the finalizer instead leaves the servers running and their Nodes registered, for you to remove:",
				operators.RemoveFinalizer(d.Object, finalizer)),
		})
	}
	for _, f := range pauses(d.Object) {
		s.Wait(plan.UntilResumed, f)
	}
	return s
}

// pauses returns what keeps controllers away from an object. The annotation on a Cluster does not reach its children.
func pauses(o *snapshot.Object) (found []api.Finding) {
	const remedy = "Unless it is being moved to another management cluster, end the pause. The delete then goes on:"
	if cluster, _ := clusterOf(o); read(cluster).Spec.Paused {
		found = append(found, api.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("%s in namespace %s is paused (spec.paused), so no controller acts on these.", cluster, cluster.Namespace),
			Remedy:  api.Advise(remedy, cluster.Command("patch", "--type=merge", "-p", `{"spec":{"paused":false}}`)),
		})
	}
	if o.HasAnnotation(pausedAnnotation) {
		found = append(found, api.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("%s in namespace %s is paused by the annotation %s.", o, o.Namespace, pausedAnnotation),
			Remedy:  api.Advise(remedy, o.Command("annotate", pausedAnnotation+"-")),
		})
	}
	return found
}

// pauseProvider holds a provider's object during a pause, which the provider contract tells it to heed.
func pauseProvider(d *plan.Deletion) {
	if d.Type.Group == group {
		return
	}
	if finalizer := providerFinalizer(d.Object); finalizer != "" {
		for _, f := range pauses(d.Object) {
			d.Finalizer(finalizer, "its provider").Wait(plan.UntilResumed, f)
		}
	}
}

// providerFinalizer picks the finalizer with which a provider holds its own object, if there is one.
func providerFinalizer(o *snapshot.Object) string {
	names := slices.DeleteFunc(slices.Clone(o.Finalizers), api.IsPolicyFinalizer)
	if len(names) == 0 {
		return ""
	}
	return names[max(0, slices.IndexFunc(names, func(name string) bool { return strings.Contains(name, group) }))]
}
