// Package gitops holds the rules of Argo CD, Flux, Fleet and Helm: systems in which
// one object, the manager, stands for many that have no owner reference to it.
package gitops

import (
	"cmp"
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Rules returns the package's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Delete: deleteApplication, Review: restoredBy(applicationOf)},
		{Admit: admitApplicationSet, Delete: deleteApplicationSet},
		{Delete: deleteProject},
		{Delete: deleteKustomization, Review: restoredBy(kustomizationOf)},
		{Delete: deleteHelmRelease, Review: restoredBy(helmReleaseOf)},
		{Delete: deleteFleetParent, Review: restoredBy(fleetParentOf)},
		{Delete: deleteBundleDeployment, Review: restoredBy(bundleDeploymentOf)},
		{Review: reviewHelm},
		{Explain: explainNotDeleted},
	}
}

// The reasons that these rules give.
const (
	ApplicationDeleted    plan.Reason = "ApplicationDeleted"
	ApplicationSetDeleted plan.Reason = "ApplicationSetDeleted"
	KustomizationDeleted  plan.Reason = "KustomizationDeleted"
	ReleaseUninstalled    plan.Reason = "ReleaseUninstalled"
	FleetParentDeleted    plan.Reason = "FleetParentDeleted"
	// Exempt is an object that its manager passes over; LeftBehind, one whose manager deletes nothing.
	Exempt     plan.Reason = "Exempt"
	LeftBehind plan.Reason = "LeftBehind"
)

// The codes that more than one of these rules gives.
const (
	DeleteHook        plan.Code = "DeleteHook"
	DeletionFailed    plan.Code = "DeletionFailed"
	NeededInCascade   plan.Code = "NeededInCascade"
	ObjectsLeftBehind plan.Code = "ObjectsLeftBehind"
	ObjectsUnknown    plan.Code = "ObjectsUnknown"
)

// outruns reports whether a controller acts before an object that it needs is
// deleted. Where that object is part of the same delete, this is a race.
func outruns(n *plan.Node, needed *plan.Object) bool {
	return n.Run.Doomed(needed) == nil || n.Race(plan.Finding{
		Code:    plan.Race,
		Message: fmt.Sprintf("A race: these go with %s only if its controller acts before %s is deleted.", n, needed),
		Remedy:  "Run first:\n" + n.Command("cascade delete"),
	})
}

// warnIfDoomed warns where a controller would hang without an object that is part of the same delete.
func warnIfDoomed(n *plan.Node, needed *plan.Object) {
	if n.Run.Doomed(needed) != nil {
		n.Warn(plan.Finding{
			Code:    NeededInCascade,
			Message: fmt.Sprintf("%s is part of this delete, and %s hangs if that goes first.", needed, n),
			Remedy:  "Run first:\n" + n.Command("cascade delete"),
		})
	}
}

// send deletes objects for a controller that retries a refused delete for ever, but
// waits for the objects themselves only for a while, or not at all.
func send(n *plan.Node, s *plan.Script, link plan.Link, objects []*plan.Object, waits bool, then func()) {
	s.Take(link, objects...).Then(func() {
		var awaited []*plan.Object
		for _, o := range objects {
			if n.Run.Doomed(o) == nil || waits && n.Run.Diagnosing && o != n.Object {
				awaited = append(awaited, o)
			}
		}
		s.Await(awaited...)
		then()
	})
}

// failing reports a controller's own account of why a delete fails.
func failing(n *plan.Node, controller string, c plan.StatusCondition) plan.Finding {
	return plan.Finding{Code: DeletionFailed, Message: fmt.Sprintf("%s cannot finish deleting %s: %s", controller, n, cmp.Or(c.Message, c.Reason))}
}

var notDeleted = map[plan.Reason]string{
	ApplicationDeleted:   "Argo CD has not deleted these yet. It may be behind or unable to reach their cluster; if their Application is gone, it never will.",
	KustomizationDeleted: "Flux has not deleted these yet. If their Kustomization is gone, it never will: see that Kustomization's Events.",
	ReleaseUninstalled:   "Their Helm release has not been uninstalled yet. Flux does that before a HelmRelease goes; Fleet's agent does it afterwards, if it is connected.",
}

func explainNotDeleted(n *plan.Node, finalizer string) (plan.Finding, bool) {
	message, found := notDeleted[n.Reason]
	return plan.Finding{Code: plan.NotDeleted, Message: message}, found && finalizer == ""
}
