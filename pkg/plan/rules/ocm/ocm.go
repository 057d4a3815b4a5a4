// Package ocm holds the rules by which an Open Cluster Management hub deletes in its members.
package ocm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	system       = "Open Cluster Management"
	controller   = "the Open Cluster Management hub"
	workSetLabel = "work.open-cluster-management.io/manifestworkreplicaset"
)

var (
	managedCluster = schema.GroupKind{Group: "cluster.open-cluster-management.io", Kind: "ManagedCluster"}
	addOn          = schema.GroupKind{Group: "addon.open-cluster-management.io", Kind: "ManagedClusterAddOn"}
	workSet        = schema.GroupKind{Group: "work.open-cluster-management.io", Kind: "ManifestWorkReplicaSet"}
	manifestWork   = schema.GroupKind{Group: "work.open-cluster-management.io", Kind: "ManifestWork"}
	appliedWork    = schema.GroupKind{Group: "work.open-cluster-management.io", Kind: "AppliedManifestWork"}
)

// Rules returns Open Cluster Management's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "ocm-cluster", Matches: plan.Kinds(managedCluster), Delete: removeManagedCluster, Describe: noteDeleting},
		{Name: "ocm-work-set", Matches: plan.Kinds(workSet), Delete: deleteWorkSet},
		{Name: "ocm-work", Matches: plan.Kinds(manifestWork), Delete: deleteWork, Review: markRemade, Describe: noteDeleting, Remains: remainsOf},
		{Name: "ocm-applied-work", Matches: plan.Kinds(appliedWork), Delete: deleteApplied, Review: markReapplied, Explain: explainApplied},
		{Name: "ocm-copy", Matches: func(o *snapshot.Object) bool { return len(recordsOwning(o)) > 0 }, Review: markCopy},
	}
}

func deleteWorkSet(d *plan.Deletion) {
	const finalizer = "work.open-cluster-management.io/manifest-work-cleanup"
	works := d.Cluster.Labelled(manifestWork, "", workSetLabel, d.Namespace+"."+d.Name).Found
	if !d.HasFinalizer(finalizer) {
		d.Keep(federation.NotManaged, "its ManifestWorkReplicaSet lacks the finalizer that deletes it", works...)
		return
	}
	s := d.Finalizer(finalizer, controller).Delete(federation.Carrier, works...)
	if whole, known := snapshot.Decode[workSetSpec](d.Object); known && whole.Spec.CascadeDeletionPolicy == "Foreground" {
		s.WaitFor(works...)
	}
	if !d.KeepsMembers() {
		federation.WarnOrphanIgnored(d, system)
	}
}

type workSetSpec struct {
	Spec struct {
		CascadeDeletionPolicy string
		ManifestWorkTemplate  struct{ DeleteOption *deleteOption }
	}
}

// setOf returns the ManifestWorkReplicaSet that made a ManifestWork, if there is one.
func setOf(work *snapshot.Object) *snapshot.Object {
	key, labelled := work.Labels.Lookup(workSetLabel)
	if !labelled {
		return nil
	}
	namespace, name, _ := strings.Cut(key, ".")
	return work.Cluster.Get(workSet, namespace, name).Found
}

func removeManagedCluster(d *plan.Deletion) {
	const (
		resources = "cluster.open-cluster-management.io/resource-cleanup"
		rights    = "cluster.open-cluster-management.io/api-resource-cleanup"
	)
	if d.Policy() == api.Foreground {
		d.SendBackground("what a ManagedCluster owns may be needed until its member is clean")
	}
	addOns := d.Cluster.List(addOn, d.Name).Found
	works := d.Cluster.List(manifestWork, d.Name).Found
	link := plan.Link{Reason: federation.MemberRemoved, Detail: "addressed to member " + d.Name, Policy: api.Background}
	deleteFirst := api.Advise("Delete them first, while the agent may still act:", api.Kubectl(d.Cluster.Context, "cascade", "delete", "manifestworks", "--all", "-n", d.Name))
	switch {
	case d.HasFinalizer(resources):
		s := d.Finalizer(resources, controller)
		for _, group := range slices.Concat(plan.Waves(addOns, cleanupPriority), plan.Waves(works, cleanupPriority)) {
			s.DeleteAndWait(link, group...)
		}
		federation.WarnEmptied(d, system)
	case len(works) > 0:
		d.Keep(api.LeftBehind, "left behind: the hub's ResourceCleanup feature is off", slices.Concat(addOns, works)...)
		f := api.Finding{
			Code:    federation.Leftovers,
			Message: fmt.Sprintf("This hub does not clean up after member %s: its ManifestWorks stay, and so does what they applied.", d.Name),
			Remedy:  deleteFirst,
		}
		if d.Sim.PurgeMembers {
			d.Refuse(f)
		} else if !d.HasFinalizer(rights) {
			d.Warn(f)
		}
	}
	if d.HasFinalizer(rights) {
		s := d.Finalizer(rights, controller)
		if d.HasFinalizer(resources) {
			s.WaitFor(works...)
		} else {
			s.WaitForOr(api.Finding{
				Code: "WorksRemain", Message: fmt.Sprintf("The hub holds %s while it has ManifestWorks, and with ResourceCleanup off it deletes none.", d), Remedy: deleteFirst,
			}, works...)
		}
		s.Delete(plan.Link{Reason: federation.MemberRemoved, Detail: "the agent's rights", Policy: api.Background, Bookkeeping: true}, agentRights(d.Object)...)
	}
}

// cleanupPriority says in which wave the hub deletes an object. An invalid priority counts as 0.
func cleanupPriority(o *snapshot.Object) int {
	priority, err := strconv.Atoi(o.Annotation("open-cluster-management.io/cleanup-priority"))
	if err != nil || priority < 0 || priority > 100 {
		return 0
	}
	return priority
}

// agentRights returns the role and the bindings that the hub made for a member's agent.
func agentRights(cluster *snapshot.Object) []*snapshot.Object {
	get := func(kind schema.GroupKind, suffix string) *snapshot.Object {
		return cluster.Cluster.Get(kind, cluster.Name, "open-cluster-management:managedcluster:"+cluster.Name+suffix).Found
	}
	return []*snapshot.Object{get(kube.ClusterRole, ""), get(kube.ClusterRoleBinding, ""), get(kube.RoleBinding, ":registration"), get(kube.RoleBinding, ":work")}
}

func markRemade(d *plan.Deletion) {
	switch set := setOf(d.Object); {
	case set == nil:
	case d.IsTarget():
		d.ComesBack(plan.Maker{Object: set})
	default:
		d.MarkCopy()
	}
}

// noteDeleting quotes the condition in which a controller reports on the delete.
func noteDeleting(d *plan.Deletion) {
	whole, known := snapshot.DecodeOptional[struct{ Status snapshot.Status }](d.Object)
	if !known || !d.Terminating() {
		return
	}
	if c := whole.Status.Condition("Deleting"); c.Status != "" {
		d.Note(fmt.Sprintf("Deleting=%s, %s: %s", c.Status, c.Reason, c.Message))
	} else if d.Is(manifestWork) {
		d.Note("it has no Deleting condition, so the agent has probably not seen the delete")
	}
}

func explainApplied(d *plan.Deletion, finalizer string) (api.Finding, bool) {
	if finalizer != "" {
		return api.Finding{}, false
	}
	return api.Finding{
		Code:    api.NotDeleted,
		Message: fmt.Sprintf("The work agent in %s has not begun to delete these: it is behind, is not running, or cannot reach the hub.", d.Cluster.Context),
		Remedy:  api.Advise("Read the agent's log, in the member."),
	}, true
}
