package federation

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

const (
	karmadaName       = "Karmada"
	karmadaController = "karmada-controller-manager"
	karmadaProtected  = "resourcetemplate.karmada.io/deletion-protected"
)

var (
	karmadaCluster = schema.GroupKind{Group: "cluster.karmada.io", Kind: "Cluster"}
	karmadaQuota   = schema.GroupKind{Group: "policy.karmada.io", Kind: "FederatedResourceQuota"}
	karmadaWork    = schema.GroupKind{Group: "work.karmada.io", Kind: "Work"}
	binding        = schema.GroupKind{Group: "work.karmada.io", Kind: "ResourceBinding"}
	clusterBinding = schema.GroupKind{Group: "work.karmada.io", Kind: "ClusterResourceBinding"}
)

// karmada follows a template to its binding, the binding's Works, and their copies.
// The first link is an owner reference, and so the garbage collector's.
type karmada struct {
	copies
	templates map[types.UID]bool        // that are doomed
	switched  map[*plan.Object]bool     // Works that will preserve once a policy is edited
	sharing   map[*plan.Object][]string // for each policy, its templates that stay
}

func newKarmada(shared copies) karmada {
	return karmada{shared, map[types.UID]bool{}, map[*plan.Object]bool{}, map[*plan.Object][]string{}}
}

func onKarmadaHub(o *plan.Object) bool { return o.Cluster.Type(karmadaWork) != nil }

func isBinding(o *plan.Object) bool { return o.Is(binding) || o.Is(clusterBinding) }

// admit is Karmada's deletion-protection webhook.
func (karmada) admit(n *plan.Node) {
	if n.Labels.Get(karmadaProtected) != "Always" || n.Unchecked || !onKarmadaHub(n.Object) {
		return
	}
	n.Deny(plan.Finding{
		Code:    "DeletionProtected",
		Message: fmt.Sprintf("Karmada's webhook denies the delete of %s, which is labelled %s=Always.", n, karmadaProtected),
		Remedy:  "Remove the label:\n" + n.Command("label", karmadaProtected+"-"),
		Final:   n.IsTarget(), // a controller tries again, the client does not
	})
	if n.Reason == kube.NamespaceDeleted && len(bindingsOf(n)) > 0 {
		n.Warn(plan.Finding{
			Code:    "ProtectionBypassed",
			Message: "Protection keeps these templates, but not their copies: the Namespace takes their bindings.",
		})
	}
}

func (k karmada) delete(n *plan.Node) {
	switch {
	case n.Is(karmadaCluster):
		removeKarmadaMember(n)
	case !onKarmadaHub(n.Object):
	case n.Is(karmadaWork):
		k.deleteWork(n)
	case isBinding(n.Object):
		k.deleteBinding(n)
	case n.Is(karmadaQuota):
		works, known := n.Cluster.Labelled(karmadaWork, "", "federatedresourcequota.karmada.io/name", n.Name)
		vouch(n, known)
		n.AfterGone().By(karmadaController).Take(workLink, slices.DeleteFunc(slices.Clone(works), func(work *plan.Object) bool {
			return work.Labels.Get("federatedresourcequota.karmada.io/namespace") != n.Namespace
		})...)
	case n.IsTarget() && (n.Is(propagationPolicy) || n.Is(clusterPropagationPolicy)):
		n.Note("a policy takes no template, binding or copy with it")
	case n.Is(plan.NamespaceKind):
		if len(ownedBy(n, karmadaWork)) > 0 && n.Policy == plan.Foreground {
			n.SendBackground("Foreground would have Karmada delete the members' Namespaces before the hub's is empty")
		}
	default:
		k.deleteTemplate(n)
	}
}

func bindingsOf(template *plan.Node) []*plan.Object {
	if template.Namespace == "" {
		return ownedBy(template, clusterBinding)
	}
	return ownedBy(template, binding)
}

// ownedBy returns an owner's dependents of one kind.
func ownedBy(owner *plan.Node, kind schema.GroupKind) []*plan.Object {
	dependents, known := owner.Dependents(kind)
	vouch(owner, known)
	return dependents
}

// deleteTemplate keeps a template away from the two policies that fight with Karmada's detector.
func (k karmada) deleteTemplate(n *plan.Node) {
	bindings := bindingsOf(n)
	if len(bindings) == 0 {
		return
	}
	k.templates[n.UID] = true
	switch n.Policy {
	case plan.Foreground:
		n.SendBackground("Foreground would not wait for the copies, and Karmada would make them again while their template lingered")
		if slices.ContainsFunc(n.Finalizers, func(name string) bool { return name != metav1.FinalizerDeleteDependents }) {
			n.Warn(plan.Finding{
				Code:    "CopiesRecreated",
				Message: "While a finalizer holds these templates, Foreground deletes their copies and Karmada then makes them again.",
			})
		}
	case plan.Orphan:
		if n.IsTarget() {
			n.SendBackground("Orphan on a Karmada template is a race that often deletes the copies")
		}
		race := plan.Finding{
			Code:    plan.Race,
			Message: "A race: Orphan often does not keep these, since Karmada writes the binding's owner reference back.",
			Remedy:  "To keep the copies, use --keep-members, or --policy=orphan without --verbatim.",
		}
		if n.Race(race) {
			n.AfterGone().Take(plan.Link{Reason: plan.OwnerDeleted, Policy: plan.Background}, bindings...)
		}
	case plan.Background:
	}
}

// review marks a binding or a Work that is deleted from under what made it.
func (karmada) review(n *plan.Node) {
	if !n.IsTarget() || n.Run.Diagnosing {
		return
	}
	maker := n.Object
	if n.Is(karmadaWork) {
		if made := bindingOf(n.Object); made != nil {
			maker = made
		}
	} else if !isBinding(n.Object) {
		return
	}
	if maker = kube.TopController(maker); maker != n.Object && !going(n, maker) {
		n.ComesBack("Karmada, probably, while "+maker.String()+" lives", maker.Command("cascade delete"))
	}
}

func bindingOf(work *plan.Object) (o *plan.Object) {
	hub, links := work.Cluster.Optional(), work.Annotations
	if name := links.Get("clusterresourcebinding.karmada.io/name"); name != "" {
		o, _ = hub.Get(clusterBinding, "", name)
	} else {
		o, _ = hub.Get(binding, links.Get("resourcebinding.karmada.io/namespace"), links.Get("resourcebinding.karmada.io/name"))
	}
	return o
}
