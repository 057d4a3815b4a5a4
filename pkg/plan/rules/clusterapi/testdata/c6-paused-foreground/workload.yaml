apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-foreground-workers-jx4dx-kpsbk, uid: 102eb219-5d40-4e65-bc68-79faae1c9575, labels: {lab: c6-paused-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c6-paused-foreground-workers-jx4dx-mjnzw, uid: d5db1ee6-3f32-4f06-819e-bf263b0d8200, labels: {lab: c6-paused-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c6-paused-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
