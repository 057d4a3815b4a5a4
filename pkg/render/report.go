package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

const (
	margin       = 12 // for a label such as "Data loss"
	namesShown   = 5
	leastForTree = 8
	promptLines  = 3
)

// report lays a plan out for a person: the objects, and then what decides the answer, so that
// this stands beside the prompt. The objects give way first when the screen is short.
func (p *page) report(of *api.Plan, objects func(room int)) {
	above, head := p.draft()
	above.heading(of)
	below, tail := p.draft()
	below.findings(of)
	below.outcome(of, summary(of))

	p.put(head.String())
	if len(of.Objects) > 0 {
		objects(max(p.height-strings.Count(head.String()+tail.String(), "\n")-promptLines, leastForTree))
		p.line()
	}
	p.put(tail.String())
}

func title(of *api.Plan) string {
	targets := slices.Clone(of.Pruning)
	var places []string
	for _, request := range of.Requests {
		if request.IsTarget() {
			targets = append(targets, request.AsNamed())
		}
	}
	for _, c := range of.Clusters {
		if len(targets) == 0 || slices.ContainsFunc(targets, func(ref api.Ref) bool { return ref.Context == c.Context }) {
			places = append(places, place(c))
		}
	}
	what, where := text.Some(names(targets), 3), text.Some(places, 3)
	switch {
	case of.Diagnosis:
		return "Still there in " + where
	case len(of.Pruning) > 0:
		return fmt.Sprintf("What %s would prune in %s", what, where)
	case len(targets) == 0:
		return "What remains of the delete in " + where
	case of.Release != nil:
		return fmt.Sprintf("Removing finalizer %s from %s in %s, to end the delete of %s",
			text.Escape(of.Release.Finalizer), text.Count(len(of.Release.Objects), "object"), where, what)
	case stageCount(of) > 1:
		return fmt.Sprintf("Deleting %s in %s, %s, in %d stages", what, where, of.Policy, stageCount(of))
	default:
		return fmt.Sprintf("Deleting %s in %s, %s", what, where, of.Policy)
	}
}

func (p *page) heading(of *api.Plan) {
	if len(of.Objects) == 0 {
		return
	}
	p.paragraph(p.bold, title(of))
	remarks := requestRemarks(of)
	hasALine := map[api.Ref]bool{}
	for _, kept := range of.KeptData {
		hasALine[kept.Object] = true
	}
	for _, same := range api.ByEdit(of.Switches) {
		if s := same[0]; !hasALine[s.Object] {
			remarks = append(remarks, fmt.Sprintf("First, %s is edited: %s.", s.Object, s.What))
		}
	}
	if len(remarks) > alikeShown+1 {
		remarks = append(remarks[:alikeShown], fmt.Sprintf("And %d more such; -o json lists all.", len(remarks)-alikeShown))
	}
	for _, remark := range remarks {
		p.paragraph(lipgloss.Style{}, text.Escape(remark))
	}
	p.line()
}

// requestRemarks has a sentence for each way in which requests differ from what was asked for.
func requestRemarks(of *api.Plan) (remarks []string) {
	type sentence struct{ before, after string } // the names of the objects
	sentenceOf := func(request api.Request) sentence {
		switch {
		case request.Underway && of.Release == nil:
			return sentence{"Terminating already, so no request is sent: ", "."}
		case request.WhyPolicy != "" && request.Propagation != of.Policy && request.IsTarget() && request.Uninstall == "":
			return sentence{capitalized(string(request.Propagation)) + " is sent for ", ": " + request.WhyPolicy + "."}
		default:
			return sentence{}
		}
	}
	for _, alike := range group.By(of.Requests, sentenceOf) {
		if s := sentenceOf(alike[0]); s != (sentence{}) {
			objects := make([]api.Ref, len(alike))
			for i, request := range alike {
				objects[i] = request.Object
			}
			remarks = append(remarks, s.before+text.Some(names(objects), alikeShown)+s.after)
		}
	}
	return remarks
}

func capitalized(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// summary is the last line: how much goes, where, and at what cost.
func summary(of *api.Plan) string {
	var counts tally
	var contexts []string
	for i := range of.Objects {
		if of.Objects[i].Reason == api.Prunes {
			continue
		}
		if counts[lookOf(&of.Objects[i])]++; !slices.Contains(contexts, of.Objects[i].Context) {
			contexts = append(contexts, of.Objects[i].Context)
		}
	}
	switch {
	case of.Diagnosis && len(of.Blockers) > 0:
		return fmt.Sprintf("%s terminating, %s.", text.Count(counts[stuck], "object"), text.Count(len(of.Blockers), "cause"))
	case of.Diagnosis && len(of.Gaps) > 0:
		return "Nothing that can be seen is held."
	case of.Diagnosis:
		return "Nothing is held."
	case len(contexts) == 0 && len(of.Gaps) > 0:
		return "Nothing that can be seen would be deleted."
	case len(contexts) == 0:
		return "Nothing would be deleted."
	}
	total := fmt.Sprintf("%s in %s", counts, text.Escape(contexts[0]))
	if len(contexts) > 1 {
		total = fmt.Sprintf("%s in %d clusters (%s)", counts, len(contexts), text.Escape(text.Some(contexts, 3)))
	}
	if of.LosesData() {
		total += ", " + cmp.Or(totalSize(of.DataLoss), "data") + " lost"
	}
	if broken := len(bySurvivor(of.Breaks)); broken > 0 {
		total += fmt.Sprintf(", %d broken", broken)
	}
	switch {
	case len(of.Blockers) > 0:
		return "Blocked: " + total + "."
	case len(of.Gaps) > 0:
		return "Incomplete: at least " + total + "."
	default:
		return total + "."
	}
}
