apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-background-workers-c897t-phpfw, uid: 6e81b229-c71a-4977-abd2-b3aca510d1ec, labels: {lab: c6-paused-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-background-workers-c897t-qwld5, uid: a9eba2ee-cd3b-4935-81a8-7f99bb52c680, labels: {lab: c6-paused-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
