// Package kubefed holds the rules by which KubeFed deletes in its members.
package kubefed

import (
	"encoding/json"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	system            = "KubeFed"
	controller        = "KubeFed's sync controller"
	syncFinalizer     = "kubefed.io/sync-controller"
	managedLabel      = "kubefed.io/managed"
	orphanAnnotation  = "kubefed.io/orphan"
	optionsAnnotation = "kubefed.io/deleteoption"
)

// Rules returns KubeFed's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "kubefed-federated-object", Matches: looksFederated, Delete: deleteFederated, Remains: remainsOf},
		{Name: "kubefed-cluster", Matches: plan.Kinds(clusterKind), Delete: removeMember},
		{Name: "kubefed-copy", Matches: managedByKubeFed, Review: markCopy},
	}
}

func managedByKubeFed(o *snapshot.Object) bool { return o.Labels.Get(managedLabel) == "true" }

// looksFederated goes by the usual name where there is no finalizer, since no copy is deleted then.
func looksFederated(o *snapshot.Object) bool {
	return o.HasFinalizer(syncFinalizer) || strings.HasPrefix(o.Type.Kind, "Federated") && o.Cluster.Type(typeConfigKind) != nil
}

// deleteFederated deletes a federated object's labelled copies in the clusters where it is placed.
func deleteFederated(d *plan.Deletion) {
	f, known := federatedOf(d.Object)
	switch {
	case !known:
	case f == nil && d.HasFinalizer(syncFinalizer):
		syncScript(d).Wait(plan.UntilFixed, api.Finding{
			Code:    "ControllerStopped",
			Message: fmt.Sprintf("No FederatedTypeConfig names %s, so no controller releases these or deletes their copies.", d.Type.Kind),
			Remedy:  api.Advise("Enable the type again with kubefedctl enable. Removing the finalizer instead leaves the copies in the members."),
		})
		d.Gap(api.Finding{Code: api.Unreadable, Message: fmt.Sprintf("Without its FederatedTypeConfig, the copies of a %s cannot be found.", d.Type.Kind)})
	case f != nil && !f.ignored():
		cascade(d, f)
	}
}

// syncScript is safe in foreground: all that a federated object owns is bookkeeping.
func syncScript(d *plan.Deletion) *plan.Script {
	return d.Finalizer(syncFinalizer, controller).ForegroundSafe()
}

// orphans reports whether a doomed federated object goes without deleting its copies.
func orphans(d *plan.Deletion) bool {
	return !d.HasFinalizer(syncFinalizer) || d.Annotation(orphanAnnotation) == "true" || d.KeepsMembers() && !d.Terminating()
}

func cascade(d *plan.Deletion, f *federated) {
	orphaning := orphans(d)
	if orphaning && d.HasFinalizer(syncFinalizer) && d.Annotation(orphanAnnotation) != "true" {
		d.Switch(plan.SetAnnotation(d.Object, orphanAnnotation, "true"))
	}
	policy, invalid := memberPolicy(d.Object)
	stop, stopped := f.config.stopped()
	if !stopped && invalid != nil && !orphaning {
		stop, stopped = badOptions(d.Object, invalid), true
	}
	newScript := func() *plan.Script {
		if !d.HasFinalizer(syncFinalizer) {
			return d.AfterGone().By(controller)
		}
		if stopped {
			return syncScript(d).Wait(plan.UntilFixed, stop)
		}
		return syncScript(d)
	}
	newScript() // it holds the object even where it is placed nowhere

	// A FederatedNamespace that does not wait for its member Namespaces takes the placement of its neighbours with it.
	namespace := d.Sim.Doomed(f.namespace)
	racing := namespace != nil && orphans(namespace) && !d.KeepsMembers()
	for _, m := range f.placement() {
		if !orphaning || racing {
			removeCopy(d, f, m, newScript(), policy, racing)
		} else if o := m.KeptCopy(d, f.target()).Found; o != nil {
			d.Keep(api.Preserved, "orphaned in member "+m.Name, o)
		}
	}
	if !orphaning {
		federation.WarnOrphanIgnored(d, system)
	}
	if f.isNamespace() {
		withdrawPlacement(d, f)
	}
}

var placementRace = api.Finding{
	Code:    api.Race,
	Message: "A race: whether KubeFed deletes these copies depends on whether their FederatedNamespace goes first, whatever their orphan annotation says.",
	Remedy:  api.Advise("Delete their federated objects first, in a delete of their own."),
}

func removeCopy(d *plan.Deletion, f *federated, m federation.Member, s *plan.Script, policy api.Policy, racing bool) {
	o := m.DoomedCopy(d, f.target())
	if o != nil {
		managed, labelled := o.Labels.Lookup(managedLabel)
		// Once an object is terminating, its controller adopts nothing more.
		adopted := !labelled && f.config.adopts && !d.Terminating()
		switch {
		case hubsOwn(d.Cluster, o):
			d.Keep(federation.NotManaged, "the hub's own Namespace only loses its label", o)
			o = nil
		case managed != "true" && !adopted:
			d.Keep(federation.NotManaged, "not labelled as managed by KubeFed", o)
			o = nil
		case racing && !d.Race(placementRace):
			d.Keep(api.Preserved, "it may lose its label instead", o)
			o = nil
		case !d.Sim.Diagnosing && (adopted || o.Created.Before(d.Created)):
			d.Warn(api.Finding{
				Code:    federation.Namesake,
				Message: "KubeFed did not create these: it adopts a namesake in a cluster where an object is placed, and then deletes it like a copy.",
				Remedy:  api.Advise("To keep one, mark it as not managed:", o.Command("label", "--overwrite", managedLabel+"=false")),
			}.About(o.Ref()))
		}
	}
	federation.RemoveFrom(d, s, m, system, federation.CopyLink(m, policy), o)
}

// hubsOwn recognises the hub's own Namespace, where the hub is also a member.
func hubsOwn(hub *snapshot.Cluster, o *snapshot.Object) bool {
	if !o.Is(api.NamespaceKind) {
		return false
	}
	own := hub.Get(api.NamespaceKind, "", o.Name).Found
	return own != nil && own.UID == o.UID
}

// withdrawPlacement deletes the copies of the federated objects that outlive their FederatedNamespace.
func withdrawPlacement(d *plan.Deletion, namespace *federated) {
	for _, f := range namespace.neighbours() {
		if d.KeepsMembers() {
			federation.CannotKeep(d, fmt.Sprintf("once %s is gone these are placed nowhere, and KubeFed then ignores the orphan annotation.", d),
				api.Advise("First delete each of them with --keep-members:", f.Command("cascade delete", "--keep-members")), f.Object)
			continue
		}
		if _, stopped := f.config.stopped(); stopped || d.Sim.Going(f.Object) {
			continue
		}
		d.Keep("Unplaced", "stays on the hub, placed nowhere", f.Object)
		for _, m := range f.placement() {
			if o := m.DoomedCopy(d, f.target()); o != nil && managedByKubeFed(o) {
				link := plan.Link{Reason: federation.MemberCopy, Detail: f.String() + " is no longer placed in member " + m.Name}
				federation.RemoveFrom(d, d.AfterGone().By(controller), m, system, link, o)
				d.Warn(api.Finding{
					Code:    "PlacementLost",
					Message: fmt.Sprintf("Without %s these are placed nowhere, so their copies go too, even if orphan-annotated.", d),
				}.About(f.Ref()))
			}
		}
	}
}

// memberPolicy returns the policy that KubeFed sends to members: as a rule, none.
func memberPolicy(o *snapshot.Object) (api.Policy, error) {
	if !o.HasAnnotation(optionsAnnotation) {
		return "", nil
	}
	var options metav1.DeleteOptions
	if err := json.Unmarshal([]byte(o.Annotation(optionsAnnotation)), &options); err != nil || options.PropagationPolicy == nil {
		return "", err
	}
	return api.ParsePolicy(string(*options.PropagationPolicy))
}

func badOptions(o *snapshot.Object, err error) api.Finding {
	return api.Finding{
		Code:    "InvalidDeleteOption",
		Message: fmt.Sprintf("KubeFed deletes no copy of %s while its annotation %s is invalid: %v.", o, optionsAnnotation, err),
		Remedy:  api.Advise("Correct the annotation, or remove it:", o.Command("annotate", optionsAnnotation+"-")),
	}
}

// removeMember finds what a member keeps, by the label that it keeps too.
func removeMember(d *plan.Deletion) {
	m, known := readMember(d.Object)
	if !known {
		return
	}
	configs := typeConfigs(federation.ForLeftovers(d)).found
	c, reached := federation.OpenLeaving(d, m)
	if !reached {
		return
	}
	var leftovers []*snapshot.Object
	for _, config := range configs {
		if config.Namespace != d.Namespace {
			continue
		}
		scope := ""
		if config.limited {
			scope = config.Namespace
		}
		labelled := c.Labelled(config.Spec.TargetType.groupKind(), scope, managedLabel, "true").Found
		for _, o := range labelled {
			// A Service hands its labels down to its endpoints, which go with it.
			if o.Controller() == nil && !hubsOwn(d.Cluster, o) {
				leftovers = append(leftovers, o)
			}
		}
	}
	federation.LeaveBehind(d, m, "labelled as managed by KubeFed", leftovers...)
}

// markCopy names the federated type by convention, since only the hub has the map.
func markCopy(d *plan.Deletion) {
	source := api.Ref{APIVersion: "types.kubefed.io/v1beta1", Kind: "Federated" + d.Type.Kind, Namespace: d.Namespace, Name: d.Name}
	if d.Is(api.NamespaceKind) {
		source.Namespace = d.Name
	}
	// Where the hub is a member, the federated object may be part of the same delete.
	if !d.Sim.Going(d.Cluster.Optional().Get(source.GroupKind(), source.Namespace, source.Name).Found) {
		federation.ComesBack(d, system, source)
	}
}

// remainsOf looks in every member for what is left of a federated object, whose placement has gone with it.
func remainsOf(hub *snapshot.Cluster, gone api.Ref) (remains []*snapshot.Object) {
	for _, config := range typeConfigs(hub.Optional()).found {
		if config.Spec.FederatedType.groupKind() == gone.GroupKind() {
			members := federation.MembersOf(hub, clusterKind, config.Namespace, readMember)
			remains = append(remains, federation.RemainsIn(hub, members, config.copyOf(gone.Namespace, gone.Name), managedByKubeFed)...)
		}
	}
	return remains
}
