apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c8-kubeadm-orphan, uid: fd3b4adb-ec79-4bf4-9926-363edb466526, labels: {hook: 'false', kubernetes.io/metadata.name: c8-kubeadm-orphan}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c8-kubeadm-orphan, uid: 9b7db6d1-983f-4b23-ac8e-cbdec3cb70a6, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 46229}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c8-kubeadm-orphan, uid: 7af5b601-9099-4972-8552-facebec178bb, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 9b7db6d1-983f-4b23-ac8e-cbdec3cb70a6}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-kmzmp, namespace: c8-kubeadm-orphan, uid: 656d61f6-3dc0-43a9-90ba-35e685895ba5, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-kmzmp}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 7af5b601-9099-4972-8552-facebec178bb}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-kmzmp}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-k4wqt, namespace: c8-kubeadm-orphan, uid: 966a40f3-0c26-4808-af5f-ca3c8a756d7b, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 607f1ac6-a774-4a9e-93b4-ad26af176a65}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-orphan/demo-k4wqt', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-k4wqt}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: demo-k4wqt}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-orphan-demo-k4wqt}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-kmzmp-8nhbw, namespace: c8-kubeadm-orphan, uid: 13b6005d-f399-41ff-b92c-9f22c6dd5a70, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-kmzmp, machine-template-hash: 809326106-kmzmp}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-kmzmp, uid: 656d61f6-3dc0-43a9-90ba-35e685895ba5}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-orphan/workers-kmzmp-8nhbw', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-kmzmp-8nhbw}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-orphan-workers-kmzmp-8nhbw}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-kmzmp-jzfrj, namespace: c8-kubeadm-orphan, uid: 0fdc4f54-9423-41f3-9f6d-65d7bb5c99d5, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-kmzmp, machine-template-hash: 809326106-kmzmp}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-kmzmp, uid: 656d61f6-3dc0-43a9-90ba-35e685895ba5}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-orphan/workers-kmzmp-jzfrj', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-kmzmp-jzfrj}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-orphan-workers-kmzmp-jzfrj}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c8-kubeadm-orphan, uid: dc0cacf3-d87b-4520-aa78-01d05ba2d3bf, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 9b7db6d1-983f-4b23-ac8e-cbdec3cb70a6}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-k4wqt, namespace: c8-kubeadm-orphan, uid: 85e47dea-62c0-4e57-9d85-acad35011b37, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-k4wqt, uid: 966a40f3-0c26-4808-af5f-ca3c8a756d7b}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-kmzmp-8nhbw, namespace: c8-kubeadm-orphan, uid: 0e18496c-a9bb-4aba-a162-e0d2dc1f5392, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-kmzmp, machine-template-hash: 809326106-kmzmp}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-kmzmp-8nhbw, uid: 13b6005d-f399-41ff-b92c-9f22c6dd5a70}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-kmzmp-jzfrj, namespace: c8-kubeadm-orphan, uid: 420098e0-4845-4da4-80a4-45ff570be637, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-kmzmp, machine-template-hash: 809326106-kmzmp}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-kmzmp-jzfrj, uid: 0fdc4f54-9423-41f3-9f6d-65d7bb5c99d5}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: control-plane, namespace: c8-kubeadm-orphan, uid: 6fbb0d03-1a23-4931-858a-82e551ab004c, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 9b7db6d1-983f-4b23-ac8e-cbdec3cb70a6}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c8-kubeadm-orphan, uid: c67de00b-1abe-4e96-ad47-7aad7b773d5c, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 9b7db6d1-983f-4b23-ac8e-cbdec3cb70a6}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: demo, namespace: c8-kubeadm-orphan, uid: 607f1ac6-a774-4a9e-93b4-ad26af176a65, finalizers: [kubeadm.controlplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 9b7db6d1-983f-4b23-ac8e-cbdec3cb70a6}]}
  spec: {replicas: 1}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata: {name: demo-k4wqt, namespace: c8-kubeadm-orphan, uid: f7dddd6f-d261-4cf5-8d66-7306a84cc7e6, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-k4wqt, uid: 966a40f3-0c26-4808-af5f-ca3c8a756d7b}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c8-kubeadm-orphan, uid: 704d6e46-7a3c-4b01-95d3-2effe496f810}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c8-kubeadm-orphan, uid: 5c081a26-eb23-403d-8a37-21aca622c408, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 607f1ac6-a774-4a9e-93b4-ad26af176a65}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-etcd, namespace: c8-kubeadm-orphan, uid: a6018e86-4985-454e-94f4-214d4b1aab34, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 607f1ac6-a774-4a9e-93b4-ad26af176a65}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c8-kubeadm-orphan, uid: 7a05701f-3f9d-425e-b653-1788a93f3000, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 607f1ac6-a774-4a9e-93b4-ad26af176a65}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-proxy, namespace: c8-kubeadm-orphan, uid: cca078fb-8225-456c-a0cf-16efc4197ded, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 607f1ac6-a774-4a9e-93b4-ad26af176a65}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-sa, namespace: c8-kubeadm-orphan, uid: 83f747d5-bd5c-4837-b3e3-b844cdec9cc7, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 607f1ac6-a774-4a9e-93b4-ad26af176a65}]}
