package clusterapi

import (
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

// workloadOf finds a Cluster's workload cluster among the kubeconfig's contexts,
// or leaves a gap. The kubeconfig Secret is never read.
func workloadOf(n *plan.Node, cluster *plan.Object) *plan.Cluster {
	if cluster.JSON == nil {
		read(cluster)
		return nil // without its address, a namesake might be contacted in vain
	}
	member := plan.Member{
		Name:    cluster.Name,
		Servers: []string{read(cluster).Spec.ControlPlaneEndpoint.String()},
		Confirms: func(c *plan.Cluster) bool {
			nodes, _ := c.List(kube.Node, "")
			return slices.ContainsFunc(nodes, func(node *plan.Object) bool { return claimedBy(node) == nameOf(cluster) })
		},
	}
	if _, given := n.Run.Members[member.Name]; !given {
		generated := member
		generated.Name = cluster.Name + "-admin@" + cluster.Name // as clusterctl names it
		for _, m := range []plan.Member{member, generated} {
			if workload, known := cluster.Cluster.Optional().Member(m); known {
				return workload
			}
		}
	}
	workload, _ := cluster.Cluster.Member(member)
	return workload
}

func nameOf(cluster *plan.Object) string { return cluster.Namespace + "/" + cluster.Name }

// claimedBy returns the Cluster that a Node says it belongs to, as nameOf spells it, or nothing.
func claimedBy(node *plan.Object) string {
	if !node.Annotations.Has(clusterNameLabel) {
		return ""
	}
	return node.Annotations.Get(group+"/cluster-namespace") + "/" + node.Annotations.Get(clusterNameLabel)
}

// nodeOf returns a Node of the workload cluster. One that cannot be seen is listed as unknown.
func nodeOf(n *plan.Node, cluster *plan.Object, name string) *plan.Object {
	context := cluster.Name
	if workload := workloadOf(n, cluster); workload != nil {
		node, known := workload.Get(kube.Node, "", name)
		switch {
		case !known:
			context = workload.Context
		case node == nil || claimedBy(node) == "" || claimedBy(node) == nameOf(cluster):
			return node
		default:
			n.Gap(plan.Finding{
				Code:    plan.MemberUnmatched,
				Message: fmt.Sprintf("Context %s is not Cluster %s: its Nodes belong to %s.", workload.Context, nameOf(cluster), claimedBy(node)),
				Remedy:  "Name its context with " + plan.Shell("--member", cluster.Name+"=CONTEXT") + ".",
			})
		}
	}
	n.Unseen(plan.Ref{Context: context, APIVersion: "v1", Kind: kube.Node.Kind, Resource: "nodes", Name: name}, "it goes with its Pods, in a cluster that cannot be read")
	return nil
}
