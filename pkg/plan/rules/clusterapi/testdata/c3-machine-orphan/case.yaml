about: Orphan on a Machine of a live MachineSet
context: mgmt
delete:
- machine.cluster.x-k8s.io/workers-mfjlb-xnw89
- -n
- c3-machine-orphan
policy: orphan
gone:
- mgmt:FakeMachine/c3-machine-orphan/workers-mfjlb-xnw89
- mgmt:Machine/c3-machine-orphan/workers-mfjlb-xnw89
- workload:Node//c3-machine-orphan-workers-mfjlb-xnw89
stuck: []
kept:
- mgmt:Cluster/c3-machine-orphan/demo
- mgmt:FakeCluster/c3-machine-orphan/demo
- mgmt:FakeControlPlane/c3-machine-orphan/demo
- mgmt:FakeMachine/c3-machine-orphan/workers-mfjlb-zwlm8
- mgmt:FakeMachineTemplate/c3-machine-orphan/workers
- mgmt:Machine/c3-machine-orphan/workers-mfjlb-zwlm8
- mgmt:MachineDeployment/c3-machine-orphan/workers
- mgmt:MachineSet/c3-machine-orphan/workers-mfjlb
- mgmt:Namespace//c3-machine-orphan
- mgmt:Secret/c3-machine-orphan/bootstrap
- mgmt:Secret/c3-machine-orphan/demo-ca
- mgmt:Secret/c3-machine-orphan/demo-kubeconfig
- workload:Node//c3-machine-orphan-workers-mfjlb-zwlm8
servers:
  workload: https://127.0.0.1:37315
