package karmada

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

const (
	preservePatch = `{"spec":{"preserveResourcesOnDeletion":true}}`
	preserveUndo  = `{"spec":{"preserveResourcesOnDeletion":false}}`
	preservePath  = "{.spec.preserveResourcesOnDeletion}"
)

// switched holds the Works that will preserve their copies once a policy has been edited.
func switched(hub *snapshot.Cluster) map[*snapshot.Object]bool {
	type key struct{}
	return snapshot.Memo(hub, key{}, func() map[*snapshot.Object]bool { return map[*snapshot.Object]bool{} })
}

// preserve turns the switch on a binding's policy, since edits lower down are overwritten.
// Only the Works' own value counts, so the delete waits for that.
func preserve(d *plan.Deletion, works []*snapshot.Object) {
	if len(works) == 0 {
		return
	}
	for _, work := range works {
		switched(d.Cluster)[work] = true
	}
	claim := claimOn(d.Object)
	if claim.name == "" {
		claim = claimOn(d.TopController())
	}
	if claim.name == "" {
		claim = claimOfReferrer(d)
	}
	found := d.Cluster.Get(claim.kind, claim.namespace, claim.name)
	policy := found.Found
	if found.Absent {
		federation.CannotKeep(d, "Karmada's switch is on a propagation policy, and none claims these.",
			api.Advise("Select their templates with a policy that has preserveResourcesOnDeletion: true, then delete again."))
	}
	if policy == nil {
		return
	}
	whole, known := snapshot.Decode[struct {
		Spec struct {
			PreserveResourcesOnDeletion bool
			ActivationPreference        string
		}
	}](policy)
	listed := d.Cluster.List(bindingKind, claim.namespace).Complete // or its other templates might be missed
	if !known || !listed {
		return
	}
	byHand := api.Advise("Set it yourself, wait until the Works show it, then delete again:", policy.Command("patch", "--type=merge", "-p", preservePatch))
	edit := api.Switch{Object: policy.Ref(), What: "set preserveResourcesOnDeletion, which stays set", Patch: preservePatch, Undo: preserveUndo}
	switch others := survivorsOf(d, claim); {
	case whole.Spec.ActivationPreference == "Lazy":
		federation.CannotKeep(d, fmt.Sprintf("Karmada's switch is on %s, which is Lazy: it takes effect only when a template is edited.", policy), byHand)
		return
	case whole.Spec.PreserveResourcesOnDeletion:
		edit.What, edit.Undo = "wait for preserveResourcesOnDeletion to reach the Works", preservePatch
	case len(others) > 0:
		federation.CannotKeep(d, fmt.Sprintf("Karmada's switch is on %s, which also governs %s.", policy, text.Some(others, 3)), byHand, policy)
		return
	}
	if !d.Sim.Going(policy) {
		works = append(works, policy)
	}
	for _, o := range works {
		edit.Until = append(edit.Until, api.Condition{Object: o.Ref(), Path: preservePath, Equals: "true"})
	}
	d.Switch(edit)
}

// policyClaim names the policy that has claimed a template or its binding.
type policyClaim struct {
	kind            schema.GroupKind
	namespace, name string
}

func claimOn(o *snapshot.Object) policyClaim {
	if name := o.Annotation("propagationpolicy.karmada.io/name"); name != "" {
		return policyClaim{propagationPolicy, o.Annotation("propagationpolicy.karmada.io/namespace"), name}
	}
	return policyClaim{clusterPropagationPolicy, "", o.Annotation("clusterpropagationpolicy.karmada.io/name")}
}

// claimOfReferrer is for a dependency, which no policy claims: it preserves if a binding that requires it does.
func claimOfReferrer(d *plan.Deletion) policyClaim {
	if whole, known := snapshot.Decode[bindingSpec](d.Object); known && whole.Spec.Placement == nil {
		for _, referrer := range whole.Spec.RequiredBy {
			if o := d.Cluster.Get(bindingKind, referrer.Namespace, referrer.Name).Found; o != nil {
				return claimOn(o)
			}
		}
	}
	return claimOn(d.Object)
}

// survivorsOf names the templates of a policy that outlive this delete.
func survivorsOf(d *plan.Deletion, claim policyClaim) []string {
	return snapshot.Memo(d.Cluster, claim, func() (names []string) {
		for _, o := range d.Cluster.Incidental().Scan(claim.namespace).Found {
			if claimOn(o) != claim || o.Is(workKind) || d.Sim.Going(o) {
				continue
			}
			// A binding speaks for a template whose type cannot be read.
			if template := o.Controller(); !isBinding(o) || template == nil {
				names = append(names, o.String())
			} else if d.Sim.Doomed(d.Cluster.WithUID(template.UID)) == nil {
				names = append(names, api.Ref{Kind: template.Kind, Name: template.Name}.String())
			}
		}
		slices.Sort(names)
		return slices.Compact(names)
	})
}

// refuseToKeep prints the way for the Works that have no switch.
func (w work) refuseToKeep(leaving bool, managed []*snapshot.Object) {
	switch owner := w.Controller(); {
	case leaving:
		federation.CannotKeep(w.Deletion, "Karmada empties a ready member that leaves, and never preserves a Namespace.",
			api.Advise("Karmada leaves the copies only in a member that is not ready: revoke its credentials in the member, "+
				"wait until the Cluster is no longer Ready, then delete it. No Work may preserve its copy then."), managed...)
	case owner != nil && owner.Kind == api.NamespaceKind.Kind:
		federation.CannotKeep(w.Deletion, "Karmada never preserves a Namespace, and it takes all that it holds in the member.",
			api.Advise("First delete its templates with --keep-members. A bare Orphan then keeps the members' Namespaces:",
				w.Root().Command("cascade delete", "--policy=orphan", "--verbatim")), managed...)
	default:
		federation.CannotKeep(w.Deletion, "Karmada keeps only the copies of a Work that preserves them, and overwrites an edit of the Work.",
			api.Advise("If they have a template, set preserveResourcesOnDeletion in its propagation policy, and wait until the Works show it."), managed...)
	}
}

// checkDispatched looks out for a change that preserving would roll out. Karmada preserves a copy by
// writing the Work's manifest over it, even while dispatching is suspended, and nothing shows whether the two differ.
func (w work) checkDispatched(whole *workSpec) {
	var state string
	switch {
	case whole.Spec.SuspendDispatching:
		state = "dispatching is suspended"
	case w.failedToApply:
		state = "its last apply failed"
	default:
		return
	}
	why := fmt.Sprintf("Karmada preserves a copy by applying the hub's manifest once more, and in member %s %s. That would roll out what the member does not have yet.", w.member.Name, state)
	remedy := api.Advise("Make the template what the members should keep, let Karmada apply it, then delete again.")
	if w.KeepsMembers() && !w.Terminating() {
		federation.CannotKeep(w.Deletion, why, remedy)
	} else {
		w.Warn(api.Finding{Code: "UnreleasedChange", Message: why, Remedy: remedy})
	}
}
