apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c4-pre-terminate-background-workers-4cdjl-2bxrn, uid: bc9b28fd-110f-4853-aa2f-d812c0d6ef9c, labels: {lab: c4-pre-terminate-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-pre-terminate-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c4-pre-terminate-background-workers-4cdjl-9cq7n, uid: 604235be-942c-4a5c-9584-fd4bd4c5f327, labels: {lab: c4-pre-terminate-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-pre-terminate-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
