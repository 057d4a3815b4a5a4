// Package clusterapi holds the rules by which Cluster API's controllers delete
// things, for v1beta1 and v1beta2.
//
// Each of its objects holds itself with a finalizer until its children are gone.
// The children are found by label, selector or spec reference, so the policy of
// the request cannot save them; it can only disturb their order.
package clusterapi

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	group               = "cluster.x-k8s.io"
	controlPlaneGroup   = "controlplane." + group
	infrastructureGroup = "infrastructure." + group

	clusterNameLabel  = group + "/cluster-name"
	controlPlaneLabel = group + "/control-plane"
)

var (
	clusterKind    = schema.GroupKind{Group: group, Kind: "Cluster"}
	classKind      = schema.GroupKind{Group: group, Kind: "ClusterClass"}
	deploymentKind = schema.GroupKind{Group: group, Kind: "MachineDeployment"}
	setKind        = schema.GroupKind{Group: group, Kind: "MachineSet"}
	poolKind       = schema.GroupKind{Group: group, Kind: "MachinePool"}
	machineKind    = schema.GroupKind{Group: group, Kind: "Machine"}
	healthKind     = schema.GroupKind{Group: group, Kind: "MachineHealthCheck"}
)

// The reasons that these rules give.
const (
	ClusterDeleted plan.Reason = "ClusterDeleted"
	GroupDeleted   plan.Reason = "MachineGroupDeleted"
	MachineDeleted plan.Reason = "MachineDeleted"
	TemplateUnused plan.Reason = "TemplateUnused"
	Evicted        plan.Reason = "Evicted"
)

// Rules returns Cluster API's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Admit: admitClass},
		{Delete: deleteCluster},
		{Delete: deleteControlPlane},
		{Delete: deleteGroup},
		{Delete: deleteTemplates},
		{Delete: deletePool},
		{Delete: deleteMachine},
		{Delete: pauseProvider},
		{Delete: recordLoss, Review: reviewLoss},
		{Review: reviewOrder},
		{Review: markReplaced},
		{Review: noteProgress},
	}
}
