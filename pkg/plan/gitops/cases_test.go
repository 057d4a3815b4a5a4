package gitops_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"sigs.k8s.io/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/crossplane"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// suite is one file of testdata: a snapshot of each context, and the cases that start from it.
// An object is spelled context:Kind/namespace/name, and the context "hub" may be left out.
type suite struct {
	Clusters map[string][]object
	Cases    []testCase
}

type testCase struct {
	Name string

	Edit      map[string]json.RawMessage // merge patches by object; null removes it
	Add       map[string][]object        // by context
	Forbidden []string                   // context:Kind
	Down      []string                   // contexts

	Delete, Why []string
	plan.Intent
	AssumeStalled bool

	Want      outcome
	Says      []string // text that the plan must hold
	Untouched []string // contexts that must not be contacted
}

// outcome is all that a case predicts. What it leaves out must be empty.
type outcome struct {
	Deleted, Stuck, Kept, Unknown []string
	Deferred, ComesBack, Lost     []string
	Blockers, Gaps, Warnings      []plan.Code
	Switches                      []string // each a patch, then its undo
	Background                    []string // targets sent Background in place of the policy
}

func rules() []plan.Rule { return slices.Concat(kube.Rules(), gitops.Rules(), crossplane.Rules()) }

func TestCases(t *testing.T) {
	files, _ := filepath.Glob("testdata/*.yaml")
	if len(files) == 0 {
		t.Fatal("no cases")
	}
	for _, file := range files {
		var s suite
		text, err := os.ReadFile(file)
		if err = errors.Join(err, yaml.UnmarshalStrict(text, &s)); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for _, c := range s.Cases {
			t.Run(strings.TrimSuffix(filepath.Base(file), ".yaml")+"/"+c.Name, func(t *testing.T) { c.run(t, s.snapshots(t, c)) })
		}
	}
}

func (c testCase) run(t *testing.T, clusters plantest.Clusters) {
	planner := plan.Planner{Source: clusters, Rules: rules, Options: plan.Options{Intent: c.Intent, AssumeStalled: c.AssumeStalled}}
	ask, targets := planner.Plan, c.Delete
	if c.Why != nil {
		ask, targets = planner.Why, c.Why
	}
	var names []string
	for _, name := range targets {
		names = append(names, inFull(name))
	}
	p, err := ask(t.Context(), clusters.Select(t, names...))
	if err != nil {
		t.Fatal(err)
	}
	printed, err := yaml.Marshal(p)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(c.Want, outcomeOf(p), cmpopts.SortSlices(strings.Compare), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
	text := strings.Join(strings.Fields(string(printed)), " ")
	for _, want := range c.Says {
		if !strings.Contains(text, want) {
			t.Errorf("the plan does not say %q:\n%s", want, printed)
		}
	}
	if strings.Contains(text, secret) {
		t.Errorf("the plan holds part of a Secret:\n%s", printed)
	}
	for _, cluster := range clusters {
		if slices.Contains(c.Untouched, cluster.Name) && cluster.Contacted() {
			t.Errorf("context %s was contacted", cluster.Name)
		}
	}
}

func inFull(name string) string {
	if context, _, found := strings.Cut(name, ":"); found && !strings.Contains(context, "/") {
		return name
	}
	return "hub:" + name
}

func outcomeOf(p *plan.Plan) outcome {
	o := outcome{Blockers: plantest.Codes(p.Blockers), Gaps: plantest.Codes(p.Gaps), Warnings: plantest.Codes(p.Warnings)}
	add := func(list *[]string, ref plan.Ref) {
		*list = append(*list, strings.TrimPrefix(plantest.Name(ref), "hub:"))
	}
	byFate := map[plan.Fate]*[]string{plan.Deleted: &o.Deleted, plan.Stuck: &o.Stuck, plan.Kept: &o.Kept, plan.Unknown: &o.Unknown}
	for _, e := range p.Objects {
		if e.Deferred {
			add(&o.Deferred, e.Ref)
		} else {
			add(byFate[e.Fate], e.Ref)
		}
		if e.Recreated != nil {
			add(&o.ComesBack, e.Ref)
		}
	}
	for _, loss := range p.DataLoss {
		add(&o.Lost, loss.Object)
	}
	for _, s := range p.Switches {
		o.Switches = append(o.Switches, s.Patch+" "+s.Undo)
	}
	for _, r := range p.Requests {
		if r.Because != "" {
			add(&o.Background, r.Object)
		}
	}
	return o
}
