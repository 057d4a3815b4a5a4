apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c7-hook-fails, uid: 5e899846-8ab2-41fe-8bd6-ee074481a31e, labels: {hook: 'true', kubernetes.io/metadata.name: c7-hook-fails}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c7-hook-fails, uid: e8e05daf-3f46-45a6-ae4c-493be3bc2d64, deletionTimestamp: '2026-12-31T23:32:11Z', finalizers: [cluster.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo-hwdbm}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, topology: {classRef: {name: standard}, version: v1.34.3, workers: {machineDeployments: [{class: worker, name: workers, replicas: 2}]}}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo-ws7bs}}
  status: {conditions: [{type: TopologyReconciled, status: 'False', reason: ReconcileFailed, message: 'failed to call extension handlers for hook "BeforeClusterDelete.hooks.runtime.cluster.x-k8s.io": failed to call extension handler "backup.backup": got failure response with message: backup store is unreachable'}, {type: Deleting, status: 'True', reason: WaitingForBeforeDeleteHook, message: Waiting for BeforeClusterDelete hook}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: c7-hook-fails, uid: a0eea9eb-593b-40a4-b36b-ff7de009e0d0}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: demo-workers-gcgq9, namespace: c7-hook-fails, uid: d1ac8e20-b61e-4c18-89c4-c76ef7fa12f5, finalizers: [machinedeployment.topology.cluster.x-k8s.io, cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e8e05daf-3f46-45a6-ae4c-493be3bc2d64}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-bb5zv}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-w6qq6}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: demo-workers-gcgq9-f9cz2, namespace: c7-hook-fails, uid: 88218b49-7128-46d2-adec-59484dea0146, finalizers: [cluster.x-k8s.io/machineset, machineset.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-gcgq9, machine-template-hash: 519275040-f9cz2, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: demo-workers-gcgq9, uid: d1ac8e20-b61e-4c18-89c4-c76ef7fa12f5}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, machine-template-hash: 519275040-f9cz2, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-bb5zv}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-w6qq6}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-gcgq9-f9cz2-d9k69, namespace: c7-hook-fails, uid: b0584d3b-7e1d-4694-b0c9-21ba5bc9d09a, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-gcgq9, cluster.x-k8s.io/set-name: demo-workers-gcgq9-f9cz2, machine-template-hash: 519275040-f9cz2, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-gcgq9-f9cz2, uid: 88218b49-7128-46d2-adec-59484dea0146}]}
  spec: {clusterName: demo, providerID: 'fake://c7-hook-fails/demo-workers-gcgq9-f9cz2-d9k69', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-gcgq9-f9cz2-d9k69}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-gcgq9-f9cz2-d9k69}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-hook-fails-demo-workers-gcgq9-f9cz2-d9k69}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-gcgq9-f9cz2-qc92s, namespace: c7-hook-fails, uid: d86e5423-6c4b-428b-8ef9-9617866818dd, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-gcgq9, cluster.x-k8s.io/set-name: demo-workers-gcgq9-f9cz2, machine-template-hash: 519275040-f9cz2, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-gcgq9-f9cz2, uid: 88218b49-7128-46d2-adec-59484dea0146}]}
  spec: {clusterName: demo, providerID: 'fake://c7-hook-fails/demo-workers-gcgq9-f9cz2-qc92s', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-gcgq9-f9cz2-qc92s}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-gcgq9-f9cz2-qc92s}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-hook-fails-demo-workers-gcgq9-f9cz2-qc92s}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: demo-workers-gcgq9, namespace: c7-hook-fails, uid: 58891d15-61f4-44ae-a28b-521a50870f22, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e8e05daf-3f46-45a6-ae4c-493be3bc2d64}]}
  status: {currentHealthy: 2}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo-ws7bs, namespace: c7-hook-fails, uid: 4ed943f0-137d-41bf-a4a0-c48ce4ce22dc, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: e8e05daf-3f46-45a6-ae4c-493be3bc2d64}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeClusterTemplate
  metadata: {name: infra, namespace: c7-hook-fails, uid: a73cedf0-1350-48fd-90d7-f0a5f2263a97, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a0eea9eb-593b-40a4-b36b-ff7de009e0d0}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-gcgq9-f9cz2-d9k69, namespace: c7-hook-fails, uid: a390844a-6ed2-4cc7-a918-9eaf3e6312c4, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-gcgq9, cluster.x-k8s.io/set-name: demo-workers-gcgq9-f9cz2, machine-template-hash: 519275040-f9cz2, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-gcgq9-f9cz2-d9k69, uid: b0584d3b-7e1d-4694-b0c9-21ba5bc9d09a}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-gcgq9-f9cz2-qc92s, namespace: c7-hook-fails, uid: 1b2f8c57-9f65-4563-af6a-34993d5c43e8, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-gcgq9, cluster.x-k8s.io/set-name: demo-workers-gcgq9-f9cz2, machine-template-hash: 519275040-f9cz2, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-gcgq9-f9cz2-qc92s, uid: d86e5423-6c4b-428b-8ef9-9617866818dd}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: demo-workers-bb5zv, namespace: c7-hook-fails, uid: d094d664-6f57-4bf0-b3f0-bd31a07cc425, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e8e05daf-3f46-45a6-ae4c-493be3bc2d64}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c7-hook-fails, uid: d037b991-3632-4d45-9c34-68eb68776d97, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a0eea9eb-593b-40a4-b36b-ff7de009e0d0}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo-hwdbm, namespace: c7-hook-fails, uid: 767c5c79-5dc7-45e1-93d9-3f7511a03bdb, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: e8e05daf-3f46-45a6-ae4c-493be3bc2d64}]}
  status: {externalManagedControlPlane: true}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlaneTemplate
  metadata: {name: control-plane, namespace: c7-hook-fails, uid: 63fbe904-e1ad-4d7c-9443-adf21db7a1ba, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a0eea9eb-593b-40a4-b36b-ff7de009e0d0}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-gcgq9-f9cz2-d9k69, namespace: c7-hook-fails, uid: 34949c67-e467-448f-b0fc-e16007922b91, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-gcgq9, cluster.x-k8s.io/set-name: demo-workers-gcgq9-f9cz2, machine-template-hash: 519275040-f9cz2, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-gcgq9-f9cz2-d9k69, uid: b0584d3b-7e1d-4694-b0c9-21ba5bc9d09a}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-gcgq9-f9cz2-qc92s, namespace: c7-hook-fails, uid: 3b12af6e-9367-4327-9a01-b02859db59b3, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-gcgq9, cluster.x-k8s.io/set-name: demo-workers-gcgq9-f9cz2, machine-template-hash: 519275040-f9cz2, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-gcgq9-f9cz2-qc92s, uid: d86e5423-6c4b-428b-8ef9-9617866818dd}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: demo-workers-w6qq6, namespace: c7-hook-fails, uid: 4152c598-eef3-4845-bc92-92b63cd7ec1c, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e8e05daf-3f46-45a6-ae4c-493be3bc2d64}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: workers, namespace: c7-hook-fails, uid: 190656e5-4ab3-4686-aafc-c2c1575393b3, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: a0eea9eb-593b-40a4-b36b-ff7de009e0d0}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c7-hook-fails, uid: df97ea1c-fa2c-41e1-87bc-fff219252742}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c7-hook-fails, uid: 5f6ba55f-3d0e-4e23-8966-82a81f97ccad, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-hwdbm, uid: 767c5c79-5dc7-45e1-93d9-3f7511a03bdb}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c7-hook-fails, uid: 4d64f60b-8117-44b7-b08f-2b327887fce5, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-hwdbm, uid: 767c5c79-5dc7-45e1-93d9-3f7511a03bdb}]}
- apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  metadata: {name: backup, uid: ba8ccbe4-2182-4517-8699-14206ad9c747}
  spec: {namespaceSelector: {matchLabels: {hook: 'true'}}}
  status: {handlers: [{failurePolicy: Fail, name: backup.backup, requestHook: {apiVersion: hooks.runtime.cluster.x-k8s.io/v1alpha1, hook: BeforeClusterDelete}, timeoutSeconds: 10}]}
