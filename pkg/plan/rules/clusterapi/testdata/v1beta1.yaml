# A management cluster that prefers v1beta1. Tests fill in the #NAME marks.
apiVersion: v1
kind: List
items:
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Cluster
  metadata:
    name: prod
    namespace: fleet
    finalizers: [cluster.cluster.x-k8s.io]
    #cluster.metadata
  spec:
    controlPlaneEndpoint: {host: workload.example, port: 443}
    controlPlaneRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: RKE2ControlPlane, name: prod}
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSCluster, name: prod}
    #cluster.spec
  #cluster
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: ClusterClass
  metadata: {name: standard, namespace: classes}
# Providers have their own versions: a reference need not name the one that is served.
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSCluster
  metadata: {name: prod, namespace: fleet, ownerReferences: &cluster [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster, name: prod}]}
- apiVersion: controlplane.cluster.x-k8s.io/v1beta1
  kind: RKE2ControlPlane
  metadata: {name: prod, namespace: fleet, finalizers: [rke2.controlplane.cluster.x-k8s.io], ownerReferences: *cluster}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: control
    namespace: fleet
    finalizers: [machine.cluster.x-k8s.io]
    labels: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/control-plane: ""}
    ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: RKE2ControlPlane, name: prod, controller: true}]
  status: {nodeRef: {kind: Node, name: control}}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachineSet
  metadata:
    name: web
    namespace: fleet
    labels: &member {cluster.x-k8s.io/cluster-name: prod}
    ownerReferences: *cluster
    finalizers: [cluster.x-k8s.io/machineset]
  spec: {replicas: 1, selector: {matchLabels: {role: web}}}
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: Machine
  metadata:
    name: web
    namespace: fleet
    finalizers: [machine.cluster.x-k8s.io]
    labels: {cluster.x-k8s.io/cluster-name: prod, role: web}
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: MachineSet, name: web, controller: true, blockOwnerDeletion: true}]
    #machine.metadata
  spec:
    providerID: aws:///i-web
    infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSMachine, name: web}
    #machine.spec
  status:
    nodeRef: {kind: Node, name: web}
    #machine.status
- apiVersion: infrastructure.cluster.x-k8s.io/v1beta2
  kind: AWSMachine
  metadata:
    name: web
    namespace: fleet
    ownerReferences: [{apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, name: web, controller: true, blockOwnerDeletion: true}]
- apiVersion: cluster.x-k8s.io/v1beta1
  kind: MachinePool
  metadata: {name: batch, namespace: fleet, labels: *member, ownerReferences: *cluster, finalizers: [machinepool.cluster.x-k8s.io]}
  spec:
    replicas: 2
    template:
      spec:
        bootstrap: {configRef: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: RKE2Config, name: batch}}
        infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: AWSMachinePool, name: batch}
  status: {nodeRefs: [{name: batch-1}, {name: batch-2}]}
- {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: RKE2Config, metadata: {name: batch, namespace: fleet}}
- {apiVersion: infrastructure.cluster.x-k8s.io/v1beta2, kind: AWSMachinePool, metadata: {name: batch, namespace: fleet}}
#more
