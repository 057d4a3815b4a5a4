package federation_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

const (
	ocmWorks = "work.open-cluster-management.io/v1"
	inSet    = ".labels: {work.open-cluster-management.io/manifestworkreplicaset: shop.set}"
	cleanup  = "cluster.open-cluster-management.io/resource-cleanup"
)

func managedCluster(name, available string, fields ...string) string {
	return object("cluster.open-cluster-management.io/v1 ManagedCluster /"+name, append(fields,
		condition("ManagedClusterConditionAvailable", available), "spec: {managedClusterClientConfigs: [{url: 'https://"+name+".example'}]}")...)
}

func manifestWork(member, spec string, fields ...string) string {
	return object(ocmWorks+" ManifestWork "+member+"/web", append(fields,
		finalizers("cluster.open-cluster-management.io/manifest-work-cleanup"), "spec: {"+spec+webManifest+"}")...)
}

// record is an AppliedManifestWork that lists a member's Deployment shop/web.
func record(member, name string, fields ...string) string {
	_, work, _ := strings.Cut(name, "-")
	return object(ocmWorks+" AppliedManifestWork /"+name, append(fields,
		finalizers("cluster.open-cluster-management.io/applied-manifest-work-cleanup"), "spec: {manifestWorkName: "+work+"}",
		"status: {appliedResources: [{group: apps, version: v1, resource: deployments, namespace: shop, name: web, uid: '"+member+":Deployment/shop/web'}]}")...)
}

func appliedBy(records ...string) string {
	for i, name := range records {
		records[i] = "{apiVersion: " + ocmWorks + ", kind: AppliedManifestWork, name: " + name + "}"
	}
	return ".ownerReferences: [" + strings.Join(records, ", ") + "]"
}

func workSet(spec string) string {
	return object(ocmWorks+"alpha1 ManifestWorkReplicaSet shop/set", finalizers("work.open-cluster-management.io/manifest-work-cleanup"), "spec: {"+spec+"}")
}

func TestOpenClusterManagement(t *testing.T) {
	const (
		target  = "hub:ManifestWork/m1/web"
		set     = "hub:ManifestWorkReplicaSet/shop/set "
		applied = " m1:AppliedManifestWork//h-web"
		m1      = " m1:Deployment/shop/web"
	)
	up, down := managedCluster("m1", "True"), managedCluster("m1", "Unknown")
	hub, member := up+manifestWork("m1", ""), record("m1", "h-web")+web(appliedBy("h-web"))
	ours := fmt.Sprintf("%x-web", sha256.Sum256([]byte("https://hub.example")))
	run(t, map[string]scenario{
		"a ManifestWork takes what its record owns": {
			hub: hub, m1: member + pod, targets: target, deleted: target + applied + m1 + " m1:Pod/shop/web-1", untouched: "m2",
		},
		"what another record owns too stays": {
			hub: hub, m1: record("m1", "h-web") + record("m1", "h-my-web") + web(appliedBy("h-web", "h-my-web")), targets: target, deleted: target + applied, kept: m1,
		},
		"what the agent has let go of stays": {
			hub: up + manifestWork("m1", "deleteOption: {propagationPolicy: Orphan}, "), m1: record("m1", "h-web") + web(), targets: target, intent: orphan,
			deleted: target + applied, kept: m1,
		},
		"an option that has not taken effect saves nothing": {
			hub: up + manifestWork("m1", "deleteOption: {propagationPolicy: SelectivelyOrphan, selectivelyOrphans: "+
				"{orphaningRules: [{group: apps, resource: deployments, namespace: shop, name: web}]}}, "),
			m1: member, targets: target, deleted: target + applied + m1, findings: "warning:OrphanIgnored",
		},
		"nor does a bare Orphan": {
			hub: hub, m1: member, targets: target, intent: verbatim(api.Orphan), deleted: target + applied + m1, findings: "warning:OrphanIgnored",
		},
		"orphan sets the option, and waits for the agent": {
			hub: hub, m1: member + pod, targets: target, intent: orphan, deleted: target + applied, kept: m1, switches: target,
			says: []string{`ownerReferences[?(@.uid=="m1:AppliedManifestWork//h-web")]`, `"undo":"{"spec":{"deleteOption":null}}"`},
		},
		"which takes access to the member": {
			hub: hub, down: "m1", targets: target, intent: keepMembers, deleted: target, findings: "gap:Unreachable refusal:CannotKeepMembers",
		},
		"without access, the hub's list is unknown": {
			hub:  up + manifestWork("m1", "", "status: {resourceStatus: {manifests: [{resourceMeta: {version: v1, kind: Secret, namespace: shop, name: s}}]}}"),
			down: "m1", targets: target, deleted: target, unknown: "m1:Secret/shop/s", findings: "gap:Unreachable",
		},
		"a record confirms a context's name": {
			hub: strings.Replace(hub, "m1.example", "elsewhere.example", 1), m1: member, targets: target, deleted: target + applied + m1,
		},
		"of several hubs' records, the hash picks ours": {
			hub: hub, m1: member + record("m1", ours), targets: target, deleted: target + " m1:AppliedManifestWork//" + ours, kept: m1,
		},
		"or else they are unknown": {
			hub: hub, m1: member + record("m1", "g-web"), targets: target,
			deleted: target, unknown: applied + m1 + " m1:AppliedManifestWork//g-web", findings: "gap:AmbiguousHub",
		},
		"an agent that is down blocks": {
			hub: down + manifestWork("m1", ""), m1: member, targets: target, stuck: target, deferred: applied + m1, findings: "blocker:MemberNotReady",
		},
		"a set does not wait for its works": {
			hub: down + workSet("") + manifestWork("m1", "", inSet), targets: set, deleted: set, stuck: target, findings: "blocker:MemberNotReady",
		},
		"unless it is told to": {
			hub: down + workSet("cascadeDeletionPolicy: Foreground") + manifestWork("m1", "", inSet), targets: set, stuck: set + target, findings: "blocker:MemberNotReady",
		},
		"a set's switch is in its template": {
			hub: up + workSet("") + manifestWork("m1", "", inSet), m1: member, targets: set, intent: orphan,
			deleted: set + target + applied, kept: m1, switches: set, says: []string{`"manifestWorkTemplate":{"deleteOption":{"propagationPolicy":"Orphan"}}`},
		},
		"and is not edited for one of its works": {
			hub: up + workSet("") + manifestWork("m1", "", inSet), m1: member, targets: target, intent: keepMembers,
			deleted: target + applied, kept: m1, findings: "refusal:CannotKeepMembers", says: []string{`"by":"ManifestWorkReplicaSet/set"`},
		},
		"a member that leaves is emptied": {
			hub: managedCluster("m1", "True", finalizers(cleanup, "cluster.open-cluster-management.io/api-resource-cleanup")) + manifestWork("m1", "") +
				object("addon.open-cluster-management.io/v1alpha1 ManagedClusterAddOn m1/a") +
				object("rbac.authorization.k8s.io/v1 ClusterRole /open-cluster-management:managedcluster:m1"),
			m1: member, targets: "hub:ManagedCluster//m1", sends: "background", findings: "warning:MemberEmptied",
			deleted: "hub:ManagedCluster//m1 hub:ManagedClusterAddOn/m1/a hub:ClusterRole//open-cluster-management:managedcluster:m1 " + target + applied + m1,
		},
		"in order of priority": {
			hub: managedCluster("m1", "Unknown", finalizers(cleanup)) + manifestWork("m1", "") +
				object(ocmWorks+" ManifestWork m1/last", ".annotations: {open-cluster-management.io/cleanup-priority: '100'}"),
			targets: "hub:ManagedCluster//m1", stuck: "hub:ManagedCluster//m1 " + target, deferred: "hub:ManifestWork/m1/last",
			findings: "blocker:MemberNotReady warning:MemberEmptied",
		},
		"or keeps its copies": {
			hub: managedCluster("m1", "True", finalizers(cleanup)) + manifestWork("m1", ""), m1: member, targets: "hub:ManagedCluster//m1", intent: keepMembers,
			deleted: "hub:ManagedCluster//m1 " + target + applied, kept: m1, switches: target,
		},
		"a hub that does not clean up": {
			hub: hub, m1: member, targets: "hub:ManagedCluster//m1", deleted: "hub:ManagedCluster//m1", kept: target, findings: "warning:Leftovers",
		},
		"a ManifestWork that nothing deletes holds its ManagedCluster": {
			hub: managedCluster("m1", "True", finalizers("cluster.open-cluster-management.io/api-resource-cleanup")) + manifestWork("m1", ""),
			m1:  member, targets: "hub:ManagedCluster//m1", stuck: "hub:ManagedCluster//m1", kept: target, findings: "blocker:WorksRemain",
		},
		"a copy comes back": {m1: member, targets: m1, deleted: m1, says: []string{"while ManifestWork/web lives"}, untouched: "hub"},
		"why descends to a held copy": {
			hub: up + manifestWork("m1", "", terminating, "status: {conditions: [{type: Deleting, status: 'True', reason: WorkDeleting}]}"),
			m1:  record("m1", "h-web", terminating) + web(appliedBy("h-web"), held, terminating), targets: target, why: true,
			stuck: target + applied + m1, findings: "blocker:FinalizerHeld", says: []string{"WorkDeleting"},
		},
		"why finds what a ManifestWork that has gone has left": {
			hub: up + object(ocmWorks+" ManifestWork m1/other"), gone: manifestWork("m1", ""), targets: target, why: true,
			m1:    record("m1", "h-web", terminating) + web(appliedBy("h-web"), held, terminating) + object(ocmWorks+" AppliedManifestWork /h-my-web", held, terminating),
			stuck: applied + m1, findings: "blocker:FinalizerHeld warning:TargetMissing",
		},
		"why suspects the agent": {
			hub: up + manifestWork("m1", "", terminating), m1: member, targets: target, why: true,
			stuck: target, kept: applied, findings: "blocker:NotDeleted", says: []string{"has probably not seen the delete", "work agent in m1"},
		},
	})
}
