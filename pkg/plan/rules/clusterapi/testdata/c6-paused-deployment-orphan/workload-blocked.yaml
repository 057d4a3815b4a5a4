apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-deployment-orphan-workers-zl52x-82d89, uid: 0c5a19a9-f8ad-4d60-b90f-b59848bbbfb3, labels: {lab: c6-paused-deployment-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-deployment-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-deployment-orphan-workers-zl52x-cgf6v, uid: 81ad8070-ba5f-4b6a-811c-cb6209bbf9fd, labels: {lab: c6-paused-deployment-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-deployment-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
