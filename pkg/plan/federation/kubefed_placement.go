package federation

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

var (
	kubeFedCluster = schema.GroupKind{Group: "core.kubefed.io", Kind: "KubeFedCluster"}
	kubeFedConfig  = schema.GroupKind{Group: "core.kubefed.io", Kind: "KubeFedConfig"}
	typeConfigKind = schema.GroupKind{Group: "core.kubefed.io", Kind: "FederatedTypeConfig"}
)

func readKubeFedMember(o *plan.Object) (member, bool) {
	whole, known := plan.Decode[struct {
		Spec   struct{ APIEndpoint, CABundle string }
		Status plan.Status
	}](o)
	if !known {
		return member{}, false
	}
	m := newMember(o, whole.Status, "Ready")
	m.Servers, m.CA = []string{whole.Spec.APIEndpoint}, decodeCA(whole.Spec.CABundle)
	if offline := whole.Status.Condition("Offline"); offline.True() && m.health.Status == "" {
		m.health.Message = "it is offline"
	}
	return m, true
}

// typeConfig is a FederatedTypeConfig, with the settings of the control plane in its namespace.
type typeConfig struct {
	*plan.Object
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

// typeConfigs reads the type maps of every KubeFed control plane on a hub.
func typeConfigs(hub *plan.Cluster) (configs []typeConfig, known bool) {
	type key struct{}
	type all struct {
		configs []typeConfig
		known   bool
	}
	found := plan.Memo(hub, key{}, func() (found all) {
		objects, listed := hub.List(typeConfigKind, "")
		found.known = listed
		for _, o := range objects {
			hub.Optional().List(kubeFedCluster, o.Namespace) // wanted next
			whole, decoded := plan.Decode[typeMap](o)
			config := typeConfig{Object: o, typeMap: whole}
			if settled := config.readSettings(hub); decoded && settled {
				found.configs = append(found.configs, config)
			} else {
				found.known = false
			}
		}
		return found
	})
	return found.configs, found.known
}

func (c *typeConfig) readSettings(hub *plan.Cluster) (known bool) {
	c.adopts = true
	o, known := hub.Get(kubeFedConfig, c.Namespace, "kubefed")
	if o == nil {
		return known
	}
	whole, known := plan.Decode[struct {
		Spec struct {
			Scope          string
			SyncController struct{ AdoptResources string }
		}
	}](o)
	if known {
		c.limited, c.adopts = whole.Spec.Scope == "Namespaced", whole.Spec.SyncController.AdoptResources != "Disabled"
	}
	return known
}

// stopped reports whether the type's controller is off.
func (c typeConfig) stopped() (plan.Finding, bool) {
	if c.Spec.Propagation != "Disabled" && c.Status.PropagationController != "NotRunning" {
		return plan.Finding{}, false
	}
	return plan.Finding{
		Code:    "ControllerStopped",
		Message: fmt.Sprintf("KubeFed's controller for %s is stopped, so nothing releases these or deletes their copies.", c.Spec.FederatedType.Kind),
		Remedy:  "Enable propagation of the type:\n" + c.Command("patch", "--type=merge", "-p", `{"spec":{"propagation":"Enabled"}}`),
	}, true
}

// federated is a federated object, with all that decides where its copies are.
type federated struct {
	*plan.Object
	config    typeConfig
	namespace *plan.Object // the FederatedNamespace that narrows its placement, if any
}

// federatedOf returns nil for an object that no control plane serves.
func federatedOf(o *plan.Object) (f *federated, known bool) {
	configs, known := typeConfigs(o.Cluster)
	if !known {
		return nil, false
	}
	for _, config := range configs {
		serves := o.Is(config.Spec.FederatedType.groupKind()) && (!config.limited || config.Namespace == o.Namespace)
		if serves && (f == nil || config.limited) {
			f = &federated{Object: o, config: config}
		}
	}
	if f == nil || o.Namespace == "" || f.isNamespace() {
		return f, true
	}
	for _, config := range configs {
		if config.Namespace == f.config.Namespace && config.Spec.TargetType.groupKind() == plan.NamespaceKind {
			f.namespace, known = o.Cluster.Get(config.Spec.FederatedType.groupKind(), o.Namespace, o.Namespace)
		}
	}
	return f, known
}

func (f *federated) isNamespace() bool {
	return f.config.Spec.TargetType.groupKind() == plan.NamespaceKind
}

// ignored recognises a FederatedNamespace that KubeFed does not act on.
func (f *federated) ignored() bool {
	return f.isNamespace() && (f.Name != f.Namespace || systemNamespace(f.Name) || f.Name == f.config.Namespace)
}

// target names the copies, but for their context.
func (f *federated) target() plan.Ref {
	t := f.config.Spec.TargetType
	ref := plan.Ref{APIVersion: schema.GroupVersion{Group: t.Group, Version: t.Version}.String(), Kind: t.Kind, Namespace: f.Namespace, Name: f.Name}
	if f.isNamespace() {
		ref.Namespace = ""
	}
	return ref
}

// placement returns the members that the spec selects. The status is no guide: it freezes once the delete starts.
func (f *federated) placement() []member {
	members := membersOf(f.Cluster, kubeFedCluster, f.config.Namespace, readKubeFedMember)
	switch {
	case f.namespace != nil:
		members = selected(f.namespace, members)
	case f.Namespace != "" && !f.isNamespace() && !f.config.limited:
		return nil
	}
	return selected(f.Object, members)
}

// selected returns those members that one object's spec.placement names.
func selected(o *plan.Object, members []member) []member {
	type cluster struct{ Name string }
	whole, known := plan.Decode[struct {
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
	return slices.DeleteFunc(slices.Clone(members), func(m member) bool {
		if placement.Clusters != nil {
			return !slices.Contains(placement.Clusters, cluster{m.Name})
		}
		return !m.registration.Matches(placement.ClusterSelector)
	})
}

// neighbours returns the federated objects that are placed only while this FederatedNamespace exists.
func (f *federated) neighbours() (others []*federated, known bool) {
	configs, known := typeConfigs(f.Cluster)
	for _, config := range configs {
		if config.Namespace != f.config.Namespace || config.limited || config.Object == f.config.Object {
			continue
		}
		if t := f.Cluster.Type(config.Spec.FederatedType.groupKind()); t != nil && t.Namespaced {
			objects, listed := f.Cluster.List(t.GroupKind, f.Namespace)
			known = known && listed
			for _, o := range objects {
				others = append(others, &federated{Object: o, config: config, namespace: f.Object})
			}
		}
	}
	return others, known
}
