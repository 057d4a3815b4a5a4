about: While one Pod remains, nothing else in a terminating Namespace is touched
since: "1.33"
objects:
- apiVersion: v1
  kind: Namespace
  metadata: {name: namespace-pods-first}
- apiVersion: v1
  kind: Pod
  metadata:
    name: held
    namespace: namespace-pods-first
    finalizers: [example.com/hold]
  spec:
    containers:
    - {name: main, image: example.invalid/app}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: namespace-pods-first}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: of-pod
    namespace: namespace-pods-first
    ownerReferences:
    - {apiVersion: v1, kind: Pod, name: plain, blockOwnerDeletion: true}
- apiVersion: v1
  kind: Pod
  metadata: {name: plain, namespace: namespace-pods-first}
  spec:
    containers:
    - {name: main, image: example.invalid/app}
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: namespace-pods-first}
  spec:
    selector:
      matchLabels: {app: web}
    template:
      metadata:
        labels: {app: web}
      spec:
        containers:
        - {name: main, image: example.invalid/app}
    replicas: 2
settle: 2
delete: ["namespace/namespace-pods-first"]
policy: background
gone:
- ConfigMap/namespace-pods-first/of-pod
- Pod/namespace-pods-first/plain
- Pod/namespace-pods-first/web-*
stuck:
- Namespace//namespace-pods-first
- Pod/namespace-pods-first/held
kept:
- ConfigMap/namespace-pods-first/a
- ConfigMap/namespace-pods-first/kube-root-ca.crt
- Deployment/namespace-pods-first/web
- ReplicaSet/namespace-pods-first/web-*
- ServiceAccount/namespace-pods-first/default
