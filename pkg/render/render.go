// Package render turns plans and events into text. It decides nothing.
package render

import (
	"bufio"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Format is a way to print a plan.
type Format string

// The formats.
const (
	Tree     Format = "tree"
	Table    Format = "table"
	JSON     Format = "json"
	YAML     Format = "yaml"
	Name     Format = "name"
	Dot      Format = "dot"
	Mermaid  Format = "mermaid"
	Markdown Format = "markdown"
)

// Formats lists every format.
var Formats = []string{string(Tree), string(Table), string(JSON), string(YAML), string(Name), string(Dot), string(Mermaid), string(Markdown)}

// ParseFormat checks the name of a format.
func ParseFormat(name string) (Format, error) {
	if !slices.Contains(Formats, name) {
		return "", fmt.Errorf("unknown output format %q: use one of %s", name, strings.Join(Formats, ", "))
	}
	return Format(name), nil
}

// ShowsFindings reports whether the format has room for blockers, gaps and warnings.
func (f Format) ShowsFindings() bool { return f != Name && f != Dot && f != Mermaid }

// Plan prints a plan or a diagnosis.
func Plan(to Screen, p *api.Plan, format Format) error {
	return to.print(func(out *page) (err error) {
		switch format {
		case Tree:
			out.report(p, func(room int) { out.trees(p, room) })
		case Table:
			out.height = math.MaxInt32 // it lists everything
			out.report(p, func(int) { err = table(out, p) })
		case JSON:
			err = writeJSON(out, p, "  ")
		case YAML:
			err = writeYAML(out, p)
		case Name:
			for _, e := range p.Objects {
				if e.Goes() {
					out.line(text.Escape(e.Argument()))
				}
			}
		case Dot:
			dot(out, p)
		case Mermaid:
			mermaid(out, p)
		case Markdown:
			markdown(out, p)
		}
		return err
	})
}

// Findings prints just what needs attention, for a format that has no room for it.
func Findings(to Screen, p *api.Plan) error {
	return to.print(func(out *page) error {
		out.findings(p)
		out.outcome(p, "")
		return nil
	})
}

func (s Screen) print(write func(*page) error) error {
	buffered := bufio.NewWriterSize(s.Out, 64<<10)
	if err := write(s.page(buffered)); err != nil {
		return err
	}
	return buffered.Flush()
}
