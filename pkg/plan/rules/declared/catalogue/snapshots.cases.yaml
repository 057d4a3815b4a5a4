clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: csi}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: csi, name: creds}}
  - apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshot
    metadata: {namespace: shop, name: a, uid: a, finalizers: &held [snapshot.storage.kubernetes.io/volumesnapshot-as-source-protection]}
    spec: &ofClaim {source: {persistentVolumeClaimName: db}}
    status: {boundVolumeSnapshotContentName: snapcontent-a, readyToUse: true, restoreSize: 5Gi}
  - apiVersion: snapshot.storage.k8s.io/v1
    kind: VolumeSnapshotContent
    metadata: {name: snapcontent-a, finalizers: [snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection]}
    spec: {deletionPolicy: Delete, driver: disk.example.com, source: {volumeHandle: vol}, volumeSnapshotRef: {namespace: shop, name: a, uid: a}}
    status: {snapshotHandle: snap-1, restoreSize: 5368709120}

cases:
- name: a snapshot and its content are one loss
  delete: &snapshot [VolumeSnapshot/shop/a]
  want: &destroyed {deleted: &both [VolumeSnapshot/shop/a, VolumeSnapshotContent//snapcontent-a], lost: &content [VolumeSnapshotContent//snapcontent-a]}
  says: [snapshot snap-1, 5Gi, VolumeSnapshot shop/a]
- name: the content is found before the status names it
  edit: {VolumeSnapshot/shop/a: {status: null}}
  delete: *snapshot
  want: *destroyed
- name: both named, the content first
  delete: [VolumeSnapshotContent//snapcontent-a, VolumeSnapshot/shop/a]
  want: *destroyed
  says: ["5368709120"]
- name: the content and the Namespace
  delete: [VolumeSnapshotContent//snapcontent-a, Namespace//shop]
  want: {deleted: [Namespace//shop, VolumeSnapshot/shop/a, VolumeSnapshotContent//snapcontent-a], lost: *content}
- name: Retain
  edit: &retain {VolumeSnapshotContent//snapcontent-a: {spec: {deletionPolicy: Retain}}}
  delete: *snapshot
  want: {deleted: *snapshot, kept: *content}
- name: keeping the data
  delete: *snapshot
  keepData: true
  want: {deleted: *snapshot, kept: *content, keptData: *content, switches: &switch ['{"spec":{"deletionPolicy":"Retain"}} {"spec":{"deletionPolicy":"Delete"}}']}
- name: orphan keeps nothing
  delete: *snapshot
  policy: orphan
  want: {deleted: *both, lost: *content, blockers: [CannotOrphan]}
- name: a content that is bound to an earlier snapshot of that name
  edit: {VolumeSnapshotContent//snapcontent-a: {spec: {volumeSnapshotRef: {uid: earlier}}}}
  delete: *snapshot
  want: {deleted: *snapshot}
- name: a failed snapshot loses nothing
  edit: {VolumeSnapshotContent//snapcontent-a: {status: null}}
  delete: *snapshot
  want: {deleted: *both}

- name: a restore holds its snapshot
  add: {hub: [&restore {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: new}, spec: {dataSource: {kind: VolumeSnapshot, name: a}}, status: {phase: Pending}}]}
  delete: *snapshot
  want: {stuck: *snapshot, kept: [PersistentVolumeClaim/shop/new], deferred: *content, lost: *content, blockers: &waits [OperatorWaits],
         breaks: &restoring ['PersistentVolumeClaim/shop/new needs VolumeSnapshot/shop/a, now']}
- name: a finished restore and a clone of a claim do not
  add:
    hub:
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: done}, spec: {dataSource: {kind: VolumeSnapshot, name: a}}, status: {phase: Bound}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: clone}, spec: {dataSource: {kind: PersistentVolumeClaim, name: a}}}
  delete: *snapshot
  want: *destroyed

- name: a bound content waits for its snapshot
  edit: *retain
  delete: *content
  want: {stuck: *content, kept: *snapshot, blockers: *waits}
- name: a released content goes
  edit:
    VolumeSnapshot/shop/a: null
    VolumeSnapshotContent//snapcontent-a: {metadata: {annotations: {snapshot.storage.kubernetes.io/volumesnapshot-being-deleted: "yes"}}}
  delete: *content
  want: {deleted: *content, lost: *content}
- name: a content whose snapshot went without releasing it
  edit: {VolumeSnapshot/shop/a: null}
  delete: *content
  want: {stuck: *content, lost: *content, blockers: *waits}
- name: an import that was never bound may be destroyed
  edit: {VolumeSnapshotContent//snapcontent-a: {metadata: {finalizers: null}, spec: {source: {volumeHandle: null, snapshotHandle: snap-1}, volumeSnapshotRef: {uid: null}}}}
  delete: *content
  want: {deleted: *content, lost: *content}
  says: [sees the delete in time]
- name: the driver does not answer
  edit:
    VolumeSnapshotContent//snapcontent-a:
      metadata: &creating {annotations: {snapshot.storage.kubernetes.io/volumesnapshot-being-created: "yes"}}
      status: {snapshotHandle: null, error: {message: "rpc error: code = DeadlineExceeded"}}
  delete: *snapshot
  want: {stuck: *both, blockers: *waits}
- name: the driver has refused, and is being asked again
  edit: {VolumeSnapshotContent//snapcontent-a: {metadata: *creating, status: {snapshotHandle: null, error: {message: "rpc error: code = InvalidArgument"}}}}
  delete: *snapshot
  want: {deleted: *both}

- name: the driver's Secret has gone
  edit:
    Secret/csi/creds: null
    VolumeSnapshotContent//snapcontent-a: &withSecret
      metadata: {annotations: {snapshot.storage.kubernetes.io/deletion-secret-name: creds, snapshot.storage.kubernetes.io/deletion-secret-namespace: csi}}
  delete: *snapshot
  want: {stuck: *both, lost: *content, blockers: *waits}
- name: the driver's Secret goes last
  edit: {VolumeSnapshotContent//snapcontent-a: *withSecret}
  delete: [Secret/csi/creds, VolumeSnapshot/shop/a]
  want: {deleted: [Secret/csi/creds, VolumeSnapshot/shop/a, VolumeSnapshotContent//snapcontent-a], lost: *content, first: [1 VolumeSnapshot/shop/a]}
- name: contents and classes need the driver's Secret
  edit: {VolumeSnapshotContent//snapcontent-a: *withSecret}
  add:
    hub:
    - {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshotClass, metadata: {name: plain}}
    - apiVersion: snapshot.storage.k8s.io/v1
      kind: VolumeSnapshotClass
      metadata: {name: disk}
      parameters: {csi.storage.k8s.io/snapshotter-secret-name: creds, csi.storage.k8s.io/snapshotter-secret-namespace: csi}
  delete: [Secret/csi/creds]
  want:
    deleted: [Secret/csi/creds]
    breaks: ["VolumeSnapshotContent//snapcontent-a needs Secret/csi/creds, new", "VolumeSnapshotClass//disk needs Secret/csi/creds, new"]

- name: an unready snapshot holds its claim, and a ready one does not
  add:
    hub:
    - &db {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: db, finalizers: [snapshot.storage.kubernetes.io/pvc-as-source-protection]}}
    - &b {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {namespace: shop, name: b, finalizers: *held}, spec: *ofClaim}
  delete: &claim [PersistentVolumeClaim/shop/db]
  want: {stuck: *claim, kept: [VolumeSnapshot/shop/b], blockers: *waits}
- name: one of the unready snapshots goes last, and frees the claim
  add: {hub: [*db, *b, {apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot, metadata: {namespace: shop, name: c, finalizers: *held}, spec: *ofClaim}]}
  delete: &three [PersistentVolumeClaim/shop/db, VolumeSnapshot/shop/b, VolumeSnapshot/shop/c]
  want: {deleted: *three, first: [1 VolumeSnapshot/shop/c]}
- name: a claim whose finalizer has leaked
  edit: {VolumeSnapshot/shop/a: {spec: {source: {persistentVolumeClaimName: other}}}}
  add: {hub: [*db]}
  delete: *claim
  want: {stuck: *claim, blockers: *waits}

- name: a member waits for its group
  edit: &member
    VolumeSnapshot/shop/a: {status: {volumeGroupSnapshotName: g}}
    VolumeSnapshotContent//snapcontent-a: {status: {volumeGroupSnapshotHandle: group-1}}
  add: &group
    hub:
    - &g
      apiVersion: groupsnapshot.storage.k8s.io/v1
      kind: VolumeGroupSnapshot
      metadata: {namespace: shop, name: g, uid: g, finalizers: [groupsnapshot.storage.kubernetes.io/volumegroupsnapshot-bound-protection]}
      status: {boundVolumeGroupSnapshotContentName: g}
    - &gContent
      apiVersion: groupsnapshot.storage.k8s.io/v1
      kind: VolumeGroupSnapshotContent
      metadata:
        name: g
        finalizers: [groupsnapshot.storage.kubernetes.io/volumegroupsnapshotcontent-bound-protection]
        annotations: {groupsnapshot.storage.kubernetes.io/deletion-secret-name: creds, groupsnapshot.storage.kubernetes.io/deletion-secret-namespace: csi}
      spec: {deletionPolicy: Delete, source: {}, volumeGroupSnapshotRef: {namespace: shop, name: g, uid: g}}
      status: {volumeGroupSnapshotHandle: group-1}
  delete: *snapshot
  want: {stuck: *snapshot, kept: &theGroup [VolumeGroupSnapshot/shop/g], deferred: *content, blockers: *waits}
- name: a group is one loss, and goes before its Secret
  edit: *member
  add: *group
  delete: [VolumeGroupSnapshot/shop/g, Secret/csi/creds]
  want:
    deleted: [VolumeGroupSnapshot/shop/g, VolumeGroupSnapshotContent//g, VolumeSnapshot/shop/a, VolumeSnapshotContent//snapcontent-a, Secret/csi/creds]
    lost: &groupContent [VolumeGroupSnapshotContent//g]
    first: [1 VolumeGroupSnapshot/shop/g]
- name: keeping a group's data
  add: *group
  delete: *theGroup
  keepData: true
  want: {deleted: *theGroup, kept: *groupContent, keptData: *groupContent, switches: *switch}
- name: a group under Retain
  edit: {VolumeGroupSnapshotContent//g: {spec: {deletionPolicy: Retain}}}
  add: *group
  delete: *theGroup
  want: {deleted: *theGroup, kept: *groupContent}
- name: a restore from a member holds the group
  edit: *member
  add: {hub: [*g, *gContent, *restore]}
  delete: *theGroup
  want:
    stuck: *theGroup
    kept: [PersistentVolumeClaim/shop/new]
    breaks: *restoring
    deferred: [VolumeGroupSnapshotContent//g, VolumeSnapshot/shop/a, VolumeSnapshotContent//snapcontent-a]
    lost: *groupContent
    blockers: *waits
- name: a group's content waits for the group
  add: *group
  delete: *groupContent
  want: {stuck: *groupContent, kept: *theGroup, lost: *groupContent, blockers: *waits}
- name: a group's content whose group went without releasing it
  add: {hub: [*gContent]}
  delete: *groupContent
  want: {stuck: *groupContent, lost: *groupContent, blockers: *waits}
  says: [went without releasing them]
