package render

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// alikeShown is how many of the warnings that share a code are shown.
const alikeShown = 3

// findings prints what needs attention, the gravest last.
func (p *page) findings(of *api.Plan) {
	p.fewOfEach("Warning", of.Warnings, func(int) {})
	p.comingBack(of)
	blocker := "Blocked"
	if of.Diagnosis {
		blocker = "Cause"
	}
	for i, f := range slices.Concat(of.Gaps, of.Blockers) {
		switch {
		case f.Final:
			p.finding(p.alarm, "Refused", f)
		case i < len(of.Gaps):
			p.finding(p.magenta, "Unknown", f)
		default:
			p.finding(p.alarm, blocker, f)
		}
	}
	if len(of.Blockers)+len(of.Gaps)+len(of.Warnings) > 0 || slices.ContainsFunc(of.Objects, func(e api.Entry) bool { return e.Recreated != nil }) {
		p.line()
	}
}

// fewOfEach shows the first findings of each code, and counts the rest.
func (p *page) fewOfEach(label string, findings []api.Finding, after func(i int)) {
	shown, hidden := map[api.Code]int{}, 0
	for i, f := range findings {
		if shown[f.Code]++; shown[f.Code] <= alikeShown {
			p.finding(p.bold, label, f)
			after(i)
		} else {
			hidden++
		}
	}
	if hidden > 0 {
		p.labelled(p.bold, label, fmt.Sprintf("And %d more like these; -o json lists all.", hidden))
	}
}

// comingBack shows the objects that will be made again, by their maker.
func (p *page) comingBack(of *api.Plan) {
	var remade []*api.Entry
	for i := range of.Objects {
		if of.Objects[i].Recreated != nil {
			remade = append(remade, &of.Objects[i])
		}
	}
	byMaker := group.By(remade, func(e *api.Entry) api.Recreated { return *e.Recreated })
	findings := make([]api.Finding, len(byMaker))
	for i, entries := range byMaker {
		findings[i].Message = "Made again by " + entries[0].Recreated.By + "."
		for _, e := range entries {
			findings[i].Objects = append(findings[i].Objects, e.Ref)
		}
	}
	p.fewOfEach("Comes back", findings, func(i int) {
		if instead := byMaker[i][0].Recreated.Instead; instead != "" {
			p.labelled(p.bold, "", "Run instead:")
			p.command(instead)
		}
	})
}

func (p *page) finding(style lipgloss.Style, label string, f api.Finding) {
	p.labelled(style, label, text.Prose(f.Message))
	if len(f.Objects) > namesShown || slices.ContainsFunc(f.Objects, func(ref api.Ref) bool { return !strings.Contains(f.Message, ref.String()) }) {
		p.labelled(style, "", "Concerns "+text.Some(names(f.Objects), namesShown)+".")
	}
	for _, advice := range f.Remedy {
		p.labelled(style, "", text.Prose(advice.Text))
		p.commands(advice.Commands)
	}
}

// commandsShown keeps a remedy with a command for each of many namespaces from filling the screen.
const commandsShown = 10

func (p *page) commands(all []api.Command) {
	for _, command := range all[:min(len(all), commandsShown)] {
		p.command(command.String())
	}
	if len(all) > commandsShown {
		p.labelled(p.bold, "", fmt.Sprintf("And %d more such; -o json lists all.", len(all)-commandsShown))
	}
}

// command is never wrapped, so that it can be pasted.
func (p *page) command(line string) { p.line(pad("", margin+2), p.bold.Render(text.Escape(line))) }

func (p *page) labelled(style lipgloss.Style, label, words string) {
	for _, line := range p.wrap(words, margin) {
		if label != "" {
			label = style.Render(label)
		}
		p.line(pad(label, margin), line)
		label = ""
	}
}
