package kube

import (
	"cmp"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-helpers/auth/rbac/validation"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// RBAC's kinds.
var (
	ClusterRole        = schema.GroupKind{Group: rbacv1.GroupName, Kind: "ClusterRole"}
	ClusterRoleBinding = schema.GroupKind{Group: rbacv1.GroupName, Kind: "ClusterRoleBinding"}
	Role               = schema.GroupKind{Group: rbacv1.GroupName, Kind: "Role"}
	RoleBinding        = schema.GroupKind{Group: rbacv1.GroupName, Kind: "RoleBinding"}
)

// Binding is a RoleBinding or a ClusterRoleBinding.
type Binding struct {
	Subjects []rbacv1.Subject
	RoleRef  rbacv1.RoleRef
}

// IsDefault reports whether a role or a binding is one of Kubernetes' own.
func IsDefault(o *snapshot.Object) bool {
	return o.Labels.Get("kubernetes.io/bootstrapping") == "rbac-defaults"
}

// Accounts returns the ServiceAccounts that a binding names.
func (b *Binding) Accounts(o *snapshot.Object) (accounts []types.NamespacedName) {
	for _, s := range b.Subjects {
		if s.Kind == rbacv1.ServiceAccountKind {
			accounts = append(accounts, types.NamespacedName{Namespace: cmp.Or(s.Namespace, o.Namespace), Name: s.Name})
		}
	}
	return accounts
}

// Role finds a binding's role.
func (b *Binding) Role(c *snapshot.Cluster, o *snapshot.Object) snapshot.One {
	return c.Get(schema.GroupKind{Group: rbacv1.GroupName, Kind: b.RoleRef.Kind}, o.Namespace, b.RoleRef.Name)
}

// RulesOf reads a role, which may be nil.
func RulesOf(c *snapshot.Cluster, role *snapshot.Object) (rules []rbacv1.PolicyRule, known bool) {
	if role == nil {
		return nil, true
	}
	whole, known := snapshot.DecodeIn[struct{ Rules []rbacv1.PolicyRule }](c, role)
	if !known {
		return nil, false
	}
	return whole.Rules, true
}

func (b *Binding) appliesTo(o *snapshot.Object, user snapshot.User) bool {
	return slices.ContainsFunc(b.Subjects, func(s rbacv1.Subject) bool {
		return s.Kind == rbacv1.UserKind && s.Name == user.Name || s.Kind == rbacv1.GroupKind && slices.Contains(user.Groups, s.Name) ||
			s.Kind == rbacv1.ServiceAccountKind && "system:serviceaccount:"+cmp.Or(s.Namespace, o.Namespace)+":"+s.Name == user.Name
	})
}

// selfReviewSince is the minor version from which an API server tells callers who they are.
const selfReviewSince = 28

// surveyRBAC blocks a delete of Kubernetes' own roles and bindings, and one that takes away the caller's rights.
func surveyRBAC(doomed *plan.Doomed) {
	c := doomed.Cluster
	taken := slices.Concat(doomed.Of[c.Type(ClusterRole)], doomed.Of[c.Type(ClusterRoleBinding)])
	if len(taken) == 0 {
		return
	}
	isDefault := func(d *plan.Deletion) bool { return IsDefault(d.Object) }
	blockEach(taken, isDefault, api.Finding{
		Code: "KubernetesOwnRBAC", Message: "These are Kubernetes' own. Whoever relies on them loses their rights until an API server next starts.",
	})
	user, known := c.Caller()
	if !known && c.Minor > 0 && c.Minor < selfReviewSince {
		doomed.Sim.Warn(api.Finding{Code: api.BreaksUnknown, Message: "This API server does not say who you are, so whether you would lose rights of your own is unknown."})
	}
	if known && !slices.Contains(user.Groups, "system:masters") {
		blockEach(taken, neededBy(doomed, user), api.Finding{
			Code: "LockOut", Message: "You (" + user.Name + ") have rights through these that nothing else gives you, and would lose them part-way.",
		})
	}
}

// blockEach blocks those of some deletions that must stay, and suggests the delete without them.
func blockEach(some []*plan.Deletion, mustStay func(*plan.Deletion) bool, f api.Finding) {
	staying := slices.DeleteFunc(slices.Clone(some), func(d *plan.Deletion) bool { return !mustStay(d) })
	if len(staying) > 0 {
		f.Remedy = staying[0].Sim.Without(staying)
	}
	for _, d := range staying {
		d.Block(f)
	}
}

// neededBy returns a test for the doomed roles and bindings that are known to give a user rights that none of the others do.
func neededBy(doomed *plan.Doomed, user snapshot.User) func(*plan.Deletion) bool {
	sim := doomed.Sim
	var kept []rbacv1.PolicyRule
	lost := map[*plan.Deletion][]rbacv1.PolicyRule{}
	grants, known := grantsTo(doomed.Cluster, user, ClusterRoleBinding, "")
	for _, g := range grants {
		if sim.GoesForGood(g.Binding) || sim.GoesForGood(g.Role) {
			d := cmp.Or(sim.Reached(g.Binding), sim.Reached(g.Role))
			lost[d] = append(lost[d], g.rules...)
		} else {
			kept = append(kept, g.rules...)
		}
	}
	return func(d *plan.Deletion) bool {
		covered, _ := validation.Covers(kept, lost[d])
		return known && !covered
	}
}
