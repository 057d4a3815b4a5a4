package federation_test

import (
	"path"
	"slices"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
)

// findings is what each recording must report. Those not listed report nothing.
var findings = map[string]string{
	"k2b-preserve-absent":        "blocker:CopyMissing",
	"k3-shared-dependency":       "warning:SharedDependency",
	"k3c-preserved-dependency":   "warning:SharedDependency",
	"k4-namespace":               "warning:LocalObjects",
	"k5-cluster":                 "warning:LocalObjects warning:MemberEmptied",
	"k5b-cluster-foreground":     "gap:Race warning:LocalObjects warning:MemberEmptied",
	"k10-protected-in-namespace": "blocker:DeletionProtected warning:ProtectionBypassed",
	"f1b-orphan-policy":          "warning:OrphanIgnored",
	"f4-federated-namespace":     "warning:LocalObjects warning:PlacementLost",
	"f5-cluster":                 "warning:Leftovers",
	"f7-held":                    "blocker:FinalizerHeld",
	"k8-held-and-conflict":       "blocker:FinalizerHeld",
}

// heldByHand stands for the finalizer that some recordings have, and that no controller was ever going to release.
var heldByHand = plan.Rule{Name: "held-by-hand", Matches: plan.Finalizers("example.com/hold"), Delete: func(d *plan.Deletion) {
	d.Hold("example.com/hold").Wait(plan.UntilFixed, api.Finding{Code: api.FinalizerHeld})
}}

func TestRecordings(t *testing.T) {
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		name, clusters := path.Base(t.Name()), r.Before(t)
		recorded := planner(clusters, api.Intent{Policy: r.Policy, Verbatim: true})

		recorded.Rules = func() []plan.Rule { return append(systems(), heldByHand) }
		p, err := recorded.Plan(t.Context(), r.Target(t, clusters))
		check(t, err)
		plantest.Want(t, "findings", findingsOf(p), words(findings[name])...)

		gone, stuck, unknown := r.Gone, r.Stuck, []string(nil)
		if name == "k5b-cluster-foreground" {
			// The recording is one outcome of a race for all that Karmada put in the member.
			gone, unknown = matching(gone, `^hub:`), matching(slices.Concat(gone, r.Kept), `^member2:.*(/site(/|$)|//karmada-impersonator)`)
		}
		plantest.Want(t, "deleted", plantest.Named(p, api.Deleted), gone...)
		plantest.Want(t, "stuck", plantest.Named(p, api.Stuck), stuck...)
		plantest.Want(t, "unknown", plantest.Named(p, api.Unknown), unknown...)
		for _, e := range p.Objects {
			if e.Recreated != nil {
				t.Errorf("%s is said to come back: %+v", plantest.Name(e.Ref), e.Recreated)
			}
		}
	})
}

func TestRecordedFinalizersAreKnown(t *testing.T) {
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		clusters := r.Before(t)
		p, err := plan.Planner{Source: clusters, Rules: rules.All}.Plan(t.Context(), r.Target(t, clusters))
		check(t, err)
		plantest.WantFinalizersKnown(t, p)
	})
}
