apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c8-kubeadm-alone, uid: e2f6e1c2-c15f-443e-b76e-7e8567beb3f2, labels: {hook: 'false', kubernetes.io/metadata.name: c8-kubeadm-alone}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c8-kubeadm-alone, uid: 94ba0df6-112b-451d-8565-6f9f114c0320, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c8-kubeadm-alone, uid: b4db5573-569f-4c8d-8784-d70f2e083598, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 94ba0df6-112b-451d-8565-6f9f114c0320}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-qzkn7, namespace: c8-kubeadm-alone, uid: 612089b1-bf02-4371-b5df-df82b15aaeed, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-qzkn7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: b4db5573-569f-4c8d-8784-d70f2e083598}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-qzkn7}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: demo-t52bs, namespace: c8-kubeadm-alone, uid: e81af126-d510-4e77-b926-fb3e0071b9fe, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/kcp-cleanup: ''}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 2afa7ec4-b607-45f0-9e77-2708949ef7e5}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-alone/demo-t52bs', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: demo-t52bs}, bootstrap: {configRef: {apiGroup: bootstrap.cluster.x-k8s.io, kind: KubeadmConfig, name: demo-t52bs}, dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-alone-demo-t52bs}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-qzkn7-54p74, namespace: c8-kubeadm-alone, uid: 4b1f848c-e44f-4735-9fcf-eff9351545fa, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-qzkn7, machine-template-hash: 809326106-qzkn7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-qzkn7, uid: 612089b1-bf02-4371-b5df-df82b15aaeed}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-alone/workers-qzkn7-54p74', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-qzkn7-54p74}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-alone-workers-qzkn7-54p74}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-qzkn7-6fdr8, namespace: c8-kubeadm-alone, uid: 2ab3cc65-8990-49c4-ac4a-d762dc9db4de, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-qzkn7, machine-template-hash: 809326106-qzkn7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-qzkn7, uid: 612089b1-bf02-4371-b5df-df82b15aaeed}]}
  spec: {clusterName: demo, providerID: 'fake://c8-kubeadm-alone/workers-qzkn7-6fdr8', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-qzkn7-6fdr8}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c8-kubeadm-alone-workers-qzkn7-6fdr8}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c8-kubeadm-alone, uid: 4cec11dd-47b8-471e-aff0-151cf9c8b42a, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 94ba0df6-112b-451d-8565-6f9f114c0320}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: demo-t52bs, namespace: c8-kubeadm-alone, uid: 92e8f43c-9f0d-45a2-8086-6d99ac9193bd, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-t52bs, uid: e81af126-d510-4e77-b926-fb3e0071b9fe}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-qzkn7-54p74, namespace: c8-kubeadm-alone, uid: cf53a3ab-6718-4bdf-92d7-1dee7e947313, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-qzkn7, machine-template-hash: 809326106-qzkn7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-qzkn7-54p74, uid: 4b1f848c-e44f-4735-9fcf-eff9351545fa}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-qzkn7-6fdr8, namespace: c8-kubeadm-alone, uid: d8488535-2ca4-493c-838a-1dc30ca62d50, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-qzkn7, machine-template-hash: 809326106-qzkn7}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-qzkn7-6fdr8, uid: 2ab3cc65-8990-49c4-ac4a-d762dc9db4de}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: control-plane, namespace: c8-kubeadm-alone, uid: c24a76c2-d2bc-4ff6-bf10-970d02df4db7, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 94ba0df6-112b-451d-8565-6f9f114c0320}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c8-kubeadm-alone, uid: 2401e4a6-fc1e-43ce-a88c-8ab84b96ef59, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 94ba0df6-112b-451d-8565-6f9f114c0320}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: KubeadmControlPlane
  metadata: {name: demo, namespace: c8-kubeadm-alone, uid: 2afa7ec4-b607-45f0-9e77-2708949ef7e5, deletionTimestamp: '2026-12-31T23:32:07Z', finalizers: [kubeadm.controlplane.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 94ba0df6-112b-451d-8565-6f9f114c0320}]}
  spec: {replicas: 1}
  status: {conditions: [{type: Deleting, status: 'True', reason: WaitingForWorkersDeletion, message: 'KubeadmControlPlane deletion blocked because following objects still exist:

          * Machines: workers-qzkn7-54p74, workers-qzkn7-6fdr8'}]}
- apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
  kind: KubeadmConfig
  metadata: {name: demo-t52bs, namespace: c8-kubeadm-alone, uid: bc377c98-4309-427d-b104-ca0da49efc63, labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: '', cluster.x-k8s.io/control-plane-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: demo-t52bs, uid: e81af126-d510-4e77-b926-fb3e0071b9fe}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c8-kubeadm-alone, uid: 6976a699-a0cc-4956-b3e1-ff241c05f8c0}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c8-kubeadm-alone, uid: 838db0cd-de56-41d4-9afa-84f998a40b94, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 2afa7ec4-b607-45f0-9e77-2708949ef7e5}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-etcd, namespace: c8-kubeadm-alone, uid: 8f6942d1-727c-49db-8e49-75ee4269d863, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 2afa7ec4-b607-45f0-9e77-2708949ef7e5}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c8-kubeadm-alone, uid: 25565245-4ae8-46eb-9f1c-686d5db97e41, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 2afa7ec4-b607-45f0-9e77-2708949ef7e5}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-proxy, namespace: c8-kubeadm-alone, uid: 14bc1aa5-3642-4bed-8344-59f2b0a6c067, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 2afa7ec4-b607-45f0-9e77-2708949ef7e5}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-sa, namespace: c8-kubeadm-alone, uid: 7a46282e-13af-4cfe-b408-c47a33bd7674, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: KubeadmControlPlane, name: demo, uid: 2afa7ec4-b607-45f0-9e77-2708949ef7e5}]}
