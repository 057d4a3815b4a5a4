package federation

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

// copies is the set of member objects that go on a hub's account. They may be
// reached another way first, such as through their Namespace.
type copies map[*plan.Object]bool

func copyLink(m member, policy plan.Policy) plan.Link {
	return plan.Link{Reason: MemberCopy, Detail: "copy in member " + m.Name, Policy: policy}
}

// claim records objects as a hub's, and returns them.
func (c copies) claim(objects ...*plan.Object) []*plan.Object {
	for _, o := range objects {
		c[o] = true
	}
	return objects
}

// claimed also knows the copies of an earlier plan whose hub objects have gone since.
func (c copies) claimed(n *plan.Node) bool {
	return n != nil && (c[n.Object] || n.Reason == MemberCopy || n.Reason == Purged)
}

// removeFrom adds to a script what Federation v1 and KubeFed do in one member: delete
// the copy, if any, and wait until it is gone and the member is ready.
func (c copies) removeFrom(n *plan.Node, s *plan.Script, m member, system string, link plan.Link, o *plan.Object) {
	leaving := going(n, m.registration)
	if leaving && (!m.ready() || o != nil && !n.Race(leavingMeanwhile(m))) {
		n.Keep(LeftBehind, "its member leaves the federation", o)
		return
	}
	if !m.ready() {
		s.Block(m.notReady(system, m.unregister()))
	}
	if o != nil {
		s.Remove(link, c.claim(o)...)
	}
}

func leavingMeanwhile(m member) plan.Finding {
	return plan.Finding{
		Code:    plan.Race,
		Message: fmt.Sprintf("A race: these stay if member %s leaves the federation before the hub gets to them.", m.Name),
		Remedy:  "Remove the member in a delete of its own.",
	}
}

// leaveBehind lists what stays in a member that leaves. With --purge-members the client
// deletes it, once n is gone and so the hub no longer puts it back.
func (c copies) leaveBehind(n *plan.Node, m member, how string, objects ...*plan.Object) {
	if len(objects) == 0 {
		return
	}
	if n.Run.PurgeMembers {
		n.AfterGone().Purge(plan.Link{Reason: Purged, Detail: how, Policy: plan.Background}, c.claim(objects...)...)
		return
	}
	n.Keep(LeftBehind, "left behind: "+how, objects...)
	n.Warn(plan.Finding{
		Code:    Leftovers,
		Message: fmt.Sprintf("These keep running in member %s, with no hub to manage them.", m.Name),
		Remedy:  "To delete them too, add --purge-members.",
	}.About(objects...))
}

// warnEmptied is for the systems in which removing a member is not only bookkeeping.
func warnEmptied(n *plan.Node, system string) {
	if !n.Run.KeepMembers && !n.Orphaning() {
		n.Warn(plan.Finding{
			Code:    "MemberEmptied",
			Message: fmt.Sprintf("Removing member %s deletes what %s put in it.", n.Name, system),
		})
	}
}

// forLeftovers is the hub, for reads about a member that leaves. Unless that is to be purged nothing
// in it goes, so a failed read is no gap, and a member that is lost for good can still be removed.
func forLeftovers(n *plan.Node) *plan.Cluster {
	if n.Run.PurgeMembers {
		return n.Cluster
	}
	return n.Cluster.Optional()
}

// openLeaving opens a member that leaves, on the same terms.
func openLeaving(n *plan.Node, m member) (*plan.Cluster, bool) {
	c, known := m.open(n.Cluster, n.Run.PurgeMembers)
	if !known && !n.Run.PurgeMembers {
		n.Warn(plan.Finding{
			Code:    Leftovers,
			Message: fmt.Sprintf("What the hub put in member %s stays there. It is not listed, since the member cannot be read.", m.Name),
			Remedy:  "Name its context with " + plan.Shell("--member", m.Name+"=CONTEXT") + ".",
		})
	}
	return c, known
}

// review points out the surprises that all systems share.
func (c copies) review(n *plan.Node) {
	switch {
	case n.Run.Diagnosing:
	case c.claimed(n):
		warnDependentsLeft(n)
	case n.Contained && c.claimed(n.Parent):
		if len(n.Owners) == 0 && !madeByKubernetes(n.Object) {
			n.Warn(plan.Finding{
				Code:    "LocalObjects",
				Message: fmt.Sprintf("%s goes from the members with all that it holds, including these, which the hub itself would not delete.", n.Parent),
			})
		}
	default:
		markComingBack(n)
	}
}

func warnDependentsLeft(n *plan.Node) {
	if n.Policy == plan.Orphan {
		n.Warn(plan.Finding{
			Code:    "DependentsLeft",
			Message: "The hub's delete orphans the dependents of these copies, so a Job's Pods, for one, stay in the member.",
		})
	}
}

// madeByKubernetes recognises what appears in a Namespace unasked, and with no owner.
func madeByKubernetes(o *plan.Object) bool {
	return o.Is(kube.Event) || o.Is(kube.Endpoints) ||
		o.Is(kube.ServiceAccount) && o.Name == "default" || o.Is(kube.ConfigMap) && o.Name == "kube-root-ca.crt"
}

// someHub stands in a command for a context that a copy does not record.
const someHub = "HUB"

// markComingBack marks a copy that is deleted behind its hub's back.
func markComingBack(n *plan.Node) {
	// Kubernetes copies a Service's labels to its endpoints, and a Deployment's annotations to its ReplicaSets.
	if n.Is(kube.Endpoints) || n.Controller() != nil || n.Terminating() {
		return
	}
	for _, origin := range []func(*plan.Node) (string, plan.Ref){karmadaOrigin, kubeFedOrigin, ocmOrigin, federationV1Origin} {
		if system, source := origin(n); system != "" {
			source.Context = someHub
			n.ComesBack(fmt.Sprintf("%s, while %s lives on its hub", system, source), source.Command("cascade delete"))
			return
		}
	}
}

// explain accounts for a copy that its hub has not deleted yet.
func (c copies) explain(n *plan.Node, finalizer string) (plan.Finding, bool) {
	return plan.Finding{
		Code: plan.NotDeleted,
		Message: fmt.Sprintf("The hub has not deleted these copies in %s yet: its controller is behind or not running, "+
			"cannot reach the member, or is being refused.", n.Cluster.Context),
		Remedy: "Read the log of the hub's controller, or of its agent in the member.",
	}, finalizer == "" && c.claimed(n)
}

// systemNamespace recognises a Namespace that every cluster has of its own.
func systemNamespace(name string) bool {
	return slices.Contains([]string{"default", "kube-system", "kube-public"}, name)
}

// hasKey reports whether any label or annotation key starts with the prefix.
func hasKey(pairs plan.Pairs, prefix string) bool {
	return slices.ContainsFunc(pairs, func(pair plan.Pair) bool { return strings.HasPrefix(pair.Key, prefix) })
}
