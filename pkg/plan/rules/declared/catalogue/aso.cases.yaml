clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - apiVersion: resources.azure.com/v1
    kind: ResourceGroup
    metadata: {namespace: shop, name: g, finalizers: &held [serviceoperator.azure.com/finalizer], annotations: &id {serviceoperator.azure.com/resource-id: /groups/g}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: aso-credential}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: own}}
cases:
- name: destroyed by default
  delete: &g [ResourceGroup/shop/g]
  want: &lost {deleted: *g, lost: *g}
  says: ['/groups/g and all inside it, detached or not, unless', 'class: data']
- {name: skipped, edit: {ResourceGroup/shop/g: &skip {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: skip}}}}, delete: *g, want: &kept {deleted: *g}}
- {name: skipped by its Namespace, edit: {Namespace//shop: *skip}, delete: *g, want: *kept}
- name: an unknown value passes over the Namespace
  edit: {Namespace//shop: *skip, ResourceGroup/shop/g: {metadata: {annotations: {serviceoperator.azure.com/reconcile-policy: detach}}}}
  delete: *g
  want: *lost
- {name: never made, edit: {ResourceGroup/shop/g: {metadata: {annotations: null}}}, delete: *g, want: *kept}
- name: kept by an edit
  delete: *g
  keepData: true
  want:
    deleted: *g
    keptData: *g
    switches: ['{"metadata":{"annotations":{"serviceoperator.azure.com/reconcile-policy":"detach-on-delete"}}} {"metadata":{"annotations":{"serviceoperator.azure.com/reconcile-policy":null}}}']
- name: a child does not inherit the policy
  add:
    hub:
    - apiVersion: network.azure.com/v1
      kind: PublicIPAddress
      metadata: {namespace: shop, name: ip, finalizers: *held, annotations: *id, ownerReferences: [{apiVersion: resources.azure.com/v1, kind: ResourceGroup, name: g}]}
  edit: {ResourceGroup/shop/g: *skip}
  delete: *g
  want: {deleted: [ResourceGroup/shop/g, PublicIPAddress/shop/ip], lost: [PublicIPAddress/shop/ip], background: *g}
  says: ['class: infrastructure']
- name: it goes before its Namespace's credential
  delete: [Namespace//shop]
  want: {deleted: [Namespace//shop, ResourceGroup/shop/g, Secret/shop/own, Secret/shop/aso-credential], lost: *g, first: [1 ResourceGroup/shop/g]}
- name: its own credential is needed
  edit: {ResourceGroup/shop/g: &own {metadata: {annotations: {serviceoperator.azure.com/credential-from: own}}}}
  delete: &secrets [Secret/shop/own, Secret/shop/aso-credential]
  want: {deleted: *secrets, breaks: ['ResourceGroup/shop/g needs Secret/shop/own, now']}
- {name: without it the delete hangs, edit: {ResourceGroup/shop/g: *own, Secret/shop/own: null}, delete: *g, want: {stuck: *g, lost: *g, blockers: [OperatorWaits]}}
- {name: unless it is skipped, edit: {ResourceGroup/shop/g: *own, Secret/shop/own: null, Namespace//shop: *skip}, delete: *g, want: *kept}
- {name: the global credential may do, edit: {Secret/shop/aso-credential: null}, delete: *g, want: *lost}
