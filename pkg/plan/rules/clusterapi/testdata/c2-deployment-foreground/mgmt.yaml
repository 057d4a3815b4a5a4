apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c2-deployment-foreground, uid: c07269a4-308e-41aa-906e-300c8c6c7c21, labels: {hook: 'false', kubernetes.io/metadata.name: c2-deployment-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c2-deployment-foreground, uid: 8f920fba-a137-4ffc-a70b-b61cdc855627, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c2-deployment-foreground, uid: bd5e65e8-e73b-4d45-9ecb-fab9814a9359, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 8f920fba-a137-4ffc-a70b-b61cdc855627}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-xlmvw, namespace: c2-deployment-foreground, uid: fbc444e5-99d9-4863-9f55-c2edc0d2aef2, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-xlmvw}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: bd5e65e8-e73b-4d45-9ecb-fab9814a9359}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-xlmvw}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-xlmvw-snf72, namespace: c2-deployment-foreground, uid: 565b4ca7-a8e9-41d2-b231-8537a03d9726, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xlmvw, machine-template-hash: 809326106-xlmvw}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-xlmvw, uid: fbc444e5-99d9-4863-9f55-c2edc0d2aef2}]}
  spec: {clusterName: demo, providerID: 'fake://c2-deployment-foreground/workers-xlmvw-snf72', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-xlmvw-snf72}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c2-deployment-foreground-workers-xlmvw-snf72}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-xlmvw-t25vc, namespace: c2-deployment-foreground, uid: 22df7c09-d754-4cd0-914d-be501c17a92b, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xlmvw, machine-template-hash: 809326106-xlmvw}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-xlmvw, uid: fbc444e5-99d9-4863-9f55-c2edc0d2aef2}]}
  spec: {clusterName: demo, providerID: 'fake://c2-deployment-foreground/workers-xlmvw-t25vc', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-xlmvw-t25vc}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c2-deployment-foreground-workers-xlmvw-t25vc}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c2-deployment-foreground, uid: 0f3f274f-0f12-4ab8-80f9-af21e1a0b6f3, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 8f920fba-a137-4ffc-a70b-b61cdc855627}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-xlmvw-snf72, namespace: c2-deployment-foreground, uid: 5b52d586-8f91-41c9-b459-b8157e21cb43, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xlmvw, machine-template-hash: 809326106-xlmvw}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-xlmvw-snf72, uid: 565b4ca7-a8e9-41d2-b231-8537a03d9726}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-xlmvw-t25vc, namespace: c2-deployment-foreground, uid: e3c1a36c-4fd8-48bd-b80c-a873aca445c5, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xlmvw, machine-template-hash: 809326106-xlmvw}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-xlmvw-t25vc, uid: 22df7c09-d754-4cd0-914d-be501c17a92b}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c2-deployment-foreground, uid: e506f348-9dab-4f12-8b32-c6ec72f75efe, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 8f920fba-a137-4ffc-a70b-b61cdc855627}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c2-deployment-foreground, uid: 2efcafb7-60f0-4642-8eca-33b9a7aaa803, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 8f920fba-a137-4ffc-a70b-b61cdc855627}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c2-deployment-foreground, uid: a70b4ad7-5f5a-495e-b911-754828933b8a}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c2-deployment-foreground, uid: 3baadf2c-806d-4564-8d82-f142d6237412, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 2efcafb7-60f0-4642-8eca-33b9a7aaa803}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c2-deployment-foreground, uid: 23999879-27fd-42da-97f1-39e3bc6104d2, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 2efcafb7-60f0-4642-8eca-33b9a7aaa803}]}
