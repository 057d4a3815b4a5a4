about: Background on a MachineDeployment whose Cluster has spec.paused
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c6-paused-deployment
policy: background
gone: []
stuck:
- mgmt:MachineDeployment/c6-paused-deployment/workers
kept:
- mgmt:Cluster/c6-paused-deployment/demo
- mgmt:FakeCluster/c6-paused-deployment/demo
- mgmt:FakeControlPlane/c6-paused-deployment/demo
- mgmt:FakeMachine/c6-paused-deployment/workers-kcd42-9n6rz
- mgmt:FakeMachine/c6-paused-deployment/workers-kcd42-wrbjl
- mgmt:FakeMachineTemplate/c6-paused-deployment/workers
- mgmt:Machine/c6-paused-deployment/workers-kcd42-9n6rz
- mgmt:Machine/c6-paused-deployment/workers-kcd42-wrbjl
- mgmt:MachineSet/c6-paused-deployment/workers-kcd42
- mgmt:Namespace//c6-paused-deployment
- mgmt:Secret/c6-paused-deployment/bootstrap
- mgmt:Secret/c6-paused-deployment/demo-ca
- mgmt:Secret/c6-paused-deployment/demo-kubeconfig
- workload:Node//c6-paused-deployment-workers-kcd42-9n6rz
- workload:Node//c6-paused-deployment-workers-kcd42-wrbjl
released:
  gone:
  - mgmt:FakeMachine/c6-paused-deployment/workers-kcd42-9n6rz
  - mgmt:FakeMachine/c6-paused-deployment/workers-kcd42-wrbjl
  - mgmt:Machine/c6-paused-deployment/workers-kcd42-9n6rz
  - mgmt:Machine/c6-paused-deployment/workers-kcd42-wrbjl
  - mgmt:MachineDeployment/c6-paused-deployment/workers
  - mgmt:MachineSet/c6-paused-deployment/workers-kcd42
  - workload:Node//c6-paused-deployment-workers-kcd42-9n6rz
  - workload:Node//c6-paused-deployment-workers-kcd42-wrbjl
  stuck: []
  kept:
  - mgmt:Cluster/c6-paused-deployment/demo
  - mgmt:FakeCluster/c6-paused-deployment/demo
  - mgmt:FakeControlPlane/c6-paused-deployment/demo
  - mgmt:FakeMachineTemplate/c6-paused-deployment/workers
  - mgmt:Namespace//c6-paused-deployment
  - mgmt:Secret/c6-paused-deployment/bootstrap
  - mgmt:Secret/c6-paused-deployment/demo-ca
  - mgmt:Secret/c6-paused-deployment/demo-kubeconfig
servers:
  workload: https://127.0.0.1:37315
