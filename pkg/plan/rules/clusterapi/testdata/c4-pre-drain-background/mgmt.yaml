apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c4-pre-drain-background, uid: d6063a07-384f-4c77-9ae6-184387d7ed06, labels: {hook: 'false', kubernetes.io/metadata.name: c4-pre-drain-background}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c4-pre-drain-background, uid: 7090f5d2-6f07-46c9-bea4-5073ac9d6717, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c4-pre-drain-background, uid: 4ca34dd5-7d7a-4178-a671-c85a0c378164, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 7090f5d2-6f07-46c9-bea4-5073ac9d6717}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-8bppd, namespace: c4-pre-drain-background, uid: 9cab893b-b4e0-4288-962e-af54f74a4286, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-8bppd}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 4ca34dd5-7d7a-4178-a671-c85a0c378164}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-8bppd}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-8bppd-8nw6r, namespace: c4-pre-drain-background, uid: 0f3f6d3c-311a-4827-aeb6-5b8a6cdc442c, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-8bppd, machine-template-hash: 809326106-8bppd}, annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: backup-controller}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-8bppd, uid: 9cab893b-b4e0-4288-962e-af54f74a4286}]}
  spec: {clusterName: demo, providerID: 'fake://c4-pre-drain-background/workers-8bppd-8nw6r', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-8bppd-8nw6r}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-pre-drain-background-workers-8bppd-8nw6r}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-8bppd-kqkzm, namespace: c4-pre-drain-background, uid: 6cfb6bf6-c87f-461d-845d-e00144c54291, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-8bppd, machine-template-hash: 809326106-8bppd}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-8bppd, uid: 9cab893b-b4e0-4288-962e-af54f74a4286}]}
  spec: {clusterName: demo, providerID: 'fake://c4-pre-drain-background/workers-8bppd-kqkzm', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-8bppd-kqkzm}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-pre-drain-background-workers-8bppd-kqkzm}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c4-pre-drain-background, uid: 9ab12e72-a4f4-418d-81a3-7aad50721b38, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 7090f5d2-6f07-46c9-bea4-5073ac9d6717}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-8bppd-8nw6r, namespace: c4-pre-drain-background, uid: be1de161-9069-4a82-8818-d69efdcc7093, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-8bppd, machine-template-hash: 809326106-8bppd}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-8bppd-8nw6r, uid: 0f3f6d3c-311a-4827-aeb6-5b8a6cdc442c}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-8bppd-kqkzm, namespace: c4-pre-drain-background, uid: 6f2820da-b007-4f55-a28d-450d063ff58d, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-8bppd, machine-template-hash: 809326106-8bppd}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-8bppd-kqkzm, uid: 6cfb6bf6-c87f-461d-845d-e00144c54291}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c4-pre-drain-background, uid: e02135ca-fb98-4145-933f-4d07b2d457a4, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 7090f5d2-6f07-46c9-bea4-5073ac9d6717}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c4-pre-drain-background, uid: b9ce1ed0-725e-4616-a183-8571281207c2, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 7090f5d2-6f07-46c9-bea4-5073ac9d6717}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c4-pre-drain-background, uid: 152b50ff-9558-40e5-8b0e-250001784c2f}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c4-pre-drain-background, uid: 613fa224-e7b7-4b38-aea1-f7ab0b5d7544, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: b9ce1ed0-725e-4616-a183-8571281207c2}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c4-pre-drain-background, uid: ac3b9a39-c090-4b68-bc31-0fcf9322e1a5, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: b9ce1ed0-725e-4616-a183-8571281207c2}]}
