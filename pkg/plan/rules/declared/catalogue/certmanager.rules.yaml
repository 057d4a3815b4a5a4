# cert-manager: cert-manager/cert-manager 2d0d7f7f7.
# Requests, Orders and Challenges go by their owner references. So does the Secret, under --enable-certificate-owner-ref.
apiVersion: cascade/v1
kind: Rule
name: certmanager-certificate
match:
  kinds: [Certificate.cert-manager.io]
let:
  secret: cluster.get('Secret', self.metadata.namespace, self.?spec.?secretName.orValue(''))
leaves:
- {objects: secret, why: its certificate is no longer renewed}
warns:
- objects: secret.filter(s, !s.goes() && s.metadata.ownerReferences.map(o, o.uid) == [self.metadata.uid])
  why: These Secrets may go although they are orphaned, since cert-manager can put their owner reference back
  remedy: Copy them first, or run cert-manager without --enable-certificate-owner-ref.
needs:
- {kinds: [Issuer.cert-manager.io, ClusterIssuer.cert-manager.io], path: spec.issuerRef.name, hurts: new}
- {kinds: [Secret], path: 'spec.keystores.{jks,pkcs12}.passwordSecretRef.name', hurts: new}
---
apiVersion: cascade/v1
kind: Rule
name: certmanager-secret
match:
  kinds: [Secret]
  serves: Certificate.cert-manager.io
  when: "'cert-manager.io/certificate-name' in self.metadata.annotations"
let:
  certificate: >-
    cluster.get('Certificate.cert-manager.io', self.metadata.namespace, self.metadata.annotations['cert-manager.io/certificate-name'])
      .filter(c, !c.goes() && c.?spec.?secretName.orValue('') == self.metadata.name)
  issuerRef: certificate[0].spec.issuerRef
  issuer: >-
    issuerRef.?kind.orValue('') == 'ClusterIssuer' ? cluster.get('ClusterIssuer.cert-manager.io', '', issuerRef.name) :
    cluster.get('Issuer.cert-manager.io', self.metadata.namespace, issuerRef.name)
  issuedAgain: size(certificate) > 0 && (!(issuerRef.?group.orValue('') in ['', 'cert-manager.io']) || issuer.exists(i, !i.goes()))
comesBack:
- {when: issuedAgain, objects: certificate}
warns:
- when: issuedAgain && certificate[0].spec.?isCA.orValue(false)
  why: These hold the key of a certificate authority, and come back with a new one, which nothing trusts yet
---
apiVersion: cascade/v1
kind: Rule
name: certmanager-issuer
match:
  kinds: ['{Issuer,ClusterIssuer}.cert-manager.io']
let:
  # A ClusterIssuer's Secrets are where a flag says. If no controller can be found, the chart's usual namespace is assumed.
  clusterNamespace: >-
    cluster.labelled('Deployment.apps', '', {'app.kubernetes.io/name': 'cert-manager', 'app.kubernetes.io/component': 'controller'})
      .map(d, d.podSpec.containers[0].?args.orValue([]).filter(a, a.startsWith('--cluster-resource-namespace='))
        .map(a, a.split('=')[1].replace('$(POD_NAMESPACE)', d.metadata.namespace))[?0].orValue('kube-system'))[?0].orValue('cert-manager')
  home: "self.kind == 'Issuer' ? self.metadata.namespace : clusterNamespace"
leaves:
- when: self.?spec.?acme.hasValue()
  objects: cluster.get('Secret', home, self.spec.acme.privateKeySecretRef.name)
  why: the key of its ACME account
needs:
- {kinds: [Secret], path: 'spec.{ca,vault}.**.secretName', namespace: '${home}', hurts: new}
- {kinds: [Secret], path: 'spec.{vault,venafi}.**.{*SecretRef,secretRef,credentialsRef}.name', namespace: '${home}', hurts: new}
- {kinds: [Secret], path: 'spec.acme.{solvers,externalAccountBinding}.**.*SecretRef.name', namespace: '${home}', hurts: new}
- kinds: [Secret]
  path: spec.acme.privateKeySecretRef.name
  when: self.spec.acme.?disableAccountKeyGeneration.orValue(false)
  namespace: ${home}
  hurts: new
- {kinds: [ServiceAccount], path: 'spec.**.serviceAccountRef.name', namespace: '${home}', hurts: new}
---
apiVersion: cascade/v1
kind: Rule
name: certmanager-challenge
controller: cert-manager
match:
  kinds: [Challenge.acme.cert-manager.io]
  finalizers: [acme.cert-manager.io/finalizer, finalizer.acme.cert-manager.io]
let:
  dns01: self.?spec.?solver.?dns01.orValue({})
  secretNames: >-
    dns01.map(key, dns01[key]).filter(provider, type(provider) == map)
      .map(provider, provider.filter(key, key.endsWith('SecretRef')).map(key, provider[key].?name.orValue(''))).flatten().filter(name, name != '')
  clusterNamespace: >-
    cluster.labelled('Deployment.apps', '', {'app.kubernetes.io/name': 'cert-manager', 'app.kubernetes.io/component': 'controller'})
      .map(d, d.podSpec.containers[0].?args.orValue([]).filter(a, a.startsWith('--cluster-resource-namespace='))
        .map(a, a.split('=')[1].replace('$(POD_NAMESPACE)', d.metadata.namespace))[?0].orValue('kube-system'))[?0].orValue('cert-manager')
  ownIssuer: self.spec.issuerRef.?kind.orValue('') != 'ClusterIssuer'
  home: "ownIssuer ? self.metadata.namespace : clusterNamespace"
  missing: secretNames.filter(name, size(cluster.get('Secret', home, name)) == 0)
hangs:
- when: size(secretNames) > 0 && ownIssuer && size(missing) > 0
  why: their DNS records cannot be removed without the Secret ${missing[0]}
  remedy: Restore that Secret. Or remove the TXT records yourself, and then the finalizer.
before:
- objects: secretNames.map(name, cluster.get('Secret', home, name))
  why: the Secret of their DNS provider
warns:
# A ClusterIssuer's namespace may have been guessed, so this is no blocker.
- when: size(secretNames) > 0 && !ownIssuer && size(missing) > 0
  why: These may hang, since their DNS records cannot be removed without the Secret ${missing[0]}, which is not in ${home}
