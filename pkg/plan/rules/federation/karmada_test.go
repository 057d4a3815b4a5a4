package federation_test

import (
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

const (
	karmadaManaged = ".labels: {karmada.io/managed: 'true'}"
	claimed        = ".annotations: {propagationpolicy.karmada.io/name: p, propagationpolicy.karmada.io/namespace: shop}"
	webManifest    = "workload: {manifests: [{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop}}]}"
	executed       = ".finalizers: [karmada.io/execution-controller]"
)

func karmadaMember(name, ready string) string {
	return object("cluster.karmada.io/v1alpha1 Cluster /"+name, finalizers("karmada.io/cluster-controller"), condition("Ready", ready),
		"spec: {apiEndpoint: 'https://"+name+".example'}") + object("v1 Namespace /karmada-es-"+name)
}

func template(name string, fields ...string) string {
	return object("apps/v1 Deployment shop/"+name, append(fields, claimed)...) +
		object("work.karmada.io/v1alpha2 ResourceBinding shop/"+name, claimed, ownedBy("apps/v1", "Deployment", name),
			finalizers("karmada.io/binding-controller"), ".labels: {resourcebinding.karmada.io/permanent-id: "+name+"}")
}

func karmadaWork(member, spec string, fields ...string) string {
	return object("work.karmada.io/v1alpha1 Work karmada-es-"+member+"/web", append(fields, executed,
		".labels: {resourcebinding.karmada.io/permanent-id: web}", "spec: {"+spec+webManifest+"}")...)
}

func policy(spec string) string {
	return object("policy.karmada.io/v1alpha1 PropagationPolicy shop/p", "spec: {"+spec+"}")
}

// dependency is a ConfigMap that Karmada propagates because these bindings require it.
func dependency(requiredBy ...string) string {
	for i, name := range requiredBy {
		requiredBy[i] = "{namespace: shop, name: " + name + ", clusters: [{name: m1}]}"
	}
	const id = ".labels: {resourcebinding.karmada.io/permanent-id: settings}"
	return object("v1 ConfigMap shop/settings") +
		object("work.karmada.io/v1alpha2 ResourceBinding shop/settings", id, ownedBy("v1", "ConfigMap", "settings"),
			finalizers("karmada.io/binding-controller"), "spec: {requiredBy: ["+strings.Join(requiredBy, ", ")+"]}") +
		object("work.karmada.io/v1alpha1 Work karmada-es-m1/settings", executed, id,
			"spec: {workload: {manifests: [{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: shop}}]}}")
}

var settings = object("v1 ConfigMap shop/settings", karmadaManaged)

func TestWhyFindsWhatAKarmadaTemplateHasLeft(t *testing.T) {
	bound := ".annotations: {resourcebinding.karmada.io/name: web-deployment, resourcebinding.karmada.io/namespace: shop}"
	stuckPod := object("v1 Pod shop/web-abc-1", terminating, held, ".labels: {pod-template-hash: abc}", ownedBy("apps/v1", "ReplicaSet", "web-abc"))
	clusters := plantest.Clusters{
		plantest.Snapshot(t, "hub", karmadaMember("m1", "True")+karmadaMember("m2", "False")+karmadaWork("m2", "", terminating, bound)),
		plantest.Snapshot(t, "m1", stuckPod+strings.NewReplacer("web-abc", "web-api-abc").Replace(stuckPod)),
		plantest.Snapshot(t, "m2", ""),
	}
	gone := api.Ref{Context: "hub", APIVersion: "apps/v1", Kind: "Deployment", Namespace: "shop", Name: "web"}
	p, err := planner(clusters, api.Intent{}).Why(t.Context(), api.Selection{Targets: []api.Target{{Ref: gone, Argument: "deploy/web"}}})
	check(t, err)
	plantest.Want(t, "stuck", plantest.Named(p, api.Stuck), words("hub:Work/karmada-es-m2/web m1:Pod/shop/web-abc-1")...)
}

func TestKarmada(t *testing.T) {
	const (
		target    = "hub:Deployment/shop/web"
		work      = " hub:Work/karmada-es-m1/web"
		bound     = target + " hub:ResourceBinding/shop/web"
		m1        = " m1:Deployment/shop/web"
		cluster   = "hub:Cluster//m1 hub:Namespace//karmada-es-m1"
		preserves = "preserveResourcesOnDeletion: true, "
	)
	placed := template("web") + karmadaWork("m1", "")
	hub, unready, copied := karmadaMember("m1", "True")+placed, karmadaMember("m1", "False"), web(karmadaManaged)
	pulled := strings.Replace(hub, "apiEndpoint: 'https://m1.example'", "syncMode: Pull", 1)
	run(t, map[string]scenario{
		"foreground is sent as background": {
			hub: hub, m1: copied + pod, targets: target, deleted: bound + work + m1 + " m1:Pod/shop/web-1", sends: "background", untouched: "m2",
		},
		"a bare Foreground on a held template": {
			hub: karmadaMember("m1", "True") + template("web", held) + karmadaWork("m1", ""), m1: copied, targets: target, intent: verbatim(api.Foreground),
			deleted: bound + work + m1, findings: "warning:CopiesRecreated",
		},
		"a bare Orphan is a race": {
			hub: hub, m1: copied, targets: target, intent: verbatim(api.Orphan),
			deleted: target, unknown: "hub:ResourceBinding/shop/web" + work + m1, findings: "gap:Race",
		},
		"orphan sets the template's own policy, and waits for the Works": {
			hub: hub + policy(""), m1: copied, targets: target, intent: orphan, deleted: bound + work, kept: m1, sends: "background",
			switches: "hub:PropagationPolicy/shop/p", says: []string{`"uid":"hub:Work/karmada-es-m1/web"},"path":"{.spec.preserveResourcesOnDeletion}"`},
		},
		"a shared policy is never edited": {
			hub: hub + policy("") + template("api"), m1: copied, targets: target, intent: keepMembers, deleted: bound + work, kept: m1,
			findings: "refusal:CannotKeepMembers", says: []string{"also governs Deployment/api.", "kubectl patch propagationpolicy.policy.karmada.io/p"},
		},
		"unless all its templates go": {
			hub: hub + policy("") + template("api"), m1: copied, targets: target + " hub:Deployment/shop/api", intent: keepMembers,
			deleted: bound + work + " hub:Deployment/shop/api hub:ResourceBinding/shop/api", kept: m1, switches: "hub:PropagationPolicy/shop/p",
		},
		"preserving would roll out what is suspended": {
			hub: karmadaMember("m1", "True") + template("web") + karmadaWork("m1", "suspendDispatching: true, ") + policy(""), m1: copied, targets: target, intent: keepMembers,
			deleted: bound + work, kept: m1, switches: "hub:PropagationPolicy/shop/p", findings: "refusal:CannotKeepMembers", says: []string{"dispatching is suspended"},
		},
		"a lazy policy would never take effect": {
			hub: hub + policy("activationPreference: Lazy"), m1: copied, targets: target, intent: orphan,
			deleted: bound + work, kept: m1, findings: "refusal:CannotOrphan",
		},
		"with no policy there is no switch": {
			hub: hub, m1: copied, targets: target, intent: orphan, deleted: bound + work, kept: m1, findings: "refusal:CannotOrphan",
		},
		"Works that preserve need none": {
			hub: karmadaMember("m1", "True") + template("web") + karmadaWork("m1", preserves), m1: copied, targets: target, intent: orphan, deleted: bound + work, kept: m1,
		},
		"an unready member holds only the Work": {
			hub: unready + placed, m1: copied, targets: target, deleted: bound, stuck: work, deferred: m1, findings: "blocker:MemberNotReady",
		},
		"a protected template is refused": {
			hub: karmadaMember("m1", "True") + template("web", ".labels: {resourcetemplate.karmada.io/deletion-protected: Always}") + karmadaWork("m1", ""),
			m1:  copied, targets: target, kept: target, findings: "refusal:DeletionProtected",
		},
		"a cluster-scoped template": {
			hub: karmadaMember("m1", "True") + object("example.com/v1 Zone /z") +
				object("work.karmada.io/v1alpha2 ClusterResourceBinding /z", ownedBy("example.com/v1", "Zone", "z"),
					finalizers("karmada.io/cluster-resource-binding-controller"), ".labels: {clusterresourcebinding.karmada.io/permanent-id: z}") +
				object("work.karmada.io/v1alpha1 Work karmada-es-m1/web", executed, ".labels: {clusterresourcebinding.karmada.io/permanent-id: z}",
					"spec: {workload: {manifests: [{apiVersion: example.com/v1, kind: Zone, metadata: {name: z}}]}}"),
			m1: object("example.com/v1 Zone /z", karmadaManaged), targets: "hub:Zone//z",
			deleted: "hub:Zone//z hub:ClusterResourceBinding//z m1:Zone//z" + work, sends: "background",
		},
		"a context's name alone is no match": {
			hub: pulled, m1: copied, targets: target, deleted: bound + work, unknown: m1, findings: "gap:MemberUnmatched", says: []string{"--member m1=CONTEXT"},
		},
		"a copy that points back confirms it": {
			hub: pulled, m1: web(karmadaManaged, ".annotations: {work.karmada.io/name: web, work.karmada.io/namespace: karmada-es-m1}"),
			targets: target, deleted: bound + work + m1,
		},
		"--member names it": {
			hub: pulled, m2: copied, targets: target, intent: api.Intent{Members: map[string]string{"m1": "m2"}},
			deleted: bound + work + " m2:Deployment/shop/web", untouched: "m1",
		},
		"a cluster ID that disagrees refuses the address": {
			hub: strings.Replace(hub, "apiEndpoint", "id: other, apiEndpoint", 1), m1: copied, targets: target,
			deleted: bound + work, unknown: m1, findings: "gap:MemberUnmatched",
		},
		"a Cluster is never sent Foreground": {
			hub: hub, m1: copied, targets: "hub:Cluster//m1", deleted: cluster + work + m1, sends: "background", findings: "warning:MemberEmptied",
		},
		"nor can its copies be kept": {
			hub: hub, m1: copied, targets: "hub:Cluster//m1", intent: keepMembers, deleted: cluster + work + m1, findings: "refusal:CannotKeepMembers",
		},
		"an unready member that leaves keeps its copies": {
			hub: unready + placed, m1: copied, targets: "hub:Cluster//m1", deleted: cluster + work, kept: m1, findings: "warning:Leftovers",
		},
		"unless it is purged": {
			hub: unready + placed, m1: copied, targets: "hub:Cluster//m1", intent: purge, deleted: cluster + work + m1, sends: "background background",
		},
		"a Work that preserves holds it": {
			hub: unready + karmadaWork("m1", preserves), down: "m1", targets: "hub:Cluster//m1", stuck: cluster + work, findings: "blocker:MemberNotReady",
		},
		"but not in a Pull member, whose Works the hub releases": {
			hub: strings.Replace(unready, "spec: {", "spec: {syncMode: Pull, ", 1) + karmadaWork("m1", preserves), m1: copied, targets: "hub:Cluster//m1",
			deleted: cluster + work, kept: m1, findings: "warning:Leftovers",
		},
		"a member's own namesake cannot be preserved": {
			hub: karmadaMember("m1", "True") + template("web") + karmadaWork("m1", "", condition("Applied", "False")) + policy(""), m1: web(), targets: target, intent: keepMembers,
			deleted: bound + work, kept: m1, switches: "hub:PropagationPolicy/shop/p", findings: "refusal:CannotKeepMembers", says: []string{"has a Deployment/web of its own"},
		},
		"and why says so": {
			hub: karmadaMember("m1", "True") + karmadaWork("m1", preserves, terminating, condition("Applied", "False")), m1: web(), targets: work, why: true,
			stuck: work, findings: "blocker:CopyNotManaged",
		},
		"a dependency that is a target is kept by its referrer's policy": {
			hub: hub + policy("") + dependency("web"), m1: copied + settings, targets: target + " hub:ConfigMap/shop/settings", intent: keepMembers,
			deleted: bound + work + " hub:ConfigMap/shop/settings hub:ResourceBinding/shop/settings hub:Work/karmada-es-m1/settings",
			kept:    m1 + " m1:ConfigMap/shop/settings", switches: "hub:PropagationPolicy/shop/p hub:PropagationPolicy/shop/p",
		},
		"a kept copy's dependency that others share is not kept for good": {
			hub: strings.Replace(hub, "karmada.io/binding-controller", "karmada.io/binding-controller, karmada.io/binding-dependencies-distributor", 1) +
				policy("preserveResourcesOnDeletion: true") + dependency("web", "api") + template("api"), m1: copied + settings, targets: target, intent: keepMembers,
			deleted: bound + work, kept: m1 + " hub:ConfigMap/shop/settings hub:ResourceBinding/shop/settings hub:Work/karmada-es-m1/settings",
			switches: "hub:PropagationPolicy/shop/p", findings: "warning:DependencyNotKept warning:SharedDependency",
		},
		"a copy comes back": {
			m1: web(karmadaManaged, ".annotations: {resourcebinding.karmada.io/name: web-deployment}"), targets: m1, deleted: m1,
			says: []string{"Karmada, while Deployment/web lives on its hub"}, untouched: "hub",
		},
		"so does a binding": {
			hub: hub, m1: copied, targets: "hub:ResourceBinding/shop/web", deleted: "hub:ResourceBinding/shop/web" + work + m1, says: []string{"while Deployment/web lives"},
		},
		"a Work has no switch of its own": {
			hub: hub, m1: copied, targets: work, intent: keepMembers, deleted: work + m1, findings: "refusal:CannotKeepMembers", says: []string{"overwrites an edit"},
		},
		"a dependency stays where an eviction has not finished": {
			hub: karmadaMember("m1", "True") + karmadaWork("m1", "") +
				object("work.karmada.io/v1alpha2 ResourceBinding shop/user", finalizers("karmada.io/binding-dependencies-distributor"),
					".labels: {resourcebinding.karmada.io/permanent-id: user}") +
				object("work.karmada.io/v1alpha2 ResourceBinding shop/web", ".labels: {resourcebinding.karmada.io/permanent-id: web}",
					"spec: {gracefulEvictionTasks: [{fromCluster: m1}], requiredBy: [{namespace: shop, name: user, clusters: [{name: m1}]}]}"),
			m1: copied, targets: "hub:ResourceBinding/shop/user", deleted: "hub:ResourceBinding/shop/user",
			kept: "hub:ResourceBinding/shop/web" + work, findings: "warning:SharedDependency",
		},
		"why reads the Cluster, since the Work says nothing": {
			hub: unready + karmadaWork("m1", "", terminating), m1: copied, targets: work, why: true, stuck: work, findings: "blocker:MemberNotReady",
		},
		"why names a copy whose delete was not accepted": {
			hub: karmadaMember("m1", "True") + karmadaWork("m1", "", terminating), m1: copied, targets: work, why: true,
			stuck: work, kept: m1, findings: "blocker:NotDeleted",
		},
		"why names a missing copy": {
			hub: karmadaMember("m1", "True") + karmadaWork("m1", preserves, terminating), targets: work, why: true, stuck: work, findings: "blocker:CopyMissing",
		},
	})
}
