package karmada

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/operators"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	executionFinalizer = "karmada.io/execution-controller"
	executionSpace     = "karmada-es-" // and the member's name: the namespace of its Works
	managedLabel       = "karmada.io/managed"
	workID             = "work.karmada.io/permanent-id"
)

type workSpec struct {
	Spec struct {
		PreserveResourcesOnDeletion, SuspendDispatching bool
		Workload                                        struct{ Manifests []federation.Manifest }
	}
	Status snapshot.Status
}

func memberOfWork(work *snapshot.Object) string {
	return strings.TrimPrefix(work.Namespace, executionSpace)
}

func readMember(o *snapshot.Object) (federation.Member, bool) {
	whole, known := snapshot.Decode[struct {
		Spec struct {
			ID                    types.UID
			APIEndpoint, SyncMode string
		}
		Status snapshot.Status
	}](o)
	if !known {
		return federation.Member{}, false
	}
	m := federation.NewMember(o, whole.Status, "Ready")
	m.ID, m.Servers, m.Pulls = whole.Spec.ID, []string{whole.Spec.APIEndpoint}, whole.Spec.SyncMode == "Pull"
	return m, true
}

// work is a doomed Work, and the member that it writes to.
type work struct {
	*plan.Deletion
	member    federation.Member
	manifests []federation.Manifest
	// failedToApply tells a member's own object from a copy whose marks Karmada has just taken off.
	failedToApply bool
}

func deleteWork(d *plan.Deletion) {
	d.MarkBookkeeping()
	if !d.HasFinalizer(executionFinalizer) {
		return
	}
	s := d.Finalizer(executionFinalizer, "Karmada's execution controller")
	whole, decoded := snapshot.Decode[workSpec](d.Object)
	m, known := federation.MemberNamed(d, clusterKind, memberOfWork(d.Object), readMember)
	if !decoded || !known {
		return
	}
	w := work{d, m, whole.Spec.Workload.Manifests, whole.Status.Condition("Applied").Status == "False"}
	w.member.Confirms = w.appliedIn
	preserves := whole.Spec.PreserveResourcesOnDeletion || switched(d.Cluster)[d.Object]
	leaving := d.Sim.Going(m.Registration)
	switch {
	case m.Registration == nil:
		s.Wait(plan.UntilFixed, m.Unregistered(system))
	case m.Ready():
	case !leaving:
		s.Wait(plan.UntilFixed, m.NotReady(system, m.Unregister()))
	case preserves && !m.Pulls: // the hub takes the finalizers off for an agent that is down
		s.Wait(plan.UntilFixed, m.NotReady("A Work that preserves its copy", api.Advise(
			"Bring the member back. If it is gone for good, release the Work, which leaves Karmada's marks on the copy:",
			operators.RemoveFinalizer(d.Object, executionFinalizer))))
	default:
		w.abandon()
		return
	}
	if preserves {
		if w.preserveCopies(s) {
			w.checkDispatched(whole)
		}
	} else {
		w.deleteCopies(s)
	}
}

// appliedIn looks in a cluster for a copy that points back at the Work.
func (w work) appliedIn(c *snapshot.Cluster) bool {
	return slices.ContainsFunc(w.manifests, func(m federation.Manifest) bool {
		o := c.Get(m.Ref().GroupKind(), m.Metadata.Namespace, m.Metadata.Name).Found
		return o != nil && o.Labels.Get(workID) == w.Labels.Get(workID) &&
			o.Annotation("work.karmada.io/namespace") == w.Namespace && o.Annotation("work.karmada.io/name") == w.Name
	})
}

func managedByKarmada(o *snapshot.Object) bool {
	return o != nil && o.Labels.Get(managedLabel) == "true"
}

var credentialsRace = api.Finding{
	Code:    api.Race,
	Message: "A race: Foreground deletes the member's credentials while Karmada still needs them, so any of these may be left behind.",
	Remedy:  api.Advise("Leave out --verbatim, or use --policy=background."),
}

// deleteCopies waits only until the member has accepted each delete, so an empty hub proves nothing.
func (w work) deleteCopies(s *plan.Script) {
	var managed []*snapshot.Object
	for _, m := range w.manifests {
		if o := w.member.DoomedCopy(w.Deletion, m.Ref()); managedByKarmada(o) {
			managed = append(managed, o)
		} else {
			w.Keep(federation.NotManaged, "not labelled as managed by Karmada", o)
		}
	}
	cluster := w.Sim.Doomed(w.member.Registration)
	if cluster != nil && cluster.Policy() == api.Foreground && !w.Race(credentialsRace) {
		return
	}
	if len(managed) > 0 && w.KeepsMembers() {
		w.refuseToKeep(cluster != nil, managed)
	}
	s.Delete(federation.CopyLink(w.member, api.Background), federation.Claim(managed...)...).Then(func() {
		s.WaitFor(slices.DeleteFunc(managed, func(o *snapshot.Object) bool {
			return o.Terminating() || !w.Sim.Diagnosing && w.Sim.Reached(o).Denial() == nil
		})...)
	})
}

// preserveCopies strips Karmada's marks from each copy. It cannot end, and reports false, while one is missing or is not Karmada's.
func (w work) preserveCopies(s *plan.Script) (ends bool) {
	ends = true
	for _, m := range w.manifests {
		o := w.member.KeptCopy(w.Deletion, m.Ref())
		w.Keep(api.Preserved, "preserved in member "+w.member.Name, o.Found)
		w.Sim.LosesHubLabel(o.Found, managedLabel)
		if o.Found != nil && !managedByKarmada(o.Found) && w.Annotation("work.karmada.io/conflict-resolution") != "overwrite" && w.failedToApply {
			ends = false
			w.holdForNamesake(s, o.Found)
		}
		if o.Absent {
			ends = false
			s.Wait(plan.UntilFixed, api.Finding{
				Code:    "CopyMissing",
				Message: fmt.Sprintf("A Work that preserves its copy hangs while that is missing, and member %s has no %s.", w.member.Name, m.Ref()),
				Remedy:  api.Advise("Create the copy again, or release the Work once it is terminating. That leaves nothing of this copy behind:", operators.RemoveFinalizer(w.Object, executionFinalizer)),
			})
		}
	}
	return ends
}

func (w work) holdForNamesake(s *plan.Script, own *snapshot.Object) {
	why := fmt.Sprintf("A Work that preserves its copy hangs while member %s has a %s of its own, which Karmada will not touch.", w.member.Name, own)
	if w.KeepsMembers() && !w.Terminating() {
		federation.CannotKeep(w.Deletion, why, api.Advise("Take that member out of the policy's placement, which leaves its object alone, then delete again."))
		return
	}
	s.Wait(plan.UntilFixed, api.Finding{
		Code: "CopyNotManaged", Message: why,
		Remedy: api.Advise("Release the Work once it is terminating. The member's object stays as it is:", operators.RemoveFinalizer(w.Object, executionFinalizer)),
	})
}

// abandon is a Work's end in a member that leaves while it is not ready: its copies stay.
func (w work) abandon() {
	c, reached := federation.OpenLeaving(w.Deletion, w.member)
	if !reached {
		return
	}
	for _, m := range w.manifests {
		if o := c.Get(m.Ref().GroupKind(), m.Metadata.Namespace, m.Metadata.Name).Found; managedByKarmada(o) {
			federation.LeaveBehind(w.Deletion, w.member, "Karmada does not clean a member that is not ready", o)
		}
	}
}

// removeMember deletes the namespace of a member's Works, and so all that they put in it.
func removeMember(d *plan.Deletion) {
	const finalizer = "karmada.io/cluster-controller"
	if d.Policy() == api.Foreground {
		d.SendBackground("Foreground would delete the member's credentials while Karmada still needs them")
	}
	if !d.HasFinalizer(finalizer) {
		return
	}
	space := d.Cluster.Get(api.NamespaceKind, "", executionSpace+d.Name).Found
	link := plan.Link{Reason: federation.MemberRemoved, Detail: "holds the member's Works", Policy: api.Background}
	d.Finalizer(finalizer, controller).DeleteAndWait(link, space)
	if m, known := readMember(d.Object); known && m.Ready() {
		federation.WarnEmptied(d, system)
	}
}

// markCopy names a copy's template, which has its type and name, or else its Work.
func markCopy(d *plan.Deletion) {
	source := d.Ref()
	bound := len(d.AnnotationKeys("resourcebinding.karmada.io/"))+len(d.AnnotationKeys("clusterresourcebinding.karmada.io/")) > 0
	if work := d.Annotation("work.karmada.io/name"); work != "" && !bound && !d.Is(api.NamespaceKind) {
		source = api.Ref{Kind: workKind.Kind, Name: work}
	}
	federation.ComesBack(d, system, source)
}
