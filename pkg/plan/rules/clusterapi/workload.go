package clusterapi

import (
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// workloadOf finds a Cluster's workload cluster among the kubeconfig's contexts,
// or leaves a gap. The kubeconfig Secret is never read.
func workloadOf(d *plan.Deletion, cluster *snapshot.Object) *snapshot.Cluster {
	if cluster.JSON == nil {
		read(cluster)
		return nil // without its address, a namesake might be contacted in vain
	}
	member := snapshot.Member{
		Name:    cluster.Name,
		Servers: []string{read(cluster).Spec.ControlPlaneEndpoint.String()},
		Confirms: func(c *snapshot.Cluster) bool {
			nodes := c.List(kube.Node, "").Found
			return slices.ContainsFunc(nodes, func(node *snapshot.Object) bool { return claimedBy(node) == nameOf(cluster) })
		},
	}
	if _, given := d.Sim.Members[member.Name]; !given {
		generated := member
		generated.Name = cluster.Name + "-admin@" + cluster.Name // as clusterctl names it
		for _, m := range []snapshot.Member{member, generated} {
			if workload, _ := cluster.Cluster.FindMember(m); workload != nil {
				return workload
			}
		}
	}
	return d.Member(member)
}

func nameOf(cluster *snapshot.Object) string { return cluster.Namespace + "/" + cluster.Name }

// claimedBy returns the Cluster that a Node says it belongs to, as nameOf spells it, or nothing.
func claimedBy(node *snapshot.Object) string {
	if !node.HasAnnotation(clusterNameLabel) {
		return ""
	}
	return node.Annotation(group+"/cluster-namespace") + "/" + node.Annotation(clusterNameLabel)
}

// nodeOf returns a Node of the workload cluster. One that cannot be seen is listed as unknown.
func nodeOf(d *plan.Deletion, cluster *snapshot.Object, name string) *snapshot.Object {
	context := cluster.Name
	if workload := workloadOf(d, cluster); workload != nil {
		found := workload.Get(kube.Node, "", name)
		switch node := found.Found; {
		case !found.Known():
			context = workload.Context
		case node == nil || claimedBy(node) == "" || claimedBy(node) == nameOf(cluster):
			return node
		default:
			d.Gap(api.Finding{
				Code:    api.MemberUnmatched,
				Message: fmt.Sprintf("Context %s is not Cluster %s: its Nodes belong to %s.", workload.Context, nameOf(cluster), claimedBy(node)),
				Remedy:  snapshot.Member{Name: cluster.Name}.NameIt(),
			})
		}
	}
	d.Unseen(api.Ref{Context: context, APIVersion: "v1", Kind: kube.Node.Kind, Resource: "nodes", Name: name}, "it goes with its Pods, in a cluster that cannot be read")
	return nil
}
