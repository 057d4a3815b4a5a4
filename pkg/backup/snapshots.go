package backup

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// A VolumeSnapshot that is simply made again takes a new snapshot. To have the old one, it must be imported by its handle.

var (
	snapshotKind        = schema.GroupKind{Group: "snapshot.storage.k8s.io", Kind: "VolumeSnapshot"}
	snapshotContentKind = schema.GroupKind{Group: "snapshot.storage.k8s.io", Kind: "VolumeSnapshotContent"}
)

func isGroupSnapshot(ref api.Ref) bool {
	return ref.GroupKind().Group == "groupsnapshot.storage.k8s.io" && ref.Kind != "VolumeGroupSnapshotClass"
}

// adopts reports whether undo can join an object to its kept data again.
func adopts(kept api.Loss) bool {
	return kept.Adopt != "" || kept.Object.GroupKind() == volumeKind || kept.Object.GroupKind() == snapshotContentKind
}

// asImported makes a content into one that imports its snapshot. It retains, since another content may stand for the same snapshot.
func asImported(content *unstructured.Unstructured) {
	if handle := textAt(content, "status", "snapshotHandle"); handle != "" {
		set(content, map[string]any{"snapshotHandle": handle}, "spec", "source")
	}
	set(content, "Retain", "spec", "deletionPolicy")
	remove(content, "spec.volumeSnapshotRef", "uid", "resourceVersion")
	remove(content, "metadata.annotations", "snapshot.storage.kubernetes.io/volumesnapshot-being-deleted")
	remove(content, "metadata", "finalizers")
	remove(content, "", "status")
}

// importSnapshot points a snapshot at a content that imports what it had: the saved one or, if that still exists, a second one.
func (u *Undo) importSnapshot(ctx context.Context, it *item) error {
	ref := api.Ref{
		Context: it.Context, APIVersion: it.APIVersion, Kind: snapshotContentKind.Kind, Resource: "volumesnapshotcontents",
		Name: textAt(it.saved, "status", "boundVolumeSnapshotContentName"),
	}
	content := u.named(ref)
	if content == nil || content.untouched() {
		var err error
		if content, err = u.secondContent(ctx, ref, "restored-"+string(it.UID)); err != nil && !apierrors.IsForbidden(err) {
			return err
		}
	}
	if content == nil || content.state == api.Missing {
		it.miss("its snapshot was destroyed or cannot be read, and a new VolumeSnapshot would take another")
		return nil
	}
	it.parts = append(it.parts, content)
	set(it.manifest, map[string]any{"volumeSnapshotContentName": content.Name}, "spec", "source")
	remove(it.manifest, "metadata", "finalizers")
	remove(it.manifest, "", "status")
	u.note("A VolumeSnapshot comes back through a content that imports its snapshot, with deletion policy Retain.")
	return nil
}

func (u *Undo) secondContent(ctx context.Context, first api.Ref, name string) (*item, error) {
	if first.Name == "" {
		return nil, nil
	}
	kept, err := u.lookUp(ctx, first)
	if kept == nil || kept.GetDeletionTimestamp() != nil || textAt(kept, "status", "snapshotHandle") == "" {
		return nil, err
	}
	kept.SetName(name)
	kept.SetManagedFields(nil)
	second := &item{Ref: first, phase: custom, saved: kept}
	second.Name = name
	second.prepare()
	if second.live, err = u.lookUp(ctx, second.Ref); err != nil {
		return nil, err
	}
	u.mutex.Lock()
	u.items = append(u.items, second)
	u.mutex.Unlock()
	return second, u.classify(ctx, second)
}
