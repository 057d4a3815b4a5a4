about: Foreground on a Cluster with a KubeadmControlPlane
context: mgmt
delete:
- cluster.cluster.x-k8s.io/demo
- -n
- c8-kubeadm-foreground
policy: foreground
gone:
- mgmt:Cluster/c8-kubeadm-foreground/demo
- mgmt:FakeCluster/c8-kubeadm-foreground/demo
- mgmt:FakeMachine/c8-kubeadm-foreground/demo-zm6gt
- mgmt:FakeMachine/c8-kubeadm-foreground/workers-xgnrg-lgjwf
- mgmt:FakeMachine/c8-kubeadm-foreground/workers-xgnrg-vz77s
- mgmt:FakeMachineTemplate/c8-kubeadm-foreground/control-plane
- mgmt:FakeMachineTemplate/c8-kubeadm-foreground/workers
- mgmt:KubeadmConfig/c8-kubeadm-foreground/demo-zm6gt
- mgmt:KubeadmControlPlane/c8-kubeadm-foreground/demo
- mgmt:Machine/c8-kubeadm-foreground/demo-zm6gt
- mgmt:Machine/c8-kubeadm-foreground/workers-xgnrg-lgjwf
- mgmt:Machine/c8-kubeadm-foreground/workers-xgnrg-vz77s
- mgmt:MachineDeployment/c8-kubeadm-foreground/workers
- mgmt:MachineSet/c8-kubeadm-foreground/workers-xgnrg
- mgmt:Secret/c8-kubeadm-foreground/demo-ca
- mgmt:Secret/c8-kubeadm-foreground/demo-etcd
- mgmt:Secret/c8-kubeadm-foreground/demo-kubeconfig
- mgmt:Secret/c8-kubeadm-foreground/demo-proxy
- mgmt:Secret/c8-kubeadm-foreground/demo-sa
stuck: []
kept:
- mgmt:Namespace//c8-kubeadm-foreground
- mgmt:Secret/c8-kubeadm-foreground/bootstrap
- workload:Node//c8-kubeadm-foreground-demo-zm6gt
- workload:Node//c8-kubeadm-foreground-workers-xgnrg-lgjwf
- workload:Node//c8-kubeadm-foreground-workers-xgnrg-vz77s
servers:
  workload: https://127.0.0.1:46229
