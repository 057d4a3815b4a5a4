about: Deleting a ClusterClass that a Cluster uses
context: mgmt
delete:
- clusterclass.cluster.x-k8s.io/standard
- -n
- c7-class-in-use
policy: background
gone: []
stuck: []
kept:
- mgmt:Cluster/c7-class-in-use/demo
- mgmt:ClusterClass/c7-class-in-use/standard
- mgmt:FakeCluster/c7-class-in-use/demo-x5bds
- mgmt:FakeClusterTemplate/c7-class-in-use/infra
- mgmt:FakeConfig/c7-class-in-use/demo-workers-sbcg9-495qj-66xf7
- mgmt:FakeConfig/c7-class-in-use/demo-workers-sbcg9-495qj-fmk7g
- mgmt:FakeConfigTemplate/c7-class-in-use/demo-workers-qwns9
- mgmt:FakeConfigTemplate/c7-class-in-use/workers
- mgmt:FakeControlPlane/c7-class-in-use/demo-htwcr
- mgmt:FakeControlPlaneTemplate/c7-class-in-use/control-plane
- mgmt:FakeMachine/c7-class-in-use/demo-workers-sbcg9-495qj-66xf7
- mgmt:FakeMachine/c7-class-in-use/demo-workers-sbcg9-495qj-fmk7g
- mgmt:FakeMachineTemplate/c7-class-in-use/demo-workers-c2bkj
- mgmt:FakeMachineTemplate/c7-class-in-use/workers
- mgmt:Machine/c7-class-in-use/demo-workers-sbcg9-495qj-66xf7
- mgmt:Machine/c7-class-in-use/demo-workers-sbcg9-495qj-fmk7g
- mgmt:MachineDeployment/c7-class-in-use/demo-workers-sbcg9
- mgmt:MachineHealthCheck/c7-class-in-use/demo-workers-sbcg9
- mgmt:MachineSet/c7-class-in-use/demo-workers-sbcg9-495qj
- mgmt:Namespace//c7-class-in-use
- mgmt:Secret/c7-class-in-use/bootstrap
- mgmt:Secret/c7-class-in-use/demo-ca
- mgmt:Secret/c7-class-in-use/demo-kubeconfig
- workload:Node//c7-class-in-use-demo-workers-sbcg9-495qj-66xf7
- workload:Node//c7-class-in-use-demo-workers-sbcg9-495qj-fmk7g
servers:
  workload: https://127.0.0.1:37315
