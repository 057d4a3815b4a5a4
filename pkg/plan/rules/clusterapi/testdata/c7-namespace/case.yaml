about: Deleting the Namespace that holds a managed-topology Cluster and its ClusterClass
context: mgmt
delete:
- namespace/c7-namespace
policy: background
gone:
- mgmt:Cluster/c7-namespace/demo
- mgmt:ClusterClass/c7-namespace/standard
- mgmt:FakeCluster/c7-namespace/demo-tp8ss
- mgmt:FakeClusterTemplate/c7-namespace/infra
- mgmt:FakeConfig/c7-namespace/demo-workers-2qlxc-phb6g-8488z
- mgmt:FakeConfig/c7-namespace/demo-workers-2qlxc-phb6g-p8skr
- mgmt:FakeConfigTemplate/c7-namespace/demo-workers-b5tv9
- mgmt:FakeConfigTemplate/c7-namespace/workers
- mgmt:FakeControlPlane/c7-namespace/demo-dwwrq
- mgmt:FakeControlPlaneTemplate/c7-namespace/control-plane
- mgmt:FakeMachine/c7-namespace/demo-workers-2qlxc-phb6g-8488z
- mgmt:FakeMachine/c7-namespace/demo-workers-2qlxc-phb6g-p8skr
- mgmt:FakeMachineTemplate/c7-namespace/demo-workers-qqcgz
- mgmt:FakeMachineTemplate/c7-namespace/workers
- mgmt:Machine/c7-namespace/demo-workers-2qlxc-phb6g-8488z
- mgmt:Machine/c7-namespace/demo-workers-2qlxc-phb6g-p8skr
- mgmt:MachineDeployment/c7-namespace/demo-workers-2qlxc
- mgmt:MachineHealthCheck/c7-namespace/demo-workers-2qlxc
- mgmt:MachineSet/c7-namespace/demo-workers-2qlxc-phb6g
- mgmt:Namespace//c7-namespace
- mgmt:Secret/c7-namespace/bootstrap
- mgmt:Secret/c7-namespace/demo-ca
- mgmt:Secret/c7-namespace/demo-kubeconfig
- workload:Node//c7-namespace-demo-workers-2qlxc-phb6g-8488z
- workload:Node//c7-namespace-demo-workers-2qlxc-phb6g-p8skr
stuck: []
kept: []
servers:
  workload: https://127.0.0.1:37315
