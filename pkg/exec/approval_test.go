package exec_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
)

var planned = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func entry(apiVersion, kind, name string, created time.Time) api.Entry {
	e := api.Entry{Ref: ref(name), Fate: api.Deleted, Reason: api.OwnerDeleted, Created: created}
	e.APIVersion, e.Kind = apiVersion, kind
	return e
}

func planOf(objects ...api.Entry) *api.Plan {
	p := api.NewPlan()
	p.Clusters, p.Objects = []api.Identity{{Context: "c", AsOf: planned}}, objects
	p.Requests = []api.Request{{Object: objects[0].Ref}}
	return p
}

func TestWhatAnApprovalCovers(t *testing.T) {
	earlier, later := planned.Add(-time.Hour), planned.Add(time.Second)
	namespace, config := entry("v1", "Namespace", "ns", earlier), entry("v1", "ConfigMap", "config", earlier)
	namespace.Namespace = ""
	with := func(e api.Entry, change func(*api.Entry)) api.Entry { change(&e); return e }
	controlled, generated := func(e *api.Entry) { e.Controller = config.UID }, func(e *api.Entry) { e.Generated = true }

	for name, test := range map[string]struct {
		target, more api.Entry
		loses        bool
		covered      bool
	}{
		"a new object of an approved controller": {target: config, more: with(entry("apps/v1", "Deployment", "x", later), controlled), covered: true},
		"an older one that it has adopted":       {target: config, more: with(entry("apps/v1", "Deployment", "x", earlier), controlled)},
		"a new one that loses data":              {target: config, more: with(entry("v1", "PersistentVolumeClaim", "x", later), controlled), loses: true},
		"a new Pod elsewhere":                    {target: config, more: entry("v1", "Pod", "x", later)},
		"a new Pod in an approved Namespace":     {target: namespace, more: entry("v1", "Pod", "x", later), covered: true},
		"a new Job there":                        {target: namespace, more: entry("batch/v1", "Job", "x", later), covered: true},
		"another group's Job there":              {target: namespace, more: entry("example.com/v1", "Job", "x", later)},
		"a generated name, of a listed kind":     {target: namespace, more: with(entry("v1", "ConfigMap", "x", later), generated), covered: true},
		"a generated name, of another kind":      {target: namespace, more: with(entry("v1", "Secret", "x", later), generated)},
		"a chosen name, of a listed kind":        {target: namespace, more: entry("v1", "ConfigMap", "x", later)},
		"another name under an approved UID":     {target: config, more: with(config, func(e *api.Entry) { e.Name = "x" })},
	} {
		approved, now := planOf(test.target, config), planOf(test.target, config, test.more)
		if test.loses {
			now.DataLoss = []api.Loss{{Object: test.more.Ref}}
		}
		if excess := exec.Excess(now, approved); (len(excess) == 0) != test.covered {
			t.Errorf("%s: the excess is %v", name, excess)
		}
	}
}

func TestAnApprovalCoversOnlyItsOwnGaps(t *testing.T) {
	unread := func(context string, types ...string) api.Finding {
		return api.Finding{Code: api.Forbidden, Context: context, Types: types}
	}
	race := api.Finding{Code: api.Race}
	for name, test := range map[string]struct {
		approved, now api.Finding
		isNew         bool
	}{
		"the same type":                       {approved: unread("c", "secrets"), now: unread("c", "secrets")},
		"one more type":                       {approved: unread("c", "secrets"), now: unread("c", "secrets", "pods"), isNew: true},
		"the same type in another cluster":    {approved: unread("c", "secrets"), now: unread("d", "secrets"), isNew: true},
		"a saved gap that names no context":   {approved: unread("", "secrets"), now: unread("c", "secrets")},
		"another kind of gap":                 {approved: unread("c", "secrets"), now: race, isNew: true},
		"the same race":                       {approved: race.About(ref("a")), now: race.About(ref("a"))},
		"that race, for an object once known": {approved: race.About(ref("a")), now: race.About(ref("a"), ref("b")), isNew: true},
	} {
		approved, now := inStages("a", "b"), inStages("a", "b")
		approved.Gaps, now.Gaps = []api.Finding{test.approved}, []api.Finding{test.now}
		if gaps := exec.NewGaps(now, approved); (len(gaps) > 0) != test.isNew {
			t.Errorf("%s: the new gaps are %v", name, gaps)
		}
	}
}

func TestApprove(t *testing.T) {
	small, grown, blind, blocked := inStages("a"), inStages("a", "b"), inStages("a"), inStages("a")
	blind.Gaps = []api.Finding{{Code: api.Forbidden, Types: []string{"secrets"}}}
	blocked.Blockers = []api.Finding{{Code: api.Deadlock}}

	for name, test := range map[string]struct {
		plans   []*api.Plan // the first, and then what each new look finds
		answers string      // y or n for each prompt; empty for --yes
		want    string
		runs    *api.Plan
	}{
		"--yes asks nothing":                   {plans: []*api.Plan{small}, want: "show", runs: small},
		"--yes accepts no gap":                 {plans: []*api.Plan{blind}, want: "refuse"},
		"a no":                                 {plans: []*api.Plan{small}, answers: "n", want: "show ask"},
		"a yes runs the plan made after it":    {plans: []*api.Plan{grown, small}, answers: "y", want: "show ask look", runs: small},
		"a plan that grew is asked again":      {plans: []*api.Plan{small, grown, grown}, answers: "yy", want: "show ask look changed show ask look", runs: grown},
		"so is a new gap":                      {plans: []*api.Plan{small, blind}, answers: "yn", want: "show ask look changed show ask"},
		"a new blocker is refused":             {plans: []*api.Plan{small, blocked}, answers: "y", want: "show ask look changed refuse"},
		"a blocker is not even asked about":    {plans: []*api.Plan{blocked}, answers: "y", want: "refuse"},
		"a yes accepts the types it was shown": {plans: []*api.Plan{blind, blind}, answers: "y", want: "show ask look", runs: blind},
	} {
		var steps []string
		a := exec.Approval{
			Changed: func(error) { steps = append(steps, "changed") },
			Show: func(_ *api.Plan, refused bool) error {
				steps = append(steps, map[bool]string{true: "refuse", false: "show"}[refused])
				return nil
			},
			Resume: func(context.Context, *api.Plan) (*api.Plan, error) {
				steps, test.plans = append(steps, "look"), test.plans[1:]
				return test.plans[0], nil
			},
		}
		if test.answers != "" {
			a.Ask = func(context.Context, *api.Plan) error {
				answer := test.answers[0]
				steps, test.answers = append(steps, "ask"), test.answers[1:]
				return map[byte]error{'n': errors.New("not confirmed")}[answer]
			}
		}
		runs, err := a.Approve(t.Context(), test.plans[0])
		if got := strings.Join(steps, " "); got != test.want || runs != test.runs || (err == nil) != (runs != nil) {
			t.Errorf("%s: got %q and %v, want %q", name, got, err, test.want)
		}
	}
}
