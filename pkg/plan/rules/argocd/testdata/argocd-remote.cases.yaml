# An app of apps, an ApplicationSet, and a destination in another cluster.
clusters:
  hub:
  - {apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {namespace: argocd, name: default}, spec: {destinations: [{server: "*", namespace: "*"}]}}
  - apiVersion: v1
    kind: Secret
    metadata: {namespace: argocd, name: cluster, labels: {argocd.argoproj.io/secret-type: cluster}}
    stringData: {name: production, server: "https://prod.example", config: hunter2}
  - apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {namespace: argocd, name: root, finalizers: [resources-finalizer.argocd.argoproj.io]}
    spec: {project: default, destination: {name: in-cluster}}
  - apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {namespace: argocd, name: shops, annotations: {argocd.argoproj.io/tracking-id: "root:argoproj.io/ApplicationSet:argocd/shops"}}
    spec: {generators: [], template: {metadata: {}, spec: {project: default, destination: {}}}}
  - apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      namespace: argocd
      name: shop
      labels: {stage: prod}
      finalizers: [resources-finalizer.argocd.argoproj.io]
      ownerReferences: &set [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: shops, controller: true, blockOwnerDeletion: true}]
    spec: {project: default, destination: {name: production}}
    status: {resources: [{version: v1, kind: ConfigMap, namespace: shop, name: settings}]}
  prod:
  - &settings {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: settings, annotations: {argocd.argoproj.io/tracking-id: "shop:/ConfigMap:shop/settings"}}}
  staging: [*settings]

cases:
- name: an app of apps, through a set, into another cluster
  delete: [Application/argocd/root]
  want: {deleted: [Application/argocd/root, ApplicationSet/argocd/shops, Application/argocd/shop, "prod:ConfigMap/shop/settings"]}
  untouched: [staging]

- name: a destination by address, and a set that makes the Application again
  edit: {Application/argocd/shop: &byAddress {spec: {destination: {name: null, server: "https://prod.example/"}}}}
  delete: &shop [Application/argocd/shop]
  want: &both {deleted: [Application/argocd/shop, "prod:ConfigMap/shop/settings"], comesBack: *shop}

- name: a destination that is not registered keeps everything
  edit: {Application/argocd/shop: *byAddress, Secret/argocd/cluster: {stringData: {server: "https://old.example"}}}
  delete: *shop
  want: &left {deleted: *shop, comesBack: *shop, warnings: [ObjectsLeftBehind]}
  untouched: [prod, staging]

- name: a name that two clusters have
  add:
    hub:
    - apiVersion: v1
      kind: Secret
      metadata: {namespace: argocd, name: twin, labels: {argocd.argoproj.io/secret-type: cluster}}
      stringData: {name: production, server: "https://staging.example"}
  delete: *shop
  want: *left

- name: an address that no context has is a gap, and is not printed
  edit: &elsewhere {Secret/argocd/cluster: {stringData: {server: "https://hunter2.example"}}}
  delete: *shop
  want: {deleted: *shop, comesBack: *shop, unknown: &unseen ["production:ConfigMap/shop/settings"], gaps: [MemberUnmatched]}
  says: [--member production=CONTEXT]
  untouched: [prod, staging]

- name: the user names the context
  edit: *elsewhere
  members: {production: prod}
  delete: *shop
  want: *both

- name: a context of the same name, confirmed by a mark
  edit:
    Secret/argocd/cluster: {stringData: {name: prod, server: "https://10.0.0.1"}}
    Application/argocd/shop: {spec: {destination: {name: prod}}}
  delete: *shop
  want: *both

- name: a context of the same name that nothing confirms
  edit:
    Secret/argocd/cluster: {stringData: {name: prod, server: "https://10.0.0.1"}}
    Application/argocd/shop: {spec: {destination: {name: prod}}}
    "prod:ConfigMap/shop/settings": {metadata: {annotations: null}}
  delete: *shop
  want: {deleted: *shop, comesBack: *shop, unknown: ["prod:ConfigMap/shop/settings"], gaps: [MemberUnmatched]}

- name: a destination that does not answer
  down: [prod]
  delete: *shop
  want: {deleted: *shop, comesBack: *shop, unknown: *unseen, gaps: [Unreachable]}

- name: with Secrets unreadable an address still leads on
  edit: {Application/argocd/shop: *byAddress}
  forbidden: [Secret]
  delete: *shop
  want: {<<: *both, gaps: [Forbidden]}

- name: it goes before its registration
  delete: [Application/argocd/shop, Secret/argocd/cluster]
  want: {deleted: [Application/argocd/shop, Secret/argocd/cluster, "prod:ConfigMap/shop/settings"], comesBack: *shop, first: [1 Application/argocd/shop]}

- name: deleting the registration too is a race under --verbatim
  verbatim: true
  policy: background
  delete: [Application/argocd/shop, Secret/argocd/cluster]
  want: {deleted: [Application/argocd/shop, Secret/argocd/cluster], comesBack: *shop, unknown: ["prod:ConfigMap/shop/settings"], gaps: [Race]}

- name: keep-members is refused where a set would put the finalizer back
  keepMembers: true
  delete: *shop
  want: {deleted: *shop, comesBack: *shop, blockers: [CannotKeepMembers], switches: &switch ['{"metadata":{"finalizers":[]}} {"metadata":{"finalizers":["resources-finalizer.argocd.argoproj.io"]}}']}
  says: [preserveResourcesOnDeletion]

- name: keep-members uses the switch
  edit: {Application/argocd/shop: {metadata: {ownerReferences: null}}}
  keepMembers: true
  delete: *shop
  want: {deleted: *shop, switches: *switch}
  untouched: [prod]

- name: keep-members is refused further down, though the member is out of sight
  edit: *elsewhere
  keepMembers: true
  delete: &shops [ApplicationSet/argocd/shops]
  want: {deleted: &setAndShop [ApplicationSet/argocd/shops, Application/argocd/shop], unknown: *unseen, blockers: [CannotKeepMembers], gaps: [MemberUnmatched]}

- name: a set's Application without the finalizer preserves its resources
  edit: {Application/argocd/shop: {metadata: {finalizers: null}}}
  delete: *shops
  want: {deleted: *setAndShop}

- name: orphan on a set keeps its Applications
  policy: orphan
  delete: *shops
  want: {deleted: *shops, kept: *shop}

- name: a policy that forbids deletion releases the Applications
  edit: &forbidding
    ApplicationSet/argocd/shops: {metadata: &finalized {finalizers: [resources-finalizer.argocd.argoproj.io]}, spec: {syncPolicy: {applicationsSync: create-update}}}
  delete: *shops
  want: {deleted: *shops, kept: *shop, background: *shops}

- name: a bare Foreground races that policy
  edit: *forbidding
  verbatim: true
  delete: *shops
  want: {deleted: *shops, unknown: [Application/argocd/shop, "prod:ConfigMap/shop/settings"], gaps: [Race]}

- name: the controller's own policy outranks the set's
  edit: *forbidding
  add: {hub: [{apiVersion: v1, kind: ConfigMap, metadata: {namespace: argocd, name: argocd-cmd-params-cm}, data: {applicationsetcontroller.policy: sync}}]}
  delete: *shops
  want: {deleted: [ApplicationSet/argocd/shops, Application/argocd/shop, "prod:ConfigMap/shop/settings"], background: *shops}

- name: reverse order deletes the last step first
  edit:
    ApplicationSet/argocd/shops: &reversed
      metadata: *finalized
      spec:
        strategy:
          type: RollingSync
          deletionOrder: Reverse
          rollingSync:
            steps:
            - matchExpressions: [{key: stage, operator: In, values: [prod]}]
            - matchExpressions: [{key: stage, operator: In, values: [last]}]
  add:
    hub:
    - apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata: {namespace: argocd, name: last, labels: {stage: last}, finalizers: [resources-finalizer.argocd.argoproj.io], ownerReferences: *set}
      spec: {project: missing, destination: {name: in-cluster}}
  delete: *shops
  want:
    stuck: [ApplicationSet/argocd/shops, Application/argocd/last]
    deferred: [Application/argocd/shop, "prod:ConfigMap/shop/settings"]
    blockers: [ProjectUnusable]
    background: *shops

- name: reverse order cannot be orphaned
  edit: {ApplicationSet/argocd/shops: *reversed}
  policy: orphan
  delete: *shops
  want: {deleted: [ApplicationSet/argocd/shops, Application/argocd/shop, "prod:ConfigMap/shop/settings"], blockers: [CannotOrphan]}
