clusters:
  hub:
  - {apiVersion: cert-manager.io/v1, kind: Certificate, metadata: {namespace: shop, name: web}, spec: {secretName: tls, issuerRef: {name: ca}}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: tls, annotations: {cert-manager.io/certificate-name: web}}}
  - {apiVersion: cert-manager.io/v1, kind: Issuer, metadata: {namespace: shop, name: ca}, spec: {ca: {secretName: key}}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: key}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: shop, name: vault}}
  - apiVersion: cert-manager.io/v1
    kind: ClusterIssuer
    metadata: {name: ca}
    spec: {acme: {privateKeySecretRef: {name: account}, solvers: [{dns01: &dns01 {cnameStrategy: Follow, cloudflare: {apiTokenSecretRef: {name: dns}}}}]}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: certs, name: account}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: certs, name: dns}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: dns}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {namespace: certs, name: controller, labels: {app.kubernetes.io/name: cert-manager, app.kubernetes.io/component: controller}}
    spec: {template: {spec: {containers: [{name: c, args: [--v=2, --cluster-resource-namespace=$(POD_NAMESPACE)]}]}}}
  - apiVersion: acme.cert-manager.io/v1
    kind: Challenge
    metadata: {namespace: shop, name: web, finalizers: [acme.cert-manager.io/finalizer]}
    spec: {issuerRef: {name: ca}, solver: {dns01: *dns01}}

cases:
- name: a Certificate leaves its Secret
  delete: &certificate [Certificate/shop/web]
  want: {deleted: *certificate, kept: &secret [Secret/shop/tls]}
- name: or takes it, as its owner
  edit: &owned {Secret/shop/tls: {metadata: {ownerReferences: [{apiVersion: cert-manager.io/v1, kind: Certificate, name: web, controller: true}]}}}
  delete: *certificate
  want: {deleted: [Certificate/shop/web, Secret/shop/tls]}
- name: orphan may not keep an owned Secret
  edit: *owned
  delete: *certificate
  policy: orphan
  want: {deleted: *certificate, kept: *secret, warnings: &warned [OperatorWarning]}

- name: a Secret is issued again
  delete: *secret
  want: {deleted: *secret, comesBack: *secret}
- name: an authority comes back with another key
  edit: {Certificate/shop/web: {spec: {isCA: true, issuerRef: {kind: ClusterIssuer}}}, Issuer/shop/ca: null}
  delete: *secret
  want: {deleted: *secret, comesBack: *secret, warnings: [OperatorWarning]}
- name: not without its Issuer
  edit: {Issuer/shop/ca: null}
  delete: *secret
  want: {deleted: *secret}
- name: not once the Certificate names another
  edit: {Certificate/shop/web: {spec: {secretName: other}}}
  delete: *secret
  want: {deleted: *secret}

- name: a Certificate needs its Issuer
  delete: &issuer [Issuer/shop/ca]
  want: {deleted: *issuer, breaks: ["Certificate/shop/web needs Issuer/shop/ca, new"]}
- name: but not a ClusterIssuer of that name, which leaves its account
  delete: &clusterIssuer [ClusterIssuer//ca]
  want: {deleted: *clusterIssuer, kept: &account [Secret/certs/account]}
- name: an authority's key and a keystore's password
  edit: {Certificate/shop/web: {spec: {keystores: {jks: {passwordSecretRef: {name: key}}}}}}
  delete: &key [Secret/shop/key]
  want: {deleted: *key, breaks: ["Issuer/shop/ca needs Secret/shop/key, new", "Certificate/shop/web needs Secret/shop/key, new"]}
- name: Vault's credentials
  edit: {Issuer/shop/ca: {spec: {ca: null, vault: {auth: {appRole: {secretRef: {name: key}}, kubernetes: {serviceAccountRef: {name: vault}}}}}}}
  delete: &vault [Secret/shop/key, ServiceAccount/shop/vault]
  want: {deleted: *vault, breaks: ["Issuer/shop/ca needs Secret/shop/key, new", "Issuer/shop/ca needs ServiceAccount/shop/vault, new"]}
- name: a ClusterIssuer's Secrets are where the controller's flag says
  delete: &secrets [Secret/certs/dns, Secret/shop/dns, Secret/certs/account]
  want: {deleted: *secrets, breaks: ["ClusterIssuer//ca needs Secret/certs/dns, new"]}
- name: and in kube-system without that flag
  edit: {Deployment/certs/controller: {spec: {template: {spec: {containers: [{name: c}]}}}}}
  delete: *secrets
  want: {deleted: *secrets}
- name: an account's key that is not generated again
  edit: {ClusterIssuer//ca: {spec: {acme: {disableAccountKeyGeneration: true}}}}
  delete: *account
  want: {deleted: *account, breaks: ["ClusterIssuer//ca needs Secret/certs/account, new"]}

- name: a Challenge goes before its provider's Secret
  delete: &withSecret [Secret/shop/dns, Challenge/shop/web]
  want: {deleted: *withSecret, first: [1 Challenge/shop/web]}
- name: and hangs without it
  edit: {Secret/shop/dns: null}
  delete: &challenge [Challenge/shop/web]
  want: {stuck: *challenge, blockers: [OperatorWaits]}
- name: that of a ClusterIssuer may hang
  edit: {Secret/certs/dns: null, Challenge/shop/web: {spec: {issuerRef: {kind: ClusterIssuer}}}}
  delete: *challenge
  want: {deleted: *challenge, warnings: *warned}
- name: an HTTP Challenge needs no Secret
  edit: {Secret/shop/dns: null, Challenge/shop/web: {spec: {solver: {dns01: null, http01: {}}}}}
  delete: *challenge
  want: {deleted: *challenge}
