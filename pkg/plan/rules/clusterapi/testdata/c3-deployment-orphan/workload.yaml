apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c3-deployment-orphan-workers-g9hwf-d4wh7, uid: ef98f4a1-2bd8-435f-89b5-1f8ad73179ae, labels: {lab: c3-deployment-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c3-deployment-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c3-deployment-orphan-workers-g9hwf-zx67v, uid: 41d5dcb0-1a15-4e4b-a868-216c937a89a8, labels: {lab: c3-deployment-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c3-deployment-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
