package plan

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// phase is how far the simulation has gone in lifting what stops it.
type phase uint8

const (
	atOnce      phase = iota // what happens unaided
	afterPauses              // once hooks and pauses are lifted
	afterBlocks              // once everything is
)

// Run is one simulated delete. An object is doomed only as the consequence of
// another and never spared again, so the run ends at the rules' least fixed point.
type Run struct {
	Options
	// Diagnosing is set where the question is why a delete hangs, not what it would take.
	Diagnosing bool

	world   *world
	hooks   hooks
	nodes   []*Node // by Object.index
	order   []*Node
	current *Node
	memos   map[memoKey]any
	phase   phase

	begun   []*Node   // terminating, and not yet shown to the rules
	ready   []*Script // able to go on
	later   []*Script // at a Then
	stopped []*Script

	cautious            bool // it takes the side of each race on which less happens
	previous            *Run // the cautious run before it
	overrides           map[*Object]override
	again, raced, timed bool

	switches                 []Switch
	losses                   []Loss
	unseen                   []Entry
	unread                   unread
	blockers, gaps, warnings findings
}

// override is a policy that a target is sent in place of the one asked for.
type override struct {
	policy  Policy
	because string
}

// Now is the time of the plan.
func (r *Run) Now() time.Time { return r.world.now }

// Doomed returns an object's node if its delete has been accepted so far, else nil.
// In Review, an object that only goes once a blocker is lifted does not count.
func (r *Run) Doomed(o *Object) *Node {
	if n := r.find(o); n != nil && n.state >= terminating && n.phase <= r.phase {
		return n
	}
	return nil
}

// Reached returns an object's node if its delete has been attempted so far, else nil.
func (r *Run) Reached(o *Object) *Node {
	if n := r.find(o); n != nil && n.state != spared {
		return n
	}
	return nil
}

// All returns the nodes that are doomed, in the order in which they were reached.
func (r *Run) All() []*Node {
	return slices.DeleteFunc(slices.Clone(r.order), func(n *Node) bool { return r.Doomed(n.Object) == nil })
}

func (r *Run) find(o *Object) *Node {
	if o == nil || o.index >= len(r.nodes) {
		return nil
	}
	return r.nodes[o.index]
}

func (r *Run) node(o *Object) *Node {
	if r.nodes[o.index] == nil {
		r.nodes[o.index] = &Node{Object: o, Run: r}
		r.order = append(r.order, r.nodes[o.index])
	}
	return r.nodes[o.index]
}

// request deletes an object as the client would.
func (r *Run) request(parent *Node, o *Object, link Link, after *ID) {
	if r.Reached(o) != nil {
		return
	}
	request := &Request{Object: o.Ref(), Propagation: link.Policy, After: after}
	if instead, found := r.overrides[o]; found {
		request.Propagation, request.Because = instead.policy, instead.because
	}
	if stored := o.StoredPolicy(); o.Terminating() && (!r.PolicyGiven || stored == link.Policy || stored == request.Propagation) {
		request.Propagation, request.Because, request.Underway = stored, "", true
	}
	link.Policy = request.Propagation
	r.node(o).request = request
	r.delete(parent, o, link)
}

func (r *Run) delete(parent *Node, o *Object, link Link) {
	n := r.node(o)
	if n.state != spared {
		return
	}
	n.Link, n.Parent, n.Root = link, parent, n
	if parent != nil && n.request == nil {
		n.Root = parent.Root
	}
	if o.Terminating() && (n.request == nil || n.request.Underway) {
		n.Policy = o.StoredPolicy()
	} else {
		r.show(n, r.hooks.admit)
	}
	if n.denial == nil || r.phase == afterBlocks && !n.denial.Final {
		r.accept(n)
		return
	}
	n.state = denied
	if r.phase < afterBlocks {
		r.blockers.add(*n.denial)
	}
}

func (r *Run) accept(n *Node) {
	n.state, n.phase = terminating, r.phase
	r.begun = append(r.begun, n)
}

// show calls one kind of hook, of every rule, on a node.
func (r *Run) show(n *Node, hooks []func(*Node)) {
	outer := r.current
	r.current = n
	for _, hook := range hooks {
		hook(n)
	}
	r.current = outer
}

// begin asks the rules what follows from a delete, and starts the scripts that hold the object.
func (r *Run) begin(n *Node) {
	r.show(n, r.hooks.delete)
	for _, name := range n.Finalizers {
		policy := name == metav1.FinalizerOrphanDependents || name == metav1.FinalizerDeleteDependents
		if !policy && !slices.ContainsFunc(n.scripts, func(s *Script) bool { return s.hold == name }) {
			n.Finalizer(name, "its controller")
		}
	}
	for _, s := range n.scripts {
		if s.hold != "" {
			n.holds++
			r.ready = append(r.ready, s)
		}
	}
	if n.holds == 0 {
		r.finish(n)
	}
}

func (r *Run) finish(n *Node) {
	n.state = gone
	for _, s := range n.waiters {
		if s.awaited--; s.awaited == 0 && r.phase < afterBlocks {
			r.resume(s)
		}
	}
	for _, s := range n.scripts {
		if s.hold == "" {
			r.ready = append(r.ready, s)
		}
	}
}

func (r *Run) resume(s *Script) {
	s.stop = nil
	r.ready = append(r.ready, s)
}

// advance runs a script until it has to wait, or ends.
func (r *Run) advance(s *Script) {
	r.current = s.node
	for s.next < len(s.steps) {
		step := s.steps[s.next]
		s.next++
		switch {
		case step.later:
			r.later = append(r.later, s)
			return
		case step.do != nil:
			step.do()
		case r.stops(s, step):
			return
		}
	}
	if s.hold != "" {
		if s.node.holds--; s.node.holds == 0 {
			r.finish(s.node)
		}
	}
}

// stops reports whether a script has to wait at a step.
func (r *Run) stops(s *Script, at step) bool {
	if s.first == nil {
		s.first = &at
	}
	if r.phase == afterBlocks {
		return false
	}
	for _, o := range at.await {
		if o.Terminating() {
			r.delete(s.node, o, Link{Reason: AlreadyTerminating})
		}
		if r.find(o) == nil {
			s.node.Keep(Holds, "holds "+s.node.String(), o)
		}
		if n := r.find(o); n.state != gone {
			n.waiters = append(n.waiters, s)
			s.awaited++
		}
	}
	blocked := at.await == nil && at.until > r.phase
	if at.await == nil && at.until > atOnce && at.finding.Code != "" {
		r.blockers.add(s.node.about(*at.finding))
	}
	if !blocked && s.awaited == 0 {
		return false
	}
	s.stop = &at
	r.stopped = append(r.stopped, s)
	return true
}

// drain does all that can be done in this phase.
func (r *Run) drain() {
	for {
		switch {
		case len(r.begun) > 0:
			r.begin(pop(&r.begun))
		case len(r.ready) > 0:
			r.advance(pop(&r.ready))
		case len(r.later) > 0:
			s := pop(&r.later)
			r.current = s.node
			s.steps[s.next-1].do()
			r.ready = append(r.ready, s)
		default:
			r.stopped = slices.Compact(slices.DeleteFunc(r.stopped, func(s *Script) bool { return s.stop == nil }))
			return
		}
	}
}

func pop[T any](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

// settle runs the delete to its end, then on past each kind of block, since
// lifting one restarts the delete and nobody is asked again.
func (r *Run) settle() {
	r.drain()
	r.markStuck()
	r.lift(afterPauses)
	r.markStuck()
	r.reportWaits()
	for _, n := range r.order {
		if n.state == denied && !n.denial.Final {
			r.phase = afterBlocks
			r.accept(n)
		}
	}
	r.lift(afterBlocks)
}

func (r *Run) lift(next phase) {
	r.phase = next
	for _, s := range r.stopped {
		if s.stop != nil && (next == afterBlocks || s.stop.await == nil && s.stop.until <= next) {
			r.resume(s)
		}
	}
	r.drain()
}

func (r *Run) markStuck() {
	for _, s := range r.stopped {
		if s.hold != "" {
			s.stuck, s.node.stuck = true, true
		}
	}
}

// review shows the outcome to the rules.
func (r *Run) review() {
	r.phase = afterPauses
	for _, n := range r.All() {
		r.show(n, r.hooks.review)
	}
}
