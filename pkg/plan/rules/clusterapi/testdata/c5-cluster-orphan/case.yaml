about: Orphan on a Cluster
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c5-cluster-orphan
policy: orphan
gone:
- mgmt:Cluster/c5-cluster-orphan/demo
- mgmt:FakeCluster/c5-cluster-orphan/demo
- mgmt:FakeControlPlane/c5-cluster-orphan/demo
- mgmt:FakeMachine/c5-cluster-orphan/workers-chnp7-6slh6
- mgmt:FakeMachine/c5-cluster-orphan/workers-chnp7-rglfq
- mgmt:FakeMachineTemplate/c5-cluster-orphan/workers
- mgmt:Machine/c5-cluster-orphan/workers-chnp7-6slh6
- mgmt:Machine/c5-cluster-orphan/workers-chnp7-rglfq
- mgmt:MachineDeployment/c5-cluster-orphan/workers
- mgmt:MachineSet/c5-cluster-orphan/workers-chnp7
- mgmt:Secret/c5-cluster-orphan/demo-ca
- mgmt:Secret/c5-cluster-orphan/demo-kubeconfig
stuck: []
kept:
- mgmt:Namespace//c5-cluster-orphan
- mgmt:Secret/c5-cluster-orphan/bootstrap
- workload:Node//c5-cluster-orphan-workers-chnp7-6slh6
- workload:Node//c5-cluster-orphan-workers-chnp7-rglfq
servers:
  workload: https://127.0.0.1:37315
