package backup

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

var (
	accountKind       = schema.GroupKind{Kind: "ServiceAccount"}
	claimKind         = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	configMapKind     = schema.GroupKind{Kind: "ConfigMap"}
	cronJobKind       = schema.GroupKind{Group: "batch", Kind: "CronJob"}
	endpointsKind     = schema.GroupKind{Kind: "Endpoints"}
	endpointSliceKind = schema.GroupKind{Group: "discovery.k8s.io", Kind: "EndpointSlice"}
	ipAddressKind     = schema.GroupKind{Group: "networking.k8s.io", Kind: "IPAddress"}
	jobKind           = schema.GroupKind{Group: "batch", Kind: "Job"}
	podKind           = schema.GroupKind{Kind: "Pod"}
	revisionKind      = schema.GroupKind{Group: "apps", Kind: "ControllerRevision"}
	secretKind        = schema.GroupKind{Kind: "Secret"}
	serviceKind       = schema.GroupKind{Kind: "Service"}
	statefulSetKind   = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}
	volumeKind        = schema.GroupKind{Kind: "PersistentVolume"}
)

// phase is when a kind is created.
type phase int

const (
	containers phase = iota
	accounts
	roles
	bindings
	passive
	volumes
	claims
	pods
	limits // earlier, they would alter or refuse the Pods; later, a quota would be overrun
	custom
	workloads
	deployers // over what they deployed
	admission // once all else is back and linked, since it may block its own backend
)

var phases = map[string]phase{
	"Namespace": containers, api.CRDKind.String(): containers, "ServiceAccount": accounts,
	"Role.rbac.authorization.k8s.io": roles, "ClusterRole.rbac.authorization.k8s.io": roles,
	"RoleBinding.rbac.authorization.k8s.io": bindings, "ClusterRoleBinding.rbac.authorization.k8s.io": bindings,
	"PersistentVolume": volumes, "PersistentVolumeClaim": claims, "Pod": pods, "LimitRange": limits, "ResourceQuota": limits,

	"Deployment.apps": workloads, "ReplicaSet.apps": workloads, "StatefulSet.apps": workloads, "DaemonSet.apps": workloads,
	"ReplicationController": workloads, "Job.batch": workloads, "CronJob.batch": workloads,

	"Kustomization.kustomize.toolkit.fluxcd.io": deployers, "HelmRelease.helm.toolkit.fluxcd.io": deployers,
	"Application.argoproj.io": deployers, "ApplicationSet.argoproj.io": deployers, "HelmChart.helm.cattle.io": deployers,
	"GitRepo.fleet.cattle.io": deployers, "HelmOp.fleet.cattle.io": deployers, "Bundle.fleet.cattle.io": deployers, "BundleDeployment.fleet.cattle.io": deployers,

	"ValidatingWebhookConfiguration.admissionregistration.k8s.io": admission, "MutatingWebhookConfiguration.admissionregistration.k8s.io": admission,
	"ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io": admission, "MutatingAdmissionPolicyBinding.admissionregistration.k8s.io": admission,
	"APIService.apiregistration.k8s.io": admission,
}

func phaseOf(kind schema.GroupKind) phase {
	if p, listed := phases[kind.String()]; listed {
		return p
	}
	if scheme.Scheme.IsGroupRegistered(kind.Group) {
		return passive
	}
	return custom
}

// isActive reports whether a controller acts on the object, and would make whatever it finds missing.
func (it *item) isActive() bool { return it.phase >= custom && it.phase <= deployers }

// isCustom reports whether the object is of no kind of Kubernetes' own.
func (it *item) isCustom() bool { return it.phase == custom || it.phase == deployers }

// place is when an object is created. Objects with the same place are created side by side.
type place struct {
	phase phase
	depth int
}

func (a place) compare(b place) int { return cmp.Or(cmp.Compare(a.phase, b.phase), a.depth-b.depth) }

// inWaves orders objects: by kind, and each active one after all that it owns or deploys.
func inWaves(items []*item) (waves [][]*item) {
	places := map[*item]place{}
	var placeOf func(*item) place
	placeOf = func(it *item) place {
		at, placed := places[it]
		if placed {
			return at
		}
		at = place{phase: it.phase}
		places[it] = at // in a cycle, one has to be first
		for _, part := range it.parts {
			if it.isActive() && part.phase != admission {
				below := placeOf(part)
				at = slices.MaxFunc([]place{at, {below.phase, below.depth + 1}}, place.compare)
			}
		}
		places[it] = at
		return at
	}
	byPlace := map[place][]*item{}
	for _, it := range items {
		byPlace[placeOf(it)] = append(byPlace[placeOf(it)], it)
	}
	for _, at := range slices.SortedFunc(maps.Keys(byPlace), place.compare) {
		waves = append(waves, byPlace[at])
	}
	return waves
}
