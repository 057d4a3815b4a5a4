package ocm

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/federation"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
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
func appliedFor(work *snapshot.Object, c *snapshot.Cluster) (records []*snapshot.Object, known bool) {
	all := c.List(appliedWork, "")
	known = all.Complete
	hub := fmt.Sprintf("%x-", sha256.Sum256([]byte(work.Cluster.Server)))
	for _, o := range all.Found {
		if !strings.HasSuffix(o.Name, "-"+work.Name) {
			continue
		}
		whole, decoded := snapshot.Decode[appliedWorkSpec](o)
		switch known = known && decoded; {
		case !decoded || whole.Spec.ManifestWorkName != work.Name:
		case o.Name == hub+work.Name:
			return []*snapshot.Object{o}, true
		default:
			records = append(records, o)
		}
	}
	return records, known
}

// ownedInMember returns the objects that have an owner reference to an AppliedManifestWork.
// Any type may hold one, but only those that it lists decide whether they can be kept.
func ownedInMember(record *snapshot.Object) []*snapshot.Object {
	if whole, known := snapshot.Decode[appliedWorkSpec](record); known {
		for _, r := range whole.Status.AppliedResources {
			record.Cluster.List(r.kindIn(record.Cluster), r.Namespace)
		}
	}
	type byRecord struct{}
	return snapshot.Memo(record.Cluster, byRecord{}, func() map[types.UID][]*snapshot.Object {
		return group.Index(record.Cluster.Incidental().Scan("").Found, func(o *snapshot.Object) (records []types.UID) {
			for _, ref := range recordsOwning(o) {
				records = append(records, ref.UID)
			}
			return records
		})
	})[record.UID]
}

func recordsOwning(o *snapshot.Object) (refs []snapshot.Owner) {
	for _, ref := range o.Owners {
		if ref.GroupKind() == appliedWork {
			refs = append(refs, ref)
		}
	}
	return refs
}

var agentRace = api.Finding{
	Code:    api.Race,
	Message: "A race: the agent deletes these unless the garbage collector orphans them first.",
	Remedy:  api.Advise("Delete the ManifestWork on the hub instead, with --keep-members."),
}

// deleteApplied deletes what an AppliedManifestWork lists and alone owns. The garbage collector deals with the rest.
func deleteApplied(d *plan.Deletion) {
	whole, known := snapshot.Decode[appliedWorkSpec](d.Object)
	if switched := d.Reason() == federation.Bookkeeping && d.Policy() == api.Orphan; !known || switched {
		return
	}
	var sole []*snapshot.Object
	for _, r := range whole.Status.AppliedResources {
		copied := d.Cluster.Get(r.kindIn(d.Cluster), r.Namespace, r.Name).Found
		switch {
		case copied == nil:
		case copied.UID != r.UID || !copied.OwnedBy(d.Object):
			d.Keep(federation.NotManaged, "the agent does not own it: it is orphaned, read-only or replaced", copied)
		case len(recordsOwning(copied)) == 1:
			sole = append(sole, copied)
		}
	}
	federation.Claim(ownedInMember(d.Object)...)
	if d.HasFinalizer(appliedFinalizer) && (d.Policy() != api.Orphan || d.Race(agentRace)) {
		link := plan.Link{Reason: federation.MemberCopy, Detail: "applied by the agent", Policy: api.Background}
		d.Finalizer(appliedFinalizer, workAgent).DeleteAndWait(link, sole...)
	}
}

// kindIn returns the kind that a cluster serves as the resource. If it serves none, that has only its group.
func (r appliedResource) kindIn(c *snapshot.Cluster) schema.GroupKind {
	if t := c.TypeOf(schema.GroupResource{Group: r.Group, Resource: r.Resource}); t != nil {
		return t.GroupKind
	}
	return schema.GroupKind{Group: r.Group}
}

// manifestWorkOf reads the name of a ManifestWork out of its record's.
func manifestWorkOf(record string) api.Ref {
	_, name, _ := strings.Cut(record, "-")
	return api.Ref{Kind: manifestWork.Kind, Name: name}
}

func markReapplied(d *plan.Deletion) {
	if d.IsTarget() {
		federation.ComesBack(d, workAgent, manifestWorkOf(d.Name))
	}
}

func markCopy(d *plan.Deletion) {
	federation.ComesBack(d, system, manifestWorkOf(recordsOwning(d.Object)[0].Name))
}

// remainsOf finds what is terminating in the member of a ManifestWork that has gone: its record, and what that owned.
func remainsOf(hub *snapshot.Cluster, gone api.Ref) []*snapshot.Object {
	if gone.GroupKind() != manifestWork {
		return nil
	}
	registration := hub.Get(managedCluster, "", gone.Namespace).Found
	if registration == nil {
		return nil
	}
	m, known := readManagedCluster(registration)
	if !known {
		return nil
	}
	member, _ := hub.FindMember(m.Member)
	if member == nil {
		return nil
	}
	isRecord := func(name string) bool { return manifestWorkOf(name).Name == gone.Name }
	return slices.DeleteFunc(slices.Clone(member.Scan("").Found), func(o *snapshot.Object) bool {
		belongs := o.Is(appliedWork) && isRecord(o.Name) || slices.ContainsFunc(recordsOwning(o), func(ref snapshot.Owner) bool { return isRecord(ref.Name) })
		return !belongs || !o.Terminating()
	})
}
