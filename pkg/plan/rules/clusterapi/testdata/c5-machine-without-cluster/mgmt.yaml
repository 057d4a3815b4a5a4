apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-machine-without-cluster, uid: 9af16794-0bf7-43bc-bbae-778a5147f3dd, labels: {hook: 'false', kubernetes.io/metadata.name: c5-machine-without-cluster}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c5-machine-without-cluster, uid: e1e75168-51c7-44e3-92df-9400efeff181, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-4lv5k, namespace: c5-machine-without-cluster, uid: 0315ecb2-ecaa-46bd-903d-3e6334dbac63, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-4lv5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: e1e75168-51c7-44e3-92df-9400efeff181}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-4lv5k}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-4lv5k-mlh8b, namespace: c5-machine-without-cluster, uid: b9db8ff0-4be5-4c92-847b-cfbf2b3b2a70, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-4lv5k, machine-template-hash: 809326106-4lv5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-4lv5k, uid: 0315ecb2-ecaa-46bd-903d-3e6334dbac63}]}
  spec: {clusterName: demo, providerID: 'fake://c5-machine-without-cluster/workers-4lv5k-mlh8b', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-4lv5k-mlh8b}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-machine-without-cluster-workers-4lv5k-mlh8b}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-4lv5k-qnp27, namespace: c5-machine-without-cluster, uid: 3166a46a-58fd-4094-96fd-a975ecf2b681, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-4lv5k, machine-template-hash: 809326106-4lv5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-4lv5k, uid: 0315ecb2-ecaa-46bd-903d-3e6334dbac63}]}
  spec: {clusterName: demo, providerID: 'fake://c5-machine-without-cluster/workers-4lv5k-qnp27', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-4lv5k-qnp27}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-machine-without-cluster-workers-4lv5k-qnp27}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c5-machine-without-cluster, uid: 032ac14f-a6b6-46cd-af1f-a0e84acc5c5f, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-4lv5k-mlh8b, namespace: c5-machine-without-cluster, uid: dbfd13ca-b352-4a4d-8612-78bcf4b43c3b, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-4lv5k, machine-template-hash: 809326106-4lv5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-4lv5k-mlh8b, uid: b9db8ff0-4be5-4c92-847b-cfbf2b3b2a70}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-4lv5k-qnp27, namespace: c5-machine-without-cluster, uid: c23a5390-21e3-4a13-bbac-734a2412d7d0, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-4lv5k, machine-template-hash: 809326106-4lv5k}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-4lv5k-qnp27, uid: 3166a46a-58fd-4094-96fd-a975ecf2b681}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c5-machine-without-cluster, uid: 6ed3bdcc-7e82-46ee-91e7-3e6931f8cafa}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c5-machine-without-cluster, uid: 92d74e85-6953-4145-a247-15512f73a8b8, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c5-machine-without-cluster, uid: f5aa5b33-31e3-405c-8f60-55df7069fd27}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c5-machine-without-cluster, uid: 2480e37e-999d-4424-aa8a-e569be758957, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 92d74e85-6953-4145-a247-15512f73a8b8}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c5-machine-without-cluster, uid: 08fe3bae-a223-479c-ac04-ae5dc7ab45c8, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 92d74e85-6953-4145-a247-15512f73a8b8}]}
