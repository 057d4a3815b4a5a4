apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-orphan-workers-chnp7-6slh6, uid: 82b134fb-e08c-4e66-8fe7-a6c196239791, labels: {lab: c5-cluster-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-orphan-workers-chnp7-rglfq, uid: 5440dd02-c956-4626-89f2-b449e81633b5, labels: {lab: c5-cluster-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
