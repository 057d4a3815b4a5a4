package federation_test

import (
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

func v1Member(name, ready string) string {
	return object("federation/v1beta1 Cluster /"+name, condition("Ready", ready),
		"spec: {serverAddressByClientCIDRs: [{serverAddress: '10.0.0.1:443'}, {serverAddress: "+name+".example}]}")
}

const v1Finalizer = "federation.kubernetes.io/delete-from-underlying-clusters"

var v1Federated = finalizers(v1Finalizer, "orphan")

func TestFederationV1(t *testing.T) {
	const (
		target = "hub:Deployment/shop/web"
		inM1   = " m1:Deployment/shop/web m1:Pod/shop/web-1"
	)
	members := v1Member("m1", "True") + v1Member("m2", "True")
	m2Down := v1Member("m1", "True") + v1Member("m2", "False")
	namespace := members + object("v1 Namespace /shop", v1Federated) + web(v1Federated)
	memberNamespace := object("v1 Namespace /shop") + web() + object("v1 Secret shop/local")
	run(t, map[string]scenario{
		"foreground is sent as background, and takes every namesake": {
			hub: members + web(v1Federated, ".labels: {app: web}"), m1: web(".labels: {app: web}") + pod, m2: web(), targets: target,
			deleted: target + inM1 + " m2:Deployment/shop/web", sends: "background", findings: "warning:Namesake", says: []string{"look unrelated"},
		},
		"a hub that serves the extensions group": {
			hub: members + object("extensions/v1beta1 Deployment shop/web", v1Federated), m1: web() + pod, targets: target,
			deleted: target + inM1, findings: "warning:Namesake",
		},
		"a bare Foreground deletes the copies and hangs": {
			hub: members + web(v1Federated), m1: web() + pod, targets: target, intent: verbatim(api.Foreground),
			stuck: target, deleted: inM1, findings: "blocker:NoCollector warning:Namesake",
		},
		"orphan keeps the copies": {
			hub: members + web(v1Federated), m1: web() + pod, targets: target, intent: orphan,
			deleted: target, kept: "m1:Deployment/shop/web", sends: "orphan",
		},
		"keep-members sends Orphan, and needs no member": {
			hub: m2Down + web(v1Federated), m1: web(), down: "m2", targets: target, intent: keepMembers,
			deleted: target, kept: "m1:Deployment/shop/web", sends: "orphan",
		},
		"without the finalizer nothing cascades": {
			hub: members + web(), m1: web(), targets: target, intent: orphan, deleted: target, sends: "background", untouched: "m1",
		},
		"an unready member blocks although it has no copy": {
			hub: m2Down + web(v1Federated), m1: web() + pod, targets: target,
			stuck: target, deleted: inM1, findings: "blocker:MemberNotReady warning:Namesake",
		},
		"removing the unready member as well lifts the block": {
			hub: m2Down + web(v1Federated), m2: web(), targets: target + " hub:Cluster//m2",
			deleted: target + " hub:Cluster//m2", kept: "m2:Deployment/shop/web", findings: "warning:Leftovers warning:Namesake",
		},
		"a member that does not answer is unknown": {
			hub: members + web(v1Federated), down: "m2", targets: target,
			deleted: target, unknown: "m2:Deployment/shop/web", findings: "gap:Unreachable", says: []string{"--member m2=CONTEXT"},
		},
		"a Job's Pods are left behind": {
			hub: members + object("batch/v1 Job shop/j", v1Federated), targets: "hub:Job/shop/j",
			m1:      object("batch/v1 Job shop/j") + object("v1 Pod shop/j-1", ownedBy("batch/v1", "Job", "j")),
			deleted: "hub:Job/shop/j m1:Job/shop/j", kept: "m1:Pod/shop/j-1", findings: "warning:DependentsLeft warning:Namesake",
		},
		"a Namespace takes a member's own objects": {
			hub: namespace, m1: memberNamespace, targets: "hub:Namespace//shop",
			deleted:  target + " hub:Namespace//shop m1:Namespace//shop m1:Deployment/shop/web m1:Secret/shop/local",
			findings: "warning:LocalObjects warning:Namesake",
		},
		"an orphaned Namespace still loses its copies": {
			hub: namespace, m1: memberNamespace, targets: "hub:Namespace//shop", intent: verbatim(api.Orphan),
			deleted: target + " hub:Namespace//shop m1:Deployment/shop/web", kept: "m1:Namespace//shop", findings: "warning:Namesake warning:OrphanIgnored",
		},
		"so keep-members is refused on a Namespace": {
			hub: namespace, m1: memberNamespace, targets: "hub:Namespace//shop", intent: keepMembers,
			deleted: target + " hub:Namespace//shop m1:Deployment/shop/web", kept: "m1:Namespace//shop",
			findings: "refusal:CannotKeepMembers warning:Namesake",
		},
		"a member that leaves keeps its name matches": {
			hub: members + web(v1Federated), m1: memberNamespace, targets: "hub:Cluster//m1",
			deleted: "hub:Cluster//m1", kept: "m1:Deployment/shop/web", findings: "warning:Leftovers", says: []string{"name match"}, untouched: "m2",
		},
		"a purge takes them afterwards, and spares system Namespaces": {
			hub: members + web(v1Federated) + object("v1 Namespace /default", v1Federated), m1: web() + pod + object("v1 Namespace /default"),
			targets: "hub:Cluster//m1", intent: purge,
			deleted: "hub:Cluster//m1" + inM1, findings: "warning:Namesake", says: []string{`"confirm":"m1"`, `"after":{"context":"hub"`, "name match"},
		},
		"a lost member can be removed": {
			hub: m2Down + web(v1Federated), down: "m2", targets: "hub:Cluster//m2", deleted: "hub:Cluster//m2", findings: "warning:Leftovers",
		},
		"but not purged": {
			hub: m2Down + web(v1Federated), down: "m2", targets: "hub:Cluster//m2", intent: purge, deleted: "hub:Cluster//m2", findings: "gap:Unreachable",
		},
		"a copy with the federation's annotations probably comes back": {
			m1: web(".annotations: {federation.kubernetes.io/deployment-preferences: '{}'}"), targets: "m1:Deployment/shop/web",
			deleted: "m1:Deployment/shop/web", says: []string{"probably Federation v1"}, untouched: "hub",
		},
		"why names an unready member": {
			hub: m2Down + web(finalizers(v1Finalizer), terminating), targets: target, why: true, stuck: target, findings: "blocker:MemberNotReady",
		},
		"why descends to a held copy": {
			hub: members + web(finalizers(v1Finalizer), terminating), m1: web(held, terminating), targets: target, why: true,
			stuck: target + " m1:Deployment/shop/web", findings: "blocker:FinalizerHeld", says: []string{"example.com/hold has not"},
		},
		"why knows that the hub has no collector": {
			hub: members + web(finalizers("foregroundDeletion"), terminating), targets: target, why: true, stuck: target, findings: "blocker:NoCollector",
		},
	})
}
