package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// forest is a plan's objects as trees, cut where they cross into another cluster.
type forest struct {
	*plan.Plan
	parent   []int // -1 for none
	children [][]int
	contexts []string
	roots    map[string][]int
}

func newForest(p *plan.Plan) *forest {
	f := &forest{Plan: p, parent: parents(p), children: make([][]int, len(p.Objects)), roots: map[string][]int{}}
	for i, parent := range f.parent {
		context := p.Objects[i].Context
		if parent >= 0 && p.Objects[parent].Context == context {
			f.children[parent] = append(f.children[parent], i)
			continue
		}
		if f.roots[context] == nil {
			f.contexts = append(f.contexts, context)
		}
		f.roots[context] = append(f.roots[context], i)
	}
	return f
}

// parents returns the index of each object's parent, or -1. A parent comes before its children.
func parents(p *plan.Plan) []int {
	index, parents := make(map[plan.ID]int, len(p.Objects)), make([]int, len(p.Objects))
	for i := range p.Objects {
		e := &p.Objects[i]
		parents[i] = -1
		if e.Parent != nil {
			if parent, found := index[*e.Parent]; found {
				parents[i] = parent
			}
		}
		index[e.ID()] = i
	}
	return parents
}

// branch is one line of a tree: an object, or many folded together.
type branch struct {
	look     look
	label    string
	remarks  []string
	children []branch
}

// folding is how tightly trees are folded.
type folding struct {
	run   int // more siblings alike than this become one line
	width int // lines under one parent
	depth int
}

// foldings go from loose to tight. The first that fits is used.
var foldings = []folding{{10, 60, 12}, {4, 30, 8}, {1, 20, 8}, {1, 12, 6}, {1, 8, 5}, {1, 6, 4}, {1, 4, 4}, {1, 3, 3}, {1, 3, 2}, {1, 2, 2}, {1, 2, 1}}

// fold returns each cluster's branches, or nothing if there are more than most.
func (f *forest) fold(how folding, most int) (folded [][]branch) {
	for _, context := range f.contexts {
		folded = append(folded, f.branches(f.roots[context], how, 1, &most))
	}
	if most < 0 {
		return nil
	}
	return folded
}

// branches gives up early once no lines are left.
func (f *forest) branches(siblings []int, how folding, depth int, left *int) (branches []branch) {
	if len(siblings) == 0 || *left < 0 {
		return nil
	}
	var shown [][]int
	rest := siblings
	if depth <= how.depth {
		shown, rest = f.narrow(f.runs(siblings, how.run), how.width)
	}
	for _, run := range shown {
		*left--
		var below []int
		for _, i := range run {
			below = append(below, f.children[i]...)
		}
		b := f.describe(run)
		b.children = f.branches(below, how, depth+1, left)
		branches = append(branches, b)
	}
	if len(rest) > 0 {
		*left--
		branches = append(branches, f.summarize(rest))
	}
	return branches
}

// runs groups siblings that are alike, where there are more than longest of them.
func (f *forest) runs(siblings []int, longest int) (runs [][]int) {
	type likeness struct {
		kind, remark string
		look         look
	}
	index, groups := map[likeness]int{}, [][]int(nil)
	for _, i := range siblings {
		e := &f.Objects[i]
		key := likeness{e.Kind, strings.Join(remarks(e, f.Diagnosis, brief), ""), lookOf(e)}
		group, found := index[key]
		if !found {
			group, groups = len(groups), append(groups, nil)
			index[key] = group
		}
		groups[group] = append(groups[group], i)
	}
	for _, group := range groups {
		if len(group) > longest {
			runs = append(runs, group)
		} else {
			runs = slices.AppendSeq(runs, slices.Chunk(group, 1))
		}
	}
	return runs
}

// narrow keeps the runs that say most: those that do not simply go, then those with most below them.
func (f *forest) narrow(runs [][]int, width int) (shown [][]int, rest []int) {
	if len(runs) <= width {
		return runs, nil
	}
	weight := func(run []int) int {
		if lookOf(&f.Objects[run[0]]) != deleted {
			return len(f.Objects) * 4
		}
		return len(run) * (1 + 2*min(len(f.children[run[0]]), 1))
	}
	slices.SortStableFunc(runs, func(a, b []int) int { return cmp.Compare(weight(b), weight(a)) })
	shown = runs[:width-1]
	slices.SortFunc(shown, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	return shown, slices.Concat(runs[width-1:]...)
}

func (f *forest) describe(run []int) branch {
	e := &f.Objects[run[0]]
	b := branch{look: lookOf(e), remarks: remarks(e, f.Diagnosis, usual)}
	if len(run) > 1 {
		b.label = plan.Text(plan.Count(len(run), e.Kind))
		if slices.ContainsFunc(run, func(i int) bool { return !slices.Equal(remarks(&f.Objects[i], f.Diagnosis, usual), b.remarks) }) {
			b.remarks = remarks(e, f.Diagnosis, brief)
		}
		return b
	}
	b.label = e.String()
	home := ""
	if parent := f.parent[run[0]]; parent >= 0 && f.Objects[parent].Context == e.Context {
		if home = f.Objects[parent].Namespace; f.Objects[parent].GroupKind() == plan.NamespaceKind {
			home = f.Objects[parent].Name
		}
	}
	if e.Namespace != "" && e.Namespace != home {
		b.label += " -n " + plan.Text(e.Namespace)
	}
	return b
}

// summarize makes one line of objects and all that is below them.
func (f *forest) summarize(objects []int) branch {
	var counts tally
	total, kinds := 0, map[string]bool{}
	for stack := slices.Clone(objects); len(stack) > 0; total++ {
		i := stack[len(stack)-1]
		stack = append(stack[:len(stack)-1], f.children[i]...)
		counts[lookOf(&f.Objects[i])]++
		kinds[f.Objects[i].Kind] = true
	}
	b := branch{look: look(slices.Index(counts[:], slices.Max(counts[:]))), label: fmt.Sprintf("%d more of %s", total, plan.Count(len(kinds), "kind"))}
	if counts[deleted] < total {
		b.remarks = []string{counts.String()}
	}
	return b
}
