package render

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"charm.land/lipgloss/v2"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// look is how a fate is shown. Each has its own mark and word, so none depends on colour.
type look uint8

const (
	deleted look = iota
	stuck
	deferred
	unknown
	kept
	looks
)

var (
	marks = [looks]string{"-", "!", "~", "?", "="}
	words = [looks]string{"deleted", "stuck", "deleted once unblocked", "unknown", "kept"}
)

func lookOf(e *api.Entry) look {
	switch {
	case e.Fate == api.Stuck:
		return stuck
	case e.Fate == api.Unknown:
		return unknown
	case e.Deferred:
		return deferred
	case e.Fate == api.Deleted:
		return deleted
	default:
		return kept
	}
}

func (p *page) styleOf(l look) lipgloss.Style {
	return [looks]lipgloss.Style{p.red, p.alarm, p.red, p.magenta, p.green}[l]
}

// tally counts objects by their look.
type tally [looks]int

func (t tally) String() string {
	var parts []string
	for l, count := range t {
		if count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, words[l]))
		}
	}
	return strings.Join(parts, ", ")
}

// verbosity is how much is said about an object.
type verbosity uint8

const (
	brief verbosity = iota // only what siblings that are alike have in common
	usual                  // all but the waits that Kubernetes' own controllers end
	complete
)

// remarks returns the lines that there are to say about an object, beyond its name and mark.
func remarks(e *api.Entry, diagnosis bool, level verbosity) (lines []string) {
	var parts []string
	l := lookOf(e)
	switch {
	case diagnosis && l == stuck && level == brief:
		parts = append(parts, "terminating")
	case diagnosis && l == stuck:
		parts = append(parts, "terminating for "+duration.HumanDuration(max(time.Since(e.Since), 0)))
	case diagnosis:
		parts = append(parts, e.Detail)
	case level > brief && (l == kept || e.Reason == api.NotSeen):
		parts = append(parts, words[l]+": "+cmp.Or(e.Detail, string(e.Reason)))
	case l != deleted:
		parts = append(parts, words[l])
	case level > brief && e.Detail != "":
		parts = append(parts, e.Detail)
	}
	if !diagnosis && !e.Since.IsZero() {
		parts = append(parts, "already terminating")
	}
	if e.Recreated != nil {
		parts = append(parts, "comes back")
	}
	waits := e.WaitsFor
	if level < complete && l != stuck {
		waits = e.ThirdParty
	}
	if len(waits) > 0 {
		parts = append(parts, "waits for "+strings.Join(waits, ", "))
	}
	if len(parts) > 0 {
		lines = append(lines, text.Escape(strings.Join(parts, "; ")))
	}
	if level > brief {
		for _, note := range e.Notes {
			lines = append(lines, text.Prose(note))
		}
	}
	return lines
}
