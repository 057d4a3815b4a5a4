package render

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/tree"
	"github.com/charmbracelet/x/ansi"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

const (
	remarkColumn = 56 // the furthest that remarks are aligned
	leastRemark  = 24 // with fewer columns than this left, a remark goes on the next line
)

type row struct {
	left    string
	remarks []string
}

// trees prints a plan's objects, cluster by cluster, in as much detail as fits that many lines.
func (p *page) trees(of *api.Plan, lines int) {
	f := newForest(of)
	all := foldings(lines)
	for i, how := range all {
		most, last := lines, i == len(all)-1
		if last {
			most = 2 * len(of.Objects)
		}
		if folded := f.fold(how, most); folded != nil {
			draft, drawn := p.draft()
			// A few objects are shown in full, even if their remarks run over.
			if draft.align(draft.rows(f, folded)); last || len(of.Objects) <= leastForTree || strings.Count(drawn.String(), "\n") <= lines {
				p.put(drawn.String())
				return
			}
		}
	}
}

func (p *page) rows(f *forest, folded [][]branch) (rows []row) {
	for i, branches := range folded {
		if len(folded) > 1 {
			rows = append(rows, row{left: p.bold.Render("In " + placeOf(f.Plan, f.contexts[i]))})
		}
		shown := 0
		for _, b := range branches {
			var remarks [][]string
			for j, left := range strings.Split(p.grow(b, &remarks).String(), "\n") {
				if f.staging != nil {
					number := ""
					if b.stage != shown && b.stage > 0 {
						number, shown = p.bold.Render(strconv.Itoa(b.stage)), b.stage
					}
					left = pad(number, 3) + left
				}
				rows = append(rows, row{strings.TrimRight(left, " "), remarks[j]})
			}
		}
	}
	return rows
}

func placeOf(of *api.Plan, context string) string {
	if i := slices.IndexFunc(of.Clusters, func(c api.Identity) bool { return c.Context == context }); i >= 0 {
		return place(of.Clusters[i])
	}
	return text.Escape(context) + " (not read)"
}

// grow makes a branch into a tree of one line for each object, and lists their remarks in the same order.
func (p *page) grow(b branch, remarks *[][]string) *tree.Tree {
	*remarks = append(*remarks, b.remarks)
	fork := func(middle, last string) func(tree.Children, int) string {
		return func(siblings tree.Children, i int) string {
			if i == siblings.Length()-1 {
				return last
			}
			return middle
		}
	}
	lines := p.faint.PaddingRight(1)
	t := tree.Root(p.styleOf(b.look).Render(marks[b.look]) + " " + b.label).
		Enumerator(fork("├─", "└─")).Indenter(fork("│ ", "  ")).EnumeratorStyle(lines).IndenterStyle(lines)
	for _, child := range b.children {
		t.Child(p.grow(child, remarks))
	}
	return t
}

func (p *page) align(rows []row) {
	column := 0
	for _, r := range rows {
		if width := lipgloss.Width(r.left) + 3; len(r.remarks) > 0 && width <= remarkColumn {
			column = max(column, width)
		}
	}
	for i, r := range rows {
		if len(r.remarks) == 0 {
			p.line(r.left)
			continue
		}
		rails := ""
		if i+1 < len(rows) {
			rails = p.faint.Render(railsAbove(rows[i+1].left))
		}
		left, start := r.left, max(column, lipgloss.Width(r.left)+3)
		for _, remark := range r.remarks {
			// A remark that would be squeezed into a narrow column reads better below its object.
			if room := p.width - start; p.width > 0 && len(remark) > room && (room < leastRemark || len(remark) > 2*room) {
				if left == r.left {
					p.line(left)
				}
				left, start = rails, lipgloss.Width(rails)+4
			}
			for _, drawn := range p.wrap(remark, start) {
				p.line(pad(left, start), drawn)
				left = rails
			}
		}
	}
}

// railsAbove returns the vertical lines that lead down to a row.
func railsAbove(left string) string {
	left = ansi.Strip(left)
	prefix := left[:len(left)-len(strings.TrimLeft(left, " │├└─"))]
	return strings.NewReplacer("├", "│", "└", "│", "─", " ").Replace(prefix)
}
