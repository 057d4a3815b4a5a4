// Package rules lists every source of cascades that the plugin knows.
package rules

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/clusterapi"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/crossplane"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/operators"
)

// All returns a new set of all rules, for [plan.Planner.Rules]. Where two can
// explain the same wait, the earlier one does, so guesses come last.
func All() []plan.Rule {
	return slices.Concat(kube.Rules(), federation.Rules(), clusterapi.Rules(), gitops.Rules(), crossplane.Rules(), operators.Rules())
}
