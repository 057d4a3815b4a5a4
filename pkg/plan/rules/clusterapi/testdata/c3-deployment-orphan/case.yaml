about: Orphan on a MachineDeployment with two Machines
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c3-deployment-orphan
policy: orphan
gone:
- mgmt:FakeMachine/c3-deployment-orphan/workers-g9hwf-d4wh7
- mgmt:FakeMachine/c3-deployment-orphan/workers-g9hwf-zx67v
- mgmt:Machine/c3-deployment-orphan/workers-g9hwf-d4wh7
- mgmt:Machine/c3-deployment-orphan/workers-g9hwf-zx67v
- mgmt:MachineDeployment/c3-deployment-orphan/workers
- mgmt:MachineSet/c3-deployment-orphan/workers-g9hwf
- workload:Node//c3-deployment-orphan-workers-g9hwf-d4wh7
- workload:Node//c3-deployment-orphan-workers-g9hwf-zx67v
stuck: []
kept:
- mgmt:Cluster/c3-deployment-orphan/demo
- mgmt:FakeCluster/c3-deployment-orphan/demo
- mgmt:FakeControlPlane/c3-deployment-orphan/demo
- mgmt:FakeMachineTemplate/c3-deployment-orphan/workers
- mgmt:Namespace//c3-deployment-orphan
- mgmt:Secret/c3-deployment-orphan/bootstrap
- mgmt:Secret/c3-deployment-orphan/demo-ca
- mgmt:Secret/c3-deployment-orphan/demo-kubeconfig
servers:
  workload: https://127.0.0.1:37315
