// Package karmada holds the rules by which a Karmada hub deletes in its members.
package karmada

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	system         = "Karmada"
	controller     = "karmada-controller-manager"
	protectedLabel = "resourcetemplate.karmada.io/deletion-protected"
)

var (
	clusterKind        = schema.GroupKind{Group: "cluster.karmada.io", Kind: "Cluster"}
	quotaKind          = schema.GroupKind{Group: "policy.karmada.io", Kind: "FederatedResourceQuota"}
	workKind           = schema.GroupKind{Group: "work.karmada.io", Kind: "Work"}
	bindingKind        = schema.GroupKind{Group: "work.karmada.io", Kind: "ResourceBinding"}
	clusterBindingKind = schema.GroupKind{Group: "work.karmada.io", Kind: "ClusterResourceBinding"}
)

// Rules returns Karmada's rules. They follow a template to its binding, the binding's Works, and their copies.
// The first link is an owner reference, and so the garbage collector's.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "karmada-hub", Matches: plan.InClusterWith(workKind), Admit: admit, Delete: deleteOnHub, Remains: remainsOf},
		{Name: "karmada-cluster", Matches: plan.Kinds(clusterKind), Delete: removeMember},
		{Name: "karmada-bookkeeping", Matches: plan.Kinds(workKind, bindingKind, clusterBindingKind), Review: markRemade},
		{Name: "karmada-copy", Matches: managedByKarmada, Review: markCopy},
	}
}

func isBinding(o *snapshot.Object) bool { return o.Is(bindingKind) || o.Is(clusterBindingKind) }

// admit is Karmada's deletion-protection webhook.
func admit(d *plan.Deletion) {
	if d.Labels.Get(protectedLabel) != "Always" || d.Link().SkipsAdmission {
		return
	}
	d.Deny(api.Finding{
		Code:    "DeletionProtected",
		Message: fmt.Sprintf("Karmada's webhook denies the delete of %s, which is labelled %s=Always.", d, protectedLabel),
		Remedy:  api.Advise("Remove the label:", d.Command("label", protectedLabel+"-")),
		Final:   d.IsTarget(), // a controller tries again, the client does not
	})
	if d.Reason() == kube.NamespaceDeleted && len(bindingsOf(d)) > 0 {
		d.Warn(api.Finding{
			Code:    "ProtectionBypassed",
			Message: "Protection keeps these templates, but not their copies: the Namespace takes their bindings.",
		})
	}
}

func deleteOnHub(d *plan.Deletion) {
	switch {
	case d.Is(clusterKind): // see removeMember
	case d.Is(workKind):
		deleteWork(d)
	case isBinding(d.Object):
		deleteBinding(d)
	case d.Is(quotaKind):
		works := d.Cluster.Labelled(workKind, "", "federatedresourcequota.karmada.io/name", d.Name).Found
		d.AfterGone().By(controller).Delete(federation.Carrier, slices.DeleteFunc(slices.Clone(works), func(work *snapshot.Object) bool {
			return work.Labels.Get("federatedresourcequota.karmada.io/namespace") != d.Namespace
		})...)
	case d.Is(propagationPolicy):
		deletePolicy(d, "karmada.io/propagation-policy-controller")
	case d.Is(clusterPropagationPolicy):
		deletePolicy(d, "karmada.io/cluster-propagation-policy-controller")
	case d.Is(api.NamespaceKind):
		if len(d.Dependents(workKind).Found) > 0 && d.Policy() == api.Foreground {
			d.SendBackground("Foreground would have Karmada delete the members' Namespaces before the hub's is empty")
		}
	default:
		deleteTemplate(d)
	}
}

// deletePolicy knows the finalizer behind which Karmada takes a policy's claim off its templates.
func deletePolicy(d *plan.Deletion, finalizer string) {
	if d.HasFinalizer(finalizer) {
		d.Finalizer(finalizer, controller).ForegroundSafe()
	}
	if d.IsTarget() {
		d.Note("a policy takes no template, binding or copy with it")
	}
}

func bindingsOf(template *plan.Deletion) []*snapshot.Object {
	if template.Namespace == "" {
		return template.Dependents(clusterBindingKind).Found
	}
	return template.Dependents(bindingKind).Found
}

// deleteTemplate keeps a template away from the two policies that fight with Karmada's detector.
func deleteTemplate(d *plan.Deletion) {
	bindings := bindingsOf(d)
	if len(bindings) == 0 {
		return
	}
	switch d.Policy() {
	case api.Foreground:
		d.SendBackground("Foreground would not wait for the copies, and Karmada would make them again while their template lingered")
		if slices.ContainsFunc(d.Finalizers, func(name string) bool { return !api.IsPolicyFinalizer(name) }) {
			d.Warn(api.Finding{
				Code:    "CopiesRecreated",
				Message: "While a finalizer holds these templates, Foreground deletes their copies and Karmada then makes them again.",
			})
		}
	case api.Orphan:
		if d.IsTarget() {
			d.SendBackground("Orphan on a Karmada template is a race that often deletes the copies")
		}
		race := api.Finding{
			Code:    api.Race,
			Message: "A race: Orphan often does not keep these, since Karmada writes the binding's owner reference back.",
			Remedy:  api.Advise("To keep the copies, use --keep-members, or --policy=orphan without --verbatim."),
		}
		if d.Race(race) {
			d.AfterGone().Delete(plan.Link{Reason: api.OwnerDeleted, Policy: api.Background}, bindings...)
		}
	case api.Background:
	}
}

// markRemade marks a binding or a Work that is deleted from under what made it.
func markRemade(d *plan.Deletion) {
	d.MarkCopy()
	maker := d.Object
	if d.Is(workKind) {
		maker = cmp.Or(bindingOf(d.Object), maker)
	}
	if maker = maker.TopController(); d.IsTarget() && maker != d.Object {
		d.ComesBack(plan.Maker{Object: maker, Name: "Karmada, probably, while " + maker.String() + " lives"})
	}
}

func bindingOf(work *snapshot.Object) (o *snapshot.Object) {
	hub := work.Cluster.Optional()
	if name := work.Annotation("clusterresourcebinding.karmada.io/name"); name != "" {
		o = hub.Get(clusterBindingKind, "", name).Found
	} else {
		o = hub.Get(bindingKind, work.Annotation("resourcebinding.karmada.io/namespace"), work.Annotation("resourcebinding.karmada.io/name")).Found
	}
	return o
}

// remainsOf finds what is left of a template: its Works, and in each member its copy and that one's dependents.
func remainsOf(hub *snapshot.Cluster, gone api.Ref) (remains []*snapshot.Object) {
	if hub.Type(workKind) == nil || gone.IsRelease() {
		return nil
	}
	binding := strings.ToLower(strings.ReplaceAll(gone.Name, ":", ".") + "-" + gone.Kind)
	for _, work := range hub.List(workKind, "").Found {
		name := cmp.Or(work.Annotation("clusterresourcebinding.karmada.io/name"), work.Annotation("resourcebinding.karmada.io/name"))
		if work.Terminating() && name == binding && work.Annotation("resourcebinding.karmada.io/namespace") == gone.Namespace {
			remains = append(remains, work)
		}
	}
	return append(remains, federation.RemainsIn(hub, federation.MembersOf(hub, clusterKind, "", readMember), gone, managedByKarmada)...)
}
