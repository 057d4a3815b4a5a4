package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

const (
	repaintEvery = 200 * time.Millisecond
	aMoment      = 700 * time.Millisecond
	barWidth     = 20
)

// repaint replaces the live part of a terminal. It leaves the cursor at the top of
// that part, which is the one place that stays put when a resize rewraps the lines.
func repaint(to Screen, permanent, live string) {
	width, height := to.Size()
	var lines []string
	if live != "" {
		lines = strings.Split(strings.TrimSuffix(live, "\n"), "\n")
		lines = lines[:min(len(lines), max(height-1, 1))]
	}
	for i := range lines {
		lines[i] = ansi.Truncate(lines[i], width-1, "…")
	}
	text := "\r" + ansi.EraseScreenBelow + permanent + strings.Join(lines, "\n") + "\r"
	if len(lines) > 1 {
		text += ansi.CursorUp(len(lines) - 1)
	}
	_, _ = to.Out.Write([]byte(text))
}

// every calls paint until the function that it returns is called.
func every(first time.Duration, paint func()) (stop func()) {
	done := make(chan struct{})
	var painter sync.WaitGroup
	painter.Go(func() {
		for wait := first; ; wait = repaintEvery {
			select {
			case <-done:
				return
			case <-time.After(wait):
				paint()
			}
		}
	})
	return func() {
		close(done)
		painter.Wait()
	}
}

// Scanning shows on a terminal how many objects have been read, once that has taken more than a moment.
func Scanning(to Screen, seen func() int64) (stop func()) {
	if to.Size == nil {
		return func() {}
	}
	start, painted := time.Now(), false
	stopPainting := every(aMoment, func() {
		// Until something has been read, a credential plugin may be asking for a login on this line.
		if seen() > 0 {
			painted = true
			repaint(to, "", fmt.Sprintf("Reading: %d objects so far, %.0fs", seen(), time.Since(start).Seconds()))
		}
	})
	return func() {
		if stopPainting(); painted {
			repaint(to, "", "")
		}
	}
}

// live folds events into counts, and repaints those a few times a second.
type live struct {
	screen Screen
	stop   func()

	mutex     sync.Mutex
	log       eventLog
	permanent strings.Builder
	clusters  []api.Progress
	left      map[string]int // by kind
	diagnosis *api.Plan
}

func newLive(to Screen) *live { return &live{screen: to, left: map[string]int{}} }

func (l *live) show(event api.Event) {
	if event.Type == api.EventFinished {
		l.stop()
		repaint(l.screen, l.permanent.String(), "")
		return
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	switch event.Type {
	case api.EventStarted:
		l.clusters, l.stop = slices.Clone(event.Progress), every(repaintEvery, l.paint)
		for _, e := range event.Plan.Objects {
			if e.AtRisk() {
				l.left[e.Kind]++
			}
		}
	case api.EventGone:
		l.cluster(event.Object.Context).Gone++
		l.left[event.Object.Kind]--
		l.diagnosis = nil
		return
	case api.EventAppeared:
		l.cluster(event.Object.Context).Total++
		l.left[event.Object.Kind]++
	case api.EventWaiting:
		if l.diagnosis = event.Diagnosis; event.Message == "" {
			return
		}
	case api.EventRequested:
		if !event.Unplanned {
			return
		}
	case api.EventUnseen, api.EventReleased:
		return
	default:
	}
	l.log.print(l.screen.page(&l.permanent), event)
}

func (l *live) cluster(context string) *api.Progress {
	i := slices.IndexFunc(l.clusters, func(c api.Progress) bool { return c.Context == context })
	if i < 0 {
		i, l.clusters = len(l.clusters), append(l.clusters, api.Progress{Context: context})
	}
	return &l.clusters[i]
}

func (l *live) paint() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	var drawn strings.Builder
	out := l.screen.page(&drawn)
	out.width-- // repaint keeps off the last column
	for _, c := range l.clusters {
		done := barWidth * c.Gone / max(c.Total, 1)
		out.line(strings.Repeat("█", done), out.faint.Render(strings.Repeat("░", barWidth-done)), "  ", counted([]api.Progress{c}))
	}
	var left []string
	for _, kind := range commonestFirst(l.left) {
		if l.left[kind] > 0 {
			left = append(left, text.Escape(text.Count(l.left[kind], kind)))
		}
	}
	out.line(fmt.Sprintf("%.0fs, left: %s", time.Since(l.log.start).Seconds(), cmp.Or(text.Some(left, 4), "a last look")))
	out.causes(l.diagnosis, false) // a command cut at the screen's edge could not be pasted
	repaint(l.screen, l.permanent.String(), drawn.String())
	l.permanent.Reset()
}
