package plan_test

import (
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

func snapshotOf(t *testing.T, objects ...string) plantest.Clusters {
	t.Helper()
	return plantest.Clusters{plantest.Snapshot(t, "c", "---\n"+strings.Join(objects, "\n---\n"))}
}

func planner(clusters plantest.Clusters) plan.Planner {
	return plan.Planner{Source: clusters, Rules: kube.Rules}
}

func TestMembersAreMatchedOnlyOnEvidence(t *testing.T) {
	const system, eastID = "---\n{apiVersion: v1, kind: Namespace, metadata: {name: kube-system}}", "east:Namespace//kube-system"
	confirms := func(answer bool) func(*snapshot.Cluster) bool { return func(*snapshot.Cluster) bool { return answer } }
	for name, test := range map[string]struct {
		member           snapshot.Member
		flag             map[string]string
		matched, dialled string
	}{
		"--member first":            {snapshot.Member{Name: "east", Servers: []string{"east.example"}}, map[string]string{"east": "west"}, "west", "west"},
		"then the address":          {snapshot.Member{Name: "east", Servers: []string{"https://WEST.example:443/"}}, nil, "west", "west"},
		"then the name with its ID": {snapshot.Member{Name: "east", ID: eastID}, nil, "east", "east"},
		"or its CA":                 {snapshot.Member{Name: "east", CA: []byte("east's\n")}, nil, "east", "east"},
		"or a copy":                 {snapshot.Member{Name: "east", Confirms: confirms(true)}, nil, "east", "east"},
		"never a name alone":        {snapshot.Member{Name: "east"}, nil, "", ""},
		"nor an unconfirmed one":    {snapshot.Member{Name: "east", Confirms: confirms(false)}, nil, "", "east"},
		"nor against the ID":        {snapshot.Member{Name: "m", ID: eastID}, map[string]string{"m": "west"}, "", "west"},
	} {
		clusters := plantest.Clusters{plantest.Snapshot(t, "hub", system), plantest.Snapshot(t, "east", system), plantest.Snapshot(t, "west", system)}
		clusters[1].CA = []byte("east's")
		matched, dialled := "", ""
		rule := plan.Rule{Name: "member", Matches: plan.Everything, Delete: func(d *plan.Deletion) {
			if member := d.Member(test.member); member != nil {
				matched = member.Context
			}
		}}
		p, err := plan.Planner{
			Source: clusters, Rules: func() []plan.Rule { return []plan.Rule{rule} }, Options: plan.Options{Intent: api.Intent{Members: test.flag}},
		}.Plan(t.Context(), clusters.Select(t, "hub:Namespace//kube-system"))
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range clusters[1:] {
			if c.Contacted() {
				dialled += c.Name
			}
		}
		if matched != test.matched || dialled != test.dialled || (matched == "") != (p.Verdict == api.Incomplete) {
			t.Errorf("%s: matched %q, contacted %q, verdict %s", name, matched, dialled, p.Verdict)
		}
	}
}
