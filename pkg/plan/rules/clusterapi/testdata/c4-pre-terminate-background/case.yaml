about: Background on a MachineDeployment, one of whose Machines has a pre-terminate hook
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c4-pre-terminate-background
policy: background
gone:
- mgmt:FakeMachine/c4-pre-terminate-background/workers-4cdjl-9cq7n
- mgmt:Machine/c4-pre-terminate-background/workers-4cdjl-9cq7n
- workload:Node//c4-pre-terminate-background-workers-4cdjl-9cq7n
stuck:
- mgmt:Machine/c4-pre-terminate-background/workers-4cdjl-2bxrn
- mgmt:MachineDeployment/c4-pre-terminate-background/workers
- mgmt:MachineSet/c4-pre-terminate-background/workers-4cdjl
kept:
- mgmt:Cluster/c4-pre-terminate-background/demo
- mgmt:FakeCluster/c4-pre-terminate-background/demo
- mgmt:FakeControlPlane/c4-pre-terminate-background/demo
- mgmt:FakeMachine/c4-pre-terminate-background/workers-4cdjl-2bxrn
- mgmt:FakeMachineTemplate/c4-pre-terminate-background/workers
- mgmt:Namespace//c4-pre-terminate-background
- mgmt:Secret/c4-pre-terminate-background/bootstrap
- mgmt:Secret/c4-pre-terminate-background/demo-ca
- mgmt:Secret/c4-pre-terminate-background/demo-kubeconfig
- workload:Node//c4-pre-terminate-background-workers-4cdjl-2bxrn
released:
  gone:
  - mgmt:FakeMachine/c4-pre-terminate-background/workers-4cdjl-2bxrn
  - mgmt:FakeMachine/c4-pre-terminate-background/workers-4cdjl-9cq7n
  - mgmt:Machine/c4-pre-terminate-background/workers-4cdjl-2bxrn
  - mgmt:Machine/c4-pre-terminate-background/workers-4cdjl-9cq7n
  - mgmt:MachineDeployment/c4-pre-terminate-background/workers
  - mgmt:MachineSet/c4-pre-terminate-background/workers-4cdjl
  - workload:Node//c4-pre-terminate-background-workers-4cdjl-2bxrn
  - workload:Node//c4-pre-terminate-background-workers-4cdjl-9cq7n
  stuck: []
  kept:
  - mgmt:Cluster/c4-pre-terminate-background/demo
  - mgmt:FakeCluster/c4-pre-terminate-background/demo
  - mgmt:FakeControlPlane/c4-pre-terminate-background/demo
  - mgmt:FakeMachineTemplate/c4-pre-terminate-background/workers
  - mgmt:Namespace//c4-pre-terminate-background
  - mgmt:Secret/c4-pre-terminate-background/bootstrap
  - mgmt:Secret/c4-pre-terminate-background/demo-ca
  - mgmt:Secret/c4-pre-terminate-background/demo-kubeconfig
servers:
  workload: https://127.0.0.1:37315
