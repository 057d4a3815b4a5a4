package plan

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Link says how an object comes to be deleted.
type Link struct {
	Reason api.Reason
	Detail string
	// Policy is the one sent. With none, the object's finalizers decide, then its type's default.
	Policy api.Policy
	// Bookkeeping marks an object that exists only for its parent's sake. No promise to keep covers it.
	Bookkeeping bool
	// Contained marks the contents of a Namespace or a CRD. They are shown under their owners.
	Contained      bool
	NoGracePeriod  bool
	SkipsAdmission bool
}

// Deletion is what happens to one object in a simulation, and a rule's handle on it.
type Deletion struct {
	*snapshot.Object
	Sim *Simulation

	link         Link
	parent, root *Deletion
	request      *api.Request // set if the client itself deletes it
	beforeParent bool

	state        state
	phase        phase
	stage        uint16
	began, ended uint32 // by the simulation's clock
	stuck        bool
	scripts      []*Script
	holds        int       // how many scripts still keep it
	waiters      []*Script // those that wait for it to go

	unknown     bool // its fate is a race
	uninformed  bool // a rule acted on it without something that it could not read
	noAssist    bool
	routine     bool
	copy        bool
	hubLabel    string
	assist      api.Policy
	emptying    *api.Emptying
	otherOwners []types.UID
	denial      *api.Finding
	race        *api.Finding
	recreated   *api.Recreated
	maker       *snapshot.Object // what would make it again, if that stayed
	notes       []string
}

type state uint8

const (
	spared state = iota
	denied
	terminating
	gone
)

// Link returns how the object comes to be deleted.
func (d *Deletion) Link() Link { return d.link }

// Reason is that of the object's link.
func (d *Deletion) Reason() api.Reason { return d.link.Reason }

// Policy is the propagation policy with which the object is deleted.
func (d *Deletion) Policy() api.Policy { return d.link.Policy }

// Parent returns the deletion that this one follows from, or nil.
func (d *Deletion) Parent() *Deletion { return d.parent }

// Root returns the requested deletion that this one follows from, which may be this one.
func (d *Deletion) Root() *Deletion { return d.root }

// IsTarget reports whether the user named the object.
func (d *Deletion) IsTarget() bool { return d.request != nil && d.request.IsTarget() }

// Uninstalls reports whether the object stands for a Helm release that the client has helm uninstall.
func (d *Deletion) Uninstalls() bool { return d.request != nil && d.request.Uninstall != "" }

// Gone reports whether the simulation has got to the object's end.
func (d *Deletion) Gone() bool { return d.state == gone }

// Denial returns the finding with which the object's delete was denied, or nil.
func (d *Deletion) Denial() *api.Finding { return d.denial }

// ThirdPartyFinalizers returns what a controller outside Kubernetes has to release before the object goes.
func (d *Deletion) ThirdPartyFinalizers() (names []string) {
	for _, s := range d.scripts {
		if s.hold != "" && s.controller != "" && !slices.Contains(names, s.hold) {
			names = append(names, s.hold)
		}
	}
	return names
}

// Unclaimed returns the object's finalizers for which no rule has started a script, so far.
func (d *Deletion) Unclaimed() []string {
	return slices.DeleteFunc(slices.Clone(d.Finalizers), func(name string) bool {
		return api.IsPolicyFinalizer(name) || slices.ContainsFunc(d.scripts, func(s *Script) bool { return s.hold == name })
	})
}

// ControllerOf returns what a rule calls the controller of a finalizer, or nothing if no rule knows it.
func (d *Deletion) ControllerOf(finalizer string) string {
	for _, s := range d.scripts {
		if s.hold == finalizer && s.controller != unknownController {
			return s.controller
		}
	}
	return ""
}

// UnknownFinalizers returns, in Review, the finalizers that no rule has claimed.
func (d *Deletion) UnknownFinalizers() (names []string) {
	for _, s := range d.scripts {
		if s.controller == unknownController && !slices.Contains(names, s.hold) {
			names = append(names, s.hold)
		}
	}
	return names
}

// OrderingFinalizer returns a finalizer whose controller may need the object's dependents while it works, or nothing.
func (d *Deletion) OrderingFinalizer() string {
	for _, s := range d.scripts {
		if s.hold != "" && s.controller != "" && !s.foregroundSafe {
			return s.hold
		}
	}
	return ""
}

// Delete deletes objects now, as a consequence of this delete. Here and below, nil objects are passed over.
func (d *Deletion) Delete(link Link, objects ...*snapshot.Object) {
	for _, o := range objects {
		if o != nil {
			d.Sim.delete(d, o, link)
		}
	}
}

// AlsoWaitsFor says that the object goes only after this owner, which another delete is taking.
func (d *Deletion) AlsoWaitsFor(owner *snapshot.Object) {
	d.otherOwners = append(d.otherOwners, owner.UID)
	d.Note(fmt.Sprintf("goes after its other owner, %s, which another delete is taking", owner))
}

// Stall stops all that is done behind a finalizer before it starts, because its controller cannot act.
func (d *Deletion) Stall(finalizer string, cause api.Finding) {
	if slices.Contains(d.Unclaimed(), finalizer) {
		d.Finalizer(finalizer, unknownController)
	}
	for _, s := range d.scripts {
		if s.hold == finalizer {
			s.steps = slices.Insert(s.steps, 0, step{finding: &cause, until: afterBlocks})
		}
	}
}

// Keep lists related objects that survive, unless something else deletes them.
func (d *Deletion) Keep(reason api.Reason, detail string, objects ...*snapshot.Object) {
	for _, o := range objects {
		if o != nil && d.Sim.find(o) == nil {
			kept := d.Sim.deletion(o)
			kept.link, kept.parent, kept.root = Link{Reason: reason, Detail: detail}, d, d.root
		}
	}
}

// Unseen lists an object that follows from this one, in a place that cannot be read.
func (d *Deletion) Unseen(ref api.Ref, detail string) {
	d.uninformed = true
	d.Sim.unseen = append(d.Sim.unseen, api.Entry{Ref: ref, Fate: api.Unknown, Reason: api.NotSeen, Detail: detail, Parent: new(d.Ref().ID())})
}

// Member returns another cluster in which this delete acts. If that cannot be found, it is nil and leaves a gap.
func (d *Deletion) Member(m snapshot.Member) *snapshot.Cluster {
	member, gap := d.Cluster.FindMember(m)
	if gap != nil {
		d.Gap(*gap)
	}
	return member
}

// Deny, in Admit, rejects the object's delete: for ever if the finding is Final.
func (d *Deletion) Deny(f api.Finding) {
	if d.denial == nil {
		d.denial = new(d.about(f))
	}
}

// SetPolicy, in Admit, says which policy really applies, whatever was sent.
func (d *Deletion) SetPolicy(policy api.Policy) { d.link.Policy = policy }

// DryRun asks admission about the object's delete, unless a rule says that even asking has an effect.
// The caller must know that the object's API honours a dry run.
func (d *Deletion) DryRun() snapshot.Admission {
	if slices.ContainsFunc(d.Sim.rules.all, func(rule Rule) bool { return rule.NoDryRun && rule.Matches(d.Object) }) {
		return snapshot.Admission{}
	}
	return d.Cluster.DryRun(d.Object)
}
