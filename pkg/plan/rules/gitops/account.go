package gitops

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// AccountLacksRights is a controller that acts as a ServiceAccount which may not finish the delete.
const AccountLacksRights api.Code = "AccountLacksRights"

// Impersonation is a controller's work on a manager, done as a ServiceAccount. Such a controller tries for ever to do what it may not.
// A nil one is for a controller that acts as itself.
type Impersonation struct {
	kube.Account
	Manager    *plan.Deletion
	Controller string
}

// Requires holds a script if the account is known to lack the right to do that to one of the items.
func (as *Impersonation) Requires(s *plan.Script, verb string, items []Item) {
	if as == nil {
		return
	}
	var barred []string
	for _, i := range items {
		if t := as.Cluster.Type(i.Kind.GroupKind()); t != nil {
			if grants, known := as.Allowing(verb, t, i.Namespace, i.Name); known && len(grants) == 0 {
				barred = append(barred, api.Ref{Kind: t.Kind, Name: i.Name}.String())
			}
		}
	}
	if len(barred) > 0 {
		s.Wait(plan.UntilFixed, api.Finding{
			Code:    AccountLacksRights,
			Message: fmt.Sprintf("%s deletes %s as ServiceAccount %s, which has no right to %s %s.", as.Controller, as.Manager, as.NamespacedName, verb, text.Some(barred, 3)),
			Remedy:  api.Advise("Give the account its rights back, and the delete goes on."),
		})
	}
}

// KeepsItsRights holds a script if the objects that it has deleted take with them the account's right to delete one of the rest.
// The advice says how to spare a binding or a role.
func (as *Impersonation) KeepsItsRights(s *plan.Script, deleted, rest []*snapshot.Object, advise func(rights []*snapshot.Object) api.Remedy) {
	if as == nil {
		return
	}
	var lost []*snapshot.Object
	deleted = slices.DeleteFunc(slices.Clone(deleted), func(o *snapshot.Object) bool { return o.Type.Group != kube.RoleBinding.Group })
	stays := func(g kube.Grant) bool {
		return !slices.Contains(deleted, g.Binding) && !slices.Contains(deleted, g.Role)
	}
	for _, o := range rest {
		if grants, known := as.Allowing("delete", o.Type, o.Namespace, o.Name); known && len(grants) > 0 && !slices.ContainsFunc(grants, stays) {
			for _, right := range []*snapshot.Object{grants[0].Binding, grants[0].Role} {
				if !slices.Contains(lost, right) && (slices.Contains(deleted, right) || slices.Contains(rest, right)) {
					lost = append(lost, right)
				}
			}
		}
	}
	if len(lost) > 0 {
		s.Wait(plan.UntilFixed, api.Finding{
			Code:    AccountLacksRights,
			Message: fmt.Sprintf("%s deletes %s as ServiceAccount %s, and would delete that account's own rights (%s) before it has finished.", as.Controller, as.Manager, as.NamespacedName, lost[0]),
			Remedy:  advise(lost),
		})
	}
}

// OrderBeforeRights, in Review, has a manager go before what the rest of the delete takes of its account's rights.
func OrderBeforeRights(d *plan.Deletion, account types.NamespacedName) {
	for _, o := range (kube.Account{Cluster: d.Cluster, NamespacedName: account}).DoomedRights(d.Sim) {
		if !o.Is(kube.ServiceAccount) {
			d.Needs("its ServiceAccount's binding or role", o)
		}
	}
}
