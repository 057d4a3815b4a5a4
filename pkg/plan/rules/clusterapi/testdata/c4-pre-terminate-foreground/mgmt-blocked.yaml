apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c4-pre-terminate-foreground, uid: 1e61c5bb-87b4-4605-b741-7635295840e8, labels: {hook: 'false', kubernetes.io/metadata.name: c4-pre-terminate-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c4-pre-terminate-foreground, uid: 700d5394-28ed-48a2-b90b-5146ca2fa669, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c4-pre-terminate-foreground, uid: 5afd3e7c-2a26-42b7-9b33-5ff3cbaaeb4e, deletionTimestamp: '2026-12-31T23:27:31Z', finalizers: [cluster.x-k8s.io/machinedeployment, foregroundDeletion], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 700d5394-28ed-48a2-b90b-5146ca2fa669}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'True', reason: Deleting, message: Deleting 1 Machine}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-p7678, namespace: c4-pre-terminate-foreground, uid: d2dcd508-5490-4393-b6de-bc9c59ca84a9, deletionTimestamp: '2026-12-31T23:27:32Z', finalizers: [cluster.x-k8s.io/machineset, foregroundDeletion], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-p7678}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 5afd3e7c-2a26-42b7-9b33-5ff3cbaaeb4e}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-p7678}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'True', reason: Deleting, message: Deleting 1 Machine}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-p7678-5qqcn, namespace: c4-pre-terminate-foreground, uid: 488bd989-494f-4f04-8ccf-b6e640a4b976, deletionTimestamp: '2026-12-31T23:27:32Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-p7678, machine-template-hash: 809326106-p7678}, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: backup-controller}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-p7678, uid: d2dcd508-5490-4393-b6de-bc9c59ca84a9}]}
  spec: {clusterName: demo, providerID: 'fake://c4-pre-terminate-foreground/workers-p7678-5qqcn', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-p7678-5qqcn}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-pre-terminate-foreground-workers-p7678-5qqcn}, conditions: [{type: Deleting, status: 'True', reason: WaitingForPreTerminateHook, message: 'Waiting for pre-terminate hooks to succeed (hooks: pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup)'}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c4-pre-terminate-foreground, uid: e9c8fe43-795b-4294-94ea-1dc9ff4302f7, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 700d5394-28ed-48a2-b90b-5146ca2fa669}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c4-pre-terminate-foreground, uid: 1fc968f2-bfe0-4665-815d-fb66fe598306, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 700d5394-28ed-48a2-b90b-5146ca2fa669}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c4-pre-terminate-foreground, uid: 8a212cb3-0020-4b46-97d6-3bff5b404ae4, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 700d5394-28ed-48a2-b90b-5146ca2fa669}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c4-pre-terminate-foreground, uid: 3ba82600-623a-475f-bf30-65527eccc7a9}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c4-pre-terminate-foreground, uid: ce673605-0315-468e-8064-5869cf268bc8, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 8a212cb3-0020-4b46-97d6-3bff5b404ae4}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c4-pre-terminate-foreground, uid: 4befa99f-8453-493d-ba40-5a06c03959ea, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 8a212cb3-0020-4b46-97d6-3bff5b404ae4}]}
