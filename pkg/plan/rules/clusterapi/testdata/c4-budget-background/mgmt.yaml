apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c4-budget-background, uid: a08dd6d8-bcac-4646-b609-d8d56987ba8d, labels: {hook: 'false', kubernetes.io/metadata.name: c4-budget-background}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c4-budget-background, uid: b355f8c5-02ab-464e-bd3d-709359fe0ee1, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c4-budget-background, uid: faf8f2d1-3868-45b6-83c5-69b57b7cee93, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: b355f8c5-02ab-464e-bd3d-709359fe0ee1}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-hslqt, namespace: c4-budget-background, uid: d10f07dd-c0d5-4b9b-84f1-0ea2ef6b921e, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-hslqt}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: faf8f2d1-3868-45b6-83c5-69b57b7cee93}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-hslqt}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-hslqt-dk5zh, namespace: c4-budget-background, uid: aaea5a88-9f84-46c1-9504-1aa65ae1a79d, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-hslqt, machine-template-hash: 809326106-hslqt}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-hslqt, uid: d10f07dd-c0d5-4b9b-84f1-0ea2ef6b921e}]}
  spec: {clusterName: demo, providerID: 'fake://c4-budget-background/workers-hslqt-dk5zh', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-hslqt-dk5zh}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-budget-background-workers-hslqt-dk5zh}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-hslqt-pzhmb, namespace: c4-budget-background, uid: fdeab257-0e86-4987-b817-ccc99b8cc312, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-hslqt, machine-template-hash: 809326106-hslqt}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-hslqt, uid: d10f07dd-c0d5-4b9b-84f1-0ea2ef6b921e}]}
  spec: {clusterName: demo, providerID: 'fake://c4-budget-background/workers-hslqt-pzhmb', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-hslqt-pzhmb}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-budget-background-workers-hslqt-pzhmb}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c4-budget-background, uid: 36a49811-2372-4a7b-a593-3d656d961f28, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: b355f8c5-02ab-464e-bd3d-709359fe0ee1}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-hslqt-dk5zh, namespace: c4-budget-background, uid: 20ebf594-5a2a-4202-aa97-90ad57948ca6, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-hslqt, machine-template-hash: 809326106-hslqt}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-hslqt-dk5zh, uid: aaea5a88-9f84-46c1-9504-1aa65ae1a79d}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-hslqt-pzhmb, namespace: c4-budget-background, uid: 901eb18c-cd90-4ac6-bba8-0fa43c81d7c9, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-hslqt, machine-template-hash: 809326106-hslqt}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-hslqt-pzhmb, uid: fdeab257-0e86-4987-b817-ccc99b8cc312}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c4-budget-background, uid: f3528752-6c1e-44f7-a5b9-50db69afa242, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: b355f8c5-02ab-464e-bd3d-709359fe0ee1}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c4-budget-background, uid: 98065318-18d8-4d4b-93d2-6ba80bf2e9eb, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: b355f8c5-02ab-464e-bd3d-709359fe0ee1}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c4-budget-background, uid: a6b009af-2f82-4455-b9f8-bfe39f330e54}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c4-budget-background, uid: 34c2f5ba-c1e3-4b1e-a99b-a0670bfc8fa8, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 98065318-18d8-4d4b-93d2-6ba80bf2e9eb}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c4-budget-background, uid: 4b283816-a8c9-485f-a4f9-2949bc594912, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 98065318-18d8-4d4b-93d2-6ba80bf2e9eb}]}
