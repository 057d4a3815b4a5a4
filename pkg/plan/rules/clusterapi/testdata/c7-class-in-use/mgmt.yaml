apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c7-class-in-use, uid: 8a1122f9-3f33-4d00-b626-d02b4cef23eb, labels: {hook: 'false', kubernetes.io/metadata.name: c7-class-in-use}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c7-class-in-use, uid: ca65ed5f-7853-4648-940c-d47afd33a63e, finalizers: [cluster.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo-htwcr}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, topology: {classRef: {name: standard}, version: v1.34.3, workers: {machineDeployments: [{class: worker, name: workers, replicas: 2}]}}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo-x5bds}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: c7-class-in-use, uid: f52e2e13-6d48-4701-bce9-ebb62a9c535f}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: demo-workers-sbcg9, namespace: c7-class-in-use, uid: 6bf201e0-320c-4ecc-9c07-a8dcf4360946, finalizers: [cluster.x-k8s.io/machinedeployment, machinedeployment.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: ca65ed5f-7853-4648-940c-d47afd33a63e}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-c2bkj}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-qwns9}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: demo-workers-sbcg9-495qj, namespace: c7-class-in-use, uid: 4112ac01-d83d-43f0-91e3-905650eec3ac, finalizers: [machineset.topology.cluster.x-k8s.io, cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-sbcg9, machine-template-hash: 1613626374-495qj, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: demo-workers-sbcg9, uid: 6bf201e0-320c-4ecc-9c07-a8dcf4360946}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, machine-template-hash: 1613626374-495qj, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-c2bkj}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-qwns9}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-sbcg9-495qj-66xf7, namespace: c7-class-in-use, uid: 65c9a626-67d8-4228-81d0-4a3ed460c34c, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-sbcg9, cluster.x-k8s.io/set-name: demo-workers-sbcg9-495qj, machine-template-hash: 1613626374-495qj, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-sbcg9-495qj, uid: 4112ac01-d83d-43f0-91e3-905650eec3ac}]}
  spec: {clusterName: demo, providerID: 'fake://c7-class-in-use/demo-workers-sbcg9-495qj-66xf7', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-sbcg9-495qj-66xf7}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-sbcg9-495qj-66xf7}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-class-in-use-demo-workers-sbcg9-495qj-66xf7}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-sbcg9-495qj-fmk7g, namespace: c7-class-in-use, uid: dceae829-9239-4bcc-a71c-29f1d27c6cf8, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-sbcg9, cluster.x-k8s.io/set-name: demo-workers-sbcg9-495qj, machine-template-hash: 1613626374-495qj, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-sbcg9-495qj, uid: 4112ac01-d83d-43f0-91e3-905650eec3ac}]}
  spec: {clusterName: demo, providerID: 'fake://c7-class-in-use/demo-workers-sbcg9-495qj-fmk7g', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-sbcg9-495qj-fmk7g}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-sbcg9-495qj-fmk7g}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-class-in-use-demo-workers-sbcg9-495qj-fmk7g}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: demo-workers-sbcg9, namespace: c7-class-in-use, uid: fe0e7801-2e02-462a-a260-5bafdd05fcf1, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: ca65ed5f-7853-4648-940c-d47afd33a63e}]}
  status: {currentHealthy: 2}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo-x5bds, namespace: c7-class-in-use, uid: 8cd2a269-878a-471c-ac43-4934ef9b6616, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: ca65ed5f-7853-4648-940c-d47afd33a63e}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeClusterTemplate
  metadata: {name: infra, namespace: c7-class-in-use, uid: 181fa72c-d53f-453f-a550-83c6bfda4d65, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: f52e2e13-6d48-4701-bce9-ebb62a9c535f}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-sbcg9-495qj-66xf7, namespace: c7-class-in-use, uid: 194808c4-8969-4ec5-8e99-e828bf3a3233, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-sbcg9, cluster.x-k8s.io/set-name: demo-workers-sbcg9-495qj, machine-template-hash: 1613626374-495qj, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-sbcg9-495qj-66xf7, uid: 65c9a626-67d8-4228-81d0-4a3ed460c34c}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-sbcg9-495qj-fmk7g, namespace: c7-class-in-use, uid: 4bca6052-6157-4bd9-b1ae-225ee0567e56, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-sbcg9, cluster.x-k8s.io/set-name: demo-workers-sbcg9-495qj, machine-template-hash: 1613626374-495qj, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-sbcg9-495qj-fmk7g, uid: dceae829-9239-4bcc-a71c-29f1d27c6cf8}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: demo-workers-c2bkj, namespace: c7-class-in-use, uid: a88d0ca8-45ee-414b-8bdf-7f5ee1019bc9, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: ca65ed5f-7853-4648-940c-d47afd33a63e}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c7-class-in-use, uid: b9117625-35f3-40c6-9a09-e70d1a4fcd69, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: f52e2e13-6d48-4701-bce9-ebb62a9c535f}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo-htwcr, namespace: c7-class-in-use, uid: d4802f4c-2ead-48a9-adba-ef396d75ae37, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: ca65ed5f-7853-4648-940c-d47afd33a63e}]}
  status: {externalManagedControlPlane: true}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlaneTemplate
  metadata: {name: control-plane, namespace: c7-class-in-use, uid: 67a9bd04-e779-4759-8d2f-6487075c4de9, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: f52e2e13-6d48-4701-bce9-ebb62a9c535f}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-sbcg9-495qj-66xf7, namespace: c7-class-in-use, uid: 814a10f1-78ed-4008-abf0-f568ffd7552f, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-sbcg9, cluster.x-k8s.io/set-name: demo-workers-sbcg9-495qj, machine-template-hash: 1613626374-495qj, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-sbcg9-495qj-66xf7, uid: 65c9a626-67d8-4228-81d0-4a3ed460c34c}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-sbcg9-495qj-fmk7g, namespace: c7-class-in-use, uid: 71eb79ec-ab07-45e1-8574-bcb74d381163, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-sbcg9, cluster.x-k8s.io/set-name: demo-workers-sbcg9-495qj, machine-template-hash: 1613626374-495qj, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-sbcg9-495qj-fmk7g, uid: dceae829-9239-4bcc-a71c-29f1d27c6cf8}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: demo-workers-qwns9, namespace: c7-class-in-use, uid: 4c74e910-03ed-47dd-ac79-8a3cee2b667f, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: ca65ed5f-7853-4648-940c-d47afd33a63e}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: workers, namespace: c7-class-in-use, uid: 1a09d7e1-fa00-44f5-befe-59bd372fb4d0, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: f52e2e13-6d48-4701-bce9-ebb62a9c535f}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c7-class-in-use, uid: cb74ca78-c80e-4be1-9632-94ec1ad674a1}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c7-class-in-use, uid: 7f9bbb2d-a57f-4ce4-806b-b1a779ddf70b, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-htwcr, uid: d4802f4c-2ead-48a9-adba-ef396d75ae37}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c7-class-in-use, uid: e40a1e70-2d0d-4565-a8d8-2232d72d0611, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-htwcr, uid: d4802f4c-2ead-48a9-adba-ef396d75ae37}]}
