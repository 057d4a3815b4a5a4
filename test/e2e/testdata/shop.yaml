# A Namespace with one of everything, to delete and restore. The Deployment adopts the two ReplicaSets, and so has three revisions.
apiVersion: v1
kind: Namespace
metadata:
  name: shop
  labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/audit: restricted}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: shop-uploads}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: shop
  persistentVolumeReclaimPolicy: Delete
  claimRef: {namespace: shop, name: uploads}
  hostPath: {path: /tmp/cascade-case-never-created/shop-uploads}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: shop-archive}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: shop
  persistentVolumeReclaimPolicy: Retain
  claimRef: {namespace: shop, name: archive}
  hostPath: {path: /tmp/cascade-case-never-created/shop-archive}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: shop-data-db-0}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: shop
  persistentVolumeReclaimPolicy: Delete
  claimRef: {namespace: shop, name: data-db-0}
  hostPath: {path: /tmp/cascade-case-never-created/shop-data-db-0}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: shop-data-queue-0}
spec:
  capacity: {storage: 1Gi}
  accessModes: [ReadWriteOnce]
  storageClassName: shop
  persistentVolumeReclaimPolicy: Delete
  claimRef: {namespace: shop, name: data-queue-0}
  hostPath: {path: /tmp/cascade-case-never-created/shop-data-queue-0}
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: app, namespace: shop}
---
apiVersion: v1
kind: Secret
metadata:
  name: app-token
  namespace: shop
  annotations: {kubernetes.io/service-account.name: app}
type: kubernetes.io/service-account-token
---
apiVersion: v1
kind: Secret
metadata: {name: pull, namespace: shop}
type: kubernetes.io/dockerconfigjson
stringData: {.dockerconfigjson: '{"auths":{}}'}
---
apiVersion: v1
kind: Secret
metadata: {name: frozen, namespace: shop}
immutable: true
stringData: {password: not-a-real-one}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: shop}
data: {colour: green}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: {name: reader, namespace: shop}
rules: [{apiGroups: [""], resources: [configmaps], verbs: [get, list]}]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata: {name: reader, namespace: shop}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
subjects: [{kind: ServiceAccount, name: app, namespace: shop}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: uploads, namespace: shop}
spec: {accessModes: [ReadWriteOnce], storageClassName: shop, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: archive, namespace: shop}
spec: {accessModes: [ReadWriteOnce], storageClassName: shop, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: web-node, namespace: shop}
spec: {type: NodePort, selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: web-lb, namespace: shop}
spec: {type: LoadBalancer, externalTrafficPolicy: Local, selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop}
spec: {clusterIP: None, selector: {app: db}, ports: [{port: 5432}]}
---
apiVersion: v1
kind: Service
metadata: {name: payments, namespace: shop}
spec: {type: ExternalName, externalName: payments.example.invalid}
---
apiVersion: v1
kind: Service
metadata: {name: legacy, namespace: shop}
spec: {ports: [{port: 80}]}
---
apiVersion: v1
kind: Endpoints
metadata: {name: legacy, namespace: shop}
subsets: [{addresses: [{ip: 192.0.2.10}], ports: [{port: 80}]}]
---
apiVersion: v1
kind: ServiceAccount
metadata: {name: default, namespace: shop}
imagePullSecrets: [{name: pull}]
---
apiVersion: v1
kind: Pod
metadata: {name: toolbox, namespace: shop}
spec:
  serviceAccountName: app
  containers: [{name: main, image: "example.invalid/toolbox:1"}]
---
apiVersion: v1
kind: Pod
metadata: {name: once, namespace: shop}
spec:
  restartPolicy: Never
  containers: [{name: main, image: "example.invalid/once:1"}]
---
apiVersion: v1
kind: LimitRange
metadata: {name: defaults, namespace: shop}
spec: {limits: [{type: Container, default: {memory: 64Mi}}]}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-v1
  namespace: shop
  labels: {app: web, pod-template-hash: v1}
  annotations: {deployment.kubernetes.io/revision: "1"}
spec:
  replicas: 0
  selector: {matchLabels: {app: web, pod-template-hash: v1}}
  template:
    metadata: {labels: {app: web, pod-template-hash: v1}}
    spec:
      containers: [{name: main, image: "example.invalid/web:1"}]
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-v2
  namespace: shop
  labels: {app: web, pod-template-hash: v2}
  annotations: {deployment.kubernetes.io/revision: "2"}
spec:
  replicas: 0
  selector: {matchLabels: {app: web, pod-template-hash: v2}}
  template:
    metadata: {labels: {app: web, pod-template-hash: v2}}
    spec:
      containers: [{name: main, image: "example.invalid/web:2"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, image: "example.invalid/web:3"}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: shop}
spec:
  selector: {matchLabels: {app: db}}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], storageClassName: shop, resources: {requests: {storage: 1Gi}}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: main, image: "example.invalid/db:1", command: [sh, -c, "prepare && serve > log"]}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue, namespace: shop}
spec:
  selector: {matchLabels: {app: queue}}
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Delete}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], storageClassName: shop, resources: {requests: {storage: 1Gi}}}
  template:
    metadata: {labels: {app: queue}}
    spec:
      containers: [{name: main, image: "example.invalid/queue:1", command: [sh, -c, "prepare && serve > log"]}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: main, image: "example.invalid/agent:1"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: running, namespace: shop}
spec:
  template:
    metadata: {labels: {app: running}}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "example.invalid/running:1"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: finished, namespace: shop}
spec:
  template:
    metadata: {labels: {app: finished}}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "example.invalid/finished:1"}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: failed, namespace: shop}
spec:
  backoffLimit: 0
  template:
    metadata: {labels: {app: failed}}
    spec:
      restartPolicy: Never
      containers: [{name: main, image: "example.invalid/failed:1"}]
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: report, namespace: shop}
spec:
  schedule: "0 3 1 6 *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      template:
        metadata: {labels: {app: report}}
        spec:
          restartPolicy: Never
          containers: [{name: main, image: "example.invalid/report:1"}]
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: cap, namespace: shop}
spec: {hard: {pods: "30", persistentvolumeclaims: "4"}}
