// Package crossplane holds the rules of Crossplane. Its kinds differ from one
// installation to the next, so they are known by their finalizers.
package crossplane

import (
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Rules returns Crossplane's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "crossplane-claim", Matches: plan.Finalizers(claimFinalizer), Delete: deleteClaim},
		{Name: "crossplane-composite", Matches: plan.Finalizers(compositeFinalizer), Delete: deleteComposite},
		{Name: "crossplane-composed", Matches: composed, Review: markRecomposed},
		{Name: "crossplane-definition", Matches: plan.Finalizers(definedFinalizer, offeredFinalizer), Delete: deleteDefinition},
		{Name: "crossplane-managed", Matches: plan.Finalizers(managedFinalizer), Delete: deleteManaged},
		{Name: "crossplane-provider-config", Matches: plan.Finalizers(configFinalizer), Delete: deleteProviderConfig},
		{Name: "crossplane-usage", Matches: plan.Finalizers(usageFinalizer), Delete: deleteUsage},
		// Crossplane's webhook records even a dry run, and may replay it as a real delete.
		{Name: "crossplane-used", Matches: labelledInUse, NoDryRun: true, Admit: admitUsed, Delete: deleteUsed},
	}
}

const (
	crossplane       = "Crossplane"
	pausedAnnotation = "crossplane.io/paused"
)

// reference points at an object of any kind.
type reference struct{ APIVersion, Kind, Namespace, Name string }

func (r reference) get(c *snapshot.Cluster) *snapshot.Object {
	if r.Name == "" {
		return nil
	}
	return c.Get(api.KindOf(r.APIVersion, r.Kind), r.Namespace, r.Name).Found
}

// reconcile starts the script of a claim, composite or managed resource, which all
// honour the same pause and report errors in the same condition.
func reconcile(d *plan.Deletion, finalizer, controller string) *plan.Script {
	s := d.Finalizer(finalizer, controller)
	awaitUsages(d, s)
	if d.Annotation(pausedAnnotation) == "true" {
		return s.Wait(plan.UntilFixed, api.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("%s is paused, so %s does not act on its delete.", d, controller),
			Remedy:  api.Advise("Resume it:", d.Command("annotate", pausedAnnotation+"-")),
		})
	}
	if !d.Sim.Diagnosing || !d.Terminating() {
		return s
	}
	if whole, known := snapshot.DecodeOptional[struct{ Status snapshot.Status }](d.Object); known {
		if c := whole.Status.Condition("Synced"); c.Status == "False" && c.Message != "" {
			s.Wait(plan.Briefly, api.Finding{Code: "DeletionFailed", Message: fmt.Sprintf("The delete of %s fails: %s", d, c.Message)})
		}
	}
	return s
}
