about: Orphan on a Cluster that has a control plane Machine and no control plane object
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c5-cluster-no-control-plane-ref-orphan
policy: orphan
gone:
- mgmt:Cluster/c5-cluster-no-control-plane-ref-orphan/demo
- mgmt:FakeCluster/c5-cluster-no-control-plane-ref-orphan/demo
- mgmt:FakeMachine/c5-cluster-no-control-plane-ref-orphan/control-plane
- mgmt:FakeMachine/c5-cluster-no-control-plane-ref-orphan/workers-b2gxx-8zqjf
- mgmt:FakeMachine/c5-cluster-no-control-plane-ref-orphan/workers-b2gxx-zx2gw
- mgmt:FakeMachineTemplate/c5-cluster-no-control-plane-ref-orphan/workers
- mgmt:Machine/c5-cluster-no-control-plane-ref-orphan/control-plane
- mgmt:Machine/c5-cluster-no-control-plane-ref-orphan/workers-b2gxx-8zqjf
- mgmt:Machine/c5-cluster-no-control-plane-ref-orphan/workers-b2gxx-zx2gw
- mgmt:MachineDeployment/c5-cluster-no-control-plane-ref-orphan/workers
- mgmt:MachineSet/c5-cluster-no-control-plane-ref-orphan/workers-b2gxx
stuck: []
kept:
- mgmt:Namespace//c5-cluster-no-control-plane-ref-orphan
- mgmt:Secret/c5-cluster-no-control-plane-ref-orphan/bootstrap
- mgmt:Secret/c5-cluster-no-control-plane-ref-orphan/demo-ca
- mgmt:Secret/c5-cluster-no-control-plane-ref-orphan/demo-kubeconfig
- workload:Node//c5-cluster-no-control-plane-ref-orphan-control-plane
- workload:Node//c5-cluster-no-control-plane-ref-orphan-workers-b2gxx-8zqjf
- workload:Node//c5-cluster-no-control-plane-ref-orphan-workers-b2gxx-zx2gw
servers:
  workload: https://127.0.0.1:46229
