package ocm

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	workFinalizer    = "cluster.open-cluster-management.io/manifest-work-cleanup"
	appliedFinalizer = "cluster.open-cluster-management.io/applied-manifest-work-cleanup"
	workAgent        = "the member's work agent"
)

type manifestWorkSpec struct {
	Spec struct {
		DeleteOption *deleteOption
		Workload     struct{ Manifests []federation.Manifest }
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
func (option *deleteOption) orphans(o *snapshot.Object) bool {
	rule := appliedResource{Group: o.Type.Group, Resource: o.Type.Resource, Namespace: o.Namespace, Name: o.Name}
	return option != nil && (option.PropagationPolicy == "Orphan" ||
		option.PropagationPolicy == "SelectivelyOrphan" && slices.Contains(option.SelectivelyOrphans.OrphaningRules, rule))
}

// applied is what the hub says that a ManifestWork has put in its member.
func (w *manifestWorkSpec) applied() (refs []api.Ref) {
	for _, m := range w.Status.ResourceStatus.Manifests {
		r := m.ResourceMeta
		version := schema.GroupVersion{Group: r.Group, Version: r.Version}.String()
		refs = append(refs, api.Ref{APIVersion: version, Kind: r.Kind, Resource: r.Resource, Namespace: r.Namespace, Name: r.Name})
	}
	if len(refs) == 0 {
		for _, m := range w.Spec.Workload.Manifests {
			refs = append(refs, m.Ref())
		}
	}
	return refs
}

func readManagedCluster(o *snapshot.Object) (federation.Member, bool) {
	type claim struct{ Name, Value string }
	whole, known := snapshot.Decode[struct {
		Spec struct {
			ManagedClusterClientConfigs []struct{ URL, CABundle string }
		}
		Status struct {
			snapshot.Status
			ClusterClaims []claim
		}
	}](o)
	if !known {
		return federation.Member{}, false
	}
	m := federation.NewMember(o, whole.Status.Status, "ManagedClusterConditionAvailable")
	for _, config := range whole.Spec.ManagedClusterClientConfigs {
		m.Servers, m.CA = append(m.Servers, config.URL), federation.DecodeCA(config.CABundle)
	}
	// This claim need not be the UID of kube-system, so it can confirm a match but not refute one.
	m.Confirms = func(c *snapshot.Cluster) bool {
		return c.ID != "" && slices.Contains(whole.Status.ClusterClaims, claim{"id.k8s.io", string(c.ID)})
	}
	return m, true
}

// deleteWork follows a ManifestWork to the member's AppliedManifestWork, and to what that owns.
func deleteWork(d *plan.Deletion) {
	d.MarkBookkeeping()
	whole, decoded := snapshot.Decode[manifestWorkSpec](d.Object)
	m, known := federation.MemberNamed(d, managedCluster, d.Namespace, readManagedCluster)
	if !decoded || !known {
		return
	}
	claimed := m.Confirms
	m.Confirms = func(c *snapshot.Cluster) bool {
		records, _ := appliedFor(d.Object, c)
		return len(records) > 0 || claimed != nil && claimed(c)
	}
	s := agentScript(d, m)
	var records []*snapshot.Object
	c, known := m.Open(d, true)
	if known {
		c.Optional().Scan("") // the record's dependents will be wanted next
		records, known = appliedFor(d.Object, c)
	}
	switch {
	case !known && d.KeepsMembers():
		federation.CannotKeep(d, fmt.Sprintf("only member %s can show that its agent has let go of them, and it cannot be read.", m.Name), m.NameIt())
	case !known:
		for _, ref := range whole.applied() {
			m.Unseen(d, ref)
		}
	case len(records) > 1 && d.KeepsMembers():
		federation.CannotKeep(d, severalHubs(d, m).Message, severalHubs(d, m).Remedy)
	case len(records) > 1 && !d.Race(severalHubs(d, m)):
	default:
		for _, record := range records {
			removeRecord(d, s, record, whole.Spec.DeleteOption)
		}
	}
}

func severalHubs(d *plan.Deletion, m federation.Member) api.Finding {
	return api.Finding{
		Code:    "AmbiguousHub",
		Message: fmt.Sprintf("Member %s has applied a %s for several hubs, and nothing shows which of them is this one.", m.Name, d),
		Remedy:  api.Advise("Use a context that has the hub's address as the agent knows it."),
	}
}

// agentScript starts what the member's agent does about a doomed ManifestWork.
func agentScript(d *plan.Deletion, m federation.Member) *plan.Script {
	if !d.HasFinalizer(workFinalizer) {
		return d.AfterGone().By(workAgent)
	}
	s := d.Finalizer(workFinalizer, workAgent)
	switch {
	case m.Registration == nil:
		s.Wait(plan.UntilFixed, m.Unregistered(system))
	case !m.Ready():
		s.Wait(plan.UntilFixed, m.NotReady(system, api.Advise("Bring the member's agent back. Removing the finalizer instead leaves the copies "+
			"until the agent returns, and it then deletes them, by default after 60 minutes.")))
	}
	return s
}

// removeRecord deletes a ManifestWork's AppliedManifestWork. What goes with that is decided by
// owner references alone: a delete option only has the agent drop them, at its next apply.
func removeRecord(d *plan.Deletion, s *plan.Script, record *snapshot.Object, option *deleteOption) {
	link := plan.Link{Reason: federation.Bookkeeping, Detail: "the member's record of it", Policy: api.Background, Bookkeeping: true}
	owned := ownedInMember(record)
	if d.KeepsMembers() && !d.Terminating() && len(owned) > 0 {
		orphanSwitch(d, option, record, owned)
		link.Policy = api.Orphan // the record owns nothing once the switch has taken effect
	} else if len(owned) > 0 {
		federation.WarnOrphanIgnored(d, system)
		for _, copied := range owned {
			if option.orphans(copied) {
				d.Warn(api.Finding{
					Code:    federation.OrphanIgnored,
					Message: "The ManifestWork's deleteOption is to orphan these, but the agent has not let go of them yet, so they would be deleted.",
					Remedy:  api.Advise("Wait until they have no owner reference to the AppliedManifestWork."),
				}.About(copied.Ref()))
			}
		}
	}
	if !d.HasFinalizer(workFinalizer) {
		d.Warn(api.Finding{Code: "Eviction", Message: "These lack the agent's finalizer, so it deletes their copies only later: by default after 60 minutes."})
	}
	s.DeleteAndWait(link, record)
}

// orphanSwitch sets the delete option where no parent will undo it, and waits for the agent to let go.
func orphanSwitch(d *plan.Deletion, option *deleteOption, record *snapshot.Object, owned []*snapshot.Object) {
	const path = "{.spec.deleteOption.propagationPolicy}"
	edited, wrap := d.Object, `{"spec":{"deleteOption":%s}}`
	until := []api.Condition{{Object: d.Ref(), Path: path, Equals: "Orphan"}}
	switch set := setOf(d.Object); {
	case set != nil && d.Sim.Doomed(set) == nil:
		federation.CannotKeep(d, fmt.Sprintf("%s would undo the switch, and other members share it.", set),
			api.Advise("Set it for all of them, wait until the agents have let go, then delete again:",
				set.Command("patch", "--type=merge", "-p", fmt.Sprintf(wrapInSet, orphanOption))))
		return
	case set != nil:
		whole, known := snapshot.Decode[workSetSpec](set)
		if !known {
			return
		}
		edited, wrap, option = set, wrapInSet, whole.Spec.ManifestWorkTemplate.DeleteOption
		until = append(until, api.Condition{Object: set.Ref(), Path: strings.Replace(path, ".spec", ".spec.manifestWorkTemplate", 1), Equals: "Orphan"})
	}
	for _, o := range owned {
		until = append(until, api.Condition{Object: o.Ref(), Path: fmt.Sprintf("{.metadata.ownerReferences[?(@.uid==%q)].uid}", record.UID)})
	}
	before := "null"
	if option != nil {
		before = `{"propagationPolicy":` + strconv.Quote(cmp.Or(option.PropagationPolicy, "Foreground")) + `}`
	}
	d.Switch(api.Switch{
		Object: edited.Ref(), What: "set deleteOption.propagationPolicy to Orphan",
		Patch: fmt.Sprintf(wrap, orphanOption), Undo: fmt.Sprintf(wrap, before), Until: until,
	})
}

const (
	orphanOption = `{"propagationPolicy":"Orphan"}`
	wrapInSet    = `{"spec":{"manifestWorkTemplate":{"deleteOption":%s}}}`
)
