about: Background on a MachineDeployment, one of whose Nodes runs a Pod that a disruption budget protects
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c4-budget-background
policy: background
gone:
- mgmt:FakeMachine/c4-budget-background/workers-hslqt-pzhmb
- mgmt:Machine/c4-budget-background/workers-hslqt-pzhmb
- workload:Node//c4-budget-background-workers-hslqt-pzhmb
stuck:
- mgmt:Machine/c4-budget-background/workers-hslqt-dk5zh
- mgmt:MachineDeployment/c4-budget-background/workers
- mgmt:MachineSet/c4-budget-background/workers-hslqt
kept:
- mgmt:Cluster/c4-budget-background/demo
- mgmt:FakeCluster/c4-budget-background/demo
- mgmt:FakeControlPlane/c4-budget-background/demo
- mgmt:FakeMachine/c4-budget-background/workers-hslqt-dk5zh
- mgmt:FakeMachineTemplate/c4-budget-background/workers
- mgmt:Namespace//c4-budget-background
- mgmt:Secret/c4-budget-background/bootstrap
- mgmt:Secret/c4-budget-background/demo-ca
- mgmt:Secret/c4-budget-background/demo-kubeconfig
- workload:Namespace//c4-budget-background
- workload:Node//c4-budget-background-workers-hslqt-dk5zh
- workload:Pod/c4-budget-background/db
- workload:PodDisruptionBudget/c4-budget-background/db
released:
  gone:
  - mgmt:FakeMachine/c4-budget-background/workers-hslqt-dk5zh
  - mgmt:FakeMachine/c4-budget-background/workers-hslqt-pzhmb
  - mgmt:Machine/c4-budget-background/workers-hslqt-dk5zh
  - mgmt:Machine/c4-budget-background/workers-hslqt-pzhmb
  - mgmt:MachineDeployment/c4-budget-background/workers
  - mgmt:MachineSet/c4-budget-background/workers-hslqt
  - workload:Node//c4-budget-background-workers-hslqt-dk5zh
  - workload:Node//c4-budget-background-workers-hslqt-pzhmb
  - workload:Pod/c4-budget-background/db
  - workload:PodDisruptionBudget/c4-budget-background/db
  stuck: []
  kept:
  - mgmt:Cluster/c4-budget-background/demo
  - mgmt:FakeCluster/c4-budget-background/demo
  - mgmt:FakeControlPlane/c4-budget-background/demo
  - mgmt:FakeMachineTemplate/c4-budget-background/workers
  - mgmt:Namespace//c4-budget-background
  - mgmt:Secret/c4-budget-background/bootstrap
  - mgmt:Secret/c4-budget-background/demo-ca
  - mgmt:Secret/c4-budget-background/demo-kubeconfig
  - workload:Namespace//c4-budget-background
servers:
  workload: https://127.0.0.1:37315
