apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-cluster-budget, uid: 3fa322b4-739b-4b5d-ad20-50ec12c13efe, labels: {hook: 'false', kubernetes.io/metadata.name: c5-cluster-budget}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c5-cluster-budget, uid: f7d07d20-a749-44ec-80e8-8fa62867d903, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c5-cluster-budget, uid: 4efba037-7155-4319-b8af-7ef5a985ebfe, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: f7d07d20-a749-44ec-80e8-8fa62867d903}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-d9tsl, namespace: c5-cluster-budget, uid: e79f0dde-50ba-4916-8647-6d2143b9614a, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-d9tsl}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 4efba037-7155-4319-b8af-7ef5a985ebfe}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-d9tsl}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-d9tsl-26wlb, namespace: c5-cluster-budget, uid: 4e53b267-873c-4d93-8f05-939cfeff92a5, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-d9tsl, machine-template-hash: 809326106-d9tsl}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-d9tsl, uid: e79f0dde-50ba-4916-8647-6d2143b9614a}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-budget/workers-d9tsl-26wlb', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-d9tsl-26wlb}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-budget-workers-d9tsl-26wlb}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-d9tsl-md92g, namespace: c5-cluster-budget, uid: b029c684-8b04-4f3f-8020-13958ab228a5, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-d9tsl, machine-template-hash: 809326106-d9tsl}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-d9tsl, uid: e79f0dde-50ba-4916-8647-6d2143b9614a}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-budget/workers-d9tsl-md92g', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-d9tsl-md92g}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-budget-workers-d9tsl-md92g}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c5-cluster-budget, uid: 7e63ed58-9c2e-4d8b-b9b2-5ab29bc3f29f, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: f7d07d20-a749-44ec-80e8-8fa62867d903}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-d9tsl-26wlb, namespace: c5-cluster-budget, uid: c3e41ea7-3e3b-4674-9b98-557e64af99f9, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-d9tsl, machine-template-hash: 809326106-d9tsl}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-d9tsl-26wlb, uid: 4e53b267-873c-4d93-8f05-939cfeff92a5}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-d9tsl-md92g, namespace: c5-cluster-budget, uid: e9d74c39-6f15-40f9-9cd6-054d1a0607f7, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-d9tsl, machine-template-hash: 809326106-d9tsl}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-d9tsl-md92g, uid: b029c684-8b04-4f3f-8020-13958ab228a5}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c5-cluster-budget, uid: 42475a36-a20d-46c0-876c-27209c364c7b, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: f7d07d20-a749-44ec-80e8-8fa62867d903}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c5-cluster-budget, uid: dc949375-d3e0-4b48-8dc2-0acddcc9a526, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: f7d07d20-a749-44ec-80e8-8fa62867d903}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c5-cluster-budget, uid: ce37890f-d87b-4795-9cfb-fdd93a12de22}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c5-cluster-budget, uid: 738ef136-2363-4ea9-9f03-b9a0d3569568, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: dc949375-d3e0-4b48-8dc2-0acddcc9a526}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c5-cluster-budget, uid: 7f09dc60-7d0d-4e73-aaf3-e17bb3a6724c, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: dc949375-d3e0-4b48-8dc2-0acddcc9a526}]}
