package render

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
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
func bySurvivor(breaks []api.Break) [][]api.Break {
	soonest := slices.SortedStableFunc(slices.Values(breaks), func(a, b api.Break) int { return a.When.Compare(b.When) })
	return group.By(soonest, func(b api.Break) api.Ref { return b.Object })
}

func leftSection(of *api.Plan, style lipgloss.Style) section {
	s := section{label: "Left", style: style}
	if of.LeftBehind == nil {
		return s
	}
	listed := map[api.ID]bool{}
	for _, ref := range of.LeftBehind.Objects {
		listed[ref.ID()] = true
	}
	var left []*api.Entry
	for i := range of.Objects {
		if e := &of.Objects[i]; e.Fate == api.Kept && listed[e.ID()] {
			left = append(left, e)
		}
	}
	type likeness struct{ kind, detail string }
	for _, alike := range group.By(left, func(e *api.Entry) likeness { return likeness{e.Kind, e.Detail} }) {
		why := []string{text.Escape(alike[0].Detail)}
		if len(alike) > namesShown {
			s.rows = append(s.rows, row{fmt.Sprintf("%s and %d more", placed(of, alike[0].Ref), len(alike)-1), why})
			continue
		}
		for _, e := range alike {
			s.rows = append(s.rows, row{placed(of, e.Ref), why})
		}
	}
	for _, advice := range of.LeftBehind.Remedy {
		s.commands = append(s.commands, advice.Commands...)
	}
	return s
}
