# External Secrets: external-secrets/external-secrets cc5bfbc22.
apiVersion: cascade/v1
kind: Rule
name: eso-external-secret
controller: External Secrets
match:
  kinds: [ExternalSecret.external-secrets.io]
releases: [externalsecrets.external-secrets.io/externalsecret-cleanup]
let:
  target: self.?spec.?target.orValue({})
  kind: >-
    has(target.manifest) ? target.manifest.kind + '.' + (target.manifest.apiVersion.contains('/') ? target.manifest.apiVersion.split('/')[0] : '') : 'Secret'
  written: cluster.get(kind, self.metadata.namespace, target.?name.orValue(self.metadata.name))
  cleansUp: >-
    'externalsecrets.external-secrets.io/externalsecret-cleanup' in self.metadata.finalizers && target.?deletionPolicy.orValue('Retain') == 'Delete'
# Under Retain an owned Secret goes all the same: the garbage collector takes it.
takes:
- when: cleansUp
  objects: written.filter(o, has(target.manifest) || o.metadata.ownerReferences.exists(r, r.controller && r.uid == self.metadata.uid))
  why: deletion policy Delete
  keep: {field: spec.target.deletionPolicy, value: Retain}
leaves:
- when: target.?creationPolicy.orValue('Owner') in ['Orphan', 'Merge', 'CreateOrMerge']
  objects: written
  why: creation policy ${target.creationPolicy}; it is no longer refreshed
needs:
- {kinds: &stores [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io], path: spec.secretStoreRef.name, hurts: now}
- {kinds: *stores, path: 'spec.{data,dataFrom}[].sourceRef.storeRef.name', hurts: now}
- {kinds: ['*.generators.external-secrets.io'], path: 'spec.{data,dataFrom}[].sourceRef.generatorRef.name', hurts: now}
- {kinds: [ConfigMap], path: 'spec.target.template.templateFrom[].configMap.name', hurts: now}
- {kinds: [Secret], path: 'spec.target.template.templateFrom[].secret.name', hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: eso-cluster-external-secret
controller: External Secrets
match:
  kinds: [ClusterExternalSecret.external-secrets.io]
  finalizers: [externalsecrets.external-secrets.io/clusterexternalsecret-cleanup]
takes:
- objects: >-
    self.?status.?provisionedNamespaces.orValue([]).map(n,
      cluster.get('ExternalSecret.external-secrets.io', n, self.status.?externalSecretName.orValue(self.metadata.name))
        .filter(o, o.metadata.ownerReferences.exists(r, r.uid == self.metadata.uid)))
---
apiVersion: cascade/v1
kind: Rule
name: eso-namespace
controller: External Secrets
match:
  kinds: [Namespace]
  finalizers: ['externalsecrets.external-secrets.io/ces-*']
---
apiVersion: cascade/v1
kind: Rule
name: eso-generator-state
controller: External Secrets
match:
  kinds: [GeneratorState.generators.external-secrets.io]
  finalizers: [generatorstate.externalsecrets.io/finalizer]
---
apiVersion: cascade/v1
kind: Rule
name: eso-push-secret
controller: External Secrets
match:
  kinds: [PushSecret.external-secrets.io]
releases: [pushsecret.externalsecrets.io/finalizer]
let:
  pushed: self.?status.?syncedPushSecrets.orValue({}) # by KIND/NAME of the store
  erases: >-
    'pushsecret.externalsecrets.io/finalizer' in self.metadata.finalizers && self.?spec.?deletionPolicy.orValue('None') == 'Delete'
  stores: pushed.map(key, cluster.get(key.split('/')[0] + '.external-secrets.io', self.metadata.namespace, key.split('/')[1])).flatten()
  # Each provider has fields of its own, so any Secret or ServiceAccount whose name a store gives counts.
  credentials: >-
    stores.map(store,
      ([self.metadata.namespace] + (store.kind == 'SecretStore' ? [] : cluster.list('Namespace', '').map(n, n.metadata.name)
        .filter(n, store in cluster.having('ClusterSecretStore.external-secrets.io', '', 'spec.provider.**.namespace', n))))
      .map(n, (cluster.list('Secret', n) + cluster.list('ServiceAccount', n)).filter(o, o.goes() &&
        store in cluster.having(store.kind + '.external-secrets.io', store.metadata.namespace, 'spec.provider.**.name', o.metadata.name))))
hangs:
- when: erases && !self.saved() && stores.size() < pushed.size()
  why: a store from which External Secrets has to erase their secrets is gone
  remedy: Put the store back, or set spec.deletionPolicy to None, which leaves the provider's secrets.
loses:
- when: erases && pushed.exists(store, pushed[store].size() > 0)
  what: the provider's secrets ${pushed.map(store, pushed[store].map(key, key)).flatten().distinct().sort().join(', ')}
  adopt: '{}'
  keep:
    when: "!self.metadata.ownerReferences.exists(r, r.kind == 'ClusterPushSecret')" # which would undo the edit
    field: spec.deletionPolicy
    value: None
before:
- {when: erases, objects: credentials, why: its store's login}
needs:
- {kinds: &stores [SecretStore.external-secrets.io, ClusterSecretStore.external-secrets.io], path: 'spec.secretStoreRefs[].name', hurts: now}
- kinds: *stores
  objects: >-
    self.?spec.?secretStoreRefs.orValue([]).filter(r, has(r.labelSelector)).map(r,
      cluster.labelled(r.?kind.orValue('SecretStore') + '.external-secrets.io', self.metadata.namespace, r.labelSelector))
  via: spec.secretStoreRefs[].labelSelector
  hurts: now
- {kinds: [Secret], path: spec.selector.secret.name, hurts: now}
- {kinds: ['*.generators.external-secrets.io'], path: spec.selector.generatorRef.name, hurts: now}
---
# A PushSecret that finds its source gone erases what it has pushed, although it stays itself.
apiVersion: cascade/v1
kind: Rule
name: eso-pushed-source
match:
  kinds: [Secret]
  serves: PushSecret.external-secrets.io
loses:
- objects: >-
    cluster.having('PushSecret.external-secrets.io', self.metadata.namespace, 'spec.selector.secret.name', self.metadata.name)
      .filter(p, p.spec.?deletionPolicy.orValue('None') == 'Delete' && p.?status.?syncedPushSecrets.orValue({}).exists(store, keys, keys.size() > 0))
  what: the provider's secrets ${it.status.syncedPushSecrets.transformList(store, keys, keys.map(key, key)).flatten().distinct().sort().join(', ')}
  adopt: '{}'
  keep:
    when: "!it.metadata.ownerReferences.exists(r, r.kind == 'ClusterPushSecret')"
    field: spec.deletionPolicy
    value: None
---
apiVersion: cascade/v1
kind: Rule
name: eso-store
controller: External Secrets
match:
  kinds: ['{Cluster,}SecretStore.external-secrets.io']
releases: [secretstore.externalsecrets.io/finalizer]
waitsFor:
- objects: >-
    cluster.list('PushSecret.external-secrets.io', self.metadata.namespace).filter(p, p.?spec.?deletionPolicy.orValue('None') == 'Delete' && (
      self.kind + '/' + self.metadata.name in p.?status.?syncedPushSecrets.orValue({}) ||
      p.spec.?secretStoreRefs.orValue([]).exists(r, r.?kind.orValue('SecretStore') == self.kind && (r.?name.orValue('') == self.metadata.name ||
        has(r.labelSelector) && self in cluster.labelled(self.kind + '.external-secrets.io', self.metadata.namespace, r.labelSelector)))))
  why: they need it to erase what they have pushed
  remedy: Set their spec.deletionPolicy to None, or delete them too, which erases the provider's secrets.
needs:
- {kinds: [Secret], path: 'spec.provider.**.name', when: "has(it.key) && it.?type.orValue('Secret') == 'Secret'", hurts: now}
- {kinds: [Secret], path: 'spec.provider.**.secretRef.name', hurts: now}
- {kinds: [ConfigMap], path: 'spec.provider.**.caProvider.name', when: "it.?type.orValue('') == 'ConfigMap'", hurts: now}
- {kinds: [ServiceAccount], path: 'spec.provider.**.serviceAccount{Ref,}.name', hurts: now}
