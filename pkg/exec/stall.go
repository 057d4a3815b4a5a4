package exec

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// recreatedTimes is how many late dependents of one kind and owner are no longer a coincidence.
const recreatedTimes = 5

// stall is what the run knows about why nothing moves.
type stall struct {
	lastMove   time.Time
	lastBeat   time.Time
	patience   time.Duration // how long after the last move the next diagnosis is due
	diagnosing bool
	diagnosis  *plan.Plan

	late       map[lateKind]int
	recreating []plan.Finding
}

type lateKind struct {
	owner plan.ID
	kind  string
}

func (s *stall) moved() { s.lastMove, s.patience, s.diagnosis = time.Now(), stallAfter, nil }

// tick keeps a wait from being silent, or endless where waiting cannot help.
func (r *run) tick(ctx context.Context) {
	s := &r.stall
	still := time.Since(s.lastMove)
	if still > stallAfter && r.unanswered == 0 && r.giveUp() {
		return
	}
	if still > s.patience && !s.diagnosing && !r.NoWait {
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
	event := Event{Type: Waiting, Progress: r.ledger.progress(), Diagnosis: r.stall.diagnosis}
	if event.Diagnosis == nil && len(r.stall.recreating) > 0 {
		event.Diagnosis = r.explain(plan.NewDiagnosis(), nil)
	}
	r.emit(event)
}

// explain adds to a diagnosis what only following the delete could show.
func (r *run) explain(diagnosis *plan.Plan, err error) *plan.Plan {
	if err != nil {
		diagnosis = plan.NewDiagnosis()
		diagnosis.Gaps = append(diagnosis.Gaps, plan.Finding{Code: plan.Unreadable, Message: "Could not find out what holds the delete: " + err.Error()})
	}
	diagnosis.Blockers = slices.Insert(diagnosis.Blockers, 0, r.stall.recreating...)
	diagnosis.Judge()
	return diagnosis
}

func (r *run) countRecreation(o *object) {
	owner := r.ledger.parent(o)
	if owner == nil {
		return
	}
	key := lateKind{owner.ID(), o.Kind}
	if r.stall.late[key]++; r.stall.late[key] == recreatedTimes {
		f := plan.Finding{
			Code:    "Recreating",
			Message: fmt.Sprintf("A controller keeps recreating the %s dependents of %s, although that is being deleted.", o.Kind, owner.Ref),
			Objects: []plan.Ref{owner.Ref, o.Ref},
			Remedy:  "Stop that controller, or delete in background, which takes the owner away first:\n" + owner.Command("cascade delete", "--policy=background"),
		}
		r.stall.recreating = append(r.stall.recreating, f)
		r.emit(Event{Type: Trouble, Object: &owner.Ref, Message: f.Message})
	}
}

var errSurvives = errors.New("it no longer has an owner in this delete, so it stays")

// giveUp ends the wait if nothing that remains can still be seen to go.
func (r *run) giveUp() bool {
	reasons := map[*object]func(){}
	for _, o := range r.ledger.order {
		switch {
		case !o.isOpen():
		case o.stream.blind():
			reasons[o] = func() { r.lose(o, o.stream.trouble.Error()) }
		case o.state == terminating || o.stream.trouble != nil || o.live == nil:
			return false
		case o.Fate == plan.Unknown:
			reasons[o] = func() { r.lose(o, "its fate was unknown, and it is still there") }
		case o.Reason == plan.OwnerDeleted && !slices.ContainsFunc(o.live.Owners, r.owns(o)):
			reasons[o] = func() { r.survives(o) }
		case reasons[r.ledger.parent(o)] != nil:
			reasons[o] = func() { r.lose(o, "it goes only after an object that was not seen to go") }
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
		r.ledger.close(o, abandoned)
		r.fail(&o.Ref, errSurvives)
	}
}

// owns reports whether a reference of o leads to an object that this delete takes.
func (r *run) owns(o *object) func(metav1.OwnerReference) bool {
	return func(ref metav1.OwnerReference) bool {
		id := plan.ID{Context: o.Context, UID: ref.UID}
		owner := r.ledger.objects[id]
		return owner != nil && owner.state != abandoned || owner == nil && (o.Parent == nil || *o.Parent == id)
	}
}
