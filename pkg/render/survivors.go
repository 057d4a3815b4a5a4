package render

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

var hurts = map[api.Hurts]string{api.Now: "now", api.AtRestart: "at its next start", api.WhenNew: "from now on"}

func breakSection(of *api.Plan, style lipgloss.Style) section {
	s := section{label: "Breaks", style: style}
	for _, all := range bySurvivor(of.Breaks) {
		needs := make([]string, len(all))
		for i, b := range all {
			needs[i] = b.Needs.String()
		}
		remark := hurts[all[0].When] + ": needs " + text.Some(needs, 2)
		s.folded = append(s.folded, row{placed(of, all[0].Object), []string{remark}})
		if len(all) == 1 {
			remark += ", by " + text.Escape(lastKeys(all[0].Via))
		}
		s.rows = append(s.rows, row{placed(of, all[0].Object), []string{remark}})
	}
	return s
}

// lastKeys shortens a long path to the part that tells it from the others.
func lastKeys(path string) string {
	if i := strings.LastIndex(path, "[]."); i >= 0 && strings.Count(path, ".") > 3 {
		return path[strings.LastIndex(path[:i], ".")+1:]
	}
	return path
}

// bySurvivor groups breaks, with what hurts soonest first.
func bySurvivor(breaks []api.Break) (groups [][]api.Break) {
	breaks = slices.Clone(breaks)
	slices.SortStableFunc(breaks, func(a, b api.Break) int { return a.When.Compare(b.When) })
	index := map[api.Ref]int{}
	for _, b := range breaks {
		if _, found := index[b.Object]; !found {
			index[b.Object], groups = len(groups), append(groups, nil)
		}
		groups[index[b.Object]] = append(groups[index[b.Object]], b)
	}
	return groups
}

func leftSection(of *api.Plan, style lipgloss.Style) section {
	s := section{label: "Left", style: style}
	if of.LeftBehind == nil {
		return s
	}
	left := map[api.ID]bool{}
	for _, ref := range of.LeftBehind.Objects {
		left[ref.ID()] = true
	}
	type likeness struct{ kind, detail string }
	var order []likeness
	alike := map[likeness][]string{}
	for i := range of.Objects {
		if e := &of.Objects[i]; e.Fate == api.Kept && left[e.ID()] {
			key := likeness{e.Kind, text.Escape(e.Detail)}
			if alike[key] == nil {
				order = append(order, key)
			}
			alike[key] = append(alike[key], placed(of, e.Ref))
		}
	}
	for _, key := range order {
		names := alike[key]
		if len(names) > namesShown {
			names = []string{fmt.Sprintf("%s and %d more", names[0], len(names)-1)}
		}
		for _, name := range names {
			s.rows = append(s.rows, row{name, []string{key.detail}})
		}
	}
	for _, advice := range of.LeftBehind.Remedy {
		s.commands = append(s.commands, advice.Commands...)
	}
	return s
}
