clusters:
  hub:
  - {apiVersion: kro.run/v1alpha1, kind: ResourceGraphDefinition, metadata: {name: app, finalizers: &kro [kro.run/finalizer]}, spec: {schema: {kind: App}}}
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: apps.kro.run, labels: {kro.run/resource-graph-definition-name: app}}
  - apiVersion: kro.run/v1alpha1
    kind: App
    metadata:
      namespace: shop
      name: web
      finalizers: *kro
      labels: {applyset.kubernetes.io/id: &id applyset-fUpFOX9NZHiUPlDD2fGWSxgytBTRocHxcdwtyO81D2k-v1, kro.run/resource-graph-definition-name: app}
      annotations: # as kro wrote them
        applyset.kubernetes.io/tooling: kro/devel
        applyset.kubernetes.io/contains-group-kinds: ClusterRole.rbac.authorization.k8s.io,ConfigMap,Deployment.apps
        applyset.kubernetes.io/additional-namespaces: k-held-other
        internal.kro.run/applyset-inventory-hash: sha256:vnoZU1OnhN17Zui5aKaUB8VNyKKKX3_OUFlfcmOIK30
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: web, labels: &partOf {applyset.kubernetes.io/part-of: *id}, annotations: {internal.kro.run/apply-order: "10"}}
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      namespace: shop
      name: web
      labels: {applyset.kubernetes.io/part-of: *id, kro.run/instance-kind: App, kro.run/instance-group: kro.run, kro.run/instance-namespace: shop, kro.run/instance-name: web}
      annotations: {internal.kro.run/apply-order: "2"}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: k-held-other, name: web, labels: *partOf}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: unlisted, name: web, labels: *partOf}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: unlisted, labels: *partOf}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: external}}

cases:
- name: an instance takes what is labelled, within its inventory
  delete: &instance [App/shop/web]
  want: {deleted: &all [App/shop/web, ClusterRole//web, ConfigMap/shop/web, ConfigMap/k-held-other/web]}
- name: an inventory without a hash
  edit: {App/shop/web: {metadata: {annotations: {internal.kro.run/applyset-inventory-hash: null}}}}
  delete: *instance
  want: {deleted: *all}
- name: a member that hangs holds the lower waves
  edit: {ConfigMap/shop/web: {metadata: {finalizers: *kro, labels: {applyset.kubernetes.io/id: nested}}}}
  delete: *instance
  want: {deleted: [ClusterRole//web], stuck: [App/shop/web, ConfigMap/shop/web], deferred: [ConfigMap/k-held-other/web], blockers: [InventoryInvalid]}
- name: an edited inventory
  edit: {App/shop/web: {metadata: {annotations: {applyset.kubernetes.io/additional-namespaces: ""}}}}
  delete: *instance
  want: {stuck: *instance, deferred: [ClusterRole//web, ConfigMap/shop/web], blockers: [InventoryInvalid]}
- name: orphan keeps nothing
  delete: *instance
  policy: orphan
  want: {deleted: *all, blockers: [CannotOrphan]}
- name: an instance whose definition has gone
  edit: {ResourceGraphDefinition//app: null}
  delete: *instance
  want: {stuck: *instance, deferred: &members [ClusterRole//web, ConfigMap/shop/web, ConfigMap/k-held-other/web], blockers: [DefinitionGone]}

- name: a definition leaves its CRD, and strands its instances
  delete: &definition [ResourceGraphDefinition//app]
  want: {deleted: *definition, kept: [CustomResourceDefinition//apps.kro.run, App/shop/web], breaks: ["App/shop/web needs ResourceGraphDefinition//app, now"]}
- name: instances go before their definition
  delete: [ResourceGraphDefinition//app, App/shop/web]
  want:
    deleted: [ResourceGraphDefinition//app, App/shop/web, ClusterRole//web, ConfigMap/shop/web, ConfigMap/k-held-other/web]
    kept: &crd [CustomResourceDefinition//apps.kro.run]
    first: [1 App/shop/web]
- name: under --allow-crd-deletion too
  add: &flag
    hub:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {namespace: kro, name: kro, labels: {app.kubernetes.io/name: kro}}
      spec: {template: {spec: {containers: [{name: kro, args: [--allow-crd-deletion]}]}}}
  delete: *definition
  want:
    deleted: [ResourceGraphDefinition//app, CustomResourceDefinition//apps.kro.run, App/shop/web, ClusterRole//web, ConfigMap/shop/web, ConfigMap/k-held-other/web]
    first: [1 App/shop/web]
- name: where they would hang in one stage
  add: *flag
  delete: *definition
  verbatim: true
  want: {warnings: [NeededInCascade], deleted: *definition, stuck: [CustomResourceDefinition//apps.kro.run, App/shop/web], deferred: *members, blockers: [DefinitionGone]}
- name: the CRD takes the instances, and is made again
  delete: *crd
  want:
    deleted: [CustomResourceDefinition//apps.kro.run, App/shop/web, ClusterRole//web, ConfigMap/shop/web, ConfigMap/k-held-other/web]
    comesBack: *crd

- name: a member is made again
  delete: &member [ConfigMap/shop/web]
  want: {deleted: *member, comesBack: *member}
- name: not by a suspended instance
  edit: {App/shop/web: {metadata: {annotations: {kro.run/reconcile: suspended}}}}
  delete: *member
  want: {deleted: *member}
