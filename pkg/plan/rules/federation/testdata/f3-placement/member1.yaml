apiVersion: v1
kind: List
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'kubefed-controller-manager:member1-hub', uid: faeb09be-e18e-496e-be38-c9c1e44b71c0, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: 'kubefed-controller-manager:member1-hub', uid: 9ad25acc-d06b-4772-9dbe-0d3d3d90bccf, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kube-federation-system, uid: 6389eca6-7132-4808-b11b-7c240c9d592d, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: shop, uid: 75ee5f87-d37e-4ccf-afa1-7040a6ab040f, creationTimestamp: '2026-12-31T23:27:05Z'}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, uid: 16b72681-d572-4549-bc07-4ce9cb41f812, creationTimestamp: '2026-12-31T23:28:24Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-federation-system, uid: 7177194d-f67e-4b0d-96ab-c61dc1232022, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-system, uid: 5c923336-061b-4cc9-9b8e-bdf06d3e3484, creationTimestamp: '2026-12-31T23:22:59Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, uid: a55447cc-68ed-4b48-89c9-0b4dc15b8d36, creationTimestamp: '2026-12-31T23:27:05Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-69458bb7b4-qg5s4, namespace: shop, uid: 735b9131-4029-4568-9d3f-b9005468f801, creationTimestamp: '2026-12-31T23:28:24Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69458bb7b4, uid: 628c510b-7d2a-4c0e-8e2f-c27907849b15, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-69458bb7b4, namespace: shop, uid: 628c510b-7d2a-4c0e-8e2f-c27907849b15, creationTimestamp: '2026-12-31T23:28:24Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 16b72681-d572-4549-bc07-4ce9cb41f812, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: member1-hub, namespace: kube-federation-system, uid: 28a7e95a-888f-4a35-bceb-054c69f424a7, creationTimestamp: '2026-12-31T23:27:02Z', annotations: {kubernetes.io/service-account.name: member1-hub, kubernetes.io/service-account.uid: 37e55e95-c4b6-4a77-9b84-d2ba4dbc3e77}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: kube-federation-system, uid: fbb7380a-b5c7-4cf6-b2a7-c535d29f2c19, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: member1-hub, namespace: kube-federation-system, uid: 37e55e95-c4b6-4a77-9b84-d2ba4dbc3e77, creationTimestamp: '2026-12-31T23:27:02Z', annotations: {kubernetes.io/enforce-mountable-secrets: 'true'}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop, uid: 57f95f77-f995-457e-999b-bf92210c9ca7, creationTimestamp: '2026-12-31T23:27:05Z'}}
