package federation_test

import (
	"path"
	"slices"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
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
}

// heldByHand are the recordings in which a finalizer that no controller owns held a copy.
var heldByHand = []string{"k8-held-and-conflict", "f7-held"}

func TestRecordings(t *testing.T) {
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		name, clusters := path.Base(t.Name()), r.Before(t)
		p, err := planner(clusters, plan.Intent{Policy: r.Policy, Verbatim: true}).Plan(t.Context(), r.Target(t, clusters))
		check(t, err)
		same(t, "findings", words(findings[name]), findingsOf(p))

		gone, stuck, unknown := r.Gone, r.Stuck, []string(nil)
		switch {
		case slices.Contains(heldByHand, name):
			// A plan expects the finalizer to be released, and then the dependents of what it held go too.
			gone, stuck = slices.Concat(gone, stuck, matching(r.Kept, `^member1:(ReplicaSet|Pod)/|/deployment-web$`)), nil
		case name == "k5b-cluster-foreground":
			// The recording is one outcome of a race for all that Karmada put in the member.
			gone, unknown = matching(gone, `^hub:`), matching(slices.Concat(gone, r.Kept), `^member2:.*(/site(/|$)|//karmada-impersonator)`)
		}
		same(t, "deleted", gone, plantest.Named(p, plan.Deleted))
		same(t, "stuck", stuck, plantest.Named(p, plan.Stuck))
		same(t, "unknown", unknown, plantest.Named(p, plan.Unknown))
		for _, e := range p.Objects {
			if e.Recreated != nil {
				t.Errorf("%s is said to come back: %+v", plantest.Name(e.Ref), e.Recreated)
			}
		}
	})
}
