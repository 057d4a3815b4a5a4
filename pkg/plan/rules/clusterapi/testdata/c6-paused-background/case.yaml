about: Background on a Cluster with spec.paused
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c6-paused-background
policy: background
gone: []
stuck:
- mgmt:Cluster/c6-paused-background/demo
kept:
- mgmt:FakeCluster/c6-paused-background/demo
- mgmt:FakeControlPlane/c6-paused-background/demo
- mgmt:FakeMachine/c6-paused-background/workers-c897t-phpfw
- mgmt:FakeMachine/c6-paused-background/workers-c897t-qwld5
- mgmt:FakeMachineTemplate/c6-paused-background/workers
- mgmt:Machine/c6-paused-background/workers-c897t-phpfw
- mgmt:Machine/c6-paused-background/workers-c897t-qwld5
- mgmt:MachineDeployment/c6-paused-background/workers
- mgmt:MachineSet/c6-paused-background/workers-c897t
- mgmt:Namespace//c6-paused-background
- mgmt:Secret/c6-paused-background/bootstrap
- mgmt:Secret/c6-paused-background/demo-ca
- mgmt:Secret/c6-paused-background/demo-kubeconfig
- workload:Node//c6-paused-background-workers-c897t-phpfw
- workload:Node//c6-paused-background-workers-c897t-qwld5
released:
  gone:
  - mgmt:Cluster/c6-paused-background/demo
  - mgmt:FakeCluster/c6-paused-background/demo
  - mgmt:FakeControlPlane/c6-paused-background/demo
  - mgmt:FakeMachine/c6-paused-background/workers-c897t-phpfw
  - mgmt:FakeMachine/c6-paused-background/workers-c897t-qwld5
  - mgmt:FakeMachineTemplate/c6-paused-background/workers
  - mgmt:Machine/c6-paused-background/workers-c897t-phpfw
  - mgmt:Machine/c6-paused-background/workers-c897t-qwld5
  - mgmt:MachineDeployment/c6-paused-background/workers
  - mgmt:MachineSet/c6-paused-background/workers-c897t
  - mgmt:Secret/c6-paused-background/demo-ca
  - mgmt:Secret/c6-paused-background/demo-kubeconfig
  stuck: []
  kept:
  - mgmt:Namespace//c6-paused-background
  - mgmt:Secret/c6-paused-background/bootstrap
  - workload:Node//c6-paused-background-workers-c897t-phpfw
  - workload:Node//c6-paused-background-workers-c897t-qwld5
servers:
  workload: https://127.0.0.1:37315
