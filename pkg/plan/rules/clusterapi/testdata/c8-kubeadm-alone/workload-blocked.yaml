apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-alone-demo-t52bs, uid: 9f13bafb-4ccb-47af-b381-cf31736053ef, labels: {lab: c8-kubeadm-alone}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-alone}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-alone-workers-qzkn7-54p74, uid: b9c6fe8b-4872-4d74-83dc-ced5595ebc1f, labels: {lab: c8-kubeadm-alone}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-alone}}
  status: {conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Node
  metadata: {name: c8-kubeadm-alone-workers-qzkn7-6fdr8, uid: e3669f09-782a-4bd2-85f8-3344accdf844, labels: {lab: c8-kubeadm-alone}, annotations: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/cluster-namespace: c8-kubeadm-alone}}
  status: {conditions: [{type: Ready, status: 'True'}]}
