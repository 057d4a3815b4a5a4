about: Foreground on a MachineDeployment with two Machines
context: mgmt
delete:
- machinedeployment.cluster.x-k8s.io/workers
- -n
- c2-deployment-foreground
policy: foreground
gone:
- mgmt:FakeMachine/c2-deployment-foreground/workers-xlmvw-snf72
- mgmt:FakeMachine/c2-deployment-foreground/workers-xlmvw-t25vc
- mgmt:Machine/c2-deployment-foreground/workers-xlmvw-snf72
- mgmt:Machine/c2-deployment-foreground/workers-xlmvw-t25vc
- mgmt:MachineDeployment/c2-deployment-foreground/workers
- mgmt:MachineSet/c2-deployment-foreground/workers-xlmvw
- workload:Node//c2-deployment-foreground-workers-xlmvw-snf72
- workload:Node//c2-deployment-foreground-workers-xlmvw-t25vc
stuck: []
kept:
- mgmt:Cluster/c2-deployment-foreground/demo
- mgmt:FakeCluster/c2-deployment-foreground/demo
- mgmt:FakeControlPlane/c2-deployment-foreground/demo
- mgmt:FakeMachineTemplate/c2-deployment-foreground/workers
- mgmt:Namespace//c2-deployment-foreground
- mgmt:Secret/c2-deployment-foreground/bootstrap
- mgmt:Secret/c2-deployment-foreground/demo-ca
- mgmt:Secret/c2-deployment-foreground/demo-kubeconfig
servers:
  workload: https://127.0.0.1:37315
