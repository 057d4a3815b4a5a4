apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c1-deployment-background-workers-28ddb-8x88f, uid: 4aec2b7a-1a97-4d38-8032-020aba3e9062, labels: {lab: c1-deployment-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c1-deployment-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c1-deployment-background-workers-28ddb-gj98d, uid: 63cf6442-79b6-4bcd-913d-94e81aca0810, labels: {lab: c1-deployment-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c1-deployment-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
