apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c7-namespace-demo-workers-2qlxc-phb6g-8488z, uid: 1a5e2c97-a87e-4479-b1a2-69f62ebb67b0, labels: {lab: c7-namespace}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-namespace}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c7-namespace-demo-workers-2qlxc-phb6g-p8skr, uid: 41f7e24b-87f4-40c4-89ed-ecf0397763f5, labels: {lab: c7-namespace}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-namespace}}
  status: {conditions: [{type: Ready, status: 'True'}]}
