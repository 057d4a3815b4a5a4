// Package kube holds the rules by which Kubernetes itself deletes things.
package kube

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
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

// Rules returns Kubernetes' own rules. They come before those of other systems,
// since the garbage collector acts before any other controller does.
func Rules() []plan.Rule {
	owners := newCollector()
	return []plan.Rule{
		{Prepare: prepare, Admit: admitRequest},
		{Admit: admit, Delete: blockUpdates, Review: reviewAdmission, Explain: explainAdmission},
		{Delete: owners.delete, Vanished: owners.vanished, Review: owners.review},
		{Delete: deleteNamespace, Review: reviewNamespace, Explain: explainNamespace},
		{Delete: deleteDefinition},
		{Review: reviewAggregated},
		{Delete: deleteClaim},
		{Delete: deleteVolume},
		{Delete: deletePod},
		{Delete: deleteNode},
		{Delete: deleteService},
		{Delete: deleteServiceAccount},
		{Delete: holdWhileInUse},
		{Review: markRecreated},
		{Review: noteEvents},
	}
}

// prepare asks for what nearly every delete needs, so that a usual plan takes one round of reads.
func prepare(c *plan.Cluster, namespace string) {
	c.Scan(namespace)
	guardsIn(c)
	if namespace != "" {
		c.Get(plan.NamespaceKind, "", namespace)
		scheduledIn(c, namespace)
	}
}
