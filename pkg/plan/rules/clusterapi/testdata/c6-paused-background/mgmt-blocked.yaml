apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c6-paused-background, uid: 7b6da874-50dd-40f4-935c-cf9ac5b58df1, labels: {hook: 'false', kubernetes.io/metadata.name: c6-paused-background}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c6-paused-background, uid: 43b4e8b1-75c1-4f2a-9bbf-9be7e7e07889, deletionTimestamp: '2026-12-31T23:29:01Z', finalizers: [cluster.cluster.x-k8s.io]}
  spec: {paused: true, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
  status: {conditions: [{type: Deleting, status: 'False', reason: NotDeleting, message: ''}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c6-paused-background, uid: 32ab3048-c94b-47a0-afcf-6b6109d968d3, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 43b4e8b1-75c1-4f2a-9bbf-9be7e7e07889}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-c897t, namespace: c6-paused-background, uid: 20f03604-dada-488a-9f29-490e196ff623, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-c897t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 32ab3048-c94b-47a0-afcf-6b6109d968d3}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-c897t}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-c897t-phpfw, namespace: c6-paused-background, uid: 14f4f611-5a7a-4f1f-88bf-f39a9e65a544, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-c897t, machine-template-hash: 809326106-c897t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-c897t, uid: 20f03604-dada-488a-9f29-490e196ff623}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-background/workers-c897t-phpfw', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-c897t-phpfw}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-background-workers-c897t-phpfw}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-c897t-qwld5, namespace: c6-paused-background, uid: eb1959d7-a3c8-41df-8dca-3805da66708e, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-c897t, machine-template-hash: 809326106-c897t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-c897t, uid: 20f03604-dada-488a-9f29-490e196ff623}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-background/workers-c897t-qwld5', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-c897t-qwld5}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-background-workers-c897t-qwld5}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c6-paused-background, uid: 91233c60-16af-472e-aab0-fb97ea398de4, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 43b4e8b1-75c1-4f2a-9bbf-9be7e7e07889}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-c897t-phpfw, namespace: c6-paused-background, uid: f53f6fd0-ebe1-4d33-bdf8-6429caafc7f5, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-c897t, machine-template-hash: 809326106-c897t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-c897t-phpfw, uid: 14f4f611-5a7a-4f1f-88bf-f39a9e65a544}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-c897t-qwld5, namespace: c6-paused-background, uid: ae86bf9f-4cec-4eca-866c-1fc56add2f4f, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-c897t, machine-template-hash: 809326106-c897t}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-c897t-qwld5, uid: eb1959d7-a3c8-41df-8dca-3805da66708e}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c6-paused-background, uid: 6e742525-82aa-4598-bae2-ea8999087419, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 43b4e8b1-75c1-4f2a-9bbf-9be7e7e07889}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c6-paused-background, uid: bfffd7ca-c901-4574-bac5-ac56034968b6, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 43b4e8b1-75c1-4f2a-9bbf-9be7e7e07889}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c6-paused-background, uid: dfbdc054-bb8d-4a86-9df6-f21135c3d57e}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c6-paused-background, uid: 65518ddb-9a7d-48df-a328-801c1297e17c, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: bfffd7ca-c901-4574-bac5-ac56034968b6}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c6-paused-background, uid: 87f0e6cb-1923-429a-8beb-a6129e6a5270, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: bfffd7ca-c901-4574-bac5-ac56034968b6}]}
