about: Foreground on a MachineDeployment, one of whose Nodes runs a Pod that a disruption budget protects
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c4-budget-foreground
policy: foreground
gone:
- mgmt:FakeMachine/c4-budget-foreground/workers-xjgg2-lwbkt
- mgmt:FakeMachine/c4-budget-foreground/workers-xjgg2-vdhf5
- mgmt:Machine/c4-budget-foreground/workers-xjgg2-lwbkt
- mgmt:Machine/c4-budget-foreground/workers-xjgg2-vdhf5
- mgmt:MachineDeployment/c4-budget-foreground/workers
- mgmt:MachineSet/c4-budget-foreground/workers-xjgg2
- workload:Node//c4-budget-foreground-workers-xjgg2-lwbkt
- workload:Node//c4-budget-foreground-workers-xjgg2-vdhf5
stuck: []
kept:
- mgmt:Cluster/c4-budget-foreground/demo
- mgmt:FakeCluster/c4-budget-foreground/demo
- mgmt:FakeControlPlane/c4-budget-foreground/demo
- mgmt:FakeMachineTemplate/c4-budget-foreground/workers
- mgmt:Namespace//c4-budget-foreground
- mgmt:Secret/c4-budget-foreground/bootstrap
- mgmt:Secret/c4-budget-foreground/demo-ca
- mgmt:Secret/c4-budget-foreground/demo-kubeconfig
- workload:Namespace//c4-budget-foreground
- workload:Pod/c4-budget-foreground/db
- workload:PodDisruptionBudget/c4-budget-foreground/db
servers:
  workload: https://127.0.0.1:37315
