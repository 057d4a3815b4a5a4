package exec

import (
	"errors"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Consent is what the user has accepted beyond a clear plan.
type Consent struct {
	Blocked    bool
	Incomplete bool
	// Unreadable accepts just the gaps that are unreadable types, as an answer at the prompt does.
	Unreadable bool
}

// Refusal returns why a plan must not be run, or nil.
func Refusal(p *plan.Plan, consent Consent) error {
	for _, f := range slices.Concat(p.Blockers, p.Gaps) {
		if f.Final {
			return errors.New(f.Message)
		}
	}
	// A delete that is under way already is simply followed.
	starts := slices.ContainsFunc(p.Requests, func(request plan.Request) bool { return !request.Underway })
	if len(p.Objects) > 0 && !starts && len(p.Switches) == 0 && !slices.ContainsFunc(p.Gaps, plan.Finding.HidesTargets) {
		return nil
	}
	serious := func(f plan.Finding) bool {
		return !consent.Unreadable || f.Code != plan.Forbidden && f.Code != plan.Unreadable
	}
	blocked, incomplete := len(p.Blockers) > 0 && !consent.Blocked, !consent.Incomplete && slices.ContainsFunc(p.Gaps, serious)
	switch {
	case blocked && incomplete:
		return errors.New("the plan is blocked and incomplete: deal with what it lists, or add --allow-blocked and --allow-incomplete")
	case blocked:
		return errors.New("the plan is blocked, so the delete would hang: deal with its blockers, or add --allow-blocked")
	case incomplete:
		return errors.New("the plan is incomplete, so more may go than it shows: deal with its gaps, or add --allow-incomplete")
	default:
		return nil
	}
}
