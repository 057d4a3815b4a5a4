package backup

import (
	"cmp"
	"context"
	"slices"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// checkLosses holds back each object that would pass something new off as what it had, and has the others take up what was kept.
func (u *Undo) checkLosses() {
	for _, loss := range u.contents.DataLoss {
		it := u.named(u.here(loss.Object))
		switch {
		case it == nil && loss.Object.GroupKind() != volumeKind: // a federation's copy, or something that stays
			u.add(&item{Ref: u.here(loss.Object), state: api.Missing, detail: "destroyed: " + loss.What})
		case it == nil || it.state != api.ToCreate:
		case loss.IsData() || slices.ContainsFunc(it.owners, func(l *link) bool { return isController(l.reference) }) && !it.is(serviceKind):
			it.miss("destroyed: " + loss.What)
		default:
			it.detail = "it gets a new one in place of: " + loss.What
		}
	}
	for _, kept := range u.contents.KeptData {
		if it := u.named(u.here(kept.Object)); it != nil && it.state == api.ToCreate {
			it.adopt(kept)
		}
	}
	for _, it := range u.items {
		if isGroupSnapshot(it.Ref) && it.state == api.ToCreate {
			it.miss("made again, it would take a new group snapshot")
		}
	}
}

func (it *item) adopt(kept api.Loss) {
	manifest, err := it.manifest.MarshalJSON()
	if err == nil {
		manifest, err = jsonpatch.MergePatch(manifest, []byte(cmp.Or(kept.Adopt, "{}")))
	}
	if err != nil || !adopts(kept) || it.manifest.UnmarshalJSON(manifest) != nil {
		it.miss("a new one is not known to take up what was kept (" + kept.What + "): import that by hand")
	}
}

// checkRights says beforehand what the caller may not create. The answer for a Job is about its status, which only matters later.
func (u *Undo) checkRights(ctx context.Context) {
	var refs []api.Ref
	for _, it := range u.items {
		if it.state == api.ToCreate && !it.is(jobKind) && (it.Namespace == "" || u.named(namespaceOf(it)).state != api.ToCreate) {
			refs = append(refs, it.Ref)
		}
	}
	barred := forbidden(ctx, u.clusters, refs)
	for _, ref := range refs {
		if barred[collectionOf(ref)] {
			u.named(ref).miss("you may not create objects of its kind")
		}
	}
}

// spreadMisses holds back what lies in something that does not come back, and what would have no owner left.
func (u *Undo) spreadMisses() {
	for again := true; again; {
		again = false
		for _, it := range u.items {
			if it.state != api.ToCreate {
				continue
			}
			if home := u.named(namespaceOf(it)); home != nil && home.state == api.Missing {
				it.miss("its Namespace is not there")
			} else if crd := u.named(crdOf(it)); crd != nil && crd.state == api.Missing {
				it.miss("its CRD is not there")
			} else if len(it.owners) > 0 && !slices.ContainsFunc(it.owners, func(l *link) bool { return l.owner.state != api.Missing || l.owner.saved == nil }) {
				it.miss("its owner, " + it.owners[0].owner.String() + ", does not come back")
			}
			again = again || it.state == api.Missing
		}
	}
}

// warnOfFillers says where a controller will put something new in the place of what is missing.
func (u *Undo) warnOfFillers() {
	for _, it := range u.items {
		if it.state != api.Missing || it.live != nil || it.outside {
			continue
		}
		filler, what := it.parent, " may make a new one"
		if it.is(claimKind) && u.fillerOf(it) != nil {
			filler, what = u.fillerOf(it), " will make a new, empty one"
		}
		if filler != nil && filler.isActive() && filler.due() {
			it.detail += "; " + filler.String() + what
		}
	}
}
