apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c6-paused-orphan, uid: 160d4b7d-ed9b-4c5d-b907-8f35290ebd77, labels: {hook: 'false', kubernetes.io/metadata.name: c6-paused-orphan}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c6-paused-orphan, uid: de7daee8-848f-4ac4-a65e-8f73b7b3c4e2, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {paused: true, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c6-paused-orphan, uid: 115cf67f-3333-4495-87eb-7f800c4d7e7d, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: de7daee8-848f-4ac4-a65e-8f73b7b3c4e2}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-sqd5k, namespace: c6-paused-orphan, uid: cfacb988-d748-4bdd-a148-a7d26e1a0db8, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-sqd5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 115cf67f-3333-4495-87eb-7f800c4d7e7d}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-sqd5k}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-sqd5k-5tx76, namespace: c6-paused-orphan, uid: b2ccc66c-0cc9-44d8-8083-0937134701d2, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-sqd5k, machine-template-hash: 809326106-sqd5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-sqd5k, uid: cfacb988-d748-4bdd-a148-a7d26e1a0db8}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-orphan/workers-sqd5k-5tx76', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-sqd5k-5tx76}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-orphan-workers-sqd5k-5tx76}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-sqd5k-dkn9k, namespace: c6-paused-orphan, uid: 371028aa-5b16-4ba6-a8ef-e9ae8675c03e, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-sqd5k, machine-template-hash: 809326106-sqd5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-sqd5k, uid: cfacb988-d748-4bdd-a148-a7d26e1a0db8}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-orphan/workers-sqd5k-dkn9k', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-sqd5k-dkn9k}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-orphan-workers-sqd5k-dkn9k}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c6-paused-orphan, uid: a464f78c-d014-4183-a59b-290a41ba90d9, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: de7daee8-848f-4ac4-a65e-8f73b7b3c4e2}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-sqd5k-5tx76, namespace: c6-paused-orphan, uid: d51beab5-44a4-401c-a324-b4774c02675d, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-sqd5k, machine-template-hash: 809326106-sqd5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-sqd5k-5tx76, uid: b2ccc66c-0cc9-44d8-8083-0937134701d2}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-sqd5k-dkn9k, namespace: c6-paused-orphan, uid: 4c0cc318-11b1-472c-95dd-57bbd2902ef2, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-sqd5k, machine-template-hash: 809326106-sqd5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-sqd5k-dkn9k, uid: 371028aa-5b16-4ba6-a8ef-e9ae8675c03e}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c6-paused-orphan, uid: a345ffb1-5cf1-4a45-afc3-d8143034c23b, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: de7daee8-848f-4ac4-a65e-8f73b7b3c4e2}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c6-paused-orphan, uid: 3a6e4556-51a0-4801-b7b3-29677d4d95ef, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: de7daee8-848f-4ac4-a65e-8f73b7b3c4e2}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c6-paused-orphan, uid: b84fa3f7-091d-4ae7-9d0d-c5eb40964597}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c6-paused-orphan, uid: f11e8125-6f45-4033-8f7d-23337b78ef1e, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 3a6e4556-51a0-4801-b7b3-29677d4d95ef}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c6-paused-orphan, uid: 4cbf359b-3a66-4b70-9ade-dfb136ea8d02, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 3a6e4556-51a0-4801-b7b3-29677d4d95ef}]}
