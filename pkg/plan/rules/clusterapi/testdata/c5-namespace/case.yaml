about: Deleting the Namespace that holds a Cluster
context: mgmt
delete:
- namespace/c5-namespace
policy: background
gone:
- mgmt:Cluster/c5-namespace/demo
- mgmt:FakeCluster/c5-namespace/demo
- mgmt:FakeControlPlane/c5-namespace/demo
- mgmt:FakeMachine/c5-namespace/workers-vt2f8-qntjf
- mgmt:FakeMachine/c5-namespace/workers-vt2f8-rlbvr
- mgmt:FakeMachineTemplate/c5-namespace/workers
- mgmt:Machine/c5-namespace/workers-vt2f8-qntjf
- mgmt:Machine/c5-namespace/workers-vt2f8-rlbvr
- mgmt:MachineDeployment/c5-namespace/workers
- mgmt:MachineSet/c5-namespace/workers-vt2f8
- mgmt:Namespace//c5-namespace
- mgmt:Secret/c5-namespace/bootstrap
- mgmt:Secret/c5-namespace/demo-ca
- mgmt:Secret/c5-namespace/demo-kubeconfig
stuck: []
kept:
- workload:Node//c5-namespace-workers-vt2f8-qntjf
- workload:Node//c5-namespace-workers-vt2f8-rlbvr
servers:
  workload: https://127.0.0.1:37315
