package crossplane

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// DeletionReplayed is the reason of an object whose refused delete Crossplane repeats.
const DeletionReplayed plan.Reason = "DeletionReplayed"

const usageFinalizer = "usage.apiextensions.crossplane.io"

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

func (p party) from(usage *plan.Object) reference {
	return reference{p.APIVersion, p.Kind, cmp.Or(p.ResourceRef.Namespace, usage.Namespace), p.ResourceRef.Name}
}

// usagesOf returns the Usages for which Crossplane's webhook refuses an object's delete.
// They are found from the label, since even a dry run is recorded, and may be replayed.
func usagesOf(o *plan.Object) []*plan.Object {
	if o.Labels.Get("crossplane.io/in-use") != "true" {
		return nil
	}
	type used struct {
		kind            schema.GroupKind
		namespace, name string
	}
	type byUsed struct{}
	index := plan.Memo(o.Cluster, byUsed{}, func() map[used][]*plan.Object {
		index := map[used][]*plan.Object{}
		for _, kind := range usageKinds {
			all, _ := o.Cluster.List(kind, "")
			for _, u := range all {
				if whole, known := plan.Decode[usage](u); known {
					of := whole.Spec.Of.from(u)
					key := used{plan.KindOf(of.APIVersion, of.Kind), of.Namespace, of.Name}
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

func inUse(n *plan.Node, usage *plan.Object) plan.Finding {
	return plan.Finding{
		Code:    "InUse",
		Message: fmt.Sprintf("Crossplane refuses to delete %s while %s exists.", n, usage),
		Remedy:  "Delete what uses it first, or the Usage:\n" + usage.Command("cascade delete"),
	}
}

// admitUsed refuses the client's own request, which is sent only once.
func admitUsed(n *plan.Node) {
	if !n.Unchecked && (n.IsTarget() || n.Run.Diagnosing) {
		if usages := usagesOf(n.Object); len(usages) > 0 {
			n.Deny(inUse(n, usages[0]).About(n.Object).About(usages...))
		}
	}
}

// deleteUsed stands for a controller that repeats its request until the Usages are
// gone. Where they go in the same delete, they only set the order.
func deleteUsed(n *plan.Node) {
	if len(protecting(n)) > 0 {
		awaitUsages(n, n.Hold("a Crossplane Usage"))
	}
}

func awaitUsages(n *plan.Node, s *plan.Script) {
	for _, usage := range protecting(n) {
		s.AwaitOr(inUse(n, usage), usage)
	}
}

func protecting(n *plan.Node) []*plan.Object {
	if n.Unchecked || n.Terminating() {
		return nil
	}
	return usagesOf(n.Object)
}

// deleteUsage holds a composed Usage until its user is gone, then replays a delete that it made Crossplane refuse.
func deleteUsage(n *plan.Node) {
	if !n.Has(usageFinalizer) {
		return
	}
	s := n.Finalizer(usageFinalizer, crossplane).ForegroundSafe()
	whole, known := plan.Decode[usage](n.Object)
	if !known {
		return
	}
	if n.Labels.Get(compositeLabel) != "" {
		s.Await(whole.Spec.By.from(n.Object).get(n.Cluster))
	}
	if !whole.Spec.ReplayDeletion {
		return
	}
	used := whole.Spec.Of.from(n.Object).get(n.Cluster)
	if used == nil {
		return
	}
	policy, err := plan.ParsePolicy(used.Annotations.Get("usage.crossplane.io/deletion-attempt-with-policy"))
	if err != nil {
		return
	}
	replay := n.AfterGone()
	replay.Then(func() {
		if !slices.ContainsFunc(usagesOf(used), func(other *plan.Object) bool { return n.Run.Doomed(other) == nil }) {
			replay.Take(plan.Link{Reason: DeletionReplayed, Detail: "its earlier delete is replayed", Policy: policy}, used)
		}
	})
}
