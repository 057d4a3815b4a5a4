clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop, annotations: {cnrm.cloud.google.com/deletion-policy: abandon}}}
  - apiVersion: sql.cnrm.cloud.google.com/v1beta1
    kind: SQLInstance
    metadata:
      {namespace: shop, name: db, annotations: {cnrm.cloud.google.com/project-id: prod},
       finalizers: &held [cnrm.cloud.google.com/finalizer, cnrm.cloud.google.com/deletion-defender]}
    spec: {resourceID: orders}
  - apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: sqlinstances.sql.cnrm.cloud.google.com, labels: {cnrm.cloud.google.com/system: 'true'}}
  - apiVersion: core.cnrm.cloud.google.com/v1beta1
    kind: ConfigConnector
    metadata: {name: configconnector.core.cnrm.cloud.google.com, finalizers: &operator [configconnector.cnrm.cloud.google.com/finalizer]}
    spec: {credentialSecretName: key}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: cnrm-system, name: key}}
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: cnrm-system, name: cnrm-deletiondefender}}
cases:
- name: destroyed whatever its Namespace says
  delete: &db [SQLInstance/shop/db]
  want: &lost {deleted: *db, lost: *db}
  says: [SQLInstance orders in project prod, 'class: data']
- name: abandoned
  edit: {SQLInstance/shop/db: {metadata: {annotations: {cnrm.cloud.google.com/deletion-policy: abandon}}}}
  delete: *db
  want: {deleted: *db}
- name: kept by an edit
  delete: *db
  keepData: true
  want:
    deleted: *db
    keptData: *db
    switches: ['{"metadata":{"annotations":{"cnrm.cloud.google.com/deletion-policy":"abandon"}}} {"metadata":{"annotations":{"cnrm.cloud.google.com/deletion-policy":null}}}']
- name: an address is infrastructure
  add: {hub: [{apiVersion: compute.cnrm.cloud.google.com/v1beta1, kind: ComputeAddress, metadata: {namespace: shop, name: ip, finalizers: *held}}]}
  delete: &ip [ComputeAddress/shop/ip]
  want: {deleted: *ip, lost: *ip}
  says: ['class: infrastructure']
- name: its CRD abandons it
  delete: [&crd CustomResourceDefinition//sqlinstances.sql.cnrm.cloud.google.com]
  want: {deleted: [*crd, SQLInstance/shop/db]}
- name: but not in a race with its own delete
  delete: [*crd, SQLInstance/shop/db]
  want: {deleted: [*crd, SQLInstance/shop/db], lost: *db}
- name: nor in a race with its Namespace
  delete: [*crd, Namespace//shop]
  want: {deleted: [*crd, Namespace//shop, SQLInstance/shop/db], lost: *db}
- name: the ConfigConnector takes the CRDs
  delete: [&connector ConfigConnector//configconnector.core.cnrm.cloud.google.com]
  want: {deleted: [*connector, *crd, SQLInstance/shop/db]}
- name: a bucket must be empty
  add: &bucket {hub: [{apiVersion: storage.cnrm.cloud.google.com/v1beta1, kind: StorageBucket, metadata: {namespace: shop, name: b, finalizers: *held}}]}
  delete: &b [StorageBucket/shop/b]
  want: {deleted: *b, lost: *b, warnings: [MustBeEmpty]}
- name: unless it is forced
  add: *bucket
  edit: {StorageBucket/shop/b: {metadata: {annotations: {cnrm.cloud.google.com/force-destroy: 'true'}}}}
  delete: *b
  want: {deleted: *b, lost: *b}
  says: [with all its contents]
- name: paused
  edit: {*connector : &paused {spec: {actuationMode: Paused}}}
  delete: *db
  want: &waits {stuck: *db, lost: *db, blockers: [ActuationPaused]}
- name: a context overrides the pause
  add: &context
    hub:
    - apiVersion: core.cnrm.cloud.google.com/v1beta1
      kind: ConfigConnectorContext
      metadata: {namespace: shop, name: configconnectorcontext.core.cnrm.cloud.google.com, finalizers: *operator}
      spec: {actuationMode: Reconciling}
  edit: {*connector : *paused}
  delete: *db
  want: *lost
- {name: but not in cluster mode, add: *context, edit: {*connector : {spec: {mode: cluster, actuationMode: Paused}}}, delete: *db, want: *waits}
- {name: settings that cannot be read leave no gap, forbidden: [ConfigConnector], delete: *db, want: {<<: *lost, warnings: [BreaksUnknown]}}
- name: a context waits for the resources
  add: *context
  delete: &ctx [ConfigConnectorContext/shop/configconnectorcontext.core.cnrm.cloud.google.com]
  want: {stuck: *ctx, blockers: [OperatorWaits], kept: *db}
- name: a child goes first
  add: &child
    hub:
    - {apiVersion: sql.cnrm.cloud.google.com/v1beta1, kind: SQLDatabase, metadata: {namespace: shop, name: c, finalizers: *held}, spec: {instanceRef: {name: db}}}
  delete: &both [SQLInstance/shop/db, SQLDatabase/shop/c]
  want: {deleted: *both, lost: *both, first: [1 SQLDatabase/shop/c]}
- name: another kind of that name is no parent
  add: *child
  edit: {SQLDatabase/shop/c: {spec: {instanceRef: null, topicRef: {name: db}}}}
  delete: *both
  want: {deleted: *both, lost: *both}
- {name: a child that stays breaks, add: *child, delete: *db, want: {deleted: *db, lost: *db, breaks: ['SQLDatabase/shop/c needs SQLInstance/shop/db, now']}}
- name: the credential goes later
  delete: &key [Secret/cnrm-system/key, SQLInstance/shop/db]
  want: {deleted: *key, lost: *db, first: [1 SQLInstance/shop/db], breaks: ['ConfigConnector//configconnector.core.cnrm.cloud.google.com needs Secret/cnrm-system/key, restart']}
- name: the defender goes later
  delete: &defender [StatefulSet/cnrm-system/cnrm-deletiondefender, SQLInstance/shop/db]
  want: {deleted: *defender, lost: *db, first: [1 SQLInstance/shop/db]}
