apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c7-hook-background-demo-workers-wvq2q-jt78c-7bjph, uid: 744ed1d7-e6af-42ac-b5a3-2562124e615d, labels: {lab: c7-hook-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-hook-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c7-hook-background-demo-workers-wvq2q-jt78c-p4gcl, uid: 040999a8-e98d-400d-8124-8c800f4a4564, labels: {lab: c7-hook-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-hook-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
