package plan

import (
	"cmp"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// races says which side of every race a simulation takes. Where there is one, the delete is
// simulated on both sides, and an object whose fate differs between them is unknown.
type races struct {
	cautious bool        // it takes the side on which less goes, and less waits
	previous *Simulation // the cautious run before it

	raced, racedIfStuck bool
}

// Race reports true, and has the delete simulated once more with false. Objects whose fates
// then differ are unknown, and the finding is their gap. Let true be the side on which more goes.
func (d *Deletion) Race(f api.Finding) bool {
	d.race, d.Sim.raced = &f, true
	return !d.Sim.snapshot.Pending() && !d.Sim.cautious
}

// RaceToWait is Race for whether an owner is still waiting when the garbage collector gets to a
// dependent: true says that it is. That matters only if something hangs, so only then is false tried.
func (d *Deletion) RaceToWait() bool {
	d.Sim.racedIfStuck = true
	return !d.Sim.cautious
}

// SurelyStuckOn reports, on the false side of a race, whether that hold on the
// object is known never to be released, however the races end.
func (d *Deletion) SurelyStuckOn(hold string) bool {
	if d.Sim.previous == nil {
		return false
	}
	before := d.Sim.previous.find(d.Object)
	return before != nil && slices.ContainsFunc(before.scripts, func(s *Script) bool { return s.hold == hold && s.stuck })
}

func (sim *Simulation) hangs() bool {
	return slices.ContainsFunc(sim.order, func(d *Deletion) bool { return d.stuck })
}

// outlook is fate as far as a race can change it: an object that is stuck behind
// a pause, and one that is deleted once it ends, both wait for that pause.
func (d *Deletion) outlook() api.Fate {
	if d.fate() == api.Deleted && d.phase > atOnce {
		return api.Stuck
	}
	return d.fate()
}

var collectorTiming = api.Finding{
	Code:    api.Race,
	Message: "Whether these go, stay or hang is a race: it depends on the order in which the garbage collector sees their owners.",
}

// merge makes unknown every object whose fate differs on the other side of the races.
func (sim *Simulation) merge(second *Simulation) {
	for _, other := range second.order {
		if sim.find(other.Object) == nil && other.fate() != api.Kept {
			d := sim.deletion(other.Object)
			d.link, d.parent, d.root = other.link, other.parent, other.root
		}
	}
	stuck := map[api.ID]bool{}
	for _, d := range sim.order {
		other := second.find(d.Object)
		d.unknown = d.fate() != other.fate() && d.outlook() != other.outlook() || (d.state >= terminating) != (other != nil && other.state >= terminating)
		if d.fate() == api.Stuck {
			stuck[d.Ref().ID()] = true
		}
	}
	known := map[*Deletion]*api.Finding{}
	for _, d := range sim.order {
		if d.unknown {
			gap := d.nearestRace(known).About(d.Ref())
			gap.Final = d.KeepsDependents() || d.promisedToStay()
			sim.gaps.add(gap)
		}
	}
	// A blocker needs evidence, and one side of a race is not that.
	sure := slices.DeleteFunc(sim.blockers.list, func(f api.Finding) bool {
		return !f.Final && !second.blockers.has(f) && !slices.ContainsFunc(f.Objects, func(ref api.Ref) bool { return stuck[ref.ID()] })
	})
	sim.blockers = findings{}
	for _, f := range sure {
		sim.blockers.add(f)
	}
}

// nearestRace returns the race that the deletion, or the nearest of its ancestors, was part of.
func (d *Deletion) nearestRace(known map[*Deletion]*api.Finding) *api.Finding {
	race, path := &collectorTiming, []*Deletion(nil)
	for ; d != nil; d = d.parent {
		if found := cmp.Or(d.race, known[d]); found != nil {
			race = found
			break
		}
		path = append(path, d)
	}
	for _, d := range path {
		known[d] = race
	}
	return race
}
