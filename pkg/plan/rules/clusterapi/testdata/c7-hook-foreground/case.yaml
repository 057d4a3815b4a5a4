about: Foreground on a managed-topology Cluster whose BeforeClusterDelete hook blocks
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c7-hook-foreground
policy: foreground
gone:
- mgmt:FakeCluster/c7-hook-foreground/demo-n4wps
- mgmt:FakeConfig/c7-hook-foreground/demo-workers-hsgpk-kh7gk-fqwvb
- mgmt:FakeConfig/c7-hook-foreground/demo-workers-hsgpk-kh7gk-jmz67
- mgmt:FakeConfigTemplate/c7-hook-foreground/demo-workers-mgggj
- mgmt:FakeControlPlane/c7-hook-foreground/demo-s9hcb
- mgmt:FakeMachine/c7-hook-foreground/demo-workers-hsgpk-kh7gk-fqwvb
- mgmt:FakeMachine/c7-hook-foreground/demo-workers-hsgpk-kh7gk-jmz67
- mgmt:FakeMachineTemplate/c7-hook-foreground/demo-workers-kzv2v
- mgmt:Machine/c7-hook-foreground/demo-workers-hsgpk-kh7gk-fqwvb
- mgmt:Machine/c7-hook-foreground/demo-workers-hsgpk-kh7gk-jmz67
- mgmt:MachineDeployment/c7-hook-foreground/demo-workers-hsgpk
- mgmt:MachineHealthCheck/c7-hook-foreground/demo-workers-hsgpk
- mgmt:MachineSet/c7-hook-foreground/demo-workers-hsgpk-kh7gk
- mgmt:Secret/c7-hook-foreground/demo-ca
- mgmt:Secret/c7-hook-foreground/demo-kubeconfig
stuck:
- mgmt:Cluster/c7-hook-foreground/demo
kept:
- mgmt:ClusterClass/c7-hook-foreground/standard
- mgmt:ExtensionConfig//backup
- mgmt:FakeClusterTemplate/c7-hook-foreground/infra
- mgmt:FakeConfigTemplate/c7-hook-foreground/workers
- mgmt:FakeControlPlaneTemplate/c7-hook-foreground/control-plane
- mgmt:FakeMachineTemplate/c7-hook-foreground/workers
- mgmt:Namespace//c7-hook-foreground
- mgmt:Secret/c7-hook-foreground/bootstrap
- workload:Node//c7-hook-foreground-demo-workers-hsgpk-kh7gk-fqwvb
- workload:Node//c7-hook-foreground-demo-workers-hsgpk-kh7gk-jmz67
released:
  gone:
  - mgmt:Cluster/c7-hook-foreground/demo
  - mgmt:FakeCluster/c7-hook-foreground/demo-n4wps
  - mgmt:FakeConfig/c7-hook-foreground/demo-workers-hsgpk-kh7gk-fqwvb
  - mgmt:FakeConfig/c7-hook-foreground/demo-workers-hsgpk-kh7gk-jmz67
  - mgmt:FakeConfigTemplate/c7-hook-foreground/demo-workers-mgggj
  - mgmt:FakeControlPlane/c7-hook-foreground/demo-s9hcb
  - mgmt:FakeMachine/c7-hook-foreground/demo-workers-hsgpk-kh7gk-fqwvb
  - mgmt:FakeMachine/c7-hook-foreground/demo-workers-hsgpk-kh7gk-jmz67
  - mgmt:FakeMachineTemplate/c7-hook-foreground/demo-workers-kzv2v
  - mgmt:Machine/c7-hook-foreground/demo-workers-hsgpk-kh7gk-fqwvb
  - mgmt:Machine/c7-hook-foreground/demo-workers-hsgpk-kh7gk-jmz67
  - mgmt:MachineDeployment/c7-hook-foreground/demo-workers-hsgpk
  - mgmt:MachineHealthCheck/c7-hook-foreground/demo-workers-hsgpk
  - mgmt:MachineSet/c7-hook-foreground/demo-workers-hsgpk-kh7gk
  - mgmt:Secret/c7-hook-foreground/demo-ca
  - mgmt:Secret/c7-hook-foreground/demo-kubeconfig
  stuck: []
  kept:
  - mgmt:ClusterClass/c7-hook-foreground/standard
  - mgmt:ExtensionConfig//backup
  - mgmt:FakeClusterTemplate/c7-hook-foreground/infra
  - mgmt:FakeConfigTemplate/c7-hook-foreground/workers
  - mgmt:FakeControlPlaneTemplate/c7-hook-foreground/control-plane
  - mgmt:FakeMachineTemplate/c7-hook-foreground/workers
  - mgmt:Namespace//c7-hook-foreground
  - mgmt:Secret/c7-hook-foreground/bootstrap
  - workload:Node//c7-hook-foreground-demo-workers-hsgpk-kh7gk-fqwvb
  - workload:Node//c7-hook-foreground-demo-workers-hsgpk-kh7gk-jmz67
servers:
  workload: https://127.0.0.1:37315
