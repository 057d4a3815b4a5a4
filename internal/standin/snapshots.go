package standin

const snapshotFinalizer = "snapshot.storage.kubernetes.io/volumesnapshot-bound-protection"

var (
	volumeSnapshot  = kind{"snapshot.storage.k8s.io/v1", "VolumeSnapshot", true}
	snapshotContent = kind{"snapshot.storage.k8s.io/v1", "VolumeSnapshotContent", false}
)

// Snapshots plays the CSI snapshot controller, with a class whose deletion policy is Delete. It has no members.
var Snapshots = System{
	hubKinds:  []kind{volumeSnapshot, snapshotContent},
	reconcile: func(f *Federation) { f.each(f.hub, volumeSnapshot, f.syncSnapshot) },
}

func (f *Federation) syncSnapshot(a *attempt, o object) {
	content := newObject(snapshotContent, "", "snapcontent-"+o.GetName(), map[string]any{
		"deletionPolicy":    "Delete",
		"source":            map[string]any{"volumeHandle": "vol-0a1"},
		"volumeSnapshotRef": map[string]any{"namespace": o.GetNamespace(), "name": o.GetName(), "uid": string(o.GetUID())},
	})
	switch {
	case terminating(o):
		if bound := a.find(f.hub, content); bound != nil && text(bound, "spec", "deletionPolicy") == "Delete" {
			a.delete(f.hub, bound)
		}
		a.release(f.hub, o, snapshotFinalizer)
	case !has(o, snapshotFinalizer):
		a.ensure(f.hub, content)
		a.patch(f.hub, content, `{"status":{"snapshotHandle":"snap-07f3"}}`)
		a.patch(f.hub, o, `{"metadata":{"finalizers":[%q]},"status":{"boundVolumeSnapshotContentName":%q,"readyToUse":true,"restoreSize":"500Gi"}}`,
			snapshotFinalizer, content.GetName())
	}
}
