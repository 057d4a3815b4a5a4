package exec

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// Consent is what the user has accepted beyond a clear plan that loses no data.
type Consent struct {
	Blocked  bool
	Gaps     Waiver
	DataLoss bool
	// FailOn is what the user will not accept even in a clear plan.
	FailOn []Concern
}

// Waiver says which gaps are accepted.
type Waiver uint8

// The waivers. Each includes those before it.
const (
	NoGaps         Waiver = iota
	ForbiddenGaps         // what the caller's rights hide
	UnreadableGaps        // whatever could not be read, as an answer at the prompt accepts
	AllGaps
)

// Covers reports whether all of a plan's gaps are accepted.
func (w Waiver) Covers(p *api.Plan) bool {
	needs := map[api.Code]Waiver{api.Forbidden: ForbiddenGaps, api.Unreadable: UnreadableGaps}
	return !slices.ContainsFunc(p.Gaps, func(gap api.Finding) bool { return gap.Final || w < cmp.Or(needs[gap.Code], AllGaps) })
}

// Concern is something that a plan may hold without being blocked.
type Concern string

// Concerns says, of each, whether a plan has it.
var Concerns = map[Concern]func(*api.Plan) bool{
	"data-loss": (*api.Plan).LosesData,
	"breaks":    func(p *api.Plan) bool { return len(p.Breaks) > 0 },
	"warnings":  func(p *api.Plan) bool { return len(p.Warnings) > 0 },
}

// Objection returns an error if a plan has one of the concerns of FailOn.
func (c Consent) Objection(p *api.Plan) error {
	for _, concern := range c.FailOn {
		if Concerns[concern](p) {
			return fmt.Errorf("the plan has %s, which --fail-on=%s does not accept", strings.ReplaceAll(string(concern), "-", " "), concern)
		}
	}
	return nil
}

// Refusal returns why a plan must not be run, or nil.
func Refusal(p *api.Plan, consent Consent) error {
	if f, refused := finalFinding(p); refused {
		return errors.New(f.Message)
	}
	// A delete that is under way already is simply followed.
	if len(p.Objects) > 0 && !starts(p) && !slices.ContainsFunc(p.Gaps, api.Finding.HidesTargets) {
		return nil
	}
	var problems, flags []string
	if len(p.Blockers) > 0 && !consent.Blocked {
		problems, flags = append(problems, "is blocked, so the delete would hang or do harm"), append(flags, "--allow-blocked")
	}
	if !consent.Gaps.Covers(p) {
		flag := "--allow-incomplete"
		if ForbiddenGaps.Covers(p) {
			flag += "=forbidden"
		}
		problems, flags = append(problems, "is incomplete, so more may go than it shows"), append(flags, flag)
	}
	if p.LosesData() && !consent.DataLoss {
		flag := "--allow-data-loss"
		if !slices.ContainsFunc(p.DataLoss, func(loss api.Loss) bool { return loss.IsData() && !loss.Keepable }) {
			flag += " (--keep-data keeps it)"
		}
		problems, flags = append(problems, "loses data"), append(flags, flag)
	}
	if err := consent.Objection(p); err != nil || len(problems) == 0 {
		return err
	}
	return fmt.Errorf("the plan %s: deal with what it lists, or add %s", strings.Join(problems, ", and "), strings.Join(flags, " and "))
}

// finalFinding returns a finding that no consent overrides.
func finalFinding(p *api.Plan) (api.Finding, bool) {
	all := slices.Concat(p.Blockers, p.Gaps)
	if i := slices.IndexFunc(all, func(f api.Finding) bool { return f.Final }); i >= 0 {
		return all[i], true
	}
	return api.Finding{}, false
}

// starts reports whether a plan has anything to send.
func starts(p *api.Plan) bool {
	return len(p.Switches) > 0 || p.Release != nil || slices.ContainsFunc(p.Requests, func(request api.Request) bool { return !request.Underway })
}
