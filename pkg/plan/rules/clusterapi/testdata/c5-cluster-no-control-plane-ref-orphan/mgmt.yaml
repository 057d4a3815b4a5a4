apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-cluster-no-control-plane-ref-orphan, uid: 948a3810-589d-4120-985f-50a63a5bcc29, labels: {hook: 'false', kubernetes.io/metadata.name: c5-cluster-no-control-plane-ref-orphan}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c5-cluster-no-control-plane-ref-orphan, uid: e6280bae-9370-4d92-a72f-a8989dd0629c, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneEndpoint: {host: 127.0.0.1, port: 46229}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 607d9ea6-a35e-4a9e-9a9d-0c47ab5c4ddb, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e6280bae-9370-4d92-a72f-a8989dd0629c}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-b2gxx, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 4ec25a48-1999-4b50-a8d1-b2320e4301c9, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-b2gxx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 607d9ea6-a35e-4a9e-9a9d-0c47ab5c4ddb}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-b2gxx}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: control-plane, namespace: c5-cluster-no-control-plane-ref-orphan, uid: fca5286a-e08c-425f-96a1-d4ef01321bda, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e6280bae-9370-4d92-a72f-a8989dd0629c}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-no-control-plane-ref-orphan/control-plane', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: control-plane}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-no-control-plane-ref-orphan-control-plane}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-b2gxx-8zqjf, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 6f9262ff-fddf-4335-89cd-88dab14cc51b, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-b2gxx, machine-template-hash: 809326106-b2gxx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-b2gxx, uid: 4ec25a48-1999-4b50-a8d1-b2320e4301c9}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-no-control-plane-ref-orphan/workers-b2gxx-8zqjf', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-b2gxx-8zqjf}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-no-control-plane-ref-orphan-workers-b2gxx-8zqjf}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-b2gxx-zx2gw, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 3f9119b8-122e-42ba-af99-113820d0c6bf, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-b2gxx, machine-template-hash: 809326106-b2gxx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-b2gxx, uid: 4ec25a48-1999-4b50-a8d1-b2320e4301c9}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-no-control-plane-ref-orphan/workers-b2gxx-zx2gw', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-b2gxx-zx2gw}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-no-control-plane-ref-orphan-workers-b2gxx-zx2gw}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 84054322-9b8c-415c-958c-fd170db02f92, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e6280bae-9370-4d92-a72f-a8989dd0629c}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: control-plane, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 11191b81-b706-4d0b-b2fa-3ef9baf903c1, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: control-plane, uid: fca5286a-e08c-425f-96a1-d4ef01321bda}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-b2gxx-8zqjf, namespace: c5-cluster-no-control-plane-ref-orphan, uid: b3f5dfa6-5d26-42d4-8792-aea878ca5748, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-b2gxx, machine-template-hash: 809326106-b2gxx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-b2gxx-8zqjf, uid: 6f9262ff-fddf-4335-89cd-88dab14cc51b}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-b2gxx-zx2gw, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 8666f54b-c0fd-42fd-b6ac-ef4b256d6039, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-b2gxx, machine-template-hash: 809326106-b2gxx}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-b2gxx-zx2gw, uid: 3f9119b8-122e-42ba-af99-113820d0c6bf}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 2d53b900-d23f-463f-a0da-70d01bd24a96, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e6280bae-9370-4d92-a72f-a8989dd0629c}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 8b2d6176-dfb1-46d0-84c0-17233052a363}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c5-cluster-no-control-plane-ref-orphan, uid: 18f5e60b-2fba-4c8b-b768-cd259e22a884, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e6280bae-9370-4d92-a72f-a8989dd0629c}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c5-cluster-no-control-plane-ref-orphan, uid: dc586311-0ce6-484e-a538-84d2f67176f0, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e6280bae-9370-4d92-a72f-a8989dd0629c}]}
