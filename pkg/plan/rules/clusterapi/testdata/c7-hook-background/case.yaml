about: Background on a managed-topology Cluster whose BeforeClusterDelete hook blocks
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c7-hook-background
policy: background
gone: []
stuck:
- mgmt:Cluster/c7-hook-background/demo
kept:
- mgmt:ClusterClass/c7-hook-background/standard
- mgmt:ExtensionConfig//backup
- mgmt:FakeCluster/c7-hook-background/demo-cgmrr
- mgmt:FakeClusterTemplate/c7-hook-background/infra
- mgmt:FakeConfig/c7-hook-background/demo-workers-wvq2q-jt78c-7bjph
- mgmt:FakeConfig/c7-hook-background/demo-workers-wvq2q-jt78c-p4gcl
- mgmt:FakeConfigTemplate/c7-hook-background/demo-workers-bjtws
- mgmt:FakeConfigTemplate/c7-hook-background/workers
- mgmt:FakeControlPlane/c7-hook-background/demo-2p9lw
- mgmt:FakeControlPlaneTemplate/c7-hook-background/control-plane
- mgmt:FakeMachine/c7-hook-background/demo-workers-wvq2q-jt78c-7bjph
- mgmt:FakeMachine/c7-hook-background/demo-workers-wvq2q-jt78c-p4gcl
- mgmt:FakeMachineTemplate/c7-hook-background/demo-workers-q7zbk
- mgmt:FakeMachineTemplate/c7-hook-background/workers
- mgmt:Machine/c7-hook-background/demo-workers-wvq2q-jt78c-7bjph
- mgmt:Machine/c7-hook-background/demo-workers-wvq2q-jt78c-p4gcl
- mgmt:MachineDeployment/c7-hook-background/demo-workers-wvq2q
- mgmt:MachineHealthCheck/c7-hook-background/demo-workers-wvq2q
- mgmt:MachineSet/c7-hook-background/demo-workers-wvq2q-jt78c
- mgmt:Namespace//c7-hook-background
- mgmt:Secret/c7-hook-background/bootstrap
- mgmt:Secret/c7-hook-background/demo-ca
- mgmt:Secret/c7-hook-background/demo-kubeconfig
- workload:Node//c7-hook-background-demo-workers-wvq2q-jt78c-7bjph
- workload:Node//c7-hook-background-demo-workers-wvq2q-jt78c-p4gcl
released:
  gone:
  - mgmt:Cluster/c7-hook-background/demo
  - mgmt:FakeCluster/c7-hook-background/demo-cgmrr
  - mgmt:FakeConfig/c7-hook-background/demo-workers-wvq2q-jt78c-7bjph
  - mgmt:FakeConfig/c7-hook-background/demo-workers-wvq2q-jt78c-p4gcl
  - mgmt:FakeConfigTemplate/c7-hook-background/demo-workers-bjtws
  - mgmt:FakeControlPlane/c7-hook-background/demo-2p9lw
  - mgmt:FakeMachine/c7-hook-background/demo-workers-wvq2q-jt78c-7bjph
  - mgmt:FakeMachine/c7-hook-background/demo-workers-wvq2q-jt78c-p4gcl
  - mgmt:FakeMachineTemplate/c7-hook-background/demo-workers-q7zbk
  - mgmt:Machine/c7-hook-background/demo-workers-wvq2q-jt78c-7bjph
  - mgmt:Machine/c7-hook-background/demo-workers-wvq2q-jt78c-p4gcl
  - mgmt:MachineDeployment/c7-hook-background/demo-workers-wvq2q
  - mgmt:MachineHealthCheck/c7-hook-background/demo-workers-wvq2q
  - mgmt:MachineSet/c7-hook-background/demo-workers-wvq2q-jt78c
  - mgmt:Secret/c7-hook-background/demo-ca
  - mgmt:Secret/c7-hook-background/demo-kubeconfig
  stuck: []
  kept:
  - mgmt:ClusterClass/c7-hook-background/standard
  - mgmt:ExtensionConfig//backup
  - mgmt:FakeClusterTemplate/c7-hook-background/infra
  - mgmt:FakeConfigTemplate/c7-hook-background/workers
  - mgmt:FakeControlPlaneTemplate/c7-hook-background/control-plane
  - mgmt:FakeMachineTemplate/c7-hook-background/workers
  - mgmt:Namespace//c7-hook-background
  - mgmt:Secret/c7-hook-background/bootstrap
  - workload:Node//c7-hook-background-demo-workers-wvq2q-jt78c-7bjph
  - workload:Node//c7-hook-background-demo-workers-wvq2q-jt78c-p4gcl
servers:
  workload: https://127.0.0.1:37315
