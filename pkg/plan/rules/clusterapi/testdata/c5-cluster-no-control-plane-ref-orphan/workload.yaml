apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-no-control-plane-ref-orphan-control-plane, uid: 4979580e-1697-40d1-9e2b-2cfd3e1c20a1, labels: {lab: c5-cluster-no-control-plane-ref-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-no-control-plane-ref-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-no-control-plane-ref-orphan-workers-b2gxx-8zqjf, uid: 866f1c85-5ae0-498a-8eae-61e64095d120, labels: {lab: c5-cluster-no-control-plane-ref-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-no-control-plane-ref-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c5-cluster-no-control-plane-ref-orphan-workers-b2gxx-zx2gw, uid: 161427e4-af27-430c-8bfb-7370f4c18e92, labels: {lab: c5-cluster-no-control-plane-ref-orphan}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c5-cluster-no-control-plane-ref-orphan}}
  status: {conditions: [{type: Ready, status: 'True'}]}
