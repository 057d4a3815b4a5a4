about: Foreground on a Machine that has a pre-terminate hook
context: mgmt
delete:
- machine.cluster.x-k8s.io/workers-hq7ml-j9868
- -n
- c4-pre-terminate-machine-foreground
policy: foreground
gone:
- mgmt:FakeMachine/c4-pre-terminate-machine-foreground/workers-hq7ml-j9868
stuck:
- mgmt:Machine/c4-pre-terminate-machine-foreground/workers-hq7ml-j9868
kept:
- mgmt:Cluster/c4-pre-terminate-machine-foreground/demo
- mgmt:FakeCluster/c4-pre-terminate-machine-foreground/demo
- mgmt:FakeControlPlane/c4-pre-terminate-machine-foreground/demo
- mgmt:FakeMachine/c4-pre-terminate-machine-foreground/workers-hq7ml-vt96q
- mgmt:FakeMachineTemplate/c4-pre-terminate-machine-foreground/workers
- mgmt:Machine/c4-pre-terminate-machine-foreground/workers-hq7ml-vt96q
- mgmt:MachineDeployment/c4-pre-terminate-machine-foreground/workers
- mgmt:MachineSet/c4-pre-terminate-machine-foreground/workers-hq7ml
- mgmt:Namespace//c4-pre-terminate-machine-foreground
- mgmt:Secret/c4-pre-terminate-machine-foreground/bootstrap
- mgmt:Secret/c4-pre-terminate-machine-foreground/demo-ca
- mgmt:Secret/c4-pre-terminate-machine-foreground/demo-kubeconfig
- workload:Node//c4-pre-terminate-machine-foreground-workers-hq7ml-j9868
- workload:Node//c4-pre-terminate-machine-foreground-workers-hq7ml-vt96q
released:
  gone:
  - mgmt:FakeMachine/c4-pre-terminate-machine-foreground/workers-hq7ml-j9868
  - mgmt:Machine/c4-pre-terminate-machine-foreground/workers-hq7ml-j9868
  - workload:Node//c4-pre-terminate-machine-foreground-workers-hq7ml-j9868
  stuck: []
  kept:
  - mgmt:Cluster/c4-pre-terminate-machine-foreground/demo
  - mgmt:FakeCluster/c4-pre-terminate-machine-foreground/demo
  - mgmt:FakeControlPlane/c4-pre-terminate-machine-foreground/demo
  - mgmt:FakeMachine/c4-pre-terminate-machine-foreground/workers-hq7ml-vt96q
  - mgmt:FakeMachineTemplate/c4-pre-terminate-machine-foreground/workers
  - mgmt:Machine/c4-pre-terminate-machine-foreground/workers-hq7ml-vt96q
  - mgmt:MachineDeployment/c4-pre-terminate-machine-foreground/workers
  - mgmt:MachineSet/c4-pre-terminate-machine-foreground/workers-hq7ml
  - mgmt:Namespace//c4-pre-terminate-machine-foreground
  - mgmt:Secret/c4-pre-terminate-machine-foreground/bootstrap
  - mgmt:Secret/c4-pre-terminate-machine-foreground/demo-ca
  - mgmt:Secret/c4-pre-terminate-machine-foreground/demo-kubeconfig
  - workload:Node//c4-pre-terminate-machine-foreground-workers-hq7ml-vt96q
servers:
  workload: https://127.0.0.1:37315
