package render

import (
	"cmp"
	"io"

	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// table lists every object, one to a line, in kubectl's plain style.
func table(out io.Writer, p *plan.Plan) error {
	t := tablewriter.NewTable(out,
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
		row := []string{string(e.Fate), e.Context, e.Namespace, e.Kind, e.Name, string(e.Reason), remark(e, p.Diagnosis, false)}
		for j, cell := range row[:len(row)-1] {
			row[j] = cmp.Or(plan.Text(cell), "-")
		}
		if err := t.Append(row); err != nil {
			return err
		}
	}
	return t.Render()
}
