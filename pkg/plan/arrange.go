package plan

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// arrange puts each entry once and after its parent, depth first, with siblings sorted.
func arrange(entries []api.Entry) []api.Entry {
	index := make(map[api.ID]int, len(entries))
	var unique []int
	for i := range entries {
		if _, twice := index[entries[i].ID()]; !twice {
			index[entries[i].ID()], unique = i, append(unique, i)
		}
	}
	children, roots := make([][]int, len(entries)), []int(nil)
	for _, i := range unique {
		parent, found := 0, false
		if entries[i].Parent != nil {
			parent, found = index[*entries[i].Parent]
		}
		if found {
			children[parent] = append(children[parent], i)
		} else {
			roots, entries[i].Parent = append(roots, i), nil // its parent had gone already, if it had one
		}
	}
	backwards := func(siblings []int) []int {
		slices.SortFunc(siblings, func(j, i int) int { return entries[i].Compare(entries[j].Ref) })
		return siblings
	}
	arranged := make([]api.Entry, 0, len(unique))
	for stack := backwards(roots); len(stack) > 0; {
		i := stack[len(stack)-1]
		stack = append(stack[:len(stack)-1], backwards(children[i])...)
		arranged = append(arranged, entries[i])
	}
	if len(arranged) != len(unique) {
		panic("plan: parents form a cycle, which would drop objects from the plan")
	}
	return arranged
}
