package kube

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const loadBalancerCleanup = "service.kubernetes.io/load-balancer-cleanup"

type service struct {
	Spec struct {
		Type       string
		ClusterIPs []string
		Selector   map[string]string
	}
}

// deleteService takes the Endpoints of the same name and the Service's addresses, under every policy.
func deleteService(n *plan.Node) {
	if !n.Is(Service) {
		return
	}
	if n.Has(loadBalancerCleanup) {
		n.Finalizer(loadBalancerCleanup, "the cloud controller").ForegroundSafe()
	}
	link := plan.Link{Reason: "ServiceDeleted", Part: true, Unchecked: true}
	endpoints, _ := n.Cluster.Get(Endpoints, n.Namespace, n.Name)
	after := n.AfterGone().Take(link, endpoints)
	if n.Cluster.Type(IPAddress) == nil {
		return
	}
	if whole, known := plan.Decode[service](n.Object); known {
		link.Unchecked = false
		for _, ip := range whole.Spec.ClusterIPs {
			if ip != "None" {
				address, _ := n.Cluster.Get(IPAddress, "", ip)
				after.Take(link, address)
			}
		}
	}
}

// deleteServiceAccount takes its token Secrets. Other Secrets stay, even those that it lists.
func deleteServiceAccount(n *plan.Node) {
	if !n.Is(ServiceAccount) {
		return
	}
	names := func(o *plan.Object) bool {
		uid := o.Annotations.Get("kubernetes.io/service-account.uid")
		return o.Annotations.Get("kubernetes.io/service-account.name") == n.Name && (uid == "" || uid == string(n.UID))
	}
	if secrets, _ := n.Cluster.List(Secret, n.Namespace); !slices.ContainsFunc(secrets, names) {
		return
	}
	tokens, _ := n.Cluster.Select(Secret, n.Namespace, "type=kubernetes.io/service-account-token")
	for _, token := range tokens {
		if names(token) {
			n.AfterGone().Take(plan.Link{Reason: "ServiceAccountDeleted"}, token)
		}
	}
}
