package render

import (
	"cmp"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// table lists every object, one to a line.
func table(out *page, p *api.Plan) error {
	rows := make([][]string, len(p.Objects))
	for i := range p.Objects {
		e := &p.Objects[i]
		rows[i] = []string{string(e.Fate), e.Context, e.Namespace, e.Kind, e.Name, string(e.Reason), strings.Join(remarks(e, p.Diagnosis, complete), "; ")}
	}
	return out.table([]string{"FATE", "CONTEXT", "NAMESPACE", "KIND", "NAME", "REASON", "NOTE"}, rows)
}

// Rows prints a table.
func Rows(to Screen, header []string, rows [][]string) error {
	return to.print(func(out *page) error { return out.table(header, rows) })
}

// table is in kubectl's plain style.
func (p *page) table(header []string, rows [][]string) error {
	var drawn strings.Builder
	t := tablewriter.NewTable(&drawn,
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{
			Borders:  tw.BorderNone,
			Settings: tw.Settings{Separators: tw.SeparatorsNone, Lines: tw.LinesNone},
		})),
		tablewriter.WithPadding(tw.Padding{Right: "  ", Overwrite: true}),
		tablewriter.WithHeaderAlignment(tw.AlignLeft),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
	)
	t.Header(header)
	for _, row := range rows {
		for j, cell := range row {
			if row[j] = text.Escape(cell); j < len(row)-1 {
				row[j] = cmp.Or(row[j], "-")
			}
		}
		if err := t.Append(row); err != nil {
			return err
		}
	}
	err := t.Render()
	for line := range strings.Lines(drawn.String()) {
		p.line(strings.TrimRight(line, " \n")) // one long note would pad, and so wrap, every line
	}
	return err
}
