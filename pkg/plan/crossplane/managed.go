package crossplane

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	managedFinalizer = "finalizer.managedresource.crossplane.io"
	configFinalizer  = "in-use.crossplane.io"
	provider         = "its Crossplane provider"
)

type managed struct {
	Spec struct {
		ManagementPolicies []string // nil is the default, and empty a pause
		DeletionPolicy     string   // only kinds from before Crossplane 2 have it
	}
}

func (m *managed) paused() bool {
	return m.Spec.ManagementPolicies != nil && len(m.Spec.ManagementPolicies) == 0
}

// destroys reports whether the external resource is deleted. A pause is taken to end in the default.
func (m *managed) destroys() bool {
	policies := m.Spec.ManagementPolicies
	return slices.Contains(policies, "Delete") || (len(policies) == 0 || slices.Contains(policies, "*")) && m.Spec.DeletionPolicy != "Orphan"
}

// keepPatch is the edit that spares the external resource.
func (m *managed) keepPatch() string {
	if m.Spec.DeletionPolicy != "" && !slices.Contains(m.Spec.ManagementPolicies, "Delete") {
		return `{"spec":{"deletionPolicy":"Orphan"}}`
	}
	return `{"spec":{"managementPolicies":["Observe"]}}`
}

// deleteManaged is a provider destroying something outside Kubernetes.
func deleteManaged(n *plan.Node) {
	if !n.Has(managedFinalizer) {
		return
	}
	s := reconcile(n, managedFinalizer, provider)
	if n.Reason == plan.OwnerDeleted {
		s.ForegroundSafe() // Foreground is Crossplane's own way to make a composite wait
	}
	external := "external resource " + cmp.Or(n.Annotations.Get("crossplane.io/external-name"), "with no name yet")
	whole, known := plan.Decode[managed](n.Object)
	if !known {
		n.Lose(external + ", unless its policies, which cannot be read, keep it")
		return
	}
	if whole.paused() {
		s.Block(plan.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("%s is paused: its managementPolicies are empty.", n),
			Remedy:  "Give it some. These keep the external resource:\n" + n.Command("patch", "--type=merge", "-p", `{"spec":{"managementPolicies":["Observe"]}}`),
		})
	}
	if !whole.destroys() {
		n.Note("its policies keep " + external)
		return
	}
	n.Lose(external)
	s.Expect(plan.Finding{Code: plan.FinalizerHeld, Message: fmt.Sprintf("%s stays until %s has deleted %s.", n, provider, external)})
	if n.Root.Orphaning() {
		n.Refuse(plan.Finding{
			Code:    plan.CannotOrphan,
			Message: fmt.Sprintf("--policy=orphan cannot keep %s: it goes with %s whatever the policy.", external, n),
			Remedy:  "To keep it, run first:\n" + n.Command("patch", "--type=merge", "-p", whole.keepPatch()),
		})
	}
}

// deleteProviderConfig holds a ProviderConfig while managed resources use it. Each of them owns a record of that.
func deleteProviderConfig(n *plan.Node) {
	if !n.Has(configFinalizer) {
		return
	}
	s := n.Finalizer(configFinalizer, provider)
	records, _ := n.Cluster.Labelled(schema.GroupKind{Group: n.Type.Group, Kind: "ProviderConfigUsage"}, n.Namespace, "crossplane.io/provider-config", n.Name)
	var users []*plan.Object
	for _, record := range records {
		owner := record.Controller()
		if owner == nil || cmp.Or(record.Labels.Get("crossplane.io/provider-config-kind"), n.Type.Kind) != n.Type.Kind {
			continue
		}
		users = append(users, cmp.Or(reference{owner.APIVersion, owner.Kind, record.Namespace, owner.Name}.get(n.Cluster), record))
	}
	s.AwaitOr(plan.Finding{
		Code:    "ProviderConfigInUse",
		Message: fmt.Sprintf("%s stays while these managed resources use it.", n),
		Remedy:  "Delete them first, or point them at another ProviderConfig.",
	}, users...)
}
