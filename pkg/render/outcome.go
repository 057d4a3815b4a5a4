package render

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// section is a labelled list of what a delete costs.
type section struct {
	label string
	style lipgloss.Style
	lead  string // a line above the rows
	rows  []row
	// folded says the same in fewer rows, where that can be done.
	folded   []row
	commands []api.Command
}

// A command may take a few lines of about this many characters.
const commandRoom, commandLines = 100, 8

// outcome prints the losses, the breaks and what is left, and then the last line. On a terminal, all of it fits above the prompt.
func (p *page) outcome(of *api.Plan, last string) {
	all := p.sections(of)
	for _, most := range []int{len(of.Objects) + len(of.Breaks) + len(of.DataLoss), 12, 8, 6, 4, 3, 2, 1} {
		draft, drawn := p.draft()
		for _, s := range all {
			draft.section(s, most)
		}
		if drawn.Len() > 0 {
			draft.line()
		}
		if last != "" {
			draft.paragraph(p.bold, last)
		}
		if p.width == 0 || most == 1 || strings.Count(drawn.String(), "\n") <= p.height-promptLines {
			p.put(drawn.String())
			return
		}
	}
}

func (p *page) sections(of *api.Plan) []section {
	data := slices.DeleteFunc(slices.Clone(of.DataLoss), func(loss api.Loss) bool { return !loss.IsData() })
	lost := lossSection(of, "Data loss", p.alarm, data)
	keepable := slices.DeleteFunc(slices.Clone(data), func(loss api.Loss) bool { return !loss.Keepable })
	if size := totalSize(data); size != "" && len(data) > 1 {
		lost.lead = size + " in all. "
	}
	switch {
	case len(keepable) == 0:
	case len(keepable) == len(data):
		lost.lead += "--keep-data would keep all of it."
	default:
		lost.lead += fmt.Sprintf("--keep-data would keep %d of these %d.", len(keepable), len(data))
	}
	all := []section{
		lost, lossSection(of, "Destroys", p.bold, slices.DeleteFunc(slices.Clone(of.DataLoss), api.Loss.IsData)),
		p.keptSection(of, of.KeptData), breakSection(of, p.alarm), leftSection(of, p.green),
	}
	if of.Release != nil {
		stranded := lossSection(of, "Stranded", p.alarm, of.Release.StrandedData)
		stranded.lead, stranded.folded = "Whatever its controller made for these is left, with nothing to clean it up.", nil
		for _, ref := range of.Release.Stranded {
			stranded.rows = append(stranded.rows, row{left: placed(of, ref)})
		}
		all = append(all, stranded)
	}
	return all
}

func (p *page) section(s section, most int) {
	rows := s.rows
	if len(rows) > most && s.folded != nil {
		rows = s.folded
	}
	if len(rows) > most+1 {
		rows = append(slices.Clone(rows[:most]), row{left: fmt.Sprintf("and %d more; -o table lists all", len(rows)-most)})
	}
	label := s.style.Render(s.label)
	if lead := strings.TrimSpace(s.lead); lead != "" {
		p.labelled(s.style, s.label, lead)
		label = ""
	}
	indented := make([]row, len(rows))
	for i, r := range rows {
		indented[i], label = row{pad(label, margin) + r.left, r.remarks}, ""
	}
	p.align(indented)
	for _, command := range s.commands {
		if len(s.commands) > commandsShown || len(command.String()) > commandRoom*min(most+1, commandLines) {
			p.labelled(s.style, "", "-o json has the command that deletes these too.")
			return
		}
		p.labelled(s.style, "", "To delete these too:")
		p.command(command.String())
	}
}

// placed names an object, with its context and namespace where those are not the targets'.
func placed(of *api.Plan, ref api.Ref) string {
	name := qualified(ref, len(of.Clusters) > 1)
	athome := slices.ContainsFunc(of.Requests[:min(len(of.Requests), 1)], func(first api.Request) bool {
		return first.Object.Namespace == ref.Namespace || first.Object.GroupKind() == api.NamespaceKind && first.Object.Name == ref.Namespace
	})
	if ref.Namespace != "" && !athome {
		name += " -n " + text.Escape(ref.Namespace)
	}
	return name
}
