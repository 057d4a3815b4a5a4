clusters:
  hub:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {namespace: ops, name: operator, labels: {application: postgres-operator}}
    spec: {template: {spec: {containers: [{name: main, env: [{name: CONFIG_MAP_NAME, value: settings}]}]}}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: ops, name: settings}, data: {watched_namespace: '*'}}
  - apiVersion: acid.zalan.do/v1
    kind: OperatorConfiguration
    metadata: {namespace: config, name: careful}
    configuration:
      kubernetes: {watched_namespace: db, enable_persistent_volume_claim_deletion: false, enable_secrets_deletion: false, cluster_labels: {application: spilo}}
  - {apiVersion: acid.zalan.do/v1, kind: postgresql, metadata: {namespace: db, name: shop}}
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: db, name: shop, labels: &its {application: spilo, cluster-name: shop}}}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: db, name: data, labels: *its}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: postgres.shop.credentials.postgresql.acid.zalan.do, labels: *its}}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: db, name: exports, labels: {application: reports, cluster-name: shop}}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: mine, labels: *its}}
  - {apiVersion: v1, kind: Service, metadata: {namespace: db, name: shop-metrics, labels: *its}}

cases:
- name: it takes its own, and not what is only labelled alike
  delete: &shop [postgresql/db/shop]
  want: &all
    deleted: &everything [postgresql/db/shop, StatefulSet/db/shop, PersistentVolumeClaim/db/data, &secret Secret/db/postgres.shop.credentials.postgresql.acid.zalan.do]
- name: it takes all that it made
  add:
    hub:
    - {apiVersion: v1, kind: Pod, metadata: {namespace: db, name: shop-0, labels: *its, ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: shop}]}}
    - {apiVersion: v1, kind: Service, metadata: {namespace: db, name: shop-repl, labels: *its}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: db, name: shop-leader, labels: *its}}
    - {apiVersion: v1, kind: Endpoints, metadata: {namespace: db, name: shop, labels: *its}}
    - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: db, name: postgres-shop-pdb, labels: *its}}
    - {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {namespace: db, name: postgres-shop-critical-op-pdb, labels: *its}}
    - {apiVersion: batch/v1, kind: CronJob, metadata: {namespace: db, name: logical-backup-shop, labels: *its}}
    - {apiVersion: apps/v1, kind: Deployment, metadata: {namespace: db, name: shop-pooler-repl, labels: &pooler {cluster-name: shop}}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: shop-pooler-u, labels: *pooler}}
    - {apiVersion: zalando.org/v1, kind: FabricEventStream, metadata: {namespace: db, name: shop-x, labels: *its}}
  delete: *shop
  want:
    deleted: [postgresql/db/shop, StatefulSet/db/shop, PersistentVolumeClaim/db/data, *secret, Pod/db/shop-0, Service/db/shop-repl, ConfigMap/db/shop-leader,
      Endpoints/db/shop, PodDisruptionBudget/db/postgres-shop-pdb, PodDisruptionBudget/db/postgres-shop-critical-op-pdb, CronJob/db/logical-backup-shop,
      Deployment/db/shop-pooler-repl, Secret/db/shop-pooler-u, FabricEventStream/db/shop-x]
- name: Secrets in other namespaces
  add: &elsewhere
    hub:
    - {apiVersion: v1, kind: Secret, metadata: {namespace: app, name: app.web-user.shop.credentials.postgresql.acid.zalan.do}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: bi, name: sales-owner-user.shop.credentials.postgresql.acid.zalan.do, labels: *its}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: bi, name: postgres.shop.credentials.postgresql.acid.zalan.do, labels: *its}}
  edit:
    postgresql/db/shop: &users {spec: {users: {app.web_user: []}, preparedDatabases: {sales: {secretNamespace: bi}, plain: {}}}}
    ConfigMap/ops/settings: {data: {enable_cross_namespace_secret: 'true'}}
  delete: *shop
  want:
    deleted: [postgresql/db/shop, StatefulSet/db/shop, PersistentVolumeClaim/db/data, *secret,
      Secret/app/app.web-user.shop.credentials.postgresql.acid.zalan.do, Secret/bi/sales-owner-user.shop.credentials.postgresql.acid.zalan.do]
- name: only if that is turned on
  add: *elsewhere
  edit: {postgresql/db/shop: *users}
  delete: *shop
  want: *all

- name: the ConfigMap keeps claims
  edit: {ConfigMap/ops/settings: &keepClaims {data: {enable_persistent_volume_claim_deletion: 'false'}}}
  delete: *shop
  want: {deleted: [postgresql/db/shop, StatefulSet/db/shop, *secret], kept: [PersistentVolumeClaim/db/data]}
- name: an OperatorConfiguration outranks it
  edit:
    Deployment/ops/operator:
      spec: {template: {spec: {containers: [{name: main, env: [{name: CONFIG_MAP_NAME, value: settings}, {name: POSTGRES_OPERATOR_CONFIGURATION_OBJECT, value: config/careful}]}]}}}
  delete: *shop
  want: {deleted: [postgresql/db/shop, StatefulSet/db/shop], kept: [PersistentVolumeClaim/db/data, *secret]}
- name: labels and names are settings too
  edit: {ConfigMap/ops/settings: {data: {cluster_labels: 'application:reports', secret_name_template: 'm{username}'}}}
  delete: *shop
  want: {deleted: [postgresql/db/shop, StatefulSet/db/shop, PersistentVolumeClaim/db/exports, Secret/db/mine]}
- name: without an operator in sight, the defaults
  edit: {Deployment/ops/operator: null}
  delete: *shop
  want: &assumed {deleted: *everything, warnings: [OperatorWarning]}
  says: [its defaults are assumed]
- name: the settings of an operator that watches another namespace do not count
  edit: {ConfigMap/ops/settings: {data: {watched_namespace: null, enable_persistent_volume_claim_deletion: 'false'}}}
  delete: *shop
  want: *assumed
- name: nor those of one with another ID
  edit: {ConfigMap/ops/settings: *keepClaims, postgresql/db/shop: {metadata: {annotations: {acid.zalan.do/controller: second}}}}
  delete: *shop
  want: *assumed
- name: settings that cannot be read do not hide the claims
  edit: {ConfigMap/ops/settings: *keepClaims}
  forbidden: [Deployment]
  delete: *shop
  want: {deleted: *everything, gaps: [Forbidden]}
  says: [if its settings are the defaults]

- name: without the name annotation all else stays
  edit: {ConfigMap/ops/settings: &guard {data: {delete_annotation_name_key: delete-name}}}
  delete: *shop
  want: &guarded {deleted: *shop, kept: [StatefulSet/db/shop, PersistentVolumeClaim/db/data, *secret], warnings: [OperatorWarning]}
  says: [with delete-name=shop.]
- name: with it all goes
  edit: {ConfigMap/ops/settings: *guard, postgresql/db/shop: {metadata: {annotations: {delete-name: shop}}}}
  delete: *shop
  want: *all
- name: the finalizer gets past the guard
  edit: {ConfigMap/ops/settings: *guard, postgresql/db/shop: {metadata: {finalizers: [postgres-operator.acid.zalan.do]}}}
  delete: *shop
  want: *all
- name: so do owner references
  edit: {ConfigMap/ops/settings: {data: {delete_annotation_name_key: delete-name, enable_owner_references: 'true'}}}
  delete: *shop
  want: *all
- name: without the date annotation all else stays
  edit: {ConfigMap/ops/settings: &dated {data: {delete_annotation_date_key: delete-date}}}
  delete: *shop
  want: *guarded
- name: a date is taken to be today's
  edit: {ConfigMap/ops/settings: *dated, postgresql/db/shop: {metadata: {annotations: {delete-date: '2026-08-01'}}}}
  delete: *shop
  want: *assumed
  says: [only if 2026-08-01]
- name: it needs its certificate
  edit: {postgresql/db/shop: {spec: {tls: {secretName: mine}}}}
  delete: [Secret/db/mine]
  want: {deleted: [Secret/db/mine], breaks: ['postgresql/db/shop needs Secret/db/mine, restart']}
