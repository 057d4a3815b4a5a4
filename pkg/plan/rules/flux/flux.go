// Package flux holds the rules by which Flux deletes what a Kustomization or a HelmRelease has deployed.
package flux

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/helm"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	flux          = "Flux"
	fluxFinalizer = "finalizers.fluxcd.io"
	suspendPatch  = `{"spec":{"suspend":true}}`
)

// Rules returns Flux's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "flux", Matches: plan.Finalizers(fluxFinalizer), Delete: func(d *plan.Deletion) { d.Finalizer(fluxFinalizer, flux) }},
		{
			Name: "flux-kustomization", Matches: plan.Kinds(kustomizationKind), Delete: deleteKustomization, Review: orderBeforeRights,
			Prune: pruneKustomization, Remains: remainsOf(kustomizationKind),
		},
		{
			Name: "flux-helm-release", Matches: plan.Kinds(helmReleaseKind), Delete: deleteHelmRelease, Review: orderBeforeRights,
			Prune: upgradeHelmRelease, Remains: remainsOf(helmReleaseKind),
		},
		{Name: "flux-release-record", Matches: helm.IsRecord, Review: reviewRecord},
		{Name: "flux-applied", Matches: deployedBy(kustomizationKind), Review: gitops.RestoredBy(kustomizationOf), Pin: pinApplied},
		{Name: "flux-installed", Matches: deployedBy(helmReleaseKind), Review: gitops.RestoredBy(helmReleaseOf), Pin: pinInstalled},
		gitops.NotDeletedYet("flux-prune", KustomizationDeleted,
			"Flux has not deleted these yet. If their Kustomization is gone, it never will: see that Kustomization's Events."),
	}
}

// deployedBy matches the objects whose labels name a manager of that kind.
func deployedBy(kind schema.GroupKind) plan.Match {
	label := kind.Group + "/name"
	return func(o *snapshot.Object) bool { return o.Labels.Get(label) != "" }
}

// fluxSpec is what a Kustomization and a HelmRelease have in common.
type fluxSpec struct {
	Suspend            bool
	ServiceAccountName string
	KubeConfig         *struct{ SecretRef, ConfigMapRef struct{ Name string } }
}

type fluxStatus struct {
	snapshot.Status
	Inventory struct{ Entries []struct{ ID, V string } }
}

// items parses the inventory. An entry that makes no sense is left out.
func (s fluxStatus) items() (items []gitops.Item) {
	for _, entry := range s.Inventory.Entries {
		// namespace_name_group_kind, where a colon in the name is written as two underscores
		if parts := strings.Split(entry.ID, "_"); len(parts) >= 4 {
			last := len(parts) - 1
			name := strings.ReplaceAll(strings.Join(parts[1:last-1], "_"), "__", ":")
			items = append(items, gitops.Item{Kind: schema.GroupVersionKind{Group: parts[last-1], Version: entry.V, Kind: parts[last]}, Namespace: parts[0], Name: name})
		}
	}
	return items
}

// fluxOwner returns the namespace and name that an object's labels give for a manager of that kind.
func fluxOwner(o *snapshot.Object, kind schema.GroupKind) (namespace, name string) {
	return o.Labels.Get(kind.Group + "/namespace"), o.Labels.Get(kind.Group + "/name")
}

func labelledFor(deployer, o *snapshot.Object) bool {
	namespace, name := fluxOwner(o, deployer.Type.GroupKind)
	return namespace == deployer.Namespace && name == deployer.Name
}

// remainsOf finds what a manager of that kind has left terminating. Flux lets go of a manager without waiting for ever, or at all.
func remainsOf(kind schema.GroupKind) func(*snapshot.Cluster, api.Ref) []*snapshot.Object {
	return func(c *snapshot.Cluster, gone api.Ref) []*snapshot.Object {
		if gone.GroupKind() != kind {
			return nil
		}
		return gitops.Remains(c, gone, func(o *snapshot.Object) bool {
			namespace, name := fluxOwner(o, kind)
			return namespace == gone.Namespace && name == gone.Name
		})
	}
}

// fluxManager finds the manager that an object's labels name, and lets describe say what it does.
func fluxManager[T any](o *snapshot.Object, kind schema.GroupKind, describe func(*snapshot.Object, *T) *gitops.Manager) *gitops.Manager {
	namespace, name := fluxOwner(o, kind)
	found := o.Cluster.Optional().Get(kind, namespace, name).Found
	if found != nil {
		if whole, known := snapshot.DecodeOptional[T](found); known {
			return describe(found, whole)
		}
	}
	return &gitops.Manager{Name: fmt.Sprintf("Flux's %s %s/%s", kind.Kind, namespace, name)}
}

// kubeconfig returns the Secret or ConfigMap that leads to another cluster, or else its name if it is known to be missing.
func (s fluxSpec) kubeconfig(d *plan.Deletion) (o *snapshot.Object, missing string) {
	if s.KubeConfig == nil {
		return nil, ""
	}
	kind, name := kube.Secret, s.KubeConfig.SecretRef.Name
	if name == "" {
		kind, name = kube.ConfigMap, s.KubeConfig.ConfigMapRef.Name
	}
	found := d.Cluster.Get(kind, d.Namespace, name)
	if found.Absent {
		return nil, kind.Kind + "/" + name
	}
	return found.Found, ""
}

// target returns the cluster that Flux deploys to, or nil. A kubeconfig Secret is
// never read: its name picks a context, and confirms or the owner labels vouch for that.
func (s fluxSpec) target(v gitops.Inventory, confirms func(*snapshot.Cluster) bool) *snapshot.Cluster {
	d := v.Manager
	if s.KubeConfig == nil {
		return d.Cluster
	}
	name := cmp.Or(s.KubeConfig.SecretRef.Name, s.KubeConfig.ConfigMapRef.Name)
	m := snapshot.Member{
		Name: gitops.MemberName(d, name, strings.TrimSuffix(name, "-kubeconfig")),
		Confirms: func(c *snapshot.Cluster) bool {
			return slices.ContainsFunc(gitops.Find(c, v.Items), func(o *snapshot.Object) bool { return labelledFor(d.Object, o) }) || confirms != nil && confirms(c)
		},
	}
	if s.KubeConfig.SecretRef.Name == "" {
		config := gitops.Settings[struct{ Data struct{ Address string } }](d.Cluster, d.Namespace, name)
		m.Servers = []string{config.Data.Address}
	}
	return v.Member(m)
}
