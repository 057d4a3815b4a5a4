about: Foreground on a Cluster with spec.paused
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c6-paused-foreground
policy: foreground
gone:
- mgmt:FakeMachineTemplate/c6-paused-foreground/workers
- mgmt:Secret/c6-paused-foreground/demo-ca
- mgmt:Secret/c6-paused-foreground/demo-kubeconfig
stuck:
- mgmt:Cluster/c6-paused-foreground/demo
- mgmt:FakeCluster/c6-paused-foreground/demo
- mgmt:FakeControlPlane/c6-paused-foreground/demo
- mgmt:FakeMachine/c6-paused-foreground/workers-jx4dx-kpsbk
- mgmt:FakeMachine/c6-paused-foreground/workers-jx4dx-mjnzw
- mgmt:Machine/c6-paused-foreground/workers-jx4dx-kpsbk
- mgmt:Machine/c6-paused-foreground/workers-jx4dx-mjnzw
- mgmt:MachineDeployment/c6-paused-foreground/workers
- mgmt:MachineSet/c6-paused-foreground/workers-jx4dx
kept:
- mgmt:Namespace//c6-paused-foreground
- mgmt:Secret/c6-paused-foreground/bootstrap
- workload:Node//c6-paused-foreground-workers-jx4dx-kpsbk
- workload:Node//c6-paused-foreground-workers-jx4dx-mjnzw
released:
  gone:
  - mgmt:Cluster/c6-paused-foreground/demo
  - mgmt:FakeCluster/c6-paused-foreground/demo
  - mgmt:FakeControlPlane/c6-paused-foreground/demo
  - mgmt:FakeMachine/c6-paused-foreground/workers-jx4dx-kpsbk
  - mgmt:FakeMachine/c6-paused-foreground/workers-jx4dx-mjnzw
  - mgmt:FakeMachineTemplate/c6-paused-foreground/workers
  - mgmt:Machine/c6-paused-foreground/workers-jx4dx-kpsbk
  - mgmt:Machine/c6-paused-foreground/workers-jx4dx-mjnzw
  - mgmt:MachineDeployment/c6-paused-foreground/workers
  - mgmt:MachineSet/c6-paused-foreground/workers-jx4dx
  - mgmt:Secret/c6-paused-foreground/demo-ca
  - mgmt:Secret/c6-paused-foreground/demo-kubeconfig
  stuck: []
  kept:
  - mgmt:Namespace//c6-paused-foreground
  - mgmt:Secret/c6-paused-foreground/bootstrap
  - workload:Node//c6-paused-foreground-workers-jx4dx-kpsbk
  - workload:Node//c6-paused-foreground-workers-jx4dx-mjnzw
servers:
  workload: https://127.0.0.1:37315
