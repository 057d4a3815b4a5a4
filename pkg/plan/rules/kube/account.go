package kube

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-helpers/auth/rbac/validation"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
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
	type key struct {
		account   types.NamespacedName
		namespace string
	}
	type result struct {
		grants []Grant
		known  bool
	}
	c := a.Cluster.Optional()
	user := snapshot.User{
		Name:   "system:serviceaccount:" + a.Namespace + ":" + a.Name,
		Groups: []string{"system:serviceaccounts", "system:serviceaccounts:" + a.Namespace, "system:authenticated"},
	}
	found := snapshot.Memo(c, key{a.NamespacedName, namespace}, func() result {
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
