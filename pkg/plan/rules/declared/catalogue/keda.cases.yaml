# A Deployment that KEDA has scaled to zero.
clusters:
  hub:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: shop, name: orders}, spec: {replicas: 0}}
  - apiVersion: keda.sh/v1alpha1
    kind: ScaledObject
    metadata: {namespace: shop, name: orders, finalizers: &held [finalizer.keda.sh]}
    spec: {scaleTargetRef: {name: orders}, triggers: [{authenticationRef: {name: queue}}]}
    status: {originalReplicaCount: 2}
  - {apiVersion: keda.sh/v1alpha1, kind: ScaledJob, metadata: {namespace: shop, name: mail}, spec: {triggers: [{authenticationRef: {name: queue, kind: ClusterTriggerAuthentication}}]}}
  - {apiVersion: keda.sh/v1alpha1, kind: TriggerAuthentication, metadata: {namespace: shop, name: queue, finalizers: *held}, spec: &login {secretTargetRef: [{name: queue}]}}
  - {apiVersion: keda.sh/v1alpha1, kind: ClusterTriggerAuthentication, metadata: {name: queue, finalizers: *held}, spec: *login}
  - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: scaling, name: keda-operator, labels: {app: keda-operator}}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: queue}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: scaling, name: queue}}

cases:
- name: a target at zero stays there
  delete: &scaler [ScaledObject/shop/orders]
  want: &stranded {deleted: *scaler, breaks: ['Deployment/shop/orders needs ScaledObject/shop/orders, now']}

- name: unless it is restored
  edit: {ScaledObject/shop/orders: {spec: &restore {advanced: {restoreToOriginalReplicaCount: true}}}}
  delete: *scaler
  want: {deleted: *scaler}

- name: restored to zero
  edit: {ScaledObject/shop/orders: {spec: *restore, status: {originalReplicaCount: 0}}}
  delete: *scaler
  want: *stranded

- name: a target that runs
  edit: {Deployment/shop/orders: {spec: {replicas: 3}}}
  delete: *scaler
  want: {deleted: *scaler}

- name: a target that is paused at zero on purpose
  edit: {ScaledObject/shop/orders: {metadata: {annotations: {autoscaling.keda.sh/paused-replicas: '0'}}}}
  delete: *scaler
  want: {deleted: *scaler}

- name: a ScaledObject needs its target and its own kind of authentication
  delete: &needed [Deployment/shop/orders, TriggerAuthentication/shop/queue]
  want: {deleted: *needed, breaks: ['ScaledObject/shop/orders needs Deployment/shop/orders, now', 'ScaledObject/shop/orders needs TriggerAuthentication/shop/queue, now']}

- name: a ScaledJob needs the cluster kind
  delete: &shared [ClusterTriggerAuthentication//queue]
  want: {deleted: *shared, breaks: ['ScaledJob/shop/mail needs ClusterTriggerAuthentication//queue, now']}

- name: the cluster kind reads beside KEDA
  delete: &secrets [Secret/shop/queue, Secret/scaling/queue]
  want: {deleted: *secrets, breaks: ['TriggerAuthentication/shop/queue needs Secret/shop/queue, now', 'ClusterTriggerAuthentication//queue needs Secret/scaling/queue, now']}
