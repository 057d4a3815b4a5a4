package backup

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// A claim comes back only onto the very volume that it had. The volume stays reserved for the claim's name
// throughout, and gets its reclaim policy back only once both are bound: Delete on a released volume destroys it at once.

const bindWithin = time.Minute

// volumeOf names the volume that a claim was bound to. Its name is empty if there was none.
func volumeOf(claim *item) api.Ref {
	return api.Ref{Context: claim.Context, APIVersion: "v1", Kind: volumeKind.Kind, Resource: "persistentvolumes", Name: textAt(claim.saved, "spec", "volumeName")}
}

// checkVolume settles whether a claim that is to be created still has its data, and reports whether the volume is about to be reclaimed.
func (u *Undo) checkVolume(ctx context.Context, claim *item) (beingReclaimed bool, err error) {
	ref := volumeOf(claim)
	if ref.Name == "" {
		return false, nil
	}
	saved := u.named(ref)
	volume, err := u.lookUp(ctx, ref)
	claimed := func(field string) string { return textAt(volume, "spec", "claimRef", field) }
	policy, phase := textAt(volume, "spec", "persistentVolumeReclaimPolicy"), textAt(volume, "status", "phase")
	lost := slices.ContainsFunc(u.contents.DataLoss, func(loss api.Loss) bool {
		return loss.Object.GroupKind() == volumeKind && loss.Object.Name == ref.Name && (volume == nil || volume.GetUID() != loss.Object.UID || policy == "Recycle")
	})
	switch {
	case apierrors.IsForbidden(err):
		claim.miss("you may not read its volume " + ref.Name + ", so it cannot be bound again")
	case err != nil:
		return false, err
	case lost || volume == nil && (saved == nil || saved.state != api.ToCreate):
		if claim.miss("its volume " + ref.Name + " was destroyed, with its data"); saved != nil {
			saved.remade = true // it is said once
		}
	case volume == nil:
	case claimed("name") != "" && (claimed("name") != claim.Name || claimed("namespace") != claim.Namespace):
		claim.miss("its volume " + ref.Name + " now belongs to another claim")
	default:
		return volume.GetDeletionTimestamp() != nil || claimed("uid") == string(claim.UID) && policy == "Delete" && phase != "Failed", nil
	}
	return false, nil
}

// freeVolume lets a new claim of the same name have a claim's volume.
func (u *Undo) freeVolume(ctx context.Context, claim *item) error {
	ref := volumeOf(claim)
	if !claim.is(claimKind) || ref.Name == "" {
		return nil
	}
	// A claim that comes before the binder has seen this would wait for its next round.
	const noticeWithin = 2 * time.Second
	for start := time.Now(); ; time.Sleep(pollEvery) {
		volume, err := u.lookUp(ctx, ref)
		switch {
		case err != nil:
		case volume == nil:
			return fmt.Errorf("its volume %s has gone meanwhile", ref.Name)
		case textAt(volume, "spec", "claimRef", "uid") == string(claim.UID):
			ref.UID = volume.GetUID()
			err = u.clusters.Patch(ctx, ref, `{"spec":{"claimRef":{"uid":null,"resourceVersion":null}}}`, volume.GetResourceVersion())
		case textAt(volume, "status", "phase") == "Available" || time.Since(start) > noticeWithin:
			return nil
		}
		if err != nil && !apierrors.IsConflict(err) {
			return err
		}
	}
}

// awaitBound waits until a claim and its volume are bound to each other.
func (u *Undo) awaitBound(ctx context.Context, claim *item) error {
	ref := volumeOf(claim)
	if !claim.is(claimKind) || ref.Name == "" {
		return nil
	}
	if wait.PollUntilContextTimeout(ctx, pollEvery, bindWithin, true, func(ctx context.Context) (bool, error) {
		now, _ := u.lookUp(ctx, claim.Ref) // what cannot be read is not seen bound
		volume, _ := u.lookUp(ctx, ref)
		return textAt(now, "status", "phase") == "Bound" && now.GetDeletionTimestamp() == nil && textAt(volume, "status", "phase") == "Bound" &&
			textAt(volume, "spec", "claimRef", "uid") == string(claim.live.GetUID()), nil
	}) != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("it has not been bound to %s within %s", ref, bindWithin))
	}
	return nil
}

// fillerOf returns the StatefulSet that would make a missing claim again, or nil.
func (u *Undo) fillerOf(claim *item) *item {
	for _, it := range u.items {
		if !it.is(statefulSetKind) || it.saved == nil || it.Context != claim.Context || it.Namespace != claim.Namespace {
			continue
		}
		for _, template := range mapsAt(it.saved.Object, "spec", "volumeClaimTemplates") {
			name, _, _ := unstructured.NestedString(template, "metadata", "name")
			if ordinal, made := strings.CutPrefix(claim.Name, name+"-"+it.Name+"-"); made && strings.Trim(ordinal, "0123456789") == "" {
				return it
			}
		}
	}
	return nil
}
