# Zalando postgres-operator: zalando/postgres-operator a7aaad0a0.
# By default there is no finalizer and no owner reference: the operator cleans up once the object has gone.
apiVersion: cascade/v1
kind: Rule
name: zalando-postgresql
controller: postgres-operator
match:
  kinds: [postgresql.acid.zalan.do]
releases: [postgres-operator.acid.zalan.do]
let:
  name: self.metadata.name
  ns: self.metadata.namespace

  # All switches are operator-wide. The operator's environment names the object that holds them, as NAME or NAMESPACE/NAME.
  deployments: >-
    ['application', 'app.kubernetes.io/name'].map(key, cluster.labelled('Deployment.apps', '', {key: 'postgres-operator'})).flatten().distinct()
  environments: >-
    deployments.map(d, {
      'home': d.metadata.namespace,
      'env': ['POSTGRES_OPERATOR_CONFIGURATION_OBJECT', 'CONFIG_MAP_NAME', 'CONTROLLER_ID', 'WATCHED_NAMESPACE'].transformMapEntry(_, key, {
        key: d.podSpec.containers.map(c, c.?env.orValue([])).flatten().filter(e, e.name == key).last().?value.orValue('')})})
  sources: >-
    environments.map(o, o.env.POSTGRES_OPERATOR_CONFIGURATION_OBJECT != ''
      ? {'of': o, 'kind': 'OperatorConfiguration.acid.zalan.do', 'path': [o.home] + o.env.POSTGRES_OPERATOR_CONFIGURATION_OBJECT.split('/')}
      : {'of': o, 'kind': 'ConfigMap', 'path': [o.home] + o.env.CONFIG_MAP_NAME.split('/')})
  operators: >-
    sources.filter(s, s.path.reverse()[0] != '').map(s, cluster.get(s.kind, s.path.reverse()[1], s.path.reverse()[0]).map(c, {
      'home': s.of.home,
      'env': s.of.env,
      'settings': defaults.transformMap(key, standard, [
        ?c.?data[?key], ?c.?configuration[?key], ?c.?configuration.?kubernetes[?key], ?c.?configuration.?users[?key],
        ?c.?configuration.?logical_backup[?key], standard].filter(value, value != '').first().orValue(''))})).flatten()
  defaults: >-
    {
      'cluster_labels': 'application:spilo', 'cluster_name_label': 'cluster-name', 'watched_namespace': '',
      'enable_persistent_volume_claim_deletion': true, 'enable_secrets_deletion': true,
      'enable_owner_references': false, 'enable_cross_namespace_secret': false,
      'delete_annotation_name_key': '', 'delete_annotation_date_key': '',
      'super_username': 'postgres', 'replication_username': 'standby',
      'secret_name_template': '{username}.{cluster}.credentials.{tprkind}.{tprgroup}',
      'pdb_name_format': 'postgres-{cluster}-pdb', 'logical_backup_job_prefix': 'logical-backup-'
    }
  inCharge: >-
    operators.filter(o, o.env.CONTROLLER_ID == self.metadata.annotations[?'acid.zalan.do/controller'].orValue('')
      && [o.env.WATCHED_NAMESPACE, o.settings.watched_namespace, o.home].filter(watched, watched != '')[0] in ['*', ns])
  settings: 'size(inCharge) == 1 ? inCharge[0].settings : defaults'

  # A finalizer or owner references get past the delete annotations. A date that is given is taken to be today's.
  guarded: >-
    !('postgres-operator.acid.zalan.do' in self.metadata.finalizers) && !bool(settings.enable_owner_references) && (
      settings.delete_annotation_name_key != '' && self.metadata.annotations[?settings.delete_annotation_name_key].orValue('') != name ||
      settings.delete_annotation_date_key != '' && !(settings.delete_annotation_date_key in self.metadata.annotations))

  named: '{settings.cluster_name_label: name}'
  labels: >-
    ((type(settings.cluster_labels) == string
      ? settings.cluster_labels.split(',').map(pair, pair.split(':'))
      : settings.cluster_labels.transformList(key, value, [key, value])) + [[settings.cluster_name_label, name]])
      .transformMapEntry(_, pair, {pair[0].trim(): pair[1].trim()})
  statefulSet: cluster.get('StatefulSet.apps', ns, name)
  claims: cluster.labelled('PersistentVolumeClaim', ns, labels)
  backupJob: >-
    cluster.labelled('CronJob.batch', ns, named).filter(j, j.metadata.name == settings.logical_backup_job_prefix + name
      || size(j.metadata.name) >= 50 && (settings.logical_backup_job_prefix + name).startsWith(j.metadata.name))
  budgets: >-
    cluster.labelled('PodDisruptionBudget.policy', ns, named)
      .filter(b, b.metadata.name in [settings.pdb_name_format.replace('{cluster}', name), 'postgres-' + name + '-critical-op-pdb'])
  services: >-
    cluster.labelled('Service', ns, named).filter(s, s.metadata.name in ['', '-repl', '-config'].map(suffix, name + suffix))
  patroni: >-
    ['ConfigMap', 'Endpoints'].map(kind, cluster.labelled(kind, ns, named)).flatten()
      .filter(o, o.metadata.name in ['-leader', '-config', '-sync', '-failover'].map(suffix, name + suffix)
        || o.kind == 'Endpoints' && o.metadata.name in [name, name + '-repl'])
  poolers: >-
    ['Deployment.apps', 'Service', 'Secret'].map(kind, cluster.labelled(kind, ns, named)).flatten()
      .filter(o, o.metadata.name in ['-pooler', '-pooler-repl'].map(suffix, name + suffix + (o.kind == 'Secret' ? '-u' : '')))
  streams: cluster.labelled('FabricEventStream.zalando.org', ns, labels)

  # A declared user's Secret is adopted by name, labelled or not. The Secrets of all other roles are known by their label.
  secretName: >-
    settings.secret_name_template.replace('{cluster}', name).replace('{tprkind}', 'postgresql').replace('{tprgroup}', 'acid.zalan.do')
  users: '[settings.super_username, settings.replication_username] + self.?spec.?users.orValue({}).map(user, user).sort()'
  crossNamespace: bool(settings.enable_cross_namespace_secret)
  secretsOfUsers: >-
    users.map(user, cluster.get('Secret', crossNamespace && user.contains('.') ? user.split('.')[0] : ns,
      secretName.replace('{username}', user.replace('_', '-'))))
  secretsElsewhere: >-
    self.?spec.?preparedDatabases.orValue({}).transformList(database, prepared, crossNamespace && prepared.?secretNamespace.orValue('') != '',
      cluster.labelled('Secret', prepared.secretNamespace, named).filter(s, s.metadata.name.contains(database.replace('_', '-') + '-')))
  secrets: >-
    (secretsOfUsers + secretsElsewhere + [cluster.labelled('Secret', ns, named)]).flatten()
      .filter(s, s.metadata.name.matches('^\\Q' + secretName.replace('{username}', '\\E.+\\Q') + '\\E$'))
# Conditions stand in `objects`, not in `when`, so that settings which cannot be read give the defaults.
takes:
- {objects: 'guarded ? [] : streams + backupJob + statefulSet', policy: orphan}
- {objects: "guarded ? [] : cluster.labelled('Pod', ns, labels)", wait: true}
- objects: '!guarded && bool(settings.enable_persistent_volume_claim_deletion) ? claims : []'
  why: "${size(inCharge) == 1 ? 'enable_persistent_volume_claim_deletion is on' : 'deleted by postgres-operator, if its settings are the defaults'}"
- {objects: '!guarded && bool(settings.enable_secrets_deletion) ? secrets : []'}
- {objects: 'guarded ? [] : budgets + services + patroni', policy: orphan}
- {objects: 'guarded ? [] : poolers'}
leaves:
- when: guarded
  objects: statefulSet + claims + secrets + services + budgets + backupJob + poolers + streams
  why: the delete annotations are missing
- {when: '!bool(settings.enable_persistent_volume_claim_deletion)', objects: claims, why: enable_persistent_volume_claim_deletion is off}
- {when: '!bool(settings.enable_secrets_deletion)', objects: secrets, why: enable_secrets_deletion is off}
warns:
- when: guarded
  objects: statefulSet.filter(s, !s.goes())
  why: postgres-operator ignores this delete for want of its delete annotations, so the database runs on unmanaged
  remedy: >-
    To have it deleted, first annotate the postgresql with
    ${([settings.delete_annotation_name_key + '=' + name, settings.delete_annotation_date_key + '=YYYY-MM-DD (today)']
      .filter(annotation, !annotation.startsWith('='))).join(' and ')}.
- when: >-
    !guarded && settings.delete_annotation_date_key != '' && !bool(settings.enable_owner_references)
      && !('postgres-operator.acid.zalan.do' in self.metadata.finalizers)
  why: >-
    postgres-operator cleans up only if ${self.metadata.annotations[settings.delete_annotation_date_key]},
    in the annotation ${settings.delete_annotation_date_key}, is today
- when: size(inCharge) != 1 && !cluster.get('Namespace', '', ns).exists(n, n.goes())
  why: The settings of postgres-operator were not found, so its defaults are assumed, under which it deletes claims and Secrets
needs:
- {kinds: [Secret], path: 'spec.tls.{secretName,caSecretName}', hurts: restart}
