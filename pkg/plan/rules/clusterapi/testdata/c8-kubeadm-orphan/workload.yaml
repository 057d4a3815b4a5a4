apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-orphan-demo-k4wqt, uid: 9f678b2e-d9ea-4311-95fd-1b3dec587361, labels: {lab: c8-kubeadm-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-orphan-workers-kmzmp-8nhbw, uid: 22188171-5810-4a22-be7a-76088f6725f2, labels: {lab: c8-kubeadm-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-orphan-workers-kmzmp-jzfrj, uid: fa07f977-1618-4be5-9aa5-ad7a7c20619d, labels: {lab: c8-kubeadm-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
