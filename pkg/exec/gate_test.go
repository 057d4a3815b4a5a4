package exec

import (
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

func TestWhichPlansAreRefused(t *testing.T) {
	one := func(code plan.Code, final bool) []plan.Finding { return []plan.Finding{{Code: code, Final: final}} }
	all := Consent{Blocked: true, Incomplete: true}
	for name, test := range map[string]struct {
		plan     plan.Plan
		underway bool
		consent  Consent
		refused  bool
	}{
		"clear":                             {},
		"a warning":                         {plan: plan.Plan{Warnings: one("W", false)}},
		"a blocker":                         {plan: plan.Plan{Blockers: one("B", false)}, consent: Consent{Incomplete: true}, refused: true},
		"a blocker, allowed":                {plan: plan.Plan{Blockers: one("B", false)}, consent: Consent{Blocked: true}},
		"a gap":                             {plan: plan.Plan{Gaps: one(plan.Forbidden, false)}, consent: Consent{Blocked: true}, refused: true},
		"unreadable types, at a prompt":     {plan: plan.Plan{Gaps: one(plan.Forbidden, false)}, consent: Consent{Unreadable: true}},
		"a race, at a prompt":               {plan: plan.Plan{Gaps: one(plan.Race, false)}, consent: Consent{Unreadable: true}, refused: true},
		"a promise that cannot be kept":     {plan: plan.Plan{Blockers: one(plan.CannotOrphan, true)}, consent: all, refused: true},
		"a promise that depends on a race":  {plan: plan.Plan{Gaps: one(plan.Race, true)}, consent: all, refused: true},
		"a blocked delete under way":        {plan: plan.Plan{Blockers: one("B", false)}, underway: true},
		"one under way, and a context down": {plan: plan.Plan{Gaps: one(plan.Unreachable, false)}, underway: true, refused: true},
	} {
		test.plan.Objects, test.plan.Requests = []plan.Entry{{}}, []plan.Request{{Underway: test.underway}}
		if err := Refusal(&test.plan, test.consent); (err != nil) != test.refused {
			t.Errorf("%s: %v", name, err)
		}
	}
}
