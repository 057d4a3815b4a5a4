package render

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"charm.land/lipgloss/v2"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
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

func lookOf(e *plan.Entry) look {
	switch {
	case e.Fate == plan.Stuck:
		return stuck
	case e.Fate == plan.Unknown:
		return unknown
	case e.Deferred:
		return deferred
	case e.Fate == plan.Deleted:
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

// remark is what there is to say about an object beyond its name and mark. With
// brief set it leaves out what differs between siblings that are otherwise alike.
func remark(e *plan.Entry, diagnosis, brief bool) string {
	var parts []string
	switch l := lookOf(e); {
	case diagnosis && l == stuck && brief:
		parts = append(parts, "terminating")
	case diagnosis && l == stuck:
		parts = append(parts, "terminating for "+duration.HumanDuration(max(time.Since(e.Since), 0)))
	case diagnosis:
		parts = append(parts, e.Detail)
	case brief && l != deleted:
		parts = append(parts, words[l])
	case l == kept || l == unknown && e.Reason == plan.NotSeen:
		parts = append(parts, words[l]+": "+cmp.Or(e.Detail, string(e.Reason)))
	case l != deleted:
		parts = append(parts, words[l])
	case e.Detail != "" && !brief:
		parts = append(parts, e.Detail)
	}
	if !diagnosis && !e.Since.IsZero() {
		parts = append(parts, "already terminating")
	}
	if e.Recreated != nil {
		parts = append(parts, "comes back")
	}
	if len(e.WaitsFor) > 0 {
		parts = append(parts, "waits for "+strings.Join(e.WaitsFor, ", "))
	}
	if !brief {
		parts = append(parts, e.Notes...)
	}
	return plan.Text(strings.Join(parts, "; "))
}
