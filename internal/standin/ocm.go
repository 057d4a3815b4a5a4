package standin

import (
	"crypto/sha256"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"
)

const (
	workSetLabel     = "work.open-cluster-management.io/manifestworkreplicaset"
	workSetFinalizer = "work.open-cluster-management.io/manifest-work-cleanup"
	workFinalizer    = "cluster.open-cluster-management.io/manifest-work-cleanup"
	appliedFinalizer = "cluster.open-cluster-management.io/applied-manifest-work-cleanup"
	cleanupFinalizer = "cluster.open-cluster-management.io/resource-cleanup"
)

var (
	managedCluster = kind{"cluster.open-cluster-management.io/v1", "ManagedCluster", false}
	workSet        = kind{"work.open-cluster-management.io/v1alpha1", "ManifestWorkReplicaSet", true}
	manifestWork   = kind{"work.open-cluster-management.io/v1", "ManifestWork", true}
	appliedWork    = kind{"work.open-cluster-management.io/v1", "AppliedManifestWork", false}

	// The agents reach the hub by another address than its users do.
	hubHash = fmt.Sprintf("%x", sha256.Sum256([]byte("https://hub.internal")))
)

// OCM is Open Cluster Management: the hub, and each member's agent. It places each ManifestWorkReplicaSet in every member.
var OCM = System{
	hubKinds:    []kind{managedCluster, workSet, manifestWork},
	memberKinds: []kind{appliedWork},
	registration: func(m Member) string {
		return fmt.Sprintf(`
- {apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
- {apiVersion: %[2]s, kind: ManagedCluster, metadata: {name: %[1]s, finalizers: [%[3]s]}, spec: {managedClusterClientConfigs: [{url: %[4]q}]}}`,
			m.Name, managedCluster.apiVersion, cleanupFinalizer, m.Server)
	},
	reconcile: func(f *Federation) {
		f.each(f.hub, managedCluster, func(a *attempt, cluster object) {
			if terminating(cluster) && !a.delete(f.hub, a.list(f.hub, manifestWork, cluster.GetName(), "")...) {
				a.release(f.hub, cluster, cleanupFinalizer)
			} else {
				f.probe(a, cluster, "ManagedClusterConditionAvailable")
			}
		})
		f.each(f.hub, workSet, f.syncWorkSet)
		f.each(f.hub, manifestWork, f.syncManifestWork)
	},
}

func (f *Federation) syncWorkSet(a *attempt, set object) {
	key := set.GetNamespace() + "." + set.GetName()
	switch {
	case terminating(set):
		a.delete(f.hub, a.list(f.hub, manifestWork, "", workSetLabel+"="+key)...)
		a.release(f.hub, set, workSetFinalizer)
	case !has(set, workSetFinalizer):
		a.patch(f.hub, set, `{"metadata":{"finalizers":[%q]}}`, workSetFinalizer)
	default:
		option := field(set, "spec", "manifestWorkTemplate", "deleteOption")
		for _, cluster := range a.list(f.hub, managedCluster, "", "") {
			if terminating(cluster) {
				continue
			}
			work := newObject(manifestWork, cluster.GetName(), key, field(set, "spec", "manifestWorkTemplate"), workFinalizer)
			work.SetLabels(map[string]string{workSetLabel: key})
			if work = a.ensure(f.hub, work); work != nil && string(encode(field(work, "spec", "deleteOption"))) != string(encode(option)) {
				a.patch(f.hub, work, `{"spec":{"deleteOption":%s}}`, encode(option))
			}
		}
	}
}

// syncManifestWork is the member's agent.
func (f *Federation) syncManifestWork(a *attempt, work object) {
	member := f.members[work.GetNamespace()]
	record := newObject(appliedWork, "", hubHash+"-"+work.GetName(), map[string]any{"manifestWorkName": work.GetName()}, appliedFinalizer)
	if !terminating(work) {
		if record = a.ensure(member, record); record != nil {
			apply(a, member, work, record)
		}
		return
	}
	if record = a.find(member, record); !a.delete(member, record) {
		a.release(f.hub, work, workFinalizer)
	} else if terminating(record) && !deleteOwned(a, member, record) {
		a.release(member, record, appliedFinalizer)
	}
}

// apply is also where a delete option takes effect, by dropping the owner references.
func apply(a *attempt, member dynamic.Interface, work, record object) {
	var owners []metav1.OwnerReference
	if text(work, "spec", "deleteOption", "propagationPolicy") != "Orphan" {
		owners = append(owners, metav1.OwnerReference{APIVersion: appliedWork.apiVersion, Kind: appliedWork.name, Name: record.GetName(), UID: record.GetUID()})
	}
	var applied []map[string]any
	for _, manifest := range items(work, "spec", "workload", "manifests") {
		manifest.SetOwnerReferences(owners)
		o := a.ensure(member, manifest)
		if o == nil {
			return
		}
		if len(o.GetOwnerReferences()) != len(owners) {
			a.patch(member, o, `{"metadata":{"ownerReferences":%s}}`, encode(owners))
		}
		r := kindOf(o).resource()
		applied = append(applied, map[string]any{
			"group": r.Group, "version": r.Version, "resource": r.Resource, "namespace": o.GetNamespace(), "name": o.GetName(), "uid": o.GetUID(),
		})
	}
	if string(encode(applied)) != string(encode(field(record, "status", "appliedResources"))) {
		a.patch(member, record, `{"status":{"appliedResources":%s}}`, encode(applied))
	}
}

// deleteOwned deletes the Deployments that a record lists and still owns, and reports whether there were any.
func deleteOwned(a *attempt, member dynamic.Interface, record object) (found bool) {
	for _, r := range items(record, "status", "appliedResources") {
		o := a.get(member, deploymentKind, text(r, "namespace"), text(r, "name"))
		if o != nil && string(o.GetUID()) == text(r, "uid") && len(o.GetOwnerReferences()) > 0 {
			found = a.delete(member, o)
		}
	}
	return found
}
