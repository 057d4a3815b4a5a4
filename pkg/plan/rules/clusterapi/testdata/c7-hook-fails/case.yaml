about: Background on a managed-topology Cluster whose BeforeClusterDelete hook answers Failure
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c7-hook-fails
policy: background
gone: []
stuck:
- mgmt:Cluster/c7-hook-fails/demo
kept:
- mgmt:ClusterClass/c7-hook-fails/standard
- mgmt:ExtensionConfig//backup
- mgmt:FakeCluster/c7-hook-fails/demo-ws7bs
- mgmt:FakeClusterTemplate/c7-hook-fails/infra
- mgmt:FakeConfig/c7-hook-fails/demo-workers-gcgq9-f9cz2-d9k69
- mgmt:FakeConfig/c7-hook-fails/demo-workers-gcgq9-f9cz2-qc92s
- mgmt:FakeConfigTemplate/c7-hook-fails/demo-workers-w6qq6
- mgmt:FakeConfigTemplate/c7-hook-fails/workers
- mgmt:FakeControlPlane/c7-hook-fails/demo-hwdbm
- mgmt:FakeControlPlaneTemplate/c7-hook-fails/control-plane
- mgmt:FakeMachine/c7-hook-fails/demo-workers-gcgq9-f9cz2-d9k69
- mgmt:FakeMachine/c7-hook-fails/demo-workers-gcgq9-f9cz2-qc92s
- mgmt:FakeMachineTemplate/c7-hook-fails/demo-workers-bb5zv
- mgmt:FakeMachineTemplate/c7-hook-fails/workers
- mgmt:Machine/c7-hook-fails/demo-workers-gcgq9-f9cz2-d9k69
- mgmt:Machine/c7-hook-fails/demo-workers-gcgq9-f9cz2-qc92s
- mgmt:MachineDeployment/c7-hook-fails/demo-workers-gcgq9
- mgmt:MachineHealthCheck/c7-hook-fails/demo-workers-gcgq9
- mgmt:MachineSet/c7-hook-fails/demo-workers-gcgq9-f9cz2
- mgmt:Namespace//c7-hook-fails
- mgmt:Secret/c7-hook-fails/bootstrap
- mgmt:Secret/c7-hook-fails/demo-ca
- mgmt:Secret/c7-hook-fails/demo-kubeconfig
- workload:Node//c7-hook-fails-demo-workers-gcgq9-f9cz2-d9k69
- workload:Node//c7-hook-fails-demo-workers-gcgq9-f9cz2-qc92s
released:
  gone:
  - mgmt:Cluster/c7-hook-fails/demo
  - mgmt:FakeCluster/c7-hook-fails/demo-ws7bs
  - mgmt:FakeConfig/c7-hook-fails/demo-workers-gcgq9-f9cz2-d9k69
  - mgmt:FakeConfig/c7-hook-fails/demo-workers-gcgq9-f9cz2-qc92s
  - mgmt:FakeConfigTemplate/c7-hook-fails/demo-workers-w6qq6
  - mgmt:FakeControlPlane/c7-hook-fails/demo-hwdbm
  - mgmt:FakeMachine/c7-hook-fails/demo-workers-gcgq9-f9cz2-d9k69
  - mgmt:FakeMachine/c7-hook-fails/demo-workers-gcgq9-f9cz2-qc92s
  - mgmt:FakeMachineTemplate/c7-hook-fails/demo-workers-bb5zv
  - mgmt:Machine/c7-hook-fails/demo-workers-gcgq9-f9cz2-d9k69
  - mgmt:Machine/c7-hook-fails/demo-workers-gcgq9-f9cz2-qc92s
  - mgmt:MachineDeployment/c7-hook-fails/demo-workers-gcgq9
  - mgmt:MachineHealthCheck/c7-hook-fails/demo-workers-gcgq9
  - mgmt:MachineSet/c7-hook-fails/demo-workers-gcgq9-f9cz2
  - mgmt:Secret/c7-hook-fails/demo-ca
  - mgmt:Secret/c7-hook-fails/demo-kubeconfig
  stuck: []
  kept:
  - mgmt:ClusterClass/c7-hook-fails/standard
  - mgmt:ExtensionConfig//backup
  - mgmt:FakeClusterTemplate/c7-hook-fails/infra
  - mgmt:FakeConfigTemplate/c7-hook-fails/workers
  - mgmt:FakeControlPlaneTemplate/c7-hook-fails/control-plane
  - mgmt:FakeMachineTemplate/c7-hook-fails/workers
  - mgmt:Namespace//c7-hook-fails
  - mgmt:Secret/c7-hook-fails/bootstrap
  - workload:Node//c7-hook-fails-demo-workers-gcgq9-f9cz2-d9k69
  - workload:Node//c7-hook-fails-demo-workers-gcgq9-f9cz2-qc92s
servers:
  workload: https://127.0.0.1:37315
