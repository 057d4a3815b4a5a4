apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: Node, metadata: {name: control}}
- {apiVersion: v1, kind: Node, metadata: {name: batch-1}}
- {apiVersion: v1, kind: Node, metadata: {name: batch-2}}
- apiVersion: v1
  kind: Node
  metadata:
    name: web
    annotations: {cluster.x-k8s.io/cluster-name: prod, cluster.x-k8s.io/cluster-namespace: fleet}
- apiVersion: v1
  kind: Pod
  metadata:
    name: db
    namespace: shop
    labels: {app: db}
    #pod.metadata
  spec: {nodeName: web}
  status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
#workload
