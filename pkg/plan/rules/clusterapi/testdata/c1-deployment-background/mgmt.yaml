apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c1-deployment-background, uid: 19a5506d-31db-4737-875e-3b96b6036773, labels: {hook: 'false', kubernetes.io/metadata.name: c1-deployment-background}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c1-deployment-background, uid: d74586db-a228-4458-a3e9-4195ff3eb1ae, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c1-deployment-background, uid: 755dcace-e0d6-4320-a4a8-ed64137e09ea, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: d74586db-a228-4458-a3e9-4195ff3eb1ae}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-28ddb, namespace: c1-deployment-background, uid: 53f3b7b6-0734-4b8e-ba44-625888c982ad, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-28ddb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 755dcace-e0d6-4320-a4a8-ed64137e09ea}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-28ddb}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-28ddb-8x88f, namespace: c1-deployment-background, uid: eb31ea9c-d678-429a-a6ad-4ea3899c63f1, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-28ddb, machine-template-hash: 809326106-28ddb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-28ddb, uid: 53f3b7b6-0734-4b8e-ba44-625888c982ad}]}
  spec: {clusterName: demo, providerID: 'fake://c1-deployment-background/workers-28ddb-8x88f', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-28ddb-8x88f}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c1-deployment-background-workers-28ddb-8x88f}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-28ddb-gj98d, namespace: c1-deployment-background, uid: ef21c056-7571-4989-9d2e-f4f2aefa8332, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-28ddb, machine-template-hash: 809326106-28ddb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-28ddb, uid: 53f3b7b6-0734-4b8e-ba44-625888c982ad}]}
  spec: {clusterName: demo, providerID: 'fake://c1-deployment-background/workers-28ddb-gj98d', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-28ddb-gj98d}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c1-deployment-background-workers-28ddb-gj98d}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c1-deployment-background, uid: 8e384ccc-ef2b-4927-963e-bfe312228278, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: d74586db-a228-4458-a3e9-4195ff3eb1ae}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-28ddb-8x88f, namespace: c1-deployment-background, uid: fcf63747-cc9e-49f1-8917-89f018d5e97d, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-28ddb, machine-template-hash: 809326106-28ddb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-28ddb-8x88f, uid: eb31ea9c-d678-429a-a6ad-4ea3899c63f1}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-28ddb-gj98d, namespace: c1-deployment-background, uid: 1c62b75a-5c90-469e-8604-f29537b1229a, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-28ddb, machine-template-hash: 809326106-28ddb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-28ddb-gj98d, uid: ef21c056-7571-4989-9d2e-f4f2aefa8332}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c1-deployment-background, uid: 169094f3-622c-41ee-a965-b484c986142c, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: d74586db-a228-4458-a3e9-4195ff3eb1ae}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c1-deployment-background, uid: 90f38bc8-26d7-4b33-a1a9-dd9bfec6e969, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: d74586db-a228-4458-a3e9-4195ff3eb1ae}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c1-deployment-background, uid: 3ce0a19c-d7c2-4af7-a0bb-20cbaa45d661}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c1-deployment-background, uid: 0cfab5c4-0ea0-4d32-989b-74f9dc824912, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 90f38bc8-26d7-4b33-a1a9-dd9bfec6e969}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c1-deployment-background, uid: a9336fcc-cca7-4ce1-bb5d-766a0cd294dc, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 90f38bc8-26d7-4b33-a1a9-dd9bfec6e969}]}
