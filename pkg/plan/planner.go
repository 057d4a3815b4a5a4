// Package plan predicts what a delete removes, keeps and hangs on.
//
// A [Planner] runs a set of [Rule]s over a snapshot of the clusters until nothing more follows,
// and returns an [api.Plan]. It knows no particular system, sends no write and knows no terminal.
//
// A rule's author needs [Rule], [Deletion] and [Script].
package plan

import (
	"cmp"
	"context"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Planner makes plans. Each call reads the clusters afresh.
type Planner struct {
	Source snapshot.Source
	// Rules returns the rules, new for each simulation, so that they may keep state.
	Rules   func() []Rule
	Options Options
}

// Options shape a plan.
type Options struct {
	api.Intent
	// AssumeStalled plans as if nothing outside kube-controller-manager ever acts.
	AssumeStalled bool
	// Probe searches the whole cluster for invalid references, and asks admission by dry runs.
	Probe bool
	// OlderThan has Why pass over what has been terminating for less time than this.
	OlderThan time.Duration
	// Releasing is the finalizer that Unstick is about to remove.
	Releasing string
	Flags     Flags
	// Manifests are what the targets of Prune are about to deploy.
	Manifests []api.Manifest

	noSurvey bool
}

// Plan predicts the delete of the selected targets.
func (p Planner) Plan(ctx context.Context, selection api.Selection) (*api.Plan, error) {
	sim, err := p.predict(ctx, func(sim *Simulation) error {
		targets, err := sim.lookUp(selection, nil)
		for _, t := range targets {
			if t.object.Terminating() || !selection.OnlyTerminating {
				sim.enqueue(pendingRequest{t.object, Link{Reason: api.Requested, Policy: sim.Policy}, t.request})
			}
		}
		sim.settle()
		return err
	})
	if err != nil {
		return nil, err
	}
	return sim.report(), nil
}

// predict simulates a delete on both sides of its races. run starts the delete, and settles it.
func (p Planner) predict(ctx context.Context, run func(*Simulation) error) (*Simulation, error) {
	p.Options.Policy = cmp.Or(p.Options.Policy, api.Foreground)
	var first, second *Simulation
	var unread []api.Finding
	err := p.untilKnown(ctx, func(simulate simulator, pending func() bool) (err error) {
		second = nil
		overrides, stages := map[*snapshot.Object]override{}, newSchedule()
		for again := true; again; again = err == nil && !pending() && (first.again || stages.improve(first)) {
			first = &Simulation{overrides: overrides, schedule: stages, choosing: true}
			err = simulate(first, run)
		}
		if p.Options.AssumeStalled && err == nil && !pending() {
			first = &Simulation{overrides: overrides, schedule: stages}
			err = simulate(first, run)
		}
		first.finishStages()
		if err == nil && !p.Options.noSurvey {
			first.survey()
		}
		unread = first.snapshot.Gaps()
		if err != nil || pending() || !first.raced && (!first.racedIfStuck || !first.hangs()) {
			return err
		}
		second = &Simulation{overrides: overrides, schedule: stages, races: races{cautious: true}}
		if err = simulate(second, run); err == nil && second.hangs() {
			// What hangs even on the cautious side is sure, and settles some of the races.
			second = &Simulation{overrides: overrides, schedule: stages, races: races{cautious: true, previous: second}}
			err = simulate(second, run)
		}
		second.finishStages()
		return err
	})
	if err != nil {
		return nil, err
	}
	if second != nil {
		first.merge(second)
	}
	for _, gap := range unread {
		first.gaps.add(gap)
	}
	for _, f := range first.harm.list {
		first.blockers.add(f)
	}
	first.checkPromises()
	first.checkKeptData()
	return first, first.checkProtected()
}

type simulator func(sim *Simulation, run func(*Simulation) error) error

// untilKnown repeats a pass until it wants no more reads. So reads go out in a
// few wide rounds, whatever the number of objects and clusters.
func (p Planner) untilKnown(ctx context.Context, pass func(simulate simulator, pending func() bool) error) error {
	read, err := snapshot.New(p.Source, p.Options.Members)
	if err != nil {
		return err
	}
	now := time.Now()
	simulate := func(sim *Simulation, run func(*Simulation) error) error {
		read.BeginPass()
		sim.Options, sim.snapshot, sim.now, sim.rules = p.Options, read, now, newRuleSet(p.Rules())
		sim.AssumeStalled = sim.AssumeStalled && !sim.choosing // a delete never assumes that when it chooses
		sim.deletions, sim.savedHolders, sim.switchIndex = make([]*Deletion, read.Size()), map[*snapshot.Object]bool{}, map[switchKey]int{}
		for _, early := range sim.schedule.early {
			sim.enqueue(early)
		}
		if err := run(sim); err != nil {
			return err
		}
		sim.review()
		sim.pinSwitches()
		return nil
	}
	for {
		if err := pass(simulate, read.Pending); err != nil || !read.Pending() {
			return err
		}
		if err := read.Fetch(ctx); err != nil {
			return err
		}
	}
}
