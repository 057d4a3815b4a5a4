package render

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	margin       = 12 // for a label such as "Data loss"
	namesShown   = 5
	alikeShown   = 3 // of the warnings that share a code
	leastForTree = 10
)

// report lays a plan out for a person: data loss, the objects, then what needs
// attention. Only the objects give way when the screen is short.
func (p *page) report(of *plan.Plan, objects func(room int)) {
	above, head := p.draft()
	above.heading(of)
	above.losses(of)
	below, tail := p.draft()
	below.findings(of)
	below.paragraph(p.bold, summary(of))

	p.put(head.String())
	if len(of.Objects) > 0 {
		const prompt = 3
		objects(max(p.height-strings.Count(head.String()+tail.String(), "\n")-prompt, leastForTree))
		p.line()
	}
	p.put(tail.String())
}

func (p *page) heading(of *plan.Plan) {
	var targets []plan.Ref
	var places []string
	for _, request := range of.Requests {
		if request.After == nil {
			targets = append(targets, request.Object)
		}
	}
	for _, c := range of.Clusters {
		if len(targets) == 0 || slices.ContainsFunc(targets, func(ref plan.Ref) bool { return ref.Context == c.Context }) {
			places = append(places, place(c))
		}
	}
	where := plan.Some(places, 3)
	switch {
	case len(of.Objects) == 0:
		return
	case of.Diagnosis:
		p.paragraph(p.bold, "Still there in "+where)
	case len(targets) == 0:
		p.paragraph(p.bold, "What remains of the delete in "+where)
	default:
		p.paragraph(p.bold, fmt.Sprintf("Deleting %s in %s, %s", plan.Some(names(targets), 3), where, of.Policy))
	}
	var remarks []string
	for _, request := range of.Requests {
		if request.Underway {
			remarks = append(remarks, request.Object.String()+" is terminating already: no request is sent for it.")
		} else if request.Because != "" {
			remarks = append(remarks, fmt.Sprintf("%s is sent for %s: %s.", titles[request.Propagation], request.Object, request.Because))
		}
	}
	for _, s := range of.Switches {
		remarks = append(remarks, fmt.Sprintf("First, %s is edited: %s.", s.Object, s.What))
	}
	if len(remarks) > namesShown {
		remarks = append(remarks[:namesShown], fmt.Sprintf("And %d more such; -o json lists all.", len(remarks)-namesShown))
	}
	for _, remark := range remarks {
		p.paragraph(lipgloss.Style{}, plan.Text(remark))
	}
	p.line()
}

var titles = map[plan.Policy]string{plan.Foreground: "Foreground", plan.Background: "Background", plan.Orphan: "Orphan"}

func place(c plan.Identity) string {
	if c.Context == "" {
		return plan.Text(c.Server)
	}
	return plan.Text(c.Context + " (" + c.Server + ")")
}

// names spells objects, with the context where they are in more than one.
func names(refs []plan.Ref) (spelled []string) {
	spread := slices.ContainsFunc(refs, func(ref plan.Ref) bool { return ref.Context != refs[0].Context })
	for _, ref := range refs {
		spelled = append(spelled, qualified(ref, spread))
	}
	return spelled
}

func qualified(ref plan.Ref, withContext bool) string {
	if withContext {
		return plan.Text(ref.Context) + ":" + ref.String()
	}
	return ref.String()
}

func (p *page) losses(of *plan.Plan) {
	label := "Data loss"
	for _, loss := range of.DataLoss {
		p.labelled(p.alarm, label, qualified(loss.Object, len(of.Clusters) > 1)+"   "+plan.Text(loss.What))
		label = ""
	}
	if label == "" {
		p.line()
	}
}

func (p *page) findings(of *plan.Plan) {
	blocker := "Blocked"
	if of.Diagnosis {
		blocker = "Cause"
	}
	for _, f := range of.Blockers {
		if f.Final {
			p.finding(p.alarm, "Refused", f)
		} else {
			p.finding(p.alarm, blocker, f)
		}
	}
	for _, f := range of.Gaps {
		p.finding(p.magenta, "Unknown", f)
	}
	p.fewOfEach("Warning", of.Warnings)
	p.fewOfEach("Comes back", comingBack(of))
	if len(of.Blockers)+len(of.Gaps)+len(of.Warnings) > 0 || slices.ContainsFunc(of.Objects, func(e plan.Entry) bool { return e.Recreated != nil }) {
		p.line()
	}
}

func (p *page) fewOfEach(label string, findings []plan.Finding) {
	shown, hidden := map[plan.Code]int{}, 0
	for _, f := range findings {
		if shown[f.Code]++; shown[f.Code] <= alikeShown {
			p.finding(p.bold, label, f)
		} else {
			hidden++
		}
	}
	if hidden > 0 {
		p.labelled(p.bold, label, fmt.Sprintf("And %d more like these; -o json lists all.", hidden))
	}
}

func comingBack(of *plan.Plan) (findings []plan.Finding) {
	index := map[plan.Recreated]int{}
	for _, e := range of.Objects {
		if e.Recreated == nil {
			continue
		}
		if _, found := index[*e.Recreated]; !found {
			f := plan.Finding{Message: "Made again by " + e.Recreated.By + "."}
			if e.Recreated.Instead != "" {
				f.Remedy = "Run instead:\n" + e.Recreated.Instead
			}
			index[*e.Recreated], findings = len(findings), append(findings, f)
		}
		f := &findings[index[*e.Recreated]]
		f.Objects = append(f.Objects, e.Ref)
	}
	return findings
}

func (p *page) finding(style lipgloss.Style, label string, f plan.Finding) {
	p.labelled(style, label, prose(f.Message))
	if len(f.Objects) > namesShown || slices.ContainsFunc(f.Objects, func(ref plan.Ref) bool { return !strings.Contains(f.Message, ref.String()) }) {
		p.labelled(style, "", "Concerns "+plan.Some(names(f.Objects), namesShown)+".")
	}
	if f.Remedy == "" {
		return
	}
	for i, line := range strings.Split(f.Remedy, "\n") {
		if i > 0 && strings.HasPrefix(line, "kubectl ") {
			p.line(pad("", margin+2), p.bold.Render(plan.Text(line))) // never wrapped, so that it can be pasted
		} else {
			p.labelled(style, "", plan.Text(line))
		}
	}
}

func (p *page) labelled(style lipgloss.Style, label, text string) {
	for _, line := range p.wrap(text, margin) {
		if label != "" {
			label = style.Render(label)
		}
		p.line(pad(label, margin), line)
		label = ""
	}
}

func summary(of *plan.Plan) string {
	var counts tally
	clusters := map[string]bool{}
	for i := range of.Objects {
		counts[lookOf(&of.Objects[i])]++
		clusters[of.Objects[i].Context] = true
	}
	switch {
	case of.Diagnosis && len(of.Blockers) > 0:
		return fmt.Sprintf("%s terminating, %s.", plan.Count(counts[stuck], "object"), plan.Count(len(of.Blockers), "cause"))
	case of.Diagnosis && len(of.Gaps) > 0:
		return "Nothing that can be seen is held."
	case of.Diagnosis:
		return "Nothing is held."
	case len(of.Objects) == 0 && len(of.Gaps) > 0:
		return "Nothing that can be seen would be deleted."
	case len(of.Objects) == 0:
		return "Nothing would be deleted."
	}
	text := fmt.Sprintf("%s, in %s.", counts, plan.Count(len(clusters), "cluster"))
	if len(of.Gaps) > 0 {
		return "Incomplete: at least " + text
	}
	return text
}
