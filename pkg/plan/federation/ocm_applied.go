package federation

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

type appliedResource struct {
	Group, Version, Kind, Resource, Namespace, Name string
	UID                                             types.UID
}

type appliedWorkSpec struct {
	Spec   struct{ ManifestWorkName string }
	Status struct{ AppliedResources []appliedResource }
}

// appliedFor finds the member's records of a ManifestWork. Their names begin with a hash of the
// hub's address as the agent sees it, so that settles only a choice between several hubs.
func appliedFor(work *plan.Object, c *plan.Cluster) (records []*plan.Object, known bool) {
	all, known := c.List(appliedWork, "")
	hub := fmt.Sprintf("%x-", sha256.Sum256([]byte(work.Cluster.Server)))
	for _, o := range all {
		if !strings.HasSuffix(o.Name, "-"+work.Name) {
			continue
		}
		whole, decoded := plan.Decode[appliedWorkSpec](o)
		switch known = known && decoded; {
		case !decoded || whole.Spec.ManifestWorkName != work.Name:
		case o.Name == hub+work.Name:
			return []*plan.Object{o}, true
		default:
			records = append(records, o)
		}
	}
	return records, known
}

// ownedInMember returns the objects that have an owner reference to an AppliedManifestWork.
// They are known if all that it lists can be read.
func ownedInMember(record *plan.Object) (owned []*plan.Object, known bool) {
	type byRecord struct{}
	owned = plan.Memo(record.Cluster, byRecord{}, func() map[types.UID][]*plan.Object {
		index := map[types.UID][]*plan.Object{}
		all, _ := record.Cluster.Scan("")
		for _, o := range all {
			for _, ref := range recordsOwning(o) {
				index[ref.UID] = append(index[ref.UID], o)
			}
		}
		return index
	})[record.UID]
	whole, known := plan.Decode[appliedWorkSpec](record)
	return owned, known && !slices.ContainsFunc(whole.Status.AppliedResources, func(r appliedResource) bool {
		_, listed := record.Cluster.List(r.kindIn(record.Cluster), r.Namespace)
		return !listed
	})
}

func recordsOwning(o *plan.Object) (refs []plan.Owner) {
	for _, ref := range o.Owners {
		if ref.GroupKind() == appliedWork {
			refs = append(refs, ref)
		}
	}
	return refs
}

var agentRace = plan.Finding{
	Code:    plan.Race,
	Message: "A race: the agent deletes these unless the garbage collector orphans them first.",
	Remedy:  "Delete the ManifestWork on the hub instead, with --keep-members.",
}

// deleteApplied deletes what an AppliedManifestWork lists and alone owns. The garbage collector deals with the rest.
func (o openClusterManagement) deleteApplied(n *plan.Node) {
	whole, known := plan.Decode[appliedWorkSpec](n.Object)
	if !known || o.switched[n.Object] {
		return
	}
	if n.IsTarget() {
		source := manifestWorkOf(n.Name)
		n.ComesBack(fmt.Sprintf("%s, while %s lives on its hub", workAgent, source), source.Command("cascade delete"))
	}
	var sole []*plan.Object
	for _, r := range whole.Status.AppliedResources {
		copied, _ := n.Cluster.Get(r.kindIn(n.Cluster), r.Namespace, r.Name)
		switch {
		case copied == nil:
		case copied.UID != r.UID || !copied.OwnedBy(n.Object):
			n.Keep(NotManaged, "the agent does not own it: it is orphaned, read-only or replaced", copied)
		case len(recordsOwning(copied)) == 1:
			sole = append(sole, copied)
		}
	}
	owned, _ := ownedInMember(n.Object)
	o.claim(owned...)
	if n.Has(appliedFinalizer) && (n.Policy != plan.Orphan || n.Race(agentRace)) {
		link := plan.Link{Reason: MemberCopy, Detail: "applied by the agent", Policy: plan.Background}
		n.Finalizer(appliedFinalizer, workAgent).Remove(link, sole...)
	}
}

// kindIn returns the kind that a cluster serves as the resource. If it serves none, that has only its group.
func (r appliedResource) kindIn(c *plan.Cluster) schema.GroupKind {
	if i := slices.IndexFunc(c.Types, func(t *plan.Type) bool { return t.Group == r.Group && t.Resource == r.Resource }); i >= 0 {
		return c.Types[i].GroupKind
	}
	return schema.GroupKind{Group: r.Group}
}

// manifestWorkOf reads the name of a ManifestWork out of its record's. Its namespace, the member's name, is not recorded.
func manifestWorkOf(record string) plan.Ref {
	_, name, _ := strings.Cut(record, "-")
	return plan.Ref{Context: someHub, APIVersion: manifestWork.Group + "/v1", Kind: manifestWork.Kind, Namespace: "MEMBER", Name: name}
}

func ocmOrigin(n *plan.Node) (system string, source plan.Ref) {
	if records := recordsOwning(n.Object); len(records) > 0 {
		return ocmName, manifestWorkOf(records[0].Name)
	}
	return "", source
}
