package federation_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federationv1"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/karmada"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kubefed"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/ocm"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// scenario is one delete on snapshots of a hub and the members m1 and m2.
type scenario struct {
	hub, m1, m2 string
	down        string // a context that does not answer
	targets     string
	intent      api.Intent
	why         bool
	gone        string // the target's manifest, if the hub no longer has it

	// Objects are spelled as by plantest.Name. A deferred object counts as deferred, not as kept.
	deleted, stuck, deferred, kept, unknown string
	findings                                string   // such as "blocker:MemberNotReady"
	sends                                   string   // the requests' policies, if they matter
	switches                                string   // the objects edited
	says                                    []string // in the plan's JSON
	untouched                               string   // a context that must not be contacted
}

var (
	orphan      = api.Intent{Policy: api.Orphan}
	keepMembers = api.Intent{KeepMembers: true}
	purge       = api.Intent{PurgeMembers: true}
)

func verbatim(policy api.Policy) api.Intent { return api.Intent{Policy: policy, Verbatim: true} }

func run(t *testing.T, scenarios map[string]scenario) {
	for name, s := range scenarios {
		t.Run(name, s.run)
	}
}

func (s scenario) run(t *testing.T) {
	var clusters plantest.Clusters
	for _, c := range [][2]string{{"hub", s.hub}, {"m1", s.m1}, {"m2", s.m2}} {
		clusters = append(clusters, plantest.Snapshot(t, c[0], object("v1 Namespace /kube-system")+c[1]))
		if c[0] == s.down {
			clusters[len(clusters)-1].Down = errors.New("connection refused")
		}
	}
	ask := planner(clusters, s.intent).Plan
	if s.why {
		ask = planner(clusters, s.intent).Why
	}
	named := clusters
	if s.gone != "" {
		named = plantest.Clusters{plantest.Snapshot(t, "hub", s.gone)}
	}
	p, err := ask(t.Context(), named.Select(t, words(s.targets)...))
	check(t, err)

	got := map[string][]string{}
	for _, e := range p.Objects {
		fate := string(e.Fate)
		if e.Deferred {
			fate = "deferred"
		}
		got[fate] = append(got[fate], plantest.Name(e.Ref))
	}
	for fate, want := range map[string]string{"deleted": s.deleted, "stuck": s.stuck, "deferred": s.deferred, "kept": s.kept, "unknown": s.unknown} {
		plantest.Want(t, fate, got[fate], words(want)...)
	}
	plantest.Want(t, "findings", findingsOf(p), words(s.findings)...)
	var sent, edited []string
	for _, r := range p.Requests {
		sent = append(sent, string(r.Propagation))
	}
	for _, edit := range p.Switches {
		edited = append(edited, plantest.Name(edit.Object))
	}
	plantest.Want(t, "requests", sent, words(cmp.Or(s.sends, strings.Join(sent, " ")))...)
	plantest.Want(t, "switches", edited, words(s.switches)...)
	text, err := json.Marshal(p)
	check(t, err)
	for _, want := range s.says {
		if !strings.Contains(strings.ReplaceAll(string(text), `\"`, `"`), want) {
			t.Errorf("the plan does not say %s:\n%s", want, text)
		}
	}
	for _, c := range clusters {
		if c.Name == s.untouched && c.Contacted() {
			t.Errorf("%s was contacted", c.Name)
		}
	}
}

func systems() []plan.Rule {
	return slices.Concat(kube.Rules(), federationv1.Rules(), kubefed.Rules(), karmada.Rules(), ocm.Rules(), []plan.Rule{federation.Rule()})
}

func planner(source snapshot.Source, intent api.Intent) plan.Planner {
	return plan.Planner{Source: source, Rules: systems, Options: plan.Options{Intent: intent}}
}

// object writes a manifest from "apiVersion Kind namespace/name" and fields in flow style.
// A field that starts with a dot belongs in the metadata.
func object(identity string, fields ...string) string {
	id := strings.Fields(identity)
	namespace, name, _ := strings.Cut(id[2], "/")
	var metadata, rest string
	for _, field := range fields {
		if inner, found := strings.CutPrefix(field, "."); found {
			metadata += ", " + inner
		} else {
			rest += field + "\n"
		}
	}
	return fmt.Sprintf("---\napiVersion: %s\nkind: %s\nmetadata: {name: %q, namespace: %q%s}\n%s", id[0], id[1], name, namespace, metadata, rest)
}

const (
	terminating = ".deletionTimestamp: 2026-01-01T00:00:00Z"
	held        = ".finalizers: [example.com/hold]"
)

func finalizers(names ...string) string { return ".finalizers: [" + strings.Join(names, ", ") + "]" }

func ownedBy(apiVersion, kind, name string) string {
	return fmt.Sprintf(".ownerReferences: [{apiVersion: %s, kind: %s, name: %s, controller: true, blockOwnerDeletion: true}]", apiVersion, kind, name)
}

func condition(name, status string) string {
	return fmt.Sprintf("status: {conditions: [{type: %s, status: %q}]}", name, status)
}

// web is the Deployment that most scenarios are about, and pod a dependent of it.
func web(fields ...string) string { return object("apps/v1 Deployment shop/web", fields...) }

var pod = object("v1 Pod shop/web-1", ownedBy("apps/v1", "Deployment", "web"))

func findingsOf(p *api.Plan) (all []string) {
	for class, findings := range map[string][]api.Finding{"blocker": p.Blockers, "gap": p.Gaps, "warning": p.Warnings} {
		for _, f := range findings {
			if f.Final {
				all = append(all, "refusal:"+string(f.Code))
			} else {
				all = append(all, class+":"+string(f.Code))
			}
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func words(text string) []string { return strings.Fields(text) }

func matching(names []string, pattern string) []string {
	wanted := regexp.MustCompile(pattern)
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !wanted.MatchString(name) })
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
