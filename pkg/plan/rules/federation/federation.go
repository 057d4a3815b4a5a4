// Package federation holds what the rules of Federation v1, KubeFed, Karmada and Open Cluster Management
// share. In each of them a hub puts copies of its objects in member clusters, and deletes them again.
package federation

import (
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The reasons that these rules give.
const (
	// MemberCopy is an object that a hub deletes in a member.
	MemberCopy api.Reason = "MemberCopy"
	// Bookkeeping is an object that only carries a hub object to a member.
	Bookkeeping api.Reason = "Bookkeeping"
	// MemberRemoved goes because a member leaves the federation.
	MemberRemoved api.Reason = "MemberRemoved"
	// Purged would be left behind, but for --purge-members.
	Purged api.Reason = "Purged"
	// NotManaged has a copy's name, but the hub leaves it alone.
	NotManaged api.Reason = "NotManaged"
)

// The codes that several of these rules give.
const (
	// MemberNotReady is a member for which its hub waits.
	MemberNotReady api.Code = "MemberNotReady"
	// Namesake is an object that goes only because of its name.
	Namesake api.Code = "Namesake"
	// OrphanIgnored is an Orphan request that does not keep the members' copies.
	OrphanIgnored api.Code = "OrphanIgnored"
	// Leftovers are what a member keeps when it leaves.
	Leftovers api.Code = "Leftovers"
)

// Rule returns the rule for what the systems have in common: the copies in their members.
func Rule() plan.Rule {
	return plan.Rule{Name: "member-copies", Matches: plan.Everything, Review: reviewCopies, Explain: explainCopy}
}

// WarnOrphanIgnored is for a system in which a request's policy never reaches the members.
func WarnOrphanIgnored(d *plan.Deletion, system string) {
	if d.Policy() == api.Orphan {
		d.Warn(api.Finding{
			Code:    OrphanIgnored,
			Message: "Orphan does not keep the members' copies: " + system + " deletes them whatever the policy.",
			Remedy:  api.Advise("To keep them, use --keep-members, or --policy=orphan without --verbatim."),
		})
	}
}

// CannotKeep refuses the promise that the members' copies stay.
func CannotKeep(d *plan.Deletion, why string, remedy api.Remedy, about ...*snapshot.Object) {
	d.CannotKeep(api.Finding{Message: "The members' copies cannot be kept: " + why, Remedy: remedy, Objects: plan.Refs(about...)})
}

// Carrier is the link of an object that only carries a hub object to a member.
var Carrier = plan.Link{Reason: Bookkeeping, Detail: "carries it to a member", Policy: api.Background, Bookkeeping: true}
