package clusterapi

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/operators"
)

const pausedAnnotation = group + "/paused"

// teardown starts the script behind one of Cluster API's finalizers with what
// stops all its controllers: a missing Cluster and a pause. It returns nil where there is no script.
func teardown(n *plan.Node, finalizer string) *plan.Script {
	if !n.Has(finalizer) || n.Run.Diagnosing && !n.Terminating() {
		return nil
	}
	if n.IsTarget() && n.Policy == plan.Foreground {
		n.SendBackground("Foreground would have the garbage collector destroy servers without Cluster API's order, drain and hooks")
	}
	s := n.Finalizer(finalizer, "Cluster API")
	if _, missing := clusterOf(n.Object); missing != "" && n.Type.Group == group {
		s.Block(plan.Finding{
			Code:    "ClusterMissing",
			Message: fmt.Sprintf("These belong to Cluster %s/%s, which does not exist, so Cluster API never finalizes them.", n.Namespace, missing),
			Remedy: "Restore the Cluster. Removing the finalizer instead leaves the servers running and their Nodes registered, for you to remove:\n" +
				operators.RemoveFinalizer(n.Object, finalizer),
		})
	}
	for _, f := range pauses(n.Object) {
		s.Pause(f)
	}
	return s
}

// pauses returns what keeps controllers away from an object. The annotation on a Cluster does not reach its children.
func pauses(o *plan.Object) (found []plan.Finding) {
	const remedy = "Unless it is being moved to another management cluster, end the pause. The delete then goes on:\n"
	if cluster, _ := clusterOf(o); read(cluster).Spec.Paused {
		found = append(found, plan.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("%s in namespace %s is paused (spec.paused), so no controller acts on these.", cluster, cluster.Namespace),
			Remedy:  remedy + cluster.Command("patch", "--type=merge", "-p", `{"spec":{"paused":false}}`),
		})
	}
	if o.Annotations.Has(pausedAnnotation) {
		found = append(found, plan.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("%s in namespace %s is paused by the annotation %s.", o, o.Namespace, pausedAnnotation),
			Remedy:  remedy + o.Command("annotate", pausedAnnotation+"-"),
		})
	}
	return found
}

// pauseProvider holds a provider's object during a pause, which the provider contract tells it to heed.
func pauseProvider(n *plan.Node) {
	if !ours(n.Object) || n.Type.Group == group {
		return
	}
	if finalizer := providerFinalizer(n.Object); finalizer != "" {
		for _, f := range pauses(n.Object) {
			n.Finalizer(finalizer, "its provider").Pause(f)
		}
	}
}

// providerFinalizer picks the finalizer with which a provider holds its own object, if there is one.
func providerFinalizer(o *plan.Object) string {
	names := slices.DeleteFunc(slices.Clone(o.Finalizers), func(name string) bool {
		return name == metav1.FinalizerDeleteDependents || name == metav1.FinalizerOrphanDependents
	})
	if len(names) == 0 {
		return ""
	}
	return names[max(0, slices.IndexFunc(names, func(name string) bool { return strings.Contains(name, group) }))]
}
