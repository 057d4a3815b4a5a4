about: Foreground on a Cluster
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c5-cluster-foreground
policy: foreground
gone:
- mgmt:Cluster/c5-cluster-foreground/demo
- mgmt:FakeCluster/c5-cluster-foreground/demo
- mgmt:FakeControlPlane/c5-cluster-foreground/demo
- mgmt:FakeMachine/c5-cluster-foreground/workers-p5pdn-gk6r9
- mgmt:FakeMachine/c5-cluster-foreground/workers-p5pdn-wwzbv
- mgmt:FakeMachineTemplate/c5-cluster-foreground/workers
- mgmt:Machine/c5-cluster-foreground/workers-p5pdn-gk6r9
- mgmt:Machine/c5-cluster-foreground/workers-p5pdn-wwzbv
- mgmt:MachineDeployment/c5-cluster-foreground/workers
- mgmt:MachineSet/c5-cluster-foreground/workers-p5pdn
- mgmt:Secret/c5-cluster-foreground/demo-ca
- mgmt:Secret/c5-cluster-foreground/demo-kubeconfig
stuck: []
kept:
- mgmt:Namespace//c5-cluster-foreground
- mgmt:Secret/c5-cluster-foreground/bootstrap
- workload:Node//c5-cluster-foreground-workers-p5pdn-gk6r9
- workload:Node//c5-cluster-foreground-workers-p5pdn-wwzbv
servers:
  workload: https://127.0.0.1:37315
