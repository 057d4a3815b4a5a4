apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c7-hook-foreground, uid: 08f8f633-0826-4820-b548-bf80183a41ba, labels: {hook: 'true', kubernetes.io/metadata.name: c7-hook-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c7-hook-foreground, uid: e142444b-90cf-43d1-9576-3d400a860f88, finalizers: [cluster.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo-s9hcb}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, topology: {classRef: {name: standard}, version: v1.34.3, workers: {machineDeployments: [{class: worker, name: workers, replicas: 2}]}}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo-n4wps}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: ClusterClass
  metadata: {name: standard, namespace: c7-hook-foreground, uid: bbe51c15-d898-4843-a755-c806287e0811}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: demo-workers-hsgpk, namespace: c7-hook-foreground, uid: 5bd554a2-489f-4a60-9247-5edcd3c02153, finalizers: [cluster.x-k8s.io/machinedeployment, machinedeployment.topology.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e142444b-90cf-43d1-9576-3d400a860f88}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-kzv2v}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-mgggj}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: demo-workers-hsgpk-kh7gk, namespace: c7-hook-foreground, uid: 2ddbc16d-b041-4503-921d-0f27ba661755, finalizers: [machineset.topology.cluster.x-k8s.io, cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-hsgpk, machine-template-hash: 2020469655-kh7gk, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: demo-workers-hsgpk, uid: 5bd554a2-489f-4a60-9247-5edcd3c02153}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, machine-template-hash: 2020469655-kh7gk, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: demo-workers-kzv2v}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfigTemplate, name: demo-workers-mgggj}}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-hsgpk-kh7gk-fqwvb, namespace: c7-hook-foreground, uid: cc941096-ef6d-4187-b081-d6fc7b243cb8, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-hsgpk, cluster.x-k8s.io/set-name: demo-workers-hsgpk-kh7gk, machine-template-hash: 2020469655-kh7gk, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-hsgpk-kh7gk, uid: 2ddbc16d-b041-4503-921d-0f27ba661755}]}
  spec: {clusterName: demo, providerID: 'fake://c7-hook-foreground/demo-workers-hsgpk-kh7gk-fqwvb', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-hsgpk-kh7gk-fqwvb}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-hsgpk-kh7gk-fqwvb}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-hook-foreground-demo-workers-hsgpk-kh7gk-fqwvb}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-workers-hsgpk-kh7gk-jmz67, namespace: c7-hook-foreground, uid: 2da984a5-ff79-4b4c-aebc-fdbd6d61f0be, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-hsgpk, cluster.x-k8s.io/set-name: demo-workers-hsgpk-kh7gk, machine-template-hash: 2020469655-kh7gk, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: demo-workers-hsgpk-kh7gk, uid: 2ddbc16d-b041-4503-921d-0f27ba661755}]}
  spec: {clusterName: demo, providerID: 'fake://c7-hook-foreground/demo-workers-hsgpk-kh7gk-jmz67', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-workers-hsgpk-kh7gk-jmz67}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: FakeConfig, name: demo-workers-hsgpk-kh7gk-jmz67}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c7-hook-foreground-demo-workers-hsgpk-kh7gk-jmz67}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineHealthCheck
  metadata: {name: demo-workers-hsgpk, namespace: c7-hook-foreground, uid: e9d6c446-f9f4-430d-a6e5-1121a06e0f33, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e142444b-90cf-43d1-9576-3d400a860f88}]}
  status: {currentHealthy: 2}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo-n4wps, namespace: c7-hook-foreground, uid: b918428d-ca54-457e-b305-8d482d5e90df, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: e142444b-90cf-43d1-9576-3d400a860f88}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeClusterTemplate
  metadata: {name: infra, namespace: c7-hook-foreground, uid: 6d88e8d3-593c-4419-9213-3ab3262ecd98, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bbe51c15-d898-4843-a755-c806287e0811}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-hsgpk-kh7gk-fqwvb, namespace: c7-hook-foreground, uid: 50e6a32d-8e16-4277-bf0f-a4452252def1, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-hsgpk, cluster.x-k8s.io/set-name: demo-workers-hsgpk-kh7gk, machine-template-hash: 2020469655-kh7gk, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-hsgpk-kh7gk-fqwvb, uid: cc941096-ef6d-4187-b081-d6fc7b243cb8}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-workers-hsgpk-kh7gk-jmz67, namespace: c7-hook-foreground, uid: 6fe30865-4786-432f-955f-f34f6db3f44b, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-hsgpk, cluster.x-k8s.io/set-name: demo-workers-hsgpk-kh7gk, machine-template-hash: 2020469655-kh7gk, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-hsgpk-kh7gk-jmz67, uid: 2da984a5-ff79-4b4c-aebc-fdbd6d61f0be}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: demo-workers-kzv2v, namespace: c7-hook-foreground, uid: 5b1b6f98-5806-4bd1-b0c2-050c6d50592f, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e142444b-90cf-43d1-9576-3d400a860f88}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c7-hook-foreground, uid: 5ddad149-cf29-4176-a2ac-2a8f25af8cbc, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bbe51c15-d898-4843-a755-c806287e0811}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo-s9hcb, namespace: c7-hook-foreground, uid: 3823ed81-2b95-48ee-b860-39bb8dc11419, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Cluster, name: demo, uid: e142444b-90cf-43d1-9576-3d400a860f88}]}
  status: {externalManagedControlPlane: true}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlaneTemplate
  metadata: {name: control-plane, namespace: c7-hook-foreground, uid: ee371669-5f62-4e68-b70a-20d6d4f4824c, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bbe51c15-d898-4843-a755-c806287e0811}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-hsgpk-kh7gk-fqwvb, namespace: c7-hook-foreground, uid: 04ded30d-8f06-46d0-a071-6ec57540c9be, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-hsgpk, cluster.x-k8s.io/set-name: demo-workers-hsgpk-kh7gk, machine-template-hash: 2020469655-kh7gk, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-hsgpk-kh7gk-fqwvb, uid: cc941096-ef6d-4187-b081-d6fc7b243cb8}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfig
  metadata: {name: demo-workers-hsgpk-kh7gk-jmz67, namespace: c7-hook-foreground, uid: 100c39ec-8f55-4c3c-b0d7-2b3714748857, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: demo-workers-hsgpk, cluster.x-k8s.io/set-name: demo-workers-hsgpk-kh7gk, machine-template-hash: 2020469655-kh7gk, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-workers-hsgpk-kh7gk-jmz67, uid: 2da984a5-ff79-4b4c-aebc-fdbd6d61f0be}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: demo-workers-mgggj, namespace: c7-hook-foreground, uid: be8ea8c7-0ee3-4bc4-94bc-28969fb8642d, labels: {cluster.x-k8s.io/cluster-name: demo, topology.cluster.x-k8s.io/deployment-name: workers, topology.cluster.x-k8s.io/owned: ''}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: e142444b-90cf-43d1-9576-3d400a860f88}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: FakeConfigTemplate
  metadata: {name: workers, namespace: c7-hook-foreground, uid: 821e2056-ce72-4a30-9ad5-70d3b3f29a29, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: ClusterClass, name: standard, uid: bbe51c15-d898-4843-a755-c806287e0811}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c7-hook-foreground, uid: 608a0657-e329-403d-9487-8acd85ce3cc7}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c7-hook-foreground, uid: 84f2eabf-c827-48a9-bf3e-c7b9904463c6, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-s9hcb, uid: 3823ed81-2b95-48ee-b860-39bb8dc11419}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c7-hook-foreground, uid: 095e83a8-3788-4f52-86c7-e2372b836422, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo-s9hcb, uid: 3823ed81-2b95-48ee-b860-39bb8dc11419}]}
- apiVersion: runtime.cluster.x-k8s.io/v1beta2
  kind: ExtensionConfig
  metadata: {name: backup, uid: ba8ccbe4-2182-4517-8699-14206ad9c747}
  spec: {namespaceSelector: {matchLabels: {hook: 'true'}}}
  status: {handlers: [{failurePolicy: Fail, name: backup.backup, requestHook: {apiVersion: hooks.runtime.cluster.x-k8s.io/v1alpha1, hook: BeforeClusterDelete}, timeoutSeconds: 10}]}
