package federation

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	ocmName       = "Open Cluster Management"
	ocmController = "the Open Cluster Management hub"
	workSetLabel  = "work.open-cluster-management.io/manifestworkreplicaset"
)

var (
	managedCluster = schema.GroupKind{Group: "cluster.open-cluster-management.io", Kind: "ManagedCluster"}
	addOn          = schema.GroupKind{Group: "addon.open-cluster-management.io", Kind: "ManagedClusterAddOn"}
	workSet        = schema.GroupKind{Group: "work.open-cluster-management.io", Kind: "ManifestWorkReplicaSet"}
	manifestWork   = schema.GroupKind{Group: "work.open-cluster-management.io", Kind: "ManifestWork"}
	appliedWork    = schema.GroupKind{Group: "work.open-cluster-management.io", Kind: "AppliedManifestWork"}
)

// openClusterManagement follows a ManifestWork to the member's AppliedManifestWork, and to what that owns.
type openClusterManagement struct {
	copies
	switched map[*plan.Object]bool // AppliedManifestWorks that will own nothing once a switch has taken effect
}

func (o openClusterManagement) delete(n *plan.Node) {
	switch n.Type.GroupKind {
	case managedCluster:
		removeManagedCluster(n)
	case workSet:
		deleteWorkSet(n)
	case manifestWork:
		o.deleteWork(n)
	case appliedWork:
		o.deleteApplied(n)
	}
}

func deleteWorkSet(n *plan.Node) {
	const finalizer = "work.open-cluster-management.io/manifest-work-cleanup"
	works, known := n.Cluster.Labelled(manifestWork, "", workSetLabel, n.Namespace+"."+n.Name)
	vouch(n, known)
	if !n.Has(finalizer) {
		n.Keep(NotManaged, "its ManifestWorkReplicaSet lacks the finalizer that deletes it", works...)
		return
	}
	s := n.Finalizer(finalizer, ocmController).Take(workLink, works...)
	if whole, known := plan.Decode[workSetSpec](n.Object); known && whole.Spec.CascadeDeletionPolicy == "Foreground" {
		s.Await(works...)
	}
	if !keepsMembers(n) {
		warnOrphanIgnored(n, ocmName)
	}
}

type workSetSpec struct {
	Spec struct {
		CascadeDeletionPolicy string
		ManifestWorkTemplate  struct{ DeleteOption *deleteOption }
	}
}

// setOf returns the ManifestWorkReplicaSet that made a ManifestWork, if there is one.
func setOf(work *plan.Object) *plan.Object {
	key, labelled := work.Labels.Lookup(workSetLabel)
	if !labelled {
		return nil
	}
	namespace, name, _ := strings.Cut(key, ".")
	set, _ := work.Cluster.Get(workSet, namespace, name)
	return set
}

func removeManagedCluster(n *plan.Node) {
	const (
		resources = "cluster.open-cluster-management.io/resource-cleanup"
		rights    = "cluster.open-cluster-management.io/api-resource-cleanup"
	)
	if n.Policy == plan.Foreground {
		n.SendBackground("what a ManagedCluster owns may be needed until its member is clean")
	}
	addOns, _ := n.Cluster.List(addOn, n.Name)
	works, known := n.Cluster.List(manifestWork, n.Name)
	vouch(n, known)
	link := plan.Link{Reason: MemberRemoved, Detail: "addressed to member " + n.Name, Policy: plan.Background}
	switch {
	case n.Has(resources):
		s := n.Finalizer(resources, ocmController)
		for _, group := range slices.Concat(byCleanupPriority(addOns), byCleanupPriority(works)) {
			s.Remove(link, group...)
		}
		warnEmptied(n, ocmName)
	case len(works) > 0:
		n.Keep(LeftBehind, "left behind: the hub's ResourceCleanup feature is off", slices.Concat(addOns, works)...)
		f := plan.Finding{
			Code:    Leftovers,
			Message: fmt.Sprintf("This hub does not clean up after member %s: its ManifestWorks stay, and so does what they applied.", n.Name),
			Remedy: "Delete them first, while the agent may still act:\n" +
				plan.Shell("kubectl", "cascade", "delete", "manifestworks", "--all", "-n", n.Name, "--context", n.Cluster.Context),
		}
		if n.Run.PurgeMembers {
			n.Refuse(f)
		} else {
			n.Warn(f)
		}
	}
	if n.Has(rights) {
		s := n.Finalizer(rights, ocmController)
		if n.Has(resources) {
			s.Await(works...)
		}
		s.Take(plan.Link{Reason: MemberRemoved, Detail: "the agent's rights", Policy: plan.Background, Part: true}, agentRights(n.Object)...)
	}
}

// byCleanupPriority groups objects in the order of their deletion. An invalid priority counts as 0.
func byCleanupPriority(objects []*plan.Object) (groups [][]*plan.Object) {
	byPriority := map[int][]*plan.Object{}
	for _, o := range objects {
		priority, err := strconv.Atoi(o.Annotations.Get("open-cluster-management.io/cleanup-priority"))
		if err != nil || priority < 0 || priority > 100 {
			priority = 0
		}
		byPriority[priority] = append(byPriority[priority], o)
	}
	for _, priority := range slices.Sorted(maps.Keys(byPriority)) {
		groups = append(groups, byPriority[priority])
	}
	return groups
}

func agentRights(cluster *plan.Object) (rights []*plan.Object) {
	for _, right := range []struct{ kind, suffix string }{
		{"ClusterRole", ""}, {"ClusterRoleBinding", ""}, {"RoleBinding", ":registration"}, {"RoleBinding", ":work"},
	} {
		kind := schema.GroupKind{Group: "rbac.authorization.k8s.io", Kind: right.kind}
		o, _ := cluster.Cluster.Get(kind, cluster.Name, "open-cluster-management:managedcluster:"+cluster.Name+right.suffix)
		rights = append(rights, o)
	}
	return rights
}

func (openClusterManagement) review(n *plan.Node) {
	switch {
	case !n.Is(manifestWork) && !n.Is(managedCluster):
	case n.Run.Diagnosing:
		noteDeleting(n)
	case n.Is(manifestWork) && n.IsTarget():
		if set := setOf(n.Object); set != nil && !going(n, set) {
			n.ComesBack(set.String(), set.Command("cascade delete"))
		}
	}
}

// noteDeleting quotes the condition in which a controller reports on the delete.
func noteDeleting(n *plan.Node) {
	whole, known := plan.Peek[struct{ Status plan.Status }](n.Object)
	if !known || !n.Terminating() {
		return
	}
	if c := whole.Status.Condition("Deleting"); c.Status != "" {
		n.Note(fmt.Sprintf("Deleting=%s, %s: %s", c.Status, c.Reason, c.Message))
	} else if n.Is(manifestWork) {
		n.Note("it has no Deleting condition, so the agent has probably not seen the delete")
	}
}

func (openClusterManagement) explain(n *plan.Node, finalizer string) (plan.Finding, bool) {
	if finalizer != "" || !n.Is(appliedWork) {
		return plan.Finding{}, false
	}
	return plan.Finding{
		Code:    plan.NotDeleted,
		Message: fmt.Sprintf("The work agent in %s has not begun to delete these: it is behind, is not running, or cannot reach the hub.", n.Cluster.Context),
		Remedy:  "Read the agent's log, in the member.",
	}, true
}
