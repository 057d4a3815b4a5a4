package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// branch is one line of a tree: an object, or many folded together.
type branch struct {
	look     look
	label    string
	remarks  []string
	children []branch
	stage    int // of a root, if there are several
}

// folding is how tightly trees are folded.
type folding struct {
	run   int // more siblings alike than this become one line
	width int // lines under one parent
	depth int // below this, an object's line counts what goes with it
}

// foldings go from loose to tight, for a screen with that many lines. The first that fits is used.
func foldings(lines int) []folding {
	all := []folding{{10, lines, 12}, {4, lines, 8}, {4, lines, 2}}
	for width := lines; width >= 2; width = min(width-1, width*5/6) {
		all = append(all, folding{1, width, 2})
	}
	return append(all, folding{1, 2, 1})
}

// fold returns each cluster's branches, or nothing if there are more than most.
func (f *forest) fold(how folding, most int) (folded [][]branch) {
	for _, context := range f.contexts {
		var trees []branch
		byStage := map[int][]int{}
		for _, i := range f.roots[context] {
			stage := f.staging[f.Objects[i].ID()].stage
			byStage[stage] = append(byStage[stage], i)
		}
		for _, stage := range slices.Sorted(maps.Keys(byStage)) {
			for _, b := range f.branches(byStage[stage], how, 1, &most) {
				b.stage = stage
				trees = append(trees, b)
			}
		}
		if routine := f.routine[context]; len(routine) > 0 && (how.width > 3 || len(trees) == 0) {
			most--
			trees = append(trees, branch{look: lookOf(&f.Objects[routine[0]]), label: fmt.Sprintf("%d of bookkeeping: %s", len(routine), f.kindsOf(routine))})
		}
		folded = append(folded, trees)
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
	shown, rest := f.narrow(f.runs(siblings, how), how.width)
	for _, run := range shown {
		*left--
		var below []int
		for _, i := range run {
			below = append(below, f.children[i]...)
		}
		b := f.describe(run)
		switch {
		case len(below) == 0:
		// What a container holds is worth a level of its own, and so is the way down to a hang.
		case depth < how.depth, depth < 2*how.depth && how.depth > 1 && (isContainer(&f.Objects[run[0]]) || f.importance[run[0]] == hangs):
			b.children = f.branches(below, how, depth+1, left)
		case len(run) == 1 || len(b.remarks) == 0:
			b.remarks = prepend(f.countParts(below), b.remarks)
		}
		branches = append(branches, b)
	}
	if len(rest) > 0 {
		*left--
		branches = append(branches, f.summarize(rest))
	}
	return branches
}

// runs groups siblings that are alike, where there are too many of them. Targets, and what matters most, stay apart for longer.
func (f *forest) runs(siblings []int, how folding) (runs [][]int) {
	type likeness struct {
		kind, remark string
		look         look
		importance   importance
	}
	likenessOf := func(i int) likeness {
		e := &f.Objects[i]
		return likeness{e.Kind, strings.Join(remarks(e, f.Diagnosis, brief), ""), lookOf(e), max(f.importance[i], hasParts)}
	}
	for _, alike := range group.By(siblings, likenessOf) {
		longest := how.run
		if f.Objects[alike[0]].Reason == api.Requested {
			longest = max(longest, how.width/2)
		} else if f.importance[alike[0]] >= costly {
			longest = max(longest, how.width/6)
		}
		if len(alike) > longest {
			runs = append(runs, alike)
		} else {
			runs = slices.AppendSeq(runs, slices.Chunk(alike, 1))
		}
	}
	return runs
}

// narrow puts the most important runs first, and keeps as many as there is room for.
func (f *forest) narrow(runs [][]int, width int) (shown [][]int, rest []int) {
	slices.SortStableFunc(runs, func(a, b []int) int { return cmp.Compare(f.importance[b[0]], f.importance[a[0]]) })
	if len(runs) <= width {
		return runs, nil
	}
	return runs[:width-1], slices.Concat(runs[width-1:]...)
}

func (f *forest) describe(run []int) branch {
	e := &f.Objects[run[0]]
	b := branch{look: lookOf(e), label: e.String(), remarks: remarks(e, f.Diagnosis, usual)}
	if len(run) > 1 {
		b.label = text.Escape(text.Count(len(run), e.Kind))
		if slices.ContainsFunc(run, func(i int) bool { return !slices.Equal(remarks(&f.Objects[i], f.Diagnosis, usual), b.remarks) }) {
			b.remarks = remarks(e, f.Diagnosis, brief)
		}
		if e.Controller == "" { // the names that a controller gives say little
			b.remarks = prepend(f.someNames(run), b.remarks)
		}
	} else if e.Namespace != "" && e.Namespace != f.homeOf(run[0]) {
		b.label += " -n " + text.Escape(e.Namespace)
	}
	b.remarks = prepend(text.Escape(f.staging[e.ID()].early), b.remarks)
	return b
}

// homeOf returns the namespace that goes without saying for an object.
func (f *forest) homeOf(i int) string {
	switch parent := f.parent[i]; {
	case parent < 0 || f.Objects[parent].Context != f.Objects[i].Context:
		return ""
	case f.Objects[parent].GroupKind() == api.NamespaceKind:
		return f.Objects[parent].Name
	default:
		return f.Objects[parent].Namespace
	}
}

// prepend puts words at the start of the first line of remarks.
func prepend(words string, lines []string) []string {
	switch {
	case words == "":
		return lines
	case len(lines) == 0:
		return []string{words}
	default:
		return append([]string{words + "; " + lines[0]}, lines[1:]...)
	}
}

// someNames gives as many names as fit half a line.
func (f *forest) someNames(run []int) string {
	const room = 32
	names, length, fit := make([]string, len(run)), 0, 0
	spread := slices.ContainsFunc(run, func(i int) bool { return f.Objects[i].Namespace != f.Objects[run[0]].Namespace })
	for n, i := range run[:min(len(run), 3)] {
		if names[n] = text.Escape(f.Objects[i].Name); spread {
			names[n] = text.Escape(f.Objects[i].Namespace) + "/" + names[n]
		}
		if length += len(names[n]); length <= room {
			fit++
		}
	}
	return text.Some(names, max(fit, 1))
}

// byKind counts objects, and returns their kinds with the commonest first.
func (f *forest) byKind(objects []int) (kinds []string, counts map[string]int) {
	counts = map[string]int{}
	for _, i := range objects {
		counts[f.Objects[i].Kind]++
	}
	return commonestFirst(counts), counts
}

func commonestFirst(counts map[string]int) []string {
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
}

func (f *forest) kindsOf(objects []int) string {
	kinds, counts := f.byKind(objects)
	for i, kind := range kinds {
		_, kinds[i], _ = strings.Cut(text.Escape(text.Count(counts[kind], kind)), " ")
	}
	if len(kinds) > 3 {
		return strings.Join(kinds[:3], ", ") + " and others"
	}
	return strings.Join(kinds, ", ")
}

// countParts says what goes with an object: "3 Pods, 3 claims".
func (f *forest) countParts(children []int) string {
	all := f.withAllBelow(children)
	if fates := f.fates(all); fates[deleted] < len(all) {
		return "with it: " + fates.String()
	}
	kinds, counts := f.byKind(all)
	var parts []string
	for _, kind := range kinds[:min(len(kinds), 2)] {
		parts, all = append(parts, text.Escape(text.Count(counts[kind], shortKind(kind)))), all[counts[kind]:]
	}
	if len(all) > 0 {
		parts = append(parts, fmt.Sprint(len(all), " more"))
	}
	return strings.Join(parts, ", ")
}

func (f *forest) fates(objects []int) (counts tally) {
	for _, i := range objects {
		counts[lookOf(&f.Objects[i])]++
	}
	return counts
}

// summarize makes one line of objects and all that is below them.
func (f *forest) summarize(objects []int) branch {
	all := f.withAllBelow(objects)
	counts := f.fates(all)
	b := branch{look: look(slices.Index(counts[:], slices.Max(counts[:]))), label: fmt.Sprintf("%d more: %s", len(all), f.kindsOf(objects))}
	if counts[b.look] < len(all) {
		b.remarks = []string{counts.String()}
	}
	return b
}
