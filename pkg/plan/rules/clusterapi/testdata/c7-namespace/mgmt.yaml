apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c7-namespace, uid: 4809f1c6-3dcf-4082-9f9f-8820d5384c36, labels: {hook: 'false', kubernetes.io/metadata.name: c7-namespace}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c7-namespace, uid: 7078e5f7-96d1-4fff-ad89-2d1aab49b9b0, finalizers: [cluster.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo-dwwrq}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, topology: {classRef: {name: standard}, version: v1.34.3, workers: {machineDeployments: [{class: worker, name: workers, replicas: 2}]}}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo-tp8ss}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: c7-namespace, uid: bb8efd96-8ff3-4a94-b463-fa3df4834e17}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: demo-workers-2qlxc, namespace: c7-namespace, uid: a6d5d2c1-f04e-4a4a-ab1a-ab6361421df7, finalizers: [machinedeployment.topology.cluster.x-k8s.io, cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 7078e5f7-96d1-4fff-ad89-2d1aab49b9b0}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-qqcgz}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-b5tv9}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: demo-workers-2qlxc-phb6g, namespace: c7-namespace, uid: 740dbdae-2a68-404c-8e32-2d83c1b9bf9a, finalizers: [cluster.x-k8s.io/machineset, machineset.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-2qlxc, machine-template-hash: 2869562316-phb6g, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: demo-workers-2qlxc, uid: a6d5d2c1-f04e-4a4a-ab1a-ab6361421df7}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, machine-template-hash: 2869562316-phb6g, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-qqcgz}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-b5tv9}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-2qlxc-phb6g-8488z, namespace: c7-namespace, uid: 02600893-8caa-4b00-93d6-1e265a31c9d8, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-2qlxc, cluster.x-k8s.io/set-name: demo-workers-2qlxc-phb6g, machine-template-hash: 2869562316-phb6g, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-2qlxc-phb6g, uid: 740dbdae-2a68-404c-8e32-2d83c1b9bf9a}]}
  spec: {clusterName: demo, providerID: 'fake://c7-namespace/demo-workers-2qlxc-phb6g-8488z', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-2qlxc-phb6g-8488z}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-2qlxc-phb6g-8488z}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-namespace-demo-workers-2qlxc-phb6g-8488z}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-2qlxc-phb6g-p8skr, namespace: c7-namespace, uid: 4ea9f2c1-c928-4337-a1ac-cddbfb2e5e55, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-2qlxc, cluster.x-k8s.io/set-name: demo-workers-2qlxc-phb6g, machine-template-hash: 2869562316-phb6g, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-2qlxc-phb6g, uid: 740dbdae-2a68-404c-8e32-2d83c1b9bf9a}]}
  spec: {clusterName: demo, providerID: 'fake://c7-namespace/demo-workers-2qlxc-phb6g-p8skr', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-2qlxc-phb6g-p8skr}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-2qlxc-phb6g-p8skr}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-namespace-demo-workers-2qlxc-phb6g-p8skr}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: demo-workers-2qlxc, namespace: c7-namespace, uid: 1f9a1e7b-5fa5-4816-89c7-2a1c8f314343, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 7078e5f7-96d1-4fff-ad89-2d1aab49b9b0}]}
  status: {currentHealthy: 2}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo-tp8ss, namespace: c7-namespace, uid: 7faec71c-12c2-4b0e-9f79-543a7d3f9f4b, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: 7078e5f7-96d1-4fff-ad89-2d1aab49b9b0}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeClusterTemplate
  metadata: {name: infra, namespace: c7-namespace, uid: 4bc44a57-4cee-4df9-b4dc-d54dd538d876, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bb8efd96-8ff3-4a94-b463-fa3df4834e17}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-2qlxc-phb6g-8488z, namespace: c7-namespace, uid: 07d4e20a-e94e-4308-9f69-0b113c7bf998, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-2qlxc, cluster.x-k8s.io/set-name: demo-workers-2qlxc-phb6g, machine-template-hash: 2869562316-phb6g, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-2qlxc-phb6g-8488z, uid: 02600893-8caa-4b00-93d6-1e265a31c9d8}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-2qlxc-phb6g-p8skr, namespace: c7-namespace, uid: 4f06e4d9-8694-4610-a667-9db8ec3e0d37, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-2qlxc, cluster.x-k8s.io/set-name: demo-workers-2qlxc-phb6g, machine-template-hash: 2869562316-phb6g, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-2qlxc-phb6g-p8skr, uid: 4ea9f2c1-c928-4337-a1ac-cddbfb2e5e55}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: demo-workers-qqcgz, namespace: c7-namespace, uid: e066298b-4cdd-4989-a7b8-a61b64672cd5, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 7078e5f7-96d1-4fff-ad89-2d1aab49b9b0}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c7-namespace, uid: e93e4881-02fc-453a-8a01-8af3255664ab, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bb8efd96-8ff3-4a94-b463-fa3df4834e17}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo-dwwrq, namespace: c7-namespace, uid: 7832b582-aaf1-4cc0-8068-d59d9d5eed2b, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: 7078e5f7-96d1-4fff-ad89-2d1aab49b9b0}]}
  status: {externalManagedControlPlane: true}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlaneTemplate
  metadata: {name: control-plane, namespace: c7-namespace, uid: bc080ebe-8655-4191-836d-dba2f6775a79, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bb8efd96-8ff3-4a94-b463-fa3df4834e17}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-2qlxc-phb6g-8488z, namespace: c7-namespace, uid: 0d9b5547-4a1f-43cb-8a3a-16548b8487d5, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-2qlxc, cluster.x-k8s.io/set-name: demo-workers-2qlxc-phb6g, machine-template-hash: 2869562316-phb6g, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-2qlxc-phb6g-8488z, uid: 02600893-8caa-4b00-93d6-1e265a31c9d8}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-2qlxc-phb6g-p8skr, namespace: c7-namespace, uid: f2c3daad-64b2-4754-89cc-9a68cf0cfcb3, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-2qlxc, cluster.x-k8s.io/set-name: demo-workers-2qlxc-phb6g, machine-template-hash: 2869562316-phb6g, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-2qlxc-phb6g-p8skr, uid: 4ea9f2c1-c928-4337-a1ac-cddbfb2e5e55}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: demo-workers-b5tv9, namespace: c7-namespace, uid: 793bc494-e8bb-429a-a1d8-07c796383318, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 7078e5f7-96d1-4fff-ad89-2d1aab49b9b0}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: workers, namespace: c7-namespace, uid: 1305c96d-8eed-44b9-9ea3-a4749c0942dc, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bb8efd96-8ff3-4a94-b463-fa3df4834e17}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c7-namespace, uid: 907c44db-486a-471e-a25e-367fce241f17}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c7-namespace, uid: 6b2d8785-b746-4eed-bbee-832507409fae, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-dwwrq, uid: 7832b582-aaf1-4cc0-8068-d59d9d5eed2b}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c7-namespace, uid: 781b4f88-7bad-4a1d-b955-dac0ef7615d9, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-dwwrq, uid: 7832b582-aaf1-4cc0-8068-d59d9d5eed2b}]}
