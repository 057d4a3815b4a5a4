apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Namespace
  metadata: {name: c4-pre-terminate-machine-foreground, uid: 3988c80f-38bb-44eb-816a-293615bca780, labels: {hook: 'false', kubernetes.io/metadata.name: c4-pre-terminate-machine-foreground}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Cluster
  metadata: {name: demo, namespace: c4-pre-terminate-machine-foreground, uid: 070398d4-0e31-466d-bd45-26256ef547bb, finalizers: [cluster.cluster.x-k8s.io]}
  spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: FakeControlPlane, name: demo}, controlPlaneEndpoint: {host: 127.0.0.1, port: 37315}, infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineDeployment
  metadata: {name: workers, namespace: c4-pre-terminate-machine-foreground, uid: d564f4ac-22d6-41d2-b9f9-68d7c83fb081, finalizers: [cluster.x-k8s.io/machinedeployment], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 070398d4-0e31-466d-bd45-26256ef547bb}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: MachineSet
  metadata: {name: workers-hq7ml, namespace: c4-pre-terminate-machine-foreground, uid: b50340d0-7d86-40da-832e-fb90ea2025c3, finalizers: [cluster.x-k8s.io/machineset], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-hq7ml}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineDeployment, name: workers, uid: d564f4ac-22d6-41d2-b9f9-68d7c83fb081}]}
  spec: {clusterName: demo, replicas: 2, selector: {matchLabels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, machine-template-hash: 809326106-hq7ml}}, template: {spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachineTemplate, name: workers}, bootstrap: {dataSecretName: bootstrap}}}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-hq7ml-j9868, namespace: c4-pre-terminate-machine-foreground, uid: f55b3ed3-13d8-4c0c-a012-0b83a47b51c8, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-hq7ml, machine-template-hash: 809326106-hq7ml}, annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: backup-controller}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-hq7ml, uid: b50340d0-7d86-40da-832e-fb90ea2025c3}]}
  spec: {clusterName: demo, providerID: 'fake://c4-pre-terminate-machine-foreground/workers-hq7ml-j9868', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-hq7ml-j9868}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-pre-terminate-machine-foreground-workers-hq7ml-j9868}}
- apiVersion: cluster.x-k8s.io/v1beta2
  kind: Machine
  metadata: {name: workers-hq7ml-vt96q, namespace: c4-pre-terminate-machine-foreground, uid: 8cfd2ba4-3cd5-4379-8e08-fac15d244c79, finalizers: [machine.cluster.x-k8s.io], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-hq7ml, machine-template-hash: 809326106-hq7ml}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: MachineSet, name: workers-hq7ml, uid: b50340d0-7d86-40da-832e-fb90ea2025c3}]}
  spec: {clusterName: demo, providerID: 'fake://c4-pre-terminate-machine-foreground/workers-hq7ml-vt96q', infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: workers-hq7ml-vt96q}, bootstrap: {dataSecretName: bootstrap}}
  status: {nodeRef: {name: c4-pre-terminate-machine-foreground-workers-hq7ml-vt96q}}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeCluster
  metadata: {name: demo, namespace: c4-pre-terminate-machine-foreground, uid: e828da77-7656-4b12-ad1a-c3bc47fe473f, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 070398d4-0e31-466d-bd45-26256ef547bb}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-hq7ml-j9868, namespace: c4-pre-terminate-machine-foreground, uid: 80493279-f41b-4304-9faf-99cb3cb8c356, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-hq7ml, machine-template-hash: 809326106-hq7ml}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-hq7ml-j9868, uid: f55b3ed3-13d8-4c0c-a012-0b83a47b51c8}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachine
  metadata: {name: workers-hq7ml-vt96q, namespace: c4-pre-terminate-machine-foreground, uid: 2b0069e3-8dea-49fc-8687-cbc286fcd7ec, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/deployment-name: workers, cluster.x-k8s.io/set-name: workers-hq7ml, machine-template-hash: 809326106-hq7ml}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: Machine, name: workers-hq7ml-vt96q, uid: 8cfd2ba4-3cd5-4379-8e08-fac15d244c79}]}
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: FakeMachineTemplate
  metadata: {name: workers, namespace: c4-pre-terminate-machine-foreground, uid: 96400954-61f9-4487-bb4d-e192a8dda728, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 070398d4-0e31-466d-bd45-26256ef547bb}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta2
  kind: FakeControlPlane
  metadata: {name: demo, namespace: c4-pre-terminate-machine-foreground, uid: 7b884c4d-bfac-40a0-b9bf-e685be1527a2, finalizers: [example.com/fake-provider], labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: demo, uid: 070398d4-0e31-466d-bd45-26256ef547bb}]}
  status: {externalManagedControlPlane: true}
- apiVersion: v1
  kind: Secret
  metadata: {name: bootstrap, namespace: c4-pre-terminate-machine-foreground, uid: 1893e32c-a9e8-438d-af8f-710fa15d6fb3}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-ca, namespace: c4-pre-terminate-machine-foreground, uid: 419b06b5-48ac-407b-9bdc-fd12cb308103, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 7b884c4d-bfac-40a0-b9bf-e685be1527a2}]}
- apiVersion: v1
  kind: Secret
  metadata: {name: demo-kubeconfig, namespace: c4-pre-terminate-machine-foreground, uid: f21bd722-5ae8-4d63-af91-93308369e126, labels: {cluster.x-k8s.io/cluster-name: demo}, ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, blockOwnerDeletion: true, controller: true, kind: FakeControlPlane, name: demo, uid: 7b884c4d-bfac-40a0-b9bf-e685be1527a2}]}
