apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c8-kubeadm-foreground, uid: f17a468c-fc0e-4bae-8b5b-0478bcddb176, labels: {hook: 'false', kubernetes.io/metadata.name: c8-kubeadm-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c8-kubeadm-foreground, uid: 58e853b5-d3a3-4eda-b339-894ba89e179a, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 46229}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c8-kubeadm-foreground, uid: 768da4f3-f32e-483a-9cdd-2293f7a9005b, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 58e853b5-d3a3-4eda-b339-894ba89e179a}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-xgnrg, namespace: c8-kubeadm-foreground, uid: dce8e1bc-89f3-40ea-92f8-4ff7e050f313, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-xgnrg}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: 768da4f3-f32e-483a-9cdd-2293f7a9005b}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-xgnrg}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-zm6gt, namespace: c8-kubeadm-foreground, uid: 47650dd0-77de-4523-ad6a-f3f8b9e5a1b1, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 9b20179b-9e60-495f-9b3d-cfa5d000f6e1}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-foreground/demo-zm6gt', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-zm6gt}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: demo-zm6gt}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-foreground-demo-zm6gt}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-xgnrg-lgjwf, namespace: c8-kubeadm-foreground, uid: 5de9f6c3-6a49-47d1-bde7-cf47ea00d289, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xgnrg, machine-template-hash: 809326106-xgnrg}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-xgnrg, uid: dce8e1bc-89f3-40ea-92f8-4ff7e050f313}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-foreground/workers-xgnrg-lgjwf', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-xgnrg-lgjwf}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-foreground-workers-xgnrg-lgjwf}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-xgnrg-vz77s, namespace: c8-kubeadm-foreground, uid: a617eb19-feb8-4e73-984d-e9193ac9c282, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xgnrg, machine-template-hash: 809326106-xgnrg}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-xgnrg, uid: dce8e1bc-89f3-40ea-92f8-4ff7e050f313}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-foreground/workers-xgnrg-vz77s', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-xgnrg-vz77s}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-foreground-workers-xgnrg-vz77s}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c8-kubeadm-foreground, uid: 969a5689-c23c-47a3-9d64-56d88faee297, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 58e853b5-d3a3-4eda-b339-894ba89e179a}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-zm6gt, namespace: c8-kubeadm-foreground, uid: 98e94744-6de5-4a6c-8404-eb3a69df029f, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-zm6gt, uid: 47650dd0-77de-4523-ad6a-f3f8b9e5a1b1}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-xgnrg-lgjwf, namespace: c8-kubeadm-foreground, uid: f40f3f5b-89da-45e1-a08d-f571b10b53c5, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xgnrg, machine-template-hash: 809326106-xgnrg}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-xgnrg-lgjwf, uid: 5de9f6c3-6a49-47d1-bde7-cf47ea00d289}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-xgnrg-vz77s, namespace: c8-kubeadm-foreground, uid: 48e5c72e-1881-41bb-b798-083d3c58166b, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-xgnrg, machine-template-hash: 809326106-xgnrg}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-xgnrg-vz77s, uid: a617eb19-feb8-4e73-984d-e9193ac9c282}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: control-plane, namespace: c8-kubeadm-foreground, uid: 07651c76-ebf3-49f5-937c-c990de38e762, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 58e853b5-d3a3-4eda-b339-894ba89e179a}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c8-kubeadm-foreground, uid: c34bd7e2-e31d-4ec7-8479-ef7eec7a6ce0, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 58e853b5-d3a3-4eda-b339-894ba89e179a}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: demo, namespace: c8-kubeadm-foreground, uid: 9b20179b-9e60-495f-9b3d-cfa5d000f6e1, finalizers: [kubeadm.controlplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 58e853b5-d3a3-4eda-b339-894ba89e179a}]}
  spec: {replicas: 1}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata: {name: demo-zm6gt, namespace: c8-kubeadm-foreground, uid: a8900e7d-af12-412b-ba00-5bab2797436b, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-zm6gt, uid: 47650dd0-77de-4523-ad6a-f3f8b9e5a1b1}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c8-kubeadm-foreground, uid: f3c34726-071c-41c2-8bc2-354d6e2e2621}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c8-kubeadm-foreground, uid: 4e540656-35f0-46a1-a7bd-8cb9daab406e, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 9b20179b-9e60-495f-9b3d-cfa5d000f6e1}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-etcd, namespace: c8-kubeadm-foreground, uid: 5dcf6df0-34bb-4a12-909f-18bf1992b3bc, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 9b20179b-9e60-495f-9b3d-cfa5d000f6e1}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c8-kubeadm-foreground, uid: f97be8a5-f5fa-46da-ade7-1640bc8b56af, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 9b20179b-9e60-495f-9b3d-cfa5d000f6e1}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-proxy, namespace: c8-kubeadm-foreground, uid: 6bbcab92-0e55-4f47-af24-68e7db6cf503, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 9b20179b-9e60-495f-9b3d-cfa5d000f6e1}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-sa, namespace: c8-kubeadm-foreground, uid: b5b8af0a-fba5-487d-bdfe-b5c8983eb0e1, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 9b20179b-9e60-495f-9b3d-cfa5d000f6e1}]}
