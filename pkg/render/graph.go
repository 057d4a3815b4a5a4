package render

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// In both graphs nodes are numbered, so that text from a cluster only ever stands in a label.

// graph calls its functions for each cluster, for each object in it, and then for each edge.
func graph(p *api.Plan, cluster func(i int, name string, nodes func()), node func(i int, l look, lines []string), edge func(from, to int)) {
	var contexts []string
	members := map[string][]int{}
	for i := range p.Objects {
		context := p.Objects[i].Context
		if members[context] == nil {
			contexts = append(contexts, context)
		}
		members[context] = append(members[context], i)
	}
	for c, context := range contexts {
		cluster(c, placeOf(p, context), func() {
			for _, i := range members[context] {
				e := &p.Objects[i]
				lines := []string{e.String(), words[lookOf(e)]}
				if e.Namespace != "" {
					lines[1] += ", in " + text.Escape(e.Namespace)
				}
				node(i, lookOf(e), lines)
			}
		})
	}
	for i, parent := range parents(p) {
		if parent >= 0 {
			edge(parent, i)
		}
	}
}

var graphColors = [looks]string{"#c0392b", "#d35400", "#c0392b", "#8e44ad", "#1e8449"}

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

func dot(out *page, p *api.Plan) {
	out.line("digraph cascade {\n  rankdir=LR;\n  node [shape=box];")
	graph(p, func(i int, name string, nodes func()) {
		out.line("  subgraph cluster_", strconv.Itoa(i), " {\n    label=\"", dotEscapes.Replace(name), `";`)
		nodes()
		out.line("  }")
	}, func(i int, l look, lines []string) {
		out.line("    n", strconv.Itoa(i), ` [label="`, dotEscapes.Replace(strings.Join(lines, "\n")), `", color="`, graphColors[l], `"];`)
	}, func(from, to int) {
		out.line("  n", strconv.Itoa(from), " -> n", strconv.Itoa(to), ";")
	})
	out.line("}")
}

var mermaidClasses = [looks]string{"deleted", "stuck", "deferred", "unknown", "kept"}

func mermaid(out *page, p *api.Plan) {
	out.line("flowchart LR")
	graph(p, func(i int, name string, nodes func()) {
		out.line("  subgraph c", strconv.Itoa(i), `["`, mermaidText(name), `"]`)
		nodes()
		out.line("  end")
	}, func(i int, l look, lines []string) {
		out.line("    n", strconv.Itoa(i), `["`, mermaidText(lines[0]), "<br/>", mermaidText(lines[1]), `"]:::`, mermaidClasses[l])
	}, func(from, to int) {
		out.line("  n", strconv.Itoa(from), " --> n", strconv.Itoa(to))
	})
	for l, class := range mermaidClasses {
		out.line("  classDef ", class, " stroke:", graphColors[l])
	}
}

// mermaidText writes as an entity each character that Mermaid, Markdown or HTML might read.
func mermaidText(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" ,./-", r) {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
