apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c7-topology-deployment-demo-workers-rflsw-lxkjq-c25c6, uid: b6b69e4a-9992-46c0-9c6e-0b55c4892ac3, labels: {lab: c7-topology-deployment}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-topology-deployment}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c7-topology-deployment-demo-workers-rflsw-lxkjq-n9xq4, uid: a840b45a-3021-4d85-bbe5-4665dc5f2d15, labels: {lab: c7-topology-deployment}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-topology-deployment}}
  status: {conditions: [{type: Ready, status: 'True'}]}
