clusters:
  hub:
  - apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {namespace: db, name: main}
    spec:
      superuserSecret: {name: root}
      bootstrap: {initdb: {secret: {name: app}}}
      certificates: {serverTLSSecret: tls}
      imagePullSecrets: [{name: pull}]
      managed: {roles: [{name: inline, passwordSecret: {name: role}}]}
      backup: {barmanObjectStore: {s3Credentials: {accessKeyId: {name: s3, key: id}}, endpointCA: {name: ca}, tags: {name: tag}}}
      plugins: [{parameters: {barmanObjectName: store}}]
    status: {currentPrimary: main-1}
  - {apiVersion: v1, kind: Pod, metadata: {namespace: db, name: main-1, ownerReferences: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: main, controller: true}]}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: db, name: cnpg-default-monitoring}}
  - apiVersion: postgresql.cnpg.io/v1
    kind: Database
    metadata: {namespace: db, name: orders, finalizers: [cnpg.io/deleteDatabase]}
    spec: {cluster: {name: main}, name: orders_db, databaseReclaimPolicy: delete}
    status: {observedGeneration: 1}
  - apiVersion: postgresql.cnpg.io/v1
    kind: DatabaseRole
    metadata: {namespace: db, name: reader, finalizers: [cnpg.io/deleteRole]}
    spec: {cluster: {name: main}, name: reader, databaseRoleReclaimPolicy: delete}
    status: {observedGeneration: 1}
  - {apiVersion: postgresql.cnpg.io/v1, kind: Backup, metadata: {namespace: db, name: monday}, spec: {cluster: {name: main}}}
  - {apiVersion: postgresql.cnpg.io/v1, kind: Backup, metadata: {namespace: db, name: foreign}, spec: {cluster: {name: other}}}

cases:
- name: the last Cluster takes the default queries, and leaves what names it
  delete: &main [Cluster/db/main]
  want: &last
    deleted: [Cluster/db/main, Pod/db/main-1, ConfigMap/db/cnpg-default-monitoring]
    kept: &left [Database/db/orders, DatabaseRole/db/reader, Backup/db/monday]
- name: another Cluster keeps the queries
  add: &other {hub: [{apiVersion: postgresql.cnpg.io/v1, kind: Cluster, metadata: {namespace: db, name: second}}]}
  delete: *main
  want: &queriesStay {deleted: [Cluster/db/main, Pod/db/main-1], kept: *left}
- name: unless it does not use them
  add: *other
  edit: {Cluster/db/second: {spec: {monitoring: {disableDefaultQueries: true}}}}
  delete: *main
  want: *last
- name: or goes too
  add: *other
  delete: [Cluster/db/main, Cluster/db/second]
  want: {deleted: [Cluster/db/main, Cluster/db/second, Pod/db/main-1, ConfigMap/db/cnpg-default-monitoring], kept: *left}
- name: the operator's own queries stay
  add: {hub: [{apiVersion: apps/v1, kind: Deployment, metadata: {namespace: db, name: cnpg, labels: {app.kubernetes.io/name: cloudnative-pg}}}]}
  delete: *main
  want: *queriesStay
- name: poolers and schedules need their Cluster
  add:
    hub:
    - {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, metadata: {namespace: db, name: rw}, spec: {cluster: {name: main}, pgbouncer: {authQuerySecret: {name: auth}}}}
    - {apiVersion: postgresql.cnpg.io/v1, kind: ScheduledBackup, metadata: {namespace: db, name: daily}, spec: {cluster: {name: main}}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: auth}}
  delete: [Cluster/db/main, Secret/db/auth]
  want:
    deleted: [Cluster/db/main, Pod/db/main-1, ConfigMap/db/cnpg-default-monitoring, Secret/db/auth]
    kept: *left
    breaks: ['Pooler/db/rw needs Cluster/db/main, now', 'Pooler/db/rw needs Secret/db/auth, restart', 'ScheduledBackup/db/daily needs Cluster/db/main, new']
- name: a Cluster needs its Secrets and its object store
  add:
    hub:
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: root}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: app}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: tls}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: pull}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: role}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: s3}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: ca}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: tag}}
    - {apiVersion: barmancloud.cnpg.io/v1, kind: ObjectStore, metadata: {namespace: db, name: store}}
  delete: &needed [Secret/db/root, Secret/db/app, Secret/db/tls, Secret/db/pull, Secret/db/role, Secret/db/s3, Secret/db/ca, Secret/db/tag, ObjectStore/db/store]
  want:
    deleted: *needed
    breaks:
    - Cluster/db/main needs Secret/db/root, restart
    - Cluster/db/main needs Secret/db/app, restart
    - Cluster/db/main needs Secret/db/tls, restart
    - Cluster/db/main needs Secret/db/pull, restart
    - Cluster/db/main needs Secret/db/role, new
    - Cluster/db/main needs Secret/db/s3, now
    - Cluster/db/main needs Secret/db/ca, now
    - Cluster/db/main needs ObjectStore/db/store, now

- name: reclaim policy delete drops the database
  delete: &orders [Database/db/orders]
  want: &dropped {deleted: *orders, lost: *orders}
  says: [database orders_db]
- name: keep-data retains it
  delete: *orders
  keepData: true
  want: {deleted: *orders, keptData: *orders, switches: ['{"spec":{"databaseReclaimPolicy":"retain"}} {"spec":{"databaseReclaimPolicy":"delete"}}']}
- name: by default it is retained
  edit: {Database/db/orders: {spec: {databaseReclaimPolicy: null}}}
  delete: *orders
  want: &harmless {deleted: *orders}
- name: one that was never applied drops nothing
  edit: {Database/db/orders: {status: null}}
  delete: *orders
  want: *harmless
- name: nor does a replica
  edit: {Cluster/db/main: {spec: {replica: {enabled: true}}}}
  delete: *orders
  want: *harmless
- name: nor a cluster whose primary is another
  edit: {Cluster/db/main: {spec: {replica: {primary: west}}}}
  delete: *orders
  want: *harmless
- name: the primary may know itself by another name
  edit: {Cluster/db/main: {spec: {replica: {primary: west, self: west}}}}
  delete: *orders
  want: *dropped
- name: a Cluster that cannot be read is taken to be writable
  forbidden: [Cluster]
  delete: *orders
  want: {deleted: *orders, lost: *orders, gaps: [Forbidden]}
- name: without a primary Pod it hangs
  edit: {Pod/db/main-1: null}
  delete: *orders
  want: {stuck: *orders, lost: *orders, blockers: [OperatorWaits]}
- name: unless the Cluster goes too
  edit: {Pod/db/main-1: null, Database/db/orders: {spec: {databaseReclaimPolicy: retain}}}
  delete: [Database/db/orders, Cluster/db/main]
  want: {deleted: [Database/db/orders, Cluster/db/main, ConfigMap/db/cnpg-default-monitoring], kept: [DatabaseRole/db/reader, Backup/db/monday]}
- name: a finalizer that outlived its Cluster hangs
  edit: {Database/db/orders: {spec: {cluster: {name: gone}}}}
  delete: *orders
  want: {stuck: *orders, blockers: [OperatorWaits]}
- name: a role is dropped, and is no data
  delete: &reader [DatabaseRole/db/reader]
  want: {deleted: *reader, lost: *reader}
  says: [role reader in Cluster main, 'class: infrastructure']
- name: but not one that the Cluster declares
  edit: {DatabaseRole/db/reader: {spec: {name: inline}}}
  delete: *reader
  want: {deleted: *reader}
- name: a plugin's finalizer is known
  add: {hub: [{apiVersion: v1, kind: Service, metadata: {namespace: db, name: plugin, finalizers: [cnpg.io/cleanupPlugin]}}]}
  delete: [Service/db/plugin]
  want: {deleted: [Service/db/plugin]}
