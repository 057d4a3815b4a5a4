apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c7-hook-fails-demo-workers-gcgq9-f9cz2-d9k69, uid: fd589c81-40ce-449b-883b-02593e11ab7b, labels: {lab: c7-hook-fails}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-hook-fails}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c7-hook-fails-demo-workers-gcgq9-f9cz2-qc92s, uid: b987d813-a58a-4446-8e61-1bd123f4a2a8, labels: {lab: c7-hook-fails}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-hook-fails}}
  status: {conditions: [{type: Ready, status: 'True'}]}
