apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-namespace, uid: f2ab0bf5-cecd-4c98-aa5c-d0596e5ca81d, labels: {hook: 'false', kubernetes.io/metadata.name: c5-namespace}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c5-namespace, uid: 39cfd769-1429-4c85-ae64-328b6a910915, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c5-namespace, uid: 9bd94a9f-5214-4c61-a915-3c61e10b88e1, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 39cfd769-1429-4c85-ae64-328b6a910915}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-vt2f8, namespace: c5-namespace, uid: d583c384-f7ec-440c-a48b-1962d5157a58, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-vt2f8}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 9bd94a9f-5214-4c61-a915-3c61e10b88e1}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-vt2f8}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-vt2f8-qntjf, namespace: c5-namespace, uid: 75efd7f2-14bd-411b-bb4c-a5027e7df09c, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-vt2f8, machine-template-hash: 809326106-vt2f8}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-vt2f8, uid: d583c384-f7ec-440c-a48b-1962d5157a58}]}
  spec: {clusterName: demo, providerID: 'fake://c5-namespace/workers-vt2f8-qntjf', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-vt2f8-qntjf}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-namespace-workers-vt2f8-qntjf}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-vt2f8-rlbvr, namespace: c5-namespace, uid: fedb33ff-9249-4895-8d41-938e3f625f48, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-vt2f8, machine-template-hash: 809326106-vt2f8}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-vt2f8, uid: d583c384-f7ec-440c-a48b-1962d5157a58}]}
  spec: {clusterName: demo, providerID: 'fake://c5-namespace/workers-vt2f8-rlbvr', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-vt2f8-rlbvr}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-namespace-workers-vt2f8-rlbvr}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c5-namespace, uid: fc2788ec-346d-4822-8026-e1e8d938246d, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 39cfd769-1429-4c85-ae64-328b6a910915}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-vt2f8-qntjf, namespace: c5-namespace, uid: 0fe2af87-460e-43a6-afd2-7bc9b9f06242, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-vt2f8, machine-template-hash: 809326106-vt2f8}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-vt2f8-qntjf, uid: 75efd7f2-14bd-411b-bb4c-a5027e7df09c}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-vt2f8-rlbvr, namespace: c5-namespace, uid: 314e5fa6-fd4d-4900-b6ed-8a87279ecf17, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-vt2f8, machine-template-hash: 809326106-vt2f8}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-vt2f8-rlbvr, uid: fedb33ff-9249-4895-8d41-938e3f625f48}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c5-namespace, uid: 76ebbc18-5f4e-47eb-bb5e-4f0fad985dfa, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 39cfd769-1429-4c85-ae64-328b6a910915}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c5-namespace, uid: a07bcd43-4b39-41fb-bdda-fc73652ef384, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 39cfd769-1429-4c85-ae64-328b6a910915}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c5-namespace, uid: 1c4ae891-da8c-44a6-95e6-06ad08402a11}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c5-namespace, uid: 0600de61-8674-46fe-a9b3-9fc832486782, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: a07bcd43-4b39-41fb-bdda-fc73652ef384}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c5-namespace, uid: 3b7c0da4-72db-4ae3-b1b9-1e3826ba6f94, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: a07bcd43-4b39-41fb-bdda-fc73652ef384}]}
