apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c4-budget-foreground, uid: 7609b813-50ed-4a0e-9e6b-db89eac87103, labels: {hook: 'false', kubernetes.io/metadata.name: c4-budget-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c4-budget-foreground, uid: b39e94c8-9e98-4055-aa28-750f5f46dda8, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c4-budget-foreground, uid: 95c799ae-d888-46c7-9f7b-c405287a9bfa, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: b39e94c8-9e98-4055-aa28-750f5f46dda8}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-xjgg2, namespace: c4-budget-foreground, uid: cea8fe0e-0763-4a9d-831a-b25dd06c91d8, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-xjgg2}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 95c799ae-d888-46c7-9f7b-c405287a9bfa}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-xjgg2}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-xjgg2-lwbkt, namespace: c4-budget-foreground, uid: 054a28ab-4fc0-433e-8a89-848911186c17, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xjgg2, machine-template-hash: 809326106-xjgg2}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-xjgg2, uid: cea8fe0e-0763-4a9d-831a-b25dd06c91d8}]}
  spec: {clusterName: demo, providerID: 'fake://c4-budget-foreground/workers-xjgg2-lwbkt', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-xjgg2-lwbkt}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-budget-foreground-workers-xjgg2-lwbkt}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-xjgg2-vdhf5, namespace: c4-budget-foreground, uid: 84296748-1dcc-4041-9262-8ed00b51122a, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xjgg2, machine-template-hash: 809326106-xjgg2}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-xjgg2, uid: cea8fe0e-0763-4a9d-831a-b25dd06c91d8}]}
  spec: {clusterName: demo, providerID: 'fake://c4-budget-foreground/workers-xjgg2-vdhf5', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-xjgg2-vdhf5}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-budget-foreground-workers-xjgg2-vdhf5}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c4-budget-foreground, uid: 9f52bf2e-2e31-4715-9fe2-e91655b003a5, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: b39e94c8-9e98-4055-aa28-750f5f46dda8}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-xjgg2-lwbkt, namespace: c4-budget-foreground, uid: be2e4a0c-576e-45c6-a5e5-fce17b6e29e7, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xjgg2, machine-template-hash: 809326106-xjgg2}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-xjgg2-lwbkt, uid: 054a28ab-4fc0-433e-8a89-848911186c17}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-xjgg2-vdhf5, namespace: c4-budget-foreground, uid: a341cc55-8d60-42ea-9555-f593014c6d47, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xjgg2, machine-template-hash: 809326106-xjgg2}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-xjgg2-vdhf5, uid: 84296748-1dcc-4041-9262-8ed00b51122a}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c4-budget-foreground, uid: 506e9c08-6d3f-4e40-9be6-41171d45b630, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: b39e94c8-9e98-4055-aa28-750f5f46dda8}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c4-budget-foreground, uid: 225f0cf1-c671-4079-9d69-9ce3e8a47d25, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: b39e94c8-9e98-4055-aa28-750f5f46dda8}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c4-budget-foreground, uid: 402737d8-9615-4699-ba5e-b578d9c70037}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c4-budget-foreground, uid: af9ebbb4-c862-4b00-b65d-e444892a9a8d, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 225f0cf1-c671-4079-9d69-9ce3e8a47d25}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c4-budget-foreground, uid: 95e18438-bc43-4c9e-8bb2-951590d08a39, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 225f0cf1-c671-4079-9d69-9ce3e8a47d25}]}
