# CSI snapshots: kubernetes-csi/external-snapshotter afb2f0d85.
# A snapshot and its content word their loss alike, so that it is counted once. So do a group and its content.
apiVersion: cascade/v1
kind: Rule
name: snapshots-snapshot
controller: the snapshot controller
match:
  kinds: [VolumeSnapshot.snapshot.storage.k8s.io]
  finalizers: ['snapshot.storage.kubernetes.io/volumesnapshot-{as-source,bound,in-group}-protection']
let:
  content: >-
    cluster.get('VolumeSnapshotContent.snapshot.storage.k8s.io', '', self.?status.?boundVolumeSnapshotContentName.orValue('snapcontent-' + self.metadata.uid))
      .filter(c, c.spec.volumeSnapshotRef.?uid.orValue('') == self.metadata.uid)
  deleted: content.filter(c, c.spec.deletionPolicy == 'Delete')
  claim: self.spec.source.?persistentVolumeClaimName.orValue('')
  unreadyOfClaim: >-
    cluster.having('VolumeSnapshot.snapshot.storage.k8s.io', self.metadata.namespace, 'spec.source.persistentVolumeClaimName', claim)
      .filter(s, s.goes() && !s.?status.?readyToUse.orValue(false))
waitsFor:
- when: size(content) > 0
  objects: >-
    cluster.having('PersistentVolumeClaim', self.metadata.namespace, 'spec.dataSource.name', self.metadata.name)
      .filter(c, c.spec.dataSource.kind == 'VolumeSnapshot' && c.?status.?phase.orValue('Pending') == 'Pending')
  why: they are being restored from it
  remedy: Let the restore finish, or delete those claims too.
- when: self.?status.?volumeGroupSnapshotName.hasValue()
  objects: cluster.get('VolumeGroupSnapshot.groupsnapshot.storage.k8s.io', self.metadata.namespace, self.status.volumeGroupSnapshotName)
  why: a member goes only with its group
loses:
- objects: deleted.filter(c, c.?status.?snapshotHandle.hasValue() && !c.status.?volumeGroupSnapshotHandle.hasValue())
  what: snapshot ${it.status.snapshotHandle}
  size: ${self.?status.?restoreSize.orValue('')}
  knownAs: VolumeSnapshot ${self.metadata.namespace}/${self.metadata.name}
  keep: {field: spec.deletionPolicy, value: Retain, spares: true}
takes:
# A content that was deleted first is itself waiting for this snapshot, until the controller has marked it.
- objects: deleted.filter(c, !c.goes() || 'snapshot.storage.kubernetes.io/volumesnapshot-being-deleted' in c.metadata.annotations)
  wait: true
  why: deletion policy Delete
leaves:
- {objects: "content.filter(c, c.spec.deletionPolicy == 'Retain')", why: deletion policy Retain}
before:
# Of unready snapshots that go together, each leaves it to another to free their claim, and none does.
- when: claim != '' && !self.?status.?readyToUse.orValue(false)
  objects: unreadyOfClaim.sortBy(s, string(s.metadata.name)).slice(0, 1)
  why: the snapshot that must free their claim
---
apiVersion: cascade/v1
kind: Rule
name: snapshots-content
controller: the CSI snapshotter
match:
  kinds: [VolumeSnapshotContent.snapshot.storage.k8s.io]
releases: [snapshot.storage.kubernetes.io/volumesnapshotcontent-bound-protection]
let:
  ref: self.spec.volumeSnapshotRef
  snapshot: cluster.get('VolumeSnapshot.snapshot.storage.k8s.io', ref.namespace, ref.name).filter(s, s.metadata.uid == ref.?uid.orValue(s.metadata.uid))
  released: >-
    'snapshot.storage.kubernetes.io/volumesnapshot-being-deleted' in self.metadata.annotations ||
    has(self.spec.source.snapshotHandle) && ref.?uid.orValue('') == ''
  destroys: self.spec.deletionPolicy == 'Delete' && self.?status.?snapshotHandle.hasValue() && !has(self.status.volumeGroupSnapshotHandle)
  failure: self.?status.?error.?message.orValue('')
  secretName: self.metadata.annotations[?'snapshot.storage.kubernetes.io/deletion-secret-name'].orValue('')
  secretNamespace: self.metadata.annotations[?'snapshot.storage.kubernetes.io/deletion-secret-namespace'].orValue('')
  secret: cluster.get('Secret', secretNamespace, secretName)
hangs:
- when: '!released && size(snapshot) == 0'
  why: their VolumeSnapshot went without releasing them
  remedy: Annotate them with snapshot.storage.kubernetes.io/volumesnapshot-being-deleted=yes. Their deletion policy then applies.
# Every attempt sets this annotation. It stays only after these errors, which leave open whether a snapshot was made.
- when: >-
    'snapshot.storage.kubernetes.io/volumesnapshot-being-created' in self.metadata.annotations &&
    failure.matches('code = (DeadlineExceeded|Canceled|Unavailable|ResourceExhausted|Aborted)')
  why: the driver has not yet said whether it made the snapshot
  remedy: Repair the driver ${self.spec.driver}. The delete goes on once it answers.
- when: secretName != '' && destroys && !self.saved() && size(secret) == 0
  why: the driver's Secret ${secretNamespace}/${secretName} does not exist
  remedy: Restore that Secret, or set spec.deletionPolicy to Retain and leave the snapshot in the storage system.
waitsFor:
- when: "!released && (self.spec.deletionPolicy == 'Retain' || !snapshot.exists(s, s.goes()))"
  objects: snapshot
  why: a bound content goes only with its snapshot
loses:
# An import that was never bound has no finalizer. The snapshotter acts all the same if it sees it terminating, as under foreground.
- when: destroys
  what: "snapshot ${self.status.snapshotHandle}${size(self.metadata.finalizers) == 0 && ref.?uid.orValue('') == '' ? ', if the CSI snapshotter sees the delete in time' : ''}"
  size: "${has(self.status.restoreSize) ? string(int(self.status.restoreSize)) : ''}"
  knownAs: VolumeSnapshot ${ref.namespace}/${ref.name}
  keep: {field: spec.deletionPolicy, value: Retain}
before:
- {when: secretName != '' && destroys, objects: secret, why: the driver's Secret}
needs:
- kinds: [Secret]
  when: secretName != '' && secret.exists(s, s.goes()) && destroys
  objects: secret
  via: the annotation deletion-secret-name
  hurts: new
---
apiVersion: cascade/v1
kind: Rule
name: snapshots-claim
controller: the snapshot controller
match:
  kinds: [PersistentVolumeClaim]
  finalizers: [snapshot.storage.kubernetes.io/pvc-as-source-protection]
let:
  snapshots: cluster.having('VolumeSnapshot.snapshot.storage.k8s.io', self.metadata.namespace, 'spec.source.persistentVolumeClaimName', self.metadata.name)
hangs:
- when: size(snapshots) == 0
  why: no snapshot is left that would release them
  remedy: Remove the finalizer snapshot.storage.kubernetes.io/pvc-as-source-protection, which protects nothing any more.
waitsFor:
# The delete of a snapshot frees its claim, even if that snapshot then hangs.
- objects: snapshots.filter(s, !s.goes() && !s.?status.?readyToUse.orValue(false))
  why: they are snapshots of it that are not ready
  remedy: Let them finish, or delete them too.
---
apiVersion: cascade/v1
kind: Rule
name: snapshots-class
match:
  kinds: ['{VolumeSnapshotClass.snapshot,VolumeGroupSnapshotClass.groupsnapshot}.storage.k8s.io']
let:
  prefix: "self.kind == 'VolumeSnapshotClass' ? 'csi.storage.k8s.io/snapshotter-secret-' : 'csi.storage.k8s.io/group-snapshotter-secret-'"
  secretName: self.?parameters[?prefix + 'name'].orValue('')
  secretNamespace: self.?parameters[?prefix + 'namespace'].orValue('')
needs:
- kinds: [Secret]
  when: secretName != '' && secretNamespace != '' && !(secretName + secretNamespace).contains('$')
  objects: cluster.get('Secret', secretNamespace, secretName)
  via: parameters
  hurts: new
---
apiVersion: cascade/v1
kind: Rule
name: snapshots-group
controller: the snapshot controller
match:
  kinds: [VolumeGroupSnapshot.groupsnapshot.storage.k8s.io]
  finalizers: [groupsnapshot.storage.kubernetes.io/volumegroupsnapshot-bound-protection]
let:
  content: >-
    !self.?status.?boundVolumeGroupSnapshotContentName.hasValue() ? [] :
    cluster.get('VolumeGroupSnapshotContent.groupsnapshot.storage.k8s.io', '', self.status.boundVolumeGroupSnapshotContentName)
      .filter(c, c.spec.volumeGroupSnapshotRef.?uid.orValue('') == self.metadata.uid)
  deleted: content.filter(c, c.spec.deletionPolicy == 'Delete')
  members: cluster.having('VolumeSnapshot.snapshot.storage.k8s.io', self.metadata.namespace, 'status.volumeGroupSnapshotName', self.metadata.name)
waitsFor:
- objects: >-
    members.map(m, cluster.having('PersistentVolumeClaim', self.metadata.namespace, 'spec.dataSource.name', m.metadata.name)
      .filter(c, c.spec.dataSource.kind == 'VolumeSnapshot' && c.?status.?phase.orValue('Pending') == 'Pending'))
  why: they are being restored from its snapshots
  remedy: Let the restore finish, or delete those claims too.
loses:
- objects: deleted.filter(c, c.?status.?volumeGroupSnapshotHandle.hasValue())
  what: group snapshot ${it.status.volumeGroupSnapshotHandle}
  knownAs: VolumeGroupSnapshot ${self.metadata.namespace}/${self.metadata.name}
  keep: {field: spec.deletionPolicy, value: Retain, spares: true}
takes:
- {objects: members, why: a member of the group}
- objects: deleted.filter(c, !c.goes() || 'groupsnapshot.storage.kubernetes.io/volumegroupsnapshot-being-deleted' in c.metadata.annotations)
  wait: true
  why: deletion policy Delete
leaves:
- {objects: "content.filter(c, c.spec.deletionPolicy == 'Retain')", why: deletion policy Retain}
---
apiVersion: cascade/v1
kind: Rule
name: snapshots-group-content
controller: the CSI snapshotter
match:
  kinds: [VolumeGroupSnapshotContent.groupsnapshot.storage.k8s.io]
releases: [groupsnapshot.storage.kubernetes.io/volumegroupsnapshotcontent-bound-protection]
let:
  ref: self.spec.volumeGroupSnapshotRef
  group: cluster.get('VolumeGroupSnapshot.groupsnapshot.storage.k8s.io', ref.namespace, ref.name).filter(g, g.metadata.uid == ref.?uid.orValue(g.metadata.uid))
  released: >-
    'groupsnapshot.storage.kubernetes.io/volumegroupsnapshot-being-deleted' in self.metadata.annotations ||
    has(self.spec.source.groupSnapshotHandles) && ref.?uid.orValue('') == ''
  destroys: self.spec.deletionPolicy == 'Delete' && self.?status.?volumeGroupSnapshotHandle.hasValue()
  secretName: self.metadata.annotations[?'groupsnapshot.storage.kubernetes.io/deletion-secret-name'].orValue('')
  secretNamespace: self.metadata.annotations[?'groupsnapshot.storage.kubernetes.io/deletion-secret-namespace'].orValue('')
  secret: cluster.get('Secret', secretNamespace, secretName)
hangs:
- when: '!released && size(group) == 0'
  why: their VolumeGroupSnapshot went without releasing them
  remedy: Annotate them with groupsnapshot.storage.kubernetes.io/volumegroupsnapshot-being-deleted=yes. Their deletion policy then applies.
- when: secretName != '' && destroys && !self.saved() && size(secret) == 0
  why: the driver's Secret ${secretNamespace}/${secretName} does not exist
  remedy: Restore that Secret, or set spec.deletionPolicy to Retain and leave the snapshots in the storage system.
waitsFor:
- when: "!released && (self.spec.deletionPolicy == 'Retain' || !group.exists(g, g.goes()))"
  objects: group
  why: a bound content goes only with its group snapshot
loses:
- when: destroys
  what: group snapshot ${self.status.volumeGroupSnapshotHandle}
  knownAs: VolumeGroupSnapshot ${ref.namespace}/${ref.name}
  keep: {field: spec.deletionPolicy, value: Retain}
before:
- {when: secretName != '' && destroys, objects: secret, why: the driver's Secret}
