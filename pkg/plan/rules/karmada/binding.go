package karmada

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const distributorFinalizer = "karmada.io/binding-dependencies-distributor"

var (
	propagationPolicy        = schema.GroupKind{Group: "policy.karmada.io", Kind: "PropagationPolicy"}
	clusterPropagationPolicy = schema.GroupKind{Group: "policy.karmada.io", Kind: "ClusterPropagationPolicy"}
)

type bindingSpec struct {
	Spec struct {
		Placement             *struct{}
		Clusters              []targetCluster
		GracefulEvictionTasks []struct{ FromCluster, PurgeMode string }
		RequiredBy            []struct {
			Namespace, Name string
			Clusters        []targetCluster
		}
	}
}

type targetCluster struct{ Name string }

// worksOf finds a binding's Works by the label that they share. Their names are hashes.
func worksOf(d *plan.Deletion, b *snapshot.Object) []*snapshot.Object {
	b.Cluster.Optional().List(clusterKind, "") // wanted next
	key := strings.ToLower(b.Type.Kind) + ".karmada.io/permanent-id"
	id, labelled := b.Labels.Lookup(key)
	if !labelled {
		d.Gap(api.Finding{Code: api.Unreadable, Message: "These bindings lack the label " + key + ", so their Works cannot be found."}.About(b.Ref()))
		return nil
	}
	return b.Cluster.Labelled(workKind, "", key, id).Found
}

func deleteBinding(d *plan.Deletion) {
	d.MarkBookkeeping()
	finalizer := "karmada.io/binding-controller"
	if d.Is(clusterBindingKind) {
		finalizer = "karmada.io/cluster-resource-binding-controller"
	}
	if works := worksOf(d, d.Object); d.HasFinalizer(finalizer) {
		d.Finalizer(finalizer, controller).Then(func() { deleteWorks(d, federation.Carrier, works) })
		if !d.KeepsMembers() {
			federation.WarnOrphanIgnored(d, system)
		}
	} else {
		d.Keep(federation.NotManaged, "its binding lacks the finalizer that deletes it", works...)
	}
	if d.HasFinalizer(distributorFinalizer) {
		d.Finalizer(distributorFinalizer, controller).Then(func() {
			for _, dependency := range dependenciesOf(d) {
				if d.Sim.Doomed(dependency) == nil {
					release(d, dependency)
				}
			}
		})
	}
}

// dependenciesOf returns the bindings that list this one in spec.requiredBy.
func dependenciesOf(b *plan.Deletion) []*snapshot.Object {
	type requiredBy string
	return snapshot.Memo(b.Cluster, requiredBy(b.Namespace), func() map[string][]*snapshot.Object {
		return group.Index(b.Cluster.List(bindingKind, b.Namespace).Found, func(o *snapshot.Object) (referrers []string) {
			if whole, known := snapshot.Decode[bindingSpec](o); known {
				for _, referrer := range whole.Spec.RequiredBy {
					referrers = append(referrers, referrer.Namespace+"/"+referrer.Name)
				}
			}
			return referrers
		})
	})[b.Namespace+"/"+b.Name]
}

// release withdraws a dependency from the members in which nothing else needs it. It stays on the hub.
func release(d *plan.Deletion, dependency *snapshot.Object) {
	whole, _ := snapshot.Decode[bindingSpec](dependency) // read when it was found
	needed := slices.Clone(whole.Spec.Clusters)
	for _, task := range whole.Spec.GracefulEvictionTasks {
		if task.PurgeMode != "Directly" {
			needed = append(needed, targetCluster{task.FromCluster})
		}
	}
	var withdrawn []targetCluster
	for _, referrer := range whole.Spec.RequiredBy {
		if o := d.Cluster.Get(bindingKind, referrer.Namespace, referrer.Name).Found; o == d.Object {
			withdrawn = referrer.Clusters
		} else if !d.Sim.Going(o) {
			needed = append(needed, referrer.Clusters...)
		}
	}
	template := dependency.TopController()
	d.Keep("Dependency", "a dependency stays on the hub", template, dependency)
	var unneeded []*snapshot.Object
	for _, work := range worksOf(d, dependency) {
		if name := memberOfWork(work); slices.Contains(needed, targetCluster{name}) {
			d.Keep("Dependency", "still needed in member "+name, work)
			if d.KeepsMembers() && slices.Contains(withdrawn, targetCluster{name}) && !d.Sim.Going(template) {
				d.Warn(api.Finding{
					Code:    "DependencyNotKept",
					Message: "The kept copies need these, which stay Karmada's: it deletes them from a member once its other templates there no longer need them.",
					Remedy:  api.Advise("Give them a propagation policy of their own, or delete those templates with --keep-members too."),
				}.About(template.Ref()))
			}
		} else if slices.Contains(withdrawn, targetCluster{name}) {
			unneeded = append(unneeded, work)
		}
	}
	link := federation.Carrier
	link.Detail = "nothing else needs " + template.String() + " in that member"
	if whole.Spec.Placement == nil {
		deleteWorks(d, link, unneeded) // it preserves if a referrer does
	} else {
		d.Delete(link, unneeded...)
	}
	if !d.Sim.Going(template) {
		d.Warn(api.Finding{
			Code:    "SharedDependency",
			Message: "These were propagated as dependencies. They stay on the hub, and in each member where something else needs them.",
		}.About(template.Ref()))
	}
}

// deleteWorks deletes a binding's Works, having them preserve their copies first if that was promised.
func deleteWorks(d *plan.Deletion, link plan.Link, works []*snapshot.Object) {
	if d.KeepsMembers() {
		preserve(d, slices.DeleteFunc(slices.Clone(works), func(work *snapshot.Object) bool {
			whole, known := snapshot.Decode[workSpec](work)
			return !known || whole.Spec.PreserveResourcesOnDeletion || work.Terminating()
		}))
	}
	d.Delete(link, works...)
}
