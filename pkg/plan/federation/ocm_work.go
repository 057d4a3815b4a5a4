package federation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	workFinalizer    = "cluster.open-cluster-management.io/manifest-work-cleanup"
	appliedFinalizer = "cluster.open-cluster-management.io/applied-manifest-work-cleanup"
	workAgent        = "the member's work agent"
)

type manifestWorkSpec struct {
	Spec struct {
		DeleteOption *deleteOption
		Workload     struct{ Manifests []manifest }
	}
	Status struct {
		ResourceStatus struct {
			Manifests []struct{ ResourceMeta appliedResource }
		}
	}
}

type deleteOption struct {
	PropagationPolicy  string
	SelectivelyOrphans struct{ OrphaningRules []appliedResource }
}

// orphans reports whether the agent is to drop its owner reference to an object.
func (d *deleteOption) orphans(o *plan.Object) bool {
	rule := appliedResource{Group: o.Type.Group, Resource: o.Type.Resource, Namespace: o.Namespace, Name: o.Name}
	return d != nil && (d.PropagationPolicy == "Orphan" ||
		d.PropagationPolicy == "SelectivelyOrphan" && slices.Contains(d.SelectivelyOrphans.OrphaningRules, rule))
}

// applied is what the hub says that a ManifestWork has put in its member.
func (w *manifestWorkSpec) applied() (refs []plan.Ref) {
	for _, m := range w.Status.ResourceStatus.Manifests {
		r := m.ResourceMeta
		version := schema.GroupVersion{Group: r.Group, Version: r.Version}.String()
		refs = append(refs, plan.Ref{APIVersion: version, Kind: r.Kind, Resource: r.Resource, Namespace: r.Namespace, Name: r.Name})
	}
	if len(refs) == 0 {
		for _, m := range w.Spec.Workload.Manifests {
			refs = append(refs, m.ref())
		}
	}
	return refs
}

func readManagedCluster(o *plan.Object) (member, bool) {
	type claim struct{ Name, Value string }
	whole, known := plan.Decode[struct {
		Spec struct {
			ManagedClusterClientConfigs []struct{ URL, CABundle string }
		}
		Status struct {
			plan.Status
			ClusterClaims []claim
		}
	}](o)
	if !known {
		return member{}, false
	}
	m := newMember(o, whole.Status.Status, "ManagedClusterConditionAvailable")
	for _, config := range whole.Spec.ManagedClusterClientConfigs {
		m.Servers, m.CA = append(m.Servers, config.URL), decodeCA(config.CABundle)
	}
	// This claim need not be the UID of kube-system, so it can confirm a match but not refute one.
	m.Confirms = func(c *plan.Cluster) bool {
		return c.ID != "" && slices.Contains(whole.Status.ClusterClaims, claim{"id.k8s.io", string(c.ID)})
	}
	return m, true
}

func (o openClusterManagement) deleteWork(n *plan.Node) {
	n.Part = !n.IsTarget()
	whole, decoded := plan.Decode[manifestWorkSpec](n.Object)
	m, known := memberNamed(n, managedCluster, n.Namespace, readManagedCluster)
	if !vouch(n, decoded && known) {
		return
	}
	claimed := m.Confirms
	m.Confirms = func(c *plan.Cluster) bool {
		records, _ := appliedFor(n.Object, c)
		return len(records) > 0 || claimed != nil && claimed(c)
	}
	s := agentScript(n, m)
	var records []*plan.Object
	c, known := m.open(n.Cluster, true)
	if known {
		c.Optional().Scan("") // the record's dependents will be wanted next
		records, known = appliedFor(n.Object, c)
	}
	switch {
	case !known && keepsMembers(n):
		n.Refuse(cannotKeep(n, fmt.Sprintf("only member %s can show that its agent has let go of them, and it cannot be read.", m.Name),
			"Name its context with "+plan.Shell("--member", m.Name+"=CONTEXT")+"."))
	case !known:
		for _, ref := range whole.applied() {
			m.unseen(n, ref)
		}
	case !vouch(n, len(records) <= 1) && !n.Race(severalHubs(n, m)):
	default:
		for _, record := range records {
			o.removeRecord(n, s, record, whole.Spec.DeleteOption)
		}
	}
}

func severalHubs(n *plan.Node, m member) plan.Finding {
	return plan.Finding{
		Code:    "AmbiguousHub",
		Message: fmt.Sprintf("Member %s has applied a %s for several hubs, and nothing shows which of them is this one.", m.Name, n),
		Remedy:  "Use a context that has the hub's address as the agent knows it.",
	}
}

// agentScript starts what the member's agent does about a doomed ManifestWork.
func agentScript(n *plan.Node, m member) *plan.Script {
	if !n.Has(workFinalizer) {
		return n.AfterGone().By(workAgent)
	}
	s := n.Finalizer(workFinalizer, workAgent)
	switch {
	case m.registration == nil:
		s.Block(m.unregistered(ocmName))
	case !m.ready():
		s.Block(m.notReady(ocmName, "Bring the member's agent back. Removing the finalizer instead leaves the copies "+
			"until the agent returns, and it then deletes them, by default after 60 minutes."))
	}
	return s
}

// removeRecord deletes a ManifestWork's AppliedManifestWork. What goes with that is decided by
// owner references alone: a delete option only has the agent drop them, at its next apply.
func (o openClusterManagement) removeRecord(n *plan.Node, s *plan.Script, record *plan.Object, option *deleteOption) {
	link := plan.Link{Reason: Bookkeeping, Detail: "the member's record of it", Policy: plan.Background, Part: true}
	owned, known := ownedInMember(record)
	vouch(n, known)
	if keepsMembers(n) && !n.Terminating() && len(owned) > 0 {
		orphanSwitch(n, option, record, owned)
		o.switched[record], link.Policy = true, plan.Orphan
	} else if len(owned) > 0 {
		warnOrphanIgnored(n, ocmName)
		for _, copied := range owned {
			if option.orphans(copied) {
				n.Warn(plan.Finding{
					Code:    OrphanIgnored,
					Message: "The ManifestWork's deleteOption is to orphan these, but the agent has not let go of them yet, so they would be deleted.",
					Remedy:  "Wait until they have no owner reference to the AppliedManifestWork.",
				}.About(copied))
			}
		}
	}
	if !n.Has(workFinalizer) {
		n.Warn(plan.Finding{Code: "Eviction", Message: "These lack the agent's finalizer, so it deletes their copies only later: by default after 60 minutes."})
	}
	s.Remove(link, record)
}

// orphanSwitch sets the delete option where no parent will undo it, and waits for the agent to let go.
func orphanSwitch(n *plan.Node, option *deleteOption, record *plan.Object, owned []*plan.Object) {
	const path = "{.spec.deleteOption.propagationPolicy}"
	edited, wrap := n.Object, `{"spec":{"deleteOption":%s}}`
	until := []plan.Condition{{Object: n.Ref(), Path: path, Equals: "Orphan"}}
	switch set := setOf(n.Object); {
	case set != nil && n.Run.Doomed(set) == nil:
		n.Refuse(cannotKeep(n, fmt.Sprintf("%s would undo the switch, and other members share it.", set),
			"Set it for all of them, wait until the agents have let go, then delete again:\n"+
				set.Command("patch", "--type=merge", "-p", fmt.Sprintf(wrapInSet, orphanOption))))
		return
	case set != nil:
		whole, known := plan.Decode[workSetSpec](set)
		if !vouch(n, known) {
			return
		}
		edited, wrap, option = set, wrapInSet, whole.Spec.ManifestWorkTemplate.DeleteOption
		until = append(until, plan.Condition{Object: set.Ref(), Path: strings.Replace(path, ".spec", ".spec.manifestWorkTemplate", 1), Equals: "Orphan"})
	}
	for _, o := range owned {
		until = append(until, plan.Condition{Object: o.Ref(), Path: fmt.Sprintf("{.metadata.ownerReferences[?(@.uid==%q)].uid}", record.UID)})
	}
	before := "null"
	if option != nil {
		before = `{"propagationPolicy":` + strconv.Quote(cmp.Or(option.PropagationPolicy, "Foreground")) + `}`
	}
	n.Switch(plan.Switch{
		Object: edited.Ref(), What: "set deleteOption.propagationPolicy to Orphan",
		Patch: fmt.Sprintf(wrap, orphanOption), Undo: fmt.Sprintf(wrap, before), Until: until,
	})
}

const (
	orphanOption = `{"propagationPolicy":"Orphan"}`
	wrapInSet    = `{"spec":{"manifestWorkTemplate":{"deleteOption":%s}}}`
)
