// Package federation holds the rules by which a hub deletes in its member clusters:
// Federation v1, KubeFed, Karmada and Open Cluster Management.
package federation

import "github.com/kubectl-cascade/kubectl-cascade/pkg/plan"

// The reasons that these rules give.
const (
	// MemberCopy is an object that a hub deletes in a member.
	MemberCopy plan.Reason = "MemberCopy"
	// Bookkeeping is an object that only carries a hub object to a member.
	Bookkeeping plan.Reason = "Bookkeeping"
	// MemberRemoved goes because a member leaves the federation.
	MemberRemoved plan.Reason = "MemberRemoved"
	// LeftBehind stays in a member that leaves the federation.
	LeftBehind plan.Reason = "LeftBehind"
	// Purged would be left behind, but for --purge-members.
	Purged plan.Reason = "Purged"
	// Preserved is a copy that the system's own switch keeps.
	Preserved plan.Reason = "Preserved"
	// NotManaged has a copy's name, but the hub leaves it alone.
	NotManaged plan.Reason = "NotManaged"
)

// The codes that several of these rules give.
const (
	// MemberNotReady is a member for which its hub waits.
	MemberNotReady plan.Code = "MemberNotReady"
	// Namesake is an object that goes only because of its name.
	Namesake plan.Code = "Namesake"
	// OrphanIgnored is an Orphan request that does not keep the members' copies.
	OrphanIgnored plan.Code = "OrphanIgnored"
	// Leftovers are what a member keeps when it leaves.
	Leftovers plan.Code = "Leftovers"
)

// Rules returns a rule for each system, and one for what they have in common.
func Rules() []plan.Rule {
	shared := copies{}
	v1 := federationV1{shared}
	fed := kubeFed{shared}
	karmada := newKarmada(shared)
	ocm := openClusterManagement{shared, map[*plan.Object]bool{}}
	return []plan.Rule{
		{Admit: v1.admit, Delete: v1.delete},
		{Delete: fed.delete},
		{Admit: karmada.admit, Delete: karmada.delete, Review: karmada.review},
		{Delete: ocm.delete, Review: ocm.review, Explain: ocm.explain},
		{Review: shared.review, Explain: shared.explain},
	}
}

// keepsMembers reports whether the user was promised that an object's copies stay.
func keepsMembers(n *plan.Node) bool { return n.Run.KeepMembers || n.Root.Orphaning() }

// cannotKeep is the refusal of that promise.
func cannotKeep(n *plan.Node, why, remedy string) plan.Finding {
	code := plan.CannotOrphan
	if n.Run.KeepMembers {
		code = plan.CannotKeepMembers
	}
	return plan.Finding{Code: code, Message: "The members' copies cannot be kept: " + why, Remedy: remedy}
}

// vouch passes on whether a read succeeded. If not, a promise to keep the copies is refused:
// consent to an incomplete plan must never turn it into their delete.
func vouch(n *plan.Node, known bool) bool {
	if !known && keepsMembers(n) {
		n.Refuse(cannotKeep(n, "what decides the fate of these cannot be read.", "Close the plan's gaps first."))
	}
	return known
}

// warnOrphanIgnored is for a system in which a request's policy never reaches the members.
func warnOrphanIgnored(n *plan.Node, system string) {
	if n.Policy == plan.Orphan {
		n.Warn(plan.Finding{
			Code:    OrphanIgnored,
			Message: "Orphan does not keep the members' copies: " + system + " deletes them whatever the policy.",
			Remedy:  "To keep them, use --keep-members, or --policy=orphan without --verbatim.",
		})
	}
}

// going reports whether an object is on its way out, by this delete or by another.
func going(n *plan.Node, o *plan.Object) bool {
	return o != nil && (o.Terminating() || n.Run.Doomed(o) != nil)
}
