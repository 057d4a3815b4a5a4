package gitops

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

const (
	flux          = "Flux"
	fluxFinalizer = "finalizers.fluxcd.io"
	suspendPatch  = `{"spec":{"suspend":true}}`
)

// fluxSpec is what a Kustomization and a HelmRelease have in common.
type fluxSpec struct {
	Suspend            bool
	ServiceAccountName string
	KubeConfig         *struct{ SecretRef, ConfigMapRef struct{ Name string } }
}

type fluxStatus struct {
	plan.Status
	Inventory struct{ Entries []struct{ ID, V string } }
}

// items parses the inventory. An entry that makes no sense is left out.
func (s fluxStatus) items() (items []item) {
	for _, entry := range s.Inventory.Entries {
		// namespace_name_group_kind, where a colon in the name is written as two underscores
		if parts := strings.Split(entry.ID, "_"); len(parts) >= 4 {
			last := len(parts) - 1
			name := strings.ReplaceAll(strings.Join(parts[1:last-1], "_"), "__", ":")
			items = append(items, item{schema.GroupVersionKind{Group: parts[last-1], Version: entry.V, Kind: parts[last]}, parts[0], name})
		}
	}
	return items
}

// fluxOwner returns the namespace and name that an object's labels give for a manager of that kind.
func fluxOwner(o *plan.Object, kind schema.GroupKind) (namespace, name string) {
	if name = o.Labels.Get(kind.Group + "/name"); name != "" {
		namespace = o.Labels.Get(kind.Group + "/namespace")
	}
	return namespace, name
}

func labelledFor(manager, o *plan.Object) bool {
	namespace, name := fluxOwner(o, manager.Type.GroupKind)
	return namespace == manager.Namespace && name == manager.Name
}

// fluxManager finds the manager that an object's labels name, and lets describe say what it does.
func fluxManager[T any](o *plan.Object, kind schema.GroupKind, describe func(*plan.Object, *T) *manager) *manager {
	namespace, name := fluxOwner(o, kind)
	if name == "" {
		return nil
	}
	found, _ := o.Cluster.Optional().Get(kind, namespace, name)
	if found != nil {
		if whole, known := plan.Peek[T](found); known {
			return describe(found, whole)
		}
	}
	return &manager{name: fmt.Sprintf("Flux's %s %s/%s", kind.Kind, namespace, name)}
}

// setSpec is a switch that sets one field of the spec. Values are JSON.
func setSpec(o *plan.Object, field, value, was string) plan.Switch {
	patch := func(value string) string { return fmt.Sprintf(`{"spec":{%q:%s}}`, field, value) }
	plain := strings.Trim(value, `"`)
	return plan.Switch{
		Object: o.Ref(), What: fmt.Sprintf("set spec.%s to %s", field, plain), Patch: patch(value), Undo: patch(was),
		Until: []plan.Condition{{Object: o.Ref(), Path: "{.spec." + field + "}", Equals: plain}},
	}
}

// lacksServiceAccount reports whether Flux will give up because the account that it impersonates is gone.
func (s fluxSpec) lacksServiceAccount(n *plan.Node) bool {
	if s.ServiceAccountName == "" {
		return false
	}
	account, known := n.Cluster.Get(kube.ServiceAccount, n.Namespace, s.ServiceAccountName)
	return known && (account == nil || !outruns(n, account))
}

// kubeconfig returns the Secret or ConfigMap that leads to another cluster, or else its name if it is known to be missing.
func (s fluxSpec) kubeconfig(n *plan.Node) (o *plan.Object, missing string) {
	if s.KubeConfig == nil {
		return nil, ""
	}
	kind, name := kube.Secret, s.KubeConfig.SecretRef.Name
	if name == "" {
		kind, name = kube.ConfigMap, s.KubeConfig.ConfigMapRef.Name
	}
	o, known := n.Cluster.Get(kind, n.Namespace, name)
	if known && o == nil {
		return nil, kind.Kind + "/" + name
	}
	return o, ""
}

// target returns the cluster that Flux deploys to, or nil. A kubeconfig Secret is
// never read: its name picks a context, and confirms or the owner labels vouch for that.
func (s fluxSpec) target(v inventory, confirms func(*plan.Cluster) bool) *plan.Cluster {
	n := v.manager
	if s.KubeConfig == nil {
		return n.Cluster
	}
	name := cmp.Or(s.KubeConfig.SecretRef.Name, s.KubeConfig.ConfigMapRef.Name)
	m := plan.Member{
		Name: memberName(n, name, strings.TrimSuffix(name, "-kubeconfig")),
		Confirms: func(c *plan.Cluster) bool {
			return slices.ContainsFunc(find(c, v.items), func(o *plan.Object) bool { return labelledFor(n.Object, o) }) || confirms != nil && confirms(c)
		},
	}
	if s.KubeConfig.SecretRef.Name == "" {
		config := settings[struct{ Data struct{ Address string } }](n.Cluster, n.Namespace, name)
		m.Servers = []string{config.Data.Address}
	}
	return v.member(m)
}
