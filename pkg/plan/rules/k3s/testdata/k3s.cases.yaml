# A HelmChart in charts, whose release is in shop.
clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: charts}}
  - apiVersion: helm.cattle.io/v1
    kind: HelmChart
    metadata: {namespace: charts, name: web, finalizers: [wrangler.cattle.io/on-helm-chart-remove]}
    spec: {chart: web, targetNamespace: shop}
  - apiVersion: v1
    kind: Secret
    metadata: {namespace: shop, name: sh.helm.release.v1.web.v1, labels: &record {owner: helm, name: web, version: '1', status: deployed}}
    stringData: {release: {config: {password: hunter2}, manifest: '{apiVersion: v1, kind: Service, metadata: {name: web}}'}}
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}}

cases:
- name: it uninstalls, and removes only the helpers that it made
  add:
    hub:
    - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: helm-charts-web, annotations: {objectset.rio.cattle.io/owner-name: web}}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: charts, name: chart-content-web}}
    - {apiVersion: helm.cattle.io/v1, kind: HelmChartConfig, metadata: {namespace: charts, name: web}}
  delete: &chart [HelmChart/charts/web]
  want:
    deleted: [HelmChart/charts/web, Service/shop/web, Secret/shop/sh.helm.release.v1.web.v1, ClusterRoleBinding//helm-charts-web]
    kept: [HelmChartConfig/charts/web]

- name: a record in a ConfigMap
  edit: {HelmChart/charts/web: {spec: {driver: configmap}}}
  add:
    hub:
    - apiVersion: v1
      kind: ConfigMap
      metadata: {namespace: shop, name: sh.helm.release.v1.web.v1, labels: *record}
      data: {release: H4sIAAAAAAAAAw3MMQ6AIAwAwK80nVl07DdM3KtUbQzFAMJA+LveA65jYNNDckHCzo+ukrJGI6iTg1vNEyySqu7iIEhhz4UJunEQgibbGOhwj3boidTx4ZxbTP7frteKpBnH+ABPR6FWZQAAAA==}
  delete: *chart
  want: {deleted: [HelmChart/charts/web, Service/shop/web, ConfigMap/shop/sh.helm.release.v1.web.v1]}

- name: a chart that was never installed
  edit: {Secret/shop/sh.helm.release.v1.web.v1: null}
  delete: *chart
  want: {deleted: *chart}

- name: a record that cannot be read is a gap
  forbidden: [Secret]
  delete: *chart
  want: {deleted: *chart, gaps: [Forbidden]}

- name: without the finalizer nothing is uninstalled
  edit: {HelmChart/charts/web: {metadata: {finalizers: null}}}
  delete: *chart
  want: &left {deleted: *chart, kept: &service [Service/shop/web], warnings: [ObjectsLeftBehind]}

- name: nor for another version of Helm
  edit: {HelmChart/charts/web: {spec: {helmVersion: v2}}}
  delete: *chart
  want: *left

- name: an unmanaged chart hangs
  edit: {HelmChart/charts/web: {metadata: {annotations: {helmcharts.helm.cattle.io/unmanaged: ''}}}}
  delete: *chart
  want: {stuck: *chart, blockers: [ChartUnmanaged]}

- name: with its Namespace it uninstalls nothing
  delete: [Namespace//charts]
  want: {deleted: &both [Namespace//charts, HelmChart/charts/web], kept: *service, warnings: [ObjectsLeftBehind]}

- name: named beside its Namespace, it goes first
  delete: *both
  want: {deleted: [Namespace//charts, HelmChart/charts/web, Service/shop/web, Secret/shop/sh.helm.release.v1.web.v1], first: &first [1 HelmChart/charts/web]}

- name: its Job mounts a Secret that is gone
  edit: &login {HelmChart/charts/web: {spec: {authSecret: {name: login}}}}
  delete: *chart
  want: {stuck: *chart, deferred: [Service/shop/web, Secret/shop/sh.helm.release.v1.web.v1], blockers: [UninstallCannotStart]}

- name: so it goes before that Secret
  edit: *login
  add: &secret {hub: [{apiVersion: v1, kind: Secret, metadata: {namespace: charts, name: login}}]}
  delete: [HelmChart/charts/web, Secret/charts/login]
  want: {deleted: [HelmChart/charts/web, Secret/charts/login, Service/shop/web, Secret/shop/sh.helm.release.v1.web.v1], first: *first}

- name: upgrades need its values
  edit: {HelmChart/charts/web: {spec: {valuesSecrets: [{name: login}]}}}
  add: *secret
  delete: &values [Secret/charts/login]
  want: {deleted: *values, breaks: ['HelmChart/charts/web needs Secret/charts/login, new']}

- name: unless they are ignored
  edit: {HelmChart/charts/web: {spec: {valuesSecrets: [{name: login, ignoreUpdates: true}]}}}
  add: *secret
  delete: *values
  want: {deleted: *values}
