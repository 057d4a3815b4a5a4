// Package helm holds what an uninstall and an upgrade of a Helm release delete, whether helm or a controller runs them.
package helm

import (
	"fmt"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// ReleaseUninstalled is the reason of what goes with a release.
const ReleaseUninstalled api.Reason = "ReleaseUninstalled"

// ResourcePolicy is the annotation that keeps an object through an uninstall.
const ResourcePolicy = "helm.sh/resource-policy"

const managedBy = "app.kubernetes.io/managed-by"

// Rules returns Helm's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "helm", Matches: plan.Everything, Review: review},
		{
			Name: "helm-release", Matches: IsRecord, Release: findRelease, Delete: uninstallTarget, Review: warnOfLateHooks,
			Prune: upgradeTarget, Remains: remainsOf, Explain: explainRecord,
		},
		gitops.NotDeletedYet("helm-uninstall", ReleaseUninstalled, "Their Helm release has not been uninstalled yet. "+
			"Helm first waits for its hooks. Flux uninstalls before a HelmRelease goes; Fleet's agent does so afterwards, if it is connected."),
	}
}

// ReleaseOf returns the release that an object's annotations name.
func ReleaseOf(o *snapshot.Object) (namespace, name string) {
	return o.Annotation("meta.helm.sh/release-namespace"), o.Annotation("meta.helm.sh/release-name")
}

// IsRecord reports whether an object stores one revision of a release.
func IsRecord(o *snapshot.Object) bool {
	return (o.Is(kube.Secret) || o.Is(kube.ConfigMap)) && o.Labels.Get("owner") == "helm" && strings.HasPrefix(o.Name, "sh.helm.release.v1.")
}

// review says what Helm, which has no controller, will not do. It reads nothing.
func review(d *plan.Deletion) {
	if d.Reason() == ReleaseUninstalled || d.Uninstalls() {
		return
	}
	if IsRecord(d.Object) {
		d.MarkRoutine()
	}
	if IsRecord(d.Object) && (d.IsTarget() || d.Labels.Get("status") == "deployed") && !goesWhole(d, d.Namespace, d.Labels.Get("name")) {
		d.Warn(api.Finding{
			Code: "HelmRecord",
			Message: fmt.Sprintf("Deleting a record of Helm release %s/%s removes nothing else: the release's objects stay, unless they are listed here.",
				d.Namespace, d.Labels.Get("name")),
			Remedy: api.Advise("To uninstall it:", api.Kubectl(d.Cluster.Context, "cascade", "delete", "--release="+d.Labels.Get("name"), "-n", d.Namespace)),
		})
	}
	if namespace, name := ReleaseOf(d.Object); d.IsTarget() && name != "" && d.Labels.Get(managedBy) == "Helm" && d.Controller() == nil && !goesWhole(d, namespace, name) {
		d.Warn(api.Finding{
			Code:    "PartOfHelmRelease",
			Message: fmt.Sprintf("Only part of Helm release %s/%s goes. The rest stays, and its next upgrade puts that part back.", namespace, name),
		})
	}
}

// goesWhole reports whether all of a release's objects that have been read go. One alone says too little: the rest may be elsewhere.
func goesWhole(d *plan.Deletion, namespace, name string) bool {
	type key struct{}
	type release struct{ namespace, name string }
	type tally struct{ going, staying int }
	counts := snapshot.Memo(d.Cluster, key{}, func() map[release]tally {
		all := map[release]tally{}
		for o := range d.Cluster.Objects() {
			namespace, name := ReleaseOf(o)
			if IsRecord(o) && o.Labels.Get("status") == "deployed" && d.Sim.Going(o) {
				namespace, name = o.Namespace, o.Labels.Get("name")
			}
			if counts := all[release{namespace, name}]; name != "" && o.Controller() == nil {
				if d.Sim.Going(o) {
					counts.going++
				} else {
					counts.staying++
				}
				all[release{namespace, name}] = counts
			}
		}
		return all
	})[release{namespace, name}]
	return counts.going > 1 && counts.staying == 0
}
