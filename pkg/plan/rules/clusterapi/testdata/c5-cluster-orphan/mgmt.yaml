apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-cluster-orphan, uid: c33fe393-deda-44d2-847b-40d54483fb66, labels: {hook: 'false', kubernetes.io/metadata.name: c5-cluster-orphan}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c5-cluster-orphan, uid: 997828cb-dd17-405c-8157-05072e968bbb, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c5-cluster-orphan, uid: 59b34069-b356-4a64-8a74-3846bdffe75b, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 997828cb-dd17-405c-8157-05072e968bbb}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-chnp7, namespace: c5-cluster-orphan, uid: aea14d02-e169-421c-9f34-032ace635c2b, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-chnp7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 59b34069-b356-4a64-8a74-3846bdffe75b}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-chnp7}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-chnp7-6slh6, namespace: c5-cluster-orphan, uid: 7f11feb0-1531-4352-8e21-9b1979912f10, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-chnp7, machine-template-hash: 809326106-chnp7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-chnp7, uid: aea14d02-e169-421c-9f34-032ace635c2b}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-orphan/workers-chnp7-6slh6', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-chnp7-6slh6}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-orphan-workers-chnp7-6slh6}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-chnp7-rglfq, namespace: c5-cluster-orphan, uid: 7d9fbc92-c6dd-48a8-a782-d9b519d6135f, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-chnp7, machine-template-hash: 809326106-chnp7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-chnp7, uid: aea14d02-e169-421c-9f34-032ace635c2b}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-orphan/workers-chnp7-rglfq', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-chnp7-rglfq}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-orphan-workers-chnp7-rglfq}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c5-cluster-orphan, uid: cb2713ee-4ad6-4cd1-b446-df19908280c8, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 997828cb-dd17-405c-8157-05072e968bbb}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-chnp7-6slh6, namespace: c5-cluster-orphan, uid: ff61bd20-4302-423e-afc0-537c71fbfd50, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-chnp7, machine-template-hash: 809326106-chnp7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-chnp7-6slh6, uid: 7f11feb0-1531-4352-8e21-9b1979912f10}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-chnp7-rglfq, namespace: c5-cluster-orphan, uid: 7911346b-5faa-4f8d-b4f7-0f2c178cfb1d, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-chnp7, machine-template-hash: 809326106-chnp7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-chnp7-rglfq, uid: 7d9fbc92-c6dd-48a8-a782-d9b519d6135f}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c5-cluster-orphan, uid: 1c507208-bef2-41d2-8b40-db7e5a35c6b9, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 997828cb-dd17-405c-8157-05072e968bbb}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c5-cluster-orphan, uid: 7faaff51-012d-4b3c-8043-c1f8d0389cb1, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 997828cb-dd17-405c-8157-05072e968bbb}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c5-cluster-orphan, uid: af4adef9-920b-416a-8b0c-adbcd2e5d6a4}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c5-cluster-orphan, uid: 7a926328-0b09-40d0-9898-638874a288dc, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 7faaff51-012d-4b3c-8043-c1f8d0389cb1}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c5-cluster-orphan, uid: 0627a6eb-e8df-46f7-9a70-31a56ab5c019, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 7faaff51-012d-4b3c-8043-c1f8d0389cb1}]}
