# One store, from which a Secret is pulled and to which another is pushed.
clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: token}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: signing}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: token}}
  - apiVersion: external-secrets.io/v1
    kind: SecretStore
    metadata: {namespace: shop, name: vault, labels: {tier: prod}, finalizers: [secretstore.externalsecrets.io/finalizer]}
    spec: {provider: {vault: {auth: {tokenSecretRef: {name: token, key: token}}}}}
  - apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {namespace: shop, name: db, finalizers: [externalsecrets.external-secrets.io/externalsecret-cleanup]}
    spec: {secretStoreRef: {name: vault}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: db, ownerReferences: [{apiVersion: external-secrets.io/v1, kind: ExternalSecret, name: db, controller: true}]}}
  - apiVersion: external-secrets.io/v1alpha1
    kind: PushSecret
    metadata: {namespace: shop, name: signing, finalizers: [pushsecret.externalsecrets.io/finalizer]}
    spec: {deletionPolicy: Delete, secretStoreRefs: [{name: vault}], selector: {secret: {name: signing}}}
    status: {syncedPushSecrets: {SecretStore/vault: {prod/signing: {}}}}

cases:
- name: Retain does not keep an owned Secret
  delete: &db [ExternalSecret/shop/db]
  want: {deleted: [ExternalSecret/shop/db, Secret/shop/db], background: *db}

- name: creation policy Orphan does
  edit: {ExternalSecret/shop/db: {spec: {target: {creationPolicy: Orphan, deletionPolicy: Delete}}}, Secret/shop/db: {metadata: {ownerReferences: null}}}
  delete: *db
  want: {deleted: *db, kept: [Secret/shop/db]}

- name: orphan has to turn the deletion policy off
  edit: {ExternalSecret/shop/db: {spec: {target: {deletionPolicy: Delete}}}}
  delete: *db
  policy: orphan
  want: {deleted: *db, kept: [Secret/shop/db], switches: ['{"spec":{"target":{"deletionPolicy":"Retain"}}} {"spec":{"target":{"deletionPolicy":"Delete"}}}']}

- name: a target of another kind goes whoever owns it
  edit: {ExternalSecret/shop/db: {spec: {target: {name: token, deletionPolicy: Delete, manifest: {apiVersion: v1, kind: ConfigMap}}}}, Secret/shop/db: null}
  delete: *db
  want: {deleted: [ExternalSecret/shop/db, ConfigMap/shop/token]}

- name: a ClusterExternalSecret takes its own, even under Orphan
  add:
    hub:
    - apiVersion: external-secrets.io/v1
      kind: ClusterExternalSecret
      metadata: {name: all, finalizers: [externalsecrets.external-secrets.io/clusterexternalsecret-cleanup]}
      status: {externalSecretName: db, provisionedNamespaces: [shop, blog]}
    - {apiVersion: external-secrets.io/v1, kind: ExternalSecret, metadata: {namespace: blog, name: db, ownerReferences: [{apiVersion: external-secrets.io/v1, kind: ClusterExternalSecret, name: all}]}}
  delete: [ClusterExternalSecret//all]
  policy: orphan
  verbatim: true
  want: {deleted: [ClusterExternalSecret//all, ExternalSecret/blog/db]}

- name: a PushSecret erases what it pushed
  delete: &push [PushSecret/shop/signing]
  want: {deleted: *push, lost: *push}
  says: [the provider's secrets prod/signing]

- name: not under None
  edit: &none {PushSecret/shop/signing: {spec: {deletionPolicy: None}}}
  delete: *push
  want: {deleted: *push}

- name: nor if it has pushed nothing
  edit: {PushSecret/shop/signing: {status: null}}
  delete: *push
  want: {deleted: *push}

- name: keep-data sets None
  delete: *push
  keepData: true
  want: {deleted: *push, keptData: *push, switches: &switch ['{"spec":{"deletionPolicy":"None"}} {"spec":{"deletionPolicy":"Delete"}}']}

- name: it hangs without its store
  edit: {SecretStore/shop/vault: null}
  delete: *push
  want: {stuck: *push, lost: *push, blockers: [OperatorWaits]}

- name: but not once keep-data has set None
  edit: {SecretStore/shop/vault: null}
  delete: *push
  keepData: true
  want: {deleted: *push, keptData: *push, switches: *switch}

- name: its source alone erases them too
  delete: &source [Secret/shop/signing]
  want: {deleted: *source, lost: *push, breaks: &sourceless ['PushSecret/shop/signing needs Secret/shop/signing, now']}

- name: keep-data edits the PushSecret that stays
  delete: *source
  keepData: true
  want: {deleted: *source, keptData: *push, switches: *switch, breaks: *sourceless}

- name: a source under None
  edit: *none
  delete: *source
  want: {deleted: *source, breaks: *sourceless}

- name: in a Namespace it goes before the store's login, and is one loss
  edit: {Namespace//shop: {metadata: {finalizers: [externalsecrets.external-secrets.io/ces-all]}}}
  delete: [Namespace//shop]
  want:
    deleted: [Namespace//shop, Secret/shop/token, Secret/shop/signing, Secret/shop/db, ConfigMap/shop/token, SecretStore/shop/vault, ExternalSecret/shop/db, PushSecret/shop/signing]
    first: [1 PushSecret/shop/signing]
    lost: *push

- name: and before a cluster store's login in another namespace
  add:
    hub:
    - {apiVersion: v1, kind: Namespace, metadata: {name: ops}}
    - {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: ops, name: eso}}
    - {apiVersion: external-secrets.io/v1, kind: ClusterSecretStore, metadata: {name: aws}, spec: {provider: {aws: {auth: {jwt: {serviceAccountRef: {namespace: ops, name: eso}}}}}}}
  edit: {PushSecret/shop/signing: {status: {syncedPushSecrets: {ClusterSecretStore/aws: {signing: {}}}}}}
  delete: &both [PushSecret/shop/signing, ServiceAccount/ops/eso]
  want: {deleted: *both, lost: *push, first: [1 PushSecret/shop/signing], breaks: ['ClusterSecretStore//aws needs ServiceAccount/ops/eso, now']}

- name: a store waits for a PushSecret that selects it
  edit: {PushSecret/shop/signing: {spec: {secretStoreRefs: [{labelSelector: {matchLabels: {tier: prod}}}]}, status: null}}
  delete: &store [SecretStore/shop/vault]
  want:
    stuck: *store
    kept: *push
    blockers: [OperatorWaits]
    breaks: &storeless ['ExternalSecret/shop/db needs SecretStore/shop/vault, now', 'PushSecret/shop/signing needs SecretStore/shop/vault, now']

- name: but not for one under None
  edit: *none
  delete: *store
  want: {deleted: *store, breaks: *storeless}

- name: a store needs its login, and not a ConfigMap of that name
  delete: &tokens [Secret/shop/token, ConfigMap/shop/token]
  want: {deleted: *tokens, breaks: ['SecretStore/shop/vault needs Secret/shop/token, now']}
