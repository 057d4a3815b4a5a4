package exec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Approval gets consent to a plan.
type Approval struct {
	Consent Consent
	// Resume plans a plan's delete again, as things stand now.
	Resume func(context.Context, *api.Plan) (*api.Plan, error)
	// Show presents a plan, and is told whether it is about to be refused.
	Show func(p *api.Plan, refused bool) error
	// Ask returns nil if the user agrees to the plan just shown. With no Ask, Consent alone decides.
	Ask func(context.Context, *api.Plan) error
	// Changed is told why a plan that was agreed to has to be asked about again.
	Changed func(error)
}

// Approve returns the plan to run. The cluster may change while the user thinks, so that is made after the answer.
func (a Approval) Approve(ctx context.Context, p *api.Plan) (*api.Plan, error) {
	if a.Ask != nil { // where data is lost, the answer is a typed name
		a.Consent.Gaps, a.Consent.DataLoss = max(a.Consent.Gaps, UnreadableGaps), true
	}
	for {
		refusal := Refusal(p, a.Consent)
		if err := cmp.Or(a.Show(p, refusal != nil), refusal); err != nil {
			return nil, err
		}
		if a.Ask == nil || !slices.ContainsFunc(p.Objects, func(e api.Entry) bool { return e.AtRisk() || e.Reason == api.Refused }) {
			return p, nil
		}
		if err := a.Ask(ctx, p); err != nil {
			return nil, err
		}
		now, err := a.Resume(ctx, p)
		if err != nil {
			return nil, err
		}
		changes := text.Errors{}.And(outgrown(now, p)).And(blinder(now, p))
		if len(changes) == 0 && Refusal(now, a.Consent) == nil {
			return now, nil
		}
		a.Changed(append(text.Errors{text.Line("The plan changed while the prompt was open.")}, changes...))
		p = now
	}
}

// Renew plans a saved plan's delete again, and fails if that is no longer what was approved.
func (a Approval) Renew(ctx context.Context, saved *api.Plan) (*api.Plan, error) {
	now, err := a.Resume(ctx, saved)
	if err != nil {
		return nil, err
	}
	changes := text.Errors{}.And(outgrown(now, saved))
	// The flag that a plan with gaps needs anyway is no consent to further ones. A prompt would show them.
	if len(saved.Gaps) > 0 && a.Ask == nil && starts(now) {
		changes = changes.And(blinder(now, saved))
	}
	if len(changes) > 0 {
		return nil, append(text.Errors{errors.New("the saved plan is out of date: make and review a new one")}, changes...)
	}
	return now, nil
}

func outgrown(now, approved *api.Plan) error {
	var lines text.Errors
	for _, ref := range Excess(now, approved) {
		lines = append(lines, fmt.Errorf("more would go than was approved: %s", strings.TrimPrefix(ref.Command("").String(), "kubectl ")))
	}
	return lines.OrNil()
}

func blinder(now, approved *api.Plan) error {
	var lines text.Errors
	for _, gap := range NewGaps(now, approved) {
		lines = append(lines, fmt.Errorf("less can be seen than was approved: %s", gap.Message))
	}
	return lines.OrNil()
}
