apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-cluster-pre-terminate, uid: 2f56e02f-7504-4519-bf31-8542750e427a, labels: {hook: 'false', kubernetes.io/metadata.name: c5-cluster-pre-terminate}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c5-cluster-pre-terminate, uid: 2924f785-0dab-4e71-9df6-53c3340fa6a0, deletionTimestamp: '2026-12-31T23:32:18Z', finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
  status: {conditions: [{type: Deleting, status: 'True', reason: WaitingForWorkersDeletion, message: '* MachineDeployments: workers

          * MachineSets: workers-zbdg4

          * Worker Machines: workers-zbdg4-czpq8'}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c5-cluster-pre-terminate, uid: 4b2585e5-e46a-422b-bed8-daa1584616e6, deletionTimestamp: '2026-12-31T23:32:18Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 2924f785-0dab-4e71-9df6-53c3340fa6a0}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'True', reason: Deleting, message: Deleting 1 Machine}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-zbdg4, namespace: c5-cluster-pre-terminate, uid: 2b7879d7-1d47-4b19-bebe-add824809d16, deletionTimestamp: '2026-12-31T23:32:18Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-zbdg4}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 4b2585e5-e46a-422b-bed8-daa1584616e6}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-zbdg4}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'True', reason: Deleting, message: Deleting 1 Machine}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-zbdg4-czpq8, namespace: c5-cluster-pre-terminate, uid: 11e49be2-5366-4620-baf8-e5a0bcbfe97c, deletionTimestamp: '2026-12-31T23:32:19Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-zbdg4, machine-template-hash: 809326106-zbdg4}, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: backup-controller}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-zbdg4, uid: 2b7879d7-1d47-4b19-bebe-add824809d16}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-pre-terminate/workers-zbdg4-czpq8', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-zbdg4-czpq8}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-pre-terminate-workers-zbdg4-czpq8}, conditions: [{type: Deleting, status: 'True', reason: WaitingForPreTerminateHook, message: 'Waiting for pre-terminate hooks to succeed (hooks: pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup)'}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c5-cluster-pre-terminate, uid: f108a7a1-f104-455f-ae6d-cd129938b022, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 2924f785-0dab-4e71-9df6-53c3340fa6a0}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-zbdg4-czpq8, namespace: c5-cluster-pre-terminate, uid: 3a3a069c-ac5c-4ec4-bac1-27f4ac40c722, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-zbdg4, machine-template-hash: 809326106-zbdg4}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-zbdg4-czpq8, uid: 11e49be2-5366-4620-baf8-e5a0bcbfe97c}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c5-cluster-pre-terminate, uid: 7c465107-9cc8-4544-a572-a2bf1d94fe2d, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 2924f785-0dab-4e71-9df6-53c3340fa6a0}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c5-cluster-pre-terminate, uid: 763a4165-44d5-4c28-84ba-fddebf4c3a58, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 2924f785-0dab-4e71-9df6-53c3340fa6a0}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c5-cluster-pre-terminate, uid: 0d505721-1da3-487a-828b-41cfd11bbc0f}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c5-cluster-pre-terminate, uid: be228082-3b1c-455c-a6ea-2ea7f1a53adb, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 763a4165-44d5-4c28-84ba-fddebf4c3a58}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c5-cluster-pre-terminate, uid: 9d89bacb-1b99-4a47-837d-cbdb6c830343, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 763a4165-44d5-4c28-84ba-fddebf4c3a58}]}
