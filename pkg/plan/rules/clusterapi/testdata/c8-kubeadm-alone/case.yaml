about: Background on a KubeadmControlPlane whose Cluster still has workers
context: mgmt
delete:
- kubeadmcontrolplane.controlplane.cluster.x-k8s.io/demo
- -n
- c8-kubeadm-alone
policy: background
gone: []
stuck:
- mgmt:KubeadmControlPlane/c8-kubeadm-alone/demo
kept:
- mgmt:Cluster/c8-kubeadm-alone/demo
- mgmt:FakeCluster/c8-kubeadm-alone/demo
- mgmt:FakeMachine/c8-kubeadm-alone/demo-t52bs
- mgmt:FakeMachine/c8-kubeadm-alone/workers-qzkn7-54p74
- mgmt:FakeMachine/c8-kubeadm-alone/workers-qzkn7-6fdr8
- mgmt:FakeMachineTemplate/c8-kubeadm-alone/control-plane
- mgmt:FakeMachineTemplate/c8-kubeadm-alone/workers
- mgmt:KubeadmConfig/c8-kubeadm-alone/demo-t52bs
- mgmt:Machine/c8-kubeadm-alone/demo-t52bs
- mgmt:Machine/c8-kubeadm-alone/workers-qzkn7-54p74
- mgmt:Machine/c8-kubeadm-alone/workers-qzkn7-6fdr8
- mgmt:MachineDeployment/c8-kubeadm-alone/workers
- mgmt:MachineSet/c8-kubeadm-alone/workers-qzkn7
- mgmt:Namespace//c8-kubeadm-alone
- mgmt:Secret/c8-kubeadm-alone/bootstrap
- mgmt:Secret/c8-kubeadm-alone/demo-ca
- mgmt:Secret/c8-kubeadm-alone/demo-etcd
- mgmt:Secret/c8-kubeadm-alone/demo-kubeconfig
- mgmt:Secret/c8-kubeadm-alone/demo-proxy
- mgmt:Secret/c8-kubeadm-alone/demo-sa
- workload:Node//c8-kubeadm-alone-demo-t52bs
- workload:Node//c8-kubeadm-alone-workers-qzkn7-54p74
- workload:Node//c8-kubeadm-alone-workers-qzkn7-6fdr8
servers:
  workload: https://127.0.0.1:37315
