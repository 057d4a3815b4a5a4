package plan

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// phase is how far the simulation has gone in lifting what stops it.
type phase uint8

const (
	atOnce      phase = iota // what happens unaided
	afterPauses              // once hooks and pauses are lifted
	afterBlocks              // once everything is
)

// settle runs the delete to its end, then on past each kind of block, since
// lifting one restarts the delete and nobody is asked again.
func (sim *Simulation) settle() {
	sim.drain()
	sim.markStuck()
	sim.lift(afterPauses)
	sim.markStuck()
	sim.reportWaits()
	for _, d := range sim.order {
		if d.state == denied && !d.denial.Final {
			sim.phase = afterBlocks
			sim.accept(d)
		}
	}
	sim.lift(afterBlocks)
}

func (sim *Simulation) lift(next phase) {
	sim.phase = next
	for _, s := range sim.stopped {
		if s.stop != nil && (next == afterBlocks || s.stop.await == nil && s.stop.until <= next) {
			sim.resume(s)
		}
	}
	sim.drain()
}

func (sim *Simulation) markStuck() {
	for _, s := range sim.stopped {
		if s.hold != "" {
			s.stuck, s.deletion.stuck = true, true
		}
	}
}

// drain does all that can be done in this phase.
func (sim *Simulation) drain() {
	for {
		switch {
		case len(sim.begun) > 0:
			sim.begin(pop(&sim.begun))
		case len(sim.ready) > 0:
			sim.advance(pop(&sim.ready))
		case len(sim.later) > 0:
			sim.takeTurn(pop(&sim.later))
		case len(sim.last) > 0:
			sim.takeTurn(pop(&sim.last))
		default:
			sim.stopped = slices.Compact(slices.DeleteFunc(sim.stopped, func(s *Script) bool { return s.stop == nil }))
			if !sim.nextStage() {
				return
			}
		}
	}
}

// takeTurn runs the step at which a script was queued.
func (sim *Simulation) takeTurn(s *Script) {
	sim.run(s, s.steps[s.next-1])
	sim.ready = append(sim.ready, s)
}

func pop[T any](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

// begin asks the rules what follows from a delete, and starts the scripts that hold the object.
func (sim *Simulation) begin(d *Deletion) {
	sim.ask(d, sim.rules.of(d.Object).delete)
	for _, name := range d.Unclaimed() {
		d.Finalizer(name, unknownController)
	}
	for _, s := range d.scripts {
		if s.hold != "" {
			d.holds++
			sim.ready = append(sim.ready, s)
		}
	}
	if d.holds == 0 {
		sim.finish(d)
	}
}

// finish lets an object go, and starts what waited for that.
func (sim *Simulation) finish(d *Deletion) {
	sim.clock++
	d.state, d.ended = gone, sim.clock
	for _, s := range d.waiters {
		if s.awaited--; s.awaited == 0 && sim.phase < afterBlocks {
			sim.resume(s)
		}
	}
	for _, s := range d.scripts {
		if s.hold == "" {
			sim.ready = append(sim.ready, s)
		}
	}
}

func (sim *Simulation) resume(s *Script) {
	s.stop = nil
	sim.ready = append(sim.ready, s)
}

// advance runs a script until it has to wait, or ends.
func (sim *Simulation) advance(s *Script) {
	for s.next < len(s.steps) {
		step := s.steps[s.next]
		s.next++
		switch {
		case step.queue != nil:
			*step.queue = append(*step.queue, s)
			return
		case step.do != nil:
			sim.run(s, step)
		case sim.stops(s, step):
			return
		}
	}
	if s.hold != "" {
		if s.deletion.holds--; s.deletion.holds == 0 {
			sim.finish(s.deletion)
		}
	}
}

func (sim *Simulation) run(s *Script, at step) {
	sim.running = s
	sim.onBehalfOf(s.deletion, at.do)
	sim.running = nil
}

// stops reports whether a script has to wait at a step.
func (sim *Simulation) stops(s *Script, at step) bool {
	if s.first == nil {
		s.first = &at
	}
	if sim.phase == afterBlocks {
		return false
	}
	for _, o := range at.await {
		if o.Terminating() {
			sim.delete(s.deletion, o, Link{Reason: api.AlreadyTerminating})
		}
		if sim.find(o) == nil {
			s.deletion.Keep(api.Holds, "holds "+s.deletion.String(), o)
		}
		if d := sim.find(o); d.state != gone {
			d.waiters = append(d.waiters, s)
			s.awaited++
		}
	}
	blocked := at.await == nil && at.until > sim.phase
	if at.await == nil && at.until > atOnce && at.finding.Code != "" {
		sim.blockers.add(s.deletion.about(*at.finding))
	}
	if !blocked && s.awaited == 0 {
		return false
	}
	s.stop = &at
	sim.stopped = append(sim.stopped, s)
	return true
}
