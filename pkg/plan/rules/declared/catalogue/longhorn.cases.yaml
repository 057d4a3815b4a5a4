clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: lh}}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: db}, spec: {volumeName: pv}}
  - apiVersion: v1
    kind: PersistentVolume
    metadata: {name: pv}
    spec: {persistentVolumeReclaimPolicy: Delete, capacity: {storage: 1Gi}, claimRef: {namespace: shop, name: db}, csi: {driver: driver.longhorn.io, volumeHandle: v}}
  - apiVersion: longhorn.io/v1beta2
    kind: Volume
    metadata: {namespace: lh, name: v, finalizers: &held [longhorn.io]}
    spec: {size: '1073741824'}
    status: {kubernetesStatus: {pvName: pv, namespace: shop, pvcName: db}}
  - {apiVersion: longhorn.io/v1beta2, kind: Replica, metadata: {namespace: lh, name: r, finalizers: *held, labels: &ofV {longhornvolume: v}}}
  - {apiVersion: longhorn.io/v1beta2, kind: BackupTarget, metadata: {namespace: lh, name: s3, finalizers: *held}, spec: {credentialSecret: key}, status: {available: true}}
  - apiVersion: longhorn.io/v1beta2
    kind: BackupVolume
    metadata:
      {namespace: lh, name: old-1, finalizers: *held, labels: &ofOld {backup-volume: old, backup-target: s3},
       ownerReferences: [{apiVersion: longhorn.io/v1beta2, kind: BackupTarget, name: s3}]}
  - apiVersion: longhorn.io/v1beta2
    kind: Backup
    metadata: {namespace: lh, name: b, finalizers: *held, labels: *ofOld, ownerReferences: [{apiVersion: longhorn.io/v1beta2, kind: BackupVolume, name: old-1}]}
    status: {url: 's3://b'}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: lh, name: key}}
cases:
- name: a Volume takes all even under Retain
  edit: &retain {PersistentVolume//pv: {spec: {persistentVolumeReclaimPolicy: Retain}}}
  delete: &v [Volume/lh/v]
  want: {deleted: &all [Volume/lh/v, Replica/lh/r, PersistentVolume//pv, PersistentVolumeClaim/shop/db], lost: *v}
  says: ['size: 1Gi', claim shop/db]
- {name: nothing keeps it, edit: *retain, delete: *v, keepData: true, want: {deleted: *all, lost: *v, blockers: [CannotKeepData]}}
- name: a claim that it once had stays
  edit: {Volume/lh/v: {status: {kubernetesStatus: {pvName: '', lastPVCRefAt: '2020-01-01T00:00:00Z'}}}}
  delete: *v
  want: {deleted: &own [Volume/lh/v, Replica/lh/r], lost: *v}
- name: its backups stay
  edit: {Volume/lh/v: &bare {spec: null, status: null}, BackupVolume/lh/old-1: {metadata: {labels: {backup-volume: v}}}}
  delete: *v
  want: {deleted: *own, lost: *v, kept: [BackupVolume/lh/old-1]}
- {name: a claim takes the Volume as one loss, delete: &claim [PersistentVolumeClaim/shop/db], want: {deleted: *all, lost: &pv [PersistentVolume//pv]}}
- {name: not under Retain, edit: *retain, delete: *claim, want: {deleted: *claim, kept: *pv}}
- name: not through another driver
  edit: {PersistentVolume//pv: {spec: {csi: {driver: other}}}}
  delete: *claim
  want: {deleted: [PersistentVolumeClaim/shop/db, PersistentVolume//pv], lost: *pv}
- name: a PersistentVolume takes it with the provisioner's finalizer
  edit: &provisioned {PersistentVolume//pv: {metadata: {finalizers: [external-provisioner.volume.kubernetes.io/finalizer]}}}
  delete: *pv
  want: {deleted: *all, lost: *pv}
- name: unless it is set to Retain first
  edit: *provisioned
  delete: *pv
  keepData: true
  want: {deleted: *pv, kept: *v, keptData: *pv, breaks: ['PersistentVolumeClaim/shop/db needs PersistentVolume//pv, now'],
 switches: ['{"spec":{"persistentVolumeReclaimPolicy":"Retain"}} {"spec":{"persistentVolumeReclaimPolicy":"Delete"}}']}
- name: the source of a linked clone is refused
  add: &clone {hub: [{apiVersion: longhorn.io/v1beta2, kind: Volume, metadata: {namespace: lh, name: c, finalizers: *held}, spec: {cloneMode: linked-clone, dataSource: 'snap://v/s'}}]}
  delete: *v
  want: {deferred: *all, lost: [Volume/lh/v, PersistentVolume//pv], blockers: [AdmissionDenied]}
- name: with the clone it goes later
  add: *clone
  edit: {Volume/lh/v: *bare}
  delete: &two [Volume/lh/v, Volume/lh/c]
  want: {deleted: [Volume/lh/v, Volume/lh/c, Replica/lh/r], lost: *two, first: [1 Volume/lh/c]}
- {name: a clone of another volume, add: *clone, edit: {Volume/lh/v: *bare, Volume/lh/c: {spec: {dataSource: 'vol://v2'}}}, delete: *v, want: {deleted: *own, lost: *v}}
- {name: the last replica, delete: &r [Replica/lh/r], want: {deleted: *r, lost: *r}}
- {name: one of two replicas, add: {hub: [{apiVersion: longhorn.io/v1beta2, kind: Replica, metadata: {namespace: lh, name: r2, labels: *ofV}}]}, delete: *r, want: {deleted: *r}}
- name: a snapshot
  add: {hub: [{apiVersion: longhorn.io/v1beta2, kind: Snapshot, metadata: {namespace: lh, name: s, finalizers: *held, labels: *ofV}}]}
  delete: &s [Snapshot/lh/s]
  want: {deleted: *s, lost: *s}
- {name: a Backup is erased, delete: &b [Backup/lh/b], want: &erased {deleted: *b, lost: *b}, says: ['s3://b']}
- {name: not in a target that is down, edit: {BackupTarget/lh/s3: {status: null}}, delete: *b, want: {deleted: *b}}
- name: the label keeps it and it comes back
  edit: {Backup/lh/b: {metadata: {labels: {longhorn.io/delete-custom-resource-only: ''}}}}
  delete: *b
  want: {deleted: *b, comesBack: *b}
- {name: a BackupVolume erases all, delete: &bv [BackupVolume/lh/old-1], want: {deleted: &backups [BackupVolume/lh/old-1, Backup/lh/b], lost: *bv, background: *bv}}
- name: one edit keeps them all
  delete: *bv
  keepData: true
  want:
    deleted: *backups
    keptData: *bv
    comesBack: *bv
    background: *bv
    switches: ['{"metadata":{"labels":{"longhorn.io/delete-custom-resource-only":"true"}}} {"metadata":{"labels":{"longhorn.io/delete-custom-resource-only":null}}}']
- {name: a BackupTarget erases nothing, delete: [BackupTarget/lh/s3], want: {deleted: [BackupTarget/lh/s3, BackupVolume/lh/old-1, Backup/lh/b], background: [BackupTarget/lh/s3]}}
- name: what is named beside it may go first
  delete: [BackupTarget/lh/s3, Backup/lh/b]
  want: {deleted: [BackupTarget/lh/s3, BackupVolume/lh/old-1, Backup/lh/b], lost: *b, background: [BackupTarget/lh/s3]}
- name: in a Namespace it may go too late
  edit: {Volume/lh/v: *bare, Secret/lh/key: null}
  delete: [Namespace//lh]
  want:
    deleted: [Namespace//lh, Volume/lh/v, Replica/lh/r, BackupTarget/lh/s3, BackupVolume/lh/old-1, Backup/lh/b]
    lost: [Volume/lh/v, BackupVolume/lh/old-1, Backup/lh/b]
- name: the default target is refused
  add: {hub: [{apiVersion: longhorn.io/v1beta2, kind: BackupTarget, metadata: {namespace: lh, name: default}}]}
  delete: &default [BackupTarget/lh/default]
  want: {deferred: *default, blockers: [AdmissionDenied]}
- name: the credentials go later
  delete: &key [Secret/lh/key, Backup/lh/b]
  want: {deleted: *key, lost: *b, first: [1 Backup/lh/b], breaks: ['BackupTarget/lh/s3 needs Secret/lh/key, now']}
- name: a restore holds a Backup
  add: &engine {hub: [{apiVersion: longhorn.io/v1beta2, kind: Engine, metadata: {namespace: lh, name: e, labels: *ofV}, status: {restoreStatus: {r: {isRestoring: true}}}}]}
  edit: {Volume/lh/v: &standby {metadata: {labels: *ofOld}, status: {restoreRequired: true}}}
  delete: *b
  want: {stuck: *b, lost: *b, blockers: [OperatorWaits]}
- {name: an idle standby does not, add: *engine, edit: {Volume/lh/v: *standby, Engine/lh/e: {status: {restoreStatus: {r: {isRestoring: false}}}}}, delete: *b, want: *erased}
