package kube_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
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
func fates(p *api.Plan) string {
	var words []string
	for _, e := range p.Objects {
		words = append(words, e.Name+"="+string(e.Fate))
	}
	return strings.Join(words, " ")
}

func planOf(t *testing.T, c *plantest.Cluster, options plan.Options, targets ...string) *api.Plan {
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
	const fg, bg, orphan = api.Foreground, api.Background, api.Orphan
	for _, test := range []struct {
		name, graph, targets string
		policy               api.Policy
		want                 string
		verdict              api.Verdict
	}{
		{"a held leaf holds its blocking ancestors", "a b<a! c<b!+hold d<a!", "a", fg, "a=stuck b=stuck c=stuck d=deleted", api.Blocked},
		{"in background only the leaf hangs", "a b<a! c<b!+hold", "a", bg, "a=deleted b=deleted c=stuck", api.Blocked},
		{"a held owner shields its dependents in background", "a+hold b<a!", "a", bg, "a=stuck b=kept", api.Blocked},
		{"but not in foreground", "a+hold b<a!", "a", fg, "a=stuck b=deleted", api.Blocked},
		{"unless nothing blocks it, and it stops waiting too soon", "a+hold b<a", "a", fg, "a=stuck b=unknown", api.Blocked},
		{"orphan keeps direct dependents", "a b<a! c<b!", "a", orphan, "a=deleted b=kept", api.Clear},
		{"another owner keeps a dependent", "a o b<a!,o c<b!", "a", fg, "a=deleted b=kept", api.Clear},
		{"a dangling owner does not", "a b<a!,missing", "a", fg, "a=deleted b=deleted", api.Clear},
		{"two targets take what they share", "a b c<a!,b!", "a b", bg, "a=deleted b=deleted c=deleted", api.Clear},
		{"an owner that is already going does not keep it", "a o+foregroundDeletion~ b<a!,o", "a", bg, "a=deleted b=deleted", api.Clear},
		{"the request beats a finalizer", "a+orphan b<a!", "a", bg, "a=deleted b=deleted", api.Clear},
		{"a dependent's orphan finalizer counts in background", "a b<a!+orphan c<b!", "a", bg, "a=deleted b=deleted c=kept", api.Clear},
		{"and not in foreground", "a b<a!+orphan c<b!", "a", fg, "a=deleted b=deleted c=deleted", api.Clear},
		{"behind a non-blocking edge that is a race", "a b<a+orphan c<b!", "a", fg, "a=deleted b=deleted c=unknown", api.Incomplete},
		{"an unresolvable reference blocks", "a b<a!,x@beta1", "a", fg, "a=stuck b=kept", api.Blocked},
		{"a cycle through the target goes", "a<c! b<a! c<b!", "a", fg, "a=deleted b=deleted c=deleted", api.Clear},
		{"a cycle below it stays", "a b<a!,c! c<b!", "a", fg, "a=deleted b=kept", api.Clear},
		{"a target that blocks itself hangs", "a<a!", "a", fg, "a=stuck", api.Blocked},
		{"two targets in a cycle race", "a<b! b<a!", "a b", fg, "a=unknown b=unknown", api.Incomplete},
		{"either of two owners may be stripped, but the root hangs", "a l<a! r<a! z<l!,r!+hold", "a", fg, "a=stuck l=unknown r=unknown z=stuck", api.Blocked},
		{"the deeper of two owners surely waits", "a b<a! z<a!,b!+hold", "a", fg, "a=stuck b=stuck z=stuck", api.Blocked},
		{"a terminating dependent blocks despite another owner", "a o b<a!,o+hold~", "a", fg, "a=stuck b=stuck", api.Blocked},
		{"a dependent in a foreground delete unblocks its owner", "a b<a! c<b!+foregroundDeletion,hold~", "a", fg, "a=deleted b=unknown c=stuck", api.Blocked},
		{"which may then go in background, and orphan", "a b<a!+orphan c<b! d<b!", "a c", fg, "a=deleted b=deleted d=unknown c=deleted", api.Incomplete},
		{"or may go before a held target below it", "a b<a! c<b!+hold", "a c", fg, "a=unknown b=unknown c=stuck", api.Blocked},
		{"an owner that surely hangs passes Foreground on without a race", "a h<a!+hold b<a+orphan c<b!", "a", fg, "a=stuck b=deleted c=deleted h=stuck", api.Blocked},
		{"a held target may shield the cycle that it is in", "a<b!+hold b<a!+hold", "a", fg, "a=stuck b=unknown", api.Blocked},
		{"whichever of its owners lets go last, and with all below it", "a<b!+hold b<a!,i d<b! i", "a i", fg, "a=stuck i=deleted b=unknown d=unknown", api.Blocked},
		{"another doomed owner may unblock a target that blocks itself", "a b<a,b!", "a b", fg, "a=deleted b=unknown", api.Incomplete},
		{"a shared dependent may miss a held owner's moment of waiting", "a b<a!+hold c<a!,b", "a", fg, "a=stuck b=stuck c=unknown", api.Blocked},
	} {
		t.Run(test.name, func(t *testing.T) {
			options := plan.Options{Intent: api.Intent{Policy: test.policy, Verbatim: true}, AssumeStalled: true}
			p := planOf(t, plantest.Snapshot(t, "c", graph(test.graph)), options, configMaps(test.targets)...)
			if got := fates(p); got != test.want || p.Verdict != test.verdict {
				t.Errorf("got %s (%s), want %s (%s)", got, p.Verdict, test.want, test.verdict)
			}
		})
	}
}

// b goes in background after a. If that is before the collector looks at c, then c still blocks f, and f hangs with it.
func TestAnOwnerMayWaitForADependentWhoseOtherOwnersGoFirst(t *testing.T) {
	snapshot := plantest.Snapshot(t, "c", graph("a b<a! c<b!,f! e<c!+hold f g<a+hold i<g"))
	p := planOf(t, snapshot, plan.Options{AssumeStalled: true}, configMaps("a f g")...)
	if got := plantest.Entry(t, p, "c:ConfigMap/ns/f").Fate; got != api.Unknown {
		t.Errorf("f is %s: %s", got, fates(p))
	}
}

func TestAnOwnerThatAnotherDeleteWillTakeKeepsNothing(t *testing.T) {
	for other, want := range map[string]string{
		"top+hold~ o<top":                "a=deleted b=deleted",
		"top+hold~ live o<top,live":      "a=deleted b=kept",
		"top+hold~ mid<top+orphan o<mid": "a=deleted b=kept",
	} {
		p := planOf(t, plantest.Snapshot(t, "c", graph("a b<a!,o "+other)), plan.Options{}, configMaps("a")...)
		if got := fates(p); got != want {
			t.Errorf("%s: got %s, want %s", other, got, want)
		}
	}
}

// The collector strips the reference to the target, and later deletes the dependent by its own policy, unless the co-owner goes first.
func TestForegroundMayNotGetPastACoOwnerThatIsTerminating(t *testing.T) {
	p := planOf(t, plantest.Snapshot(t, "c", graph("a o+hold~ b<a!,o+orphan c<b!")), plan.Options{}, configMaps("a")...)
	if got := plantest.Entry(t, p, "c:ConfigMap/ns/c").Fate; got != api.Unknown {
		t.Errorf("what the orphan finalizer may save is %s: %s", got, fates(p))
	}
}

func TestForegroundIsSentUnlessItHarms(t *testing.T) {
	for _, test := range []struct {
		name, graph, targets string
		want                 []api.Policy
	}{
		{"a finalizer on a leaf is no harm", "a b<a!+hold", "a", []api.Policy{api.Foreground}},
		{"one on the target is", "a+hold b<a!", "a", []api.Policy{api.Background}},
		{"so is one further down", "a b<a+hold c<b", "a", []api.Policy{api.Background}},
		{"so is a deadlock", "a<a!", "a", []api.Policy{api.Background}},
		{"so is harm at another target below it", "a b<a!+hold c<b", "a b", []api.Policy{api.Background, api.Background}},
		{"each target has its own", "a+hold b<a! x z<x!", "a x", []api.Policy{api.Background, api.Foreground}},
	} {
		t.Run(test.name, func(t *testing.T) {
			p := planOf(t, plantest.Snapshot(t, "c", graph(test.graph)), plan.Options{}, configMaps(test.targets)...)
			var sent []api.Policy
			for _, request := range p.Requests {
				sent = append(sent, request.Propagation)
			}
			if diff := cmp.Diff(test.want, sent); diff != "" || p.Verdict != api.Clear || len(plantest.Named(p, api.Deleted)) != len(strings.Fields(test.graph)) {
				t.Errorf("verdict %s, %s, requests:\n%s", p.Verdict, fates(p), diff)
			}
		})
	}
}

// Foreground would harm c only once its other owner has gone, which a delete expects.
func TestAssumingAStallChangesTheOutcomeAndNotTheRequests(t *testing.T) {
	c := plantest.Snapshot(t, "c", graph("a b<a!+hold o+hold~ c<a!,o+hold d<c!"))
	usual, stalled := planOf(t, c, plan.Options{}, configMaps("a")...), planOf(t, c, plan.Options{AssumeStalled: true}, configMaps("a")...)
	if diff := cmp.Diff(usual.Requests, stalled.Requests); diff != "" || fates(stalled) != "a=deleted b=stuck c=kept" {
		t.Errorf("%s\n%s", fates(stalled), diff)
	}
}

func TestATerminatingTargetIsAskedAgainOnlyToChangeSomething(t *testing.T) {
	for _, test := range []struct {
		name, graph string
		intent      api.Intent
		sent        bool
	}{
		{"no policy named", "a+hold~ b<a!", api.Intent{Policy: api.Orphan}, false},
		{"the same policy", "a+foregroundDeletion~ b<a!+hold", api.Intent{Policy: api.Foreground, PolicyGiven: true}, false},
		{"the same, after the collector has finished", "a+hold~", api.Intent{Policy: api.Foreground, PolicyGiven: true}, false},
		{"the same, where Background was sent for it", "a+hold~ b<a!", api.Intent{Policy: api.Foreground, PolicyGiven: true}, false},
		{"background releases a waiting owner", "a+foregroundDeletion~ b<a!+hold", api.Intent{Policy: api.Background, PolicyGiven: true}, true},
		{"orphan saves what is left", "a+hold~ b<a!", api.Intent{Policy: api.Orphan, PolicyGiven: true}, true},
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
	if fates(p) != "left=kept" || p.Verdict != api.Blocked || p.Warnings[0].Objects[0].Name != "b" {
		t.Errorf("%+v", p)
	}
}

func TestAnotherOwnerIsTerminatingBehindAFinalizer(t *testing.T) {
	const objects = "a leaving+hold~ data<a,leaving"
	p := planOf(t, plantest.Snapshot(t, "c", graph(objects)), plan.Options{Intent: api.Intent{Policy: api.Orphan}}, configMaps("a")...)
	if fates(p) != "a=deleted data=unknown" || len(p.Gaps) != 1 || !p.Gaps[0].Final {
		t.Errorf("orphan must be refused, since data would go with its other owner: %+v", p)
	}

	clusters := plantest.Clusters{plantest.Snapshot(t, "c", graph(objects))}
	p = planOf(t, clusters[0], plan.Options{}, configMaps("a")...)
	data := plantest.Entry(t, p, "c:ConfigMap/ns/data")
	if data.Fate != api.Deleted || len(data.OtherOwners) != 1 {
		t.Fatalf("it goes after its other owner: %+v", data)
	}
	why, err := plan.Planner{Source: clusters, Rules: kube.Rules}.Stalled(t.Context(), []api.Entry{data})
	if err != nil || fates(why) != "leaving=stuck" {
		t.Errorf("the wait for it is that owner's: %+v, %v", why, err)
	}
}
