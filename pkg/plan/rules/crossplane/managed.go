package crossplane

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	managedFinalizer = "finalizer.managedresource.crossplane.io"
	configFinalizer  = "in-use.crossplane.io"
	provider         = "its Crossplane provider"
)

type managed struct {
	snapshot.FieldManagers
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

// keep returns the edit that spares the external resource, in a field that no composition would put back. There may be none.
func (m *managed) keep(o *snapshot.Object) *api.Switch {
	composed := func(field string) bool {
		return slices.ContainsFunc(m.OfSpec(field), func(manager string) bool { return strings.HasPrefix(manager, "apiextensions.crossplane.io/composed") })
	}
	switch policies := m.Spec.ManagementPolicies; {
	case m.Spec.DeletionPolicy != "" && !slices.Contains(policies, "Delete") && !composed("deletionPolicy"):
		return new(plan.SetField(o, `"Orphan"`, strconv.Quote(m.Spec.DeletionPolicy), "spec", "deletionPolicy"))
	case !composed("managementPolicies"):
		was, _ := json.Marshal(policies) // strings always encode
		return new(plan.SetField(o, `["Observe"]`, string(was), "spec", "managementPolicies"))
	default:
		return nil
	}
}

// claimOf names the claim by which people know a managed resource, if it has one.
func claimOf(o *snapshot.Object) string {
	if name := o.Labels.Get("crossplane.io/claim-name"); name != "" {
		return "claim " + o.Labels.Get("crossplane.io/claim-namespace") + "/" + name
	}
	return ""
}

const externalCreate = "crossplane.io/external-create-"

// createUnresolved reports whether the last attempt to create the external resource has no recorded outcome.
func createUnresolved(o *snapshot.Object) bool {
	at := func(event string) time.Time {
		when, _ := time.Parse(time.RFC3339, o.Annotation(externalCreate+event)) // Crossplane too takes anything else for never
		return when
	}
	return at("pending").After(at("succeeded")) && at("pending").After(at("failed"))
}

// deleteManaged is a provider destroying something outside Kubernetes.
func deleteManaged(d *plan.Deletion) {
	s := reconcile(d, managedFinalizer, provider)
	if d.Reason() == api.OwnerDeleted {
		s.ForegroundSafe() // Foreground is Crossplane's own way to make a composite wait
	}
	external := "external resource " + cmp.Or(d.Annotation("crossplane.io/external-name"), "with no name yet")
	whole, known := snapshot.Decode[managed](d.Object)
	if !known {
		d.Destroys(plan.Loss{What: external + ", unless its policies, which cannot be read, keep it"})
		return
	}
	if whole.paused() {
		s.Wait(plan.UntilFixed, api.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("%s is paused: its managementPolicies are empty.", d),
			Remedy:  api.Advise("Give it some. These keep the external resource:", d.Command("patch", "--type=merge", "-p", `{"spec":{"managementPolicies":["Observe"]}}`)),
		})
	}
	if !whole.destroys() {
		d.Note("its policies keep " + external)
		return
	}
	if !d.Destroys(plan.Loss{What: external, KnownAs: claimOf(d.Object), Keep: whole.keep(d.Object), Adopt: "{}"}) {
		return
	}
	if createUnresolved(d.Object) {
		s.Wait(plan.UntilFixed, api.Finding{
			Code:    "CreateUnresolved",
			Message: fmt.Sprintf("Crossplane does not know whether it created the external resource of %s, and does nothing until it is told.", d),
			Remedy: api.Advise("Look for that resource, and if it exists, put its name in crossplane.io/external-name. Then:",
				d.Command("annotate", externalCreate+"pending-")),
		})
	}
	s.Wait(plan.Briefly, api.Finding{Code: api.FinalizerHeld, Message: fmt.Sprintf("%s stays until %s has deleted %s.", d, provider, external)})
	if d.KeepsDependents() {
		d.CannotKeep(api.Finding{
			Message: fmt.Sprintf("--policy=orphan cannot keep %s: it goes with %s whatever the policy.", external, d),
			Remedy:  api.Advise("To keep it, add --keep-data."),
		})
	}
}

// deleteProviderConfig holds a ProviderConfig while managed resources use it. Each of them owns a record of that.
func deleteProviderConfig(d *plan.Deletion) {
	s := d.Finalizer(configFinalizer, provider)
	records := d.Cluster.Labelled(schema.GroupKind{Group: d.Type.Group, Kind: "ProviderConfigUsage"}, d.Namespace, "crossplane.io/provider-config", d.Name).Found
	var users []*snapshot.Object
	for _, record := range records {
		owner := record.Controller()
		if owner == nil || cmp.Or(record.Labels.Get("crossplane.io/provider-config-kind"), d.Type.Kind) != d.Type.Kind {
			continue
		}
		users = append(users, cmp.Or(reference{owner.APIVersion, owner.Kind, record.Namespace, owner.Name}.get(d.Cluster), record))
	}
	for _, user := range users {
		d.Sim.Order(plan.Order{First: user, Then: d.Object, Because: "its ProviderConfig goes later"})
	}
	s.WaitForOr(api.Finding{
		Code:    "ProviderConfigInUse",
		Message: fmt.Sprintf("%s stays while these managed resources use it.", d),
		Remedy:  api.Advise("Delete them first, or point them at another ProviderConfig."),
	}, users...)
}
