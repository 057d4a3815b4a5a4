package federation

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

const distributorFinalizer = "karmada.io/binding-dependencies-distributor"

var (
	workLink = plan.Link{Reason: Bookkeeping, Detail: "carries it to a member", Policy: plan.Background, Part: true}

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
func worksOf(n *plan.Node, b *plan.Object) []*plan.Object {
	b.Cluster.Optional().List(karmadaCluster, "") // wanted next
	key := strings.ToLower(b.Type.Kind) + ".karmada.io/permanent-id"
	id, labelled := b.Labels.Lookup(key)
	if !labelled {
		n.Gap(plan.Finding{Code: plan.Unreadable, Message: "These bindings lack the label " + key + ", so their Works cannot be found."}.About(b))
	}
	works, known := b.Cluster.Labelled(karmadaWork, "", key, id)
	if !vouch(n, labelled && known) {
		return nil
	}
	return works
}

func (k karmada) deleteBinding(n *plan.Node) {
	n.Part = !n.IsTarget()
	finalizer := "karmada.io/binding-controller"
	if n.Is(clusterBinding) {
		finalizer = "karmada.io/cluster-resource-binding-controller"
	}
	if works := worksOf(n, n.Object); n.Has(finalizer) {
		n.Finalizer(finalizer, karmadaController).Then(func() { k.takeWorks(n, workLink, works) })
		if !keepsMembers(n) {
			warnOrphanIgnored(n, karmadaName)
		}
	} else {
		n.Keep(NotManaged, "its binding lacks the finalizer that deletes it", works...)
	}
	if n.Has(distributorFinalizer) {
		n.Finalizer(distributorFinalizer, karmadaController).Then(func() {
			for _, dependency := range dependenciesOf(n) {
				if n.Run.Doomed(dependency) == nil {
					k.release(n, dependency)
				}
			}
		})
	}
}

// dependenciesOf returns the bindings that list this one in spec.requiredBy.
func dependenciesOf(b *plan.Node) []*plan.Object {
	type requiredBy string
	return plan.Memo(b.Cluster, requiredBy(b.Namespace), func() map[string][]*plan.Object {
		index := map[string][]*plan.Object{}
		bindings, _ := b.Cluster.List(binding, b.Namespace)
		for _, o := range bindings {
			if whole, known := plan.Decode[bindingSpec](o); vouch(b, known) {
				for _, referrer := range whole.Spec.RequiredBy {
					key := referrer.Namespace + "/" + referrer.Name
					index[key] = append(index[key], o)
				}
			}
		}
		return index
	})[b.Namespace+"/"+b.Name]
}

// release withdraws a dependency from the members in which nothing else needs it. It stays on the hub.
func (k karmada) release(n *plan.Node, dependency *plan.Object) {
	whole, _ := plan.Decode[bindingSpec](dependency) // read when it was found
	needed := slices.Clone(whole.Spec.Clusters)
	for _, task := range whole.Spec.GracefulEvictionTasks {
		if task.PurgeMode != "Directly" {
			needed = append(needed, targetCluster{task.FromCluster})
		}
	}
	var withdrawn []targetCluster
	for _, referrer := range whole.Spec.RequiredBy {
		if o, _ := n.Cluster.Get(binding, referrer.Namespace, referrer.Name); o == n.Object {
			withdrawn = referrer.Clusters
		} else if !going(n, o) {
			needed = append(needed, referrer.Clusters...)
		}
	}
	template := kube.TopController(dependency)
	n.Keep("Dependency", "a dependency stays on the hub", template, dependency)
	var unneeded []*plan.Object
	for _, work := range worksOf(n, dependency) {
		if name := memberOfWork(work); slices.Contains(needed, targetCluster{name}) {
			n.Keep("Dependency", "still needed in member "+name, work)
		} else if slices.Contains(withdrawn, targetCluster{name}) {
			unneeded = append(unneeded, work)
		}
	}
	link := workLink
	link.Detail = "nothing else needs " + template.String() + " in that member"
	if whole.Spec.Placement == nil {
		k.takeWorks(n, link, unneeded) // it preserves if a referrer does
	} else {
		n.Take(link, unneeded...)
	}
	if !going(n, template) {
		n.Warn(plan.Finding{
			Code:    "SharedDependency",
			Message: "These were propagated as dependencies. They stay on the hub, and in each member where something else needs them.",
		}.About(template))
	}
}

// takeWorks deletes a binding's Works, having them preserve their copies first if that was promised.
func (k karmada) takeWorks(n *plan.Node, link plan.Link, works []*plan.Object) {
	if keepsMembers(n) {
		k.preserve(n, slices.DeleteFunc(slices.Clone(works), func(work *plan.Object) bool {
			whole, known := plan.Decode[workSpec](work)
			return !known || whole.Spec.PreserveResourcesOnDeletion || work.Terminating()
		}))
	}
	n.Take(link, works...)
}

const (
	preservePatch = `{"spec":{"preserveResourcesOnDeletion":true}}`
	preserveUndo  = `{"spec":{"preserveResourcesOnDeletion":false}}`
	preservePath  = "{.spec.preserveResourcesOnDeletion}"
)

// preserve turns the switch on a binding's policy, since edits lower down are overwritten.
// Only the Works' own value counts, so the delete waits for that.
func (k karmada) preserve(n *plan.Node, works []*plan.Object) {
	if len(works) == 0 {
		return
	}
	for _, work := range works {
		k.switched[work] = true
	}
	claim := claimOn(n.Object)
	if claim.name == "" {
		claim = claimOn(kube.TopController(n.Object))
	}
	policy, known := n.Cluster.Get(claim.kind, claim.namespace, claim.name)
	if policy == nil {
		if vouch(n, known) {
			n.Refuse(cannotKeep(n, "Karmada's switch is on a propagation policy, and none claims these.",
				"Select their templates with a policy that has preserveResourcesOnDeletion: true, then delete again."))
		}
		return
	}
	whole, known := plan.Decode[struct {
		Spec struct {
			PreserveResourcesOnDeletion bool
			ActivationPreference        string
		}
	}](policy)
	_, listed := n.Cluster.List(binding, claim.namespace) // or its other templates might be missed
	if !vouch(n, known && listed) {
		return
	}
	byHand := "Set it yourself, wait until the Works show it, then delete again:\n" + policy.Command("patch", "--type=merge", "-p", preservePatch)
	edit := plan.Switch{Object: policy.Ref(), What: "set preserveResourcesOnDeletion, which stays set", Patch: preservePatch, Undo: preserveUndo}
	switch others := k.others(n, policy, claim); {
	case whole.Spec.ActivationPreference == "Lazy":
		n.Refuse(cannotKeep(n, fmt.Sprintf("Karmada's switch is on %s, which is Lazy: it takes effect only when a template is edited.", policy), byHand))
		return
	case whole.Spec.PreserveResourcesOnDeletion:
		edit.What, edit.Undo = "wait for preserveResourcesOnDeletion to reach the Works", preservePatch
	case len(others) > 0:
		n.Refuse(cannotKeep(n, fmt.Sprintf("Karmada's switch is on %s, which also governs %s.", policy, plan.Some(others, 3)), byHand).About(policy))
		return
	}
	if !going(n, policy) {
		works = append(works, policy)
	}
	for _, o := range works {
		edit.Until = append(edit.Until, plan.Condition{Object: o.Ref(), Path: preservePath, Equals: "true"})
	}
	n.Switch(edit)
}

// policyClaim names the policy that has claimed a template or its binding.
type policyClaim struct {
	kind            schema.GroupKind
	namespace, name string
}

func claimOn(o *plan.Object) policyClaim {
	if name := o.Annotations.Get("propagationpolicy.karmada.io/name"); name != "" {
		return policyClaim{propagationPolicy, o.Annotations.Get("propagationpolicy.karmada.io/namespace"), name}
	}
	return policyClaim{clusterPropagationPolicy, "", o.Annotations.Get("clusterpropagationpolicy.karmada.io/name")}
}

// others names the templates of a policy that outlive this delete.
func (k karmada) others(n *plan.Node, policy *plan.Object, claim policyClaim) []string {
	if names, found := k.sharing[policy]; found {
		return names
	}
	var names []string
	all, _ := n.Cluster.Scan(claim.namespace)
	for _, o := range all {
		if claimOn(o) != claim || o.Is(karmadaWork) || going(n, o) {
			continue
		}
		// A binding speaks for a template whose type cannot be read.
		if template := o.Controller(); !isBinding(o) || template == nil {
			names = append(names, o.String())
		} else if !k.templates[template.UID] {
			names = append(names, plan.Ref{Kind: template.Kind, Name: template.Name}.String())
		}
	}
	slices.Sort(names)
	k.sharing[policy] = slices.Compact(names)
	return k.sharing[policy]
}
