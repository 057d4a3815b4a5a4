about: Background on a MachineDeployment that a managed topology still lists
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/demo-workers-rflsw
- -n
- c7-topology-deployment
policy: background
gone:
- mgmt:FakeConfig/c7-topology-deployment/demo-workers-rflsw-lxkjq-c25c6
- mgmt:FakeConfig/c7-topology-deployment/demo-workers-rflsw-lxkjq-n9xq4
- mgmt:FakeConfigTemplate/c7-topology-deployment/demo-workers-lkptd
- mgmt:FakeMachine/c7-topology-deployment/demo-workers-rflsw-lxkjq-c25c6
- mgmt:FakeMachine/c7-topology-deployment/demo-workers-rflsw-lxkjq-n9xq4
- mgmt:FakeMachineTemplate/c7-topology-deployment/demo-workers-wlkpq
- mgmt:Machine/c7-topology-deployment/demo-workers-rflsw-lxkjq-c25c6
- mgmt:Machine/c7-topology-deployment/demo-workers-rflsw-lxkjq-n9xq4
- mgmt:MachineDeployment/c7-topology-deployment/demo-workers-rflsw
- mgmt:MachineHealthCheck/c7-topology-deployment/demo-workers-rflsw
- mgmt:MachineSet/c7-topology-deployment/demo-workers-rflsw-lxkjq
- workload:Node//c7-topology-deployment-demo-workers-rflsw-lxkjq-c25c6
- workload:Node//c7-topology-deployment-demo-workers-rflsw-lxkjq-n9xq4
stuck: []
kept:
- mgmt:Cluster/c7-topology-deployment/demo
- mgmt:ClusterClass/c7-topology-deployment/standard
- mgmt:FakeCluster/c7-topology-deployment/demo-j5gd9
- mgmt:FakeClusterTemplate/c7-topology-deployment/infra
- mgmt:FakeConfigTemplate/c7-topology-deployment/workers
- mgmt:FakeControlPlane/c7-topology-deployment/demo-bxppt
- mgmt:FakeControlPlaneTemplate/c7-topology-deployment/control-plane
- mgmt:FakeMachineTemplate/c7-topology-deployment/workers
- mgmt:Namespace//c7-topology-deployment
- mgmt:Secret/c7-topology-deployment/bootstrap
- mgmt:Secret/c7-topology-deployment/demo-ca
- mgmt:Secret/c7-topology-deployment/demo-kubeconfig
servers:
  workload: https://127.0.0.1:37315
