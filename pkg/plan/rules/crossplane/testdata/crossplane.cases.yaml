clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - apiVersion: example.com/v1
    kind: Database
    metadata: {namespace: shop, name: db, finalizers: [finalizer.apiextensions.crossplane.io]}
    spec: {resourceRef: {apiVersion: example.com/v1, kind: XDatabase, name: db-1}}
  - apiVersion: example.com/v1
    kind: XDatabase
    metadata: {name: db-1, finalizers: [composite.apiextensions.crossplane.io]}
    spec: {claimRef: {apiVersion: example.com/v1, kind: Database, namespace: shop, name: db}}
  - apiVersion: cloud.example.com/v1
    kind: Instance
    metadata:
      name: sql
      finalizers: [finalizer.managedresource.crossplane.io]
      labels: {crossplane.io/composite: db-1}
      annotations: {crossplane.io/external-name: orders-prod}
      ownerReferences: &composed [{apiVersion: example.com/v1, kind: XDatabase, name: db-1, controller: true, blockOwnerDeletion: true}]
    spec: {deletionPolicy: Delete, managementPolicies: ["*"]}
  - apiVersion: cloud.example.com/v1
    kind: ProviderConfigUsage
    metadata:
      name: use
      labels: {crossplane.io/provider-config: default}
      ownerReferences: [{apiVersion: cloud.example.com/v1, kind: Instance, name: sql, controller: true, blockOwnerDeletion: true}]
  - {apiVersion: cloud.example.com/v1, kind: ProviderConfig, metadata: {name: default, finalizers: [in-use.crossplane.io]}}
  - apiVersion: cloud.example.com/v1
    kind: Network
    metadata: {name: vpc, finalizers: [finalizer.managedresource.crossplane.io], labels: {crossplane.io/in-use: "true"}, annotations: {crossplane.io/external-name: vpc-7}}
  - apiVersion: protection.crossplane.io/v1beta1
    kind: ClusterUsage
    metadata: {name: guard, finalizers: [usage.apiextensions.crossplane.io]}
    spec:
      of: &vpc {apiVersion: cloud.example.com/v1, kind: Network, resourceRef: {name: vpc}}
      by: {apiVersion: cloud.example.com/v1, kind: Instance, resourceRef: {name: sql}}

cases:
- name: a claim takes its external resources
  delete: &claim [Database/shop/db]
  want: &all {deleted: &everything [Database/shop/db, XDatabase//db-1, Instance//sql, ProviderConfigUsage//use], lost: &sql [Instance//sql]}
  says: [external resource orders-prod]

- name: a composite is deleted in foreground, and its claim makes it again
  delete: &composite [XDatabase//db-1]
  want: {deleted: [XDatabase//db-1, Instance//sql, ProviderConfigUsage//use], lost: *sql, comesBack: [XDatabase//db-1, Instance//sql]}
  says: ["propagation: foreground", kubectl cascade delete database.example.com/db -n shop]

- name: deletionPolicy Orphan
  edit: {Instance//sql: {spec: {deletionPolicy: Orphan}}}
  delete: *claim
  want: &harmless {deleted: *everything}
  says: [its policies keep external resource orders-prod]

- name: management policies without Delete
  edit: {Instance//sql: {spec: {managementPolicies: [Observe, Create, Update]}}}
  delete: *claim
  want: *harmless

- name: the policy Delete outranks deletionPolicy
  edit: {Instance//sql: {spec: {deletionPolicy: Orphan, managementPolicies: [Observe, Delete]}}}
  delete: *claim
  want: *all

- name: no policies at all is the default
  edit: {Instance//sql: {spec: null}}
  delete: *claim
  want: *all

- name: by default nothing above waits for a paused resource
  edit: {Instance//sql: &paused {metadata: {annotations: {crossplane.io/paused: "true"}}}}
  delete: *claim
  want: &lowest {deleted: [Database/shop/db, XDatabase//db-1], stuck: *sql, deferred: [ProviderConfigUsage//use], lost: *sql, blockers: [Paused]}

- name: empty management policies are a pause
  edit: {Instance//sql: {spec: {managementPolicies: []}}}
  delete: *claim
  want: *lowest

- name: a create whose outcome is unknown stops the delete
  edit: {Instance//sql: {metadata: {annotations: {crossplane.io/external-create-pending: "2026-01-01T10:00:01Z", crossplane.io/external-create-failed: "2026-01-01T10:00:00Z"}}}}
  delete: *claim
  want: {deleted: [Database/shop/db, XDatabase//db-1], stuck: *sql, deferred: [ProviderConfigUsage//use], lost: *sql, blockers: [CreateUnresolved]}

- name: compositeDeletePolicy Foreground makes the claim wait
  edit: {Instance//sql: *paused, Database/shop/db: {spec: {compositeDeletePolicy: Foreground}}}
  delete: *claim
  want: {stuck: &chain [Database/shop/db, XDatabase//db-1, Instance//sql], deleted: [ProviderConfigUsage//use], lost: *sql, blockers: [Paused]}

- name: a paused claim
  edit: {Database/shop/db: *paused}
  delete: *claim
  want: {stuck: *claim, deferred: [XDatabase//db-1, Instance//sql, ProviderConfigUsage//use], lost: *sql, blockers: [Paused]}

- name: a composite that is bound to another claim
  edit: {XDatabase//db-1: {spec: {claimRef: {name: other}}}}
  delete: *claim
  want: {stuck: *claim, kept: *composite, blockers: [BoundElsewhere]}

- name: an unreadable composite is a gap
  forbidden: [XDatabase]
  delete: *claim
  want: {deleted: *claim, gaps: [Forbidden]}

- name: orphan on a claim is refused
  policy: orphan
  delete: *claim
  want: {<<: *all, blockers: [CannotOrphan]}

- name: orphan on a composite keeps what it composed
  edit: {Database/shop/db: null}
  policy: orphan
  delete: *composite
  want: {deleted: *composite, kept: *sql}

- name: orphan on a managed resource is refused
  policy: orphan
  delete: *sql
  want: {deleted: *sql, kept: [ProviderConfigUsage//use], comesBack: *sql, lost: *sql, blockers: [CannotOrphan]}
  says: [--keep-data]

- name: keeping data orphans the external resource
  keepData: true
  delete: *claim
  want: {deleted: *everything, keptData: *sql, switches: ['{"spec":{"deletionPolicy":"Orphan"}} {"spec":{"deletionPolicy":"Delete"}}']}

- name: in a field that its composition does not set
  edit: {Instance//sql: {metadata: {managedFields: [{manager: apiextensions.crossplane.io/composed/1a, fieldsV1: {"f:spec": {"f:deletionPolicy": {}}}}]}}}
  keepData: true
  delete: *claim
  want: {deleted: *everything, keptData: *sql, switches: ['{"spec":{"managementPolicies":["Observe"]}} {"spec":{"managementPolicies":["*"]}}']}

- name: if it sets both, that is refused
  edit: &composedBoth
    Instance//sql: {metadata: {managedFields: [{manager: apiextensions.crossplane.io/composed/1a, fieldsV1: {"f:spec": {"f:deletionPolicy": {}, "f:managementPolicies": {}}}}]}}
  keepData: true
  delete: *claim
  want: {deleted: *everything, lost: *sql, blockers: [CannotKeepData]}

- name: unless the loss is allowed too
  edit: *composedBoth
  keepData: true
  allowDataLoss: true
  delete: *claim
  want: *all

- name: why quotes the provider's error
  edit:
    Database/shop/db: {metadata: &deleting {deletionTimestamp: "2026-01-01T10:00:00Z"}, spec: {compositeDeletePolicy: Foreground}}
    XDatabase//db-1: {metadata: {<<: *deleting, finalizers: [foregroundDeletion]}}
    Instance//sql: {metadata: *deleting, status: {conditions: [{type: Synced, status: "False", message: deletion protection is on}]}}
  why: *claim
  want: {stuck: *chain, blockers: [DeletionFailed]}
  says: [deletion protection is on]

- name: a ProviderConfig waits for its users
  delete: [ProviderConfig//default]
  want: {stuck: [ProviderConfig//default], kept: *sql, blockers: [ProviderConfigInUse]}

- name: a ProviderConfig goes after them
  delete: [ProviderConfig//default, Database/shop/db]
  want: {deleted: [ProviderConfig//default, Database/shop/db, XDatabase//db-1, Instance//sql, ProviderConfigUsage//use], lost: *sql, first: [1 Database/shop/db]}

- name: a Usage refuses a target
  delete: &network [Network//vpc]
  want: &refused {deferred: *network, lost: *network, blockers: [InUse]}

- name: so does one of the older group
  edit: {ClusterUsage//guard: null}
  add: {hub: [{apiVersion: apiextensions.crossplane.io/v1beta1, kind: Usage, metadata: {name: old}, spec: {of: *vpc, reason: precious}}]}
  delete: *network
  want: *refused

- name: and a namespaced one, in its namespace
  edit: {Database/shop/db: {metadata: {labels: {crossplane.io/in-use: "true"}, finalizers: null}}}
  add:
    hub:
    - apiVersion: protection.crossplane.io/v1beta1
      kind: Usage
      metadata: {namespace: shop, name: guard}
      spec: {of: {apiVersion: example.com/v1, kind: Database, resourceRef: {name: db}}, reason: precious}
  delete: *claim
  want: {deferred: *claim, blockers: [InUse]}

- name: a label with no Usage refuses nothing
  edit: {ClusterUsage//guard: null}
  delete: *network
  want: {deleted: *network, lost: *network}

- name: a Usage outside the delete holds a composed resource
  edit: {Network//vpc: {metadata: {ownerReferences: *composed}}}
  delete: *claim
  want: {deleted: *everything, stuck: *network, kept: [ClusterUsage//guard], lost: &both [Instance//sql, Network//vpc], blockers: [InUse]}

- name: a Usage inside it only sets the order
  edit: &ordered
    Network//vpc: {metadata: {ownerReferences: *composed}}
    ClusterUsage//guard: {metadata: {labels: {crossplane.io/composite: db-1}, ownerReferences: *composed}}
  delete: *claim
  want: {deleted: [Database/shop/db, XDatabase//db-1, Instance//sql, ProviderConfigUsage//use, Network//vpc, ClusterUsage//guard], lost: *both}

- name: a composed Usage waits for its user
  edit: {<<: *ordered, Instance//sql: *paused}
  delete: *claim
  want: {deleted: [Database/shop/db, XDatabase//db-1], stuck: [Instance//sql, ClusterUsage//guard, Network//vpc], deferred: [ProviderConfigUsage//use], lost: *both, blockers: [Paused]}

- name: removing a Usage replays a refused delete
  edit:
    ClusterUsage//guard: &replaying {spec: {replayDeletion: true}}
    Network//vpc: {metadata: {annotations: {usage.crossplane.io/deletion-attempt-with-policy: Background}}}
  delete: &usage [ClusterUsage//guard]
  want: {deleted: [ClusterUsage//guard, Network//vpc], lost: *network}

- name: but not if there was none
  edit: {ClusterUsage//guard: *replaying}
  delete: *usage
  want: {deleted: *usage}

- name: removing the claim's namespace
  delete: [Namespace//shop]
  want: {deleted: [Namespace//shop, Database/shop/db, XDatabase//db-1, Instance//sql, ProviderConfigUsage//use], lost: *sql}

- name: removing a CRD passes the Usage by
  add: {hub: [{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: networks.cloud.example.com}}]}
  delete: [CustomResourceDefinition//networks.cloud.example.com]
  want: {deleted: [CustomResourceDefinition//networks.cloud.example.com, Network//vpc], lost: *network}

- name: a definition takes its claims and composites, even under Orphan
  add:
    hub:
    - apiVersion: apiextensions.crossplane.io/v1
      kind: CompositeResourceDefinition
      metadata: {name: xdatabases.example.com, finalizers: [defined.apiextensions.crossplane.io, offered.apiextensions.crossplane.io]}
      spec: {group: example.com, claimNames: {plural: databases}}
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: databases.example.com, ownerReferences: &defined [{apiVersion: apiextensions.crossplane.io/v1, kind: CompositeResourceDefinition, name: xdatabases.example.com}]}
    - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: xdatabases.example.com, ownerReferences: *defined}}
  policy: orphan
  verbatim: true
  delete: [CompositeResourceDefinition//xdatabases.example.com]
  want:
    deleted:
    - CompositeResourceDefinition//xdatabases.example.com
    - CustomResourceDefinition//databases.example.com
    - CustomResourceDefinition//xdatabases.example.com
    - Database/shop/db
    - XDatabase//db-1
    - Instance//sql
    - ProviderConfigUsage//use
    lost: *sql
