package gitops

import (
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// keepMarks are how people tell a deployer never to delete an object.
var keepMarks = []snapshot.Pair{
	{Key: "helm.sh/resource-policy", Value: "keep"},
	{Key: "argocd.argoproj.io/sync-options", Value: "Delete=false"},
	{Key: "argocd.argoproj.io/sync-options", Value: "Prune=false"},
	{Key: "kustomize.toolkit.fluxcd.io/prune", Value: "disabled"},
}

// KeepMarks returns the rule that calls out an object which somebody has marked as one to keep, and which goes even so.
func KeepMarks() plan.Rule {
	return plan.Rule{Name: "keep-marks", Matches: plan.Everything, Review: func(d *plan.Deletion) {
		for _, mark := range keepMarks {
			annotation, _ := d.ShortAnnotation(mark.Key)
			if value := annotation + d.Labels.Get(mark.Key); value != "" && !d.Terminating() && strings.Contains(strings.ToLower(value), strings.ToLower(mark.Value)) {
				d.Warn(api.Finding{Code: "MarkedToKeep", Message: "These are marked " + mark.Key + ": " + mark.Value + ", and go even so."})
				return
			}
		}
	}}
}
