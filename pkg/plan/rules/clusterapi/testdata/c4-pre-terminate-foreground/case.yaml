about: Foreground on a MachineDeployment, one of whose Machines has a pre-terminate hook
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c4-pre-terminate-foreground
policy: foreground
gone:
- mgmt:FakeMachine/c4-pre-terminate-foreground/workers-p7678-5qqcn
- mgmt:FakeMachine/c4-pre-terminate-foreground/workers-p7678-pjcgc
- mgmt:Machine/c4-pre-terminate-foreground/workers-p7678-pjcgc
- workload:Node//c4-pre-terminate-foreground-workers-p7678-pjcgc
stuck:
- mgmt:Machine/c4-pre-terminate-foreground/workers-p7678-5qqcn
- mgmt:MachineDeployment/c4-pre-terminate-foreground/workers
- mgmt:MachineSet/c4-pre-terminate-foreground/workers-p7678
kept:
- mgmt:Cluster/c4-pre-terminate-foreground/demo
- mgmt:FakeCluster/c4-pre-terminate-foreground/demo
- mgmt:FakeControlPlane/c4-pre-terminate-foreground/demo
- mgmt:FakeMachineTemplate/c4-pre-terminate-foreground/workers
- mgmt:Namespace//c4-pre-terminate-foreground
- mgmt:Secret/c4-pre-terminate-foreground/bootstrap
- mgmt:Secret/c4-pre-terminate-foreground/demo-ca
- mgmt:Secret/c4-pre-terminate-foreground/demo-kubeconfig
- workload:Node//c4-pre-terminate-foreground-workers-p7678-5qqcn
released:
  gone:
  - mgmt:FakeMachine/c4-pre-terminate-foreground/workers-p7678-5qqcn
  - mgmt:FakeMachine/c4-pre-terminate-foreground/workers-p7678-pjcgc
  - mgmt:Machine/c4-pre-terminate-foreground/workers-p7678-5qqcn
  - mgmt:Machine/c4-pre-terminate-foreground/workers-p7678-pjcgc
  - mgmt:MachineDeployment/c4-pre-terminate-foreground/workers
  - mgmt:MachineSet/c4-pre-terminate-foreground/workers-p7678
  - workload:Node//c4-pre-terminate-foreground-workers-p7678-5qqcn
  - workload:Node//c4-pre-terminate-foreground-workers-p7678-pjcgc
  stuck: []
  kept:
  - mgmt:Cluster/c4-pre-terminate-foreground/demo
  - mgmt:FakeCluster/c4-pre-terminate-foreground/demo
  - mgmt:FakeControlPlane/c4-pre-terminate-foreground/demo
  - mgmt:FakeMachineTemplate/c4-pre-terminate-foreground/workers
  - mgmt:Namespace//c4-pre-terminate-foreground
  - mgmt:Secret/c4-pre-terminate-foreground/bootstrap
  - mgmt:Secret/c4-pre-terminate-foreground/demo-ca
  - mgmt:Secret/c4-pre-terminate-foreground/demo-kubeconfig
servers:
  workload: https://127.0.0.1:37315
