package kube

import (
	"cmp"
	"regexp"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

var statefulSet = schema.GroupKind{Group: "apps", Kind: "StatefulSet"}

var ordinal = regexp.MustCompile(`-\d+$`)

// leaveClaims lists a StatefulSet's claims that stay: a new one of its name would start on their data.
func leaveClaims(d *plan.Deletion) {
	c := d.Cluster.Optional()
	type scope string
	byPrefix := snapshot.Memo(c, scope(d.Namespace), func() map[string][]*snapshot.Object {
		staying := map[string][]*snapshot.Object{}
		for _, o := range c.List(Claim, d.Namespace).Found {
			if prefix := ordinal.ReplaceAllString(o.Name, ""); prefix != o.Name && d.Sim.Survives(o) {
				staying[prefix] = append(staying[prefix], o)
			}
		}
		return staying
	})
	if len(byPrefix) == 0 {
		return
	}
	whole, known := snapshot.DecodeOptional[struct {
		Spec struct {
			VolumeClaimTemplates []struct{ Metadata struct{ Name string } }
		}
	}](d.Object)
	if !known {
		return
	}
	for _, template := range whole.Spec.VolumeClaimTemplates {
		for _, o := range byPrefix[template.Metadata.Name+"-"+d.Name] {
			size := capacity{}
			if whole, known := snapshot.DecodeOptional[claim](o); known {
				size.Storage = cmp.Or(whole.Status.Capacity.Storage, whole.Spec.Resources.Requests.Storage)
			}
			d.Keep(api.LeftBehind, sized(size, "which a StatefulSet does not delete"), o)
		}
	}
}

// leaveBindings lists the ClusterRoleBindings whose accounts all go: a new account of the same name would inherit their rights.
func leaveBindings(doomed *plan.Doomed) {
	c := doomed.Cluster.Optional()
	accounts := map[types.NamespacedName]*plan.Deletion{}
	for _, d := range doomed.Of[c.Type(ServiceAccount)] {
		if doomed.Sim.GoesForGood(d.Object) {
			accounts[types.NamespacedName{Namespace: d.Namespace, Name: d.Name}] = d
		}
	}
	if len(accounts) == 0 {
		return
	}
	for _, o := range c.List(ClusterRoleBinding, "").Found {
		if IsDefault(o) || !doomed.Sim.Survives(o) {
			continue
		}
		if binding, known := snapshot.DecodeOptional[Binding](o); known {
			named := binding.Accounts(o)
			if len(named) > 0 && len(named) == len(binding.Subjects) && !slices.ContainsFunc(named, func(name types.NamespacedName) bool { return accounts[name] == nil }) {
				accounts[named[0]].Keep(api.Unused, "a new ServiceAccount of that name would get its rights", o)
			}
		}
	}
}

// routine are the kinds that nobody makes by hand, or misses.
var routine = []schema.GroupKind{
	Endpoints, EndpointSlice, IPAddress, {Group: "apps", Kind: "ControllerRevision"}, {Group: "coordination.k8s.io", Kind: "Lease"},
}

func isRoutine(o *snapshot.Object) bool {
	return api.IsEvent(o.Type.GroupKind) || slices.Contains(routine, o.Type.GroupKind) || InEveryNamespace(o)
}

// InEveryNamespace recognises what Kubernetes itself puts in a new Namespace.
func InEveryNamespace(o *snapshot.Object) bool {
	return o.Is(ConfigMap) && o.Name == "kube-root-ca.crt" || o.Is(ServiceAccount) && o.Name == "default"
}
