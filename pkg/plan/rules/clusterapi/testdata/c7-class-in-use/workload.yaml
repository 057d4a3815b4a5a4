apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c7-class-in-use-demo-workers-sbcg9-495qj-66xf7, uid: 93040327-0d8e-489f-ab5d-11b45685eb80, labels: {lab: c7-class-in-use}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-class-in-use}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c7-class-in-use-demo-workers-sbcg9-495qj-fmk7g, uid: 4aff4a22-9b5f-4526-8c3c-e7bba211f919, labels: {lab: c7-class-in-use}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c7-class-in-use}}
  status: {conditions: [{type: Ready, status: 'True'}]}
