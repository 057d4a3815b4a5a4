apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-orphan-workers-sqd5k-5tx76, uid: fccc73ed-f662-4d15-af93-ee2f2f144e63, labels: {lab: c6-paused-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-orphan-workers-sqd5k-dkn9k, uid: 38df8400-8db8-4da9-8a04-b7457216efb7, labels: {lab: c6-paused-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
