# An Application that deploys to its own cluster.
clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: argocd}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: argocd, name: argocd-cm}}
  - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: applications.argoproj.io}}
  - apiVersion: argoproj.io/v1alpha1
    kind: AppProject
    metadata: {namespace: argocd, name: default}
    spec:
      destinations: [{server: "*", namespace: "*"}]
      clusterResourceWhitelist: [{group: "*", kind: "*"}]
  - apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {namespace: argocd, name: shop, finalizers: [resources-finalizer.argocd.argoproj.io]}
    spec:
      project: default
      destination: {server: "https://kubernetes.default.svc", namespace: shop}
    status:
      controllerNamespace: argocd
      resources:
      - {group: apps, version: v1, kind: Deployment, namespace: shop, name: web, status: Synced}
      - {version: v1, kind: ConfigMap, namespace: shop, name: settings, status: Synced}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {namespace: shop, name: web, annotations: {argocd.argoproj.io/tracking-id: "shop:apps/Deployment:shop/web"}}
  - apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      namespace: shop
      name: web-1
      annotations: {argocd.argoproj.io/tracking-id: "shop:apps/Deployment:shop/web"}
      ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true, blockOwnerDeletion: true}]
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: shop, name: settings, annotations: {argocd.argoproj.io/tracking-id: "shop:/ConfigMap:shop/settings"}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: other, name: namesake, labels: {app.kubernetes.io/instance: shop}}}

cases:
- name: the finalizer takes what is tracked
  delete: &shop [Application/argocd/shop]
  want: &all {deleted: &everything [Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings]}

- name: without the finalizer everything stays
  edit: {Application/argocd/shop: {metadata: {finalizers: null}}}
  delete: *shop
  want: &left {deleted: *shop, kept: &listed [Deployment/shop/web, ConfigMap/shop/settings], warnings: [ObjectsLeftBehind]}

- name: an Argo CD that is confined to some namespaces sees nothing else
  add: &confined
    hub:
    - apiVersion: v1
      kind: Secret
      metadata: {namespace: argocd, name: here, labels: {argocd.argoproj.io/secret-type: cluster}}
      stringData: {name: in-cluster, server: "https://kubernetes.default.svc", namespaces: "shop, near", config: hunter2}
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: near, name: a, annotations: {argocd.argoproj.io/tracking-id: "shop:/ConfigMap:near/a"}}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: far, name: a, annotations: {argocd.argoproj.io/tracking-id: "shop:/ConfigMap:far/a"}}}
    - {apiVersion: v1, kind: PersistentVolume, metadata: {name: a, annotations: {argocd.argoproj.io/tracking-id: "shop:/PersistentVolume:shop/a"}}}
  delete: *shop
  want:
    deleted: [Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings, ConfigMap/near/a]
    kept: [ConfigMap/far/a, PersistentVolume//a]

- name: but for what is cluster-scoped, if its Secret says so
  add: *confined
  edit: {Secret/argocd/here: {stringData: {namespaces: shop, clusterResources: "true"}}}
  delete: *shop
  want:
    deleted: [Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings, PersistentVolume//a]
    kept: [ConfigMap/near/a, ConfigMap/far/a]

- name: a project may permit only clusters of its own
  edit: {AppProject/argocd/default: &ownClusters {spec: {permitOnlyProjectScopedClusters: true}}}
  delete: *shop
  want: {deleted: *shop, kept: *listed}

- name: and have one
  edit: {AppProject/argocd/default: *ownClusters}
  add:
    hub:
    - apiVersion: v1
      kind: Secret
      metadata: {namespace: argocd, name: here, labels: {argocd.argoproj.io/secret-type: cluster}}
      stringData: {name: in-cluster, server: "https://kubernetes.default.svc", project: default}
  delete: *shop
  want: *all

- name: by default it waits for blocking dependents
  edit: {ReplicaSet/shop/web-1: &paused {metadata: {finalizers: [composite.apiextensions.crossplane.io], annotations: {crossplane.io/paused: "true"}}}}
  delete: *shop
  want: {stuck: [Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1], deleted: [ConfigMap/shop/settings], blockers: [Paused]}

- name: the first finalizer decides the policy
  edit:
    ReplicaSet/shop/web-1: *paused
    Application/argocd/shop: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io/background, resources-finalizer.argocd.argoproj.io/foreground]}}
  delete: *shop
  want: {stuck: [ReplicaSet/shop/web-1], deleted: [Application/argocd/shop, Deployment/shop/web, ConfigMap/shop/settings], blockers: [Paused]}

- name: a lower wave waits for a higher one
  edit:
    ReplicaSet/shop/web-1: *paused
    ConfigMap/shop/settings: {metadata: {annotations: {argocd.argoproj.io/sync-wave: "-1"}}}
  delete: *shop
  want: {stuck: [Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1], deferred: [ConfigMap/shop/settings], blockers: [Paused]}

- name: a mark counts though the status does not list the object
  edit: {ConfigMap/other/namesake: {metadata: {annotations: {argocd.argoproj.io/tracking-id: "shop:/ConfigMap:shop/settings"}}}}
  delete: *shop
  want: {deleted: [Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings, ConfigMap/other/namesake]}

- name: a listed object that another Application tracks stays
  edit: {ConfigMap/shop/settings: {metadata: {annotations: {argocd.argoproj.io/tracking-id: "till:/ConfigMap:shop/settings"}}}}
  delete: *shop
  want: {deleted: &web [Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1]}

- name: any owner reference spares an object
  edit: {ConfigMap/shop/settings: {metadata: {ownerReferences: [{apiVersion: v1, kind: Namespace, name: argocd}]}}}
  delete: *shop
  want: &settingsKept {deleted: *web, kept: [ConfigMap/shop/settings]}

- name: Delete=false
  edit: {ConfigMap/shop/settings: {metadata: {annotations: {argocd.argoproj.io/sync-options: "Prune=false, Delete=false"}}}}
  delete: *shop
  want: *settingsKept

- name: the object's Delete option outranks the Application's
  edit:
    Application/argocd/shop: {spec: {syncPolicy: {syncOptions: [Delete=false]}}}
    Deployment/shop/web: {metadata: {annotations: {argocd.argoproj.io/sync-options: Delete=true}}}
  delete: *shop
  want: *settingsKept

- name: Helm's resource policy
  edit: {ConfigMap/shop/settings: {metadata: {annotations: {helm.sh/resource-policy: keep}}}}
  delete: *shop
  want: *settingsKept

- name: a CRD is passed over, and an Application that tracks itself hangs
  edit:
    CustomResourceDefinition//applications.argoproj.io: &tracked {metadata: {annotations: {argocd.argoproj.io/tracking-id: "shop:a/b:c/d"}}}
    Application/argocd/shop: *tracked
  delete: *shop
  want:
    deleted: [Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings]
    stuck: *shop
    kept: [CustomResourceDefinition//applications.argoproj.io]
    blockers: [ManagesItself]

- name: a kind that is excluded
  edit: {ConfigMap/argocd/argocd-cm: {data: {resource.exclusions: "[{apiGroups: [''], kinds: [ConfigMap], clusters: ['https://*']}]"}}}
  delete: *shop
  want: *settingsKept

- name: a kind that is not included
  edit: {ConfigMap/argocd/argocd-cm: {data: {resource.inclusions: "[{apiGroups: [apps]}]"}}}
  delete: *shop
  want: *settingsKept

- name: settings that make no sense are a gap
  edit: {ConfigMap/argocd/argocd-cm: {data: {resource.exclusions: "{"}}}
  delete: *shop
  want: {deleted: *everything, gaps: [Unreadable]}

- name: a kind that the project does not permit
  edit: {AppProject/argocd/default: {spec: {namespaceResourceBlacklist: [{group: "", kind: "Config*"}]}}}
  delete: *shop
  want: *settingsKept

- name: a namespace that the project rules out
  edit: {AppProject/argocd/default: {spec: {destinations: [{server: "*", namespace: "*"}, {server: "*", namespace: "!sh*"}]}}}
  delete: *shop
  want: &nothingPermitted {deleted: *shop, kept: *listed}

- name: a project that permits another cluster only
  edit: {AppProject/argocd/default: {spec: {destinations: [{name: prod, namespace: "*"}]}}}
  delete: *shop
  want: *nothingPermitted

- name: a global project adds permissions
  edit:
    AppProject/argocd/default: {metadata: {labels: {team: shop}}, spec: {destinations: null}}
    ConfigMap/argocd/argocd-cm: {data: {globalProjects: "[{projectName: global, labelSelector: {matchLabels: {team: shop}}}]"}}
  add:
    hub:
    - {apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {namespace: argocd, name: global}, spec: {destinations: [{name: in-cluster, namespace: "{shop,till}"}]}}
  delete: *shop
  want: *all

- name: label tracking takes all that has the label
  edit: {ConfigMap/argocd/argocd-cm: {data: {application.resourceTrackingMethod: label}}}
  delete: *shop
  want: {deleted: [Application/argocd/shop, ConfigMap/other/namesake]}

- name: label tracking with another key
  edit:
    ConfigMap/argocd/argocd-cm: {data: {application.resourceTrackingMethod: label, application.instanceLabelKey: example.com/app}}
    ConfigMap/shop/settings: {metadata: {labels: {example.com/app: shop}}}
  delete: *shop
  want: {deleted: [Application/argocd/shop, ConfigMap/shop/settings]}

- name: the default before 3.0 shows in a synced object with only the label
  edit: &labelled
    Deployment/shop/web: &label {metadata: {annotations: null, labels: {app.kubernetes.io/instance: shop}}}
    ReplicaSet/shop/web-1: *label
    ConfigMap/shop/settings: *label
  delete: *shop
  want: {deleted: [Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings, ConfigMap/other/namesake]}

- name: with nothing synced the default cannot be told
  edit:
    <<: *labelled
    Application/argocd/shop: {status: {resources: [{version: v1, kind: ConfigMap, namespace: shop, name: settings, status: OutOfSync}]}}
  delete: *shop
  want: {deleted: *shop, unknown: [Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings, ConfigMap/other/namesake], gaps: [ObjectsUnknown]}

- name: the label alone is no evidence
  edit: {Deployment/shop/web: null, ReplicaSet/shop/web-1: null, ConfigMap/shop/settings: null}
  delete: *shop
  want: {deleted: *shop}

- name: another installation's objects stay
  edit:
    ConfigMap/argocd/argocd-cm: {data: {installationID: blue}}
    Deployment/shop/web: {metadata: {annotations: {argocd.argoproj.io/installation-id: blue}}}
  delete: *shop
  want: {deleted: *web}

- name: an Application outside Argo CD's namespace
  edit:
    AppProject/argocd/default: {spec: {sourceNamespaces: ["/^te.m$/"]}}
    Application/argocd/shop: &moved {metadata: {namespace: team}}
    ConfigMap/shop/settings: {metadata: {annotations: {argocd.argoproj.io/tracking-id: "team_shop:/ConfigMap:shop/settings"}}}
  delete: [Application/team/shop]
  want: {deleted: [Application/team/shop, ConfigMap/shop/settings]}

- name: a project that does not admit its namespace
  edit: {Application/argocd/shop: *moved}
  delete: [Application/team/shop]
  want: {stuck: [Application/team/shop], blockers: [ProjectUnusable]}

- name: a missing project
  edit: {AppProject/argocd/default: null}
  delete: *shop
  want: {stuck: *shop, deferred: &behind [Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings], blockers: [ProjectUnusable]}

- name: skip-reconcile
  edit: {Application/argocd/shop: {metadata: {annotations: {argocd.argoproj.io/skip-reconcile: "true"}}}}
  delete: *shop
  want: {stuck: *shop, deferred: *behind, blockers: [Paused]}

- name: an Argo CD that never acts
  assumeStalled: true
  delete: *shop
  want: {stuck: *shop, deferred: *behind, blockers: [FinalizerHeld]}

- name: Delete=confirm counts only once it is in the status
  edit: {ConfigMap/shop/settings: &confirm {metadata: {annotations: {argocd.argoproj.io/sync-options: Delete=confirm}}}}
  delete: *shop
  want: *all

- name: and then holds up everything
  edit: {Application/argocd/shop: {status: {resources: [{version: v1, kind: ConfigMap, namespace: shop, name: settings, requiresDeletionConfirmation: true}]}}}
  delete: *shop
  want: &unconfirmed {stuck: *shop, deferred: *behind, blockers: [ConfirmationNeeded]}
  says: [argocd app confirm-deletion argocd/shop]

- name: an approval from before the delete does not count
  edit:
    Application/argocd/shop:
      metadata: {deletionTimestamp: &then "2026-01-01T10:00:00Z", annotations: {argocd.argoproj.io/deletion-approved: "2026-01-01T09:59:59Z"}}
      status: {resources: [{version: v1, kind: ConfigMap, namespace: shop, name: settings, requiresDeletionConfirmation: true}]}
  delete: *shop
  want: *unconfirmed
  says: ["deletion-approved=2026-01-01T10:00:00Z"]

- name: an approved delete goes on
  edit:
    ConfigMap/shop/settings: *confirm
    Application/argocd/shop: {metadata: {deletionTimestamp: *then, annotations: {argocd.argoproj.io/deletion-approved: *then}}}
  delete: *shop
  want: *all

- name: a hook that has not been called is a warning
  edit:
    Application/argocd/shop:
      metadata:
        finalizers: &hooks
        - resources-finalizer.argocd.argoproj.io
        - pre-delete-finalizer.argocd.argoproj.io
        - pre-delete-finalizer.argocd.argoproj.io/cleanup
        - post-delete-finalizer.argocd.argoproj.io
        - post-delete-finalizer.argocd.argoproj.io/cleanup
  delete: *shop
  want: {deleted: *everything, warnings: [DeleteHook]}

- name: a hook that has been called is a blocker
  edit: &hooked {Application/argocd/shop: {metadata: {deletionTimestamp: *then, finalizers: *hooks}}}
  delete: *shop
  want: {stuck: *shop, deferred: *behind, blockers: [DeleteHook], warnings: [DeleteHook]}

- name: why names only the hook that is due
  edit: *hooked
  why: *shop
  want: {stuck: *shop, blockers: [DeleteHook]}
  says: [PreDelete]

- name: why names a post-delete hook
  edit: {Application/argocd/shop: {metadata: {deletionTimestamp: *then, finalizers: [post-delete-finalizer.argocd.argoproj.io]}}}
  why: *shop
  want: {stuck: *shop, blockers: [DeleteHook]}
  says: [PostDelete]

- name: why follows a terminating object, even one that is spared
  edit:
    Application/argocd/shop: &deleting {metadata: {deletionTimestamp: *then}}
    ConfigMap/shop/settings: {metadata: {deletionTimestamp: *then, finalizers: [example.com/hold], annotations: {argocd.argoproj.io/sync-options: Delete=false}}}
  why: *shop
  want: {stuck: [Application/argocd/shop, ConfigMap/shop/settings], blockers: [FinalizerHeld]}
  says: [example.com/hold]

- name: why quotes a DeletionError
  edit:
    Application/argocd/shop: {<<: *deleting, status: {conditions: [{type: DeletionError, message: configmaps is forbidden}]}}
  why: *shop
  want: {stuck: *shop, kept: *listed, blockers: [DeletionFailed, NotDeleted]}
  says: [configmaps is forbidden, Argo CD has not deleted these yet]

- name: why names a running sync
  edit: {Application/argocd/shop: {<<: *deleting, operation: {sync: {}}}}
  why: *shop
  want: {stuck: *shop, blockers: [SyncRunning]}

- name: orphan removes only the cascading finalizer
  edit: {Application/argocd/shop: {metadata: {finalizers: [example.com/audit, resources-finalizer.argocd.argoproj.io/background]}}}
  policy: orphan
  delete: *shop
  want:
    deleted: *shop
    kept: *listed
    switches:
    - '{"metadata":{"finalizers":["example.com/audit"]}} {"metadata":{"finalizers":["example.com/audit","resources-finalizer.argocd.argoproj.io/background"]}}'

- name: a bare Orphan keeps nothing
  policy: orphan
  verbatim: true
  delete: *shop
  want: *all

- name: orphan is too late once the delete has begun
  edit: {Application/argocd/shop: *deleting}
  policy: orphan
  delete: *shop
  want: {deleted: *everything, blockers: [CannotOrphan]}

- name: an unreadable type is a gap
  forbidden: [Deployment]
  delete: *shop
  want: {deleted: [Application/argocd/shop, ConfigMap/shop/settings], gaps: [Forbidden]}

- name: in-cluster can be switched off
  edit: {ConfigMap/argocd/argocd-cm: {data: {cluster.inClusterEnabled: "false"}}}
  delete: *shop
  want: *left

- name: removing the CRD
  delete: [CustomResourceDefinition//applications.argoproj.io]
  want: {deleted: [CustomResourceDefinition//applications.argoproj.io, Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings]}

- name: it goes before the namespace that holds its project
  delete: [Namespace//argocd]
  want:
    deleted: [Namespace//argocd, ConfigMap/argocd/argocd-cm, AppProject/argocd/default, Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings]
    first: [1 Application/argocd/shop]

- name: removing the namespace under --verbatim
  verbatim: true
  policy: background
  delete: [Namespace//argocd]
  want:
    deleted: [ConfigMap/argocd/argocd-cm, AppProject/argocd/default]
    unknown: [Namespace//argocd, Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings]
    gaps: [Race]
    warnings: [NeededInCascade]

- name: a project waits for its Applications and deletes none
  edit: &held {AppProject/argocd/default: {metadata: {finalizers: [resources-finalizer.argocd.argoproj.io]}}}
  delete: [AppProject/argocd/default]
  want: {stuck: [AppProject/argocd/default], kept: *shop, blockers: [ProjectInUse]}

- name: a project goes after its Applications
  edit: *held
  delete: [AppProject/argocd/default, Application/argocd/shop]
  want: {deleted: [AppProject/argocd/default, Application/argocd/shop, Deployment/shop/web, ReplicaSet/shop/web-1, ConfigMap/shop/settings]}

- name: self-heal puts an object back
  edit: {Application/argocd/shop: &healing {spec: {syncPolicy: {automated: {selfHeal: true}}}}}
  delete: [Deployment/shop/web]
  want: &healed {deleted: [Deployment/shop/web, ReplicaSet/shop/web-1], comesBack: [Deployment/shop/web], warnings: [ComesBack]}
  says: ["by: Application/shop", '"automated":null']
  never: [cascade delete]

- name: self-heal with label tracking
  edit: {<<: *labelled, Application/argocd/shop: *healing}
  delete: [Deployment/shop/web]
  want: *healed

- name: a label that the Application does not bear out
  edit: {Application/argocd/shop: *healing}
  delete: [ConfigMap/other/namesake]
  want: {deleted: [ConfigMap/other/namesake]}

- name: without self-heal it waits for a sync
  edit: {Application/argocd/shop: {spec: {syncPolicy: {automated: {selfHeal: true, enabled: false}}}}}
  delete: &settings [ConfigMap/shop/settings]
  want: {deleted: *settings}
  says: [Application/shop puts it back at its next sync]

- name: an Application that is elsewhere
  edit: {Application/argocd/shop: null}
  delete: *settings
  want: {deleted: *settings, warnings: [MayComeBack]}

- name: an impersonated account needs its rights
  edit:
    ConfigMap/argocd/argocd-cm: {data: {application.sync.impersonation.enabled: "true"}}
    AppProject/argocd/default: {spec: {destinationServiceAccounts: [{server: "*", namespace: shop, defaultServiceAccount: deployer}]}}
  delete: *shop
  want: {stuck: *shop, deferred: *behind, blockers: [AccountLacksRights]}
  says: [ServiceAccount shop/deployer]

- name: pruning defaults the namespace, and a new API version is no removal
  pruneTo: &justWeb [{apiVersion: apps/v2, kind: Deployment, metadata: {name: web}}]
  delete: *shop
  want: &pruned {deleted: [ConfigMap/shop/settings]}
  says: [it does not prune by itself]

- name: Prune=false spares
  edit: {ConfigMap/shop/settings: {metadata: {annotations: {argocd.argoproj.io/sync-options: Prune=false}}}}
  pruneTo: *justWeb
  delete: *shop
  want: {kept: [ConfigMap/shop/settings]}

- name: Delete=false does not
  edit: {ConfigMap/shop/settings: {metadata: {annotations: {argocd.argoproj.io/sync-options: Delete=false}}}}
  pruneTo: *justWeb
  delete: *shop
  want: {deleted: [ConfigMap/shop/settings], warnings: [MarkedToKeep]}

- name: a copied annotation and a hook are not pruned
  add:
    hub:
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: copy, annotations: {argocd.argoproj.io/tracking-id: "shop:/ConfigMap:shop/settings"}}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: hook, annotations: {argocd.argoproj.io/tracking-id: "shop:/ConfigMap:shop/hook", argocd.argoproj.io/hook: PreSync}}}
  pruneTo: *justWeb
  delete: *shop
  want: *pruned

- name: an object that prunes nothing is no target
  pruneTo: *justWeb
  delete: [Deployment/shop/web]
  error: Deployment/web prunes nothing
