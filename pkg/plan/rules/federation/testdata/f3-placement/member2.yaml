apiVersion: v1
kind: List
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: 'kubefed-controller-manager:member2-hub', uid: b2c008eb-921c-40dc-9cbf-c7b22711911d, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: 'kubefed-controller-manager:member2-hub', uid: 466e0054-a677-4fd7-81c7-9e1f60f9b0eb, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: kube-federation-system, uid: cb3da9fe-e17a-4ab9-97f1-24286dc6bc77, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: kube-root-ca.crt, namespace: shop, uid: ee7fa350-c4d4-4409-a6c4-ad5154315177, creationTimestamp: '2026-12-31T23:27:05Z'}}
- {apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: shop, uid: c595b6f7-cda4-4e71-8f28-c2e5d299760b, creationTimestamp: '2026-12-31T23:28:23Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-federation-system, uid: 2512adfa-82dd-4652-96c2-9830187bc491, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: kube-system, uid: b7609614-8a16-4c0e-a4c8-52685aaa5fd9, creationTimestamp: '2026-12-31T23:23:11Z'}}
- {apiVersion: v1, kind: Namespace, metadata: {name: shop, uid: 6a2bda05-9453-46d4-89bb-e7a9caa44e0d, creationTimestamp: '2026-12-31T23:27:05Z', labels: {kubefed.io/managed: 'true'}}}
- {apiVersion: v1, kind: Pod, metadata: {name: web-69458bb7b4-hvgdr, namespace: shop, uid: d9d93e5d-e9a3-4f70-8bf9-bbcbcd307296, creationTimestamp: '2026-12-31T23:28:23Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-69458bb7b4, uid: 7521374b-a181-41b6-aa21-9dcad40ff798, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: web-69458bb7b4, namespace: shop, uid: 7521374b-a181-41b6-aa21-9dcad40ff798, creationTimestamp: '2026-12-31T23:28:23Z', labels: {app: web, pod-template-hash: 69458bb7b4}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, uid: c595b6f7-cda4-4e71-8f28-c2e5d299760b, controller: true, blockOwnerDeletion: true}]}}
- {apiVersion: v1, kind: Secret, metadata: {name: member2-hub, namespace: kube-federation-system, uid: b14e6bc7-6fda-49fc-af04-4c5a513406e0, creationTimestamp: '2026-12-31T23:27:03Z', annotations: {kubernetes.io/service-account.name: member2-hub, kubernetes.io/service-account.uid: 775e12f6-fc1b-476d-9394-6773ef79e1d2}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: kube-federation-system, uid: be71f1ae-a590-4ed5-8911-2f3bcd788f68, creationTimestamp: '2026-12-31T23:27:03Z'}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: member2-hub, namespace: kube-federation-system, uid: 775e12f6-fc1b-476d-9394-6773ef79e1d2, creationTimestamp: '2026-12-31T23:27:03Z', annotations: {kubernetes.io/enforce-mountable-secrets: 'true'}}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: default, namespace: shop, uid: 578ef5fc-c2fe-4092-b87b-955bbb2c89f2, creationTimestamp: '2026-12-31T23:27:05Z'}}
