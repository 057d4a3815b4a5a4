package crossplane

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// DeletionReplayed is the reason of an object whose refused delete Crossplane repeats.
const DeletionReplayed api.Reason = "DeletionReplayed"

const (
	usageFinalizer = "usage.apiextensions.crossplane.io"
	inUseLabel     = "crossplane.io/in-use"
)

func labelledInUse(o *snapshot.Object) bool { return o.Labels.Has(inUseLabel) }

var usageKinds = []schema.GroupKind{
	{Group: "protection.crossplane.io", Kind: "Usage"},
	{Group: "protection.crossplane.io", Kind: "ClusterUsage"},
	{Group: "apiextensions.crossplane.io", Kind: "Usage"},
}

type usage struct {
	Spec struct {
		Of, By         party
		ReplayDeletion bool
	}
}

type party struct {
	APIVersion, Kind string
	ResourceRef      struct{ Namespace, Name string }
}

func (p party) from(usage *snapshot.Object) reference {
	return reference{p.APIVersion, p.Kind, cmp.Or(p.ResourceRef.Namespace, usage.Namespace), p.ResourceRef.Name}
}

// usagesOf returns the Usages for which Crossplane's webhook refuses an object's delete.
// They are found from the label, since even a dry run is recorded, and may be replayed.
func usagesOf(o *snapshot.Object) []*snapshot.Object {
	if o.Labels.Get(inUseLabel) != "true" {
		return nil
	}
	type used struct {
		kind            schema.GroupKind
		namespace, name string
	}
	type byUsed struct{}
	index := snapshot.Memo(o.Cluster, byUsed{}, func() map[used][]*snapshot.Object {
		index := map[used][]*snapshot.Object{}
		for _, kind := range usageKinds {
			all := o.Cluster.List(kind, "").Found
			for _, u := range all {
				if whole, known := snapshot.Decode[usage](u); known {
					of := whole.Spec.Of.from(u)
					key := used{api.KindOf(of.APIVersion, of.Kind), of.Namespace, of.Name}
					index[key] = append(index[key], u)
				}
			}
		}
		return index
	})
	usages := index[used{o.Type.GroupKind, "", o.Name}] // a cluster-scoped Usage matches in every namespace
	if o.Namespace != "" {
		return slices.Concat(usages, index[used{o.Type.GroupKind, o.Namespace, o.Name}])
	}
	return usages
}

func inUse(d *plan.Deletion, usage *snapshot.Object) api.Finding {
	return api.Finding{
		Code:    "InUse",
		Message: fmt.Sprintf("Crossplane refuses to delete %s while %s exists.", d, usage),
		Remedy:  api.Advise("Delete what uses it first, or the Usage:", usage.Command("cascade delete")),
	}
}

// admitUsed refuses the client's own request, which is sent only once.
func admitUsed(d *plan.Deletion) {
	if !d.Link().SkipsAdmission && (d.IsTarget() || d.Sim.Diagnosing) {
		if usages := slices.DeleteFunc(slices.Clone(usagesOf(d.Object)), d.GoneBefore); len(usages) > 0 {
			for _, usage := range usages {
				d.Sim.Order(plan.Order{First: usage, Then: d.Object, Because: "it protects " + d.String()})
			}
			d.Deny(inUse(d, usages[0]).About(d.Ref()).About(plan.Refs(usages...)...))
		}
	}
}

// deleteUsed stands for a controller that repeats its request until the Usages are
// gone. Where they go in the same delete, they only set the order.
func deleteUsed(d *plan.Deletion) {
	if len(protecting(d)) > 0 {
		awaitUsages(d, d.Hold("a Crossplane Usage"))
	}
}

func awaitUsages(d *plan.Deletion, s *plan.Script) {
	for _, usage := range protecting(d) {
		s.WaitForOr(inUse(d, usage), usage)
	}
}

func protecting(d *plan.Deletion) []*snapshot.Object {
	if d.Link().SkipsAdmission || d.Terminating() {
		return nil
	}
	return usagesOf(d.Object)
}

// deleteUsage holds a composed Usage until its user is gone, then replays a delete that it made Crossplane refuse.
func deleteUsage(d *plan.Deletion) {
	s := d.Finalizer(usageFinalizer, crossplane).ForegroundSafe()
	whole, known := snapshot.Decode[usage](d.Object)
	if !known {
		return
	}
	if d.Labels.Get(compositeLabel) != "" {
		s.WaitFor(whole.Spec.By.from(d.Object).get(d.Cluster))
	}
	if !whole.Spec.ReplayDeletion {
		return
	}
	used := whole.Spec.Of.from(d.Object).get(d.Cluster)
	if used == nil {
		return
	}
	policy, err := api.ParsePolicy(used.Annotation("usage.crossplane.io/deletion-attempt-with-policy"))
	if err != nil {
		return
	}
	replay := d.AfterGone()
	replay.Then(func() {
		if !slices.ContainsFunc(usagesOf(used), func(other *snapshot.Object) bool { return d.Sim.Doomed(other) == nil }) {
			replay.Delete(plan.Link{Reason: DeletionReplayed, Detail: "its earlier delete is replayed", Policy: policy}, used)
		}
	})
}
