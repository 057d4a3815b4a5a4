apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c4-pre-terminate-background, uid: 92d9cda6-4f35-4cc2-9dfa-497343b811f3, labels: {hook: 'false', kubernetes.io/metadata.name: c4-pre-terminate-background}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c4-pre-terminate-background, uid: a9fcfb5e-b5a7-448b-b9fa-27ecb45f120d, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c4-pre-terminate-background, uid: d5e7f377-4fa0-4594-bff4-4333d2679423, deletionTimestamp: '2026-12-31T23:27:22Z', finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: a9fcfb5e-b5a7-448b-b9fa-27ecb45f120d}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'True', reason: Deleting, message: Deleting 1 Machine}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-4cdjl, namespace: c4-pre-terminate-background, uid: 72df9bff-ad3f-4d47-a848-a147a512b85c, deletionTimestamp: '2026-12-31T23:27:22Z', finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-4cdjl}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: d5e7f377-4fa0-4594-bff4-4333d2679423}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-4cdjl}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
  status: {conditions: [{type: Deleting, status: 'True', reason: Deleting, message: Deleting 1 Machine}]}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-4cdjl-2bxrn, namespace: c4-pre-terminate-background, uid: 394f07ae-252a-49b4-9fe2-6ffcd87e51b2, deletionTimestamp: '2026-12-31T23:27:23Z', finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-4cdjl, machine-template-hash: 809326106-4cdjl}, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: backup-controller}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-4cdjl, uid: 72df9bff-ad3f-4d47-a848-a147a512b85c}]}
  spec: {clusterName: demo, providerID: 'fake://c4-pre-terminate-background/workers-4cdjl-2bxrn', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-4cdjl-2bxrn}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-pre-terminate-background-workers-4cdjl-2bxrn}, conditions: [{type: Deleting, status: 'True', reason: WaitingForPreTerminateHook, message: 'Waiting for pre-terminate hooks to succeed (hooks: pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup)'}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c4-pre-terminate-background, uid: cdf827f3-9e79-40c3-9504-0178b813a682, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: a9fcfb5e-b5a7-448b-b9fa-27ecb45f120d}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-4cdjl-2bxrn, namespace: c4-pre-terminate-background, uid: 0384df7a-b952-4e9f-81f4-51c591a28484, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-4cdjl, machine-template-hash: 809326106-4cdjl}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-4cdjl-2bxrn, uid: 394f07ae-252a-49b4-9fe2-6ffcd87e51b2}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c4-pre-terminate-background, uid: fcd8b6a1-609a-44fd-9b95-23cf1625b71f, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: a9fcfb5e-b5a7-448b-b9fa-27ecb45f120d}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c4-pre-terminate-background, uid: cfe19a04-ca6f-4304-945e-9e3b0e9bc8a8, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: a9fcfb5e-b5a7-448b-b9fa-27ecb45f120d}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c4-pre-terminate-background, uid: 8327b2a1-23df-440c-8f76-c7aea766380c}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c4-pre-terminate-background, uid: e6f68b65-0872-4a84-a2c4-85b17a8ebd84, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: cfe19a04-ca6f-4304-945e-9e3b0e9bc8a8}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c4-pre-terminate-background, uid: 4a6c8d75-e4c8-4958-87ee-d7e753f1533c, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: cfe19a04-ca6f-4304-945e-9e3b0e9bc8a8}]}
