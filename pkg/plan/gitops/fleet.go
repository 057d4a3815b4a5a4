package gitops

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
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
	fleetPart = plan.Link{Reason: FleetParentDeleted, Part: true}
)

// fleetParents holds, for each kind, its finalizer and the work behind it.
var fleetParents = map[schema.GroupKind]struct {
	finalizer string
	write     func(*plan.Node, *plan.Script)
}{
	gitRepoKind:      {fleetGroup + "/gitrepo-finalizer", deleteGitRepo},
	helmOpKind:       {fleetGroup + "/helmop-finalizer", deleteHelmOp},
	bundleKind:       {fleetGroup + "/bundle-finalizer", deleteBundle},
	fleetClusterKind: {fleetGroup + "/cluster-finalizer", deleteFleetCluster},
}

func deleteFleetParent(n *plan.Node) {
	if parent, found := fleetParents[n.Type.GroupKind]; found && n.Has(parent.finalizer) {
		parent.write(n, n.Finalizer(parent.finalizer, fleet))
	}
}

func deleteGitRepo(n *plan.Node, s *plan.Script) {
	bundles, _ := n.Cluster.Labelled(bundleKind, n.Namespace, repoLabel, n.Name)
	s.Remove(fleetPart, bundles...)
	scans, _ := n.Cluster.List(imageScanKind, n.Namespace)
	for _, scan := range scans {
		if whole, known := plan.Decode[struct{ Spec struct{ GitRepoName string } }](scan); known && whole.Spec.GitRepoName == n.Name {
			s.Remove(fleetPart, scan)
		}
	}
	purgeNamespace(s, n.Object)
}

func deleteHelmOp(n *plan.Node, s *plan.Script) {
	if bundles, _ := n.Cluster.Labelled(bundleKind, n.Namespace, helmOpLabel, n.Name); len(bundles) > 0 {
		purgeNamespace(s, bundles[0])
		s.Take(fleetPart, bundles...)
	}
}

var fleetNamespaces = []string{"default", "fleet-local", "fleet-default", "cattle-fleet-system", "cattle-fleet-clusters-system"}

// purgeNamespace deletes the target Namespace of a GitRepo or Bundle that asks for it.
// Fleet does so in its own cluster, whichever clusters it deployed to.
func purgeNamespace(s *plan.Script, o *plan.Object) {
	whole, known := plan.Decode[struct {
		Spec struct {
			DeleteNamespace, KeepResources bool
			TargetNamespace, Namespace     string // a GitRepo's and a Bundle's
		}
	}](o)
	if !known || !whole.Spec.DeleteNamespace || whole.Spec.KeepResources {
		return
	}
	if name := whole.Spec.TargetNamespace + whole.Spec.Namespace; !slices.Contains(fleetNamespaces, name) && !strings.HasPrefix(name, "kube-") {
		namespace, _ := o.Cluster.Get(plan.NamespaceKind, "", name)
		s.Take(plan.Link{Reason: FleetParentDeleted, Detail: "deleteNamespace is set"}, namespace)
	}
}

func deleteBundle(n *plan.Node, s *plan.Script) {
	namesakes, _ := n.Cluster.Labelled(bundleDeploymentKind, "", bundleLabel, n.Name)
	s.Remove(fleetPart, slices.DeleteFunc(slices.Clone(namesakes), func(o *plan.Object) bool { return o.Labels.Get(bundleNamespaceLabel) != n.Namespace })...)
	values, _ := n.Cluster.Get(kube.Secret, n.Namespace, n.Name) // Fleet takes any Secret of this name for the Bundle's own
	s.Take(fleetPart, values)
}

// deleteFleetCluster deletes the Namespace that holds a member's BundleDeployments.
func deleteFleetCluster(n *plan.Node, s *plan.Script) {
	agent, _ := n.Cluster.Get(bundleKind, n.Namespace, agentBundle+"-"+n.Name)
	s.Take(fleetPart, agent)
	if whole, known := plan.Decode[struct{ Status struct{ Namespace string } }](n.Object); known {
		namespace, _ := n.Cluster.Get(plan.NamespaceKind, "", whole.Status.Namespace)
		s.Take(fleetPart, namespace)
	}
}

// fleetParentOf finds what made a Bundle or a BundleDeployment.
func fleetParentOf(o *plan.Object) *manager {
	var parent *plan.Object
	switch {
	case o.Is(bundleDeploymentKind):
		parent, _ = o.Cluster.Optional().Get(bundleKind, o.Labels.Get(bundleNamespaceLabel), o.Labels.Get(bundleLabel))
	case o.Is(bundleKind) && o.Labels.Has(helmOpLabel):
		parent, _ = o.Cluster.Optional().Get(helmOpKind, o.Namespace, o.Labels.Get(helmOpLabel))
	case o.Is(bundleKind):
		parent, _ = o.Cluster.Optional().Get(gitRepoKind, o.Namespace, o.Labels.Get(repoLabel))
	}
	if parent == nil {
		return nil
	}
	return &manager{Object: parent, cascades: true}
}
