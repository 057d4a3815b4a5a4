apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-foreground-demo-zm6gt, uid: daeeba70-65f5-4ebf-a64f-5859e02cd0ac, labels: {lab: c8-kubeadm-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-foreground-workers-xgnrg-lgjwf, uid: 2b6d6fb1-5477-4d31-b01d-d10341f9db2b, labels: {lab: c8-kubeadm-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-foreground-workers-xgnrg-vz77s, uid: ff2b595e-e99f-4306-9e48-4290f5d5fbe2, labels: {lab: c8-kubeadm-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
