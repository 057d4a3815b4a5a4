apiVersion: v1
kind: List
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'kubefed-controller-manager:member1-hub', uid: faeb09be-e18e-496e-be38-c9c1e44b71c0, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: 'kubefed-controller-manager:member1-hub', uid: 9ad25acc-d06b-4772-9dbe-0d3d3d90bccf, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: held, uid: 1f23ef28-9247-4c72-a1cf-f9c631c69bf6, creationTimestamp: '2026-12-31T23:31:22Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kube-federation-system, uid: 6389eca6-7132-4808-b11b-7c240c9d592d, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: held, uid: 48b7e685-3bb9-4eb8-8575-4293bb009eaf, creationTimestamp: '2026-12-31T23:31:23Z', labels: {kubefed.io/managed: 'true'}, finalizers: [example.com/hold]}}
- {apiVersion: v1, kind: Namespace, metadata: {name: held, uid: c57a00d9-2689-43b8-bf5e-5a11e20bd7e4, creationTimestamp: '2026-12-31T23:31:22Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-federation-system, uid: 7177194d-f67e-4b0d-96ab-c61dc1232022, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-system, uid: 5c923336-061b-4cc9-9b8e-bdf06d3e3484, creationTimestamp: '2026-12-31T23:22:59Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-69458bb7b4-dxcns, namespace: held, uid: 485b9047-0fb8-4149-b61d-8837d13f85e6, creationTimestamp: '2026-12-31T23:31:23Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69458bb7b4, uid: eedded18-adae-42af-98de-bf2784ea0786, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-69458bb7b4, namespace: held, uid: eedded18-adae-42af-98de-bf2784ea0786, creationTimestamp: '2026-12-31T23:31:23Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 48b7e685-3bb9-4eb8-8575-4293bb009eaf, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: member1-hub, namespace: kube-federation-system, uid: 28a7e95a-888f-4a35-bceb-054c69f424a7, creationTimestamp: '2026-12-31T23:27:02Z', annotations: {kubernetes.io/service-account.name: member1-hub, kubernetes.io/service-account.uid: 37e55e95-c4b6-4a77-9b84-d2ba4dbc3e77}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: held, uid: 85e9f02d-13d1-4886-8db3-fb48a4198a89, creationTimestamp: '2026-12-31T23:31:22Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: kube-federation-system, uid: fbb7380a-b5c7-4cf6-b2a7-c535d29f2c19, creationTimestamp: '2026-12-31T23:27:02Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: member1-hub, namespace: kube-federation-system, uid: 37e55e95-c4b6-4a77-9b84-d2ba4dbc3e77, creationTimestamp: '2026-12-31T23:27:02Z', annotations: {kubernetes.io/enforce-mountable-secrets: 'true'}}}
