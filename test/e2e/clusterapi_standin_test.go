package e2e

import (
	"context"
	"slices"
	"strings"
	"testing"

	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// capiGroups gives the API group of each kind that the stand-in knows.
var capiGroups = map[string]string{
	"Cluster": "cluster.x-k8s.io", "MachineDeployment": "cluster.x-k8s.io", "MachineSet": "cluster.x-k8s.io", "Machine": "cluster.x-k8s.io",
	"KubeadmControlPlane": "controlplane.cluster.x-k8s.io", "LabCluster": "infrastructure.cluster.x-k8s.io", "LabMachine": "infrastructure.cluster.x-k8s.io",
}

func capiKind(kind string) customKind {
	k := customKindOf(capiGroups[kind]+"/v1beta2", kind, "Namespaced")
	k.alsoServed = "v1beta1"
	return k
}

// capiStandIn deletes as Cluster API's controllers do, for one Cluster in each namespace. It tries a failed request again in its next round.
type capiStandIn struct {
	management, workload *lab.Cluster
}

func startCAPIStandIn(t *testing.T, management, workload *lab.Cluster) {
	for kind := range capiGroups {
		capiKind(kind).install(t, management)
	}
	reconcileUntilTestEnds(t, capiStandIn{management, workload}.round)
}

type capiObjects []*unstructured.Unstructured

func (all capiObjects) where(kind string, match func(*unstructured.Unstructured) bool) capiObjects {
	return slices.DeleteFunc(slices.Clone(all), func(o *unstructured.Unstructured) bool { return o.GetKind() != kind || match != nil && !match(o) })
}

func (c capiStandIn) round(ctx context.Context) {
	byNamespace := map[string]capiObjects{}
	for kind := range capiGroups {
		list, err := c.management.Dynamic.Resource(capiKind(kind).resource()).List(ctx, metav1.ListOptions{})
		if err != nil {
			return
		}
		for _, o := range list.Items {
			byNamespace[o.GetNamespace()] = append(byNamespace[o.GetNamespace()], &o)
		}
	}
	for _, all := range byNamespace {
		for _, cluster := range all.where("Cluster", nil) {
			paused, _, _ := unstructured.NestedBool(cluster.Object, "spec", "paused")
			for _, o := range all {
				if !paused && o.GetDeletionTimestamp() != nil && c.finalize(ctx, o, cluster, all) {
					o.SetFinalizers(slices.DeleteFunc(o.GetFinalizers(), func(name string) bool { return strings.Contains(name, "x-k8s.io") }))
					c.update(ctx, o)
				}
			}
		}
	}
}

func (c capiStandIn) update(ctx context.Context, o *unstructured.Unstructured) {
	_, _ = c.management.Dynamic.Resource(capiKind(o.GetKind()).resource()).Namespace(o.GetNamespace()).Update(ctx, o, metav1.UpdateOptions{})
}

// finalize takes an object's next step, and reports whether none is left.
func (c capiStandIn) finalize(ctx context.Context, o, cluster *unstructured.Unstructured, all capiObjects) bool {
	controlled := func(child *unstructured.Unstructured) bool { return metav1.IsControlledBy(child, o) }
	switch o.GetKind() {
	case "Cluster":
		return c.hookAllows(ctx, o) && c.cleared(ctx, all.where("MachineDeployment", nil)) &&
			c.cleared(ctx, all.where("KubeadmControlPlane", nil)) && c.cleared(ctx, all.where("LabCluster", nil))
	case "MachineDeployment":
		return c.cleared(ctx, all.where("MachineSet", controlled))
	case "MachineSet":
		return c.cleared(ctx, all.where("Machine", controlled))
	case "KubeadmControlPlane":
		own := all.where("Machine", controlled)
		return len(own) == len(all.where("Machine", nil)) && c.cleared(ctx, own)
	case "Machine":
		node, _, _ := unstructured.NestedString(o.Object, "status", "nodeRef", "name")
		outlived := cluster.GetDeletionTimestamp() == nil && len(all.where("KubeadmControlPlane", isTerminating)) == 0
		if outlived && (hasHook(o, "pre-drain") || !c.drained(ctx, node)) || hasHook(o, "pre-terminate") || !c.cleared(ctx, all.where("LabMachine", controlled)) {
			return false
		}
		if outlived {
			_ = c.workload.Client.CoreV1().Nodes().Delete(ctx, node, metav1.DeleteOptions{})
		}
	}
	return true
}

func isTerminating(o *unstructured.Unstructured) bool { return o.GetDeletionTimestamp() != nil }

func hasHook(machine *unstructured.Unstructured, phase string) bool {
	_, found := machine.GetAnnotations()[phase+".delete.hook.machine.cluster.x-k8s.io/backup"]
	return found
}

// hookAllows plays a BeforeClusterDelete hook that never agrees.
func (c capiStandIn) hookAllows(ctx context.Context, cluster *unstructured.Unstructured) bool {
	_, managed, _ := unstructured.NestedMap(cluster.Object, "spec", "topology")
	if _, excused := cluster.GetAnnotations()["runtime.cluster.x-k8s.io/ok-to-delete"]; excused || !managed {
		return true
	}
	cluster.Object["status"] = map[string]any{"conditions": []any{
		map[string]any{"type": "Deleting", "status": "True", "reason": "WaitingForBeforeDeleteHook"},
		map[string]any{"type": "TopologyReconciled", "status": "False", "message": "Following hooks are blocking delete: BeforeClusterDelete: backup is still running"},
	}}
	c.update(ctx, cluster)
	return false
}

// cleared deletes objects, and reports whether there were none.
func (c capiStandIn) cleared(ctx context.Context, objects capiObjects) bool {
	for _, o := range objects {
		if !isTerminating(o) {
			_ = c.management.Dynamic.Resource(capiKind(o.GetKind()).resource()).Namespace(o.GetNamespace()).Delete(ctx, o.GetName(), metav1.DeleteOptions{})
		}
	}
	return len(objects) == 0
}

// drained asks the workload cluster to evict a Node's Pods, and reports whether there were none.
func (c capiStandIn) drained(ctx context.Context, node string) bool {
	pods, err := c.workload.Client.CoreV1().Pods("").List(ctx, metav1.ListOptions{FieldSelector: "spec.nodeName=" + node})
	if err != nil {
		return false
	}
	for _, pod := range pods.Items {
		eviction := &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Namespace: pod.Namespace, Name: pod.Name}}
		c.workload.Client.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).
			SubResource("eviction").Body(eviction).MaxRetries(0).Do(ctx)
	}
	return len(pods.Items) == 0
}
