apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c7-hook-foreground-demo-workers-hsgpk-kh7gk-fqwvb, uid: 91d425ba-ddbb-4a2c-a4b4-23a56377088f, labels: {lab: c7-hook-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-hook-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c7-hook-foreground-demo-workers-hsgpk-kh7gk-jmz67, uid: ef8f1812-19a8-42c1-b96f-9e8b3f203a75, labels: {lab: c7-hook-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-hook-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
