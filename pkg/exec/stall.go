package exec

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

const (
	stallAfter = 3 * time.Second
	heartbeat  = 10 * time.Second
)

// stall is what the run knows about why nothing moves.
type stall struct {
	lastMove   time.Time
	lastBeat   time.Time
	patience   time.Duration // how long after the last move the next diagnosis is due
	diagnosing bool
	diagnosis  *api.Plan
}

func (s *stall) moved() { s.lastMove, s.patience, s.diagnosis = time.Now(), stallAfter, nil }

// tick keeps a wait from being silent, or endless where waiting cannot help.
func (r *run) tick(ctx context.Context, following bool) {
	s := &r.stall
	still := time.Since(s.lastMove)
	if following && still > stallAfter && r.unanswered == 0 && r.giveUp() {
		return
	}
	if still > s.patience && !s.diagnosing && following {
		// A diagnosis reads the whole cluster, so they come ever more rarely.
		s.diagnosing, s.patience = true, still+min(2*still, time.Minute)
		remaining, asOf := r.ledger.remaining(), s.lastMove
		go func() {
			found, err := r.Planner.Stalled(ctx, remaining)
			r.post(func() {
				if s.diagnosing = false; s.lastMove.Equal(asOf) && ctx.Err() == nil {
					s.diagnosis = r.explain(found, err)
					r.beat()
				}
			})
		}()
	}
	if time.Since(s.lastBeat) > heartbeat {
		r.beat()
	}
}

func (r *run) beat() {
	r.stall.lastBeat = time.Now()
	event := api.Event{Type: api.EventWaiting, Progress: r.ledger.progress(), Diagnosis: r.stall.diagnosis}
	if event.Diagnosis == nil && len(r.recreations.findings) > 0 {
		event.Diagnosis = r.explain(api.NewDiagnosis(), nil)
	}
	r.emit(event)
}

// explain adds to a diagnosis what only following the delete could show.
func (r *run) explain(diagnosis *api.Plan, err error) *api.Plan {
	if err != nil {
		diagnosis = api.NewDiagnosis()
		diagnosis.Gaps = append(diagnosis.Gaps, api.Finding{Code: api.Unreadable, Message: "Could not find out what holds the delete: " + err.Error()})
	}
	diagnosis.Blockers = slices.Insert(diagnosis.Blockers, 0, r.recreations.findings...)
	diagnosis.SetVerdict()
	return diagnosis
}

var errSurvives = errors.New("it no longer has an owner in this delete, so it stays")

// giveUp ends the wait if nothing that remains can still be seen to go.
func (r *run) giveUp() bool {
	reasons := map[*object]func(){}
	for _, o := range r.ledger.order {
		switch {
		case !o.isOpen():
		case o.stream.blind():
			reasons[o] = func() { r.giveUpOn(o, o.stream.trouble.Error()) }
		case o.state == terminating || o.stream.trouble != nil || o.seen == nil:
			return false
		case o.Fate == api.Unknown:
			reasons[o] = func() { r.giveUpOn(o, "its fate was unknown, and it is still there") }
		case r.ledger.escaped(o):
			reasons[o] = func() { r.survives(o) }
		case reasons[r.ledger.parent(o)] != nil:
			reasons[o] = func() { r.giveUpOn(o, "it goes only after an object that was not seen to go") }
		default:
			return false
		}
	}
	for _, o := range slices.Clone(r.ledger.order) {
		if abandon := reasons[o]; abandon != nil {
			abandon()
		}
	}
	return true
}

// survives ends the wait for an object that was orphaned or adopted. If it was never planned, that is no failure.
func (r *run) survives(o *object) {
	if o.late {
		r.ledger.forget(o)
	} else {
		r.ledger.set(o, abandoned)
		r.fail(&o.Ref, errSurvives)
	}
}
