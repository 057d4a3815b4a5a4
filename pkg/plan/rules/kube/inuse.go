package kube

import (
	"fmt"
	"net/netip"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// usersOf gives, for each of Kubernetes' remaining finalizers, the objects that keep it in place.
var usersOf = map[string]func(*plan.Deletion) []*snapshot.Object{
	"batch.kubernetes.io/job-tracking":         func(*plan.Deletion) []*snapshot.Object { return nil },
	"kubernetes.io/vac-protection":             attributeClassUsers,
	"networking.k8s.io/service-cidr-finalizer": addressesOnlyIn,
	"resource.kubernetes.io/delete-protection": reservingPods,
	"scheduling.k8s.io/podgroup-protection":    activePodsOfGroup,
}

func holdWhileInUse(d *plan.Deletion) {
	for _, name := range d.Finalizers {
		if users := usersOf[name]; users != nil {
			hold := d.Hold(name)
			hold.Then(func() {
				hold.WaitForOr(api.Finding{
					Code:    "InUse",
					Message: fmt.Sprintf("%s is still in use, so %s stays on it.", d, name),
					Remedy:  api.Advise("Delete what uses it first."),
				}, users(d)...)
			})
		}
	}
}

func attributeClassUsers(d *plan.Deletion) (users []*snapshot.Object) {
	volumes := d.Cluster.List(Volume, "").Found
	claims := d.Cluster.List(Claim, "").Found
	for _, o := range slices.Concat(claims, volumes) {
		whole, known := snapshot.Decode[struct {
			Spec   struct{ VolumeAttributesClassName string }
			Status struct { // a claim's
				CurrentVolumeAttributesClassName string
				ModifyVolumeStatus               struct{ TargetVolumeAttributesClassName string }
			}
		}](o)
		if known && slices.Contains([]string{
			whole.Spec.VolumeAttributesClassName, whole.Status.CurrentVolumeAttributesClassName, whole.Status.ModifyVolumeStatus.TargetVolumeAttributesClassName,
		}, d.Name) {
			users = append(users, o)
		}
	}
	return users
}

// addressesOnlyIn returns the Service addresses that no other range would cover.
func addressesOnlyIn(d *plan.Deletion) (users []*snapshot.Object) {
	covers := func(o *snapshot.Object, address netip.Addr) bool {
		whole, known := snapshot.Decode[struct {
			Spec struct{ CIDRs []netip.Prefix }
		}](o)
		return known && slices.ContainsFunc(whole.Spec.CIDRs, func(p netip.Prefix) bool { return p.Contains(address) })
	}
	ranges := d.Cluster.List(d.Type.GroupKind, "").Found
	addresses := d.Cluster.List(IPAddress, "").Found
	for _, o := range addresses {
		address, err := netip.ParseAddr(o.Name)
		stays := func(other *snapshot.Object) bool {
			return d.Sim.Doomed(other) == nil && !other.Terminating() && covers(other, address)
		}
		if err == nil && covers(d.Object, address) && !slices.ContainsFunc(ranges, stays) {
			users = append(users, o)
		}
	}
	return users
}

// reservingPods leaves out doomed Pods: a reservation ends when its Pod stops, not when it is gone.
func reservingPods(d *plan.Deletion) (users []*snapshot.Object) {
	whole, known := snapshot.Decode[struct {
		Status struct {
			ReservedFor []struct{ Resource, Name string }
		}
	}](d.Object)
	if !known {
		return nil
	}
	for _, user := range whole.Status.ReservedFor {
		if o := d.Cluster.Get(Pod, d.Namespace, user.Name).Found; user.Resource == "pods" && d.Sim.Doomed(o) == nil {
			users = append(users, o)
		}
	}
	return users
}

// activePodsOfGroup leaves out doomed Pods, as reservingPods does.
func activePodsOfGroup(d *plan.Deletion) (users []*snapshot.Object) {
	for _, o := range d.Cluster.List(Pod, d.Namespace).Found {
		if d.Sim.Doomed(o) != nil {
			continue
		}
		if whole, known := snapshot.Decode[pod](o); known && whole.Spec.SchedulingGroup.PodGroupName == d.Name && !whole.finished() {
			users = append(users, o)
		}
	}
	return users
}
