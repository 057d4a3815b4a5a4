apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c5-machine-without-cluster-workers-4lv5k-mlh8b, uid: c774dee9-85cd-4dec-ab3b-fdf04b03bfa0, labels: {lab: c5-machine-without-cluster}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-machine-without-cluster}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-machine-without-cluster-workers-4lv5k-qnp27, uid: e2704ec4-9b3c-4643-8778-4f46d19be10a, labels: {lab: c5-machine-without-cluster}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-machine-without-cluster}}
  status: {conditions: [{type: Ready, status: 'True'}]}
