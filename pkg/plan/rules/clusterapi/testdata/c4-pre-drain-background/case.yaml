about: Background on a MachineDeployment, one of whose Machines has a pre-drain hook
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c4-pre-drain-background
policy: background
gone:
- mgmt:FakeMachine/c4-pre-drain-background/workers-8bppd-kqkzm
- mgmt:Machine/c4-pre-drain-background/workers-8bppd-kqkzm
- workload:Node//c4-pre-drain-background-workers-8bppd-kqkzm
stuck:
- mgmt:Machine/c4-pre-drain-background/workers-8bppd-8nw6r
- mgmt:MachineDeployment/c4-pre-drain-background/workers
- mgmt:MachineSet/c4-pre-drain-background/workers-8bppd
kept:
- mgmt:Cluster/c4-pre-drain-background/demo
- mgmt:FakeCluster/c4-pre-drain-background/demo
- mgmt:FakeControlPlane/c4-pre-drain-background/demo
- mgmt:FakeMachine/c4-pre-drain-background/workers-8bppd-8nw6r
- mgmt:FakeMachineTemplate/c4-pre-drain-background/workers
- mgmt:Namespace//c4-pre-drain-background
- mgmt:Secret/c4-pre-drain-background/bootstrap
- mgmt:Secret/c4-pre-drain-background/demo-ca
- mgmt:Secret/c4-pre-drain-background/demo-kubeconfig
- workload:Node//c4-pre-drain-background-workers-8bppd-8nw6r
released:
  gone:
  - mgmt:FakeMachine/c4-pre-drain-background/workers-8bppd-8nw6r
  - mgmt:FakeMachine/c4-pre-drain-background/workers-8bppd-kqkzm
  - mgmt:Machine/c4-pre-drain-background/workers-8bppd-8nw6r
  - mgmt:Machine/c4-pre-drain-background/workers-8bppd-kqkzm
  - mgmt:MachineDeployment/c4-pre-drain-background/workers
  - mgmt:MachineSet/c4-pre-drain-background/workers-8bppd
  - workload:Node//c4-pre-drain-background-workers-8bppd-8nw6r
  - workload:Node//c4-pre-drain-background-workers-8bppd-kqkzm
  stuck: []
  kept:
  - mgmt:Cluster/c4-pre-drain-background/demo
  - mgmt:FakeCluster/c4-pre-drain-background/demo
  - mgmt:FakeControlPlane/c4-pre-drain-background/demo
  - mgmt:FakeMachineTemplate/c4-pre-drain-background/workers
  - mgmt:Namespace//c4-pre-drain-background
  - mgmt:Secret/c4-pre-drain-background/bootstrap
  - mgmt:Secret/c4-pre-drain-background/demo-ca
  - mgmt:Secret/c4-pre-drain-background/demo-kubeconfig
servers:
  workload: https://127.0.0.1:37315
