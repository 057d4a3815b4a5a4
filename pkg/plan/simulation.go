package plan

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Simulation is one run of the rules over a delete. An object is doomed only as the
// consequence of another and never spared again, so the run ends at the rules' least fixed point.
type Simulation struct {
	Options
	// Diagnosing is set where the question is why a delete hangs, not what it would take.
	Diagnosing bool
	// Following is set where that is asked again and again during a delete, so that a sample of the evidence has to do.
	Following bool

	snapshot  *snapshot.Snapshot
	now       time.Time
	rules     *ruleSet
	deletions []*Deletion            // by Object.Index
	order     []*Deletion            // as they were reached
	byKind    map[kindIn][]*Deletion // what is doomed, once that is known

	phase   phase
	running *Script
	begun   []*Deletion // terminating, and not yet shown to the rules
	ready   []*Script   // able to go on
	later   []*Script   // at a Then
	last    []*Script   // at a Last
	stopped []*Script

	schedule *schedule
	stages   [][]pendingRequest
	sent     int    // how many of those have begun
	stage    uint16 // the current one, from 0
	clock    uint32 // counts the beginnings and ends of deletes
	denials  int

	races
	overrides map[*snapshot.Object]override
	choosing  bool // this run chooses the policies and the stages; the others show what comes of those
	again     bool // an override was added, so this run is out of date

	switches      []api.Switch
	switchIndex   map[switchKey]int
	orders        []Order
	broken        []Broken
	harm          findings // blockers that no race makes less sure
	omissions     []omission
	losses, saved []api.Loss
	savedHolders  map[*snapshot.Object]bool

	unseen                   []api.Entry
	blockers, gaps, warnings findings
}

// Now is the time of the plan.
func (sim *Simulation) Now() time.Time { return sim.now }

// Doomed returns an object's deletion if that has been accepted so far, else nil.
// In Review, an object that only goes once a blocker is lifted does not count.
func (sim *Simulation) Doomed(o *snapshot.Object) *Deletion {
	if d := sim.find(o); d != nil && d.state >= terminating && d.phase <= sim.phase {
		return d
	}
	return nil
}

// Going reports whether an object is on its way out, by this delete or by another.
func (sim *Simulation) Going(o *snapshot.Object) bool {
	return o != nil && (o.Terminating() || sim.Doomed(o) != nil)
}

// Reached returns an object's deletion if that has been attempted so far, even in vain, else nil.
func (sim *Simulation) Reached(o *snapshot.Object) *Deletion {
	if d := sim.find(o); d != nil && d.state != spared {
		return d
	}
	return nil
}

// All returns all that is doomed, in the order in which it was reached.
func (sim *Simulation) All() []*Deletion {
	return slices.DeleteFunc(slices.Clone(sim.order), func(d *Deletion) bool { return sim.Doomed(d.Object) == nil })
}

type kindIn struct {
	context string
	kind    schema.GroupKind
}

// AllOf is All, in Review, for one kind in one cluster. The result is shared: do not change it.
func (sim *Simulation) AllOf(c *snapshot.Cluster, kind schema.GroupKind) []*Deletion {
	return sim.byKind[kindIn{c.Context, kind}]
}

func (sim *Simulation) find(o *snapshot.Object) *Deletion {
	if o == nil || o.Index >= len(sim.deletions) {
		return nil
	}
	return sim.deletions[o.Index]
}

func (sim *Simulation) deletion(o *snapshot.Object) *Deletion {
	if sim.deletions[o.Index] == nil {
		sim.deletions[o.Index] = &Deletion{Object: o, Sim: sim}
		sim.order = append(sim.order, sim.deletions[o.Index])
	}
	return sim.deletions[o.Index]
}

// request deletes an object as the client would.
func (sim *Simulation) request(parent *Deletion, o *snapshot.Object, link Link, request api.Request) {
	request.Propagation = cmp.Or(link.Policy, o.StoredPolicy())
	if request.Uninstall != "" && !sim.Verbatim {
		request.Propagation = api.Background // as helm would: one policy has to suit every object of the release
	}
	if d := sim.Reached(o); d != nil {
		if d.request == nil && request.IsTarget() {
			d.request = &request // an earlier stage takes it. Should that fail to, it is still a target.
		}
		return
	}
	if instead, found := sim.overrides[o]; found {
		request.Propagation, request.WhyPolicy = instead.policy, instead.because
	}
	if stored := o.StoredPolicy(); o.Terminating() && (!sim.PolicyGiven || request.Early || stored == link.Policy || stored == request.Propagation) {
		request.Propagation, request.WhyEarly, request.WhyPolicy, request.Underway = stored, "", "", true
	}
	request.Because = strings.Trim(request.WhyEarly+"; "+request.WhyPolicy, "; ")
	link.Policy = request.Propagation
	sim.deletion(o).request = &request
	sim.delete(parent, o, link)
}

func (sim *Simulation) delete(parent *Deletion, o *snapshot.Object, link Link) {
	d := sim.deletion(o)
	if d.state != spared {
		return
	}
	d.link, d.parent, d.root, d.stage = link, parent, d, sim.stage
	if parent != nil && d.request == nil {
		d.root, d.beforeParent = parent.root, sim.running != nil && sim.running.deletion == parent && sim.running.hold != ""
	}
	if o.Terminating() && (d.request == nil || d.request.Underway) {
		d.link.Policy = o.StoredPolicy()
	} else {
		sim.ask(d, sim.rules.of(o).admit)
	}
	if d.denial == nil || sim.phase == afterBlocks && !d.denial.Final {
		sim.accept(d)
		return
	}
	d.state = denied
	sim.denials++
	if sim.phase < afterBlocks {
		sim.blockers.add(*d.denial)
	}
}

func (sim *Simulation) accept(d *Deletion) {
	sim.clock++
	d.state, d.phase, d.began = terminating, sim.phase, sim.clock
	sim.begun = append(sim.begun, d)
}

// ask calls one kind of hook, of every rule that matches.
func (sim *Simulation) ask(d *Deletion, hooks []hook) {
	sim.onBehalfOf(d, func() {
		for _, h := range hooks {
			if h.Matches(d.Object) {
				if h.Digest != "" {
					sim.Use(h.Name)
				}
				h.call(d)
			}
		}
	})
}

// onBehalfOf runs a rule's code, and notes whether a read that it depends on has failed.
func (sim *Simulation) onBehalfOf(d *Deletion, do func()) {
	before := sim.snapshot.Failures()
	do()
	d.uninformed = d.uninformed || sim.snapshot.Failures() > before
}

// review shows the outcome to the rules.
func (sim *Simulation) review() {
	sim.phase = afterPauses
	doomed := sim.All()
	sim.byKind = group.Index(doomed, func(d *Deletion) []kindIn { return []kindIn{{d.Cluster.Context, d.Type.GroupKind}} })
	for _, d := range doomed {
		if hooks := sim.rules.of(d.Object); sim.Diagnosing {
			sim.ask(d, hooks.describe)
		} else {
			sim.ask(d, hooks.review)
		}
	}
}
