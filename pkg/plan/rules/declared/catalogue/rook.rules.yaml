# Rook: rook/rook d0c3b9ce6, and kube-object-storage/lib-bucket-provisioner 5164e3746 for bucket claims.
apiVersion: cascade/v1
kind: Rule
name: rook-cluster
controller: Rook
match:
  kinds: [CephCluster.ceph.rook.io]
  finalizers: [cephcluster.ceph.rook.io]
waitsFor:
- objects: >-
    ['CephBlockPool', 'CephFilesystem', 'CephFilesystemMirror', 'CephRBDMirror', 'CephNFS', 'CephClient',
     'CephObjectStore', 'CephObjectStoreUser', 'CephObjectZone', 'CephObjectZoneGroup', 'CephObjectRealm']
      .map(kind, cluster.list(kind + '.ceph.rook.io', self.metadata.namespace))
  why: they are part of that Ceph cluster
  remedy: Add them to this delete.
- when: '!self.?spec.?cleanupPolicy.?allowUninstallWithVolumes.orValue(false)'
  objects: >-
    cluster.having('PersistentVolume', '', 'spec.csi.volumeAttributes.clusterID', self.metadata.namespace)
      .filter(v, v.spec.csi.driver.matches('[.](rbd|cephfs)[.]csi[.]ceph[.]com$'))
  why: they are stored in it
  remedy: Delete their claims first, or set spec.cleanupPolicy.allowUninstallWithVolumes.
loses:
- when: self.?spec.?cleanupPolicy.?confirmation.orValue('') == 'yes-really-destroy-data' && !self.spec.?external.?enable.orValue(false)
  what: all of this Ceph cluster, since its cleanup policy wipes the disks and ${self.spec.?dataDirHostPath.orValue('the data folder')}
  keep: {field: spec.cleanupPolicy.confirmation, value: ''}
---
apiVersion: cascade/v1
kind: Rule
name: rook-disaster-protection
controller: Rook
match:
  finalizers: [ceph.rook.io/disaster-protection]
let:
  ceph: cluster.list('CephCluster.ceph.rook.io', self.metadata.namespace)
hangs:
- {when: ceph.size() == 0, why: 'only the delete of a CephCluster releases them, and their namespace has none'}
waitsFor:
- {objects: 'ceph.filter(c, !c.goes())', why: Rook protects the monitors' keys and addresses until their cluster is deleted}
---
apiVersion: cascade/v1
kind: Rule
name: rook-resource
controller: Rook
match:
  kinds: ['Ceph*.ceph.rook.io']
  finalizers: ['ceph*.ceph.rook.io']
  when: self.kind != 'CephCluster'
let:
  ceph: cluster.list('CephCluster.ceph.rook.io', self.metadata.namespace)
  # Without a cluster, or in one that is being wiped, Rook lets go and touches nothing.
  live: >-
    ceph.filter(c, !has(c.metadata.deletionTimestamp) || c.?spec.?cleanupPolicy.?confirmation.orValue('') != 'yes-really-destroy-data')
  acts: live.size() > 0
  name: self.metadata.name
  here: self.metadata.namespace
  spec: self.?spec.orValue({})
  pool: "spec.?name.orValue('') != '' ? spec.name : name"
  forced: self.metadata.annotations[?'rook.io/force-deletion'].orValue('').lowerAscii() == 'true'
  images: >-
    cluster.having('PersistentVolume', '', 'spec.csi.volumeAttributes.pool', pool)
      .filter(v, v.spec.csi.driver.endsWith('rbd.csi.ceph.com') && v.spec.csi.volumeAttributes.?clusterID.orValue('') == here)
  subvolumes: >-
    cluster.having('PersistentVolume', '', 'spec.csi.volumeAttributes.fsName', name)
      .filter(v, has(v.spec.csi.volumeAttributes.subvolumeName) && v.spec.csi.volumeAttributes.?clusterID.orValue('') == here)
  buckets: >-
    cluster.having('StorageClass.storage.k8s.io', '', 'parameters.objectStoreName', name)
      .filter(c, c.parameters.?objectStoreNamespace.orValue('') == here)
      .map(c, cluster.having('ObjectBucket.objectbucket.io', '', 'spec.storageClassName', c.metadata.name))
  multisite: spec.?zone.?name.orValue('') != ''
  ownsPools: >-
    spec.?gateway.?externalRgwEndpoints.orValue([]).size() == 0 &&
    spec.?sharedPools.?dataPoolName.orValue('') == '' && spec.?sharedPools.?poolPlacements.orValue([]).size() == 0
hangs:
# A filesystem is let through when its own metadata servers are the error.
- when: self.kind != 'CephFilesystem' && live.exists(c, c.?status.?ceph.?health.orValue('') == 'HEALTH_ERR')
  why: Rook does nothing while their CephCluster reports HEALTH_ERR
waitsFor:
- when: self.kind == 'CephBlockPool' && acts
  objects: "[cluster.having('CephBlockPoolRadosNamespace.ceph.rook.io', here, 'spec.blockPoolName', name), forced ? [] : images]"
  why: Rook deletes only an empty pool
- when: self.kind == 'CephFilesystem' && acts
  objects: "[cluster.having('CephFilesystemSubVolumeGroup.ceph.rook.io', here, 'spec.filesystemName', name), subvolumes]"
  why: Rook deletes only a filesystem without subvolumes and their groups
- when: self.kind == 'CephObjectStore' && acts && !multisite
  objects: "[cluster.having('CephObjectStoreUser.ceph.rook.io', here, 'spec.store', name), buckets]"
  why: Rook deletes only an object store without users and buckets
loses:
- when: self.kind == 'CephBlockPool' && acts
  what: "Ceph pool ${pool}${forced ? ', with all its images' : ''}"
- when: self.kind == 'CephFilesystem' && acts && spec.?dataPools.orValue([]).size() > 0 && !spec.?preserveFilesystemOnDelete.orValue(false)
  what: "Ceph filesystem ${name}, ${spec.?preservePoolsOnDelete.orValue(false) ? 'but not' : 'with'} its pools"
  keep: {field: spec.preserveFilesystemOnDelete, value: true}
- when: self.kind == 'CephObjectStore' && acts && !multisite && ownsPools && !spec.?preservePoolsOnDelete.orValue(false)
  what: the realm and pools of object store ${name}
  keep: {field: spec.preservePoolsOnDelete, value: true}
- when: self.kind == 'CephObjectZone' && acts && ownsPools && !spec.?preservePoolsOnDelete.orValue(true)
  what: the pools of zone ${name}
  keep: {field: spec.preservePoolsOnDelete, value: true}
- when: self.kind in ['CephBlockPoolRadosNamespace', 'CephFilesystemSubVolumeGroup', 'CephObjectStoreAccount'] && forced && acts
  what: all that is stored in it, since its delete is forced
before:
- {objects: live, why: its CephCluster}
breaks:
- {when: self.kind == 'CephBlockPool' && forced && acts, objects: images, via: spec.csi.volumeAttributes.pool, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: rook-volume
match:
  kinds: [PersistentVolume]
  serves: CephCluster.ceph.rook.io
  when: self.?spec.?csi.?driver.orValue('').endsWith('.csi.ceph.com')
let:
  attributes: self.spec.csi.?volumeAttributes.orValue({})
  home: attributes.?clusterID.orValue('')
before:
- when: home != ''
  objects: >-
    [cluster.list('CephCluster.ceph.rook.io', home),
     cluster.list('CephBlockPool.ceph.rook.io', home).filter(p, p.metadata.name == attributes.?pool.orValue('')),
     cluster.list('CephFilesystem.ceph.rook.io', home).filter(f, f.metadata.name == attributes.?fsName.orValue(''))]
  why: the Ceph storage that holds it
---
apiVersion: cascade/v1
kind: Rule
name: rook-storage-class
match:
  kinds: [StorageClass.storage.k8s.io]
  serves: CephCluster.ceph.rook.io
needs:
- {kinds: [CephBlockPool.ceph.rook.io], path: parameters.pool, namespace: "${it.?clusterID.orValue('')}", hurts: new}
- {kinds: [CephFilesystem.ceph.rook.io], path: parameters.fsName, namespace: "${it.?clusterID.orValue('')}", hurts: new}
- {kinds: [CephObjectStore.ceph.rook.io], path: parameters.objectStoreName, namespace: "${it.?objectStoreNamespace.orValue('')}", hurts: new}
---
apiVersion: cascade/v1
kind: Rule
name: rook-bucket-claim
controller: the bucket provisioner
match:
  kinds: [ObjectBucketClaim.objectbucket.io]
  finalizers: [objectbucket.io/finalizer]
let:
  bucket: cluster.get('ObjectBucket.objectbucket.io', '', 'obc-' + self.metadata.namespace + '-' + self.metadata.name)
  className: self.?spec.?storageClassName.orValue('')
  class: cluster.get('StorageClass.storage.k8s.io', '', className)
  ofRook: class.filter(c, has(c.parameters) && has(c.parameters.objectStoreName) && has(c.parameters.objectStoreNamespace))
  store: ofRook.map(c, cluster.get('CephObjectStore.ceph.rook.io', c.parameters.objectStoreNamespace, c.parameters.objectStoreName)).flatten()
hangs:
- when: class.size() == 0
  why: their StorageClass, ${className}, does not exist
  remedy: Create that StorageClass again.
loses:
# A class that names a bucket only grants access to one that was there before.
- when: class.all(c, c.?parameters.?bucketName.orValue('') == '')
  objects: bucket.filter(b, b.?spec.?reclaimPolicy.orValue('') == 'Delete')
  what: bucket ${it.spec.?endpoint.?bucketName.orValue(it.metadata.name)}, with all its objects
  knownAs: ObjectBucketClaim ${self.metadata.namespace}/${self.metadata.name}
  keep: {field: spec.reclaimPolicy, value: Retain}
takes:
- {objects: bucket, bookkeeping: true, why: goes with its claim}
before:
- {objects: class, why: its StorageClass}
- {objects: store, why: its object store}
warns:
- when: ofRook.exists(c, !has(c.parameters.endpoint)) && store.size() == 0 && bucket.size() > 0
  why: These will probably hang, since the CephObjectStore of StorageClass ${className} does not exist.
needs:
- {kinds: [StorageClass.storage.k8s.io], path: spec.storageClassName, hurts: new}
---
apiVersion: cascade/v1
kind: Rule
name: rook-bucket-parts
controller: the bucket provisioner
match:
  kinds: [ObjectBucket.objectbucket.io, Secret, ConfigMap]
  finalizers: [objectbucket.io/finalizer]
let:
  ref: "self.kind == 'ObjectBucket' ? self.?spec.?claimRef.orValue({}) : self.metadata"
  claim: "has(ref.name) ? cluster.get('ObjectBucketClaim.objectbucket.io', ref.?namespace.orValue(''), ref.name) : []"
hangs:
- {when: claim.size() == 0, why: 'only the delete of their ObjectBucketClaim releases them, and there is none'}
waitsFor:
- {objects: 'claim.filter(c, !c.goes())', why: only the delete of its claim releases it}
