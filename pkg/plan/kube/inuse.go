package kube

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// usersOf gives, for each of Kubernetes' remaining finalizers, the objects that keep it in place.
var usersOf = map[string]func(*plan.Node) []*plan.Object{
	"batch.kubernetes.io/job-tracking":         func(*plan.Node) []*plan.Object { return nil },
	"kubernetes.io/vac-protection":             attributeClassUsers,
	"networking.k8s.io/service-cidr-finalizer": addressesOnlyIn,
	"resource.kubernetes.io/delete-protection": reservingPods,
}

func holdWhileInUse(n *plan.Node) {
	for _, name := range n.Finalizers {
		if users := usersOf[name]; users != nil {
			hold := n.Hold(name)
			hold.Then(func() {
				hold.AwaitOr(plan.Finding{
					Code:    "InUse",
					Message: fmt.Sprintf("%s is still in use, so %s stays on it.", n, name),
					Remedy:  "Delete what uses it first.",
				}, users(n)...)
			})
		}
	}
}

func attributeClassUsers(n *plan.Node) (users []*plan.Object) {
	volumes, _ := n.Cluster.List(Volume, "")
	claims, _ := n.Cluster.List(Claim, "")
	for _, o := range slices.Concat(claims, volumes) {
		whole, known := plan.Decode[struct {
			Spec struct{ VolumeAttributesClassName string }
		}](o)
		if known && whole.Spec.VolumeAttributesClassName == n.Name {
			users = append(users, o)
		}
	}
	return users
}

// addressesOnlyIn returns the Service addresses that no other range would cover.
func addressesOnlyIn(n *plan.Node) (users []*plan.Object) {
	covers := func(o *plan.Object, address netip.Addr) bool {
		whole, known := plan.Decode[struct {
			Spec struct{ CIDRs []netip.Prefix }
		}](o)
		return known && slices.ContainsFunc(whole.Spec.CIDRs, func(p netip.Prefix) bool { return p.Contains(address) })
	}
	ranges, _ := n.Cluster.List(n.Type.GroupKind, "")
	addresses, _ := n.Cluster.List(IPAddress, "")
	for _, o := range addresses {
		address, err := netip.ParseAddr(o.Name)
		stays := func(other *plan.Object) bool {
			return n.Run.Doomed(other) == nil && !other.Terminating() && covers(other, address)
		}
		if err == nil && covers(n.Object, address) && !slices.ContainsFunc(ranges, stays) {
			users = append(users, o)
		}
	}
	return users
}

// reservingPods leaves out doomed Pods: a reservation ends when its Pod stops, not when it is gone.
func reservingPods(n *plan.Node) (users []*plan.Object) {
	whole, known := plan.Decode[struct {
		Status struct {
			ReservedFor []struct{ Resource, Name string }
		}
	}](n.Object)
	if !known {
		return nil
	}
	for _, user := range whole.Status.ReservedFor {
		if o, _ := n.Cluster.Get(Pod, n.Namespace, user.Name); user.Resource == "pods" && n.Run.Doomed(o) == nil {
			users = append(users, o)
		}
	}
	return users
}
