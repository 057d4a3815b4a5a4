clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: rook}}
  - {apiVersion: ceph.rook.io/v1, kind: CephCluster, metadata: {namespace: rook, name: ceph, finalizers: [cephcluster.ceph.rook.io]}}
cases:
- {name: a cluster wipes nothing by default, delete: &ceph [CephCluster/rook/ceph], want: &plain {deleted: *ceph}}
- {name: the confirmation wipes it, edit: &wipe {CephCluster/rook/ceph: {spec: &confirmed {cleanupPolicy: {confirmation: yes-really-destroy-data}}}}, delete: *ceph, want: {deleted: *ceph, lost: *ceph}}
- {name: not an external one, edit: {CephCluster/rook/ceph: {spec: {<<: *confirmed, external: {enable: true}}}}, delete: *ceph, want: *plain}
- name: clearing the confirmation keeps it
  edit: *wipe
  delete: *ceph
  keepData: true
  want: {deleted: *ceph, keptData: *ceph, switches: ['{"spec":{"cleanupPolicy":{"confirmation":""}}} {"spec":{"cleanupPolicy":{"confirmation":"yes-really-destroy-data"}}}']}
- name: a cluster waits for its pool
  add: &withPool {hub: [&pool {apiVersion: ceph.rook.io/v1, kind: CephBlockPool, metadata: {namespace: rook, name: p, finalizers: [cephblockpool.ceph.rook.io]}}]}
  delete: *ceph
  want: {<<: &waits {stuck: *ceph, blockers: [OperatorWaits]}, kept: [CephBlockPool/rook/p]}
- name: and for its volumes
  add: &withVolume
    hub:
    - &volume
      apiVersion: v1
      kind: PersistentVolume
      metadata: {name: pv}
      spec: {csi: {driver: rook.rbd.csi.ceph.com, volumeAttributes: {clusterID: rook, pool: p}}}
  delete: *ceph
  want: {<<: *waits, kept: &pv [PersistentVolume//pv]}
- {name: unless that is allowed, add: *withVolume, edit: {CephCluster/rook/ceph: {spec: {cleanupPolicy: {allowUninstallWithVolumes: true}}}}, delete: *ceph, want: *plain}
- {name: not for another driver's, add: *withVolume, edit: {PersistentVolume//pv: {spec: {csi: {driver: other}}}}, delete: *ceph, want: *plain}
- name: the monitors' Secret waits for the cluster
  add: &withSecret
    hub:
    - apiVersion: v1
      kind: Secret
      metadata:
        {namespace: rook, name: mon, finalizers: [ceph.rook.io/disaster-protection],
         ownerReferences: [{apiVersion: ceph.rook.io/v1, kind: CephCluster, name: ceph, blockOwnerDeletion: true}]}
  delete: &mon [Secret/rook/mon]
  want: {<<: &held {stuck: *mon, blockers: [OperatorWaits]}, kept: *ceph}
- {name: it hangs without one, add: *withSecret, edit: {CephCluster/rook/ceph: null}, delete: *mon, want: *held}
- {name: it goes with the cluster, add: *withSecret, delete: *ceph, policy: foreground, verbatim: true, want: {deleted: [CephCluster/rook/ceph, Secret/rook/mon]}}

- {name: a pool is destroyed, add: *withPool, edit: {CephBlockPool/rook/p: {spec: {name: .mgr}}}, delete: &p [CephBlockPool/rook/p], want: {deleted: *p, lost: *p}, says: [Ceph pool .mgr]}
- {name: not without a cluster, add: *withPool, edit: {CephCluster/rook/ceph: null}, delete: *p, want: {deleted: *p}}
- name: nor in one that is being wiped
  add: *withPool
  edit: {CephCluster/rook/ceph: {metadata: {deletionTimestamp: '2020-01-01T00:00:00Z'}, spec: *confirmed}}
  delete: *p
  want: {deleted: *p}
- name: it goes before its cluster
  add: *withPool
  delete: [Namespace//rook]
  want: {deleted: [Namespace//rook, CephCluster/rook/ceph, CephBlockPool/rook/p], lost: *p, first: [1 CephBlockPool/rook/p]}
- name: it hangs on a sick cluster
  add: *withPool
  edit: {CephCluster/rook/ceph: {status: {ceph: {health: HEALTH_ERR}}}}
  delete: *p
  want: &poolWaits {stuck: *p, lost: *p, blockers: [OperatorWaits]}
- {name: it waits for its images, add: &withImage {hub: [*pool, *volume]}, delete: *p, want: {<<: *poolWaits, kept: *pv}}
- name: and for its namespaces
  add: {hub: [*pool, {apiVersion: ceph.rook.io/v1, kind: CephBlockPoolRadosNamespace, metadata: {namespace: rook, name: ns}, spec: {blockPoolName: p}}]}
  delete: *p
  want: {<<: *poolWaits, kept: [CephBlockPoolRadosNamespace/rook/ns]}
- name: a claim goes before its pool
  add: {hub: [*pool, *volume, {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: rook, name: db}, spec: {volumeName: pv}}]}
  edit: {PersistentVolume//pv: {spec: {persistentVolumeReclaimPolicy: Delete, claimRef: {namespace: rook, name: db}}}}
  delete: [Namespace//rook]
  want:
    deleted: [Namespace//rook, CephCluster/rook/ceph, CephBlockPool/rook/p, PersistentVolume//pv, PersistentVolumeClaim/rook/db]
    lost: [CephBlockPool/rook/p, PersistentVolume//pv]
    first: [1 PersistentVolumeClaim/rook/db, 2 CephBlockPool/rook/p]
- name: and so does the Pod that mounts it
  add:
    hub:
    - *pool
    - *volume
    - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: shop, name: db, finalizers: [kubernetes.io/pvc-protection]}, spec: {volumeName: pv}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: shop, name: db}, spec: {nodeName: a, volumes: [{name: v, persistentVolumeClaim: {claimName: db}}]}}
  edit: {PersistentVolume//pv: {spec: {persistentVolumeReclaimPolicy: Delete, claimRef: {namespace: shop, name: db}}}}
  delete: [Namespace//rook, Namespace//shop]
  want:
    deleted: [Namespace//rook, Namespace//shop, CephCluster/rook/ceph, CephBlockPool/rook/p, PersistentVolume//pv, PersistentVolumeClaim/shop/db, Pod/shop/db]
    lost: [CephBlockPool/rook/p, PersistentVolume//pv]
    first: [1 Pod/shop/db, 1 PersistentVolumeClaim/shop/db, 2 CephBlockPool/rook/p]
- name: force erases its images
  add: *withImage
  edit: {CephBlockPool/rook/p: {metadata: {annotations: &forced {rook.io/force-deletion: 'true'}}}}
  delete: *p
  want: {deleted: *p, lost: *p, breaks: ['PersistentVolume//pv needs CephBlockPool/rook/p, now']}
- name: its own StorageClass breaks
  add:
    hub:
    - *pool
    - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: own}, parameters: {clusterID: rook, pool: p}}
    - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: other}, parameters: {clusterID: other, pool: p}}
  delete: *p
  want: {deleted: *p, lost: *p, breaks: ['StorageClass//own needs CephBlockPool/rook/p, new']}

- name: a filesystem is kept by an edit
  add: &withFS {hub: [&fs {apiVersion: ceph.rook.io/v1, kind: CephFilesystem, metadata: {namespace: rook, name: f, finalizers: [cephfilesystem.ceph.rook.io]}, spec: {dataPools: [{}]}}]}
  delete: &f [CephFilesystem/rook/f]
  keepData: true
  want: {deleted: *f, keptData: *f, switches: ['{"spec":{"preserveFilesystemOnDelete":true}} {"spec":{"preserveFilesystemOnDelete":null}}']}
- {name: keeping its pools is not enough, add: *withFS, edit: {CephFilesystem/rook/f: &preserved {spec: {preservePoolsOnDelete: true}}}, delete: *f, want: {deleted: *f, lost: *f}, says: [but not its pools]}
- {name: a preserved filesystem, add: *withFS, edit: {CephFilesystem/rook/f: {spec: {preserveFilesystemOnDelete: true}}}, delete: *f, want: {deleted: *f}}
- {name: one that Rook did not make, add: *withFS, edit: {CephFilesystem/rook/f: {spec: null}}, delete: *f, want: {deleted: *f}}
- name: it waits for its groups
  add: &withGroup
    hub:
    - *fs
    - apiVersion: ceph.rook.io/v1
      kind: CephFilesystemSubVolumeGroup
      metadata: {namespace: rook, name: g, annotations: *forced, finalizers: [cephfilesystemsubvolumegroup.ceph.rook.io]}
      spec: {filesystemName: f}
  delete: *f
  want: {<<: &fsWaits {stuck: *f, lost: *f, blockers: [OperatorWaits]}, kept: [CephFilesystemSubVolumeGroup/rook/g]}
- {name: and for its subvolumes, add: {hub: [*fs, *volume]}, edit: {PersistentVolume//pv: {spec: {csi: {volumeAttributes: {fsName: f, subvolumeName: s}}}}}, delete: *f, want: {<<: *fsWaits, kept: *pv}}
- {name: force erases a group, add: *withGroup, delete: &g [CephFilesystemSubVolumeGroup/rook/g], want: {deleted: *g, lost: *g}}

- name: a store is destroyed
  add: &withStore {hub: [&store {apiVersion: ceph.rook.io/v1, kind: CephObjectStore, metadata: {namespace: rook, name: s, finalizers: [cephobjectstore.ceph.rook.io]}}]}
  delete: &s [CephObjectStore/rook/s]
  want: {deleted: *s, lost: *s}
- {name: a preserved store, add: *withStore, edit: {CephObjectStore/rook/s: *preserved}, delete: *s, want: {deleted: *s}}
- {name: a store in a zone, add: *withStore, edit: {CephObjectStore/rook/s: {spec: {zone: {name: z}}}}, delete: *s, want: {deleted: *s}}
- {name: an external store, add: *withStore, edit: {CephObjectStore/rook/s: {spec: {gateway: {externalRgwEndpoints: [{}]}}}}, delete: *s, want: {deleted: *s}}
- name: a zone that does not preserve its pools
  add: {hub: [{apiVersion: ceph.rook.io/v1, kind: CephObjectZone, metadata: {namespace: rook, name: z, finalizers: [cephobjectzone.ceph.rook.io]}, spec: {preservePoolsOnDelete: false}}]}
  delete: &z [CephObjectZone/rook/z]
  want: {deleted: *z, lost: *z}
- name: a store waits for its users
  add: {hub: [*store, {apiVersion: ceph.rook.io/v1, kind: CephObjectStoreUser, metadata: {namespace: rook, name: u}, spec: {store: s}}]}
  delete: *s
  want: {stuck: *s, lost: *s, blockers: [OperatorWaits], kept: [CephObjectStoreUser/rook/u]}
- name: and for its buckets
  add: &withClaim
    hub:
    - *store
    - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: s3}, parameters: {objectStoreName: s, objectStoreNamespace: rook}}
    - {apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucketClaim, metadata: {namespace: shop, name: c, finalizers: &obc [objectbucket.io/finalizer]}, spec: {storageClassName: s3}}
    - apiVersion: objectbucket.io/v1alpha1
      kind: ObjectBucket
      metadata: {name: obc-shop-c, finalizers: *obc}
      spec: {storageClassName: s3, reclaimPolicy: Delete, claimRef: {namespace: shop, name: c}, endpoint: {bucketName: photos}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: c, finalizers: *obc, ownerReferences: [{apiVersion: objectbucket.io/v1alpha1, kind: ObjectBucketClaim, name: c}]}}
  delete: *s
  want: {stuck: *s, lost: *s, blockers: [OperatorWaits], breaks: ['StorageClass//s3 needs CephObjectStore/rook/s, new'], kept: [ObjectBucket//obc-shop-c]}

- name: a claim purges its bucket
  add: *withClaim
  delete: &c [ObjectBucketClaim/shop/c]
  want: {deleted: &claimed [ObjectBucketClaim/shop/c, ObjectBucket//obc-shop-c, Secret/shop/c], lost: &bucket [ObjectBucket//obc-shop-c], background: *c}
  says: [bucket photos]
- {name: not under Retain, add: *withClaim, edit: {ObjectBucket//obc-shop-c: {spec: {reclaimPolicy: Retain}}}, delete: *c, want: {deleted: *claimed, background: *c}}
- {name: not one that the class names, add: *withClaim, edit: {StorageClass//s3: {parameters: {bucketName: old}}}, delete: *c, want: {deleted: *claimed, background: *c}}
- name: an edit keeps the bucket
  add: *withClaim
  delete: *c
  keepData: true
  want: {deleted: *claimed, keptData: *bucket, switches: ['{"spec":{"reclaimPolicy":"Retain"}} {"spec":{"reclaimPolicy":"Delete"}}'], background: *c}
- name: a claim hangs without its class
  add: *withClaim
  edit: {StorageClass//s3: null}
  delete: *c
  want: {stuck: *c, deferred: [ObjectBucket//obc-shop-c, Secret/shop/c], lost: *bucket, blockers: [OperatorWaits], background: *c}
- {name: and may without its store, add: *withClaim, edit: {CephObjectStore/rook/s: null}, delete: *c, want: {deleted: *claimed, lost: *bucket, warnings: [OperatorWarning], background: *c}}
- name: so they go later
  add: *withClaim
  delete: [StorageClass//s3, CephObjectStore/rook/s, ObjectBucketClaim/shop/c]
  want:
    deleted: [StorageClass//s3, CephObjectStore/rook/s, ObjectBucketClaim/shop/c, ObjectBucket//obc-shop-c, Secret/shop/c]
    lost: [CephObjectStore/rook/s, ObjectBucket//obc-shop-c]
    first: [1 ObjectBucketClaim/shop/c]
    background: *c
- {name: a claim needs its class, add: *withClaim, delete: &class [StorageClass//s3], want: {deleted: *class, breaks: ['ObjectBucketClaim/shop/c needs StorageClass//s3, new']}}
- {name: its Secret waits for it, add: *withClaim, delete: &secret [Secret/shop/c], want: {stuck: *secret, blockers: [OperatorWaits], kept: *c}}
- {name: a bucket without a claim hangs, add: *withClaim, edit: {ObjectBucketClaim/shop/c: null}, delete: *bucket, want: {stuck: *bucket, blockers: [OperatorWaits]}}
