apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c3-machine-orphan-workers-mfjlb-xnw89, uid: 0823ba9d-3b12-4244-b662-92203b63f65f, labels: {lab: c3-machine-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c3-machine-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c3-machine-orphan-workers-mfjlb-zwlm8, uid: 0f24caed-68a4-41e6-83ce-036fe8d5e07c, labels: {lab: c3-machine-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c3-machine-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
