// Package rules lists every source of cascades that the plugin knows. Each system has a folder below this one.
package rules

import (
	"slices"
	"sync"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/argocd"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/clusterapi"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/configconnector"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/crossplane"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/declared"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federationv1"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/fleet"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/flux"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/helm"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/k3s"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/karmada"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/karpenter"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kro"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kubefed"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/longhorn"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/ocm"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/openshift"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/operators"
)

// All returns a new set of the built-in rules and the catalogue's, for [plan.Planner.Rules].
func All() []plan.Rule { return With(nil)() }

// With is All with the user's own rules.
func With(own []*declared.Rule) func() []plan.Rule {
	compiled := sync.OnceValue(func() (all []plan.Rule) {
		for _, r := range declared.InForce(own) {
			all = append(all, r.Compile())
		}
		return all
	})
	go compiled() // the catalogue is parsed while the first requests are on their way
	return func() []plan.Rule { return append(BuiltIn(), compiled()...) }
}

// BuiltIn returns a new set of the rules that are written in Go.
func BuiltIn() []plan.Rule {
	return slices.Concat(
		kube.Rules(), openshift.Rules(), operators.Rules(),
		federationv1.Rules(), kubefed.Rules(), karmada.Rules(), ocm.Rules(), []plan.Rule{federation.Rule()},
		argocd.Rules(), flux.Rules(), fleet.Rules(), helm.Rules(), k3s.Rules(), []plan.Rule{gitops.KeepMarks()},
		clusterapi.Rules(), crossplane.Rules(),
		configconnector.Rules(), karpenter.Rules(), kro.Rules(), longhorn.Rules(),
	)
}
