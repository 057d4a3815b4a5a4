clusters:
  hub:
  - {apiVersion: v1, kind: Secret, metadata: {namespace: v, name: keys}}
  - {apiVersion: velero.io/v1, kind: BackupStorageLocation, metadata: {namespace: v, name: main}, spec: {credential: {name: keys}}, status: {phase: Available}}
  - {apiVersion: velero.io/v1, kind: Schedule, metadata: {namespace: v, name: nightly}, spec: {template: {storageLocation: main}}}
  - {apiVersion: velero.io/v1, kind: Backup, metadata: {namespace: v, name: b}, spec: {storageLocation: main}, status: {phase: Completed}}
  - {apiVersion: velero.io/v1, kind: Restore, metadata: {namespace: v, name: r, finalizers: [restores.velero.io/external-resources-finalizer]}, spec: {backupName: b}}

cases:
- name: a Backup loses nothing, and comes back
  delete: &backup [Backup/v/b]
  want: {deleted: *backup, comesBack: *backup}
- name: not if the sync is off
  edit: {BackupStorageLocation/v/main: {spec: {backupSyncPeriod: 0s}}}
  delete: *backup
  want: &forGood {deleted: *backup}
- name: nor from a location that is unavailable
  edit: &unavailable {BackupStorageLocation/v/main: {status: {phase: Unavailable}}}
  delete: *backup
  want: *forGood
- name: nor if it was never stored
  edit: {Backup/v/b: {status: {phase: FailedValidation}}}
  delete: *backup
  want: *forGood
- name: nor if its location goes too
  delete: &both [Backup/v/b, BackupStorageLocation/v/main]
  want: {deleted: *both, breaks: [&schedule 'Schedule/v/nightly needs BackupStorageLocation/v/main, new']}
- name: Backups and Schedules need their location
  delete: &location [BackupStorageLocation/v/main]
  want: {deleted: *location, breaks: [*schedule, 'Backup/v/b needs BackupStorageLocation/v/main, new']}

- name: a Restore takes nothing
  delete: &restore [Restore/v/r]
  want: {deleted: *restore}
- name: it hangs while the location is unavailable
  edit: *unavailable
  delete: *restore
  want: {stuck: *restore, blockers: [OperatorWaits]}
- name: unless the Backup has gone
  edit: {<<: *unavailable, Backup/v/b: null}
  delete: *restore
  want: {deleted: *restore}
- name: or goes too
  edit: *unavailable
  delete: &withBackup [Restore/v/r, Backup/v/b]
  want: {deleted: *withBackup}
- name: or the whole namespace does
  add: {hub: [{apiVersion: v1, kind: Namespace, metadata: {name: v}}]}
  edit: *unavailable
  delete: [Namespace//v]
  want: {deleted: [Namespace//v, Secret/v/keys, BackupStorageLocation/v/main, Schedule/v/nightly, Backup/v/b, Restore/v/r]}
- name: it goes before the Secret, which the location needs
  delete: &withSecret [Secret/v/keys, Restore/v/r]
  want: {deleted: *withSecret, first: [1 Restore/v/r], breaks: ['BackupStorageLocation/v/main needs Secret/v/keys, now']}
- name: a transfer's finalizer is known
  add: {hub: [{apiVersion: velero.io/v2alpha1, kind: DataUpload, metadata: {namespace: v, name: up, finalizers: [velero.io/data-upload-download-finalizer]}}]}
  delete: [DataUpload/v/up]
  want: {deleted: [DataUpload/v/up]}
