package kube

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const loadBalancerCleanup = "service.kubernetes.io/load-balancer-cleanup"

type service struct {
	Spec struct {
		Type       string
		ClusterIPs []string
		Selector   map[string]string
	}
	Status struct {
		LoadBalancer struct {
			Ingress []struct{ IP, Hostname string }
		}
	}
}

// deleteService takes the Endpoints of the same name and the Service's addresses, under every policy.
func deleteService(d *plan.Deletion) {
	if d.HasFinalizer(loadBalancerCleanup) {
		if d.Sim.Releasing == loadBalancerCleanup {
			d.Refuse(api.Finding{Code: api.CannotRelease, Message: loadBalancerCleanup + " is Kubernetes' own finalizer. Without it, a load balancer would be left running."})
		}
		d.Finalizer(loadBalancerCleanup, "the cloud controller").ForegroundSafe()
		d.Destroys(loadBalancerOf(d.Object))
	}
	link := plan.Link{Reason: "ServiceDeleted", Bookkeeping: true, SkipsAdmission: true}
	c := d.Cluster.Incidental()
	endpoints := c.Get(Endpoints, d.Namespace, d.Name).Found
	after := d.AfterGone().Delete(link, endpoints)
	if c.Type(IPAddress) == nil {
		return
	}
	if whole, known := snapshot.DecodeIn[service](c, d.Object); known {
		link.SkipsAdmission = false
		for _, ip := range whole.Spec.ClusterIPs {
			if ip != "None" {
				address := c.Get(IPAddress, "", ip).Found
				after.Delete(link, address)
			}
		}
	}
}

// loadBalancerOf is what the cloud controller destroys for a Service.
func loadBalancerOf(o *snapshot.Object) plan.Loss {
	var addresses []string
	if whole, known := snapshot.DecodeOptional[service](o); known {
		for _, ingress := range whole.Status.LoadBalancer.Ingress {
			addresses = append(addresses, cmp.Or(ingress.IP, ingress.Hostname))
		}
	}
	return plan.Loss{What: strings.TrimSpace("load balancer " + strings.Join(addresses, ", ")), Infrastructure: true}
}

// deleteServiceAccount takes its token Secrets. Other Secrets stay, even those that it lists.
func deleteServiceAccount(d *plan.Deletion) {
	names := func(o *snapshot.Object) bool {
		uid := o.Annotation("kubernetes.io/service-account.uid")
		return o.Annotation("kubernetes.io/service-account.name") == d.Name && (uid == "" || uid == string(d.UID))
	}
	if secrets := d.Cluster.List(Secret, d.Namespace).Found; !slices.ContainsFunc(secrets, names) {
		return
	}
	tokens := d.Cluster.Select(Secret, d.Namespace, "type=kubernetes.io/service-account-token").Found
	for _, token := range tokens {
		if names(token) {
			d.AfterGone().Delete(plan.Link{Reason: "ServiceAccountDeleted"}, token)
		}
	}
}
