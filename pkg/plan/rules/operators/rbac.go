package operators

import (
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-helpers/auth/rbac/validation"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// grant is one binding that lets a ServiceAccount update a type, and so release its finalizers.
type grant struct {
	account       types.NamespacedName
	binding, role *snapshot.Object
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
func grantsOn(c *snapshot.Cluster, t *snapshot.Type, namespace string) (grants []grant, complete bool) {
	grants, complete = grantsBy(c, t, kube.ClusterRoleBinding, "")
	if namespace == "" {
		return grants, complete
	}
	local, known := grantsBy(c, t, kube.RoleBinding, namespace)
	return slices.Concat(grants, local), complete && known
}

func grantsBy(c *snapshot.Cluster, t *snapshot.Type, kind schema.GroupKind, namespace string) ([]grant, bool) {
	type key struct {
		t         *snapshot.Type
		namespace string
	}
	type result struct {
		grants   []grant
		complete bool
	}
	found := snapshot.Memo(c, key{t, namespace}, func() (found result) {
		bindings := c.List(kind, namespace)
		found.complete = bindings.Complete
		for _, o := range bindings.Found {
			if !kube.IsDefault(o) {
				grants, known := grantsOf(c, o, t)
				found = result{append(found.grants, grants...), found.complete && known}
			}
		}
		return found
	})
	return found.grants, found.complete
}

func grantsOf(c *snapshot.Cluster, o *snapshot.Object, t *snapshot.Type) (grants []grant, known bool) {
	binding, known := snapshot.DecodeOptional[kube.Binding](o)
	if !known || len(binding.Accounts(o)) == 0 {
		return nil, known
	}
	found := binding.Role(c, o)
	role := found.Found
	if role == nil {
		return nil, found.Absent
	}
	rules, known := kube.RulesOf(c, role)
	if !known {
		return nil, false
	}
	if widest := reachOf(rules, t); widest > none {
		for _, account := range binding.Accounts(o) {
			grants = append(grants, grant{account, o, role, widest})
		}
	}
	return grants, true
}

// reachOf says how pointedly rules let their holder update every object of a type. A rule for some names only does not.
func reachOf(rules []rbacv1.PolicyRule, t *snapshot.Type) reach {
	allows := func(rules []rbacv1.PolicyRule, resource string) bool {
		return slices.ContainsFunc([]string{"update", "patch"}, func(verb string) bool {
			covered, _ := validation.Covers(rules, []rbacv1.PolicyRule{{Verbs: []string{verb}, APIGroups: []string{t.Group}, Resources: []string{resource}}})
			return covered
		})
	}
	naming := func(field func(rbacv1.PolicyRule) []string, name string) []rbacv1.PolicyRule {
		return slices.DeleteFunc(slices.Clone(rules), func(rule rbacv1.PolicyRule) bool { return !slices.Contains(field(rule), name) })
	}
	finalizers := t.Resource + "/finalizers"
	switch {
	case allows(naming(func(rule rbacv1.PolicyRule) []string { return rule.Resources }, finalizers), finalizers):
		return toFinalizer
	case allows(naming(func(rule rbacv1.PolicyRule) []string { return rule.APIGroups }, t.Group), t.Resource):
		return byName
	case allows(rules, t.Resource):
		return everything
	default:
		return none
	}
}
