package rules_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
)

// suite is one file in a system's testdata: a snapshot of each context, and the cases that start from it.
// An object is spelled context:Kind/namespace/name, and the context "hub" may be left out.
type suite struct {
	Clusters map[string][]object
	Policy   api.Policy // of the cases that give none
	Cases    []testCase
}

type testCase struct {
	Name string

	Edit      map[string]json.RawMessage // merge patches by object; null removes it
	Add       map[string][]object        // by context
	Forbidden []string                   // context:Kind
	Down      []string                   // contexts

	Delete, Why []string
	Release     string   // a target too, as namespace/name
	PruneTo     []object // with these, the targets stay, and prune
	api.Intent
	AssumeStalled bool

	Want      outcome
	Error     string   // text of the error, if there is to be one
	Says      []string // text that the plan must hold
	Never     []string // text that it must not
	Untouched []string // contexts that must not be contacted
}

// outcome is all that a case predicts. What it leaves out must be empty.
type outcome struct {
	Deleted, Stuck, Kept, Unknown []string
	Deferred, ComesBack, Lost     []string
	Blockers, Gaps, Warnings      []api.Code
	Switches                      []string // each a patch, then its undo
	Background                    []string // targets sent Background in place of the policy
	First                         []string // requests before the last stage, each after its stage's number
	Breaks                        []string // each "survivor needs doomed, when"
	KeptData                      []string
}

// withoutGuesses is all rules but those that guess at a controller, which have cases of their own.
func withoutGuesses() []plan.Rule {
	return slices.DeleteFunc(rules.All(), func(rule plan.Rule) bool { return rule.Rank == plan.Guess })
}

func TestCases(t *testing.T) {
	files, _ := filepath.Glob("*/*/*.cases.yaml")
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
			if c.Policy == "" {
				c.Policy = s.Policy
			}
			t.Run(strings.TrimSuffix(filepath.Base(file), ".cases.yaml")+"/"+c.Name, func(t *testing.T) { c.run(t, s.snapshots(t, c)) })
		}
	}
}

func (c testCase) run(t *testing.T, clusters plantest.Clusters) {
	planner := plan.Planner{Source: clusters, Rules: withoutGuesses, Options: plan.Options{Intent: c.Intent, AssumeStalled: c.AssumeStalled}}
	for _, o := range c.PruneTo {
		u := unstructured.Unstructured{Object: o}
		planner.Options.Manifests = append(planner.Options.Manifests, api.Manifest{
			Kind: u.GroupVersionKind().GroupKind(), Namespace: u.GetNamespace(), Name: u.GetName(), Annotations: u.GetAnnotations(), JSON: must(u.MarshalJSON()),
		})
	}
	ask, targets := planner.Plan, c.Delete
	if c.PruneTo != nil {
		ask = planner.Prune
	}
	if c.Why != nil {
		ask, targets = planner.Why, c.Why
	}
	var names []string
	for _, name := range targets {
		names = append(names, inFull(name))
	}
	selection := clusters.Select(t, names...)
	if namespace, name, given := strings.Cut(c.Release, "/"); given {
		selection.Targets = append(selection.Targets, api.Target{Ref: api.ReleaseRef("hub", namespace, name), Argument: c.Release})
	}
	p, err := ask(t.Context(), selection)
	if err != nil || c.Error != "" {
		if c.Error == "" || !strings.Contains(fmt.Sprint(err), c.Error) {
			t.Errorf("want the error %q, got %v", c.Error, err)
		}
		return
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
	for _, unwanted := range append(c.Never, secret) {
		if strings.Contains(text, unwanted) {
			t.Errorf("the plan says %q:\n%s", unwanted, printed)
		}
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

func outcomeOf(p *api.Plan) outcome {
	o := outcome{Blockers: plantest.Codes(p.Blockers), Gaps: plantest.Codes(p.Gaps), Warnings: plantest.Codes(p.Warnings)}
	add := func(list *[]string, ref api.Ref) {
		*list = append(*list, strings.TrimPrefix(plantest.Name(ref), "hub:"))
	}
	byFate := map[api.Fate]*[]string{api.Deleted: &o.Deleted, api.Stuck: &o.Stuck, api.Kept: &o.Kept, api.Unknown: &o.Unknown}
	for _, e := range p.Objects {
		if e.Deferred {
			add(&o.Deferred, e.Ref)
		} else if e.Reason != api.Prunes {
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
		if r.IsTarget() && r.Because != "" && r.Propagation != p.Policy && r.Uninstall == "" {
			add(&o.Background, r.Object)
		}
		if r.Stage > 0 && r.Stage < len(p.Stages()) {
			o.First = append(o.First, fmt.Sprint(r.Stage, " ", strings.TrimPrefix(plantest.Name(r.Object), "hub:")))
		}
	}
	for _, b := range p.Breaks {
		o.Breaks = append(o.Breaks, strings.ReplaceAll(fmt.Sprintf("%s needs %s, %s", plantest.Name(b.Object), plantest.Name(b.Needs), b.When), "hub:", ""))
	}
	for _, kept := range p.KeptData {
		add(&o.KeptData, kept.Object)
	}
	return o
}
