# Velero: vmware-tanzu/velero d30d389b5.
# Deleting a Backup destroys nothing stored. Only a DeleteBackupRequest or expiry does.
apiVersion: cascade/v1
kind: Rule
name: velero-backup
match:
  kinds: [Backup.velero.io]
let:
  locationName: self.?spec.?storageLocation.orValue('')
comesBack:
- when: locationName != '' && self.?status.?phase.orValue('') in ['Completed', 'PartiallyFailed']
  objects: >-
    cluster.get('BackupStorageLocation.velero.io', self.metadata.namespace, locationName)
      .filter(l, l.?status.?phase.orValue('') == 'Available' && duration(l.?spec.?backupSyncPeriod.orValue('1m')) != duration('0s'))
  why: Velero's sync from storage location ${locationName}
needs:
- {kinds: [BackupStorageLocation.velero.io], path: spec.storageLocation, hurts: new}
---
# A Restore erases its own log and results from the bucket, and nothing that it restored.
apiVersion: cascade/v1
kind: Rule
name: velero-restore
controller: Velero
match:
  kinds: [Restore.velero.io]
  finalizers: [restores.velero.io/external-resources-finalizer]
let:
  ns: self.metadata.namespace
  backup: "self.?spec.?backupName.orValue('') == '' ? [] : cluster.get('Backup.velero.io', ns, self.spec.backupName)"
  # Once the Backup or its location has gone, Velero skips the bucket and lets go.
  location: >-
    backup.filter(b, !b.goes() && b.?spec.?storageLocation.orValue('') != '')
      .map(b, cluster.get('BackupStorageLocation.velero.io', ns, b.spec.storageLocation)).flatten().filter(l, !l.goes())
hangs:
- when: location.exists(l, l.?status.?phase.orValue('') != 'Available')
  why: Velero cannot erase their logs while ${location[0]} is not available
  remedy: Repair the location, or delete the Backup object as well, which destroys nothing stored.
before:
- objects: location.filter(l, l.?spec.?credential.?name.orValue('') != '').map(l, cluster.get('Secret', ns, l.spec.credential.name))
  why: the Secret for its bucket
---
apiVersion: cascade/v1
kind: Rule
name: velero-location
match:
  kinds: ['{BackupStorage,VolumeSnapshot}Location.velero.io']
needs:
- {kinds: [Secret], path: spec.credential.name, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: velero-schedule
match:
  kinds: [Schedule.velero.io]
needs:
- {kinds: [BackupStorageLocation.velero.io], path: spec.template.storageLocation, hurts: new}
---
# These hold a transfer until it is cancelled. Nothing stored goes behind them.
apiVersion: cascade/v1
kind: Rule
name: velero-transfer
controller: Velero's node agent
match:
  kinds: ['{DataUpload,DataDownload,PodVolumeBackup,PodVolumeRestore}.velero.io']
  finalizers: ['velero.io/{data-upload-download,pod-volume}-finalizer']
