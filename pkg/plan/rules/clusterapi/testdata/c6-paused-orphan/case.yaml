about: Orphan on a Cluster with spec.paused
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c6-paused-orphan
policy: orphan
gone: []
stuck:
- mgmt:Cluster/c6-paused-orphan/demo
kept:
- mgmt:FakeCluster/c6-paused-orphan/demo
- mgmt:FakeControlPlane/c6-paused-orphan/demo
- mgmt:FakeMachine/c6-paused-orphan/workers-sqd5k-5tx76
- mgmt:FakeMachine/c6-paused-orphan/workers-sqd5k-dkn9k
- mgmt:FakeMachineTemplate/c6-paused-orphan/workers
- mgmt:Machine/c6-paused-orphan/workers-sqd5k-5tx76
- mgmt:Machine/c6-paused-orphan/workers-sqd5k-dkn9k
- mgmt:MachineDeployment/c6-paused-orphan/workers
- mgmt:MachineSet/c6-paused-orphan/workers-sqd5k
- mgmt:Namespace//c6-paused-orphan
- mgmt:Secret/c6-paused-orphan/bootstrap
- mgmt:Secret/c6-paused-orphan/demo-ca
- mgmt:Secret/c6-paused-orphan/demo-kubeconfig
- workload:Node//c6-paused-orphan-workers-sqd5k-5tx76
- workload:Node//c6-paused-orphan-workers-sqd5k-dkn9k
released:
  gone:
  - mgmt:Cluster/c6-paused-orphan/demo
  - mgmt:FakeCluster/c6-paused-orphan/demo
  - mgmt:FakeControlPlane/c6-paused-orphan/demo
  - mgmt:FakeMachine/c6-paused-orphan/workers-sqd5k-5tx76
  - mgmt:FakeMachine/c6-paused-orphan/workers-sqd5k-dkn9k
  - mgmt:FakeMachineTemplate/c6-paused-orphan/workers
  - mgmt:Machine/c6-paused-orphan/workers-sqd5k-5tx76
  - mgmt:Machine/c6-paused-orphan/workers-sqd5k-dkn9k
  - mgmt:MachineDeployment/c6-paused-orphan/workers
  - mgmt:MachineSet/c6-paused-orphan/workers-sqd5k
  - mgmt:Secret/c6-paused-orphan/demo-ca
  - mgmt:Secret/c6-paused-orphan/demo-kubeconfig
  stuck: []
  kept:
  - mgmt:Namespace//c6-paused-orphan
  - mgmt:Secret/c6-paused-orphan/bootstrap
  - workload:Node//c6-paused-orphan-workers-sqd5k-5tx76
  - workload:Node//c6-paused-orphan-workers-sqd5k-dkn9k
servers:
  workload: https://127.0.0.1:37315
