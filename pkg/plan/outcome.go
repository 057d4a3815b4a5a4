package plan

import (
	"cmp"
	"fmt"
	"slices"
)

func (r *Run) hangs() bool {
	return slices.ContainsFunc(r.order, func(n *Node) bool { return n.stuck })
}

func (n *Node) fate() Fate {
	switch {
	case n == nil:
		return Kept
	case n.unknown:
		return Unknown
	case n.state < terminating || n.phase == afterBlocks && !n.Terminating():
		return Kept
	case n.stuck || n.phase == afterBlocks:
		return Stuck
	default:
		return Deleted
	}
}

// outlook is fate as far as a race can change it: an object that is stuck behind
// a pause, and one that is deleted once it ends, both wait for that pause.
func (n *Node) outlook() Fate {
	if n.fate() == Deleted && n.phase > atOnce {
		return Stuck
	}
	return n.fate()
}

var collectorTiming = Finding{
	Code:    Race,
	Message: "Whether these go, stay or hang is a race: it depends on the order in which the garbage collector sees their owners.",
}

// merge makes unknown every object whose fate differs on the other side of the races.
func (r *Run) merge(second *Run) {
	for _, other := range second.order {
		if r.find(other.Object) == nil && other.fate() != Kept {
			n := r.node(other.Object)
			n.Link, n.Parent, n.Root = other.Link, other.Parent, other.Root
		}
	}
	promised, stuck := r.Policy == Orphan && !r.Verbatim, map[ID]bool{}
	for _, n := range r.order {
		other := second.find(n.Object)
		n.unknown = n.fate() != other.fate() && n.outlook() != other.outlook() || (n.state >= terminating) != (other != nil && other.state >= terminating)
		if n.fate() == Stuck {
			stuck[n.Ref().ID()] = true
		}
	}
	races := map[*Node]*Finding{}
	for _, n := range r.order {
		if n.unknown {
			gap := n.nearestRace(races).About(n.Object)
			gap.Final = promised
			r.gaps.add(gap)
		}
	}
	// A blocker needs evidence, and one side of a race is not that.
	sure := slices.DeleteFunc(r.blockers.list, func(f Finding) bool {
		return !f.Final && !second.blockers.has(f) && !slices.ContainsFunc(f.Objects, func(ref Ref) bool { return stuck[ref.ID()] })
	})
	r.blockers = findings{}
	for _, f := range sure {
		r.blockers.add(f)
	}
}

// nearestRace returns the race that the node, or the nearest of its ancestors, was part of.
func (n *Node) nearestRace(known map[*Node]*Finding) *Finding {
	race, path := &collectorTiming, []*Node(nil)
	for ; n != nil; n = n.Parent {
		if found := cmp.Or(n.race, known[n]); found != nil {
			race = found
			break
		}
		path = append(path, n)
	}
	for _, n := range path {
		known[n] = race
	}
	return race
}

// checkPromises refuses a request that would take what it promises to keep,
// whichever rule does the taking.
func (r *Run) checkPromises() {
	for _, n := range r.order {
		if n.state < terminating || n.IsTarget() || n.Terminating() || n.unknown || n.Root.request == nil {
			continue
		}
		switch {
		case n.Root.Orphaning() && !n.Part:
			n.Refuse(Finding{
				Code:    CannotOrphan,
				Message: fmt.Sprintf("--policy=orphan cannot keep its promise: these go with %s whatever the policy.", n.Root),
				Remedy:  "To delete them too, use --policy=foreground. To send Orphan all the same, add --verbatim.",
			})
		case r.KeepMembers && n.Cluster != n.Root.Cluster && !n.Part:
			n.Refuse(Finding{
				Code:    CannotKeepMembers,
				Message: fmt.Sprintf("--keep-members cannot keep its promise: these go with %s, and no switch prevents it.", n.Root),
			})
		}
	}
}
