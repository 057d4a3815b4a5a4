about: Background on a Machine whose Cluster is gone
context: mgmt
delete:
- machine.cluster.x-k8s.io/workers-4lv5k-mlh8b
- -n
- c5-machine-without-cluster
policy: background
gone: []
stuck:
- mgmt:Machine/c5-machine-without-cluster/workers-4lv5k-mlh8b
kept:
- mgmt:FakeCluster/c5-machine-without-cluster/demo
- mgmt:FakeControlPlane/c5-machine-without-cluster/demo
- mgmt:FakeMachine/c5-machine-without-cluster/workers-4lv5k-mlh8b
- mgmt:FakeMachine/c5-machine-without-cluster/workers-4lv5k-qnp27
- mgmt:FakeMachineTemplate/c5-machine-without-cluster/workers
- mgmt:Machine/c5-machine-without-cluster/workers-4lv5k-qnp27
- mgmt:MachineDeployment/c5-machine-without-cluster/workers
- mgmt:MachineSet/c5-machine-without-cluster/workers-4lv5k
- mgmt:Namespace//c5-machine-without-cluster
- mgmt:Secret/c5-machine-without-cluster/bootstrap
- mgmt:Secret/c5-machine-without-cluster/demo-ca
- mgmt:Secret/c5-machine-without-cluster/demo-kubeconfig
- workload:Node//c5-machine-without-cluster-workers-4lv5k-mlh8b
- workload:Node//c5-machine-without-cluster-workers-4lv5k-qnp27
