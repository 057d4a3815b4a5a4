package operators

import (
	"maps"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// surveyStranded finds the survivors whose finalizer loses its only controller, so that their own delete will hang one day.
// It goes from what is doomed to the accounts that lose something, and from their rights to the custom types that they look after.
func surveyStranded(doomed *plan.Doomed) {
	c := doomed.Cluster.Optional()
	accounts, bindings := losingAccounts(doomed, c)
	if len(accounts) == 0 {
		return
	}
	bindings = slices.Concat(bindings, c.List(kube.ClusterRoleBinding, "").Found)
	for account := range accounts {
		bindings = append(bindings, c.List(kube.RoleBinding, account.Namespace).Found...)
	}
	for _, o := range bindings {
		if kube.IsDefault(o) {
			continue
		}
		binding, known := snapshot.DecodeOptional[kube.Binding](o)
		if !known || !slices.ContainsFunc(binding.Accounts(o), func(account types.NamespacedName) bool { return accounts[account] }) {
			continue
		}
		rules, _ := kube.RulesOf(c, binding.Role(c, o).Found)
		for _, t := range c.Types {
			named := slices.ContainsFunc(rules, func(rule rbacv1.PolicyRule) bool { return slices.Contains(rule.APIGroups, t.Group) })
			if named && t.Deletable && !api.IsKubernetesGroup(t.Group) && reachOf(rules, t) >= byName {
				strand(doomed.Sim, c.List(t.GroupKind, o.Namespace).Found)
			}
		}
	}
}

// losingAccounts returns the ServiceAccounts that go, or whose workload or binding does, and those bindings.
// No operator runs as default, so a namespace that has no other account costs no read.
func losingAccounts(doomed *plan.Doomed, c *snapshot.Cluster) (accounts map[types.NamespacedName]bool, bindings []*snapshot.Object) {
	accounts = map[types.NamespacedName]bool{}
	for _, t := range doomed.Types {
		isWorkload := slices.Contains(workloadKinds, t.GroupKind)
		for _, d := range doomed.Of[t] {
			switch {
			case d.Is(kube.ServiceAccount):
				accounts[types.NamespacedName{Namespace: d.Namespace, Name: d.Name}] = true
			case d.Is(kube.RoleBinding) || d.Is(kube.ClusterRoleBinding):
				if binding, known := snapshot.DecodeOptional[kube.Binding](d.Object); known {
					bindings = append(bindings, d.Object)
					for _, account := range binding.Accounts(d.Object) {
						accounts[account] = true
					}
				}
			case !isWorkload || d.Link().Contained || d.Is(kube.Pod) && d.Controller() != nil:
			case slices.ContainsFunc(c.List(kube.ServiceAccount, d.Namespace).Found, func(o *snapshot.Object) bool { return o.Name != "default" }):
				if whole, known := snapshot.DecodeOptional[manifest](d.Object); known {
					accounts[workload{d.Object, whole}.account()] = true
				}
			}
		}
	}
	maps.DeleteFunc(accounts, func(account types.NamespacedName, _ bool) bool { return account.Name == "default" })
	return accounts, bindings
}

func strand(sim *plan.Simulation, objects []*snapshot.Object) {
	for _, o := range objects {
		for _, finalizer := range o.Finalizers {
			if !sim.Survives(o) || api.IsPolicyFinalizer(finalizer) {
				continue
			}
			suspects := inquire(o, finalizer).suspects
			if len(suspects) > 0 && !slices.ContainsFunc(suspects, func(s suspect) bool { return s.Object == nil || s.lostIn(sim) == nil }) {
				sim.Breaks(o, suspects[0].lostIn(sim), "finalizer "+finalizer, api.Now)
			}
		}
	}
}

// lostIn returns the object that goes for good and without which the suspect cannot work, or nil.
func (s suspect) lostIn(sim *plan.Simulation) (lost *snapshot.Object) {
	for _, o := range []*snapshot.Object{s.Object, s.Cluster.Optional().Get(kube.ServiceAccount, s.account.Namespace, s.account.Name).Found} {
		if sim.GoesForGood(o) {
			return o
		}
	}
	for _, g := range s.grants {
		switch {
		case sim.GoesForGood(g.binding):
			lost = g.binding
		case sim.GoesForGood(g.role):
			lost = g.role
		default:
			return nil // one grant is enough
		}
	}
	return lost
}
