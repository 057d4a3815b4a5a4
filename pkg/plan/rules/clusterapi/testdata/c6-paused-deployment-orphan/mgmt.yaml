apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c6-paused-deployment-orphan, uid: 53398b5a-a0cc-4fe6-925c-7e07412942b8, labels: {hook: 'false', kubernetes.io/metadata.name: c6-paused-deployment-orphan}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c6-paused-deployment-orphan, uid: 5a27da46-0623-4ce3-b671-fae4bb1a1873, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {paused: true, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 46229}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c6-paused-deployment-orphan, uid: adc8ac6b-17f8-45d0-9a2a-f49afe06ecc7, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 5a27da46-0623-4ce3-b671-fae4bb1a1873}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-zl52x, namespace: c6-paused-deployment-orphan, uid: 43202b32-1508-46ba-93e9-d1f36fb38b82, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-zl52x}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: adc8ac6b-17f8-45d0-9a2a-f49afe06ecc7}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-zl52x}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-zl52x-82d89, namespace: c6-paused-deployment-orphan, uid: 1c58e769-6704-40dc-8084-bdf5dfdf06a2, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-zl52x, machine-template-hash: 809326106-zl52x}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-zl52x, uid: 43202b32-1508-46ba-93e9-d1f36fb38b82}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-deployment-orphan/workers-zl52x-82d89', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-zl52x-82d89}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-deployment-orphan-workers-zl52x-82d89}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-zl52x-cgf6v, namespace: c6-paused-deployment-orphan, uid: a03bf1fa-ef13-49fe-889f-9939c371900e, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-zl52x, machine-template-hash: 809326106-zl52x}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-zl52x, uid: 43202b32-1508-46ba-93e9-d1f36fb38b82}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-deployment-orphan/workers-zl52x-cgf6v', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-zl52x-cgf6v}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-deployment-orphan-workers-zl52x-cgf6v}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c6-paused-deployment-orphan, uid: 433e0632-8c19-44ec-a5f4-eabd01de12a7, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 5a27da46-0623-4ce3-b671-fae4bb1a1873}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-zl52x-82d89, namespace: c6-paused-deployment-orphan, uid: bd1fc2f9-e206-4ad9-91d2-a0bbdbccbcec, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-zl52x, machine-template-hash: 809326106-zl52x}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-zl52x-82d89, uid: 1c58e769-6704-40dc-8084-bdf5dfdf06a2}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-zl52x-cgf6v, namespace: c6-paused-deployment-orphan, uid: 1f117f99-e3d5-4984-8413-a7c4eaaa7872, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-zl52x, machine-template-hash: 809326106-zl52x}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-zl52x-cgf6v, uid: a03bf1fa-ef13-49fe-889f-9939c371900e}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c6-paused-deployment-orphan, uid: 38f77ada-1e39-4bd3-a4c5-bfb198414727, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 5a27da46-0623-4ce3-b671-fae4bb1a1873}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c6-paused-deployment-orphan, uid: 6e6f3676-7bce-447f-b5bc-7859f7dc48c2, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 5a27da46-0623-4ce3-b671-fae4bb1a1873}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c6-paused-deployment-orphan, uid: 9e1848c1-ad62-4593-a3a1-58fdbd961878}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c6-paused-deployment-orphan, uid: d860d52d-4bef-410a-8bfa-e97a9720e5f4, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 6e6f3676-7bce-447f-b5bc-7859f7dc48c2}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c6-paused-deployment-orphan, uid: 2a58f5af-449f-4aa3-8d9a-fa0f8e8ed2c3, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 6e6f3676-7bce-447f-b5bc-7859f7dc48c2}]}
