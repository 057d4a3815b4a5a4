about: 'Background on a Cluster: workers, then control plane, then infrastructure'
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c5-cluster-background
policy: background
gone:
- mgmt:Cluster/c5-cluster-background/demo
- mgmt:FakeCluster/c5-cluster-background/demo
- mgmt:FakeControlPlane/c5-cluster-background/demo
- mgmt:FakeMachine/c5-cluster-background/workers-khf5t-hl9pd
- mgmt:FakeMachine/c5-cluster-background/workers-khf5t-lr47r
- mgmt:FakeMachineTemplate/c5-cluster-background/workers
- mgmt:Machine/c5-cluster-background/workers-khf5t-hl9pd
- mgmt:Machine/c5-cluster-background/workers-khf5t-lr47r
- mgmt:MachineDeployment/c5-cluster-background/workers
- mgmt:MachineSet/c5-cluster-background/workers-khf5t
- mgmt:Secret/c5-cluster-background/demo-ca
- mgmt:Secret/c5-cluster-background/demo-kubeconfig
stuck: []
kept:
- mgmt:Namespace//c5-cluster-background
- mgmt:Secret/c5-cluster-background/bootstrap
- workload:Node//c5-cluster-background-workers-khf5t-hl9pd
- workload:Node//c5-cluster-background-workers-khf5t-lr47r
servers:
  workload: https://127.0.0.1:37315
