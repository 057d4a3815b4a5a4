apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-cluster-foreground, uid: 4d0f24f1-ea6e-4ee4-bbb7-bedaf448e9bd, labels: {hook: 'false', kubernetes.io/metadata.name: c5-cluster-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c5-cluster-foreground, uid: 641741b0-08c6-45af-b0b0-c2e61306fe34, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c5-cluster-foreground, uid: a92f45ed-6bf4-4f67-82ff-16c69334436a, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 641741b0-08c6-45af-b0b0-c2e61306fe34}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-p5pdn, namespace: c5-cluster-foreground, uid: 909b58ba-e59d-46e5-8da7-d5049d5e7fad, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-p5pdn}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: a92f45ed-6bf4-4f67-82ff-16c69334436a}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-p5pdn}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-p5pdn-gk6r9, namespace: c5-cluster-foreground, uid: 6d3f38cd-ffba-424c-969c-524b069cab69, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-p5pdn, machine-template-hash: 809326106-p5pdn}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-p5pdn, uid: 909b58ba-e59d-46e5-8da7-d5049d5e7fad}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-foreground/workers-p5pdn-gk6r9', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-p5pdn-gk6r9}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-foreground-workers-p5pdn-gk6r9}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-p5pdn-wwzbv, namespace: c5-cluster-foreground, uid: 8b4eafee-aaf2-4892-8503-22928c4e0fcc, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-p5pdn, machine-template-hash: 809326106-p5pdn}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-p5pdn, uid: 909b58ba-e59d-46e5-8da7-d5049d5e7fad}]}
  spec: {clusterName: demo, providerID: 'fake://c5-cluster-foreground/workers-p5pdn-wwzbv', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-p5pdn-wwzbv}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c5-cluster-foreground-workers-p5pdn-wwzbv}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c5-cluster-foreground, uid: 282eab53-e0c6-4fa1-a301-c58909d0cc00, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 641741b0-08c6-45af-b0b0-c2e61306fe34}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-p5pdn-gk6r9, namespace: c5-cluster-foreground, uid: e263a551-953e-408b-bace-fed941639fd7, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-p5pdn, machine-template-hash: 809326106-p5pdn}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-p5pdn-gk6r9, uid: 6d3f38cd-ffba-424c-969c-524b069cab69}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-p5pdn-wwzbv, namespace: c5-cluster-foreground, uid: 529c8969-b2e1-40ad-9d26-c6ec06f565cd, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-p5pdn, machine-template-hash: 809326106-p5pdn}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-p5pdn-wwzbv, uid: 8b4eafee-aaf2-4892-8503-22928c4e0fcc}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c5-cluster-foreground, uid: 0fad4afb-5317-4ff8-af40-41f554b22cd0, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 641741b0-08c6-45af-b0b0-c2e61306fe34}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c5-cluster-foreground, uid: 334e1db7-6690-4758-a7f3-e45b8b9dc114, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 641741b0-08c6-45af-b0b0-c2e61306fe34}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c5-cluster-foreground, uid: 5aac5bca-505a-4fdc-b291-c914843505f8}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c5-cluster-foreground, uid: 26c09183-a6d1-4d5e-8483-6b831f5dba9a, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 334e1db7-6690-4758-a7f3-e45b8b9dc114}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c5-cluster-foreground, uid: 91ffd12e-66fb-43a3-b28d-02431b970ccd, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 334e1db7-6690-4758-a7f3-e45b8b9dc114}]}
