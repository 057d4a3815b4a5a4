package kube

import (
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

func admissionKind(kind string) schema.GroupKind {
	return schema.GroupKind{Group: admissionv1.GroupName, Kind: kind}
}

// guard is a webhook, or a policy with one of its bindings: something that may deny a request.
type guard struct {
	name    string
	config  *snapshot.Object
	matches []admissionv1.MatchResources // all must match
	// required is a fail-closed webhook's Service, and conditional whether CEL may excuse a request from it.
	required    *backend
	conditional bool
}

type guardSet struct {
	all      []guard
	complete bool
}

func guardsIn(c *snapshot.Cluster) guardSet {
	type key struct{}
	return snapshot.Memo(c, key{}, func() guardSet {
		set := guardSet{complete: true}
		set.addWebhooks(c.Optional(), "ValidatingWebhookConfiguration")
		set.addWebhooks(c.Optional(), "MutatingWebhookConfiguration")
		set.addPolicies(c.Optional())
		return set
	})
}

// guardsOf returns the guards that an operation on an object may meet, and whether all could be read.
func guardsOf(d *plan.Deletion, operation admissionv1.OperationType) (matching []guard, complete bool) {
	o, set := d.Object, guardsIn(d.Cluster)
	for _, g := range set.all {
		if !g.exempts(o) && !d.GoneBefore(g.config) && !slices.ContainsFunc(g.matches, func(m admissionv1.MatchResources) bool { return !matches(m, o, operation) }) {
			matching = append(matching, g)
		}
	}
	return matching, set.complete
}

// exempts keeps admission from locking itself in. No webhook guards any of admission's
// configuration, and no policy guards a policy or its binding.
func (g guard) exempts(o *snapshot.Object) bool {
	isWebhooks := func(o *snapshot.Object) bool { return strings.HasSuffix(o.Type.Kind, "WebhookConfiguration") }
	return o.Type.Group == admissionv1.GroupName && (isWebhooks(g.config) || !isWebhooks(o))
}

// readAll reads every object of one of admission's kinds.
func readAll[T any](set *guardSet, c *snapshot.Cluster, kind string, each func(*snapshot.Object, *T)) {
	objects := c.List(admissionKind(kind), "")
	set.complete = set.complete && objects.Complete
	for _, o := range objects.Found {
		whole, known := snapshot.DecodeOptional[T](o)
		if set.complete = set.complete && known; known {
			each(o, whole)
		}
	}
}

func (set *guardSet) addWebhooks(c *snapshot.Cluster, kind string) {
	// A mutating webhook has all the fields of a validating one.
	readAll(set, c, kind, func(o *snapshot.Object, config *admissionv1.ValidatingWebhookConfiguration) {
		for _, hook := range config.Webhooks {
			match := admissionv1.MatchResources{NamespaceSelector: hook.NamespaceSelector, ObjectSelector: hook.ObjectSelector}
			for _, rule := range hook.Rules {
				match.ResourceRules = append(match.ResourceRules, admissionv1.NamedRuleWithOperations{RuleWithOperations: rule})
			}
			g := guard{name: "webhook " + hook.Name, config: o, matches: []admissionv1.MatchResources{match}, conditional: len(hook.MatchConditions) > 0}
			if service := hook.ClientConfig.Service; service != nil && (hook.FailurePolicy == nil || *hook.FailurePolicy == admissionv1.Fail) {
				g.required = &backend{service.Namespace, service.Name}
			}
			if len(hook.Rules) > 0 {
				set.all = append(set.all, g)
			}
		}
	})
}

func (set *guardSet) addPolicies(c *snapshot.Cluster) {
	constraints := map[string]*admissionv1.MatchResources{}
	readAll(set, c, "ValidatingAdmissionPolicy", func(o *snapshot.Object, policy *admissionv1.ValidatingAdmissionPolicy) {
		constraints[o.Name] = policy.Spec.MatchConstraints
	})
	readAll(set, c, "ValidatingAdmissionPolicyBinding", func(o *snapshot.Object, binding *admissionv1.ValidatingAdmissionPolicyBinding) {
		spec := binding.Spec
		if constraints[spec.PolicyName] == nil || !slices.Contains(spec.ValidationActions, admissionv1.Deny) {
			return
		}
		g := guard{name: "admission policy " + spec.PolicyName, config: o, matches: []admissionv1.MatchResources{*constraints[spec.PolicyName]}}
		if spec.MatchResources != nil {
			g.matches = append(g.matches, *spec.MatchResources)
		}
		set.all = append(set.all, g)
	})
}

func matches(m admissionv1.MatchResources, o *snapshot.Object, operation admissionv1.OperationType) bool {
	covers := func(rule admissionv1.NamedRuleWithOperations) bool {
		scope := admissionv1.ClusterScope
		if o.Type.Namespaced {
			scope = admissionv1.NamespacedScope
		}
		return names(rule.Operations, operation) && names(rule.APIGroups, o.Type.Group) &&
			slices.ContainsFunc(o.Type.Versions, func(version string) bool { return names(rule.APIVersions, version) }) &&
			(names(rule.Resources, o.Type.Resource) || names(rule.Resources, "*/*") || names(rule.Resources, o.Type.Resource+"/*")) &&
			(rule.Scope == nil || *rule.Scope == admissionv1.AllScopes || *rule.Scope == scope) &&
			(len(rule.ResourceNames) == 0 || slices.Contains(rule.ResourceNames, o.Name))
	}
	if len(m.ResourceRules) > 0 && !slices.ContainsFunc(m.ResourceRules, covers) ||
		slices.ContainsFunc(m.ExcludeResourceRules, covers) || !selects(m.ObjectSelector, o) {
		return false
	}
	namespace := o
	if !o.Is(api.NamespaceKind) {
		namespace = o.Cluster.Namespace(o.Namespace)
	}
	return namespace == nil || selects(m.NamespaceSelector, namespace)
}

func names[T ~string](list []T, value T) bool {
	return slices.Contains(list, "*") || slices.Contains(list, value)
}

// selects reads a missing selector as admission does: it matches everything.
func selects(selector *metav1.LabelSelector, o *snapshot.Object) bool {
	return selector == nil || o.Matches(selector)
}
