apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c4-budget-foreground-workers-xjgg2-lwbkt, uid: b5dfc6ed-061a-429e-992b-d575317fcf19, labels: {lab: c4-budget-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-budget-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c4-budget-foreground-workers-xjgg2-vdhf5, uid: a9febdc7-f3a3-4583-8c48-cfd9c1feb06b, labels: {lab: c4-budget-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-budget-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Namespace
  metadata: {name: c4-budget-foreground, uid: 175f4d0f-f119-4b87-acb9-9cf405abc987, labels: {kubernetes.io/metadata.name: c4-budget-foreground}}
- apiVersion: v1
  kind: Pod
  metadata: {name: db, namespace: c4-budget-foreground, uid: 75a2f476-4818-4bea-93b4-2c45cbc3a0ed, labels: {app: db}}
  spec: {nodeName: c4-budget-foreground-workers-xjgg2-lwbkt}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata: {name: db, namespace: c4-budget-foreground, uid: 2464b8de-638c-4eb8-8801-bb0fe29f4c98}
  spec: {selector: {matchLabels: {app: db}}, minAvailable: 1}
  status: {disruptionsAllowed: 0, currentHealthy: 1, desiredHealthy: 1}
