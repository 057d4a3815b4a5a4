package operators

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

var workloadKinds = []schema.GroupKind{
	{Group: "apps", Kind: "Deployment"}, {Group: "apps", Kind: "StatefulSet"}, {Group: "apps", Kind: "DaemonSet"}, kube.Pod,
}

// workload is a Deployment, a StatefulSet, a DaemonSet or a Pod with no controller.
type workload struct {
	*snapshot.Object
	*manifest
}

type manifest struct {
	Spec struct {
		podSpec
		Replicas *int
		Template struct{ Spec podSpec }
	}
	Status struct {
		snapshot.Status
		ReadyReplicas, NumberReady int
	}
}

type podSpec struct {
	ServiceAccountName string
	Containers         []struct {
		Image   string
		Command []string
	}
}

func (w workload) pod() podSpec {
	if w.Is(kube.Pod) {
		return w.Spec.podSpec
	}
	return w.Spec.Template.Spec
}

func (w workload) account() types.NamespacedName {
	account := types.NamespacedName{Namespace: w.Namespace, Name: w.pod().ServiceAccountName}
	if account.Name == "" {
		account.Name = "default"
	}
	return account
}

// names returns all that the workload is called. A field manager is named after its program, unless it chooses otherwise.
func (w workload) names() []string {
	names := []string{w.Name}
	for _, container := range w.pod().Containers {
		image, _, _ := strings.Cut(path.Base(container.Image), "@")
		image, _, _ = strings.Cut(image, ":")
		names = append(names, image)
		if len(container.Command) > 0 {
			names = append(names, path.Base(container.Command[0]))
		}
	}
	return names
}

// readiness reports whether any of the workload's Pods is ready, and says so in words.
func (w workload) readiness() (bool, string) {
	ready := w.Status.ReadyReplicas + w.Status.NumberReady
	if w.Is(kube.Pod) && w.Status.Condition("Ready").True() {
		ready = 1
	}
	switch {
	case ready > 0:
		return true, fmt.Sprintf("it has %s", text.Count(ready, "ready Pod"))
	case w.Spec.Replicas != nil && *w.Spec.Replicas == 0:
		return false, "it is scaled to 0"
	default:
		return false, "it has no ready Pod"
	}
}

// workloadsIn reads whole the workloads of a namespace, or of all, that wanted picks by their metadata.
func workloadsIn(c *snapshot.Cluster, kinds []schema.GroupKind, namespace string, wanted func(*snapshot.Object) bool) (found []workload, complete bool) {
	complete = true
	for _, kind := range kinds {
		objects := c.List(kind, namespace)
		complete = complete && objects.Complete
		for _, o := range objects.Found {
			if o.Is(kube.Pod) && o.Controller() != nil || !wanted(o) {
				continue
			}
			whole, known := snapshot.DecodeOptional[manifest](o)
			if complete = complete && known; known {
				found = append(found, workload{o, whole})
			}
		}
	}
	return found, complete
}

// workloadsUsing returns the workloads that run as a ServiceAccount.
func workloadsUsing(c *snapshot.Cluster, account types.NamespacedName) ([]workload, bool) {
	type scope string
	type result struct {
		all      []workload
		complete bool
	}
	found := snapshot.Memo(c, scope(account.Namespace), func() (found result) {
		found.all, found.complete = workloadsIn(c, workloadKinds, account.Namespace, func(*snapshot.Object) bool { return true })
		return found
	})
	return slices.DeleteFunc(slices.Clone(found.all), func(w workload) bool { return w.account() != account }), found.complete
}
