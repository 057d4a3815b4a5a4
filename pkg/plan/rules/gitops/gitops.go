// Package gitops holds what the rules of Argo CD, Flux, Fleet and Helm share. In each of them
// one object, the manager, stands for many that have no owner reference to it.
package gitops

import (
	"cmp"
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Exempt is the reason of an object that its manager passes over.
const Exempt api.Reason = "Exempt"

// The codes that more than one of these rules gives.
const (
	DeleteHook         api.Code = "DeleteHook"
	DeletionFailed     api.Code = "DeletionFailed"
	HookHasNoNamespace api.Code = "HookHasNoNamespace"

	ObjectsLeftBehind api.Code = "ObjectsLeftBehind"
	ObjectsUnknown    api.Code = "ObjectsUnknown"
)

// GoesBefore orders a manager before an object without which its controller deletes nothing, and reports whether the
// controller will still have it. What names that object's role. Where the two cannot be put in order, this is a race.
func GoesBefore(d *plan.Deletion, what string, needed *snapshot.Object) bool {
	d.Sim.Order(plan.Order{First: d.Object, Then: needed, Because: what + " goes later"})
	return ActsBefore(d, needed)
}

// ActsBefore reports whether a controller acts before an object that it needs is
// deleted. Where that object is being deleted beside it, this is a race.
func ActsBefore(d *plan.Deletion, needed *snapshot.Object) bool {
	return d.Sim.Doomed(needed) == nil || d.Race(api.Finding{
		Code:    api.Race,
		Message: fmt.Sprintf("A race: these go with %s only if its controller acts before %s is deleted.", d, needed),
		Remedy:  api.Advise("To be sure that they go, delete it by itself first:", d.Command("cascade delete")),
	})
}

// NeedsNamespace has a manager go before a Namespace in which its delete hooks have to run: nothing can be made in one that is terminating.
func NeedsNamespace(d *plan.Deletion, c *snapshot.Cluster, name string) (namespace *snapshot.Object) {
	namespace = c.Namespace(name)
	d.Needs("the Namespace of its hooks", namespace)
	return namespace
}

// DeleteUntilAccepted deletes objects for a controller that retries a refused delete for ever, but
// waits for the objects themselves only for a while, or not at all.
func DeleteUntilAccepted(d *plan.Deletion, s *plan.Script, link plan.Link, objects []*snapshot.Object, waits bool, then func()) {
	s.Delete(link, objects...).Then(func() {
		var awaited []*snapshot.Object
		for _, o := range objects {
			if d.Sim.Doomed(o) == nil || waits && d.Sim.Diagnosing && o != d.Object {
				awaited = append(awaited, o)
			}
		}
		s.WaitFor(awaited...)
		then()
	})
}

// Failing reports a controller's own account of why a delete fails.
func Failing(d *plan.Deletion, controller string, c snapshot.StatusCondition) api.Finding {
	return api.Finding{Code: DeletionFailed, Message: fmt.Sprintf("%s cannot finish deleting %s: %s", controller, d, cmp.Or(c.Message, c.Reason))}
}

// NotDeletedYet returns a rule that explains, with this message, why the objects that go for a reason are still untouched.
func NotDeletedYet(name string, reason api.Reason, message string) plan.Rule {
	return plan.Rule{Name: name, Matches: plan.Everything, Explain: func(d *plan.Deletion, finalizer string) (api.Finding, bool) {
		return api.Finding{Code: api.NotDeleted, Message: message}, finalizer == "" && d.Reason() == reason
	}}
}

// Settings decodes a system's ConfigMap. One that is missing sets nothing. One
// that cannot be read leaves a gap, and the rule goes on with the defaults.
func Settings[T any](c *snapshot.Cluster, namespace, name string) *T {
	if o := c.Get(kube.ConfigMap, namespace, name).Found; o != nil {
		if whole, known := snapshot.Decode[T](o); known {
			return whole
		}
	}
	return new(T)
}
