apiVersion: v1
kind: List
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'kubefed-controller-manager:member2-hub', uid: b2c008eb-921c-40dc-9cbf-c7b22711911d, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: 'kubefed-controller-manager:member2-hub', uid: 466e0054-a677-4fd7-81c7-9e1f60f9b0eb, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: held, uid: b7eec029-320f-492f-bfab-769ab9a82570, creationTimestamp: '2026-12-31T23:31:22Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kube-federation-system, uid: cb3da9fe-e17a-4ab9-97f1-24286dc6bc77, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: held, uid: f96c4150-71d1-4a50-9497-6b6ee5a66204, creationTimestamp: '2026-12-31T23:31:23Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: held, uid: 31f69213-3e30-4d87-a2ce-418898da7891, creationTimestamp: '2026-12-31T23:31:22Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-federation-system, uid: 2512adfa-82dd-4652-96c2-9830187bc491, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-system, uid: b7609614-8a16-4c0e-a4c8-52685aaa5fd9, creationTimestamp: '2026-12-31T23:23:11Z'}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-69458bb7b4-tb9zs, namespace: held, uid: 2cfc4b31-1aec-4a21-b7b7-939842347480, creationTimestamp: '2026-12-31T23:31:23Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69458bb7b4, uid: 31fd2e2b-9978-4921-9256-c792a69d4da2, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-69458bb7b4, namespace: held, uid: 31fd2e2b-9978-4921-9256-c792a69d4da2, creationTimestamp: '2026-12-31T23:31:23Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: f96c4150-71d1-4a50-9497-6b6ee5a66204, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: member2-hub, namespace: kube-federation-system, uid: b14e6bc7-6fda-49fc-af04-4c5a513406e0, creationTimestamp: '2026-12-31T23:27:03Z', annotations: {kubernetes.io/service-account.name: member2-hub, kubernetes.io/service-account.uid: 775e12f6-fc1b-476d-9394-6773ef79e1d2}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: held, uid: fa3003d6-bcde-4c8c-8efa-c7e2659695ee, creationTimestamp: '2026-12-31T23:31:22Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: kube-federation-system, uid: be71f1ae-a590-4ed5-8911-2f3bcd788f68, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: member2-hub, namespace: kube-federation-system, uid: 775e12f6-fc1b-476d-9394-6773ef79e1d2, creationTimestamp: '2026-12-31T23:27:03Z', annotations: {kubernetes.io/enforce-mountable-secrets: 'true'}}}
