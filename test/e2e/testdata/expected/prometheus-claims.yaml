about: A Prometheus leaves its claims unless its retention policy says Delete; the shared Service goes with the last one
source: prometheus-operator/prometheus-operator 6adcebc50, pkg/prometheus/server/statefulset.go, pkg/apis/monitoring/v1/prometheus_types.go
since: "1.27"
crds:
- {group: monitoring.coreos.com, version: v1, kind: Prometheus, plural: prometheuses}
objects:
- {apiVersion: v1, kind: Namespace, metadata: {name: p-prom}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: p-prom-disk}
  provisioner: disk.example.com
  volumeBindingMode: WaitForFirstConsumer
- {apiVersion: v1, kind: Secret, metadata: {name: extra-scrapes, namespace: p-prom}, stringData: {token: placeholder}}
- apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: long, namespace: p-prom}
  spec:
    replicas: 1
    additionalScrapeConfigs: {name: extra-scrapes, key: token}
    storage:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: p-prom-disk, resources: {requests: {storage: 50Gi}}}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: p-prom-long, annotations: {pv.kubernetes.io/provisioned-by: disk.example.com}}
  spec:
    capacity: {storage: 50Gi}
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Delete
    storageClassName: p-prom-disk
    claimRef: {namespace: p-prom, name: prometheus-long-db-prometheus-long-0}
    csi: {driver: disk.example.com, volumeHandle: vol-p-prom-long}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: prometheus-long-db-prometheus-long-0
    namespace: p-prom
    labels: {app: prometheus-long, operator.prometheus.io/name: long}
  spec: {accessModes: [ReadWriteOnce], storageClassName: p-prom-disk, resources: {requests: {storage: 50Gi}}, volumeName: p-prom-long}
- apiVersion: apps/v1
  kind: StatefulSet
  manager: PrometheusOperator
  metadata:
    name: prometheus-long
    namespace: p-prom
    labels: {operator.prometheus.io/name: long, managed-by: prometheus-operator}
    ownerReferences: [{apiVersion: monitoring.coreos.com/v1, kind: Prometheus, name: long, controller: true, blockOwnerDeletion: true}]
  spec:
    replicas: 1
    serviceName: prometheus-operated
    selector: {matchLabels: {app: prometheus-long}}
    template: {metadata: {labels: {app: prometheus-long}}, spec: {containers: [{name: app, image: 'example.com/app:1'}]}}
    volumeClaimTemplates:
    - metadata: {name: prometheus-long-db}
      spec: {accessModes: [ReadWriteOnce], storageClassName: p-prom-disk, resources: {requests: {storage: 50Gi}}}
- apiVersion: monitoring.coreos.com/v1
  kind: Prometheus
  metadata: {name: scratch, namespace: p-prom}
  spec:
    replicas: 1
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
    additionalScrapeConfigs: {name: extra-scrapes, key: token, optional: true}
    storage:
      volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], storageClassName: p-prom-disk, resources: {requests: {storage: 50Gi}}}}
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: p-prom-scratch, annotations: {pv.kubernetes.io/provisioned-by: disk.example.com}}
  spec:
    capacity: {storage: 50Gi}
    accessModes: [ReadWriteOnce]
    persistentVolumeReclaimPolicy: Delete
    storageClassName: p-prom-disk
    claimRef: {namespace: p-prom, name: prometheus-scratch-db-prometheus-scratch-0}
    csi: {driver: disk.example.com, volumeHandle: vol-p-prom-scratch}
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: prometheus-scratch-db-prometheus-scratch-0
    namespace: p-prom
    labels: {app: prometheus-scratch, operator.prometheus.io/name: scratch}
  spec: {accessModes: [ReadWriteOnce], storageClassName: p-prom-disk, resources: {requests: {storage: 50Gi}}, volumeName: p-prom-scratch}
- apiVersion: apps/v1
  kind: StatefulSet
  manager: PrometheusOperator
  metadata:
    name: prometheus-scratch
    namespace: p-prom
    labels: {operator.prometheus.io/name: scratch, managed-by: prometheus-operator}
    ownerReferences: [{apiVersion: monitoring.coreos.com/v1, kind: Prometheus, name: scratch, controller: true, blockOwnerDeletion: true}]
  spec:
    replicas: 1
    serviceName: prometheus-operated
    persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}
    selector: {matchLabels: {app: prometheus-scratch}}
    template: {metadata: {labels: {app: prometheus-scratch}}, spec: {containers: [{name: app, image: 'example.com/app:1'}]}}
    volumeClaimTemplates:
    - metadata: {name: prometheus-scratch-db}
      spec: {accessModes: [ReadWriteOnce], storageClassName: p-prom-disk, resources: {requests: {storage: 50Gi}}}
- apiVersion: v1
  kind: Service
  manager: PrometheusOperator
  metadata:
    name: prometheus-operated
    namespace: p-prom
    ownerReferences:
    - {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, name: long}
    - {apiVersion: monitoring.coreos.com/v1, kind: Prometheus, name: scratch}
  spec: {clusterIP: None, selector: {app.kubernetes.io/name: prometheus}, ports: [{name: web, port: 9090}]}
checks:
- plan: [prometheuses.monitoring.coreos.com/long, -n, p-prom]
  deleted: [StatefulSet/p-prom/prometheus-long]
  kept: [PersistentVolumeClaim/p-prom/prometheus-long-db-*]
  spared: [Service/p-prom/prometheus-operated]
  dataLoss: []
- plan: [prometheuses.monitoring.coreos.com/scratch, -n, p-prom]
  deleted: [PersistentVolumeClaim/p-prom/prometheus-scratch-db-*, PersistentVolume//p-prom-scratch]
  dataLoss: [PersistentVolume//p-prom-scratch|PersistentVolumeClaim/p-prom/prometheus-scratch-db-*]
  spared: [PersistentVolume//p-prom-long]
- plan: [prometheuses.monitoring.coreos.com/long, prometheuses.monitoring.coreos.com/scratch, -n, p-prom]
  deleted: [Service/p-prom/prometheus-operated]
- plan: [secret/extra-scrapes, -n, p-prom]
  breaks: [Prometheus/p-prom/long]
  intact: [Prometheus/p-prom/scratch]
