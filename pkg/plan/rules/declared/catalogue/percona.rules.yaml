# Percona XtraDB: percona/percona-xtradb-cluster-operator b3b0b10a7.
# Each finalizer is the user's own choice, so removing it is the way to keep what it takes.
apiVersion: cascade/v1
kind: Rule
name: percona-cluster
controller: the Percona operator
match:
  kinds: [PerconaXtraDBCluster.pxc.percona.com]
releases: ['{percona.com/,}delete-{pxc-pods-in-order,pxc-pvc,proxysql-pvc,ssl}']
let:
  name: self.metadata.name
  ns: self.metadata.namespace
  # From 1.18 on, a finalizer without the prefix is released and does nothing.
  old: self.?spec.?crVersion.orValue('1.0.').matches('^1[.]([0-9]|1[0-7])[.]')
  asked: self.metadata.finalizers.filter(f, f.startsWith('percona.com/') || old).map(f, f.replace('percona.com/', ''))
  harmless: self.metadata.finalizers.filter(f, !f.matches('^(percona.com/)?delete-(pxc-pvc|proxysql-pvc|ssl)$'))
  # Claims are taken only while their StatefulSet is there, and is this cluster's.
  statefulSets: >-
    ['pxc', 'proxysql'].transformMapEntry(_, component, {component: !('delete-' + component + '-pvc' in asked) ? [] :
      cluster.get('StatefulSet.apps', ns, name + '-' + component)
        .filter(s, s.metadata.ownerReferences.exists(owner, owner.controller && owner.uid == self.metadata.uid))})
  claims: >-
    ['pxc', 'proxysql'].transformMapEntry(_, component, {component: cluster.labelled('PersistentVolumeClaim', ns, {
      'app.kubernetes.io/name': 'percona-xtradb-cluster', 'app.kubernetes.io/managed-by': 'percona-xtradb-cluster-operator',
      'app.kubernetes.io/part-of': 'percona-xtradb-cluster', 'app.kubernetes.io/instance': name, 'app.kubernetes.io/component': component})})
  passwords: >-
    [self.?spec.?secretsName.orValue(name + '-secrets'), 'internal-' + name, name + '-mysql-init'].map(n, cluster.get('Secret', ns, n))
  tls: >-
    [self.?spec.?sslSecretName.orValue(name + '-ssl'), self.?spec.?sslInternalSecretName.orValue(name + '-ssl-internal')]
      .map(n, cluster.get('Secret', ns, n))
  ca: cluster.get('Secret', ns, name + '-ca-cert')
  issuers: "['-pxc-issuer', '-pxc-ca-issuer'].map(suffix, cluster.get('Issuer.cert-manager.io', ns, name + suffix))"
  certificates: "['-ssl', '-ssl-internal', '-ca-cert'].map(suffix, cluster.get('Certificate.cert-manager.io', ns, name + suffix))"
hangs:
- when: self.?status.?message.orValue([]).exists(m, m.contains('wrong PXC options'))
  why: the operator validates the spec before it looks at finalizers, and finds it wrong
  remedy: Correct what status.message names.
takes:
- when: size(statefulSets.pxc) > 0
  objects: '[statefulSets.pxc, claims.pxc, passwords]'
  why: finalizer delete-pxc-pvc
  # Retaining the volumes would not do: a new cluster needs the old passwords to start on them.
  keep: &keep {field: metadata.finalizers, value: '${size(harmless) > 0 ? dyn(harmless) : null}', forData: size(statefulSets.pxc) > 0}
- when: size(statefulSets.proxysql) > 0
  objects: '[statefulSets.proxysql, claims.proxysql]'
  why: finalizer delete-proxysql-pvc
  keep: *keep
- when: "'delete-ssl' in asked"
  objects: '[issuers, certificates, tls, ca]'
  why: finalizer delete-ssl
  keep: *keep
leaves:
- {objects: '[claims.pxc, claims.proxysql, passwords, tls, ca]', why: a new cluster of this name would use it}
- objects: cluster.having('PerconaXtraDBClusterBackup.pxc.percona.com', ns, 'spec.pxcCluster', name)
  why: a backup outlives its cluster
needs:
- {kinds: [Secret], objects: "cluster.get('Secret', ns, self.?spec.?secretsName.orValue(name + '-secrets'))", via: spec.secretsName, hurts: restart}
- {kinds: [Secret], objects: "cluster.get('Secret', ns, 'internal-' + name)", via: its copy of spec.secretsName, hurts: restart}
- {kinds: [Secret], objects: tls, via: spec.sslSecretName or spec.sslInternalSecretName, hurts: restart}
- {kinds: [Secret], objects: "cluster.get('Secret', ns, self.?spec.?vaultSecretName.orValue(name + '-vault'))", via: spec.vaultSecretName, hurts: restart}
- {kinds: [Secret], path: 'spec.backup.storages.*.{s3,azure}.credentialsSecret', hurts: new}
---
apiVersion: cascade/v1
kind: Rule
name: percona-backup
controller: the Percona operator
match:
  kinds: [PerconaXtraDBClusterBackup.pxc.percona.com]
  finalizers: [percona.com/delete-backup, delete-s3-backup]
let:
  destination: self.?status.?destination.orValue('')
  inBucket: destination.startsWith('s3://') && has(self.status.s3) || destination.startsWith('azure://') && has(self.status.azure)
  onClaim: destination.startsWith('pvc/') && has(self.status.pvc)
  claim: "onClaim ? cluster.get('PersistentVolumeClaim', self.metadata.namespace, destination.substring(size('pvc/'))) : []"
  secretName: self.status.?s3.or(self.status.?azure).?credentialsSecret.orValue('')
  credentials: "inBucket && secretName != '' ? cluster.get('Secret', self.metadata.namespace, secretName) : []"
  harmless: self.metadata.finalizers.filter(f, !(f in ['percona.com/delete-backup', 'delete-s3-backup']))
hangs:
- when: inBucket && !self.saved() && size(credentials) == 0
  why: the operator cannot erase the backup without the Secret that its status names
  remedy: Put that Secret back. Or remove the finalizer, which leaves the backup in its bucket.
- when: onClaim && size(claim) == 0
  why: the operator keeps trying to delete the backup's claim, which has already gone
  remedy: Nothing is left to erase, so the finalizer can be removed with kubectl cascade unstick.
loses:
- when: inBucket
  what: backup ${destination}
  keep: &keep {field: metadata.finalizers, value: '${size(harmless) > 0 ? dyn(harmless) : null}'}
takes:
- {objects: claim, why: finalizer delete-backup, keep: *keep}
before:
- {objects: credentials, why: the Secret for its bucket}
- {objects: claim, why: its claim}
---
# Nothing goes behind these.
apiVersion: cascade/v1
kind: Rule
name: percona-internal
controller: the Percona operator
match:
  kinds: [PerconaXtraDBClusterBackup.pxc.percona.com, Job.batch]
  finalizers: ['internal.percona.com/{release-lock,keep-job}']
