apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-deployment-workers-kcd42-9n6rz, uid: e274c71a-4a91-41b5-bd8c-71b0ac96e33a, labels: {lab: c6-paused-deployment}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-deployment}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-deployment-workers-kcd42-wrbjl, uid: 4cbd460b-318b-43eb-b406-3774e9cdc126, labels: {lab: c6-paused-deployment}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-deployment}}
  status: {conditions: [{type: Ready, status: 'True'}]}
