package backup

import (
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// Survey compares the backup with the clusters, and settles what can come back. It changes nothing.
// It returns the objects that the delete has yet to take, if it is still under way: nothing can be restored until they have gone.
func (u *Undo) Survey(ctx context.Context) (underway []api.Ref, err error) {
	if err := u.load(ctx); err != nil {
		return nil, err
	}
	if err := u.readLive(ctx); err != nil {
		return nil, err
	}
	for _, it := range u.items {
		if it.isGoing() {
			underway = append(underway, it.Ref)
		}
	}
	if len(underway) > 0 {
		return underway, nil
	}
	if err := each(ctx, u.items, u.classify); err != nil {
		return nil, err
	}
	u.checkLosses()
	u.checkRights(ctx)
	if err := each(ctx, slices.Clone(u.items), u.checkStorage); err != nil {
		return nil, err
	}
	for _, it := range u.items {
		if it.reclaiming {
			underway = append(underway, volumeOf(it))
		}
	}
	u.spreadMisses()
	u.warnOfFillers()
	u.chooseEdits()
	return underway, nil
}

// checkStorage settles whether a claim or a snapshot can have its data back.
func (u *Undo) checkStorage(ctx context.Context, it *item) (err error) {
	switch {
	case it.state == api.ToCreate && it.is(claimKind):
		it.reclaiming, err = u.checkVolume(ctx, it)
	case it.is(snapshotKind) && it.manifest != nil && !it.untouched():
		err = errors.Join(u.importSnapshot(ctx, it), u.classifyAgain(ctx, it))
	}
	return err
}

// readLive reads the metadata of whatever has each item's name now, and of the Namespaces that the backup lacks.
func (u *Undo) readLive(ctx context.Context) error {
	for _, it := range slices.Clone(u.items) {
		if home := namespaceOf(it); it.Namespace != "" && it.saved != nil && u.named(home) == nil {
			u.add(&item{Ref: home, outside: true})
		}
	}
	var refs []api.Ref
	asking := map[api.Key][]*item{}
	for _, it := range u.items {
		switch served := u.typeOf(it.Ref); {
		case u.catalogs[it.Context] == nil || it.Resource == "":
		case served != nil && slices.Contains(served.Versions, it.GroupVersionResource().Version):
			if asking[nameOf(it.Ref)] == nil {
				refs = append(refs, it.Ref)
			}
			asking[nameOf(it.Ref)] = append(asking[nameOf(it.Ref)], it)
		case u.catalogs[it.Context].Doubt() != nil && u.named(crdOf(it)) == nil:
			return fmt.Errorf("cannot tell whether %s is served: %w", it.Ref, u.catalogs[it.Context].Doubt())
		case u.named(crdOf(it)) == nil:
			it.miss("the cluster no longer serves " + it.Kind + " in " + it.APIVersion)
		}
	}
	return reader{
		Clusters: u.clusters, how: cluster.Reading{Metadata: true},
		found: func(ref api.Ref, object []byte, _ identity) (err error) {
			for _, it := range asking[nameOf(ref)] {
				it.live, err = parse(object)
			}
			return err
		},
		failed: func(refs []api.Ref, err error) error {
			for _, ref := range refs {
				for _, it := range asking[nameOf(ref)] {
					switch {
					case apierrors.IsNotFound(err) && u.named(crdOf(it)) != nil: // its CRD has just gone
					case !apierrors.IsForbidden(err):
						return fmt.Errorf("cannot read %s: %w", ref, err)
					case it.outside:
						it.state = api.Present // as far as anyone can tell
					default:
						it.miss("you may not read objects of its kind")
					}
				}
			}
			return nil
		},
	}.read(ctx, refs)
}

func namespaceOf(it *item) api.Ref {
	return api.Ref{Context: it.Context, APIVersion: "v1", Kind: api.NamespaceKind.Kind, Resource: "namespaces", Name: it.Namespace}
}

func crdOf(it *item) api.Ref {
	return api.Ref{Context: it.Context, APIVersion: api.CRDKind.Group + "/v1", Kind: api.CRDKind.Kind, Name: it.GroupVersionResource().GroupResource().String()}
}

// isGoing reports whether the object is terminating, or waits only for the garbage collector.
func (it *item) isGoing() bool {
	if it.live == nil || it.outside || it.line.Survives {
		return false
	}
	return it.live.GetDeletionTimestamp() != nil || it.untouched() && it.hasLostItsOwners()
}

// hasLostItsOwners reports whether the live object has owner references, and the delete has taken the owner of each.
func (it *item) hasLostItsOwners() bool {
	taken := sets.New[types.UID]()
	for _, l := range it.owners {
		if !l.owner.outside && l.owner.state != api.Missing && !l.owner.untouched() {
			taken.Insert(l.reference.UID)
		}
	}
	references := it.live.GetOwnerReferences()
	return len(references) > 0 && !slices.ContainsFunc(references, func(reference metav1.OwnerReference) bool { return !taken.Has(reference.UID) })
}

const nameTaken = "another object has its name now, and is left as it is"

// classify decides from an object's own state whether it is to be created.
func (u *Undo) classify(ctx context.Context, it *item) (err error) {
	anyWillDo := it.outside && it.is(api.NamespaceKind) && it.UID == "" // it only has to hold what comes back
	switch {
	case it.state != "":
		return nil
	case it.live != nil && it.live.GetDeletionTimestamp() == nil && (it.untouched() || anyWillDo):
		it.state = api.Present
		return nil
	case it.outside || it.line.Survives:
		it.miss("it has gone")
		return nil
	case it.saved == nil:
		if it.miss("it was not saved: " + it.line.Unsaved); it.live != nil {
			it.detail += "; another has its name now"
		} else if isHelmRecord(it.Ref) {
			u.note("Helm does not know a release without its record. `helm upgrade --install` takes its objects up again.")
		}
		return nil
	case u.isLeftToKubernetes(it):
		it.state, it.remade = api.Present, true
		return nil
	}
	it.prepare()
	if it.state = api.ToCreate; it.live == nil {
		return nil
	}
	return u.classifyAgain(ctx, it)
}

// classifyAgain decides about an object whose name is in use.
func (u *Undo) classifyAgain(ctx context.Context, it *item) (err error) {
	if it.live == nil || it.state == api.Missing && it.detail != nameTaken {
		return nil
	}
	if it.live, err = u.lookUp(ctx, it.Ref); err != nil {
		return err
	}
	switch it.detail = ""; {
	case it.live == nil:
		it.state = api.ToCreate
	case slices.ContainsFunc(it.live.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return entry.Manager == u.manager }):
		it.state = api.ToFinish
	case it.isBack() || it.phase == containers: // a Namespace or a CRD is used as it is
		it.state = api.Present
	case it.isBlankAccount():
		it.state = api.ToCreate
	default:
		it.miss(nameTaken)
	}
	return nil
}

// isLeftToKubernetes recognises the Endpoints that follow a Service's selector, and a Pod that has ended and would only start again.
func (u *Undo) isLeftToKubernetes(it *item) bool {
	if it.is(podKind) {
		return slices.Contains([]string{"Succeeded", "Failed"}, textAt(it.saved, "status", "phase"))
	}
	if !it.is(endpointsKind) {
		return false
	}
	service := u.named(api.Ref{Context: it.Context, APIVersion: "v1", Kind: serviceKind.Kind, Namespace: it.Namespace, Name: it.Name})
	if service == nil || service.saved == nil {
		return false
	}
	selector, _, _ := unstructured.NestedStringMap(service.saved.Object, "spec", "selector")
	return len(selector) > 0
}

// chooseEdits picks the delete's edits that can be put back: those of objects that still exist, where what they were to protect against is over.
func (u *Undo) chooseEdits() {
	ready := func(it *item) bool { return it != nil && (it.due() || it.untouched()) }
	claims, targets := map[api.Key]*item{}, map[types.UID]*item{}
	for _, it := range u.items {
		if targets[it.line.Ref.ID().UID] = it; it.is(claimKind) && it.saved != nil {
			claims[nameOf(volumeOf(it))] = it
		}
	}
	holdsKeptData := map[api.Ref]bool{}
	for _, kept := range u.contents.KeptData {
		holdsKeptData[kept.Object] = true
	}
	type reversal struct {
		object api.Ref
		patch  string
	}
	chosen := map[reversal]bool{}
	for _, s := range u.contents.Switches {
		keepsData := holdsKeptData[s.Object]
		s.Object = u.here(s.Object)
		switch edited, claim := u.named(s.Object), claims[nameOf(s.Object)]; {
		case edited != nil && !edited.untouched(), chosen[reversal{s.Object, s.Undo}]:
		case claim != nil && ready(claim), claim == nil && edited != nil, claim == nil && !keepsData && ready(targets[s.Target.UID]):
			u.edits, chosen[reversal{s.Object, s.Undo}] = append(u.edits, s), true
		case claim == nil && keepsData, claim != nil && claim.state == api.Missing:
			u.note("Kept data that nothing takes up again keeps the edit that saved it.")
		}
	}
}
