package kube

import (
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// DefinitionDeleted is the reason of a CustomResourceDefinition's instances.
const DefinitionDeleted plan.Reason = "DefinitionDeleted"

const (
	definitionFinalizer = "customresourcecleanup.apiextensions.k8s.io"
	absentOwnersKept    = 500 // how many vanished owners the collector remembers
)

type definition struct {
	Spec struct {
		Conversion struct {
			Strategy string
			Webhook  struct{ ClientConfig struct{ Service *backend } }
		}
	}
}

// deleteDefinition takes a CRD's instances in every namespace, past admission.
func deleteDefinition(n *plan.Node) {
	if !n.Is(plan.DefinitionKind) {
		return
	}
	cleanup := n.Hold(definitionFinalizer)
	resource, group, _ := strings.Cut(n.Name, ".")
	i := slices.IndexFunc(n.Cluster.Types, func(t *plan.Type) bool { return t.Group == group && t.Resource == resource })
	if i < 0 {
		n.Gap(plan.Finding{
			Code:    "NotServed",
			Message: fmt.Sprintf("%s serves no version, so the instances that go with it cannot be listed.", n),
			Remedy:  "Serve one of its versions, and plan again.",
		})
		return
	}
	t := n.Cluster.Types[i]
	instances, _ := n.Cluster.List(t.GroupKind, "")
	cleanup.Remove(plan.Link{Reason: DefinitionDeleted, Contained: true, Unchecked: true}, instances...)
	blockOnConversion(n, definitionFinalizer, t, "")

	if len(instances) > absentOwnersKept && slices.ContainsFunc(instances, func(o *plan.Object) bool { return len(edgesTo(o)) > 0 }) {
		n.Warn(plan.Finding{
			Code:    plan.Race,
			Message: fmt.Sprintf("%s has so many instances that the garbage collector may forget their kind and leave some of their dependents behind.", n),
			Remedy:  "Delete the instances first:\n" + plan.Shell("kubectl", "cascade", "delete", n.Name, "--all", "-A", "--context", n.Cluster.Context),
		})
	}
}

// blockOnConversion holds a container whose controller cannot list a type, because
// that type's conversion webhook is down.
func blockOnConversion(n *plan.Node, hold string, t *plan.Type, namespace string) {
	err := n.Cluster.ListError(t, namespace)
	if err == nil || apierrors.IsForbidden(err) {
		return
	}
	if !strings.Contains(err.Error(), "conversion webhook") {
		crd, _ := n.Cluster.Optional().Get(plan.DefinitionKind, "", t.Name())
		if crd == nil {
			return
		}
		whole, known := plan.Peek[definition](crd)
		if !known || whole.Spec.Conversion.Strategy != "Webhook" || !whole.Spec.Conversion.Webhook.ClientConfig.Service.down(n.Cluster) {
			return
		}
	}
	n.Hold(hold).Block(plan.Finding{
		Code:    "ConversionWebhookDown",
		Message: fmt.Sprintf("The conversion webhook of %s does not answer, so they can be neither listed nor deleted: %v", t.Name(), err),
		Remedy: "Bring the webhook back. This shows where it should be:\n" +
			plan.Shell("kubectl", "get", "crd/"+t.Name(), "-o", "jsonpath={.spec.conversion.webhook.clientConfig}", "--context", n.Cluster.Context),
	})
}
