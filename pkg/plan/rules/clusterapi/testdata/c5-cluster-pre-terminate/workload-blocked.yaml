apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-pre-terminate-workers-zbdg4-czpq8, uid: 8471fd26-2732-434b-a896-a22b0ded65f4, labels: {lab: c5-cluster-pre-terminate}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-pre-terminate}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-pre-terminate-workers-zbdg4-tnhhm, uid: 0d27fa7b-0a1d-4c26-a3f2-e3b4d3322c85, labels: {lab: c5-cluster-pre-terminate}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-pre-terminate}}
  status: {conditions: [{type: Ready, status: 'True'}]}
