apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c4-pre-terminate-foreground-workers-p7678-5qqcn, uid: 082366ba-e3af-4256-bf9e-232719539995, labels: {lab: c4-pre-terminate-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-pre-terminate-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
