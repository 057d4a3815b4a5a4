about: Orphan on a Cluster with a KubeadmControlPlane
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c8-kubeadm-orphan
policy: orphan
gone:
- mgmt:Cluster/c8-kubeadm-orphan/demo
- mgmt:FakeCluster/c8-kubeadm-orphan/demo
- mgmt:FakeMachine/c8-kubeadm-orphan/demo-k4wqt
- mgmt:FakeMachine/c8-kubeadm-orphan/workers-kmzmp-8nhbw
- mgmt:FakeMachine/c8-kubeadm-orphan/workers-kmzmp-jzfrj
- mgmt:FakeMachineTemplate/c8-kubeadm-orphan/control-plane
- mgmt:FakeMachineTemplate/c8-kubeadm-orphan/workers
- mgmt:KubeadmConfig/c8-kubeadm-orphan/demo-k4wqt
- mgmt:KubeadmControlPlane/c8-kubeadm-orphan/demo
- mgmt:Machine/c8-kubeadm-orphan/demo-k4wqt
- mgmt:Machine/c8-kubeadm-orphan/workers-kmzmp-8nhbw
- mgmt:Machine/c8-kubeadm-orphan/workers-kmzmp-jzfrj
- mgmt:MachineDeployment/c8-kubeadm-orphan/workers
- mgmt:MachineSet/c8-kubeadm-orphan/workers-kmzmp
- mgmt:Secret/c8-kubeadm-orphan/demo-ca
- mgmt:Secret/c8-kubeadm-orphan/demo-etcd
- mgmt:Secret/c8-kubeadm-orphan/demo-kubeconfig
- mgmt:Secret/c8-kubeadm-orphan/demo-proxy
- mgmt:Secret/c8-kubeadm-orphan/demo-sa
stuck: []
kept:
- mgmt:Namespace//c8-kubeadm-orphan
- mgmt:Secret/c8-kubeadm-orphan/bootstrap
- workload:Node//c8-kubeadm-orphan-demo-k4wqt
- workload:Node//c8-kubeadm-orphan-workers-kmzmp-8nhbw
- workload:Node//c8-kubeadm-orphan-workers-kmzmp-jzfrj
servers:
  workload: https://127.0.0.1:46229
