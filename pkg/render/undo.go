package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"charm.land/lipgloss/v2"
	"k8s.io/apimachinery/pkg/util/duration"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// Undoable says in one sentence what undo can bring back of a delete. With no backup, that is nothing.
func Undoable(c *api.Coverage) string {
	switch {
	case c == nil:
		return "With no backup, it cannot be undone."
	case c.Nothing && (c.Data || c.Others > 0):
		return "undo cannot bring it back."
	case c.Nothing:
		return "undo cannot bring it back: a Secret is saved only with --encrypt-to."
	}
	can := "undo can bring it back"
	if c.Encrypted {
		can = "undo --identity KEY can bring it back"
	}
	var not []string
	for _, part := range []struct {
		applies bool
		words   string
	}{
		{c.Data, "the lost data"},
		{c.Servers, "servers and load balancers"},
		{c.Secrets > 0, text.Count(c.Secrets, "Secret") + " (no --encrypt-to)"},
		{c.Others > 0, text.Count(c.Others, "object") + " that it cannot restore"},
		{c.Late, "what had gone already"},
	} {
		if part.applies {
			not = append(not, part.words)
		}
	}
	if len(not) == 0 {
		return can + "."
	}
	if last := len(not) - 1; last > 0 {
		not = []string{strings.Join(not[:last], ", "), not[last]}
	}
	return can + ", but not " + strings.Join(not, " or ") + "."
}

func (p *page) backup(c *api.Coverage) {
	if c != nil {
		p.paragraph(lipgloss.Style{}, "kubectl cascade "+Undoable(c))
	}
}

// UndoPlan prints what an undo would do.
func UndoPlan(to Screen, r *api.Restore, format Format) error {
	return printRestore(to, r, format, func(p *page) {
		p.paragraph(p.bold, fmt.Sprintf("Undoing the delete of %s in %s, %s ago", targetsOf(r.Backup), clustersOf(r.Backup, place), age(r.Backup)))
		p.line()
		p.kinds(p.green, "Creates", r.In(api.ToCreate))
		p.kinds(p.green, "Finishes", r.In(api.ToFinish))
		p.kinds(p.bold, "Is there", r.In(api.Present))
		edited := make([]api.Ref, len(r.Edits))
		for i, s := range r.Edits {
			edited[i] = s.Object
		}
		if len(edited) > 0 {
			p.labelled(p.green, "Puts back", "the delete's edits of "+text.Some(names(edited), 3))
		}
		p.shortfalls(r, &api.Restore{})
	})
}

// UndoResult prints what an undo has done. In prose it leaves out what is already on the screen, as the plan that was shown there.
func UndoResult(to Screen, r, shown *api.Restore, format Format) error {
	return printRestore(to, r, format, func(p *page) { p.shortfalls(r, shown) })
}

func printRestore(to Screen, r *api.Restore, format Format, prose func(*page)) error {
	return to.print(func(out *page) error {
		switch format {
		case JSON:
			return writeJSON(out, r, "  ")
		case Table:
			rows := make([][]string, len(r.Objects))
			for i, o := range r.Objects {
				rows[i] = []string{string(o.State), o.Context, o.Namespace, o.Kind, o.Name, o.Detail}
			}
			return out.table([]string{"STATE", "CONTEXT", "NAMESPACE", "KIND", "NAME", "NOTE"}, rows)
		default:
			prose(out)
			out.line()
			out.paragraph(out.bold, tallyOf(r))
			return nil
		}
	})
}

// shortfalls lists what does not come back as it was, and the notes.
func (p *page) shortfalls(r, shown *api.Restore) {
	known := sets.New(shown.Shortfalls()...)
	missing, changed := section{label: "Missing", style: p.alarm}, section{label: "Differs", style: p.alarm}
	for _, o := range slices.DeleteFunc(r.Shortfalls(), known.Has) {
		s := &changed
		if o.State == api.Missing {
			s = &missing
		}
		name := qualified(o.Ref, len(r.Backup.Clusters) > 1)
		if o.Namespace != "" {
			name += " -n " + text.Escape(o.Namespace)
		}
		s.rows = append(s.rows, row{name, []string{text.Prose(o.Detail)}})
	}
	for _, s := range []section{missing, changed} {
		p.section(s, max(p.height/2, leastForTree))
	}
	for _, note := range r.Notes {
		if !slices.Contains(shown.Notes, note) {
			p.labelled(p.bold, "Note", text.Prose(note))
		}
	}
}

func tallyOf(r *api.Restore) string {
	var counts []string
	for _, part := range []struct {
		state api.RestoreState
		words string
	}{{api.Created, "restored"}, {api.ToCreate, "to create"}, {api.ToFinish, "to finish"}, {api.Present, "there already"}, {api.Missing, "cannot come back"}} {
		if n := len(r.In(part.state)); n > 0 {
			counts = append(counts, fmt.Sprint(n, " ", part.words))
		}
	}
	return cmp.Or(strings.Join(counts, ", "), "All that was deleted is made again by its controller") + "."
}

// kinds counts objects by their kind, and names one that is alone in it.
func (p *page) kinds(style lipgloss.Style, label string, objects []api.Restored) {
	byKind := map[string][]api.Restored{}
	for _, o := range objects {
		byKind[o.Kind] = append(byKind[o.Kind], o)
	}
	var parts []string
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		if alike := byKind[kind]; len(alike) == 1 {
			parts = append(parts, alike[0].String())
		} else {
			parts = append(parts, text.Escape(text.Count(len(alike), kind)))
		}
	}
	if len(parts) > 0 {
		p.labelled(style, label, strings.Join(parts, ", "))
	}
}

// Backups lists backups.
func Backups(to Screen, all []api.Listing, format Format) error {
	if format == JSON {
		return writeJSON(to.Out, append([]api.Listing{}, all...), "  ")
	}
	rows := make([][]string, len(all))
	for i, b := range all {
		rows[i] = []string{b.ID, age(b.BackupInfo), clustersOf(b.BackupInfo, func(c api.Identity) string { return c.Context }), targetsOf(b.BackupInfo), b.File}
	}
	return Rows(to, []string{"BACKUP", "AGE", "CLUSTERS", "TARGETS", "FILE"}, rows)
}

func age(b api.BackupInfo) string { return duration.HumanDuration(max(time.Since(b.Created), 0)) }

func targetsOf(b api.BackupInfo) string {
	return cmp.Or(text.Some(names(b.Targets), 3), "what was left of a delete")
}

func clustersOf(b api.BackupInfo, spell func(api.Identity) string) string {
	var all []string
	for _, c := range b.Clusters {
		if !slices.Contains(all, spell(c)) {
			all = append(all, spell(c))
		}
	}
	return text.Some(all, 3)
}
