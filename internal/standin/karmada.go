package standin

import (
	"fmt"
	"strings"
)

const (
	executionSpace     = "karmada-es-"
	bindingID          = "resourcebinding.karmada.io/permanent-id"
	karmadaManaged     = "karmada.io/managed"
	bindingFinalizer   = "karmada.io/binding-controller"
	clusterFinalizer   = "karmada.io/cluster-controller"
	executionFinalizer = "karmada.io/execution-controller"
	preserve           = "preserveResourcesOnDeletion"
)

var (
	karmadaCluster    = kind{"cluster.karmada.io/v1alpha1", "Cluster", false}
	propagationPolicy = kind{"policy.karmada.io/v1alpha1", "PropagationPolicy", true}
	resourceBinding   = kind{"work.karmada.io/v1alpha2", "ResourceBinding", true}
	karmadaWork       = kind{"work.karmada.io/v1alpha1", "Work", true}
)

// Karmada propagates to every member the Deployments that a PropagationPolicy selects by name, and the policy's Namespace.
// Its hub must run no workload controllers.
var Karmada = System{
	hubKinds: []kind{karmadaCluster, propagationPolicy, resourceBinding, karmadaWork},
	registration: func(m Member) string {
		return fmt.Sprintf(`
- {apiVersion: v1, kind: Namespace, metadata: {name: %[1]s%[2]s}}
- {apiVersion: %[3]s, kind: Cluster, metadata: {name: %[2]s, finalizers: [%[4]s]}, spec: {syncMode: Push, apiEndpoint: %[5]q}}`,
			executionSpace, m.Name, karmadaCluster.apiVersion, clusterFinalizer, m.Server)
	},
	reconcile: func(f *Federation) {
		f.each(f.hub, karmadaCluster, f.syncKarmadaCluster)
		f.each(f.hub, propagationPolicy, f.detect)
		f.each(f.hub, resourceBinding, func(a *attempt, binding object) {
			if terminating(binding) {
				a.delete(f.hub, a.list(f.hub, karmadaWork, "", bindingID+"="+binding.GetLabels()[bindingID])...)
				a.release(f.hub, binding, bindingFinalizer)
			}
		})
		f.each(f.hub, karmadaWork, f.execute)
	},
}

func (f *Federation) syncKarmadaCluster(a *attempt, cluster object) {
	if terminating(cluster) && !a.delete(f.hub, a.get(f.hub, namespaceKind, "", executionSpace+cluster.GetName())) {
		a.release(f.hub, cluster, clusterFinalizer)
	} else {
		f.probe(a, cluster, "Ready")
	}
}

// detect makes the bindings and the Works of a policy's templates.
func (f *Federation) detect(a *attempt, policy object) {
	namespace := a.get(f.hub, namespaceKind, "", policy.GetNamespace())
	if namespace == nil || terminating(namespace) {
		return
	}
	f.schedule(a, newObject(namespaceKind, "", namespace.GetName(), nil), false, func(work object) { work.SetOwnerReferences(controlledBy(namespace)) })
	claim := map[string]string{"propagationpolicy.karmada.io/name": policy.GetName(), "propagationpolicy.karmada.io/namespace": policy.GetNamespace()}
	for _, selector := range items(policy, "spec", "resourceSelectors") {
		template := a.get(f.hub, deploymentKind, policy.GetNamespace(), text(selector, "name"))
		if template == nil || terminating(template) {
			continue
		}
		if len(template.GetAnnotations()) == 0 {
			a.patch(f.hub, template, `{"metadata":{"annotations":%s}}`, encode(claim))
		}
		id := map[string]string{bindingID: "of-" + string(template.GetUID())}
		binding := newObject(resourceBinding, template.GetNamespace(), template.GetName()+"-deployment", nil, bindingFinalizer)
		binding.SetLabels(id)
		binding.SetAnnotations(claim)
		binding.SetOwnerReferences(controlledBy(template))
		if binding = a.ensure(f.hub, binding); binding != nil && !terminating(binding) {
			f.schedule(a, template, field(policy, "spec", preserve) == true, func(work object) { work.SetLabels(id) })
		}
	}
}

// schedule keeps a Work for a hub object in each member's execution space.
func (f *Federation) schedule(a *attempt, source object, preserving bool, link func(work object)) {
	manifest := copyOf(source, map[string]string{karmadaManaged: "true"})
	name := strings.TrimPrefix(source.GetNamespace()+"."+source.GetName(), ".")
	for _, cluster := range a.list(f.hub, karmadaCluster, "", "") {
		if terminating(cluster) {
			continue
		}
		spec := map[string]any{preserve: preserving, "workload": map[string]any{"manifests": []any{manifest.Object}}}
		work := newObject(karmadaWork, executionSpace+cluster.GetName(), name, spec, executionFinalizer)
		link(work)
		if work = a.ensure(f.hub, work); field(work, "spec", preserve) != preserving && work != nil {
			a.patch(f.hub, work, `{"spec":{%q:%t}}`, preserve, preserving)
		}
	}
}

// execute applies a Work. At its end it waits only until the member has accepted the delete.
func (f *Federation) execute(a *attempt, work object) {
	name := strings.TrimPrefix(work.GetNamespace(), executionSpace)
	cluster, member := a.get(f.hub, karmadaCluster, "", name), f.members[name]
	if !ready(cluster) {
		if cluster != nil && terminating(cluster) && terminating(work) {
			a.release(f.hub, work, executionFinalizer)
		}
		return
	}
	for _, manifest := range items(work, "spec", "workload", "manifests") {
		if !terminating(work) {
			a.ensure(member, manifest)
		} else if field(work, "spec", preserve) == true {
			a.patch(member, manifest, `{"metadata":{"labels":{%q:null}}}`, karmadaManaged)
		} else if o := a.find(member, manifest); o != nil && o.GetLabels()[karmadaManaged] == "true" {
			a.delete(member, o)
		}
	}
	if terminating(work) {
		a.release(f.hub, work, executionFinalizer)
	}
}
