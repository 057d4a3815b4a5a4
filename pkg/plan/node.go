package plan

import "slices"

// Link says how an object comes to be deleted.
type Link struct {
	Reason Reason
	Detail string
	// Policy is the one sent. With none, the object's finalizers decide, then its type's default.
	Policy Policy
	// Part marks bookkeeping that goes with its parent, and that orphan does not promise to keep.
	Part bool
	// Contained marks the contents of a container. They are shown under their owners.
	Contained bool
	// Forced skips the grace period, and Unchecked skips admission.
	Forced, Unchecked bool
}

// Node is an object's part in one simulated delete, and a rule's handle on it.
type Node struct {
	*Object
	Link
	Run    *Run
	Parent *Node // nil for a target
	Root   *Node // the target that it follows from
	// Assist is the garbage collector's request for it, if the client may send that.
	Assist Policy
	// Guarded is set where admission might tell the client from the collector.
	Guarded bool
	// Uncollected, set in Admit, says that the object's cluster runs no garbage collector.
	Uncollected bool

	state     state
	phase     phase
	stuck     bool
	unknown   bool
	request   *Request
	scripts   []*Script
	holds     int
	waiters   []*Script
	denial    *Finding
	race      *Finding
	recreated *Recreated
	notes     []string
}

type state uint8

const (
	spared state = iota
	denied
	terminating
	gone
)

// IsTarget reports whether the user named the object.
func (n *Node) IsTarget() bool { return n.request != nil && n.request.After == nil }

// Orphaning reports whether the object is a target whose dependents were promised to stay.
func (n *Node) Orphaning() bool {
	return n.IsTarget() && n.Run.Policy == Orphan && !n.Run.Verbatim
}

// Take deletes objects now, as a consequence of this one's delete.
func (n *Node) Take(link Link, objects ...*Object) {
	for _, o := range objects {
		if o != nil {
			n.Run.delete(n, o, link)
		}
	}
}

// Keep lists related objects that survive, unless something else takes them.
func (n *Node) Keep(reason Reason, detail string, objects ...*Object) {
	for _, o := range objects {
		if o != nil && n.Run.find(o) == nil {
			kept := n.Run.node(o)
			kept.Link, kept.Parent, kept.Root = Link{Reason: reason, Detail: detail}, n, n.Root
		}
	}
}

// Unseen lists an object that follows from this one, in a place that cannot be read.
func (n *Node) Unseen(ref Ref, detail string) {
	parent := n.Ref().ID()
	n.Run.unseen = append(n.Run.unseen, Entry{Ref: ref, Fate: Unknown, Reason: NotSeen, Detail: detail, Parent: &parent})
}

// Lose records that data or infrastructure goes with the object.
func (n *Node) Lose(what string) { n.LoseIn(n.Object, what) }

// LoseIn records that what another object holds is destroyed, even if that object stays.
func (n *Node) LoseIn(o *Object, what string) {
	n.Run.losses = append(n.Run.losses, Loss{o.Ref(), what})
}

// Note adds a remark to the object's line.
func (n *Node) Note(text string) {
	if text != "" && !slices.Contains(n.notes, text) {
		n.notes = append(n.notes, text)
	}
}

// ComesBack marks the object as one that will be made again, and gives the command to run instead.
func (n *Node) ComesBack(by, instead string) { n.recreated = &Recreated{by, instead} }

// Warn records something that only may hang, or that may surprise.
// Here and below, a finding that names no object is about this one.
func (n *Node) Warn(f Finding) { n.Run.warnings.add(n.about(f)) }

// Gap records something unread that could change what goes.
func (n *Node) Gap(f Finding) { n.Run.gaps.add(n.about(f)) }

// Refuse records that the request cannot keep its promise. No flag overrides it.
func (n *Node) Refuse(f Finding) {
	f.Final = true
	n.Run.blockers.add(n.about(f))
}

// Deny, in Admit, rejects the object's delete: for ever if the finding is Final.
func (n *Node) Deny(f Finding) {
	if n.denial == nil {
		f = n.about(f)
		n.denial = &f
	}
}

// Denial returns the finding with which the object's delete was denied, or nil.
func (n *Node) Denial() *Finding { return n.denial }

func (n *Node) about(f Finding) Finding {
	if len(f.Objects) == 0 {
		return f.About(n.Object)
	}
	return f
}

// Switch has the client make an edit before it deletes anything. The rule then
// plans as if the edit had taken effect.
func (n *Node) Switch(s Switch) {
	s.Target = n.Root.Ref().ID()
	for i, other := range n.Run.switches {
		if other.Object == s.Object && other.Target == s.Target && other.Patch == s.Patch {
			n.Run.switches[i].Until = append(other.Until, s.Until...)
			return
		}
	}
	n.Run.switches = append(n.Run.switches, s)
}

// SendBackground has the object's target deleted with Background, where the policy
// asked for would do harm. It does nothing under --verbatim.
func (n *Node) SendBackground(because string) { n.send(override{Background, because}) }

// SendOrphan is SendBackground for a system whose switch for keeping members is the Orphan policy.
func (n *Node) SendOrphan(because string) { n.send(override{Orphan, because}) }

// SendNothing drops the request for a target that is terminating already, where it would change nothing.
func (n *Node) SendNothing() {
	if n.IsTarget() && n.Terminating() && !n.request.Underway {
		n.Run.overrides[n.Object], n.Run.again = override{policy: n.StoredPolicy()}, true
	}
}

func (n *Node) send(instead override) {
	r, request := n.Run, n.Root.request
	_, decided := r.overrides[n.Root.Object]
	if request != nil && !request.Underway && request.Propagation != instead.policy && !r.Verbatim && !decided {
		r.overrides[n.Root.Object], r.again = instead, true
	}
}

// Race reports true, and has the delete simulated once more with false. Objects
// whose fates then differ are unknown, and the finding is their gap. Let true be
// the side on which more goes.
func (n *Node) Race(f Finding) bool {
	n.race, n.Run.raced = &f, true
	return !n.Run.world.pending && !n.Run.cautious
}

// Timing is Race for a race that matters only if something hangs.
func (n *Node) Timing() bool {
	n.Run.timed = true
	return !n.Run.cautious
}

// Ordered returns a finalizer behind which a controller orders the object's teardown, or nothing.
func (n *Node) Ordered() string {
	for _, s := range n.scripts {
		if s.hold != "" && s.controller != "" && !s.foregroundSafe {
			return s.hold
		}
	}
	return ""
}

// SurelyStuckOn reports, on the cautious side of a race, whether that hold on the
// object is known never to be released, however the races end.
func (n *Node) SurelyStuckOn(hold string) bool {
	if n.Run.previous == nil {
		return false
	}
	before := n.Run.previous.find(n.Object)
	return before != nil && slices.ContainsFunc(before.scripts, func(s *Script) bool { return s.hold == hold && s.stuck })
}
