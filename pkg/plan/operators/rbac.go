package operators

import (
	"cmp"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

func rbacKind(kind string) schema.GroupKind {
	return schema.GroupKind{Group: rbacv1.GroupName, Kind: kind}
}

// grant is one binding that lets a ServiceAccount update a type, and so release its finalizers.
type grant struct {
	account       types.NamespacedName
	binding, role *plan.Object
	reach
}

// reach is how pointedly a role names a type. A backup tool or a deployer may update everything.
type reach int

const (
	none        reach = iota
	everything        // by a wildcard group
	byName            // the type, or all of its group
	toFinalizer       // its finalizers subresource too, which only its own controller asks for
)

// grantsOn returns who may update a type in a namespace. It is not complete if some RBAC cannot be read.
func grantsOn(c *plan.Cluster, t *plan.Type, namespace string) (grants []grant, complete bool) {
	grants, complete = grantsBy(c, t, "ClusterRoleBinding", "")
	if namespace == "" {
		return grants, complete
	}
	local, known := grantsBy(c, t, "RoleBinding", namespace)
	return slices.Concat(grants, local), complete && known
}

func grantsBy(c *plan.Cluster, t *plan.Type, kind, namespace string) ([]grant, bool) {
	type key struct {
		t         *plan.Type
		namespace string
	}
	type result struct {
		grants   []grant
		complete bool
	}
	found := plan.Memo(c, key{t, namespace}, func() (found result) {
		var bindings []*plan.Object
		bindings, found.complete = c.List(rbacKind(kind), namespace)
		for _, o := range bindings {
			if o.Labels.Get("kubernetes.io/bootstrapping") != "rbac-defaults" {
				grants, known := grantsOf(c, o, t)
				found = result{append(found.grants, grants...), found.complete && known}
			}
		}
		return found
	})
	return found.grants, found.complete
}

func grantsOf(c *plan.Cluster, o *plan.Object, t *plan.Type) (grants []grant, known bool) {
	binding, known := plan.Peek[struct {
		Subjects []rbacv1.Subject
		RoleRef  rbacv1.RoleRef
	}](o)
	isAccount := func(s rbacv1.Subject) bool { return s.Kind == rbacv1.ServiceAccountKind }
	if !known || !slices.ContainsFunc(binding.Subjects, isAccount) {
		return nil, known
	}
	role, known := c.Get(rbacKind(binding.RoleRef.Kind), o.Namespace, binding.RoleRef.Name)
	if role == nil {
		return nil, known
	}
	whole, known := plan.Peek[struct{ Rules []rbacv1.PolicyRule }](role)
	if !known {
		return nil, false
	}
	widest := none
	for _, rule := range whole.Rules {
		widest = max(widest, reachOf(rule, t))
	}
	for _, s := range binding.Subjects {
		if isAccount(s) && widest > none {
			grants = append(grants, grant{types.NamespacedName{Namespace: cmp.Or(s.Namespace, o.Namespace), Name: s.Name}, o, role, widest})
		}
	}
	return grants, true
}

func reachOf(rule rbacv1.PolicyRule, t *plan.Type) reach {
	has := func(list []string, wanted ...string) bool {
		return slices.ContainsFunc(list, func(item string) bool { return slices.Contains(wanted, item) })
	}
	switch {
	case !has(rule.Verbs, "update", "patch", "*") || !has(rule.APIGroups, t.Group, "*"):
		return none
	case has(rule.Resources, t.Resource+"/finalizers"):
		return toFinalizer
	case !has(rule.Resources, t.Resource, "*"):
		return none
	case has(rule.APIGroups, t.Group):
		return byName
	default:
		return everything
	}
}
