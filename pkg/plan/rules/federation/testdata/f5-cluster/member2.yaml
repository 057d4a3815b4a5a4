apiVersion: v1
kind: List
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'kubefed-controller-manager:member2-hub', uid: b2c008eb-921c-40dc-9cbf-c7b22711911d, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: 'kubefed-controller-manager:member2-hub', uid: 466e0054-a677-4fd7-81c7-9e1f60f9b0eb, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kube-federation-system, uid: cb3da9fe-e17a-4ab9-97f1-24286dc6bc77, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: site, uid: 2afcc71c-bf7f-42f6-850c-020bd085a181, creationTimestamp: '2026-12-31T23:32:19Z'}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: site, uid: 6cd73ed5-ba46-4be6-9ebd-3ae356b14463, creationTimestamp: '2026-12-31T23:32:21Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-federation-system, uid: 2512adfa-82dd-4652-96c2-9830187bc491, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-system, uid: b7609614-8a16-4c0e-a4c8-52685aaa5fd9, creationTimestamp: '2026-12-31T23:23:11Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: site, uid: 6557a261-766c-4b88-9d5f-5d9f8ebb0b8f, creationTimestamp: '2026-12-31T23:32:19Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-69458bb7b4-x5g9z, namespace: site, uid: 6bd0c895-3eac-422b-9d47-51b0e61eb1ea, creationTimestamp: '2026-12-31T23:32:21Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69458bb7b4, uid: bda81c45-e51f-41d9-abda-838ea28cb97b, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-69458bb7b4, namespace: site, uid: bda81c45-e51f-41d9-abda-838ea28cb97b, creationTimestamp: '2026-12-31T23:32:21Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 6cd73ed5-ba46-4be6-9ebd-3ae356b14463, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: member2-hub, namespace: kube-federation-system, uid: b14e6bc7-6fda-49fc-af04-4c5a513406e0, creationTimestamp: '2026-12-31T23:27:03Z', annotations: {kubernetes.io/service-account.name: member2-hub, kubernetes.io/service-account.uid: 775e12f6-fc1b-476d-9394-6773ef79e1d2}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: kube-federation-system, uid: be71f1ae-a590-4ed5-8911-2f3bcd788f68, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: member2-hub, namespace: kube-federation-system, uid: 775e12f6-fc1b-476d-9394-6773ef79e1d2, creationTimestamp: '2026-12-31T23:27:03Z', annotations: {kubernetes.io/enforce-mountable-secrets: 'true'}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: site, uid: 6b895404-973a-42bb-8be9-3947a378c086, creationTimestamp: '2026-12-31T23:32:19Z'}}
