package kube_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// graph writes ConfigMaps from words such as "c<a!,b+hold": c is owned by a, which it
// blocks, and by b, and has the finalizer hold. A trailing ~ makes it terminating.
func graph(words string) string {
	var out strings.Builder
	for word := range strings.FieldsSeq(words) {
		word, terminating := strings.CutSuffix(word, "~")
		word, finalizers, _ := strings.Cut(word, "+")
		name, owners, _ := strings.Cut(word, "<")
		fmt.Fprintf(&out, "---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: %s\n  namespace: ns\n  finalizers: [%s]\n", name, finalizers)
		if terminating {
			out.WriteString("  deletionTimestamp: 2026-01-01T00:00:00Z\n")
		}
		out.WriteString("  ownerReferences:\n")
		for owner := range strings.FieldsFuncSeq(owners, func(r rune) bool { return r == ',' }) {
			owner, blocking := strings.CutSuffix(owner, "!")
			owner, version, _ := strings.Cut(owner, "@")
			fmt.Fprintf(&out, "  - {apiVersion: v1%s, kind: ConfigMap, name: %s, blockOwnerDeletion: %t}\n", version, owner, blocking)
		}
	}
	return out.String()
}

// fates spells a plan as "a=deleted b=stuck", in the plan's own order.
func fates(p *plan.Plan) string {
	var words []string
	for _, e := range p.Objects {
		words = append(words, e.Name+"="+string(e.Fate))
	}
	return strings.Join(words, " ")
}

func planOf(t *testing.T, c *plantest.Cluster, options plan.Options, targets ...string) *plan.Plan {
	t.Helper()
	clusters := plantest.Clusters{c}
	p, err := plan.Planner{Source: clusters, Rules: kube.Rules, Options: options}.Plan(t.Context(), clusters.Select(t, targets...))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func configMaps(names string) (targets []string) {
	for name := range strings.FieldsSeq(names) {
		targets = append(targets, "c:ConfigMap/ns/"+name)
	}
	return targets
}

func TestTheCollector(t *testing.T) {
	const fg, bg, orphan = plan.Foreground, plan.Background, plan.Orphan
	for _, test := range []struct {
		name, graph, targets string
		policy               plan.Policy
		want                 string
		verdict              plan.Verdict
	}{
		{"a held leaf holds its blocking ancestors", "a b<a! c<b!+hold d<a!", "a", fg, "a=stuck b=stuck c=stuck d=deleted", plan.Blocked},
		{"in background only the leaf hangs", "a b<a! c<b!+hold", "a", bg, "a=deleted b=deleted c=stuck", plan.Blocked},
		{"a held owner shields its dependents in background", "a+hold b<a!", "a", bg, "a=stuck b=kept", plan.Blocked},
		{"but not in foreground", "a+hold b<a!", "a", fg, "a=stuck b=deleted", plan.Blocked},
		{"orphan keeps direct dependents", "a b<a! c<b!", "a", orphan, "a=deleted b=kept", plan.Clear},
		{"another owner keeps a dependent", "a o b<a!,o c<b!", "a", fg, "a=deleted b=kept", plan.Clear},
		{"a dangling owner does not", "a b<a!,missing", "a", fg, "a=deleted b=deleted", plan.Clear},
		{"two targets take what they share", "a b c<a!,b!", "a b", bg, "a=deleted b=deleted c=deleted", plan.Clear},
		{"an owner that is already going does not keep it", "a o+foregroundDeletion~ b<a!,o", "a", bg, "a=deleted b=deleted", plan.Clear},
		{"the request beats a finalizer", "a+orphan b<a!", "a", bg, "a=deleted b=deleted", plan.Clear},
		{"a dependent's orphan finalizer counts in background", "a b<a!+orphan c<b!", "a", bg, "a=deleted b=deleted c=kept", plan.Clear},
		{"and not in foreground", "a b<a!+orphan c<b!", "a", fg, "a=deleted b=deleted c=deleted", plan.Clear},
		{"behind a non-blocking edge that is a race", "a b<a+orphan c<b!", "a", fg, "a=deleted b=deleted c=unknown", plan.Incomplete},
		{"an unresolvable reference blocks", "a b<a!,x@beta1", "a", fg, "a=stuck b=kept", plan.Blocked},
		{"a cycle through the target goes", "a<c! b<a! c<b!", "a", fg, "a=deleted b=deleted c=deleted", plan.Clear},
		{"a cycle below it stays", "a b<a!,c! c<b!", "a", fg, "a=deleted b=kept", plan.Clear},
		{"a target that blocks itself hangs", "a<a!", "a", fg, "a=stuck", plan.Blocked},
		{"two targets in a cycle race", "a<b! b<a!", "a b", fg, "a=unknown b=unknown", plan.Incomplete},
		{"either of two owners may be stripped, but the root hangs", "a l<a! r<a! z<l!,r!+hold", "a", fg, "a=stuck l=unknown r=unknown z=stuck", plan.Blocked},
		{"the deeper of two owners surely waits", "a b<a! z<a!,b!+hold", "a", fg, "a=stuck b=stuck z=stuck", plan.Blocked},
		{"a terminating dependent blocks despite another owner", "a o b<a!,o+hold~", "a", fg, "a=stuck b=stuck", plan.Blocked},
		{"a dependent in a foreground delete unblocks its owner", "a b<a! c<b!+foregroundDeletion,hold~", "a", fg, "a=deleted b=unknown c=stuck", plan.Blocked},
		{"which may then go in background, and orphan", "a b<a!+orphan c<b! d<b!", "a c", fg, "a=deleted b=deleted d=unknown c=deleted", plan.Incomplete},
		{"or may go before a held target below it", "a b<a! c<b!+hold", "a c", fg, "a=unknown b=unknown c=stuck", plan.Blocked},
		{"an owner that surely hangs passes Foreground on without a race", "a h<a!+hold b<a+orphan c<b!", "a", fg, "a=stuck b=deleted c=deleted h=stuck", plan.Blocked},
		{"a held target may shield the cycle that it is in", "a<b!+hold b<a!+hold", "a", fg, "a=stuck b=unknown", plan.Blocked},
		{"another doomed owner may unblock a target that blocks itself", "a b<a,b!", "a b", fg, "a=deleted b=unknown", plan.Incomplete},
		{"a shared dependent may miss a held owner's moment of waiting", "a b<a!+hold c<a!,b", "a", fg, "a=stuck b=stuck c=unknown", plan.Blocked},
	} {
		t.Run(test.name, func(t *testing.T) {
			options := plan.Options{Intent: plan.Intent{Policy: test.policy, Verbatim: true}, AssumeStalled: true}
			p := planOf(t, plantest.Snapshot(t, "c", graph(test.graph)), options, configMaps(test.targets)...)
			if got := fates(p); got != test.want || p.Verdict != test.verdict {
				t.Errorf("got %s (%s), want %s (%s)", got, p.Verdict, test.want, test.verdict)
			}
		})
	}
}

func TestForegroundIsSentUnlessItHarms(t *testing.T) {
	for _, test := range []struct {
		name, graph, targets string
		want                 []plan.Policy
	}{
		{"a finalizer on a leaf is no harm", "a b<a!+hold", "a", []plan.Policy{plan.Foreground}},
		{"one on the target is", "a+hold b<a!", "a", []plan.Policy{plan.Background}},
		{"so is one further down", "a b<a+hold c<b", "a", []plan.Policy{plan.Background}},
		{"so is a deadlock", "a<a!", "a", []plan.Policy{plan.Background}},
		{"so is harm at another target below it", "a b<a!+hold c<b", "a b", []plan.Policy{plan.Background, plan.Background}},
		{"each target has its own", "a+hold b<a! x z<x!", "a x", []plan.Policy{plan.Background, plan.Foreground}},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := planOf(t, plantest.Snapshot(t, "c", graph(test.graph)), plan.Options{}, configMaps(test.targets)...)
			var sent []plan.Policy
			for _, request := range p.Requests {
				sent = append(sent, request.Propagation)
			}
			if diff := cmp.Diff(test.want, sent); diff != "" || p.Verdict != plan.Clear || len(plantest.Named(p, plan.Deleted)) != len(strings.Fields(test.graph)) {
				t.Errorf("verdict %s, %s, requests:\n%s", p.Verdict, fates(p), diff)
			}
		})
	}
}

func TestATerminatingTargetIsAskedAgainOnlyToChangeSomething(t *testing.T) {
	for _, test := range []struct {
		name, graph string
		intent      plan.Intent
		sent        bool
	}{
		{"no policy named", "a+hold~ b<a!", plan.Intent{Policy: plan.Orphan}, false},
		{"the same policy", "a+foregroundDeletion~ b<a!+hold", plan.Intent{Policy: plan.Foreground, PolicyGiven: true}, false},
		{"the same, after the collector has finished", "a+hold~", plan.Intent{Policy: plan.Foreground, PolicyGiven: true}, false},
		{"the same, where Background was sent for it", "a+hold~ b<a!", plan.Intent{Policy: plan.Foreground, PolicyGiven: true}, false},
		{"background releases a waiting owner", "a+foregroundDeletion~ b<a!+hold", plan.Intent{Policy: plan.Background, PolicyGiven: true}, true},
		{"orphan saves what is left", "a+hold~ b<a!", plan.Intent{Policy: plan.Orphan, PolicyGiven: true}, true},
	} {
		p := planOf(t, plantest.Snapshot(t, "c", graph(test.graph)), plan.Options{Intent: test.intent}, "c:ConfigMap/ns/a")
		if p.Requests[0].Underway == test.sent {
			t.Errorf("%s: %+v", test.name, p.Requests[0])
		}
	}
}

func TestWhyNoticesADependentThatOutlivedItsOwner(t *testing.T) {
	clusters := plantest.Clusters{plantest.Snapshot(t, "c", graph("a b<a left<missing"))}
	p, err := plan.Planner{Source: clusters, Rules: kube.Rules}.Why(t.Context(), clusters.Select(t, configMaps("b left")...))
	if err != nil {
		t.Fatal(err)
	}
	if fates(p) != "left=kept" || p.Verdict != plan.Blocked || p.Warnings[0].Objects[0].Name != "b" {
		t.Errorf("%+v", p)
	}
}
