package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// A delete is first simulated as one stage. Where that breaks a rule's [Order], the object that must be
// first gets a request of its own, and the delete is simulated again in stages, until no order is broken.

// schedule is the stages of a delete. It outlives the simulations that it is made from.
type schedule struct {
	unstaged *Simulation
	early    []pendingRequest // for objects that are no targets
	because  map[*snapshot.Object]string
	edges    []edge
	known    map[edge]bool

	stageOf map[*snapshot.Object]int // from 0; what is not here is in the last
	last    int
	failure *api.Finding // why there are no stages after all
}

// edge says that one request comes at least gap stages before another.
type edge struct {
	first, then *snapshot.Object
	gap         int
}

// pendingRequest is a request whose stage has not come.
type pendingRequest struct {
	object  *snapshot.Object
	link    Link
	request api.Request
}

func newSchedule() *schedule {
	return &schedule{because: map[*snapshot.Object]string{}, known: map[edge]bool{}}
}

// improve learns from a simulation, and reports whether the delete has to be simulated again.
func (s *schedule) improve(sim *Simulation) (again bool) {
	if sim.Verbatim || s.failure != nil {
		return false
	}
	if s.unstaged == nil {
		s.unstaged = sim
	}
	before := len(s.edges)
	for _, order := range sim.orders {
		if first, then, violated := sim.violated(order); violated {
			s.add(first, then, order)
		}
	}
	if len(s.edges) > before {
		s.sort()
		return true
	}
	if more := s.takesMore(sim); len(more) > 0 {
		s.giveUp(api.Finding{Code: OrderTakesMore, Message: "In the order that works, these would be lost too, and as it is they are not.", Objects: more})
		return true
	}
	return false
}

func (s *schedule) add(first, then *Deletion, order Order) {
	if later := then.root.request; later == nil || later.Underway || later.After != nil || first.promisedToStay() {
		return // it is too late, or the delete is refused anyway
	}
	if own := first.root.request; own == nil || own.Underway {
		first = first.root
	} else if first = first.through(then.lineage()); first.request == nil && s.because[first.Object] == "" {
		link := first.link
		link.Contained, link.SkipsAdmission = false, false
		s.early = append(s.early, pendingRequest{first.Object, link, api.Request{Object: first.Ref(), Early: true}})
	}
	e := edge{first.Object, then.root.Object, 1}
	if order.sameStage {
		e.gap = 0
	}
	if s.because[e.first] == "" {
		s.because[e.first] = order.Because
	}
	if !s.known[e] {
		s.known[e], s.edges = true, append(s.edges, e)
	}
}

// sort puts each request that must precede another in the earliest stage that it can have. All
// others go last: a stage that hangs then leaves them, and whatever it may still need, untouched.
func (s *schedule) sort() {
	from, waiting := map[*snapshot.Object][]edge{}, map[*snapshot.Object]int{}
	for _, e := range s.edges {
		from[e.first] = append(from[e.first], e)
		waiting[e.then]++
	}
	var ready []*snapshot.Object
	for o := range from {
		if waiting[o] == 0 {
			ready = append(ready, o)
		}
	}
	earliest := map[*snapshot.Object]int{}
	s.stageOf, s.last = map[*snapshot.Object]int{}, 0
	for len(ready) > 0 {
		o := pop(&ready)
		s.last = max(s.last, earliest[o])
		for _, e := range from[o] {
			s.stageOf[o], earliest[e.then] = earliest[o], max(earliest[e.then], earliest[o]+e.gap)
			if waiting[e.then]--; waiting[e.then] == 0 {
				ready = append(ready, e.then)
			}
		}
	}
	cycle := api.Finding{Code: OrderCycle, Message: "No order works for these: each has to wait for another of them to go."}
	for _, e := range s.edges {
		if waiting[e.first] > 0 {
			cycle.Objects = append(cycle.Objects, e.first.Ref())
		}
	}
	if len(cycle.Objects) > 0 {
		s.giveUp(cycle)
	}
}

func (s *schedule) giveUp(why api.Finding) {
	*s = schedule{failure: &why}
}

// takesMore returns what a simulation deletes or destroys, and the unstaged one does not.
func (s *schedule) takesMore(sim *Simulation) (more []api.Ref) {
	if sim == s.unstaged {
		return nil
	}
	for _, d := range sim.order {
		if d.state != spared && s.unstaged.Reached(d.Object) == nil {
			more = append(more, d.Ref())
		}
	}
	lost := map[api.ID]bool{}
	for _, loss := range s.unstaged.losses {
		lost[loss.Object.ID()] = true
	}
	for _, loss := range sim.losses {
		if !lost[loss.Object.ID()] {
			more = append(more, loss.Object)
		}
	}
	return more
}

// enqueue holds a request until its stage.
func (sim *Simulation) enqueue(r pendingRequest) {
	stage, listed := sim.schedule.stageOf[r.object]
	if !listed && !r.object.Terminating() {
		stage = sim.schedule.last
	}
	if sim.stages == nil {
		sim.stages = make([][]pendingRequest, sim.schedule.last+1)
	}
	if sim.schedule.last > 0 {
		r.request.Stage, r.request.WhyEarly = stage+1, sim.schedule.because[r.object]
	}
	sim.stages[stage] = append(sim.stages[stage], r)
}

// nextStage sends the next stage's requests, if all that the earlier ones take has gone.
func (sim *Simulation) nextStage() bool {
	hangs := len(sim.stopped) > 0 || sim.denials > 0
	if sim.sent == len(sim.stages) || sim.sent > 0 && hangs && sim.phase < afterBlocks {
		return false
	}
	sim.stage = uint16(sim.sent) //nolint:gosec // far fewer stages than that can be simulated
	sim.sent++
	for _, r := range sim.stages[sim.stage] {
		sim.request(nil, r.object, r.link, r.request)
	}
	return true
}

// finishStages reports on the schedule, once it is final.
func (sim *Simulation) finishStages() {
	if sim.warnOfDisorder() && sim.schedule.failure != nil {
		sim.blockers.add(*sim.schedule.failure)
	}
	if sim.schedule.last == 0 {
		return
	}
	for _, r := range slices.Concat(sim.stages...) {
		if !r.object.Terminating() && r.object.Cluster.Forbids("delete", r.object) {
			sim.blockers.add(api.Finding{
				Code: MayNotGoFirst, Final: true, Message: "The delete has to go in stages, and you may not delete these.",
				Remedy: api.Advise("Get that right, or have them deleted first. With --verbatim only the targets are sent, and the delete may hang."),
			}.About(r.object.Ref()))
		}
	}
}

// skipEmptyStages numbers the stages again without those whose objects an earlier stage takes after all.
// The first always counts: it also holds what remains of a delete begun earlier.
func skipEmptyStages(requests []api.Request) {
	used := sets.New(0, 1)
	for _, request := range requests {
		used.Insert(request.Stage)
	}
	numbers := sets.List(used)
	for i := range requests {
		requests[i].Stage = slices.Index(numbers, requests[i].Stage)
	}
}
