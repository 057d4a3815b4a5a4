// Package k3s holds the rule by which k3s' helm-controller uninstalls the release of a HelmChart.
// It follows k3s-io/helm-controller 21a911f86.
package k3s

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/helm"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	finalizer = "wrangler.cattle.io/on-helm-chart-remove"
	unmanaged = "helmcharts.helm.cattle.io/unmanaged"
)

var (
	chartKind  = schema.GroupKind{Group: "helm.cattle.io", Kind: "HelmChart"}
	configKind = schema.GroupKind{Group: "helm.cattle.io", Kind: "HelmChartConfig"}
)

// Rules returns the rules of k3s.
func Rules() []plan.Rule {
	return []plan.Rule{{Name: "k3s-chart", Matches: plan.Kinds(chartKind), Delete: deleteChart, Review: reviewChart}}
}

type chart struct {
	Spec struct {
		TargetNamespace, Driver, HelmVersion              string
		AuthSecret, DockerRegistrySecret, RepoCAConfigMap struct{ Name string }
	}
}

// deleteChart has a Job uninstall the release, and then removes what the controller made for its Jobs.
func deleteChart(d *plan.Deletion) {
	c, known := snapshot.Decode[chart](d.Object)
	if !d.HasFinalizer(finalizer) {
		if known {
			c.leave(d, "it has no finalizer "+finalizer)
		}
		return
	}
	s := d.Finalizer(finalizer, "k3s' Helm controller")
	switch {
	case d.HasAnnotation(unmanaged):
		s.Wait(plan.UntilFixed, api.Finding{
			Code:    "ChartUnmanaged",
			Message: "These stay terminating: k3s ignores a HelmChart that has the annotation " + unmanaged + ", even its finalizer.",
			Remedy: api.Advise("To keep the release, remove the finalizer. To have it uninstalled, remove the annotation:",
				d.Command("annotate", unmanaged+"-")),
		})
	case !known:
	case cmp.Or(c.Spec.HelmVersion, "v3") != "v3":
		c.leave(d, "k3s uninstalls only with Helm v3")
	case goesWithNamespace(d) || !gitops.GoesBefore(d, "its Namespace", d.Cluster.Namespace(d.Namespace)):
		c.leave(d, "no Job can uninstall it from a terminating Namespace")
	default:
		c.awaitMounts(d, s)
		c.uninstall(d, s)
	}
}

func goesWithNamespace(d *plan.Deletion) bool {
	namespace := d.Cluster.Namespace(d.Namespace)
	return namespace != nil && (namespace.Terminating() || d.Parent() != nil && d.Parent().Object == namespace)
}

func (c *chart) release(d *plan.Deletion) *helm.Release {
	namespace := cmp.Or(c.Spec.TargetNamespace, d.Namespace)
	at := helm.Location{Storage: namespace, Namespace: namespace, Name: d.Name, InConfigMaps: c.Spec.Driver == "configmap"}
	return at.Open(d.Cluster, gitops.Inventory{Manager: d})
}

func (c *chart) leave(d *plan.Deletion, because string) {
	gitops.Inventory{Manager: d, Items: c.release(d).Recorded()}.Leave(because)
}

// awaitMounts holds the uninstall for what its Job mounts, although it fetches no chart.
func (c *chart) awaitMounts(d *plan.Deletion, s *plan.Script) {
	await := func(kind schema.GroupKind, name string) {
		if name == "" {
			return
		}
		mounted := d.Cluster.Optional().Get(kind, d.Namespace, name)
		if d.Needs("what its uninstall Job mounts", mounted.Found); mounted.Absent {
			s.Wait(plan.UntilFixed, api.Finding{
				Code:    "UninstallCannotStart",
				Message: fmt.Sprintf("These stay terminating: the Job that uninstalls them mounts %s/%s, which is gone.", kind.Kind, name),
				Remedy:  api.Advise("Put that back, or remove it from the HelmChart's spec."),
			})
		}
	}
	await(kube.Secret, c.Spec.AuthSecret.Name)
	await(kube.Secret, c.Spec.DockerRegistrySecret.Name)
	await(kube.ConfigMap, c.Spec.RepoCAConfigMap.Name)
}

func (c *chart) uninstall(d *plan.Deletion, s *plan.Script) {
	r, helpers := c.release(d), helpersOf(d)
	tidy := func() {
		r.DeleteRecords(s)
		s.Delete(plan.Link{Reason: helm.ReleaseUninstalled, Detail: "made to install it", Bookkeeping: true}, helpers...)
	}
	if r.Absent() { // as after an install that never began
		tidy()
	} else {
		r.Uninstall(s, api.Background, true, tidy)
	}
}

// helpersOf returns what the controller made in order to run Helm.
func helpersOf(d *plan.Deletion) (helpers []*snapshot.Object) {
	add := func(kind schema.GroupKind, namespace, prefix string) {
		if o := d.Cluster.Get(kind, namespace, prefix+d.Name).Found; o != nil && o.Annotation("objectset.rio.cattle.io/owner-name") == d.Name {
			helpers = append(helpers, o)
		}
	}
	add(kube.Job, d.Namespace, "helm-install-")
	add(kube.ServiceAccount, d.Namespace, "helm-")
	add(kube.ClusterRoleBinding, "", "helm-"+d.Namespace+"-")
	add(kube.Secret, d.Namespace, "chart-values-")
	add(kube.ConfigMap, d.Namespace, "chart-content-")
	return helpers
}

// reviewChart names what stays.
func reviewChart(d *plan.Deletion) {
	d.Keep(api.LeftBehind, "it applies to the next HelmChart of that name", d.Cluster.Optional().Get(configKind, d.Namespace, d.Name).Found)
	c, known := snapshot.DecodeOptional[chart](d.Object)
	if !known || !d.HasFinalizer(finalizer) || d.HasAnnotation(unmanaged) || d.IsTarget() || !goesWithNamespace(d) {
		return
	}
	if slices.ContainsFunc(gitops.Find(d.Cluster.Optional(), c.release(d).Recorded()), d.Sim.Survives) {
		d.Warn(api.Finding{
			Code:    gitops.ObjectsLeftBehind,
			Message: fmt.Sprintf("%s goes with its Namespace, so k3s does not uninstall it. What it has deployed elsewhere stays.", d),
			Remedy:  api.Advise("To uninstall it, delete it by itself first:", d.Command("cascade delete")),
		})
	}
}
