apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-foreground-workers-p5pdn-gk6r9, uid: fea49d1f-9ba2-4353-b84a-961cb410c944, labels: {lab: c5-cluster-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-foreground-workers-p5pdn-wwzbv, uid: 070ebac3-9e0e-4a16-85c5-b909f1776daa, labels: {lab: c5-cluster-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
