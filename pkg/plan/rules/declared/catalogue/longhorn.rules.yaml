# Longhorn: longhorn/longhorn-manager 5ddaa369f.
# Package longhorn has the loss of a Volume's data, and the PersistentVolume that takes a Volume.
apiVersion: cascade/v1
kind: Rule
name: longhorn-volume
controller: Longhorn
match:
  kinds: [Volume.longhorn.io]
  finalizers: [longhorn.io]
let:
  name: self.metadata.name
  here: self.metadata.namespace
  bound: self.?status.?kubernetesStatus.orValue({})
  clones: >-
    cluster.having('Volume.longhorn.io', here, 'spec.cloneMode', 'linked-clone')
      .filter(v, !v.goes() && (v.spec.?dataSource.orValue('') + '/').contains('://' + name + '/'))
denies:
- when: clones.size() > 0
  why: Longhorn keeps the source of a linked clone, here of ${clones[0]}
  remedy: Delete the clones first.
takes:
- when: bound.?pvName.orValue('') != ''
  objects: cluster.get('PersistentVolume', '', bound.pvName)
  why: deleted by Longhorn, whatever its reclaim policy
- when: bound.?pvcName.orValue('') != '' && bound.?lastPVCRefAt.orValue('') == ''
  objects: cluster.get('PersistentVolumeClaim', bound.?namespace.orValue(''), bound.pvcName)
- objects: "['Engine', 'Replica'].map(kind, cluster.labelled(kind + '.longhorn.io', here, {'longhornvolume': name}))"
  wait: true
  bookkeeping: true
leaves:
- {objects: "cluster.labelled('BackupVolume.longhorn.io', here, {'backup-volume': name})", why: backups outlive their volume}
before:
- when: self.?spec.?cloneMode.orValue('') == 'linked-clone' && self.spec.?dataSource.orValue('').contains('://')
  objects: cluster.get('Volume.longhorn.io', here, self.spec.dataSource.split('/')[2])
  why: the source of this linked clone
---
apiVersion: cascade/v1
kind: Rule
name: longhorn-parts
controller: Longhorn
match:
  kinds: ['{Engine,EngineImage,InstanceManager,Node,Replica,ShareManager,Snapshot,VolumeAttachment}.longhorn.io']
  finalizers: [longhorn.io]
let:
  here: self.metadata.namespace
  volume: self.metadata.labels.?longhornvolume.orValue('')
  # Where the Volume goes too, it stands for the loss.
  volumeStays: >-
    volume != '' && cluster.get('Volume.longhorn.io', here, volume).exists(v, !v.goes()) &&
    !cluster.get('Namespace', '', here).exists(n, n.goes())
loses:
- {when: self.kind == 'Snapshot' && volumeStays, what: 'a snapshot of Longhorn volume ${volume}'}
- when: "self.kind == 'Replica' && volumeStays && cluster.labelled('Replica.longhorn.io', here, {'longhornvolume': volume}).all(r, r.goes())"
  what: the last replica of Longhorn volume ${volume}
---
apiVersion: cascade/v1
kind: Rule
name: longhorn-backup
controller: Longhorn
match:
  kinds: [Backup.longhorn.io, BackupVolume.longhorn.io]
  finalizers: [longhorn.io]
let:
  here: self.metadata.namespace
  volume: self.metadata.labels[?'backup-volume'].orValue(self.metadata.name)
  targetName: self.metadata.labels[?'backup-target'].orValue('default')
  # An owner that goes first saves what it owns. If both are named, or in a Namespace's delete, nothing says that it is first.
  race: self.reason() != 'OwnerDeleted' || cluster.get('Namespace', '', here).exists(n, n.goes())
  target: >-
    cluster.get('BackupTarget.longhorn.io', here, targetName)
      .filter(t, !has(t.metadata.deletionTimestamp) && (!t.goes() || race) && t.?status.?available.orValue(false))
  labelled: "cluster.labelled('BackupVolume.longhorn.io', here, {'backup-volume': volume, 'backup-target': targetName})"
  backupVolume: "labelled.size() > 0 ? labelled : cluster.get('BackupVolume.longhorn.io', here, volume)"
  stored: >-
    target.size() > 0 && (self.kind == 'BackupVolume' || backupVolume.exists(v, !has(v.metadata.deletionTimestamp) && (!v.goes() || race)))
  kept: "'longhorn.io/delete-custom-resource-only' in self.metadata.labels"
  restoring: >-
    cluster.labelled('Volume.longhorn.io', here, {'backup-volume': volume}).filter(v, !v.goes() && v.?status.?restoreRequired.orValue(false) &&
      cluster.labelled('Engine.longhorn.io', here, {'longhornvolume': v.metadata.name})
        .exists(e, e.?status.?restoreStatus.orValue({}).exists(replica, status, status.?isRestoring.orValue(false))))
hangs:
- when: self.kind == 'Backup' && !kept && !self.saved() && stored && restoring.size() > 0
  why: ${restoring[0]} is being restored from the backups of their volume
  remedy: Wait for the restore to end.
loses:
- when: self.kind == 'Backup' && !kept && stored
  what: a backup of volume ${volume}, ${self.?status.?url.orValue('in its backup target')}
  keep: &keep {label: longhorn.io/delete-custom-resource-only, value: 'true'}
- when: self.kind == 'BackupVolume' && !kept && stored
  what: all backups of volume ${volume} in backup target ${targetName}
  keep: *keep
before:
- when: '!kept && stored'
  objects: target.map(t, t.?spec.?credentialSecret.orValue('') != '', cluster.get('Secret', here, t.spec.credentialSecret))
  why: the Secret of its backup target
comesBack:
- {when: (kept || self.saved()) && stored, objects: target, why: the next sync of its backup target}
---
apiVersion: cascade/v1
kind: Rule
name: longhorn-backup-target
controller: Longhorn
match:
  kinds: [BackupTarget.longhorn.io]
releases: [longhorn.io]
denies:
- when: self.metadata.name == 'default' && !('longhorn.io/delete-backup-target-from-longhorn' in self.metadata.annotations)
  why: Longhorn protects its default backup target
  remedy: To remove Longhorn, run its uninstaller.
needs:
- {kinds: [Secret], path: spec.credentialSecret, hurts: now}
