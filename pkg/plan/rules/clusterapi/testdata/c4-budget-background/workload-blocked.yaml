apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c4-budget-background-workers-hslqt-dk5zh, uid: 17b283d2-de07-43cf-af5f-15285313a3f8, labels: {lab: c4-budget-background}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-budget-background}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: c4-budget-background, uid: 56231f54-5c11-44cd-a030-be1dc5e79b00, labels: {kubernetes.io/metadata.name: c4-budget-background}}
- apiVersion: v1
  kind: Pod
  metadata: {name: db, namespace: c4-budget-background, uid: 34a871c1-8ed6-4c39-b2c5-a003739fddc6, labels: {app: db}}
  spec: {nodeName: c4-budget-background-workers-hslqt-dk5zh}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: db, namespace: c4-budget-background, uid: 427226f2-5adf-4659-a19f-aa9aee1bf6db}
  spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}
  status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}
