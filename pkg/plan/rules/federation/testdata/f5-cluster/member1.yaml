apiVersion: v1
kind: List
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'kubefed-controller-manager:member1-hub', uid: faeb09be-e18e-496e-be38-c9c1e44b71c0, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: 'kubefed-controller-manager:member1-hub', uid: 9ad25acc-d06b-4772-9dbe-0d3d3d90bccf, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kube-federation-system, uid: 6389eca6-7132-4808-b11b-7c240c9d592d, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: site, uid: 205bd9fe-1bee-418a-b89f-0fcc56471419, creationTimestamp: '2026-12-31T23:32:19Z'}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: site, uid: 137ae397-b92a-4466-aa98-c3c535dacf38, creationTimestamp: '2026-12-31T23:32:21Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-federation-system, uid: 7177194d-f67e-4b0d-96ab-c61dc1232022, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-system, uid: 5c923336-061b-4cc9-9b8e-bdf06d3e3484, creationTimestamp: '2026-12-31T23:22:59Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: site, uid: 69bc9a14-9dd4-4291-b718-059f51cbbb68, creationTimestamp: '2026-12-31T23:32:19Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-69458bb7b4-rdkk9, namespace: site, uid: d3aebedf-3f85-469e-8203-113349a69368, creationTimestamp: '2026-12-31T23:32:21Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69458bb7b4, uid: 9f5475d8-4bbb-4bbf-a1e9-3745c211c5aa, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-69458bb7b4, namespace: site, uid: 9f5475d8-4bbb-4bbf-a1e9-3745c211c5aa, creationTimestamp: '2026-12-31T23:32:21Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 137ae397-b92a-4466-aa98-c3c535dacf38, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: member1-hub, namespace: kube-federation-system, uid: 28a7e95a-888f-4a35-bceb-054c69f424a7, creationTimestamp: '2026-12-31T23:27:02Z', annotations: {kubernetes.io/service-account.name: member1-hub, kubernetes.io/service-account.uid: 37e55e95-c4b6-4a77-9b84-d2ba4dbc3e77}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: kube-federation-system, uid: fbb7380a-b5c7-4cf6-b2a7-c535d29f2c19, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: member1-hub, namespace: kube-federation-system, uid: 37e55e95-c4b6-4a77-9b84-d2ba4dbc3e77, creationTimestamp: '2026-12-31T23:27:02Z', annotations: {kubernetes.io/enforce-mountable-secrets: 'true'}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: site, uid: bcc870ab-180f-4698-92aa-570268a0a29c, creationTimestamp: '2026-12-31T23:32:19Z'}}
