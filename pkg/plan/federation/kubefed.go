package federation

import (
	"encoding/json"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	kubeFedName       = "KubeFed"
	kubeFedController = "KubeFed's sync controller"
	kubeFedFinalizer  = "kubefed.io/sync-controller"
	kubeFedManaged    = "kubefed.io/managed"
	kubeFedOrphan     = "kubefed.io/orphan"
	kubeFedOptions    = "kubefed.io/deleteoption"
)

// kubeFed deletes a federated object's labelled copies in the clusters where it is placed.
type kubeFed struct{ copies }

func (k kubeFed) delete(n *plan.Node) {
	if n.Is(kubeFedCluster) {
		k.removeMember(n)
		return
	}
	// Without the finalizer no copy is deleted, so the usual name is a good enough reason to look.
	if !n.Has(kubeFedFinalizer) && (n.Cluster.Type(typeConfigKind) == nil || !strings.HasPrefix(n.Type.Kind, "Federated")) {
		return
	}
	f, known := federatedOf(n.Object)
	switch {
	case !vouch(n, known):
	case f == nil && n.Has(kubeFedFinalizer):
		syncScript(n).Block(plan.Finding{
			Code:    "ControllerStopped",
			Message: fmt.Sprintf("No FederatedTypeConfig names %s, so no controller releases these or deletes their copies.", n.Type.Kind),
			Remedy:  "Enable the type again with kubefedctl enable. Removing the finalizer instead leaves the copies in the members.",
		})
		n.Gap(plan.Finding{Code: plan.Unreadable, Message: fmt.Sprintf("Without its FederatedTypeConfig, the copies of a %s cannot be found.", n.Type.Kind)})
	case f != nil && !f.ignored():
		k.cascade(n, f)
	}
}

// syncScript is safe in foreground: all that a federated object owns is bookkeeping.
func syncScript(n *plan.Node) *plan.Script {
	return n.Finalizer(kubeFedFinalizer, kubeFedController).ForegroundSafe()
}

// orphans reports whether a doomed federated object goes without deleting its copies.
func orphans(n *plan.Node) bool {
	return !n.Has(kubeFedFinalizer) || n.Annotations.Get(kubeFedOrphan) == "true" || keepsMembers(n) && !n.Terminating()
}

func (k kubeFed) cascade(n *plan.Node, f *federated) {
	orphaning := orphans(n)
	if orphaning && n.Has(kubeFedFinalizer) && n.Annotations.Get(kubeFedOrphan) != "true" {
		n.Switch(orphanAnnotation(n.Object))
	}
	policy, invalid := memberPolicy(n.Object)
	stop, stopped := f.config.stopped()
	if !stopped && invalid != nil && !orphaning {
		stop, stopped = badOptions(n.Object, invalid), true
	}
	newScript := func() *plan.Script {
		if !n.Has(kubeFedFinalizer) {
			return n.AfterGone().By(kubeFedController)
		}
		if stopped {
			return syncScript(n).Block(stop)
		}
		return syncScript(n)
	}
	newScript() // it holds the object even where it is placed nowhere

	// A FederatedNamespace that does not wait for its member Namespaces takes the placement of its neighbours with it.
	namespace := n.Run.Doomed(f.namespace)
	racing := namespace != nil && orphans(namespace) && !keepsMembers(n)
	for _, m := range f.placement() {
		if !orphaning || racing {
			k.removeCopy(n, f, m, newScript(), policy, racing)
		} else if o, _ := m.keptCopy(n, f.target()); o != nil {
			n.Keep(Preserved, "orphaned in member "+m.Name, o)
		}
	}
	if !orphaning {
		warnOrphanIgnored(n, kubeFedName)
	}
	if f.isNamespace() {
		k.withdrawPlacement(n, f)
	}
}

var placementRace = plan.Finding{
	Code:    plan.Race,
	Message: "A race: whether KubeFed deletes these copies depends on whether their FederatedNamespace goes first, whatever their orphan annotation says.",
	Remedy:  "Delete their federated objects first, in a delete of their own.",
}

func (k kubeFed) removeCopy(n *plan.Node, f *federated, m member, s *plan.Script, policy plan.Policy, racing bool) {
	o := m.doomedCopy(n, f.target())
	if o != nil {
		managed, labelled := o.Labels.Lookup(kubeFedManaged)
		// Once an object is terminating, its controller adopts nothing more.
		adopted := !labelled && f.config.adopts && !n.Terminating()
		switch {
		case hubsOwn(n.Cluster, o):
			n.Keep(NotManaged, "the hub's own Namespace only loses its label", o)
			o = nil
		case managed != "true" && !adopted:
			n.Keep(NotManaged, "not labelled as managed by KubeFed", o)
			o = nil
		case racing && !n.Race(placementRace):
			n.Keep(Preserved, "it may lose its label instead", o)
			o = nil
		case !n.Run.Diagnosing && (adopted || o.Created.Before(n.Created)):
			n.Warn(plan.Finding{
				Code:    Namesake,
				Message: "KubeFed did not create these: it adopts a namesake in a cluster where an object is placed, and then deletes it like a copy.",
				Remedy:  "To keep one, mark it as not managed:\n" + o.Command("label", "--overwrite", kubeFedManaged+"=false"),
			}.About(o))
		}
	}
	k.removeFrom(n, s, m, kubeFedName, copyLink(m, policy), o)
}

// hubsOwn recognises the hub's own Namespace, where the hub is also a member.
func hubsOwn(hub *plan.Cluster, o *plan.Object) bool {
	if !o.Is(plan.NamespaceKind) {
		return false
	}
	own, _ := hub.Get(plan.NamespaceKind, "", o.Name)
	return own != nil && own.UID == o.UID
}

// withdrawPlacement deletes the copies of the federated objects that outlive their FederatedNamespace.
func (k kubeFed) withdrawPlacement(n *plan.Node, namespace *federated) {
	neighbours, known := namespace.neighbours()
	vouch(n, known)
	for _, f := range neighbours {
		if keepsMembers(n) {
			n.Refuse(cannotKeep(n, fmt.Sprintf("once %s is gone these are placed nowhere, and KubeFed then ignores the orphan annotation.", n),
				"First delete each of them with --keep-members:\n"+f.Command("cascade delete", "--keep-members")).About(f.Object))
			continue
		}
		if _, stopped := f.config.stopped(); stopped || going(n, f.Object) {
			continue
		}
		n.Keep("Unplaced", "stays on the hub, placed nowhere", f.Object)
		for _, m := range f.placement() {
			if o := m.doomedCopy(n, f.target()); o != nil && o.Labels.Get(kubeFedManaged) == "true" {
				link := plan.Link{Reason: MemberCopy, Detail: f.String() + " is no longer placed in member " + m.Name}
				k.removeFrom(n, n.AfterGone().By(kubeFedController), m, kubeFedName, link, o)
				n.Warn(plan.Finding{
					Code:    "PlacementLost",
					Message: fmt.Sprintf("Without %s these are placed nowhere, so their copies go too, even if orphan-annotated.", n),
				}.About(f.Object))
			}
		}
	}
}

func orphanAnnotation(o *plan.Object) plan.Switch {
	annotate := func(value string) string {
		return `{"metadata":{"annotations":{"` + kubeFedOrphan + `":` + value + `}}}`
	}
	before := []byte("null")
	if value, found := o.Annotations.Lookup(kubeFedOrphan); found {
		before, _ = json.Marshal(value) // a string always encodes
	}
	return plan.Switch{
		Object: o.Ref(), What: "set the annotation " + kubeFedOrphan + "=true", Patch: annotate(`"true"`), Undo: annotate(string(before)),
		Until: []plan.Condition{{Object: o.Ref(), Path: `{.metadata.annotations.kubefed\.io/orphan}`, Equals: "true"}},
	}
}

// memberPolicy returns the policy that KubeFed sends to members: as a rule, none.
func memberPolicy(o *plan.Object) (plan.Policy, error) {
	text, found := o.Annotations.Lookup(kubeFedOptions)
	if !found {
		return "", nil
	}
	var options metav1.DeleteOptions
	if err := json.Unmarshal([]byte(text), &options); err != nil || options.PropagationPolicy == nil {
		return "", err
	}
	return plan.ParsePolicy(string(*options.PropagationPolicy))
}

func badOptions(o *plan.Object, err error) plan.Finding {
	return plan.Finding{
		Code:    "InvalidDeleteOption",
		Message: fmt.Sprintf("KubeFed deletes no copy of %s while its annotation %s is invalid: %v.", o, kubeFedOptions, err),
		Remedy:  "Correct the annotation, or remove it:\n" + o.Command("annotate", kubeFedOptions+"-"),
	}
}

// removeMember finds what a member keeps, by the label that it keeps too.
func (k kubeFed) removeMember(n *plan.Node) {
	m, known := readKubeFedMember(n.Object)
	if !known {
		return
	}
	configs, _ := typeConfigs(forLeftovers(n))
	c, reached := openLeaving(n, m)
	if !reached {
		return
	}
	var leftovers []*plan.Object
	for _, config := range configs {
		if config.Namespace != n.Namespace {
			continue
		}
		scope := ""
		if config.limited {
			scope = config.Namespace
		}
		labelled, _ := c.Labelled(config.Spec.TargetType.groupKind(), scope, kubeFedManaged, "true")
		for _, o := range labelled {
			// A Service hands its labels down to its endpoints, which go with it.
			if o.Controller() == nil && !hubsOwn(n.Cluster, o) {
				leftovers = append(leftovers, o)
			}
		}
	}
	k.leaveBehind(n, m, "labelled as managed by KubeFed", leftovers...)
}

// kubeFedOrigin names the federated type by convention, since only the hub has the map.
func kubeFedOrigin(n *plan.Node) (system string, source plan.Ref) {
	if n.Labels.Get(kubeFedManaged) != "true" {
		return "", source
	}
	source = plan.Ref{APIVersion: "types.kubefed.io/v1beta1", Kind: "Federated" + n.Type.Kind, Namespace: n.Namespace, Name: n.Name}
	if n.Is(plan.NamespaceKind) {
		source.Namespace = n.Name
	}
	// Where the hub is a member, the federated object may be part of the same delete.
	if original, _ := n.Cluster.Optional().Get(source.GroupKind(), source.Namespace, source.Name); going(n, original) {
		return "", source
	}
	return kubeFedName, source
}
