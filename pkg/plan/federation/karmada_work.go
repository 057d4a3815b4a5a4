package federation

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/operators"
)

const (
	executionFinalizer = "karmada.io/execution-controller"
	executionSpace     = "karmada-es-" // and the member's name: the namespace of its Works
	karmadaManaged     = "karmada.io/managed"
	workID             = "work.karmada.io/permanent-id"
)

type workSpec struct {
	Spec struct {
		PreserveResourcesOnDeletion bool
		Workload                    struct{ Manifests []manifest }
	}
}

func memberOfWork(work *plan.Object) string {
	return strings.TrimPrefix(work.Namespace, executionSpace)
}

func readKarmadaMember(o *plan.Object) (member, bool) {
	whole, known := plan.Decode[struct {
		Spec struct {
			ID          types.UID
			APIEndpoint string
		}
		Status plan.Status
	}](o)
	if !known {
		return member{}, false
	}
	m := newMember(o, whole.Status, "Ready")
	m.ID, m.Servers = whole.Spec.ID, []string{whole.Spec.APIEndpoint}
	return m, true
}

// work is a doomed Work, and the member that it writes to.
type work struct {
	*plan.Node
	member    member
	manifests []manifest
}

func (k karmada) deleteWork(n *plan.Node) {
	n.Part = !n.IsTarget()
	if !n.Has(executionFinalizer) {
		return
	}
	s := n.Finalizer(executionFinalizer, "Karmada's execution controller")
	whole, decoded := plan.Decode[workSpec](n.Object)
	m, known := memberNamed(n, karmadaCluster, memberOfWork(n.Object), readKarmadaMember)
	if !vouch(n, decoded && known) {
		return
	}
	w := work{n, m, whole.Spec.Workload.Manifests}
	w.member.Confirms = w.appliedIn
	preserves := whole.Spec.PreserveResourcesOnDeletion || k.switched[n.Object]
	leaving := going(n, m.registration)
	switch {
	case m.registration == nil:
		s.Block(m.unregistered(karmadaName))
	case m.ready():
	case !leaving:
		s.Block(m.notReady(karmadaName, m.unregister()))
	case preserves:
		s.Block(m.notReady("A Work that preserves its copy", "Bring the member back. If it is gone for good, release the Work, "+
			"which leaves Karmada's marks on the copy:\n"+operators.RemoveFinalizer(n.Object, executionFinalizer)))
	default:
		k.abandon(w)
		return
	}
	if preserves {
		w.preserveCopies(s)
	} else {
		k.deleteCopies(w, s)
	}
}

// appliedIn looks in a cluster for a copy that points back at the Work.
func (w work) appliedIn(c *plan.Cluster) bool {
	return slices.ContainsFunc(w.manifests, func(m manifest) bool {
		o, _ := c.Get(m.ref().GroupKind(), m.Metadata.Namespace, m.Metadata.Name)
		return o != nil && o.Labels.Get(workID) == w.Labels.Get(workID) &&
			o.Annotations.Get("work.karmada.io/namespace") == w.Namespace && o.Annotations.Get("work.karmada.io/name") == w.Name
	})
}

func managedByKarmada(o *plan.Object) bool { return o != nil && o.Labels.Get(karmadaManaged) == "true" }

var credentialsRace = plan.Finding{
	Code:    plan.Race,
	Message: "A race: Foreground deletes the member's credentials while Karmada still needs them, so any of these may be left behind.",
	Remedy:  "Leave out --verbatim, or use --policy=background.",
}

// deleteCopies waits only until the member has accepted each delete, so an empty hub proves nothing.
func (k karmada) deleteCopies(w work, s *plan.Script) {
	var managed []*plan.Object
	for _, m := range w.manifests {
		if o := w.member.doomedCopy(w.Node, m.ref()); managedByKarmada(o) {
			managed = append(managed, o)
		} else {
			w.Keep(NotManaged, "not labelled as managed by Karmada", o)
		}
	}
	cluster := w.Run.Doomed(w.member.registration)
	if cluster != nil && cluster.Policy == plan.Foreground && !w.Race(credentialsRace) {
		return
	}
	if len(managed) > 0 && keepsMembers(w.Node) {
		w.refuseToKeep(cluster != nil, managed)
	}
	s.Take(copyLink(w.member, plan.Background), k.claim(managed...)...).Then(func() {
		s.Await(slices.DeleteFunc(managed, func(o *plan.Object) bool {
			return o.Terminating() || !w.Run.Diagnosing && w.Run.Reached(o).Denial() == nil
		})...)
	})
}

// refuseToKeep prints the way for the Works that have no switch.
func (w work) refuseToKeep(leaving bool, managed []*plan.Object) {
	switch owner := w.Controller(); {
	case leaving:
		w.Refuse(cannotKeep(w.Node, "Karmada empties a ready member that leaves, and never preserves a Namespace.",
			"Karmada leaves the copies only in a member that is not ready: revoke its credentials in the member, "+
				"wait until the Cluster is no longer Ready, then delete it. No Work may preserve its copy then.").About(managed...))
	case owner != nil && owner.Kind == plan.NamespaceKind.Kind:
		w.Refuse(cannotKeep(w.Node, "Karmada never preserves a Namespace, and it takes all that it holds in the member.",
			"First delete its templates with --keep-members. A bare Orphan then keeps the members' Namespaces:\n"+
				w.Root.Command("cascade delete", "--policy=orphan", "--verbatim")).About(managed...))
	default:
		w.Refuse(cannotKeep(w.Node, "Karmada keeps only the copies of a Work that preserves them, and overwrites an edit of the Work.",
			"If they have a template, set preserveResourcesOnDeletion in its propagation policy, and wait until the Works show it.").About(managed...))
	}
}

// preserveCopies strips Karmada's marks from each copy, and cannot end while one is missing.
func (w work) preserveCopies(s *plan.Script) {
	for _, m := range w.manifests {
		o, known := w.member.keptCopy(w.Node, m.ref())
		w.Keep(Preserved, "preserved in member "+w.member.Name, o)
		if known && o == nil {
			s.Block(plan.Finding{
				Code:    "CopyMissing",
				Message: fmt.Sprintf("A Work that preserves its copy hangs while that is missing, and member %s has no %s.", w.member.Name, m.ref()),
				Remedy:  "Create the copy again, or release the Work once it is terminating. That leaves nothing of this copy behind:\n" + operators.RemoveFinalizer(w.Object, executionFinalizer),
			})
		}
	}
}

// abandon is a Work's end in a member that leaves while it is not ready: its copies stay.
func (k karmada) abandon(w work) {
	c, reached := openLeaving(w.Node, w.member)
	if !reached {
		return
	}
	for _, m := range w.manifests {
		if o, _ := c.Get(m.ref().GroupKind(), m.Metadata.Namespace, m.Metadata.Name); managedByKarmada(o) {
			k.leaveBehind(w.Node, w.member, "Karmada does not clean a member that is not ready", o)
		}
	}
}

// removeKarmadaMember deletes the namespace of a member's Works, and so all that they put in it.
func removeKarmadaMember(n *plan.Node) {
	const finalizer = "karmada.io/cluster-controller"
	if n.Policy == plan.Foreground {
		n.SendBackground("Foreground would delete the member's credentials while Karmada still needs them")
	}
	if !n.Has(finalizer) {
		return
	}
	space, known := n.Cluster.Get(plan.NamespaceKind, "", executionSpace+n.Name)
	vouch(n, known)
	link := plan.Link{Reason: MemberRemoved, Detail: "holds the member's Works", Policy: plan.Background}
	n.Finalizer(finalizer, karmadaController).Remove(link, space)
	if m, known := readKarmadaMember(n.Object); known && m.ready() {
		warnEmptied(n, karmadaName)
	}
}

// karmadaOrigin names a copy's template, which has its type and name.
func karmadaOrigin(n *plan.Node) (system string, source plan.Ref) {
	switch links := n.Annotations; {
	case !managedByKarmada(n.Object):
		return "", source
	case n.Is(plan.NamespaceKind) || hasKey(links, "resourcebinding.karmada.io/") || hasKey(links, "clusterresourcebinding.karmada.io/") ||
		!links.Has("work.karmada.io/name"):
		return karmadaName, n.Ref()
	default:
		return karmadaName, plan.Ref{
			APIVersion: karmadaWork.Group + "/v1alpha1", Kind: karmadaWork.Kind,
			Namespace: links.Get("work.karmada.io/namespace"), Name: links.Get("work.karmada.io/name"),
		}
	}
}
