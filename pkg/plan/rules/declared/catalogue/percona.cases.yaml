clusters:
  hub:
  - apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {namespace: db, name: a, finalizers: [percona.com/delete-pxc-pods-in-order, percona.com/delete-pxc-pvc]}
    spec: {crVersion: 1.20.0, sslSecretName: tls, backup: {storages: {main: {s3: {credentialsSecret: s3}}}}}
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: db, name: a-pxc, ownerReferences: &owned [{apiVersion: pxc.percona.com/v1, kind: PerconaXtraDBCluster, name: a, controller: true}]}}
  - {apiVersion: apps/v1, kind: StatefulSet, metadata: {namespace: db, name: a-proxysql, ownerReferences: *owned}}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      namespace: db
      name: data
      labels:
        <<: &its
          app.kubernetes.io/name: percona-xtradb-cluster
          app.kubernetes.io/part-of: percona-xtradb-cluster
          app.kubernetes.io/managed-by: percona-xtradb-cluster-operator
          app.kubernetes.io/instance: a
        app.kubernetes.io/component: pxc
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: db, name: proxy, labels: {<<: *its, app.kubernetes.io/component: proxysql}}}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: db, name: dump}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: a-secrets}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: tls}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: s3}}
  - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {namespace: db, name: a-pxc-issuer}}
  - {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {namespace: db, name: a-ssl}}
  - apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBClusterBackup
    metadata: {namespace: db, name: b, finalizers: [percona.com/delete-backup]}
    spec: {pxcCluster: a}
    status: {destination: 's3://bucket/b', s3: {credentialsSecret: s3}}

cases:
- name: delete-pxc-pvc takes the data and the passwords
  delete: &a [&cluster PerconaXtraDBCluster/db/a]
  want: &taken
    background: *a # in foreground, the StatefulSet might go first, and the claims would stay
    deleted: [*cluster, &pxc StatefulSet/db/a-pxc, &proxysql StatefulSet/db/a-proxysql, &data PersistentVolumeClaim/db/data, Secret/db/a-secrets]
    kept: [&proxy PersistentVolumeClaim/db/proxy, Secret/db/tls, &backup PerconaXtraDBClusterBackup/db/b]
- name: without it they stay
  edit: {*cluster : {metadata: {finalizers: [percona.com/delete-pxc-pods-in-order]}}}
  delete: *a
  want: &left {background: *a, deleted: [*cluster, *pxc, *proxysql], kept: &all [*data, *proxy, Secret/db/a-secrets, Secret/db/tls, *backup]}
- name: so they do without the StatefulSet
  edit: {*pxc : null}
  delete: *a
  want: {background: *a, deleted: [*cluster, *proxysql], kept: *all}
- name: or if that is not the cluster's
  edit: {*pxc : {metadata: {ownerReferences: null}}}
  delete: *a
  want: {background: *a, deleted: [*cluster, *proxysql], kept: *all}
- name: an old release knows no prefix
  edit: {*cluster : {metadata: {finalizers: [delete-pxc-pvc]}, spec: {crVersion: 1.14.0}}}
  delete: *a
  want: *taken
- name: a new one insists on it
  edit: {*cluster : {metadata: {finalizers: [delete-pxc-pvc]}}}
  delete: *a
  want: *left
- name: the proxy's claims and the certificates have finalizers of their own
  edit: {*cluster : {metadata: {finalizers: [percona.com/delete-proxysql-pvc, percona.com/delete-ssl]}}}
  delete: *a
  want: {background: *a, deleted: [*cluster, *pxc, *proxysql, *proxy, Secret/db/tls, Issuer/db/a-pxc-issuer, Certificate/db/a-ssl], kept: [*data, Secret/db/a-secrets, *backup]}
- name: orphaning removes the finalizer first
  delete: *a
  policy: orphan
  want:
    deleted: *a
    kept: [*pxc, *proxysql, *data, *proxy, Secret/db/a-secrets, Secret/db/tls, *backup]
    switches: &unfinalized
    - '{"metadata":{"finalizers":["percona.com/delete-pxc-pods-in-order"]}} {"metadata":{"finalizers":["percona.com/delete-pxc-pods-in-order","percona.com/delete-pxc-pvc"]}}'
- name: so does keep-data, which keeps the passwords with the claims
  delete: *a
  keepData: true
  want: {background: *a, deleted: [*cluster, *pxc, *proxysql], kept: *all, switches: *unfinalized}
- name: but it keeps no certificates for their own sake
  edit: {*cluster : {metadata: {finalizers: [percona.com/delete-ssl]}}}
  delete: *a
  keepData: true
  want: {background: *a, deleted: [*cluster, *pxc, *proxysql, Secret/db/tls, Issuer/db/a-pxc-issuer, Certificate/db/a-ssl], kept: [*data, *proxy, Secret/db/a-secrets, *backup]}
- name: an invalid spec hangs
  edit: {*cluster : {status: {message: ['Error: wrong PXC options: no size']}}}
  delete: *a
  want: {background: *a, stuck: *a, deferred: [*pxc, *proxysql, *data, Secret/db/a-secrets], kept: [*proxy, Secret/db/tls, *backup], blockers: [OperatorWaits]}
- name: another error does not
  edit: {*cluster : {status: {message: ['Error: reconcile users']}}}
  delete: *a
  want: *taken
- name: a cluster needs its Secrets
  add:
    hub:
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: a-vault}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: internal-a}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: db, name: a-ssl}}
  edit: {Certificate/db/a-ssl: null}
  delete: &secrets [Secret/db/a-secrets, Secret/db/internal-a, Secret/db/tls, Secret/db/a-ssl, Secret/db/a-vault, Secret/db/s3]
  want:
    deleted: *secrets
    breaks:
    - PerconaXtraDBCluster/db/a needs Secret/db/a-secrets, restart
    - PerconaXtraDBCluster/db/a needs Secret/db/internal-a, restart
    - PerconaXtraDBCluster/db/a needs Secret/db/tls, restart
    - PerconaXtraDBCluster/db/a needs Secret/db/a-vault, restart
    - PerconaXtraDBCluster/db/a needs Secret/db/s3, new

- name: delete-backup erases the backup
  delete: &b [*backup]
  want: &erased {deleted: *b, lost: *b}
  says: ['backup s3://bucket/b']
- name: in Azure too
  edit: {*backup : {status: {destination: 'azure://box/b', s3: null, azure: {credentialsSecret: s3}}}}
  delete: *b
  want: *erased
- name: keep-data removes that finalizer
  delete: *b
  keepData: true
  want: {deleted: *b, keptData: *b, switches: ['{"metadata":{"finalizers":null}} {"metadata":{"finalizers":["percona.com/delete-backup"]}}']}
- name: other finalizers erase nothing
  edit: {*backup : {metadata: {finalizers: [internal.percona.com/release-lock]}}}
  delete: *b
  want: {deleted: *b}
- name: nor does a backup that never ran
  edit: {*backup : {status: null}}
  delete: *b
  want: {deleted: *b}
- name: it hangs without its Secret
  edit: {Secret/db/s3: null}
  delete: *b
  want: {stuck: *b, lost: *b, blockers: [OperatorWaits]}
- name: so it goes before that
  edit: {*cluster : {spec: {backup: null}}}
  delete: [Secret/db/s3, *backup]
  want: {deleted: [Secret/db/s3, *backup], lost: *b, first: [1 PerconaXtraDBClusterBackup/db/b]}
- name: a backup on a claim takes the claim
  edit: {*backup : &onClaim {status: {destination: pvc/dump, s3: null, pvc: {}}}}
  delete: *b
  want: {deleted: [*backup, &dump PersistentVolumeClaim/db/dump]}
- name: and hangs without it
  edit: {*backup : *onClaim, *dump : null}
  delete: *b
  want: {stuck: *b, blockers: [OperatorWaits]}
- name: so it goes before the claim
  edit: {*backup : *onClaim}
  delete: [*dump, *backup]
  want: {deleted: [*dump, *backup], first: [1 PerconaXtraDBClusterBackup/db/b]}
