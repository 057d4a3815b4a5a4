clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: a}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: b}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: a, name: s}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: b, name: s}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: a, name: c}}
  - {apiVersion: v1, kind: Service, metadata: {namespace: a, name: svc}, spec: {type: ExternalName}}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: a, name: web}, spec: {template: {spec: {containers: [{name: main}]}}}}
  - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: fast}}
  - {apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: disk}}

cases:
- name: a mounted Secret
  edit: &mounted
    Deployment/a/web: {spec: {template: {spec: {containers: [{volumeMounts: [{name: v}]}], volumes: [{name: v, secret: {secretName: s}}]}}}}
  delete: &secret [Secret/a/s]
  want: &atRestart {deleted: *secret, breaks: ["Deployment/a/web needs Secret/a/s, restart"]}
  says: ["via: spec.template.spec.volumes[].secret.secretName"]

- name: its namesake elsewhere
  edit: *mounted
  delete: [Secret/b/s]
  want: {deleted: [Secret/b/s]}

- name: a user that goes too
  edit: *mounted
  delete: [Secret/a/s, Deployment/a/web]
  want: {deleted: [Secret/a/s, Deployment/a/web]}

- name: a volume that no container uses
  edit: {Deployment/a/web: {spec: {template: {spec: {volumes: [{name: v, secret: {secretName: s}}]}}}}}
  delete: *secret
  want: &harmless {deleted: *secret}

- name: an optional key
  edit: {Deployment/a/web: {spec: {template: {spec: {initContainers: [{env: [{valueFrom: {secretKeyRef: {name: s, optional: true}}}]}]}}}}}
  delete: *secret
  want: *harmless

- name: a projected source
  edit:
    Deployment/a/web: {spec: {template: {spec: {containers: [{volumeMounts: [{name: v}]}], volumes: [{name: v, projected: {sources: [{secret: {name: s}}]}}]}}}}
  delete: *secret
  want: *atRestart

- name: a volume plugin's credentials
  edit: {Deployment/a/web: {spec: {template: {spec: {volumes: [{name: v, iscsi: {secretRef: {name: s}}}]}}}}}
  delete: *secret
  want: *atRestart

- name: an old ReplicaSet and a finished Job need nothing, and a CronJob does
  add:
    hub:
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {namespace: a, name: old, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}
      spec: {template: &user {spec: {containers: [{envFrom: [{secretRef: {name: s}}]}]}}}
    - {apiVersion: batch/v1, kind: Job, metadata: {namespace: a, name: done}, spec: {template: *user}, status: {conditions: [{type: Complete, status: "True"}]}}
    - {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: a, name: nightly}, spec: {jobTemplate: {spec: {template: *user}}}}
  delete: *secret
  want: {deleted: *secret, breaks: ["CronJob/a/nightly needs Secret/a/s, restart"]}

- name: a Secret that its controller makes again
  edit:
    <<: *mounted
    Secret/a/s: {metadata: {ownerReferences: [{apiVersion: example.com/v1, kind: Database, name: db, controller: true}]}}
  add: {hub: [{apiVersion: example.com/v1, kind: Database, metadata: {namespace: a, name: db}}]}
  delete: *secret
  want: {deleted: *secret, comesBack: *secret}

- name: a survivor is named by its top controller
  edit:
    Deployment/a/web: {metadata: {ownerReferences: [{apiVersion: example.com/v1, kind: App, name: shop, controller: true}]}, spec: {template: *user}}
  add: {hub: [{apiVersion: example.com/v1, kind: App, metadata: {namespace: a, name: shop}}]}
  delete: *secret
  want: {deleted: *secret, breaks: ["App/a/shop needs Secret/a/s, restart"]}

- name: the classes and claims that a template names
  edit:
    Deployment/a/web:
      spec:
        template:
          spec:
            priorityClassName: high
            runtimeClassName: vm
            resourceClaims: [{resourceClaimTemplateName: gpu}]
            containers: [{volumeMounts: [{name: trust}]}]
            volumes:
            - {name: inline, csi: {driver: disk}}
            - {name: scratch, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: fast}}}}
            - {name: trust, projected: {sources: [{clusterTrustBundle: {signerName: example.com/ca}}]}}
  add:
    hub:
    - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}}
    - {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: vm}}
    - {apiVersion: resource.k8s.io/v1, kind: ResourceClaimTemplate, metadata: {namespace: a, name: gpu}}
    - {apiVersion: certificates.k8s.io/v1beta1, kind: ClusterTrustBundle, metadata: {name: ca}, spec: {signerName: example.com/ca}}
  delete: &classes [PriorityClass//high, RuntimeClass//vm, ResourceClaimTemplate/a/gpu, CSIDriver//disk, StorageClass//fast, ClusterTrustBundle//ca]
  want:
    deleted: *classes
    breaks:
    - Deployment/a/web needs PriorityClass//high, new
    - Deployment/a/web needs RuntimeClass//vm, new
    - Deployment/a/web needs ResourceClaimTemplate/a/gpu, new
    - Deployment/a/web needs CSIDriver//disk, restart
    - Deployment/a/web needs StorageClass//fast, new
    - Deployment/a/web needs ClusterTrustBundle//ca, restart

- name: volumes and classes name Secrets in any namespace
  edit: {StorageClass//fast: {parameters: {csi.storage.k8s.io/provisioner-secret-name: s, csi.storage.k8s.io/provisioner-secret-namespace: a}}}
  add:
    hub:
    - {apiVersion: v1, kind: PersistentVolume, metadata: {name: one}, spec: {csi: {nodeStageSecretRef: {namespace: a, name: s}}}}
    - {apiVersion: v1, kind: PersistentVolume, metadata: {name: other}, spec: {csi: {nodeStageSecretRef: {namespace: b, name: s}}}}
    - apiVersion: v1
      kind: PersistentVolume
      metadata: {name: two, annotations: {volume.kubernetes.io/provisioner-deletion-secret-name: s, volume.kubernetes.io/provisioner-deletion-secret-namespace: a}}
  delete: *secret
  want:
    deleted: *secret
    breaks: ["PersistentVolume//one needs Secret/a/s, restart", "PersistentVolume//two needs Secret/a/s, new", "StorageClass//fast needs Secret/a/s, new"]

- name: an autoscaler needs its target, of that kind, and its metrics
  add:
    hub:
    - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1beta1.metrics.k8s.io}}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {namespace: a, name: web}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, metrics: [{type: Resource}]}
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {namespace: a, name: other}
      spec: {scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: web}, metrics: [{type: External}]}
  delete: &scaled [Deployment/a/web, APIService//v1beta1.metrics.k8s.io]
  want:
    deleted: *scaled
    breaks: ["HorizontalPodAutoscaler/a/web needs Deployment/a/web, now", "HorizontalPodAutoscaler/a/web needs APIService//v1beta1.metrics.k8s.io, now"]

- name: the last default StorageClass
  edit: {StorageClass//fast: {metadata: &default {annotations: {storageclass.kubernetes.io/is-default-class: "true"}}}}
  add: {hub: [&db {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: a, name: db}, spec: {serviceName: svc, volumeClaimTemplates: [{metadata: {name: data}, spec: {}}]}}]}
  delete: &fast [StorageClass//fast]
  want: {deleted: *fast, warnings: [OperatorWarning], breaks: ["StatefulSet/a/db needs StorageClass//fast, new"]}

- name: one of two
  edit: {StorageClass//fast: {metadata: *default}}
  add: {hub: [*db, {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {<<: *default, name: next}}]}
  delete: *fast
  want: {deleted: *fast}

- name: a StatefulSet leaves its own claims
  add:
    hub:
    - *db
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: a, name: data-db-0}, status: {capacity: {storage: 20Gi}}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: a, name: data-db-old-0}}
  delete: [StatefulSet/a/db]
  want: {deleted: [StatefulSet/a/db], kept: [PersistentVolumeClaim/a/data-db-0]}
  says: [20Gi, kubectl cascade delete statefulset.apps/db persistentvolumeclaim/data-db-0 -n a]

- name: a cluster-scoped binding outlives its account
  add:
    hub:
    - {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: a, name: agent}}
    - {apiVersion: &rbac rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: agent}, subjects: [&agent {kind: ServiceAccount, namespace: a, name: agent}]}
    - {apiVersion: *rbac, kind: ClusterRoleBinding, metadata: {name: shared}, subjects: [*agent, {kind: User, name: someone}]}
  delete: [ServiceAccount/a/agent]
  want: {deleted: [ServiceAccount/a/agent], kept: [ClusterRoleBinding//agent]}

- name: an aggregated role shrinks, and Kubernetes' own roles are a blocker
  add:
    hub:
    - {apiVersion: *rbac, kind: ClusterRole, metadata: {name: all}, aggregationRule: {clusterRoleSelectors: [{matchLabels: {part: "yes"}}]}}
    - {apiVersion: *rbac, kind: ClusterRole, metadata: {name: part, labels: {part: "yes", kubernetes.io/bootstrapping: rbac-defaults}}}
  delete: [ClusterRole//part, ConfigMap/a/c]
  want: {deleted: [ClusterRole//part, ConfigMap/a/c], blockers: [KubernetesOwnRBAC], breaks: ["ClusterRole//all needs ClusterRole//part, now"]}
  says: [kubectl cascade delete configmap/c -n a]

- name: a conversion webhook and an APIService lose their backend
  add:
    hub:
    - {apiVersion: example.com/v1, kind: Thing, metadata: {name: one}}
    - {apiVersion: example.com/v2, kind: Thing, metadata: {name: two}}
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: things.example.com}
      spec: {conversion: {strategy: Webhook, webhook: {clientConfig: {service: &backend {namespace: a, name: svc}}}}}
    - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.more.example.com}, spec: {service: *backend}}
  delete: &svc [Service/a/svc]
  want:
    deleted: *svc
    blockers: [BackendInCascade]
    breaks: ["CustomResourceDefinition//things.example.com needs Service/a/svc, now", "APIService//v1.more.example.com needs Service/a/svc, now"]

- name: a FlowSchema, a claim's source and a device class
  add:
    hub:
    - {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: PriorityLevelConfiguration, metadata: {name: low}}
    - {apiVersion: flowcontrol.apiserver.k8s.io/v1, kind: FlowSchema, metadata: {name: ci}, spec: {priorityLevelConfiguration: {name: low}}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: a, name: golden}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: a, name: clone}, spec: {dataSource: &golden {kind: PersistentVolumeClaim, name: golden}}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: a, name: made}, spec: {dataSource: *golden, volumeName: disk}}
    - {apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: gpu}}
    - {apiVersion: resource.k8s.io/v1, kind: ResourceClaim, metadata: {namespace: a, name: gpu}, spec: {devices: {requests: [{exactly: {deviceClassName: gpu}}]}}}
  delete: &others [PriorityLevelConfiguration//low, PersistentVolumeClaim/a/golden, DeviceClass//gpu]
  want:
    deleted: *others
    breaks:
    - FlowSchema//ci needs PriorityLevelConfiguration//low, now
    - PersistentVolumeClaim/a/clone needs PersistentVolumeClaim/a/golden, now
    - ResourceClaim/a/gpu needs DeviceClass//gpu, new

- name: who might break cannot be read
  add: {hub: [{apiVersion: v1, kind: PersistentVolume, metadata: {name: one}}]}
  forbidden: [PersistentVolume]
  delete: *secret
  want: {deleted: *secret, warnings: [BreaksUnknown]}

- name: a Node's delete goes past a budget
  add:
    hub:
    - {apiVersion: v1, kind: Node, metadata: {name: n1}}
    - {apiVersion: v1, kind: Pod, metadata: {namespace: a, name: db, labels: {app: db}}, spec: {nodeName: n1}}
    - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: a, name: db}, spec: {selector: {matchLabels: {app: db}}}}
  delete: [Node//n1]
  want: {deleted: [Node//n1, Pod/a/db], warnings: [NotDrained]}
  says: [past these disruption budgets, Nothing makes these Pods again, kubectl drain n1]
