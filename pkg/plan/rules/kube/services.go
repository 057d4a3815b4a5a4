package kube

import (
	"cmp"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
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
	type scope string
	byAccount := snapshot.Memo(d.Cluster, scope(d.Namespace), func() map[string][]*snapshot.Object {
		index := group.Index(d.Cluster.List(Secret, d.Namespace).Found, accountOfSecret)
		if len(index) == 0 {
			return nil // which spares the second list
		}
		return group.Index(d.Cluster.Select(Secret, d.Namespace, "type=kubernetes.io/service-account-token").Found, accountOfSecret)
	})
	for _, token := range byAccount[d.Name] {
		if uid := token.Annotation("kubernetes.io/service-account.uid"); uid == "" || uid == string(d.UID) {
			d.AfterGone().Delete(plan.Link{Reason: "ServiceAccountDeleted"}, token)
		}
	}
}

func accountOfSecret(o *snapshot.Object) []string {
	if name := o.Annotation("kubernetes.io/service-account.name"); name != "" {
		return []string{name}
	}
	return nil
}
