about: Background on a Cluster, one of whose Machines has a pre-terminate hook
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c5-cluster-pre-terminate
policy: background
gone:
- mgmt:FakeMachine/c5-cluster-pre-terminate/workers-zbdg4-tnhhm
- mgmt:Machine/c5-cluster-pre-terminate/workers-zbdg4-tnhhm
stuck:
- mgmt:Cluster/c5-cluster-pre-terminate/demo
- mgmt:Machine/c5-cluster-pre-terminate/workers-zbdg4-czpq8
- mgmt:MachineDeployment/c5-cluster-pre-terminate/workers
- mgmt:MachineSet/c5-cluster-pre-terminate/workers-zbdg4
kept:
- mgmt:FakeCluster/c5-cluster-pre-terminate/demo
- mgmt:FakeControlPlane/c5-cluster-pre-terminate/demo
- mgmt:FakeMachine/c5-cluster-pre-terminate/workers-zbdg4-czpq8
- mgmt:FakeMachineTemplate/c5-cluster-pre-terminate/workers
- mgmt:Namespace//c5-cluster-pre-terminate
- mgmt:Secret/c5-cluster-pre-terminate/bootstrap
- mgmt:Secret/c5-cluster-pre-terminate/demo-ca
- mgmt:Secret/c5-cluster-pre-terminate/demo-kubeconfig
- workload:Node//c5-cluster-pre-terminate-workers-zbdg4-czpq8
- workload:Node//c5-cluster-pre-terminate-workers-zbdg4-tnhhm
released:
  gone:
  - mgmt:Cluster/c5-cluster-pre-terminate/demo
  - mgmt:FakeCluster/c5-cluster-pre-terminate/demo
  - mgmt:FakeControlPlane/c5-cluster-pre-terminate/demo
  - mgmt:FakeMachine/c5-cluster-pre-terminate/workers-zbdg4-czpq8
  - mgmt:FakeMachine/c5-cluster-pre-terminate/workers-zbdg4-tnhhm
  - mgmt:FakeMachineTemplate/c5-cluster-pre-terminate/workers
  - mgmt:Machine/c5-cluster-pre-terminate/workers-zbdg4-czpq8
  - mgmt:Machine/c5-cluster-pre-terminate/workers-zbdg4-tnhhm
  - mgmt:MachineDeployment/c5-cluster-pre-terminate/workers
  - mgmt:MachineSet/c5-cluster-pre-terminate/workers-zbdg4
  - mgmt:Secret/c5-cluster-pre-terminate/demo-ca
  - mgmt:Secret/c5-cluster-pre-terminate/demo-kubeconfig
  stuck: []
  kept:
  - mgmt:Namespace//c5-cluster-pre-terminate
  - mgmt:Secret/c5-cluster-pre-terminate/bootstrap
  - workload:Node//c5-cluster-pre-terminate-workers-zbdg4-czpq8
  - workload:Node//c5-cluster-pre-terminate-workers-zbdg4-tnhhm
servers:
  workload: https://127.0.0.1:37315
