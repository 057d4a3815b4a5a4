apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c3-machine-orphan, uid: 2fb56ec4-4a34-4bec-b2b6-5ad38b74117f, labels: {hook: 'false', kubernetes.io/metadata.name: c3-machine-orphan}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c3-machine-orphan, uid: 8b67daa9-2073-452a-8cc7-29e8fa942cef, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c3-machine-orphan, uid: fb180b66-3c2b-4b81-8bba-3599a8087039, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 8b67daa9-2073-452a-8cc7-29e8fa942cef}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-mfjlb, namespace: c3-machine-orphan, uid: 7c750d8f-f4e8-4d34-b447-dcf43ed2bb49, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-mfjlb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: fb180b66-3c2b-4b81-8bba-3599a8087039}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-mfjlb}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-mfjlb-xnw89, namespace: c3-machine-orphan, uid: 95d693c7-2b80-4f06-ab4b-24979da270e2, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-mfjlb, machine-template-hash: 809326106-mfjlb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-mfjlb, uid: 7c750d8f-f4e8-4d34-b447-dcf43ed2bb49}]}
  spec: {clusterName: demo, providerID: 'fake://c3-machine-orphan/workers-mfjlb-xnw89', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-mfjlb-xnw89}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c3-machine-orphan-workers-mfjlb-xnw89}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-mfjlb-zwlm8, namespace: c3-machine-orphan, uid: c5985b30-8068-4e21-9e6f-01da7e447ba2, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-mfjlb, machine-template-hash: 809326106-mfjlb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-mfjlb, uid: 7c750d8f-f4e8-4d34-b447-dcf43ed2bb49}]}
  spec: {clusterName: demo, providerID: 'fake://c3-machine-orphan/workers-mfjlb-zwlm8', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-mfjlb-zwlm8}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c3-machine-orphan-workers-mfjlb-zwlm8}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c3-machine-orphan, uid: e8032baa-a495-4742-83e7-8a3dde99fce8, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 8b67daa9-2073-452a-8cc7-29e8fa942cef}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-mfjlb-xnw89, namespace: c3-machine-orphan, uid: e1efae74-dd4d-431d-a919-f33aed6ec8a5, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-mfjlb, machine-template-hash: 809326106-mfjlb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-mfjlb-xnw89, uid: 95d693c7-2b80-4f06-ab4b-24979da270e2}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-mfjlb-zwlm8, namespace: c3-machine-orphan, uid: 3146ea37-cbb6-48c7-a8e8-9c2b671332e6, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-mfjlb, machine-template-hash: 809326106-mfjlb}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-mfjlb-zwlm8, uid: c5985b30-8068-4e21-9e6f-01da7e447ba2}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c3-machine-orphan, uid: 895c0505-6535-4857-b941-097670b00399, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 8b67daa9-2073-452a-8cc7-29e8fa942cef}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c3-machine-orphan, uid: 98e90744-3776-4a39-a2d3-d84568894d27, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 8b67daa9-2073-452a-8cc7-29e8fa942cef}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c3-machine-orphan, uid: aa1a8631-a04f-4be9-97af-5dfbb9a450bf}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c3-machine-orphan, uid: 4e3cdcf8-49d5-46cc-b85b-3142d917ca92, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 98e90744-3776-4a39-a2d3-d84568894d27}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c3-machine-orphan, uid: 429a3839-a347-4c7b-9da9-ad0cda5697de, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 98e90744-3776-4a39-a2d3-d84568894d27}]}
