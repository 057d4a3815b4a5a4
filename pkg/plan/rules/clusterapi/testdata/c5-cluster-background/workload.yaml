apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-background-workers-khf5t-hl9pd, uid: 18c0150b-ae67-44b9-94d2-527fc21187c7, labels: {lab: c5-cluster-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-background-workers-khf5t-lr47r, uid: fe06469a-9e7c-4d21-bf1f-0f5f6cabbf70, labels: {lab: c5-cluster-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
