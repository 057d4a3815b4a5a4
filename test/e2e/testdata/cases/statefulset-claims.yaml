about: Claims follow a StatefulSet only with whenDeleted Delete
since: "1.27"
objects:
- apiVersion: v1
  kind: Namespace
  metadata: {name: statefulset-claims}
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: drop, namespace: statefulset-claims}
  spec:
    selector:
      matchLabels: {app: drop}
    template:
      metadata:
        labels: {app: drop}
      spec:
        containers:
        - {name: main, image: example.invalid/app}
    podManagementPolicy: Parallel
    serviceName: drop
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: statefulset-claims
        resources:
          requests: {storage: 1Gi}
    replicas: 2
- apiVersion: apps/v1
  kind: StatefulSet
  metadata: {name: keep, namespace: statefulset-claims}
  spec:
    selector:
      matchLabels: {app: keep}
    template:
      metadata:
        labels: {app: keep}
      spec:
        containers:
        - {name: main, image: example.invalid/app}
    podManagementPolicy: Parallel
    serviceName: keep
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Delete}
    volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        storageClassName: statefulset-claims
        resources:
          requests: {storage: 1Gi}
    replicas: 2
settle: 8
delete: ["statefulset/drop", "statefulset/keep", "-n", "statefulset-claims"]
policy: foreground
gone:
- ControllerRevision/statefulset-claims/drop-*
- ControllerRevision/statefulset-claims/keep-*
- PersistentVolumeClaim/statefulset-claims/data-drop-0
- PersistentVolumeClaim/statefulset-claims/data-drop-1
- Pod/statefulset-claims/drop-*
- Pod/statefulset-claims/keep-*
- StatefulSet/statefulset-claims/drop
- StatefulSet/statefulset-claims/keep
stuck: []
kept:
- ConfigMap/statefulset-claims/kube-root-ca.crt
- Namespace//statefulset-claims
- PersistentVolumeClaim/statefulset-claims/data-keep-0
- PersistentVolumeClaim/statefulset-claims/data-keep-1
- ServiceAccount/statefulset-claims/default
