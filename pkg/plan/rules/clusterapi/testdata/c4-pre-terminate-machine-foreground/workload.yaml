apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c4-pre-terminate-machine-foreground-workers-hq7ml-j9868, uid: 49ed658a-66fc-47ee-9bde-59cf9d28c78c, labels: {lab: c4-pre-terminate-machine-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-pre-terminate-machine-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c4-pre-terminate-machine-foreground-workers-hq7ml-vt96q, uid: 9dece825-afc9-4407-9f75-21e0594f6773, labels: {lab: c4-pre-terminate-machine-foreground}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c4-pre-terminate-machine-foreground}}
  status: {conditions: [{type: Ready, status: 'True'}]}
