apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-cluster-background, uid: 72073fac-fb18-4579-8a6c-c1e89f60fc93, labels: {hook: 'false', kubernetes.io/metadata.name: c5-cluster-background}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c5-cluster-background, uid: ea583d14-a296-44fe-9676-a78b00a8a9ce, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c5-cluster-background, uid: 311683ee-f3c4-4640-a612-09fc39897e1a, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: ea583d14-a296-44fe-9676-a78b00a8a9ce}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-khf5t, namespace: c5-cluster-background, uid: 512528fc-af6e-44a7-8d8f-03f938f68a98, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-khf5t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 311683ee-f3c4-4640-a612-09fc39897e1a}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-khf5t}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-khf5t-hl9pd, namespace: c5-cluster-background, uid: b8b0ffb6-8223-4856-acac-55a02ca70cd8, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-khf5t, machine-template-hash: 809326106-khf5t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-khf5t, uid: 512528fc-af6e-44a7-8d8f-03f938f68a98}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-background/workers-khf5t-hl9pd', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-khf5t-hl9pd}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-background-workers-khf5t-hl9pd}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-khf5t-lr47r, namespace: c5-cluster-background, uid: c4494535-1030-43ba-851b-18e85c69b4f0, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-khf5t, machine-template-hash: 809326106-khf5t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-khf5t, uid: 512528fc-af6e-44a7-8d8f-03f938f68a98}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-background/workers-khf5t-lr47r', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-khf5t-lr47r}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-background-workers-khf5t-lr47r}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c5-cluster-background, uid: 316aaf92-3acd-4d71-97ed-b8d0104317e5, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: ea583d14-a296-44fe-9676-a78b00a8a9ce}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-khf5t-hl9pd, namespace: c5-cluster-background, uid: 5a5adca3-e53c-49ee-baa4-2bdc4ca5b4da, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-khf5t, machine-template-hash: 809326106-khf5t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-khf5t-hl9pd, uid: b8b0ffb6-8223-4856-acac-55a02ca70cd8}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-khf5t-lr47r, namespace: c5-cluster-background, uid: 55890b1b-b450-4b56-8e0c-626cbd261366, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-khf5t, machine-template-hash: 809326106-khf5t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-khf5t-lr47r, uid: c4494535-1030-43ba-851b-18e85c69b4f0}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c5-cluster-background, uid: 41f03334-dad2-4d72-937c-e8fbb4f84a3c, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: ea583d14-a296-44fe-9676-a78b00a8a9ce}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c5-cluster-background, uid: 51e75cd6-832a-4509-8fae-cbd720364d50, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: ea583d14-a296-44fe-9676-a78b00a8a9ce}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c5-cluster-background, uid: 7cb9dfa6-30c8-4eef-a7fe-1022db6e08e3}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c5-cluster-background, uid: 2d171c45-1bea-45ba-a8be-53d1b8e7a031, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 51e75cd6-832a-4509-8fae-cbd720364d50}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c5-cluster-background, uid: 9148e3f7-75be-411d-81c0-6521d20a60e2, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 51e75cd6-832a-4509-8fae-cbd720364d50}]}
