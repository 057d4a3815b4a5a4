apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c3-deployment-orphan, uid: 18cb199a-0c23-4439-a416-3668fba320a2, labels: {hook: 'false', kubernetes.io/metadata.name: c3-deployment-orphan}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c3-deployment-orphan, uid: 486023e2-a860-4721-9c0e-04caa770837d, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c3-deployment-orphan, uid: 0887e3a3-1a22-463b-b89e-6e1027a9309c, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 486023e2-a860-4721-9c0e-04caa770837d}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-g9hwf, namespace: c3-deployment-orphan, uid: d8eb958d-2c9e-4321-b0d3-a4194eb6e131, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-g9hwf}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 0887e3a3-1a22-463b-b89e-6e1027a9309c}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-g9hwf}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-g9hwf-d4wh7, namespace: c3-deployment-orphan, uid: b6e7499f-8517-4dfc-b2cb-9ad5a2a0b63a, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-g9hwf, machine-template-hash: 809326106-g9hwf}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-g9hwf, uid: d8eb958d-2c9e-4321-b0d3-a4194eb6e131}]}
  spec: {clusterName: demo, providerID: 'fake://c3-deployment-orphan/workers-g9hwf-d4wh7', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-g9hwf-d4wh7}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c3-deployment-orphan-workers-g9hwf-d4wh7}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-g9hwf-zx67v, namespace: c3-deployment-orphan, uid: 5379e23e-5287-4c37-99d3-3172c9ecd312, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-g9hwf, machine-template-hash: 809326106-g9hwf}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-g9hwf, uid: d8eb958d-2c9e-4321-b0d3-a4194eb6e131}]}
  spec: {clusterName: demo, providerID: 'fake://c3-deployment-orphan/workers-g9hwf-zx67v', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-g9hwf-zx67v}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c3-deployment-orphan-workers-g9hwf-zx67v}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c3-deployment-orphan, uid: 328ebb12-7c5a-4fa1-a858-6e52bdee779d, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 486023e2-a860-4721-9c0e-04caa770837d}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-g9hwf-d4wh7, namespace: c3-deployment-orphan, uid: a4589083-9d7e-4041-a4ac-43453ca0dadf, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-g9hwf, machine-template-hash: 809326106-g9hwf}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-g9hwf-d4wh7, uid: b6e7499f-8517-4dfc-b2cb-9ad5a2a0b63a}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-g9hwf-zx67v, namespace: c3-deployment-orphan, uid: 12e607a9-d734-4831-b3b4-97800c6b394c, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-g9hwf, machine-template-hash: 809326106-g9hwf}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-g9hwf-zx67v, uid: 5379e23e-5287-4c37-99d3-3172c9ecd312}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c3-deployment-orphan, uid: a515658e-e3cb-4ffb-9e85-8e1a7a141753, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 486023e2-a860-4721-9c0e-04caa770837d}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c3-deployment-orphan, uid: 5ed3bd9d-1396-46bf-8e1e-a323bb5dac20, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 486023e2-a860-4721-9c0e-04caa770837d}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c3-deployment-orphan, uid: d1f0c521-a13e-4910-b0ac-bba2728e923a}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c3-deployment-orphan, uid: d4d5e89e-bb74-4827-93b9-cbdcfea46ac7, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 5ed3bd9d-1396-46bf-8e1e-a323bb5dac20}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c3-deployment-orphan, uid: c7c70222-022a-4f34-9042-62f54ea7b076, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 5ed3bd9d-1396-46bf-8e1e-a323bb5dac20}]}
