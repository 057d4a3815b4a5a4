# An operator in ops that serves shop, and another install of it in other.
clusters:
  hub:
  - {apiVersion: operators.coreos.com/v1alpha1, kind: CatalogSource, metadata: {namespace: olm, name: community}}
  - {apiVersion: operators.coreos.com/v1, kind: OperatorGroup, metadata: {namespace: ops, name: main}}
  - {apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {namespace: ops, name: db}, spec: {source: community, sourceNamespace: olm}, status: {installedCSV: db.v1}}
  - apiVersion: operators.coreos.com/v1alpha1
    kind: ClusterServiceVersion
    metadata: {namespace: ops, name: db.v1, finalizers: [operators.coreos.com/csv-cleanup]}
    spec: {customresourcedefinitions: {owned: [{name: dbs.example.com}]}, apiservicedefinitions: {owned: [{group: stats.example.com, version: v1}]}}
  - {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: shop, name: db.v1, labels: {olm.copiedFrom: ops}}}
  - {apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: shop, name: queue.v1, labels: {olm.copiedFrom: ops}}}
  - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: dbs.example.com}}
  - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: db, labels: &mine {olm.owner: db.v1, olm.owner.namespace: ops, olm.owner.kind: ClusterServiceVersion}}}
  - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: other, labels: {olm.owner: db.v1, olm.owner.namespace: other, olm.owner.kind: ClusterServiceVersion}}}
  - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: main-view, labels: {olm.owner: main, olm.owner.namespace: ops, olm.owner.kind: OperatorGroup}}}
  - {apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: db, labels: *mine}}
  - {apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.stats.example.com, labels: *mine}}

cases:
- name: a Subscription leaves the operator
  delete: &subscription [Subscription/ops/db]
  want: {deleted: *subscription, kept: &csv [ClusterServiceVersion/ops/db.v1]}

- name: one that has installed nothing
  edit: {Subscription/ops/db: {status: null}}
  delete: *subscription
  want: {deleted: *subscription}

- name: a CSV takes what has its labels, and its copies
  delete: *csv
  want:
    deleted: &all [ClusterServiceVersion/ops/db.v1, ClusterServiceVersion/shop/db.v1, ClusterRole//db, ValidatingWebhookConfiguration//db, APIService//v1.stats.example.com]
    kept: &crd [CustomResourceDefinition//dbs.example.com]
    breaks: &unmet ['Subscription/ops/db needs ClusterServiceVersion/ops/db.v1, now']

- name: it turns conversion off
  edit: &converts {ClusterServiceVersion/ops/db.v1: {spec: {webhookdefinitions: [{conversionCRDs: [dbs.example.com]}]}}}
  delete: *csv
  want: {deleted: *all, kept: *crd, breaks: *unmet, warnings: [OperatorWarning]}

- name: unless another replaces it
  edit: *converts
  add: {hub: [{apiVersion: operators.coreos.com/v1alpha1, kind: ClusterServiceVersion, metadata: {namespace: ops, name: db.v2}, spec: {replaces: db.v1}}]}
  delete: *csv
  want: {deleted: *all, breaks: *unmet}

- name: a copy takes nothing, and comes back
  delete: &copy [ClusterServiceVersion/shop/db.v1]
  want: {deleted: *copy, comesBack: *copy}

- name: an OperatorGroup takes its roles, and a CSV needs one
  delete: [OperatorGroup/ops/main]
  want: {deleted: [OperatorGroup/ops/main, ClusterRole//main-view], breaks: ['ClusterServiceVersion/ops/db.v1 needs OperatorGroup/ops/main, now']}

- name: upgrades need the catalogue
  delete: [CatalogSource/olm/community]
  want: {deleted: [CatalogSource/olm/community], breaks: ['Subscription/ops/db needs CatalogSource/olm/community, new']}
