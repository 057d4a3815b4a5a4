package render

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// A delete goes on when its output fails, to a closed pipe say: its exit status must still be true.
// So the printers here return no errors.

// EventsAsJSON prints one event a line.
func EventsAsJSON(out io.Writer) func(exec.Event) {
	return func(event exec.Event) { _ = writeJSON(out, event, "") }
}

// EventsAsNames prints each object's name once it is gone.
func EventsAsNames(out io.Writer) func(exec.Event) {
	return func(event exec.Event) {
		if event.Type == exec.Gone {
			_, _ = fmt.Fprintln(out, plan.Text(event.Object.Argument()))
		}
	}
}

// Progress shows a delete as it goes: live on a terminal, and as plain lines in a log.
func Progress(to Screen) func(exec.Event) {
	if to.Size != nil {
		return newLive(to).show
	}
	var log eventLog
	return func(event exec.Event) {
		_ = to.print(func(out *page) error {
			log.print(out, event)
			return nil
		})
	}
}

type eventLog struct {
	start   time.Time
	several bool
	causes  string // as last printed
}

func (l *eventLog) print(out *page, event exec.Event) {
	elapsed := fmt.Sprintf("%6.1fs  ", event.Time.Sub(l.start).Seconds())
	switch event.Type {
	case exec.Started:
		l.start, l.several = event.Time, len(event.Progress) > 1
	case exec.Terminating, exec.Finished:
	case exec.Waiting:
		out.line(elapsed, pad("waiting", margin), strings.TrimSuffix(counted(event.Progress)+": "+plan.Text(event.Message), ": "))
		draft, causes := out.draft()
		if draft.causes(event.Diagnosis, true); causes.String() != l.causes {
			l.causes = causes.String()
			out.put(l.causes)
		}
	default:
		text := plan.Text(event.Message)
		if event.Object != nil {
			text = strings.TrimSuffix(qualified(*event.Object, l.several)+": "+text, ": ")
		}
		out.line(elapsed, pad(string(event.Type), margin), text)
	}
}

// causes prints what a delete is waiting for.
func (p *page) causes(diagnosis *plan.Plan, remedies bool) {
	if diagnosis == nil {
		return
	}
	for _, f := range diagnosis.Blockers {
		if !remedies && f.Remedy != "" {
			f.Remedy = "kubectl cascade why gives the remedy."
		}
		p.finding(p.alarm, "Waiting", f)
	}
	for _, f := range diagnosis.Gaps {
		p.finding(p.magenta, "Unknown", f)
	}
}

func counted(clusters []exec.Progress) string {
	var parts []string
	for _, c := range clusters {
		parts = append(parts, fmt.Sprintf("%d of %d gone in %s", c.Gone, c.Total, plan.Text(c.Context)))
	}
	return strings.Join(parts, ", ")
}

// Result prints how a delete ended, given its last event and how long it took.
func Result(to Screen, finished exec.Event, took time.Duration) {
	result, gone := finished.Result, 0
	for _, c := range finished.Progress {
		gone += c.Gone
	}
	if result.Diagnosis != nil {
		_ = Plan(to, result.Diagnosis, Tree)
	}
	_ = to.print(func(out *page) error {
		switch result.Outcome {
		case exec.AllGone:
			scope := "All gone"
			if result.Partial {
				scope = "The plan was incomplete. All that it listed is gone"
			}
			out.paragraph(out.bold, fmt.Sprintf("%s: %s in %s, in %.1fs.", scope,
				plan.Count(gone, "object"), plan.Count(len(finished.Progress), "cluster"), took.Seconds()))
			return nil
		case exec.Accepted:
			out.paragraph(out.bold, "The delete was accepted, and not followed.")
			return nil
		case exec.Failed:
			out.paragraph(out.alarm, fmt.Sprintf("Failed, with %s.", counted(finished.Progress)))
		case exec.TimedOut:
			out.paragraph(out.alarm, fmt.Sprintf("Timed out after %s, with %s.", took.Round(time.Second), counted(finished.Progress)))
		case exec.Interrupted:
			out.paragraph(out.alarm, fmt.Sprintf("Interrupted, with %s.", counted(finished.Progress)))
		case exec.NotAllSeen:
			out.paragraph(out.alarm, fmt.Sprintf("Not everything could be seen to go: %s.", counted(finished.Progress)))
		}
		if len(result.Remaining) > 0 {
			out.labelled(out.bold, "Remaining", plan.Some(names(result.Remaining), 2*namesShown))
		}
		if !result.Underway {
			out.line("Nothing was deleted.")
		} else if result.Outcome == exec.Interrupted || result.Outcome == exec.TimedOut {
			out.line("The deletion goes on in the cluster, and cannot be taken back.")
		}
		return nil
	})
}
