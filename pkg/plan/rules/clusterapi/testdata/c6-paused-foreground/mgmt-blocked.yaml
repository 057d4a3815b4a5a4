apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c6-paused-foreground, uid: d5b9e85f-c4e3-49d6-b7fe-db74b1ac456a, labels: {hook: 'false', kubernetes.io/metadata.name: c6-paused-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c6-paused-foreground, uid: 951d5c1d-b64a-4dd5-a393-b767ada6eb39, deletionTimestamp: '2026-12-31T23:29:04Z', finalizers: [cluster.cluster.x-k8s.io]}
  spec: {paused: true, controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
  status: {conditions: [{type: Deleting, status: 'False', reason: NotDeleting, message: ''}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c6-paused-foreground, uid: fd449b2a-7944-4d67-bcdf-aae4b89be252, deletionTimestamp: '2026-12-31T23:29:05Z', finalizers: [cluster.x-k8s.io/machinedeployment, foregroundDeletion], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 951d5c1d-b64a-4dd5-a393-b767ada6eb39}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'False', reason: NotDeleting, message: ''}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-jx4dx, namespace: c6-paused-foreground, uid: a50be09d-f9b1-426a-9b70-18186206d303, deletionTimestamp: '2026-12-31T23:29:05Z', finalizers: [cluster.x-k8s.io/machineset, foregroundDeletion], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-jx4dx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: fd449b2a-7944-4d67-bcdf-aae4b89be252}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-jx4dx}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'False', reason: NotDeleting, message: ''}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-jx4dx-kpsbk, namespace: c6-paused-foreground, uid: 3ce0cdb0-3284-454c-9e64-b11e60957e82, deletionTimestamp: '2026-12-31T23:29:06Z', finalizers: [machine.cluster.x-k8s.io, foregroundDeletion], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-jx4dx, machine-template-hash: 809326106-jx4dx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-jx4dx, uid: a50be09d-f9b1-426a-9b70-18186206d303}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-foreground/workers-jx4dx-kpsbk', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-jx4dx-kpsbk}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-foreground-workers-jx4dx-kpsbk}, conditions: [{type: Deleting, status: 'False', reason: NotDeleting, message: ''}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-jx4dx-mjnzw, namespace: c6-paused-foreground, uid: 57f12d2a-e510-4115-a79a-71883ef066fb, deletionTimestamp: '2026-12-31T23:29:06Z', finalizers: [machine.cluster.x-k8s.io, foregroundDeletion], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-jx4dx, machine-template-hash: 809326106-jx4dx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-jx4dx, uid: a50be09d-f9b1-426a-9b70-18186206d303}]}
  spec: {clusterName: demo, providerID: 'fake://c6-paused-foreground/workers-jx4dx-mjnzw', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-jx4dx-mjnzw}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c6-paused-foreground-workers-jx4dx-mjnzw}, conditions: [{type: Deleting, status: 'False', reason: NotDeleting, message: ''}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c6-paused-foreground, uid: e57069df-61cb-4c34-b8a8-7f31d44c2f3d, deletionTimestamp: '2026-12-31T23:29:05Z', finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 951d5c1d-b64a-4dd5-a393-b767ada6eb39}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-jx4dx-kpsbk, namespace: c6-paused-foreground, uid: 4023434f-f3e5-47f8-82eb-761d472c2ec8, deletionTimestamp: '2026-12-31T23:29:06Z', finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-jx4dx, machine-template-hash: 809326106-jx4dx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-jx4dx-kpsbk, uid: 3ce0cdb0-3284-454c-9e64-b11e60957e82}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-jx4dx-mjnzw, namespace: c6-paused-foreground, uid: dcf863da-2fdf-4d12-b49f-ad96ad996af4, deletionTimestamp: '2026-12-31T23:29:06Z', finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-jx4dx, machine-template-hash: 809326106-jx4dx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-jx4dx-mjnzw, uid: 57f12d2a-e510-4115-a79a-71883ef066fb}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c6-paused-foreground, uid: 4e4d638c-1ee7-4680-90fe-289386a7b002, deletionTimestamp: '2026-12-31T23:29:05Z', finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 951d5c1d-b64a-4dd5-a393-b767ada6eb39}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c6-paused-foreground, uid: 2d3d953f-9f84-4509-b33e-f403820fb76b}
