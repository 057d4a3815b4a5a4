package kubefed

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

var (
	clusterKind    = schema.GroupKind{Group: "core.kubefed.io", Kind: "KubeFedCluster"}
	configKind     = schema.GroupKind{Group: "core.kubefed.io", Kind: "KubeFedConfig"}
	typeConfigKind = schema.GroupKind{Group: "core.kubefed.io", Kind: "FederatedTypeConfig"}
)

func readMember(o *snapshot.Object) (federation.Member, bool) {
	whole, known := snapshot.Decode[struct {
		Spec   struct{ APIEndpoint, CABundle string }
		Status snapshot.Status
	}](o)
	if !known {
		return federation.Member{}, false
	}
	m := federation.NewMember(o, whole.Status, "Ready")
	m.Servers, m.CA = []string{whole.Spec.APIEndpoint}, federation.DecodeCA(whole.Spec.CABundle)
	if offline := whole.Status.Condition("Offline"); offline.True() && m.Health.Status == "" {
		m.Health.Message = "it is offline"
	}
	return m, true
}

// typeConfig is a FederatedTypeConfig, with the settings of the control plane in its namespace.
type typeConfig struct {
	*snapshot.Object
	*typeMap
	limited bool // the control plane serves only its own namespace
	adopts  bool
}

type typeMap struct {
	Spec struct {
		FederatedType, TargetType apiResource
		Propagation               string
	}
	Status struct{ PropagationController string }
}

type apiResource struct{ Group, Version, Kind, Scope string }

func (r apiResource) groupKind() schema.GroupKind {
	return schema.GroupKind{Group: r.Group, Kind: r.Kind}
}

type typeConfigList struct {
	found    []typeConfig
	complete bool
}

// typeConfigs reads the type maps of every KubeFed control plane on a hub.
func typeConfigs(hub *snapshot.Cluster) typeConfigList {
	type key struct{}
	return snapshot.Memo(hub, key{}, func() typeConfigList {
		objects := hub.List(typeConfigKind, "")
		list := typeConfigList{complete: objects.Complete}
		for _, o := range objects.Found {
			hub.Optional().List(clusterKind, o.Namespace) // wanted next
			whole, decoded := snapshot.Decode[typeMap](o)
			config := typeConfig{Object: o, typeMap: whole}
			if settled := config.readSettings(hub); decoded && settled {
				list.found = append(list.found, config)
			} else {
				list.complete = false
			}
		}
		return list
	})
}

func (c *typeConfig) readSettings(hub *snapshot.Cluster) (known bool) {
	c.adopts = true
	settings := hub.Get(configKind, c.Namespace, "kubefed")
	if settings.Found == nil {
		return settings.Absent
	}
	whole, known := snapshot.Decode[struct {
		Spec struct {
			Scope          string
			SyncController struct{ AdoptResources string }
		}
	}](settings.Found)
	if known {
		c.limited, c.adopts = whole.Spec.Scope == "Namespaced", whole.Spec.SyncController.AdoptResources != "Disabled"
	}
	return known
}

// stopped reports whether the type's controller is off.
func (c typeConfig) stopped() (api.Finding, bool) {
	if c.Spec.Propagation != "Disabled" && c.Status.PropagationController != "NotRunning" {
		return api.Finding{}, false
	}
	return api.Finding{
		Code:    "ControllerStopped",
		Message: fmt.Sprintf("KubeFed's controller for %s is stopped, so nothing releases these or deletes their copies.", c.Spec.FederatedType.Kind),
		Remedy:  api.Advise("Enable propagation of the type:", c.Command("patch", "--type=merge", "-p", `{"spec":{"propagation":"Enabled"}}`)),
	}, true
}

// federated is a federated object, with all that decides where its copies are.
type federated struct {
	*snapshot.Object
	config    typeConfig
	namespace *snapshot.Object // the FederatedNamespace that narrows its placement, if any
}

// federatedOf returns nil for an object that no control plane serves.
func federatedOf(o *snapshot.Object) (f *federated, known bool) {
	configs := typeConfigs(o.Cluster)
	if !configs.complete {
		return nil, false
	}
	for _, config := range configs.found {
		serves := o.Is(config.Spec.FederatedType.groupKind()) && (!config.limited || config.Namespace == o.Namespace)
		if serves && (f == nil || config.limited) {
			f = &federated{Object: o, config: config}
		}
	}
	if f == nil || o.Namespace == "" || f.isNamespace() {
		return f, true
	}
	for _, config := range configs.found {
		if config.Namespace == f.config.Namespace && config.Spec.TargetType.groupKind() == api.NamespaceKind {
			namespace := o.Cluster.Get(config.Spec.FederatedType.groupKind(), o.Namespace, o.Namespace)
			f.namespace = namespace.Found
			return f, namespace.Known()
		}
	}
	return f, true
}

func (f *federated) isNamespace() bool {
	return f.config.Spec.TargetType.groupKind() == api.NamespaceKind
}

// ignored recognises a FederatedNamespace that KubeFed does not act on.
func (f *federated) ignored() bool {
	return f.isNamespace() && (f.Name != f.Namespace || federation.SystemNamespace(f.Name) || f.Name == f.config.Namespace)
}

// target names the copies, but for their context.
func (f *federated) target() api.Ref { return f.config.copyOf(f.Namespace, f.Name) }

func (c typeConfig) copyOf(namespace, name string) api.Ref {
	t := c.Spec.TargetType
	if t.groupKind() == api.NamespaceKind {
		namespace = ""
	}
	return api.Ref{APIVersion: schema.GroupVersion{Group: t.Group, Version: t.Version}.String(), Kind: t.Kind, Namespace: namespace, Name: name}
}

// placement returns the members that the spec selects. The status is no guide: it freezes once the delete starts.
func (f *federated) placement() []federation.Member {
	members := federation.MembersOf(f.Cluster, clusterKind, f.config.Namespace, readMember)
	switch {
	case f.namespace != nil:
		members = selected(f.namespace, members)
	case f.Namespace != "" && !f.isNamespace() && !f.config.limited:
		return nil
	}
	return selected(f.Object, members)
}

// selected returns those members that one object's spec.placement names.
func selected(o *snapshot.Object, members []federation.Member) []federation.Member {
	type cluster struct{ Name string }
	whole, known := snapshot.Decode[struct {
		Spec struct {
			Placement struct {
				Clusters        []cluster
				ClusterSelector *metav1.LabelSelector
			}
		}
	}](o)
	if !known {
		return nil
	}
	placement := whole.Spec.Placement
	return slices.DeleteFunc(slices.Clone(members), func(m federation.Member) bool {
		if placement.Clusters != nil {
			return !slices.Contains(placement.Clusters, cluster{m.Name})
		}
		return !m.Registration.Matches(placement.ClusterSelector)
	})
}

// neighbours returns the federated objects that are placed only while this FederatedNamespace exists.
func (f *federated) neighbours() (others []*federated) {
	for _, config := range typeConfigs(f.Cluster).found {
		if config.Namespace != f.config.Namespace || config.limited || config.Object == f.config.Object {
			continue
		}
		if t := f.Cluster.Type(config.Spec.FederatedType.groupKind()); t != nil && t.Namespaced {
			for _, o := range f.Cluster.List(t.GroupKind, f.Namespace).Found {
				others = append(others, &federated{Object: o, config: config, namespace: f.Object})
			}
		}
	}
	return others
}
