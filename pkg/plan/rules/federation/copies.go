package federation

import (
	"fmt"
	"slices"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// copies returns the objects of a member that go on a hub's account. They may be
// reached another way first, such as through their Namespace.
func copies(member *snapshot.Cluster) map[*snapshot.Object]bool {
	type key struct{}
	return snapshot.Memo(member, key{}, func() map[*snapshot.Object]bool { return map[*snapshot.Object]bool{} })
}

// CopyLink is the link of a copy that its hub deletes.
func CopyLink(m Member, policy api.Policy) plan.Link {
	return plan.Link{Reason: MemberCopy, Detail: "copy in member " + m.Name, Policy: policy}
}

// Claim records objects as a hub's, and returns them.
func Claim(objects ...*snapshot.Object) []*snapshot.Object {
	for _, o := range objects {
		copies(o.Cluster)[o] = true
	}
	return objects
}

// claimed also knows the copies of an earlier plan whose hub objects have gone since.
func claimed(d *plan.Deletion) bool {
	return d != nil && (copies(d.Cluster)[d.Object] || d.Reason() == MemberCopy || d.Reason() == Purged)
}

// RemoveFrom adds to a script what Federation v1 and KubeFed do in one member: delete
// the copy, if any, and wait until it is gone and the member is ready.
func RemoveFrom(d *plan.Deletion, s *plan.Script, m Member, system string, link plan.Link, o *snapshot.Object) {
	leaving := d.Sim.Going(m.Registration)
	if leaving && (!m.Ready() || o != nil && !d.Race(leavingMeanwhile(m))) {
		d.Keep(api.LeftBehind, "its member leaves the federation", o)
		return
	}
	if !m.Ready() {
		s.Wait(plan.UntilFixed, m.NotReady(system, m.Unregister()))
	}
	if o != nil {
		s.DeleteAndWait(link, Claim(o)...)
	}
}

func leavingMeanwhile(m Member) api.Finding {
	return api.Finding{
		Code:    api.Race,
		Message: fmt.Sprintf("A race: these stay if member %s leaves the federation before the hub gets to them.", m.Name),
		Remedy:  api.Advise("Remove the member in a delete of its own."),
	}
}

// hubNotices is how long a hub gets to notice that a member has left, and stop putting its copies back.
const hubNotices = 2 * time.Second

// LeaveBehind lists what stays in a member that leaves. With --purge-members the client
// deletes it, once d is gone and so the hub no longer puts it back.
func LeaveBehind(d *plan.Deletion, m Member, how string, objects ...*snapshot.Object) {
	if len(objects) == 0 {
		return
	}
	if d.Sim.PurgeMembers {
		d.AfterGone().Request(plan.Link{Reason: Purged, Detail: how, Policy: api.Background}, hubNotices, Claim(objects...)...)
		return
	}
	d.Keep(api.LeftBehind, "left behind: "+how, objects...)
	d.Warn(api.Finding{
		Code:    Leftovers,
		Message: fmt.Sprintf("These keep running in member %s, with no hub to manage them.", m.Name),
		Remedy:  api.Advise("To delete them too, add --purge-members."),
	}.About(plan.Refs(objects...)...))
}

// WarnEmptied is for the systems in which removing a member is not only bookkeeping.
func WarnEmptied(d *plan.Deletion, system string) {
	if !d.KeepsMembers() {
		d.Warn(api.Finding{
			Code:    "MemberEmptied",
			Message: fmt.Sprintf("Removing member %s deletes what %s put in it.", d.Name, system),
		})
	}
}

// ForLeftovers is the hub, for reads about a member that leaves. Unless that is to be purged nothing
// in it goes, so a failed read is no gap, and a member that is lost for good can still be removed.
func ForLeftovers(d *plan.Deletion) *snapshot.Cluster {
	if d.Sim.PurgeMembers {
		return d.Cluster
	}
	return d.Cluster.Optional()
}

// OpenLeaving opens a member that leaves, on the same terms.
func OpenLeaving(d *plan.Deletion, m Member) (*snapshot.Cluster, bool) {
	c, known := m.Open(d, d.Sim.PurgeMembers)
	if !known && !d.Sim.PurgeMembers {
		d.Warn(api.Finding{
			Code:    Leftovers,
			Message: fmt.Sprintf("What the hub put in member %s stays there. It is not listed, since the member cannot be read.", m.Name),
			Remedy:  m.NameIt(),
		})
	}
	return c, known
}

// reviewCopies points out the surprises that all systems share.
func reviewCopies(d *plan.Deletion) {
	switch {
	case claimed(d):
		warnDependentsLeft(d)
		if d.Reason() != Purged { // that may be the member's own
			d.MarkCopy()
		}
	case d.Reason() == Bookkeeping:
		d.MarkCopy()
	case d.Link().Contained && claimed(d.Parent()):
		if len(d.Owners) == 0 && !madeByKubernetes(d.Object) {
			d.Warn(api.Finding{
				Code:    "LocalObjects",
				Message: fmt.Sprintf("%s goes from the members with all that it holds, including these, which the hub itself would not delete.", d.Parent()),
			})
		}
	}
}

func warnDependentsLeft(d *plan.Deletion) {
	if d.Policy() == api.Orphan {
		d.Warn(api.Finding{
			Code:    "DependentsLeft",
			Message: "The hub's delete orphans the dependents of these copies, so a Job's Pods, for one, stay in the member.",
		})
	}
}

// madeByKubernetes recognises what appears in a Namespace unasked, and with no owner.
func madeByKubernetes(o *snapshot.Object) bool {
	return o.Is(kube.Event) || o.Is(kube.Endpoints) || kube.InEveryNamespace(o)
}

// ComesBack marks a copy that is deleted behind its hub's back. The source is its object on the hub.
func ComesBack(d *plan.Deletion, system string, source api.Ref) {
	// Kubernetes copies a Service's labels to its endpoints, and a Deployment's annotations to its ReplicaSets.
	inherited := d.Is(kube.Endpoints) || d.Controller() != nil
	if !inherited && !d.Terminating() && !claimed(d) && (!d.Link().Contained || !claimed(d.Parent())) {
		d.ComesBack(plan.Maker{Name: fmt.Sprintf("%s, while %s lives on its hub", system, source)})
	}
}

// explainCopy accounts for a copy that its hub has not deleted yet.
func explainCopy(d *plan.Deletion, finalizer string) (api.Finding, bool) {
	return api.Finding{
		Code: api.NotDeleted,
		Message: fmt.Sprintf("The hub has not deleted these copies in %s yet: its controller is behind or not running, "+
			"cannot reach the member, or is being refused.", d.Cluster.Context),
		Remedy: api.Advise("Read the log of the hub's controller, or of its agent in the member."),
	}, finalizer == "" && claimed(d)
}

// SystemNamespace recognises a Namespace that every cluster has of its own.
func SystemNamespace(name string) bool {
	return slices.Contains([]string{"default", "kube-system", "kube-public"}, name)
}
