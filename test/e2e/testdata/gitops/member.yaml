# What goes with the Application: a Namespace, and through it a volume and a cloud database.
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {argocd.argoproj.io/tracking-id: "shop:/Namespace:/shop"}}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: disk, annotations: {pv.kubernetes.io/provisioned-by: disks.example.com}}
  spec:
    capacity: {storage: 200Gi}
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Delete
    csi: {driver: disks.example.com, volumeHandle: disk}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {namespace: shop, name: data}
  spec: {volumeName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 200Gi}}}
- apiVersion: cloud.example.com/v1
  kind: Database
  metadata: {namespace: shop, name: orders, finalizers: [finalizer.apiextensions.crossplane.io]}
  spec: {resourceRef: {apiVersion: cloud.example.com/v1, kind: XDatabase, name: orders-1}}
- apiVersion: cloud.example.com/v1
  kind: XDatabase
  metadata: {name: orders-1, finalizers: [composite.apiextensions.crossplane.io]}
  spec: {claimRef: {apiVersion: cloud.example.com/v1, kind: Database, namespace: shop, name: orders}}
- apiVersion: cloud.example.com/v1
  kind: Instance
  metadata:
    name: sql
    finalizers: [finalizer.managedresource.crossplane.io]
    annotations: {crossplane.io/external-name: orders-prod}
    ownerReferences: [{apiVersion: cloud.example.com/v1, kind: XDatabase, name: orders-1, controller: true, blockOwnerDeletion: true}]
  status: {conditions: [{type: Synced, status: "False", message: deletion protection is on}]}
