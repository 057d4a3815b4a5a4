package exec

import (
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

func TestWhichPlansAreRefused(t *testing.T) {
	one := func(code api.Code, final bool) []api.Finding { return []api.Finding{{Code: code, Final: final}} }
	all := Consent{Blocked: true, Gaps: AllGaps}
	for name, test := range map[string]struct {
		plan     api.Plan
		underway bool
		consent  Consent
		refused  bool
	}{
		"clear":                             {},
		"a warning":                         {plan: api.Plan{Warnings: one("W", false)}},
		"a blocker":                         {plan: api.Plan{Blockers: one("B", false)}, consent: Consent{Gaps: AllGaps}, refused: true},
		"a blocker, allowed":                {plan: api.Plan{Blockers: one("B", false)}, consent: Consent{Blocked: true}},
		"a gap":                             {plan: api.Plan{Gaps: one(api.Forbidden, false)}, consent: Consent{Blocked: true}, refused: true},
		"unreadable types, at a prompt":     {plan: api.Plan{Gaps: one(api.Forbidden, false)}, consent: Consent{Gaps: UnreadableGaps}},
		"a race, at a prompt":               {plan: api.Plan{Gaps: one(api.Race, false)}, consent: Consent{Gaps: UnreadableGaps}, refused: true},
		"what rights hide, waived":          {plan: api.Plan{Gaps: one(api.Forbidden, false)}, consent: Consent{Gaps: ForbiddenGaps}},
		"which waives no failed read":       {plan: api.Plan{Gaps: one(api.Unreadable, false)}, consent: Consent{Gaps: ForbiddenGaps}, refused: true},
		"data loss":                         {plan: api.Plan{DataLoss: []api.Loss{{}}}, consent: all, refused: true},
		"data loss, allowed":                {plan: api.Plan{DataLoss: []api.Loss{{}}}, consent: Consent{DataLoss: true}},
		"and failed on":                     {plan: api.Plan{DataLoss: []api.Loss{{}}}, consent: Consent{DataLoss: true, FailOn: []Concern{"data-loss"}}, refused: true},
		"a lost server":                     {plan: api.Plan{DataLoss: []api.Loss{{Class: api.Infrastructure}}}, consent: Consent{FailOn: []Concern{"data-loss"}}},
		"a warning, failed on":              {plan: api.Plan{Warnings: one("W", false)}, consent: Consent{FailOn: []Concern{"warnings"}}, refused: true},
		"a promise that cannot be kept":     {plan: api.Plan{Blockers: one(api.CannotOrphan, true)}, consent: all, refused: true},
		"a promise that depends on a race":  {plan: api.Plan{Gaps: one(api.Race, true)}, consent: all, refused: true},
		"a blocked delete under way":        {plan: api.Plan{Blockers: one("B", false)}, underway: true},
		"one under way, and a context down": {plan: api.Plan{Gaps: one(api.Unreachable, false)}, underway: true, refused: true},
	} {
		test.plan.Objects, test.plan.Requests = []api.Entry{{}}, []api.Request{{Underway: test.underway}}
		if err := Refusal(&test.plan, test.consent); (err != nil) != test.refused {
			t.Errorf("%s: %v", name, err)
		}
	}
}
