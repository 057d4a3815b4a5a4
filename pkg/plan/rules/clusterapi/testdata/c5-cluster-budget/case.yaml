about: Background on a Cluster, one of whose Nodes runs a Pod that a disruption budget protects
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c5-cluster-budget
policy: background
gone:
- mgmt:Cluster/c5-cluster-budget/demo
- mgmt:FakeCluster/c5-cluster-budget/demo
- mgmt:FakeControlPlane/c5-cluster-budget/demo
- mgmt:FakeMachine/c5-cluster-budget/workers-d9tsl-26wlb
- mgmt:FakeMachine/c5-cluster-budget/workers-d9tsl-md92g
- mgmt:FakeMachineTemplate/c5-cluster-budget/workers
- mgmt:Machine/c5-cluster-budget/workers-d9tsl-26wlb
- mgmt:Machine/c5-cluster-budget/workers-d9tsl-md92g
- mgmt:MachineDeployment/c5-cluster-budget/workers
- mgmt:MachineSet/c5-cluster-budget/workers-d9tsl
- mgmt:Secret/c5-cluster-budget/demo-ca
- mgmt:Secret/c5-cluster-budget/demo-kubeconfig
stuck: []
kept:
- mgmt:Namespace//c5-cluster-budget
- mgmt:Secret/c5-cluster-budget/bootstrap
- workload:Namespace//c5-cluster-budget
- workload:Node//c5-cluster-budget-workers-d9tsl-26wlb
- workload:Node//c5-cluster-budget-workers-d9tsl-md92g
- workload:Pod/c5-cluster-budget/db
- workload:PodDisruptionBudget/c5-cluster-budget/db
servers:
  workload: https://127.0.0.1:37315
