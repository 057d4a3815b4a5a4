# CloudNativePG: cloudnative-pg/cloudnative-pg a95a534db.
# A Cluster's claims and Secrets, and the snapshots of a Backup, go by owner references. Object storage is never touched.
apiVersion: cascade/v1
kind: Rule
name: cnpg-cluster
controller: CloudNativePG
match:
  kinds: [Cluster.postgresql.cnpg.io]
let:
  ns: self.metadata.namespace
  defaultQueries: "['ConfigMap', 'Secret'].map(kind, cluster.get(kind, ns, 'cnpg-default-monitoring')).flatten()"
  stillUsed: >-
    cluster.list('Cluster.postgresql.cnpg.io', ns).exists(c, !c.goes() && !c.?spec.?monitoring.?disableDefaultQueries.orValue(false))
  inOperatorsNamespace: "size(cluster.labelled('Deployment.apps', ns, {'app.kubernetes.io/name': 'cloudnative-pg'})) > 0"
takes:
- when: size(defaultQueries) > 0 && !stillUsed && !inOperatorsNamespace
  objects: defaultQueries
  why: no other Cluster uses it
  bookkeeping: true
leaves:
- objects: >-
    ['Database', 'Publication', 'Subscription', 'DatabaseRole']
      .map(kind, cluster.having(kind + '.postgresql.cnpg.io', ns, 'spec.cluster.name', self.metadata.name))
  why: marked failed once its Cluster has gone
- objects: cluster.having('Backup.postgresql.cnpg.io', ns, 'spec.cluster.name', self.metadata.name)
  why: a Backup outlives its Cluster
needs:
- {kinds: [Secret], path: 'spec.backup.barmanObjectStore.*Credentials.*.name', hurts: now}
- {kinds: [Secret], path: spec.backup.barmanObjectStore.endpointCA.name, hurts: now}
- {kinds: [ObjectStore.barmancloud.cnpg.io], path: 'spec.plugins[].parameters.barmanObjectName', hurts: now}
- {kinds: [Secret], path: 'spec.certificates.*Secret', hurts: restart}
- {kinds: [Secret], path: 'spec.imagePullSecrets[].name', hurts: restart}
- {kinds: [Secret], path: spec.superuserSecret.name, hurts: restart}
- {kinds: [Secret], path: 'spec.bootstrap.*.secret.name', hurts: restart}
- {kinds: [Secret], path: 'spec.managed.roles[].passwordSecret.name', hurts: new}
---
apiVersion: cascade/v1
kind: Rule
name: cnpg-database
controller: the primary of its Cluster
match:
  kinds: ['{Database,Publication,Subscription,DatabaseRole}.postgresql.cnpg.io']
  finalizers: ['cnpg.io/delete{Database,Publication,Subscription,Role}']
let:
  postgres: cluster.get('Cluster.postgresql.cnpg.io', self.metadata.namespace, self.spec.cluster.name)
  hasPrimary: >-
    postgres.exists(c, c.?status.?currentPrimary.orValue('') != '' && size(cluster.get('Pod', self.metadata.namespace, c.status.currentPrimary)) > 0)
  writable: >-
    postgres.filter(c, !c.?spec.?replica.hasValue()
      || !c.spec.replica.?enabled.orValue(c.spec.replica.?primary.orValue('') != c.spec.replica.?self.orValue(c.metadata.name)))
  policy: self.spec[?self.kind.substring(0, 1).lowerAscii() + self.kind.substring(1) + 'ReclaimPolicy'].orValue('retain')
  # An object that was never applied may be a duplicate of the one that owns the database.
  dropped: policy == 'delete' && self.?status.?observedGeneration.orValue(0) > 0 && size(writable) > 0
  roleOfTheCluster: >-
    self.kind == 'DatabaseRole' && postgres.exists(c, c.?spec.?managed.?roles.orValue([]).exists(role, role.name == self.spec.name))
hangs:
# The operator lifts these finalizers itself, but only at the moment when the Cluster goes.
- when: size(postgres) == 0
  why: only Cluster ${self.spec.cluster.name} would release them, and it does not exist
  remedy: Nothing is left to drop, so the finalizer can be removed with kubectl cascade unstick.
- when: postgres.exists(c, !c.goes()) && !hasPrimary
  why: only the primary Pod of Cluster ${self.spec.cluster.name} releases them, and there is none
  remedy: Wake the Cluster if it hibernates, or repair it.
loses:
- when: self.kind == 'Database' && dropped
  what: database ${self.spec.name}, reclaim policy delete
  knownAs: database ${self.spec.name} of Cluster ${self.metadata.namespace}/${self.spec.cluster.name}
  adopt: '{}'
  keep: {field: spec.databaseReclaimPolicy, value: retain}
- when: self.kind != 'Database' && dropped && !roleOfTheCluster
  what: ${self.kind.replace('Database', '').lowerAscii()} ${self.spec.name} in Cluster ${self.spec.cluster.name}, reclaim policy delete
  class: infrastructure
---
apiVersion: cascade/v1
kind: Rule
name: cnpg-pooler
match:
  kinds: [Pooler.postgresql.cnpg.io]
needs:
- {kinds: [Cluster.postgresql.cnpg.io], path: spec.cluster.name, hurts: now}
- {kinds: [Secret], path: 'spec.pgbouncer.*Secret.name', hurts: restart}
---
apiVersion: cascade/v1
kind: Rule
name: cnpg-scheduled-backup
match:
  kinds: [ScheduledBackup.postgresql.cnpg.io]
needs:
- {kinds: [Cluster.postgresql.cnpg.io], path: spec.cluster.name, hurts: new}
---
# Older releases put this on a plugin's Service. Nothing goes behind it.
apiVersion: cascade/v1
kind: Rule
name: cnpg-plugin
controller: CloudNativePG
match:
  kinds: [Service]
  finalizers: [cnpg.io/cleanupPlugin]
