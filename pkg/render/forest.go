package render

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// forest is a plan's objects as trees, cut where they cross into another cluster.
type forest struct {
	*api.Plan
	parent     []int // -1 for none
	children   [][]int
	importance []importance // of an object with all that is below it
	contexts   []string
	roots      map[string][]int
	routine    map[string][]int // by context: what is only counted
	staging    map[api.ID]staging
}

// importance decides what is named first, and what is folded away last.
type importance uint8

const (
	plain    importance = iota
	hasParts            // such as a workload
	custom              // a custom resource, or something that a survivor needs
	costly              // it holds data or a server, or stays
	hangs               // or its fate is unknown
)

func newForest(p *api.Plan) *forest {
	f := &forest{
		Plan: p, parent: parents(p), children: make([][]int, len(p.Objects)), importance: make([]importance, len(p.Objects)),
		roots: map[string][]int{}, routine: map[string][]int{}, staging: stagingOf(p),
	}
	f.weigh()
	for i, parent := range f.parent {
		e := &p.Objects[i]
		switch {
		case e.Routine && f.importance[i] == plain:
			f.routine[e.Context] = append(f.routine[e.Context], i)
		case parent >= 0 && p.Objects[parent].Context == e.Context:
			f.children[parent] = append(f.children[parent], i)
		default:
			f.roots[e.Context] = append(f.roots[e.Context], i)
		}
		if !slices.Contains(f.contexts, e.Context) {
			f.contexts = append(f.contexts, e.Context)
		}
	}
	return f
}

func (f *forest) weigh() {
	marked := map[api.ID]importance{}
	for _, b := range f.Breaks {
		marked[b.Needs.ID()] = custom
	}
	for _, loss := range f.DataLoss {
		marked[loss.Object.ID()] = costly
	}
	for i := len(f.Objects) - 1; i >= 0; i-- {
		e, own := &f.Objects[i], plain
		switch {
		case lookOf(e) == stuck || lookOf(e) == unknown || e.Reason == api.Holds:
			own = hangs
		case lookOf(e) == kept:
			own = costly
		case !e.Routine && !api.IsKubernetesGroup(e.GroupKind().Group):
			own = custom
		}
		if len(marked) > 0 {
			own = max(own, marked[e.ID()])
		}
		f.importance[i] = max(f.importance[i], own)
		if parent := f.parent[i]; parent >= 0 && (!e.Routine || f.importance[i] > plain) {
			f.importance[parent] = max(f.importance[parent], f.importance[i], hasParts)
		}
	}
}

// parents returns the index of each object's parent, or -1. A parent comes before its children.
func parents(p *api.Plan) []int {
	index, parents := make(map[api.ID]int, len(p.Objects)), make([]int, len(p.Objects))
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

// withAllBelow returns objects and their descendants.
func (f *forest) withAllBelow(objects []int) []int {
	all := slices.Clone(objects)
	for i := 0; i < len(all); i++ {
		all = append(all, f.children[all[i]]...)
	}
	return all
}
