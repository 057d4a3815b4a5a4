apiVersion: v1
kind: List
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'kubefed-controller-manager:member2-hub', uid: b2c008eb-921c-40dc-9cbf-c7b22711911d, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: 'kubefed-controller-manager:member2-hub', uid: 466e0054-a677-4fd7-81c7-9e1f60f9b0eb, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kube-federation-system, uid: cb3da9fe-e17a-4ab9-97f1-24286dc6bc77, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: team, uid: 15967028-0824-4456-934b-4dffce0008c7, creationTimestamp: '2026-12-31T23:29:14Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: local, namespace: team, uid: 0b252ca6-bee0-47c7-8850-b2c5593c5d16, creationTimestamp: '2026-12-31T23:29:16Z'}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: team, uid: 713421f9-fd26-495d-9d94-6b6e75f4416a, creationTimestamp: '2026-12-31T23:29:15Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-federation-system, uid: 2512adfa-82dd-4652-96c2-9830187bc491, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-system, uid: b7609614-8a16-4c0e-a4c8-52685aaa5fd9, creationTimestamp: '2026-12-31T23:23:11Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: team, uid: b165bee2-461c-4d3d-a414-23b66cc7ff4a, creationTimestamp: '2026-12-31T23:29:14Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-69458bb7b4-2nhvk, namespace: team, uid: 4c5b89bb-5263-4a95-83df-cf427b64b526, creationTimestamp: '2026-12-31T23:29:15Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69458bb7b4, uid: ad084d53-7d12-4569-a411-08bced7819bc, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-69458bb7b4, namespace: team, uid: ad084d53-7d12-4569-a411-08bced7819bc, creationTimestamp: '2026-12-31T23:29:15Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: 713421f9-fd26-495d-9d94-6b6e75f4416a, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: member2-hub, namespace: kube-federation-system, uid: b14e6bc7-6fda-49fc-af04-4c5a513406e0, creationTimestamp: '2026-12-31T23:27:03Z', annotations: {kubernetes.io/service-account.name: member2-hub, kubernetes.io/service-account.uid: 775e12f6-fc1b-476d-9394-6773ef79e1d2}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: kube-federation-system, uid: be71f1ae-a590-4ed5-8911-2f3bcd788f68, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: member2-hub, namespace: kube-federation-system, uid: 775e12f6-fc1b-476d-9394-6773ef79e1d2, creationTimestamp: '2026-12-31T23:27:03Z', annotations: {kubernetes.io/enforce-mountable-secrets: 'true'}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: team, uid: ef2e5ea2-f99f-454a-8288-a4bc09e055da, creationTimestamp: '2026-12-31T23:29:14Z'}}
