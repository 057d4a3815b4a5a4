clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: flux-system}}
  - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: kustomizations.kustomize.toolkit.fluxcd.io}}
  - apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata: {namespace: flux-system, name: apps, finalizers: [finalizers.fluxcd.io]}
    spec: {interval: 10m, prune: true, sourceRef: {kind: GitRepository, name: repo}}
    status:
      inventory:
        entries:
        - {id: _shop__Namespace, v: v1}
        - {id: _shop__reader_rbac.authorization.k8s.io_ClusterRole, v: v1}
        - {id: shop_vanished__ConfigMap, v: v1}
  - &namespace
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop, labels: &labels {kustomize.toolkit.fluxcd.io/name: apps, kustomize.toolkit.fluxcd.io/namespace: flux-system}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: inside}}
  - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "shop:reader", labels: *labels}}
  - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: unlisted, labels: *labels}}
  - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: everything}, rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]}
  - apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: all-of-flux}
    roleRef: {kind: ClusterRole, name: everything}
    subjects: [{kind: Group, name: "system:serviceaccounts:flux-system"}]
  prod: [*namespace]

policy: background
cases:
- name: the inventory goes, with what a Namespace holds
  delete: &apps [Kustomization/flux-system/apps]
  want: &all {deleted: &everything [Kustomization/flux-system/apps, Namespace//shop, ConfigMap/shop/inside, "ClusterRole//shop:reader"]}
  untouched: [prod]

- name: without prune
  edit: {Kustomization/flux-system/apps: {spec: {prune: false}}}
  delete: *apps
  want: &left {deleted: *apps, kept: &listed [Namespace//shop, "ClusterRole//shop:reader"], warnings: [ObjectsLeftBehind]}

- name: deletionPolicy Delete outranks prune
  edit: {Kustomization/flux-system/apps: {spec: {prune: false, deletionPolicy: Delete}}}
  delete: *apps
  want: *all

- name: deletionPolicy Orphan
  edit: {Kustomization/flux-system/apps: {spec: {deletionPolicy: Orphan}}}
  delete: *apps
  want: *left

- name: suspended
  edit: {Kustomization/flux-system/apps: {spec: {suspend: true}}}
  delete: *apps
  want: *left

- name: without the finalizer
  edit: {Kustomization/flux-system/apps: {metadata: {finalizers: null}}}
  delete: *apps
  want: *left

- name: a missing ServiceAccount
  edit: &impersonating {Kustomization/flux-system/apps: {spec: {serviceAccountName: deployer}}}
  delete: *apps
  want: *left

- name: or that of the controller's --default-service-account
  add:
    hub:
    - &lockedDown
      apiVersion: apps/v1
      kind: Deployment
      metadata: &controller {namespace: flux, name: kustomize-controller}
      spec: {template: {spec: {containers: [{args: [--default-service-account, tenant]}]}}}
    - {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: flux-system, name: default}}
  delete: *apps
  want: *left

- name: which has to have the rights
  add:
    hub:
    - {apiVersion: apps/v1, kind: Deployment, metadata: *controller, spec: {template: {spec: {containers: [{args: [--default-service-account=tenant]}]}}}}
    - {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: flux-system, name: tenant}}
  edit: {ClusterRoleBinding//all-of-flux: {subjects: null}}
  delete: *apps
  want: {stuck: *apps, deferred: [Namespace//shop, ConfigMap/shop/inside, "ClusterRole//shop:reader"], blockers: [AccountLacksRights]}

- name: its own account comes before that
  edit: *impersonating
  add: {hub: [*lockedDown, {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: flux-system, name: deployer}}]}
  delete: *apps
  want: {deleted: *everything}

- name: an object that another Kustomization has taken over
  edit: {"ClusterRole//shop:reader": {metadata: {labels: {kustomize.toolkit.fluxcd.io/namespace: other}}}}
  delete: *apps
  want: &roleKept {deleted: [Kustomization/flux-system/apps, Namespace//shop, ConfigMap/shop/inside], kept: &role ["ClusterRole//shop:reader"]}

- name: prune disabled, as a label
  edit: {"ClusterRole//shop:reader": {metadata: {labels: {kustomize.toolkit.fluxcd.io/prune: Disabled}}}}
  delete: *apps
  want: *roleKept

- name: reconcile disabled
  edit: {"ClusterRole//shop:reader": {metadata: {annotations: {kustomize.toolkit.fluxcd.io/reconcile: disabled}}}}
  delete: *apps
  want: *roleKept

- name: ssa Ignore
  edit: {"ClusterRole//shop:reader": {metadata: {annotations: {kustomize.toolkit.fluxcd.io/ssa: ignore}}}}
  delete: *apps
  want: *roleKept

- name: a mark does not save an object from its Namespace
  edit:
    Kustomization/flux-system/apps: {status: {inventory: {entries: [{id: shop_inside__ConfigMap, v: v1}, {id: _shop__Namespace, v: v1}]}}}
    ConfigMap/shop/inside: {metadata: {labels: *labels, annotations: {kustomize.toolkit.fluxcd.io/prune: disabled}}}
  delete: *apps
  want: {deleted: [Kustomization/flux-system/apps, Namespace//shop, ConfigMap/shop/inside], warnings: [MarkedToKeep]}

- name: an entry that makes no sense
  edit: {Kustomization/flux-system/apps: {status: {inventory: {entries: [{id: nonsense, v: v1}]}}}}
  delete: *apps
  want: {deleted: *apps, gaps: [ObjectsUnknown]}

- name: WaitForTermination gives up in the end
  edit:
    Kustomization/flux-system/apps: {spec: {deletionPolicy: WaitForTermination}}
    "ClusterRole//shop:reader": {metadata: {finalizers: [composite.apiextensions.crossplane.io], annotations: {crossplane.io/paused: "true"}}}
  delete: *apps
  want: {deleted: [Kustomization/flux-system/apps, Namespace//shop, ConfigMap/shop/inside], stuck: *role, blockers: [Paused]}

- name: a refused delete is retried for ever
  edit:
    Kustomization/flux-system/apps: {status: {inventory: {entries: [{id: _default__Namespace, v: v1}]}}}
    Namespace//shop: {metadata: {name: default}}
  delete: *apps
  want: {stuck: *apps, kept: [Namespace//default], blockers: [AlwaysRefused]}

- name: why follows what it waits for
  edit:
    Kustomization/flux-system/apps: {metadata: {deletionTimestamp: &then "2026-01-01T10:00:00Z"}, spec: {deletionPolicy: WaitForTermination}}
    Namespace//shop: null
    "ClusterRole//shop:reader": {metadata: {deletionTimestamp: *then, finalizers: [example.com/hold]}}
  why: *apps
  want: {stuck: [Kustomization/flux-system/apps, "ClusterRole//shop:reader"], blockers: [FinalizerHeld]}

- name: orphan sets the deletion policy
  policy: orphan
  delete: *apps
  want: {deleted: *apps, kept: *listed, switches: &switch ['{"spec":{"deletionPolicy":"Orphan"}} {"spec":{"deletionPolicy":null}}']}

- name: the undo restores an earlier policy
  edit: {Kustomization/flux-system/apps: {spec: {deletionPolicy: Delete}}}
  policy: orphan
  delete: *apps
  want: {deleted: *apps, kept: *listed, switches: ['{"spec":{"deletionPolicy":"Orphan"}} {"spec":{"deletionPolicy":"Delete"}}']}

- name: the switch is pinned against a parent that would put it back
  edit: {Kustomization/flux-system/apps: {metadata: {labels: {kustomize.toolkit.fluxcd.io/name: root, kustomize.toolkit.fluxcd.io/namespace: flux-system}}}}
  policy: orphan
  delete: *apps
  want:
    deleted: *apps
    kept: *listed
    warnings: [MayComeBack]
    switches:
    - >-
      {"metadata":{"annotations":{"kustomize.toolkit.fluxcd.io/reconcile":"disabled"}},"spec":{"deletionPolicy":"Orphan"}}
      {"metadata":{"annotations":{"kustomize.toolkit.fluxcd.io/reconcile":null}},"spec":{"deletionPolicy":null}}

- name: orphan needs no switch where nothing would go
  edit: {Kustomization/flux-system/apps: {spec: {prune: false}}}
  policy: orphan
  delete: *apps
  want: {deleted: *apps, kept: *listed}

- name: a bare Orphan keeps nothing
  policy: orphan
  verbatim: true
  delete: *apps
  want: *all

- name: another cluster, by the name of its Secret and the owner labels
  edit: &remote {Kustomization/flux-system/apps: {spec: {kubeConfig: {secretRef: {name: prod-kubeconfig}}}}}
  add: &kubeconfig {hub: [{apiVersion: v1, kind: Secret, metadata: {namespace: flux-system, name: prod-kubeconfig}, stringData: {value: hunter2}}]}
  delete: *apps
  want: &inProd {deleted: [Kustomization/flux-system/apps, "prod:Namespace//shop"]}

- name: a name alone is no match
  edit: {<<: *remote, "prod:Namespace//shop": {metadata: {labels: null}}}
  add: *kubeconfig
  delete: *apps
  want: {deleted: *apps, unknown: ["prod:Namespace//shop", "prod:ClusterRole//shop:reader", "prod:ConfigMap/shop/vanished"], gaps: [MemberUnmatched]}

- name: another cluster, by its address
  edit: {Kustomization/flux-system/apps: {spec: {kubeConfig: {configMapRef: {name: cloud}}}}}
  add: {hub: [{apiVersion: v1, kind: ConfigMap, metadata: {namespace: flux-system, name: cloud}, data: {address: "https://prod.example:443"}}]}
  delete: *apps
  want: *inProd

- name: a missing kubeconfig blocks
  edit: *remote
  delete: *apps
  want: {stuck: *apps, deferred: ["prod:Namespace//shop"], blockers: [KubeconfigMissing]}

- name: keep-members uses the switch
  edit: *remote
  add: *kubeconfig
  keepMembers: true
  delete: *apps
  want: {deleted: *apps, switches: *switch}
  untouched: [prod]

- name: removing the CRD
  delete: [CustomResourceDefinition//kustomizations.kustomize.toolkit.fluxcd.io]
  want:
    deleted: [CustomResourceDefinition//kustomizations.kustomize.toolkit.fluxcd.io, Kustomization/flux-system/apps, Namespace//shop, ConfigMap/shop/inside, "ClusterRole//shop:reader"]

- name: removing the namespace
  delete: [Namespace//flux-system]
  want: {deleted: [Namespace//flux-system, Kustomization/flux-system/apps, Namespace//shop, ConfigMap/shop/inside, "ClusterRole//shop:reader"]}

- name: it goes before its ServiceAccount
  edit: *impersonating
  add: {hub: [{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: flux-system, name: deployer}}]}
  delete: [Namespace//flux-system]
  want:
    deleted: [Namespace//flux-system, Kustomization/flux-system/apps, ServiceAccount/flux-system/deployer, Namespace//shop, ConfigMap/shop/inside, "ClusterRole//shop:reader"]
    first: [1 Kustomization/flux-system/apps]

- name: and before that account's binding
  edit: *impersonating
  add:
    hub:
    - {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: flux-system, name: deployer}}
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      metadata: {name: deployer}
      subjects: [{kind: ServiceAccount, namespace: flux-system, name: deployer}]
  delete: [Kustomization/flux-system/apps, ClusterRoleBinding//deployer]
  want:
    deleted: [Kustomization/flux-system/apps, ClusterRoleBinding//deployer, Namespace//shop, ConfigMap/shop/inside, "ClusterRole//shop:reader"]
    first: [1 Kustomization/flux-system/apps]

- name: removing the namespace races the ServiceAccount under --verbatim
  verbatim: true
  policy: background
  edit: *impersonating
  add: {hub: [{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: flux-system, name: deployer}}]}
  delete: [Namespace//flux-system]
  want:
    deleted: [Namespace//flux-system, Kustomization/flux-system/apps, ServiceAccount/flux-system/deployer]
    unknown: [Namespace//shop, ConfigMap/shop/inside, "ClusterRole//shop:reader"]
    gaps: [Race]

- name: Flux puts an object back
  delete: *role
  want: {deleted: *role, comesBack: *role, warnings: [ComesBack]}
  says: ["by: Kustomization/apps", '"suspend":true']
  never: [cascade delete]

- name: but not while it is suspended
  edit: {Kustomization/flux-system/apps: {spec: {suspend: true}}}
  delete: *role
  want: {deleted: *role}
  says: [once it is resumed]

- name: nor one that only has its labels
  delete: [ClusterRole//unlisted]
  want: {deleted: [ClusterRole//unlisted]}

- name: a Kustomization that is elsewhere
  delete: ["prod:Namespace//shop"]
  want: {deleted: ["prod:Namespace//shop"], warnings: [MayComeBack]}

- name: RBAC that cannot be read is no evidence
  edit: {Kustomization/flux-system/apps: {spec: {serviceAccountName: deployer}}, ClusterRoleBinding//all-of-flux: null}
  add: {hub: [{apiVersion: v1, kind: ServiceAccount, metadata: {namespace: flux-system, name: deployer}}]}
  forbidden: [ClusterRoleBinding]
  delete: *apps
  want: {deleted: *everything, gaps: [Forbidden]}

- name: Foreground would have Flux finalize twice
  policy: foreground
  delete: *apps
  want: {deleted: *everything, background: *apps}

- name: pruning takes what the manifests no longer hold, with its cascade
  pruneTo: &justRole [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: "shop:reader", namespace: ignored}}]
  delete: *apps
  want: &pruned {deleted: [Namespace//shop, ConfigMap/shop/inside]}

- name: and goes by spec.prune, not by the deletionPolicy
  edit: {Kustomization/flux-system/apps: {spec: {deletionPolicy: Orphan}}}
  pruneTo: *justRole
  delete: *apps
  want: *pruned

- name: without prune nothing is pruned
  edit: {Kustomization/flux-system/apps: {spec: {prune: false, deletionPolicy: Delete}}}
  pruneTo: *justRole
  delete: *apps
  want: {kept: [Namespace//shop]}

- name: targetNamespace renames a Namespace, and namePrefix the rest
  edit: {Kustomization/flux-system/apps: {spec: {targetNamespace: shop, namePrefix: "shop:"}}}
  pruneTo: [{apiVersion: v1, kind: Namespace, metadata: {name: base}}, {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: reader}}]
  delete: *apps

- name: Flux gives an object no namespace of its own accord
  pruneTo: [{apiVersion: v1, kind: ConfigMap, metadata: {name: inside}}]
  delete: *apps
  error: ConfigMap/inside has no namespace

- name: a variable in a name is not guessed
  edit: {Kustomization/flux-system/apps: {spec: {postBuild: {substitute: {team: shop}}}}}
  pruneTo: [{apiVersion: v1, kind: Namespace, metadata: {name: "${team}"}}]
  delete: *apps
  error: flux build kustomization
