// Package clusterapi holds the rules by which Cluster API's controllers delete
// things, for v1beta1 and v1beta2.
//
// Each of its objects holds itself with a finalizer until its children are gone.
// The children are found by label, selector or spec reference, so the policy of
// the request cannot save them; it can only disturb their order.
package clusterapi

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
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
	addOnsKind     = schema.GroupKind{Group: "addons." + group, Kind: "ClusterResourceSetBinding"}
	healthKind     = schema.GroupKind{Group: group, Kind: "MachineHealthCheck"}
)

// The reasons that these rules give.
const (
	ClusterDeleted api.Reason = "ClusterDeleted"
	GroupDeleted   api.Reason = "MachineGroupDeleted"
	MachineDeleted api.Reason = "MachineDeleted"
	TemplateUnused api.Reason = "TemplateUnused"
)

// Rules returns Cluster API's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "cluster-api-class", Matches: plan.Kinds(classKind), Admit: admitClass},
		{Name: "cluster-api-cluster", Matches: plan.Kinds(clusterKind), Delete: deleteCluster, Review: reviewOrder},
		{Name: "cluster-api-control-plane", Matches: inGroups(controlPlaneGroup), Delete: deleteControlPlane},
		{Name: "cluster-api-group", Matches: plan.Kinds(deploymentKind, setKind), Delete: deleteGroup},
		{Name: "cluster-api-templates", Matches: plan.Kinds(deploymentKind, setKind), Delete: deleteTemplates},
		{Name: "cluster-api-pool", Matches: plan.Kinds(poolKind), Delete: deletePool},
		{Name: "cluster-api-machine", Matches: plan.Kinds(machineKind), Delete: deleteMachine, Review: reviewOrder},
		{Name: "cluster-api-etcd", Matches: inControlPlane, Review: reviewLastMember},
		{Name: "cluster-api-servers", Matches: inGroups(group), Delete: recordLoss, Review: markReplaced},
		{Name: "cluster-api-infrastructure", Matches: inGroups(infrastructureGroup, controlPlaneGroup), Review: reviewLoss},
		{Name: "cluster-api-progress", Matches: ofClusterAPI, Delete: pauseProvider, Describe: noteProgress},
	}
}

func inGroups(groups ...string) plan.Match {
	return func(o *snapshot.Object) bool { return slices.Contains(groups, o.Type.Group) }
}
