package kube

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-helpers/auth/rbac/validation"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Account is a ServiceAccount as which a controller acts.
type Account struct {
	Cluster *snapshot.Cluster
	types.NamespacedName
}

// Grant is a binding that applies to an account, with its role.
type Grant struct {
	Binding, Role *snapshot.Object
	rules         []rbacv1.PolicyRule
}

// Allowing returns the grants that let the account do that to an object. It is not known if some RBAC cannot be read.
func (a Account) Allowing(verb string, t *snapshot.Type, namespace, name string) (allowing []Grant, known bool) {
	grants, known := a.grants(ClusterRoleBinding, "")
	if t.GroupKind == api.NamespaceKind {
		namespace = name // for RBAC, a Namespace lies in itself
	}
	if namespace != "" && (t.Namespaced || t.GroupKind == api.NamespaceKind) {
		local, read := a.grants(RoleBinding, namespace)
		grants, known = slices.Concat(grants, local), known && read
	}
	wanted := []rbacv1.PolicyRule{{Verbs: []string{verb}, APIGroups: []string{t.Group}, Resources: []string{t.Resource}, ResourceNames: []string{name}}}
	for _, g := range grants {
		if covered, _ := validation.Covers(g.rules, wanted); covered {
			allowing = append(allowing, g)
		}
	}
	return allowing, known
}

func (a Account) grants(kind schema.GroupKind, namespace string) ([]Grant, bool) {
	return grantsTo(a.Cluster.Optional(), a.user(), kind, namespace)
}

func (a Account) user() snapshot.User {
	return snapshot.User{
		Name:   "system:serviceaccount:" + a.Namespace + ":" + a.Name,
		Groups: []string{"system:serviceaccounts", "system:serviceaccounts:" + a.Namespace, "system:authenticated"},
	}
}

// grantsTo returns the bindings of a kind that apply to a user, and whether all could be read.
func grantsTo(c *snapshot.Cluster, user snapshot.User, kind schema.GroupKind, namespace string) ([]Grant, bool) {
	type key struct{ user, namespace string }
	type result struct {
		grants []Grant
		known  bool
	}
	found := snapshot.Memo(c, key{user.Name, namespace}, func() result {
		bindings := c.List(kind, namespace)
		found := result{known: bindings.Complete}
		for _, o := range bindings.Found {
			binding, read := snapshot.DecodeIn[Binding](c, o)
			if found.known = found.known && read; !read || !binding.appliesTo(o, user) {
				continue
			}
			role := binding.Role(c, o)
			rules, read := RulesOf(c, role.Found)
			found = result{append(found.grants, Grant{o, role.Found, rules}), found.known && read && role.Known()}
		}
		return found
	})
	return found.grants, found.known
}

// DoomedRights returns, in Review, what the delete takes of the account: the account itself, the bindings that name it, and their roles.
func (a Account) DoomedRights(sim *plan.Simulation) []*snapshot.Object {
	c := a.Cluster.Optional()
	var bindings []*snapshot.Object
	if len(sim.AllOf(c, ClusterRole))+len(sim.AllOf(c, Role)) > 0 { // a binding that stays may then lose its role
		bindings = slices.Concat(c.List(ClusterRoleBinding, "").Found, c.List(RoleBinding, "").Found)
	} else {
		for _, d := range slices.Concat(sim.AllOf(c, ClusterRoleBinding), sim.AllOf(c, RoleBinding)) {
			bindings = append(bindings, d.Object)
		}
	}
	rights := []*snapshot.Object{c.Get(ServiceAccount, a.Namespace, a.Name).Found}
	for _, o := range slices.DeleteFunc(bindings, IsDefault) {
		if whole, known := snapshot.DecodeOptional[Binding](o); known && slices.Contains(whole.Accounts(o), a.NamespacedName) {
			rights = append(rights, o, whole.Role(c, o).Found)
		}
	}
	return slices.DeleteFunc(rights, func(o *snapshot.Object) bool { return sim.Doomed(o) == nil })
}
