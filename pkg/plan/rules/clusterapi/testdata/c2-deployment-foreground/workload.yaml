apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c2-deployment-foreground-workers-xlmvw-snf72, uid: 7a634d90-c20c-49e7-b0cd-fd1c265b35dd, labels: {lab: c2-deployment-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c2-deployment-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c2-deployment-foreground-workers-xlmvw-t25vc, uid: 6eac8128-e889-4b6b-8b5f-93a111a44610, labels: {lab: c2-deployment-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c2-deployment-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
