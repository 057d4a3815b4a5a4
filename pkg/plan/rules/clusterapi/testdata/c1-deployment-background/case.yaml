about: A MachineDeployment with two Machines goes top down and finishes bottom up
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c1-deployment-background
policy: background
gone:
- mgmt:FakeMachine/c1-deployment-background/workers-28ddb-8x88f
- mgmt:FakeMachine/c1-deployment-background/workers-28ddb-gj98d
- mgmt:Machine/c1-deployment-background/workers-28ddb-8x88f
- mgmt:Machine/c1-deployment-background/workers-28ddb-gj98d
- mgmt:MachineDeployment/c1-deployment-background/workers
- mgmt:MachineSet/c1-deployment-background/workers-28ddb
- workload:Node//c1-deployment-background-workers-28ddb-8x88f
- workload:Node//c1-deployment-background-workers-28ddb-gj98d
stuck: []
kept:
- mgmt:Cluster/c1-deployment-background/demo
- mgmt:FakeCluster/c1-deployment-background/demo
- mgmt:FakeControlPlane/c1-deployment-background/demo
- mgmt:FakeMachineTemplate/c1-deployment-background/workers
- mgmt:Namespace//c1-deployment-background
- mgmt:Secret/c1-deployment-background/bootstrap
- mgmt:Secret/c1-deployment-background/demo-ca
- mgmt:Secret/c1-deployment-background/demo-kubeconfig
servers:
  workload: https://127.0.0.1:37315
