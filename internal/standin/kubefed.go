package standin

import "fmt"

const (
	kubeFedNamespace = "kube-federation-system"
	kubeFedFinalizer = "kubefed.io/sync-controller"
	kubeFedManaged   = "kubefed.io/managed"
)

var (
	kubeFedCluster      = kind{"core.kubefed.io/v1beta1", "KubeFedCluster", true}
	typeConfig          = kind{"core.kubefed.io/v1beta1", "FederatedTypeConfig", true}
	federatedNamespace  = kind{"types.kubefed.io/v1beta1", "FederatedNamespace", true}
	federatedDeployment = kind{"types.kubefed.io/v1beta1", "FederatedDeployment", true}
)

// KubeFed places each FederatedDeployment in every member, so its spec.placement must say that.
var KubeFed = System{
	hubKinds: []kind{kubeFedCluster, typeConfig, federatedNamespace, federatedDeployment},
	settings: `
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-federation-system}}
- apiVersion: core.kubefed.io/v1beta1
  kind: FederatedTypeConfig
  metadata: {name: namespaces, namespace: kube-federation-system}
  spec:
    propagation: Enabled
    federatedType: {group: types.kubefed.io, version: v1beta1, kind: FederatedNamespace, pluralName: federatednamespaces, scope: Namespaced}
    targetType: {version: v1, kind: Namespace, pluralName: namespaces, scope: Cluster}
- apiVersion: core.kubefed.io/v1beta1
  kind: FederatedTypeConfig
  metadata: {name: deployments.apps, namespace: kube-federation-system}
  spec:
    propagation: Enabled
    federatedType: {group: types.kubefed.io, version: v1beta1, kind: FederatedDeployment, pluralName: federateddeployments, scope: Namespaced}
    targetType: {group: apps, version: v1, kind: Deployment, pluralName: deployments, scope: Namespaced}`,
	registration: func(m Member) string {
		return fmt.Sprintf(`{apiVersion: %s, kind: KubeFedCluster, metadata: {name: %s, namespace: %s}, spec: {apiEndpoint: %q}}`,
			kubeFedCluster.apiVersion, m.Name, kubeFedNamespace, m.Server)
	},
	reconcile: func(f *Federation) {
		f.each(f.hub, kubeFedCluster, func(a *attempt, cluster object) { f.probe(a, cluster, "Ready") })
		f.each(f.hub, federatedDeployment, f.syncKubeFed)
	},
}

func (f *Federation) syncKubeFed(a *attempt, o object) {
	copied := newObject(deploymentKind, o.GetNamespace(), o.GetName(), field(o, "spec", "template", "spec"))
	copied.SetLabels(map[string]string{kubeFedManaged: "true"})
	registrations := a.list(f.hub, kubeFedCluster, kubeFedNamespace, "")
	switch {
	case !has(o, kubeFedFinalizer) && !terminating(o):
		a.patch(f.hub, o, `{"metadata":{"finalizers":[%q]}}`, kubeFedFinalizer)
	case !has(o, kubeFedFinalizer):
	case terminating(o) && o.GetAnnotations()["kubefed.io/orphan"] == "true":
		a.release(f.hub, o, kubeFedFinalizer)
		for _, registration := range registrations {
			a.patch(f.members[registration.GetName()], copied, `{"metadata":{"labels":{%q:null}}}`, kubeFedManaged)
		}
	default:
		f.syncCopies(a, o, copied, registrations, kubeFedFinalizer)
	}
}
