apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c5-namespace-workers-vt2f8-qntjf, uid: 36d123c5-8d93-4f60-8514-d7dbfd51c1ea, labels: {lab: c5-namespace}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-namespace}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-namespace-workers-vt2f8-rlbvr, uid: b86709e3-3c89-4d54-92a6-76d412eada64, labels: {lab: c5-namespace}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-namespace}}
  status: {conditions: [{type: Ready, status: 'True'}]}
