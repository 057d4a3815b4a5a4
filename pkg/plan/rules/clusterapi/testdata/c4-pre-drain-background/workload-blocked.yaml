apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c4-pre-drain-background-workers-8bppd-8nw6r, uid: 370a9441-0b14-4695-9678-79136a572544, labels: {lab: c4-pre-drain-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-pre-drain-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
