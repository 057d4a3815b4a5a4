apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c7-topology-deployment, uid: 15278971-92a1-4043-aa3b-b01a1aec6390, labels: {hook: 'false', kubernetes.io/metadata.name: c7-topology-deployment}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c7-topology-deployment, uid: c89645d0-310b-490c-bccd-4452405d7907, finalizers: [cluster.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo-bxppt}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, topology: {classRef: {name: standard}, version: v1.34.3, workers: {machineDeployments: [{class: worker, name: workers, replicas: 2}]}}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo-j5gd9}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: c7-topology-deployment, uid: 267de491-a6a5-47fd-9201-5f27f6daff79}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: demo-workers-rflsw, namespace: c7-topology-deployment, uid: 097e3c8a-91da-4e86-b1e8-66d4282f7b79, finalizers: [cluster.x-k8s.io/machinedeployment, machinedeployment.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: c89645d0-310b-490c-bccd-4452405d7907}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-wlkpq}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-lkptd}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: demo-workers-rflsw-lxkjq, namespace: c7-topology-deployment, uid: 0a968164-1b25-4319-ba01-13749c24d4e7, finalizers: [cluster.x-k8s.io/machineset, machineset.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-rflsw, machine-template-hash: 4218832156-lxkjq, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: demo-workers-rflsw, uid: 097e3c8a-91da-4e86-b1e8-66d4282f7b79}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, machine-template-hash: 4218832156-lxkjq, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-wlkpq}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-lkptd}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-rflsw-lxkjq-c25c6, namespace: c7-topology-deployment, uid: df0985d0-f9c1-409a-b499-782e134e0944, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-rflsw, cluster.x-k8s.io/set-name: demo-workers-rflsw-lxkjq, machine-template-hash: 4218832156-lxkjq, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-rflsw-lxkjq, uid: 0a968164-1b25-4319-ba01-13749c24d4e7}]}
  spec: {clusterName: demo, providerID: 'fake://c7-topology-deployment/demo-workers-rflsw-lxkjq-c25c6', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-rflsw-lxkjq-c25c6}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-rflsw-lxkjq-c25c6}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-topology-deployment-demo-workers-rflsw-lxkjq-c25c6}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-rflsw-lxkjq-n9xq4, namespace: c7-topology-deployment, uid: 61276119-ebbc-4bb2-be50-63214489c7ed, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-rflsw, cluster.x-k8s.io/set-name: demo-workers-rflsw-lxkjq, machine-template-hash: 4218832156-lxkjq, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-rflsw-lxkjq, uid: 0a968164-1b25-4319-ba01-13749c24d4e7}]}
  spec: {clusterName: demo, providerID: 'fake://c7-topology-deployment/demo-workers-rflsw-lxkjq-n9xq4', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-rflsw-lxkjq-n9xq4}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-rflsw-lxkjq-n9xq4}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-topology-deployment-demo-workers-rflsw-lxkjq-n9xq4}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: demo-workers-rflsw, namespace: c7-topology-deployment, uid: 0d787366-8f9b-43c5-8cb9-2c73a49e0fa7, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: c89645d0-310b-490c-bccd-4452405d7907}]}
  status: {currentHealthy: 2}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo-j5gd9, namespace: c7-topology-deployment, uid: 748d5508-4d29-44e0-a810-cc47ea7336e1, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: c89645d0-310b-490c-bccd-4452405d7907}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeClusterTemplate
  metadata: {name: infra, namespace: c7-topology-deployment, uid: fc7423a5-27f0-4426-87cc-ac3fa1624b4f, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 267de491-a6a5-47fd-9201-5f27f6daff79}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-rflsw-lxkjq-c25c6, namespace: c7-topology-deployment, uid: 09661dcc-ca52-4c0e-9755-0265cfc59ccd, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-rflsw, cluster.x-k8s.io/set-name: demo-workers-rflsw-lxkjq, machine-template-hash: 4218832156-lxkjq, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-rflsw-lxkjq-c25c6, uid: df0985d0-f9c1-409a-b499-782e134e0944}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-rflsw-lxkjq-n9xq4, namespace: c7-topology-deployment, uid: 8a6147a1-452b-4f3d-8650-77b0176bd4aa, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-rflsw, cluster.x-k8s.io/set-name: demo-workers-rflsw-lxkjq, machine-template-hash: 4218832156-lxkjq, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-rflsw-lxkjq-n9xq4, uid: 61276119-ebbc-4bb2-be50-63214489c7ed}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: demo-workers-wlkpq, namespace: c7-topology-deployment, uid: 056bd77e-8e2f-4a2a-8151-f33e4d16e72f, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: c89645d0-310b-490c-bccd-4452405d7907}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c7-topology-deployment, uid: b094f3d4-c679-4ee6-823e-3c8cb079960a, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 267de491-a6a5-47fd-9201-5f27f6daff79}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo-bxppt, namespace: c7-topology-deployment, uid: 22459ced-3e9b-4397-80a0-d421d9b60a80, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: c89645d0-310b-490c-bccd-4452405d7907}]}
  status: {externalManagedControlPlane: true}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlaneTemplate
  metadata: {name: control-plane, namespace: c7-topology-deployment, uid: bec1b5b1-af3f-4905-9eae-cf0023f3db8d, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 267de491-a6a5-47fd-9201-5f27f6daff79}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-rflsw-lxkjq-c25c6, namespace: c7-topology-deployment, uid: 5ab02dbc-42d5-4504-a19a-f31ee8c60965, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-rflsw, cluster.x-k8s.io/set-name: demo-workers-rflsw-lxkjq, machine-template-hash: 4218832156-lxkjq, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-rflsw-lxkjq-c25c6, uid: df0985d0-f9c1-409a-b499-782e134e0944}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-rflsw-lxkjq-n9xq4, namespace: c7-topology-deployment, uid: 581d3a3f-0651-4b4d-a862-906fc3af8fb5, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-rflsw, cluster.x-k8s.io/set-name: demo-workers-rflsw-lxkjq, machine-template-hash: 4218832156-lxkjq, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-rflsw-lxkjq-n9xq4, uid: 61276119-ebbc-4bb2-be50-63214489c7ed}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: demo-workers-lkptd, namespace: c7-topology-deployment, uid: 11a9fd52-1717-4a09-a816-5870c5fec6af, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: c89645d0-310b-490c-bccd-4452405d7907}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: workers, namespace: c7-topology-deployment, uid: 3eb45c78-3697-4a72-9c1a-2f3947b7f9ce, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: 267de491-a6a5-47fd-9201-5f27f6daff79}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c7-topology-deployment, uid: c86e1f71-e59e-4598-9a64-a26904007166}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c7-topology-deployment, uid: b1c94985-215d-437e-909c-a576128d859e, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-bxppt, uid: 22459ced-3e9b-4397-80a0-d421d9b60a80}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c7-topology-deployment, uid: e32e2cd2-2f4a-4f81-bbc8-a3e2028c604a, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-bxppt, uid: 22459ced-3e9b-4397-80a0-d421d9b60a80}]}
