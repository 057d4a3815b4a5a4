package crossplane

import (
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The reasons of a claim's composite, and of the CRDs that a CompositeResourceDefinition made.
const (
	ClaimDeleted api.Reason = "CrossplaneClaimDeleted"
	XRDDeleted   api.Reason = "XRDDeleted"
)

const (
	claimFinalizer     = "finalizer.apiextensions.crossplane.io"
	compositeFinalizer = "composite.apiextensions.crossplane.io"
	definedFinalizer   = "defined.apiextensions.crossplane.io"
	offeredFinalizer   = "offered.apiextensions.crossplane.io"
	compositeLabel     = "crossplane.io/composite"
)

type claim struct {
	Spec struct {
		ResourceRef           reference
		CompositeDeletePolicy string
	}
}

type composite struct {
	Spec struct{ ClaimRef reference }
}

// deleteClaim deletes the claim's composite, whatever the policy of the request.
func deleteClaim(d *plan.Deletion) {
	s := reconcile(d, claimFinalizer, crossplane).ForegroundSafe()
	whole, known := snapshot.Decode[claim](d.Object)
	if !known {
		return
	}
	o := whole.Spec.ResourceRef.get(d.Cluster)
	if o == nil {
		return
	}
	if bound, known := snapshot.Decode[composite](o); known {
		if ref := bound.Spec.ClaimRef; ref.Name != "" && (ref.Name != d.Name || ref.Namespace != d.Namespace) {
			d.Keep("OtherClaim", "bound to another claim", o)
			s.Wait(plan.UntilFixed, api.Finding{
				Code:    "BoundElsewhere",
				Message: fmt.Sprintf("Crossplane does not act on %s: its composite %s is bound to the claim %s/%s.", d, o, ref.Namespace, ref.Name),
				Remedy:  api.Advise("Drop the reference:", d.Command("patch", "--type=merge", "-p", `{"spec":{"resourceRef":null}}`)),
			})
			return
		}
	}
	if whole.Spec.CompositeDeletePolicy == "Foreground" {
		s.DeleteAndWait(plan.Link{Reason: ClaimDeleted, Policy: api.Foreground}, o)
	} else {
		s.Delete(plan.Link{Reason: ClaimDeleted}, o)
	}
}

// deleteComposite lets go at once. What it composed goes by owner references.
func deleteComposite(d *plan.Deletion) {
	reconcile(d, compositeFinalizer, crossplane).ForegroundSafe()
}

func composed(o *snapshot.Object) bool {
	return o.Labels.Has(compositeLabel) || o.HasFinalizer(compositeFinalizer)
}

// markRecomposed marks a composite whose claim survives, and an object whose composite does.
func markRecomposed(d *plan.Deletion) {
	top := d.TopController()
	if !top.HasFinalizer(compositeFinalizer) {
		return
	}
	if whole, known := snapshot.DecodeOptional[composite](top); known {
		if claim := whole.Spec.ClaimRef.get(d.Cluster.Optional()); claim != nil {
			top = claim
		}
	}
	if d.Sim.Reached(top) != nil || top.Annotation(pausedAnnotation) == "true" {
		return
	}
	maker := plan.Maker{Object: top}
	if d.IsTarget() && d.Controller() == nil { // a claim takes just its composite
		maker.Instead = []api.Command{top.Command("cascade delete")}
	}
	d.ComesBack(maker)
}

// deleteDefinition deletes the claims' and composites' CRDs, with their instances, whatever the policy.
func deleteDefinition(d *plan.Deletion) {
	remove := func(finalizer, name string) {
		if crd := d.Cluster.Get(api.CRDKind, "", name).Found; crd != nil && crd.OwnedBy(d.Object) && d.HasFinalizer(finalizer) {
			d.Finalizer(finalizer, crossplane).DeleteAndWait(plan.Link{Reason: XRDDeleted}, crd)
		}
	}
	remove(definedFinalizer, d.Name)
	whole, known := snapshot.Decode[struct {
		Spec struct {
			Group      string
			ClaimNames struct{ Plural string }
		}
	}](d.Object)
	if known && whole.Spec.ClaimNames.Plural != "" {
		remove(offeredFinalizer, whole.Spec.ClaimNames.Plural+"."+whole.Spec.Group)
	}
}
