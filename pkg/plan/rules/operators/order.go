package operators

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// orderBeforeOperator has an object with a third-party finalizer go before its controller, and before all that the controller needs.
func orderBeforeOperator(d *plan.Deletion) {
	finalizers := thirdParty(d)
	for _, finalizer := range finalizers {
		needs := inquire(d.Object, finalizer).needs(d.Sim)
		if slices.ContainsFunc(needs, func(order plan.Order) bool { return order.Then == d.Object }) {
			needs = needs[:1] // it is one of those things itself, and they cannot all go before each other
		}
		for _, order := range needs {
			order.First = d.Object
			d.Sim.Order(order)
		}
	}
	if len(finalizers) > 0 {
		for _, secret := range doomedSecretsOf(d.Sim, d.Object) {
			d.Sim.Order(plan.Order{First: d.Object, Then: secret, Because: "a Secret that it names goes later"})
		}
	}
}

// needs returns an order, less its first object, for each doomed thing without which a suspect cannot work.
func (q *inquiry) needs(sim *plan.Simulation) []plan.Order {
	return snapshot.Memo(q.cluster, q, func() (orders []plan.Order) {
		for _, s := range q.suspects {
			add := func(because string, needed ...*snapshot.Object) {
				for _, o := range needed {
					if sim.Doomed(o) != nil {
						orders = append(orders, plan.Order{Then: o, Because: because, Otherwise: q.inCascade(s, o)})
					}
				}
			}
			add("its operator goes later", s.Object)
			add("its operator's rights go later", kube.Account{Cluster: q.cluster, NamespacedName: s.account}.DoomedRights(sim)...)
			if s.Object != nil {
				add("its operator's credentials go later", doomedSecretsOf(sim, s.Object)...)
			}
		}
		if len(q.suspects) > 0 && len(sim.AllOf(q.cluster, api.CRDKind)) > 0 {
			orders = append(orders, plan.Order{Then: q.cluster.CRD(q.of).Found, Because: "its CRD goes later"})
		}
		return orders
	})
}

func (q *inquiry) inCascade(s suspect, lost *snapshot.Object) api.Finding {
	var message string
	switch s.Object {
	case lost:
		message = fmt.Sprintf("The controller for %s (%s) is part of this delete.", q.finalizer, lost)
	case nil:
		message = fmt.Sprintf("The controller for %s needs %s, which is part of this delete.", q.finalizer, lost)
	default:
		message = fmt.Sprintf("The controller for %s (%s) needs %s, which is part of this delete.", q.finalizer, s.Object, lost)
	}
	return api.Finding{Code: OperatorInCascade, Message: message, Evidence: strings.Join(q.evidence(s), "; ")}
}

// doomedSecretsOf returns the doomed Secrets that an object's spec names.
func doomedSecretsOf(sim *plan.Simulation, o *snapshot.Object) (secrets []*snapshot.Object) {
	if o.Is(kube.Secret) || len(sim.AllOf(o.Cluster, kube.Secret)) == 0 {
		return nil
	}
	whole, known := snapshot.DecodeOptional[struct{ Spec secretNames }](o)
	if !known {
		return nil
	}
	for _, name := range whole.Spec {
		if secret := o.Cluster.Optional().Listed(kube.Secret, cmp.Or(name.Namespace, o.Namespace), name.Name); sim.Doomed(secret) != nil {
			secrets = append(secrets, secret)
		}
	}
	return secrets
}

// secretNames decodes a spec of any shape into the Secrets that it seems to name: `secretName: x`, or `...Secret...: {name: x}`.
type secretNames []types.NamespacedName

func (names *secretNames) UnmarshalJSON(text []byte) error {
	var spec any
	err := json.Unmarshal(text, &spec)
	names.collect("", spec)
	slices.SortFunc(*names, func(a, b types.NamespacedName) int { return cmp.Compare(a.String(), b.String()) })
	*names = slices.Compact(*names)
	return err
}

func (names *secretNames) collect(key string, value any) {
	namesOne := strings.Contains(strings.ToLower(key), "secret")
	switch value := value.(type) {
	case string:
		if namesOne {
			*names = append(*names, types.NamespacedName{Name: value})
		}
	case []any:
		for _, item := range value {
			names.collect(key, item)
		}
	case map[string]any:
		if name, _ := value["name"].(string); namesOne && name != "" {
			namespace, _ := value["namespace"].(string)
			*names = append(*names, types.NamespacedName{Namespace: namespace, Name: name})
		}
		for key, inner := range value {
			names.collect(key, inner)
		}
	}
}
