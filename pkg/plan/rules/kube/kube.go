// Package kube holds the rules by which Kubernetes itself deletes things.
package kube

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The built-in kinds that rules look at.
var (
	APIService     = schema.GroupKind{Group: "apiregistration.k8s.io", Kind: "APIService"}
	Claim          = schema.GroupKind{Kind: "PersistentVolumeClaim"}
	ConfigMap      = schema.GroupKind{Kind: "ConfigMap"}
	Endpoints      = schema.GroupKind{Kind: "Endpoints"}
	EndpointSlice  = schema.GroupKind{Group: "discovery.k8s.io", Kind: "EndpointSlice"}
	Event          = schema.GroupKind{Kind: "Event"}
	IPAddress      = schema.GroupKind{Group: "networking.k8s.io", Kind: "IPAddress"}
	Job            = schema.GroupKind{Group: "batch", Kind: "Job"}
	Node           = schema.GroupKind{Kind: "Node"}
	Pod            = schema.GroupKind{Kind: "Pod"}
	Secret         = schema.GroupKind{Kind: "Secret"}
	Service        = schema.GroupKind{Kind: "Service"}
	ServiceAccount = schema.GroupKind{Kind: "ServiceAccount"}
	Volume         = schema.GroupKind{Kind: "PersistentVolume"}
)

// Collector is the name of the garbage collector's rule, for a system whose clusters run none.
const Collector = "garbage-collector"

// Rules returns Kubernetes' own rules.
func Rules() []plan.Rule {
	owners := newCollector()
	inAPIServer := []plan.Rule{
		{Name: "delete-request", Matches: plan.Everything, Admit: admitRequest, Delete: skipRepeatedRequest},
		{Name: "dynamic-admission", Matches: plan.Everything, Admit: admit, Delete: blockUpdates, Review: reviewAdmission, Explain: explainAdmission},
		{Name: "aggregation", Matches: plan.Everything, Review: reviewAggregated},
	}
	inControllerManager := []plan.Rule{
		{Name: "namespace", Matches: plan.Kinds(api.NamespaceKind), Delete: deleteNamespace, Review: assistNamespace, Describe: describeNamespace},
		{Name: "namespace-progress", Matches: plan.Everything, Explain: explainNamespace},
		{Name: "instances-of-crd", Matches: plan.Kinds(api.CRDKind), Delete: deleteCRD, Review: reviewCRD},
		{Name: "volume-claim", Matches: plan.Kinds(Claim), Delete: deleteClaim},
		{Name: "volume", Matches: plan.Kinds(Volume), Delete: deleteVolume, Spares: sparesVolume},
		{Name: "pod", Matches: plan.Kinds(Pod), Delete: deletePod, Explain: explainPod},
		{Name: "node", Matches: plan.Kinds(Node), Delete: deleteNode, Review: warnOfNoDrain, Explain: explainDrain},
		{Name: "service", Matches: plan.Kinds(Service), Delete: deleteService},
		{Name: "service-account", Matches: plan.Kinds(ServiceAccount), Delete: deleteServiceAccount, Survey: leaveBindings},
		{Name: "in-use-protection", Matches: plan.Finalizers(slices.Collect(maps.Keys(usersOf))...), Delete: holdWhileInUse},
		{Name: "stateful-set", Matches: plan.Kinds(statefulSet), Review: leaveClaims},
		{Name: "routine", Matches: isRoutine, Review: (*plan.Deletion).MarkRoutine},
		{Name: "rbac", Matches: plan.Everything, Survey: surveyRBAC},
		{Name: "recreation", Matches: plan.Everything, Review: markRecreated},
		{Name: "warning-events", Matches: (*snapshot.Object).Terminating, Describe: noteEvents},
	}
	collector := plan.Rule{
		Name: Collector, Rank: plan.GarbageCollector, Matches: plan.Everything,
		Prefetch: prefetch, Delete: owners.delete, Vanished: owners.vanished, Remains: RemainsOf, Review: owners.review,
	}
	harm := plan.Rule{Name: "harm-to-the-cluster", Rank: plan.Consequence, Matches: plan.Everything, Survey: surveyHarm}
	return append(append(ranked(plan.APIServer, inAPIServer), collector, harm), ranked(plan.ControllerManager, inControllerManager)...)
}

func ranked(rank plan.Rank, rules []plan.Rule) []plan.Rule {
	for i := range rules {
		rules[i].Rank = rank
	}
	return rules
}

// prefetch asks for what nearly every delete needs, so that a usual plan takes one round of reads.
func prefetch(c *snapshot.Cluster, namespace string) {
	c.Scan(namespace)
	guardsIn(c)
	if namespace != "" {
		c.Get(api.NamespaceKind, "", namespace)
		scheduledIn(c, namespace)
	}
}
