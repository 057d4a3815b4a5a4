// Package fleet holds the rules by which Fleet deletes on its hub, and its agents in their clusters.
package fleet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	fleet      = "Fleet"
	fleetGroup = "fleet.cattle.io"

	repoLabel            = fleetGroup + "/repo-name"
	helmOpLabel          = fleetGroup + "/fleet-helm-name"
	bundleLabel          = fleetGroup + "/bundle-name"
	bundleNamespaceLabel = fleetGroup + "/bundle-namespace"
)

var (
	gitRepoKind          = schema.GroupKind{Group: fleetGroup, Kind: "GitRepo"}
	helmOpKind           = schema.GroupKind{Group: fleetGroup, Kind: "HelmOp"}
	imageScanKind        = schema.GroupKind{Group: fleetGroup, Kind: "ImageScan"}
	bundleKind           = schema.GroupKind{Group: fleetGroup, Kind: "Bundle"}
	bundleDeploymentKind = schema.GroupKind{Group: fleetGroup, Kind: "BundleDeployment"}
	fleetClusterKind     = schema.GroupKind{Group: fleetGroup, Kind: "Cluster"}

	// Fleet's own objects are bookkeeping: what orphan promises to keep is in the member.
	fleetPart = plan.Link{Reason: FleetParentDeleted, Bookkeeping: true}
)

// FleetParentDeleted is the reason of Fleet's own objects.
const FleetParentDeleted api.Reason = "FleetParentDeleted"

// Rules returns Fleet's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "fleet-hub", Matches: plan.Kinds(slices.Collect(maps.Keys(fleetParents))...), Delete: deleteFleetParent},
		{Name: "fleet-agent", Matches: plan.Kinds(bundleDeploymentKind), Delete: deleteBundleDeployment},
		{Name: "fleet-bookkeeping", Matches: plan.Kinds(bundleKind, bundleDeploymentKind), Review: gitops.RestoredBy(fleetParentOf)},
		{Name: "fleet-deployed", Matches: func(o *snapshot.Object) bool { return o.HasAnnotation(fleetSet) }, Review: gitops.RestoredBy(bundleDeploymentOf)},
	}
}

// fleetParents holds, for each kind, its finalizer and the work behind it.
var fleetParents = map[schema.GroupKind]struct {
	finalizer string
	write     func(*plan.Deletion, *plan.Script)
}{
	gitRepoKind:      {fleetGroup + "/gitrepo-finalizer", deleteGitRepo},
	helmOpKind:       {fleetGroup + "/helmop-finalizer", deleteHelmOp},
	bundleKind:       {fleetGroup + "/bundle-finalizer", deleteBundle},
	fleetClusterKind: {fleetGroup + "/cluster-finalizer", deleteFleetCluster},
}

func deleteFleetParent(d *plan.Deletion) {
	if parent := fleetParents[d.Type.GroupKind]; d.HasFinalizer(parent.finalizer) {
		parent.write(d, d.Finalizer(parent.finalizer, fleet))
	}
}

func deleteGitRepo(d *plan.Deletion, s *plan.Script) {
	bundles := d.Cluster.Labelled(bundleKind, d.Namespace, repoLabel, d.Name).Found
	s.DeleteAndWait(fleetPart, bundles...)
	scans := d.Cluster.List(imageScanKind, d.Namespace).Found
	for _, scan := range scans {
		if whole, known := snapshot.Decode[struct{ Spec struct{ GitRepoName string } }](scan); known && whole.Spec.GitRepoName == d.Name {
			s.DeleteAndWait(fleetPart, scan)
		}
	}
	purgeNamespace(s, d.Object)
}

func deleteHelmOp(d *plan.Deletion, s *plan.Script) {
	if bundles := d.Cluster.Labelled(bundleKind, d.Namespace, helmOpLabel, d.Name).Found; len(bundles) > 0 {
		purgeNamespace(s, bundles[0])
		s.Delete(fleetPart, bundles...)
	}
}

var fleetNamespaces = []string{"default", "fleet-local", "fleet-default", "cattle-fleet-system", "cattle-fleet-clusters-system"}

// purgeNamespace deletes the target Namespace of a GitRepo or Bundle that asks for it.
// Fleet does so in its own cluster, whichever clusters it deployed to.
func purgeNamespace(s *plan.Script, o *snapshot.Object) {
	whole, known := snapshot.Decode[struct {
		Spec struct {
			DeleteNamespace, KeepResources bool
			TargetNamespace, Namespace     string // a GitRepo's and a Bundle's
		}
	}](o)
	if !known || !whole.Spec.DeleteNamespace || whole.Spec.KeepResources {
		return
	}
	if name := whole.Spec.TargetNamespace + whole.Spec.Namespace; !slices.Contains(fleetNamespaces, name) && !strings.HasPrefix(name, "kube-") {
		namespace := o.Cluster.Get(api.NamespaceKind, "", name)
		s.Delete(plan.Link{Reason: FleetParentDeleted, Detail: "deleteNamespace is set"}, namespace.Found)
		if namespace.Absent && name != "" {
			s.Wait(plan.UntilFixed, api.Finding{
				Code:    "NamespaceMissing",
				Message: fmt.Sprintf("%s has deleteNamespace set, and Fleet tries for ever to delete Namespace/%s, which its own cluster does not have.", o, name),
				Remedy:  api.Advise("Give it one to delete:", api.Kubectl(o.Cluster.Context, "create", "namespace", name)),
			})
		}
	}
}

func deleteBundle(d *plan.Deletion, s *plan.Script) {
	namesakes := d.Cluster.Labelled(bundleDeploymentKind, "", bundleLabel, d.Name).Found
	s.DeleteAndWait(fleetPart, slices.DeleteFunc(slices.Clone(namesakes), func(o *snapshot.Object) bool { return o.Labels.Get(bundleNamespaceLabel) != d.Namespace })...)
	values := d.Cluster.Get(kube.Secret, d.Namespace, d.Name).Found // Fleet takes any Secret of this name for the Bundle's own
	s.Delete(fleetPart, values)
}

// deleteFleetCluster deletes the Namespace that holds a member's BundleDeployments.
func deleteFleetCluster(d *plan.Deletion, s *plan.Script) {
	agent := d.Cluster.Get(bundleKind, d.Namespace, agentBundle+"-"+d.Name).Found
	s.Delete(fleetPart, agent)
	if whole, known := snapshot.Decode[struct{ Status struct{ Namespace string } }](d.Object); known {
		namespace := d.Cluster.Get(api.NamespaceKind, "", whole.Status.Namespace).Found
		s.Delete(fleetPart, namespace)
	}
}

// fleetParentOf finds what made a Bundle or a BundleDeployment.
func fleetParentOf(o *snapshot.Object) *gitops.Manager {
	var parent *snapshot.Object
	switch {
	case o.Is(bundleDeploymentKind):
		parent = o.Cluster.Optional().Get(bundleKind, o.Labels.Get(bundleNamespaceLabel), o.Labels.Get(bundleLabel)).Found
	case o.Is(bundleKind) && o.Labels.Has(helmOpLabel):
		parent = o.Cluster.Optional().Get(helmOpKind, o.Namespace, o.Labels.Get(helmOpLabel)).Found
	case o.Is(bundleKind):
		parent = o.Cluster.Optional().Get(gitRepoKind, o.Namespace, o.Labels.Get(repoLabel)).Found
	}
	if parent == nil {
		return nil
	}
	return &gitops.Manager{Object: parent}
}
