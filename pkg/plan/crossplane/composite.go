package crossplane

import (
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

// The reasons of a claim's composite, and of the CRDs that a CompositeResourceDefinition made.
const (
	ClaimDeleted plan.Reason = "CrossplaneClaimDeleted"
	XRDDeleted   plan.Reason = "XRDDeleted"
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
func deleteClaim(n *plan.Node) {
	if !n.Has(claimFinalizer) {
		return
	}
	s := reconcile(n, claimFinalizer, crossplane).ForegroundSafe()
	whole, known := plan.Decode[claim](n.Object)
	if !known {
		return
	}
	o := whole.Spec.ResourceRef.get(n.Cluster)
	if o == nil {
		return
	}
	if bound, known := plan.Decode[composite](o); known {
		if ref := bound.Spec.ClaimRef; ref.Name != "" && (ref.Name != n.Name || ref.Namespace != n.Namespace) {
			n.Keep("OtherClaim", "bound to another claim", o)
			s.Block(plan.Finding{
				Code:    "BoundElsewhere",
				Message: fmt.Sprintf("Crossplane does not act on %s: its composite %s is bound to the claim %s/%s.", n, o, ref.Namespace, ref.Name),
				Remedy:  "Drop the reference:\n" + n.Command("patch", "--type=merge", "-p", `{"spec":{"resourceRef":null}}`),
			})
			return
		}
	}
	if whole.Spec.CompositeDeletePolicy == "Foreground" {
		s.Remove(plan.Link{Reason: ClaimDeleted, Policy: plan.Foreground}, o)
	} else {
		s.Take(plan.Link{Reason: ClaimDeleted}, o)
	}
}

// deleteComposite lets go at once. What it composed goes by owner references.
func deleteComposite(n *plan.Node) {
	if n.Has(compositeFinalizer) {
		reconcile(n, compositeFinalizer, crossplane).ForegroundSafe()
	}
}

// markRecomposed marks a composite whose claim survives, and an object whose composite does.
func markRecomposed(n *plan.Node) {
	if n.Run.Diagnosing || !n.Labels.Has(compositeLabel) && !n.Has(compositeFinalizer) {
		return
	}
	top := kube.TopController(n.Object)
	if !top.Has(compositeFinalizer) {
		return
	}
	if whole, known := plan.Peek[composite](top); known {
		if claim := whole.Spec.ClaimRef.get(n.Cluster.Optional()); claim != nil {
			top = claim
		}
	}
	if top.Terminating() || n.Run.Reached(top) != nil || top.Annotations.Get(pausedAnnotation) == "true" {
		return
	}
	n.ComesBack(top.String(), top.Command("cascade delete"))
}

// deleteDefinition deletes the claims' and composites' CRDs, with their instances, whatever the policy.
func deleteDefinition(n *plan.Node) {
	if !n.Has(definedFinalizer) && !n.Has(offeredFinalizer) {
		return
	}
	remove := func(finalizer, name string) {
		if crd, _ := n.Cluster.Get(plan.DefinitionKind, "", name); crd != nil && crd.OwnedBy(n.Object) && n.Has(finalizer) {
			n.Finalizer(finalizer, crossplane).Remove(plan.Link{Reason: XRDDeleted}, crd)
		}
	}
	remove(definedFinalizer, n.Name)
	whole, known := plan.Decode[struct {
		Spec struct {
			Group      string
			ClaimNames struct{ Plural string }
		}
	}](n.Object)
	if known && whole.Spec.ClaimNames.Plural != "" {
		remove(offeredFinalizer, whole.Spec.ClaimNames.Plural+"."+whole.Spec.Group)
	}
}
