apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-budget-workers-d9tsl-26wlb, uid: 2d0ba6e7-bb26-479a-9d4b-3dc38961aa8a, labels: {lab: c5-cluster-budget}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-budget}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-budget-workers-d9tsl-md92g, uid: 537da53f-e861-4020-9f8f-7288c38a52f9, labels: {lab: c5-cluster-budget}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-budget}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: c5-cluster-budget, uid: ed389c1e-3e38-47bb-bb6c-9e0622dfec39, labels: {kubernetes.io/metadata.name: c5-cluster-budget}}
- apiVersion: v1
  kind: Pod
  metadata: {name: db, namespace: c5-cluster-budget, uid: 6fbe3d47-3fb1-45c5-9bcb-8ad40cb4c88a, labels: {app: db}}
  spec: {nodeName: c5-cluster-budget-workers-d9tsl-26wlb}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: db, namespace: c5-cluster-budget, uid: a1d64aa6-88bd-455a-abec-fc5755492270}
  spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}
  status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}
