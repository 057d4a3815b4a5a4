apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c6-paused-deployment, uid: 5cb6801a-3563-4357-883e-66bbfda0322b, labels: {hook: 'false', kubernetes.io/metadata.name: c6-paused-deployment}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c6-paused-deployment, uid: 6edfd3a0-3745-465e-b932-002cb0f598ab, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {paused: true, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c6-paused-deployment, uid: c4bcd883-f592-4f0d-be4f-3e96d44e3f01, deletionTimestamp: '2026-12-31T23:32:27Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 6edfd3a0-3745-465e-b932-002cb0f598ab}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'False', reason: NotDeleting, message: ''}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-kcd42, namespace: c6-paused-deployment, uid: c5cf6e01-16d7-4c6a-bb9d-a9b5759bb44d, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-kcd42}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: c4bcd883-f592-4f0d-be4f-3e96d44e3f01}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-kcd42}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-kcd42-9n6rz, namespace: c6-paused-deployment, uid: 1a0e5094-366e-4122-b8c7-4811f002a61b, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-kcd42, machine-template-hash: 809326106-kcd42}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-kcd42, uid: c5cf6e01-16d7-4c6a-bb9d-a9b5759bb44d}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-deployment/workers-kcd42-9n6rz', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-kcd42-9n6rz}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-deployment-workers-kcd42-9n6rz}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-kcd42-wrbjl, namespace: c6-paused-deployment, uid: fd094460-9804-4cbc-8e15-c59654759bb6, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-kcd42, machine-template-hash: 809326106-kcd42}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-kcd42, uid: c5cf6e01-16d7-4c6a-bb9d-a9b5759bb44d}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-deployment/workers-kcd42-wrbjl', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-kcd42-wrbjl}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-deployment-workers-kcd42-wrbjl}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c6-paused-deployment, uid: 3220f40c-fc97-4504-9a24-674b290555b2, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 6edfd3a0-3745-465e-b932-002cb0f598ab}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-kcd42-9n6rz, namespace: c6-paused-deployment, uid: 939e1591-1489-4692-9117-47db1221f5a9, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-kcd42, machine-template-hash: 809326106-kcd42}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-kcd42-9n6rz, uid: 1a0e5094-366e-4122-b8c7-4811f002a61b}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-kcd42-wrbjl, namespace: c6-paused-deployment, uid: 3fe8d974-476c-4664-bc2b-9410d6a2ce4e, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-kcd42, machine-template-hash: 809326106-kcd42}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-kcd42-wrbjl, uid: fd094460-9804-4cbc-8e15-c59654759bb6}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c6-paused-deployment, uid: e586e087-bef9-4d29-a900-285eaa1e1e2a, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 6edfd3a0-3745-465e-b932-002cb0f598ab}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c6-paused-deployment, uid: 376194ab-09d5-48ad-82cb-01c8cdc36313, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 6edfd3a0-3745-465e-b932-002cb0f598ab}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c6-paused-deployment, uid: 29a0889d-5115-4351-9410-11b0ff2ddef1}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c6-paused-deployment, uid: 6f8867c8-1214-4abb-bcb0-8376acac6830, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 376194ab-09d5-48ad-82cb-01c8cdc36313}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c6-paused-deployment, uid: 4ebb5a2b-f82c-46f4-af02-0634640c1bfd, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 376194ab-09d5-48ad-82cb-01c8cdc36313}]}
