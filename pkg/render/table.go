package render

import (
	"cmp"
	"strings"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// table lists every object, one to a line, in kubectl's plain style.
func table(out *page, p *plan.Plan) error {
	var text strings.Builder
	t := tablewriter.NewTable(&text,
		tablewriter.WithRenderer(renderer.NewBlueprint(tw.Rendition{
			Borders:  tw.BorderNone,
			Settings: tw.Settings{Separators: tw.SeparatorsNone, Lines: tw.LinesNone},
		})),
		tablewriter.WithPadding(tw.Padding{Right: "  ", Overwrite: true}),
		tablewriter.WithHeaderAlignment(tw.AlignLeft),
		tablewriter.WithRowAutoWrap(tw.WrapNone),
	)
	t.Header("FATE", "CONTEXT", "NAMESPACE", "KIND", "NAME", "REASON", "NOTE")
	for i := range p.Objects {
		e := &p.Objects[i]
		row := []string{string(e.Fate), e.Context, e.Namespace, e.Kind, e.Name, string(e.Reason), strings.Join(remarks(e, p.Diagnosis, complete), "; ")}
		for j, cell := range row[:len(row)-1] {
			row[j] = cmp.Or(plan.Text(cell), "-")
		}
		if err := t.Append(row); err != nil {
			return err
		}
	}
	err := t.Render()
	for line := range strings.Lines(text.String()) {
		out.line(strings.TrimRight(line, " \n")) // one long note would pad, and so wrap, every line
	}
	return err
}
