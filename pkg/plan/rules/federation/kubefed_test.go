package federation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

const (
	syncFinalizer = ".finalizers: [kubefed.io/sync-controller]"
	fedManaged    = ".labels: {kubefed.io/managed: 'true'}"
	fedOrphan     = ".annotations: {kubefed.io/orphan: 'true'}"
	everywhere    = "spec: {placement: {clusterSelector: {}}}"
)

func fedMember(name string, status string) string {
	return object("core.kubefed.io/v1beta1 KubeFedCluster fed/"+name, ".labels: {name: "+name+"}", "spec: {apiEndpoint: 'https://"+name+".example'}", status)
}

// typeConfig maps a federated kind in a group of its own, which no prefix would give away.
func typeConfig(federated, group, kind string) string {
	return object("core.kubefed.io/v1beta1 FederatedTypeConfig fed/"+kind, fmt.Sprintf(
		"spec: {propagation: Enabled, federatedType: {group: fed.example.com, kind: %s}, targetType: {group: %q, version: v1, kind: %s}}", federated, group, kind))
}

func fedSettings(spec string) string {
	return object("core.kubefed.io/v1beta1 KubeFedConfig fed/kubefed", "spec: "+spec)
}

func fedWeb(fields ...string) string {
	return object("fed.example.com/v1 Spread shop/web", append(fields, syncFinalizer)...)
}

func fedNamespace(fields ...string) string {
	return object("fed.example.com/v1 FederatedNamespace shop/shop", append(fields, syncFinalizer)...)
}

var (
	isReady  = condition("Ready", "True")
	fedTypes = typeConfig("Spread", "apps", "Deployment") + typeConfig("FederatedNamespace", "", "Namespace")
	fedPlane = fedTypes + fedMember("m1", isReady) + fedMember("m2", isReady)
	fedHub   = fedPlane + fedNamespace(everywhere)
	fedCopy  = web(fedManaged)
)

func TestKubeFed(t *testing.T) {
	const target, m1, m2 = "hub:Spread/shop/web", " m1:Deployment/shop/web", " m2:Deployment/shop/web"
	offline := fedTypes + fedNamespace(everywhere) + fedMember("m1", isReady) + fedMember("m2", condition("Offline", "True"))
	stopped := strings.Replace(fedHub, "Enabled", "Disabled", 1)
	run(t, map[string]scenario{
		"a list of clusters outranks the selector": {
			hub: fedHub + fedWeb("spec: {placement: {clusters: [{name: m1}, {name: gone}], clusterSelector: {}}}"), m1: fedCopy, m2: fedCopy, targets: target,
			deleted: target + m1, sends: "foreground", untouched: "m2",
		},
		"even an empty list": {
			hub: fedHub + fedWeb("spec: {placement: {clusters: [], clusterSelector: {}}}"), m1: fedCopy, targets: target, deleted: target,
		},
		"no placement is none": {hub: fedHub + fedWeb(), m1: fedCopy, targets: target, deleted: target},
		"the FederatedNamespace narrows the placement": {
			hub: fedPlane + fedNamespace("spec: {placement: {clusterSelector: {matchLabels: {name: m2}}}}") + fedWeb(everywhere),
			m1:  fedCopy, m2: fedCopy, targets: target, deleted: target + m2,
		},
		"without one nothing is placed": {hub: fedPlane + fedWeb(everywhere), m1: fedCopy, targets: target, deleted: target},
		"unless the control plane is namespaced": {
			hub: strings.ReplaceAll(fedPlane+fedSettings("{scope: Namespaced}"), `namespace: "fed"`, `namespace: "shop"`) + fedWeb(everywhere),
			m1:  fedCopy, targets: target, deleted: target + m1,
		},
		"an unlabelled namesake is adopted, one labelled false is not": {
			hub: fedHub + fedWeb(everywhere), m1: web(), m2: web(".labels: {kubefed.io/managed: 'false'}"), targets: target,
			deleted: target + m1, kept: m2, findings: "warning:Namesake",
		},
		"a namesake that was adopted earlier": {
			hub: fedHub + fedWeb(everywhere, ".creationTimestamp: 2026-02-01T00:00:00Z"), m1: web(fedManaged, ".creationTimestamp: 2026-01-01T00:00:00Z"),
			targets: target, deleted: target + m1, findings: "warning:Namesake",
		},
		"adoption can be off": {
			hub: fedHub + fedSettings("{syncController: {adoptResources: Disabled}}") + fedWeb(everywhere), m1: web(), targets: target, deleted: target, kept: m1,
		},
		"the delete option reaches the member": {
			hub: fedHub + fedWeb(everywhere, `.annotations: {kubefed.io/deleteoption: '{"propagationPolicy":"Orphan"}'}`), m1: fedCopy + pod, targets: target,
			deleted: target + m1, kept: "m1:Pod/shop/web-1", findings: "warning:DependentsLeft",
		},
		"a broken delete option blocks": {
			hub: fedHub + fedWeb(everywhere, ".annotations: {kubefed.io/deleteoption: '{'}"), m1: fedCopy, targets: target,
			stuck: target, deferred: m1, findings: "blocker:InvalidDeleteOption",
		},
		"a stopped controller blocks": {
			hub: stopped + fedWeb(everywhere), m1: fedCopy, targets: target, stuck: target, deferred: m1, findings: "blocker:ControllerStopped",
		},
		"a missing type config blocks": {
			hub: fedWeb(everywhere), m1: fedCopy, targets: target, stuck: target, findings: "blocker:ControllerStopped gap:Unreadable",
		},
		"an offline member blocks, and does not delay the other": {
			hub: offline + fedWeb(everywhere), m1: fedCopy, down: "m2", targets: target,
			stuck: target, deleted: m1, unknown: m2, findings: "blocker:MemberNotReady gap:Unreachable",
		},
		"orphan sets the annotation, and waits for no member": {
			hub: offline + fedWeb(everywhere), m1: fedCopy, down: "m2", targets: target, intent: orphan, deleted: target, kept: m1, switches: target,
		},
		"keep-members still takes the hub's dependents": {
			hub: fedHub + fedWeb(everywhere) + object("v1 ConfigMap shop/c", ownedBy("fed.example.com/v1", "Spread", "web")), m1: fedCopy,
			targets: target, intent: keepMembers, deleted: target + " hub:ConfigMap/shop/c", kept: m1, switches: target,
		},
		"a member that leaves in the same delete is a race": {
			hub: fedHub + fedWeb(everywhere), m1: fedCopy, targets: target + " hub:KubeFedCluster/fed/m1",
			deleted: target + " hub:KubeFedCluster/fed/m1", unknown: m1, findings: "gap:Race warning:Leftovers",
		},
		"why names an offline member": {
			hub: offline + fedWeb(everywhere, terminating), targets: target, why: true, stuck: target, findings: "blocker:MemberNotReady", says: []string{"offline"},
		},
		"why finds what an object that has gone has left": {
			hub: fedHub + object("fed.example.com/v1 Spread shop/other"), gone: fedWeb(everywhere), targets: target, why: true,
			m1: web(fedManaged, held, terminating), m2: web(held, terminating), stuck: m1, findings: "blocker:FinalizerHeld warning:TargetMissing",
		},
		"why names a stopped controller": {
			hub: stopped + fedWeb(everywhere, terminating), m1: fedCopy, targets: target, why: true, stuck: target, findings: "blocker:ControllerStopped",
		},
		"why names a copy that nothing has deleted": {
			hub: fedHub + fedWeb(everywhere, terminating), m1: fedCopy, m2: web(), targets: target, why: true,
			stuck: target, kept: m1, findings: "blocker:NotDeleted", says: []string{"The hub has not deleted"},
		},
		"a copy comes back": {
			m1: fedCopy, targets: m1, deleted: m1, says: []string{"FederatedDeployment/web", "KubeFed, while FederatedDeployment/web lives on its hub"}, untouched: "hub",
		},
		"a purge takes what is labelled": {
			hub: fedHub, m1: fedCopy + pod + object("apps/v1 Deployment shop/local"), targets: "hub:KubeFedCluster/fed/m1", intent: purge,
			deleted: "hub:KubeFedCluster/fed/m1 m1:Pod/shop/web-1" + m1, says: []string{`"confirm":"m1"`},
		},
	})
}

func TestKubeFedNamespaces(t *testing.T) {
	const target, m1 = "hub:FederatedNamespace/shop/shop", " m1:Deployment/shop/web"
	shop := object("v1 Namespace /shop", fedManaged)
	run(t, map[string]scenario{
		"its orphan annotation saves only the Namespace": {
			hub: fedPlane + fedNamespace(everywhere, fedOrphan) + fedWeb(everywhere, fedOrphan), m1: shop + fedCopy, targets: target,
			deleted: target + m1, kept: "hub:Spread/shop/web m1:Namespace//shop", findings: "warning:PlacementLost",
		},
		"so keep-members is refused": {
			hub: fedHub + fedWeb(everywhere), m1: shop + fedCopy, targets: target, intent: keepMembers,
			deleted: target, kept: "m1:Namespace//shop", switches: target, findings: "refusal:CannotKeepMembers", says: []string{"spread.fed.example.com/web --keep-members"},
		},
		"unless it has no neighbours": {
			hub: fedHub, m1: shop, targets: target, intent: keepMembers, deleted: target, kept: "m1:Namespace//shop", switches: target,
		},
		"the hub's Namespace takes orphan-annotated copies": {
			hub: fedHub + shop + fedWeb(everywhere, fedOrphan), m1: shop + fedCopy, targets: "hub:Namespace//shop",
			deleted: target + m1 + " hub:Namespace//shop hub:Spread/shop/web m1:Namespace//shop", findings: "warning:LocalObjects",
		},
		"with an orphaning FederatedNamespace each copy is a race": {
			hub: fedPlane + shop + fedNamespace(everywhere, fedOrphan) + fedWeb(everywhere), m1: shop + fedCopy, targets: "hub:Namespace//shop",
			deleted: target + " hub:Namespace//shop hub:Spread/shop/web", kept: "m1:Namespace//shop", unknown: m1, findings: "gap:Race",
		},
		"a hub that is a member keeps its Namespace, but not the copies": {
			hub: fedTypes + fedMember("hub", isReady) + shop + fedNamespace(everywhere) + fedWeb(everywhere) + fedCopy, targets: target,
			deleted: target + " hub:Deployment/shop/web", kept: "hub:Namespace//shop hub:Spread/shop/web", findings: "warning:PlacementLost",
		},
		"nor is that Namespace purged": {
			hub: fedTypes + fedMember("hub", isReady) + shop + fedCopy, targets: "hub:KubeFedCluster/fed/hub", intent: purge,
			deleted: "hub:KubeFedCluster/fed/hub hub:Deployment/shop/web",
		},
		"one with another name is ignored": {
			hub: fedPlane + object("fed.example.com/v1 FederatedNamespace other/shop", everywhere), m1: shop, targets: "hub:FederatedNamespace/other/shop",
			intent: verbatim(api.Background), deleted: "hub:FederatedNamespace/other/shop", untouched: "m1",
		},
	})
}
