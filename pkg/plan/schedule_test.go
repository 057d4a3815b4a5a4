package plan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
)

func TestTheSchedulerSortsWhatRulesState(t *testing.T) {
	var objects []string
	for _, name := range []string{"a", "b", "c", "other"} {
		objects = append(objects, "{apiVersion: v1, kind: ConfigMap, metadata: {name: "+name+", namespace: ns}}")
	}
	clusters := snapshotOf(t, append(objects,
		"{apiVersion: v1, kind: ConfigMap, metadata: {name: of-a, namespace: ns, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a}]}}")...)

	for orderings, want := range map[string]string{
		"":            "[a b c]",
		"b<a":         "[b] [a c]",
		"c<b b<a c<a": "[c] [b] [a]",
		"b<of-a":      "[b] [a c]", // an object's place is that of the request that takes it
		"of-a<c":      "[a] [b c]", // and it goes through its owner
		"of-a<a":      "[of-a] [a b c]",
		"a<of-a":      "[a b c]",
		"a<other":     "[a b c]", // an order never adds to what goes
		"a<b b<of-a":  "[a b c] OrderCycle",
	} {
		ordering := plan.Rule{Name: "ordering", Matches: plan.Everything, Review: func(d *plan.Deletion) {
			for pair := range strings.FieldsSeq(orderings) {
				if first, then, _ := strings.Cut(pair, "<"); first == d.Name {
					d.Sim.Order(plan.Order{
						First: d.Object, Then: d.Cluster.Get(kube.ConfigMap, "ns", then).Found, Because: "it must",
						Otherwise: api.Finding{Code: "Disorder"},
					})
				}
			}
		}}
		planner := plan.Planner{Source: clusters, Rules: func() []plan.Rule { return append(kube.Rules(), ordering) }}
		p, err := planner.Plan(t.Context(), clusters.Select(t, "c:ConfigMap/ns/a", "c:ConfigMap/ns/b", "c:ConfigMap/ns/c"))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, stage := range p.Stages() {
			var names []string
			for _, request := range stage.Deletes {
				names = append(names, request.Object.Name)
			}
			got = append(got, fmt.Sprint(names))
		}
		for _, code := range plantest.Codes(p.Blockers) {
			got = append(got, string(code))
		}
		if strings.Join(got, " ") != want || slices.Contains(plantest.Named(p, api.Deleted), "c:ConfigMap/ns/other") {
			t.Errorf("%s: got %v, want %s", orderings, got, want)
		}
	}
}
