apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c7-hook-foreground, uid: 08f8f633-0826-4820-b548-bf80183a41ba, labels: {hook: 'true', kubernetes.io/metadata.name: c7-hook-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c7-hook-foreground, uid: e142444b-90cf-43d1-9576-3d400a860f88, deletionTimestamp: '2026-12-31T23:29:08Z', finalizers: [cluster.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo-s9hcb}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, topology: {classRef: {name: standard}, version: v1.34.3, workers: {machineDeployments: [{class: worker, name: workers, replicas: 2}]}}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo-n4wps}}
  status: {conditions: [{type: TopologyReconciled, status: 'False', reason: Deleting, message: 'Cluster is deleting. Following hooks are blocking delete: BeforeClusterDelete: backup is still running'}, {type: Deleting, status: 'True', reason: WaitingForBeforeDeleteHook, message: Waiting for BeforeClusterDelete hook}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: c7-hook-foreground, uid: bbe51c15-d898-4843-a755-c806287e0811}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeClusterTemplate
  metadata: {name: infra, namespace: c7-hook-foreground, uid: 6d88e8d3-593c-4419-9213-3ab3262ecd98, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bbe51c15-d898-4843-a755-c806287e0811}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c7-hook-foreground, uid: 5ddad149-cf29-4176-a2ac-2a8f25af8cbc, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bbe51c15-d898-4843-a755-c806287e0811}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlaneTemplate
  metadata: {name: control-plane, namespace: c7-hook-foreground, uid: ee371669-5f62-4e68-b70a-20d6d4f4824c, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bbe51c15-d898-4843-a755-c806287e0811}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: workers, namespace: c7-hook-foreground, uid: 821e2056-ce72-4a30-9ad5-70d3b3f29a29, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bbe51c15-d898-4843-a755-c806287e0811}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c7-hook-foreground, uid: 608a0657-e329-403d-9487-8acd85ce3cc7}
- apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  metadata: {name: backup, uid: ba8ccbe4-2182-4517-8699-14206ad9c747}
  spec: {namespaceSelector: {matchLabels: {hook: 'true'}}}
  status: {handlers: [{failurePolicy: Fail, name: backup.backup, requestHook: {apiVersion: hooks.runtime.cluster.x-k8s.io/v1alpha1, hook: BeforeClusterDelete}, timeoutSeconds: 10}]}
