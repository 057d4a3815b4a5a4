about: Orphan on a MachineDeployment whose Cluster has spec.paused, so that the owner reference is cut before the controller acts
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c6-paused-deployment-orphan
policy: orphan
gone: []
stuck:
- mgmt:MachineDeployment/c6-paused-deployment-orphan/workers
kept:
- mgmt:Cluster/c6-paused-deployment-orphan/demo
- mgmt:FakeCluster/c6-paused-deployment-orphan/demo
- mgmt:FakeControlPlane/c6-paused-deployment-orphan/demo
- mgmt:FakeMachine/c6-paused-deployment-orphan/workers-zl52x-82d89
- mgmt:FakeMachine/c6-paused-deployment-orphan/workers-zl52x-cgf6v
- mgmt:FakeMachineTemplate/c6-paused-deployment-orphan/workers
- mgmt:Machine/c6-paused-deployment-orphan/workers-zl52x-82d89
- mgmt:Machine/c6-paused-deployment-orphan/workers-zl52x-cgf6v
- mgmt:MachineSet/c6-paused-deployment-orphan/workers-zl52x
- mgmt:Namespace//c6-paused-deployment-orphan
- mgmt:Secret/c6-paused-deployment-orphan/bootstrap
- mgmt:Secret/c6-paused-deployment-orphan/demo-ca
- mgmt:Secret/c6-paused-deployment-orphan/demo-kubeconfig
- workload:Node//c6-paused-deployment-orphan-workers-zl52x-82d89
- workload:Node//c6-paused-deployment-orphan-workers-zl52x-cgf6v
released:
  gone:
  - mgmt:FakeMachine/c6-paused-deployment-orphan/workers-zl52x-82d89
  - mgmt:FakeMachine/c6-paused-deployment-orphan/workers-zl52x-cgf6v
  - mgmt:Machine/c6-paused-deployment-orphan/workers-zl52x-82d89
  - mgmt:Machine/c6-paused-deployment-orphan/workers-zl52x-cgf6v
  - mgmt:MachineDeployment/c6-paused-deployment-orphan/workers
  - mgmt:MachineSet/c6-paused-deployment-orphan/workers-zl52x
  - workload:Node//c6-paused-deployment-orphan-workers-zl52x-82d89
  - workload:Node//c6-paused-deployment-orphan-workers-zl52x-cgf6v
  stuck: []
  kept:
  - mgmt:Cluster/c6-paused-deployment-orphan/demo
  - mgmt:FakeCluster/c6-paused-deployment-orphan/demo
  - mgmt:FakeControlPlane/c6-paused-deployment-orphan/demo
  - mgmt:FakeMachineTemplate/c6-paused-deployment-orphan/workers
  - mgmt:Namespace//c6-paused-deployment-orphan
  - mgmt:Secret/c6-paused-deployment-orphan/bootstrap
  - mgmt:Secret/c6-paused-deployment-orphan/demo-ca
  - mgmt:Secret/c6-paused-deployment-orphan/demo-kubeconfig
servers:
  workload: https://127.0.0.1:46229
