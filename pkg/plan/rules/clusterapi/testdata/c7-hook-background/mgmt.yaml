apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c7-hook-background, uid: 8065bf99-16aa-4aee-866e-2200619eeef3, labels: {hook: 'true', kubernetes.io/metadata.name: c7-hook-background}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c7-hook-background, uid: 196ddc61-1a79-445e-bffa-429476e01ce8, finalizers: [cluster.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo-2p9lw}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, topology: {classRef: {name: standard}, version: v1.34.3, workers: {machineDeployments: [{class: worker, name: workers, replicas: 2}]}}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo-cgmrr}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: c7-hook-background, uid: 06a62c83-7ae5-46ee-b267-19ba9971180c}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: demo-workers-wvq2q, namespace: c7-hook-background, uid: 13af7508-b994-43e3-909a-3779986a69c4, finalizers: [cluster.x-k8s.io/machinedeployment, machinedeployment.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 196ddc61-1a79-445e-bffa-429476e01ce8}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-q7zbk}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-bjtws}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: demo-workers-wvq2q-jt78c, namespace: c7-hook-background, uid: e52c3aee-6749-4c55-b023-c611b4ee2f32, finalizers: [machineset.topology.cluster.x-k8s.io, cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-wvq2q, machine-template-hash: 2364614269-jt78c, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: demo-workers-wvq2q, uid: 13af7508-b994-43e3-909a-3779986a69c4}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, machine-template-hash: 2364614269-jt78c, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-q7zbk}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-bjtws}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-wvq2q-jt78c-7bjph, namespace: c7-hook-background, uid: 92a95500-38db-4825-b37f-9ef6b9588b68, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-wvq2q, cluster.x-k8s.io/set-name: demo-workers-wvq2q-jt78c, machine-template-hash: 2364614269-jt78c, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-wvq2q-jt78c, uid: e52c3aee-6749-4c55-b023-c611b4ee2f32}]}
  spec: {clusterName: demo, providerID: 'fake://c7-hook-background/demo-workers-wvq2q-jt78c-7bjph', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-wvq2q-jt78c-7bjph}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-wvq2q-jt78c-7bjph}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-hook-background-demo-workers-wvq2q-jt78c-7bjph}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-wvq2q-jt78c-p4gcl, namespace: c7-hook-background, uid: ea2f55af-1945-4e43-ba4d-e653e768a159, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-wvq2q, cluster.x-k8s.io/set-name: demo-workers-wvq2q-jt78c, machine-template-hash: 2364614269-jt78c, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-wvq2q-jt78c, uid: e52c3aee-6749-4c55-b023-c611b4ee2f32}]}
  spec: {clusterName: demo, providerID: 'fake://c7-hook-background/demo-workers-wvq2q-jt78c-p4gcl', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-wvq2q-jt78c-p4gcl}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-wvq2q-jt78c-p4gcl}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-hook-background-demo-workers-wvq2q-jt78c-p4gcl}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: demo-workers-wvq2q, namespace: c7-hook-background, uid: d7519c66-c3a6-4f04-b5f9-f44c09d44aec, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 196ddc61-1a79-445e-bffa-429476e01ce8}]}
  status: {currentHealthy: 2}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo-cgmrr, namespace: c7-hook-background, uid: f7c39649-f06d-4a9a-82a8-68fb866aacf8, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: 196ddc61-1a79-445e-bffa-429476e01ce8}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeClusterTemplate
  metadata: {name: infra, namespace: c7-hook-background, uid: 5bc0bea9-ae04-464a-9704-55f48d89c778, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 06a62c83-7ae5-46ee-b267-19ba9971180c}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-wvq2q-jt78c-7bjph, namespace: c7-hook-background, uid: bde4cbb4-7309-4bca-8e31-55c3bba2a745, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-wvq2q, cluster.x-k8s.io/set-name: demo-workers-wvq2q-jt78c, machine-template-hash: 2364614269-jt78c, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-wvq2q-jt78c-7bjph, uid: 92a95500-38db-4825-b37f-9ef6b9588b68}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-wvq2q-jt78c-p4gcl, namespace: c7-hook-background, uid: 5d1bf5dc-ce01-4041-af94-f74fa8abec81, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-wvq2q, cluster.x-k8s.io/set-name: demo-workers-wvq2q-jt78c, machine-template-hash: 2364614269-jt78c, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-wvq2q-jt78c-p4gcl, uid: ea2f55af-1945-4e43-ba4d-e653e768a159}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: demo-workers-q7zbk, namespace: c7-hook-background, uid: d8e139d2-77f5-4ab6-a437-6c477fd5362a, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 196ddc61-1a79-445e-bffa-429476e01ce8}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c7-hook-background, uid: 72e5b3ad-75cd-40eb-923b-ece500435cb3, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 06a62c83-7ae5-46ee-b267-19ba9971180c}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo-2p9lw, namespace: c7-hook-background, uid: de560c66-1975-4d92-874f-fb087f7a08d0, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: 196ddc61-1a79-445e-bffa-429476e01ce8}]}
  status: {externalManagedControlPlane: true}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlaneTemplate
  metadata: {name: control-plane, namespace: c7-hook-background, uid: a5d4c593-2b67-4ff8-a3ab-a7bdd8c08433, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 06a62c83-7ae5-46ee-b267-19ba9971180c}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-wvq2q-jt78c-7bjph, namespace: c7-hook-background, uid: 584b816c-a164-46bd-b061-b29e85befcf2, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-wvq2q, cluster.x-k8s.io/set-name: demo-workers-wvq2q-jt78c, machine-template-hash: 2364614269-jt78c, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-wvq2q-jt78c-7bjph, uid: 92a95500-38db-4825-b37f-9ef6b9588b68}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-wvq2q-jt78c-p4gcl, namespace: c7-hook-background, uid: 837a5780-7ba4-443b-9419-6aa98f6747db, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-wvq2q, cluster.x-k8s.io/set-name: demo-workers-wvq2q-jt78c, machine-template-hash: 2364614269-jt78c, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-wvq2q-jt78c-p4gcl, uid: ea2f55af-1945-4e43-ba4d-e653e768a159}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: demo-workers-bjtws, namespace: c7-hook-background, uid: 2b6504a7-aa05-4e30-8870-bff37836c1d4, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 196ddc61-1a79-445e-bffa-429476e01ce8}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: workers, namespace: c7-hook-background, uid: ca329a5f-2034-4dc9-8d5b-66f84d9d4d14, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 06a62c83-7ae5-46ee-b267-19ba9971180c}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c7-hook-background, uid: 5d2d20aa-1fd5-4357-8559-fa55c0c9ec92}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c7-hook-background, uid: ac65df92-5d30-46c5-9f80-ad6cb28d316c, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-2p9lw, uid: de560c66-1975-4d92-874f-fb087f7a08d0}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c7-hook-background, uid: 14507ba3-e28c-4cb6-88fb-b2403b4ce07b, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-2p9lw, uid: de560c66-1975-4d92-874f-fb087f7a08d0}]}
- apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  metadata: {name: backup, uid: ba8ccbe4-2182-4517-8699-14206ad9c747}
  spec: {namespaceSelector: {matchLabels: {hook: 'true'}}}
  status: {handlers: [{failurePolicy: Fail, name: backup.backup, requestHook: {apiVersion: hooks.runtime.cluster.x-k8s.io/v1alpha1, hook: BeforeClusterDelete}, timeoutSeconds: 10}]}
