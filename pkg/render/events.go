package render

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// A delete goes on when its output fails, to a closed pipe say: its exit status must still be true.
// So the printers here return no errors.

// EventsAsJSON prints one event a line.
func EventsAsJSON(out io.Writer) func(api.Event) {
	return func(event api.Event) { _ = writeJSON(out, event, "") }
}

// EventsAsNames prints each object's name once it is gone.
func EventsAsNames(out io.Writer) func(api.Event) {
	return func(event api.Event) {
		if event.Type == api.EventGone {
			_, _ = fmt.Fprintln(out, text.Escape(event.Object.Argument()))
		}
	}
}

// Progress shows a delete as it goes: live on a terminal, and as plain lines in a log.
func Progress(to Screen) func(api.Event) {
	if to.Size != nil {
		return newLive(to).show
	}
	var log eventLog
	return func(event api.Event) {
		_ = to.print(func(out *page) error {
			log.print(out, event)
			return nil
		})
	}
}

// A log has a line for each event of a small delete. Of a large one, it has the first few of each type, and then counts.
const (
	smallDelete = 15
	firstFew    = 3
)

type eventLog struct {
	start   time.Time
	several bool
	causes  string // as last printed
	total   int
	counts  map[api.EventType]int
}

func (l *eventLog) print(out *page, event api.Event) {
	elapsed := fmt.Sprintf("%6.1fs  ", event.Time.Sub(l.start).Seconds())
	switch event.Type {
	case api.EventStarted:
		l.start, l.several, l.counts = event.Time, len(event.Progress) > 1, map[api.EventType]int{}
		for _, c := range event.Progress {
			l.total += c.Total
		}
	case api.EventTerminating, api.EventFinished:
	case api.EventWaiting:
		out.line(elapsed, pad("waiting", margin), strings.TrimSuffix(counted(event.Progress)+": "+text.Escape(event.Message), ": "))
		draft, causes := out.draft()
		if draft.causes(event.Diagnosis, true); causes.String() != l.causes {
			l.causes = causes.String()
			out.put(l.causes)
		}
	default:
		l.counts[event.Type]++
		if n := l.counts[event.Type]; l.total > smallDelete && n > firstFew && slices.Contains(repetitive, event.Type) && !event.Unplanned {
			if quarter := l.total / 4; n%quarter == 0 {
				out.line(elapsed, pad(string(event.Type), margin), fmt.Sprintf("%d of %d", n, max(n, l.total)))
			}
			return
		}
		message := text.Prose(event.Message)
		if event.Object != nil {
			message = strings.TrimSuffix(qualified(*event.Object, l.several)+": "+message, ": ")
		}
		out.line(elapsed, pad(string(event.Type), margin), message)
	}
}

var repetitive = []api.EventType{api.EventRequested, api.EventGone, api.EventReleased, api.EventSwitched}

// causes prints what a delete is waiting for.
func (p *page) causes(diagnosis *api.Plan, remedies bool) {
	if diagnosis == nil {
		return
	}
	for _, f := range diagnosis.Blockers {
		if !remedies && f.Remedy != nil {
			f.Remedy = api.Advise("kubectl cascade why gives the remedy.")
		}
		p.finding(p.alarm, "Waiting", f)
	}
	for _, f := range diagnosis.Gaps {
		p.finding(p.magenta, "Unknown", f)
	}
}

func counted(clusters []api.Progress) string {
	var parts []string
	for _, c := range clusters {
		parts = append(parts, fmt.Sprintf("%d of %d gone in %s", c.Gone, c.Total, text.Escape(c.Context)))
	}
	return strings.Join(parts, ", ")
}

// Result prints how a delete ended, given its last event and how long it took.
func Result(to Screen, finished api.Event, took time.Duration) {
	result, gone := finished.Result, 0
	for _, c := range finished.Progress {
		gone += c.Gone
	}
	if result.Diagnosis != nil {
		_ = Plan(to, result.Diagnosis, Tree)
	}
	_ = to.print(func(out *page) error {
		defer out.backup(result.Backup)
		out.section(out.keptSection(api.NewPlan(), result.KeptData), len(result.KeptData))
		switch result.Outcome {
		case api.AllGone:
			scope := "All gone"
			if result.Partial {
				scope = "The plan was incomplete. All that it could see is gone"
			}
			out.paragraph(out.bold, fmt.Sprintf("%s: %s in %s, in %.1fs.", scope,
				text.Count(gone, "object"), text.Count(len(finished.Progress), "cluster"), took.Seconds()))
			if len(result.Remaining) > 0 {
				out.labelled(out.bold, "Not seen", text.Some(names(result.Remaining), 2*namesShown))
			}
			return nil
		case api.Accepted:
			out.paragraph(out.bold, "The delete was accepted, and not followed.")
			return nil
		case api.Failed:
			out.paragraph(out.alarm, fmt.Sprintf("Failed, with %s.", counted(finished.Progress)))
		case api.TimedOut:
			out.paragraph(out.alarm, fmt.Sprintf("Timed out after %s, with %s.", took.Round(time.Second), counted(finished.Progress)))
		case api.Interrupted:
			out.paragraph(out.alarm, fmt.Sprintf("Interrupted, with %s.", counted(finished.Progress)))
		case api.NotAllSeen:
			out.paragraph(out.alarm, fmt.Sprintf("Not everything could be seen to go: %s.", counted(finished.Progress)))
		}
		if len(result.Lost) > 0 {
			out.labelled(out.alarm, "Lost", "These were to be kept: "+text.Some(names(result.Lost), 2*namesShown))
		}
		if len(result.Remaining) > 0 {
			out.labelled(out.bold, "Remaining", text.Some(names(result.Remaining), 2*namesShown))
		}
		switch stopped := result.Outcome == api.Interrupted || result.Outcome == api.TimedOut; {
		case !result.Underway:
			out.line("Nothing was deleted.")
		case len(result.Unsent) > 0:
			out.paragraph(out.bold, fmt.Sprintf("No delete was sent for %s, left untouched: %s. Those that were sent go on.",
				text.Count(len(result.Unsent), "target"), text.Some(names(result.Unsent), 3)))
		case stopped:
			out.line("The deletion goes on in the cluster.")
		}
		return nil
	})
}
