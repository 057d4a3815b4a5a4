# A release, with a HelmRelease that installed it.
clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: flux-system}}
  - apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata: {namespace: flux-system, name: web, finalizers: [finalizers.fluxcd.io]}
    spec: {interval: 10m, targetNamespace: shop, chart: {spec: {chart: web, sourceRef: {kind: HelmRepository, name: charts}}}}
    status:
      storageNamespace: flux-system
      helmChart: flux-system/flux-system-web
      history:
      - name: web
        namespace: shop
        version: 10
        status: deployed
        chartName: web
        chartVersion: 1.0.0
        digest: sha256:0
        configDigest: sha256:0
        firstDeployed: &then "2026-01-01T10:00:00Z"
        lastDeployed: *then
      inventory:
        entries:
        - {id: shop_web__ConfigMap, v: v1}
        - {id: shop_password__Secret, v: v1}
        - {id: _widgets.example.com_apiextensions.k8s.io_CustomResourceDefinition, v: v1}
  - apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata: {namespace: flux-system, name: flux-system-web, labels: {helm.toolkit.fluxcd.io/name: web, helm.toolkit.fluxcd.io/namespace: flux-system}}
  - apiVersion: v1
    kind: Secret
    metadata: {namespace: flux-system, name: sh.helm.release.v1.web.v9, labels: {owner: helm, name: web, version: "9", status: superseded}}
    stringData: {release: {manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: dropped}}"}}
  - &record
    apiVersion: v1
    kind: Secret
    metadata: {namespace: flux-system, name: sh.helm.release.v1.web.v10, labels: {owner: helm, name: web, version: "10", status: deployed}}
    stringData:
      release:
        config: {password: hunter2}
        manifest: |
          ---
          # Source: web/templates/empty.yaml
          ---
          apiVersion: v1
          kind: List
          items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: web}}]
          ---
          apiVersion: v1
          kind: Secret
          metadata: {name: password, annotations: {helm.sh/resource-policy: anything}}
          stringData: {password: hunter2}
  - &web
    apiVersion: v1
    kind: ConfigMap
    metadata:
      namespace: shop
      name: web
      labels: {app.kubernetes.io/managed-by: Helm, helm.toolkit.fluxcd.io/name: web, helm.toolkit.fluxcd.io/namespace: flux-system}
      annotations: {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: password}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: dropped}}
  - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.example.com}}
  prod: [*record, *web]

policy: background
cases:
- name: the latest manifest decides, and a chart's CRDs are outside it
  delete: &release [HelmRelease/flux-system/web]
  want: &all
    deleted: &everything
    - HelmRelease/flux-system/web
    - HelmChart/flux-system/flux-system-web
    - Secret/flux-system/sh.helm.release.v1.web.v9
    - Secret/flux-system/sh.helm.release.v1.web.v10
    - ConfigMap/shop/web
    kept: &password [Secret/shop/password]

- name: a policy on the live object saves nothing
  edit: {ConfigMap/shop/web: {metadata: {annotations: {helm.sh/resource-policy: keep}}}}
  delete: *release
  want: {<<: *all, warnings: [MarkedToKeep]}

- name: an object that another release has taken over
  edit: {ConfigMap/shop/web: {metadata: {annotations: {meta.helm.sh/release-name: other}}}}
  delete: *release
  want:
    deleted: &bookkeeping [HelmRelease/flux-system/web, HelmChart/flux-system/flux-system-web, Secret/flux-system/sh.helm.release.v1.web.v9, Secret/flux-system/sh.helm.release.v1.web.v10]
    kept: *password
    unknown: &object [ConfigMap/shop/web]
    gaps: [ObjectsUnknown]

- name: keepHistory and deletionPropagation
  edit:
    HelmRelease/flux-system/web: {spec: {uninstall: {keepHistory: true, deletionPropagation: orphan}}}
    ConfigMap/shop/dropped: {metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: web}]}}
  delete: *release
  want: {deleted: [HelmRelease/flux-system/web, HelmChart/flux-system/flux-system-web, ConfigMap/shop/web], kept: [Secret/shop/password, ConfigMap/shop/dropped]}

- name: a release that is uninstalled already
  edit: {Secret/flux-system/sh.helm.release.v1.web.v10: {metadata: {labels: {status: uninstalled}}}}
  delete: *release
  want: {deleted: *bookkeeping}

- name: delete hooks may hang
  edit: {Secret/flux-system/sh.helm.release.v1.web.v10: {stringData: {release: {hooks: [{events: [pre-delete]}]}}}}
  delete: *release
  want: {<<: *all, warnings: [DeleteHook]}

- name: suspended
  edit: {HelmRelease/flux-system/web: {spec: {suspend: true}}}
  delete: *release
  want: {deleted: *release, kept: &listed [ConfigMap/shop/web, Secret/shop/password, CustomResourceDefinition//widgets.example.com], warnings: [ObjectsLeftBehind]}

- name: never installed
  edit: {HelmRelease/flux-system/web: {status: {storageNamespace: null, history: null, inventory: null}}}
  delete: *release
  want: {deleted: &withChart [HelmRelease/flux-system/web, HelmChart/flux-system/flux-system-web]}

- name: a missing ServiceAccount
  edit: {HelmRelease/flux-system/web: {spec: {serviceAccountName: deployer}}}
  delete: *release
  want: {deleted: *withChart, kept: *listed, warnings: [ObjectsLeftBehind]}

- name: a missing kubeconfig
  edit: &remote {HelmRelease/flux-system/web: {spec: {kubeConfig: {secretRef: {name: prod}}}}}
  delete: *release
  want: {deleted: *withChart, warnings: [ObjectsLeftBehind]}

- name: another cluster
  edit: *remote
  add: {hub: [{apiVersion: v1, kind: Secret, metadata: {namespace: flux-system, name: prod}, stringData: {value: hunter2}}]}
  delete: *release
  want: {deleted: [HelmRelease/flux-system/web, HelmChart/flux-system/flux-system-web, "prod:ConfigMap/shop/web", "prod:Secret/flux-system/sh.helm.release.v1.web.v10"]}

- name: no record is a gap
  edit: &noRecord {Secret/flux-system/sh.helm.release.v1.web.v9: null, Secret/flux-system/sh.helm.release.v1.web.v10: null}
  delete: *release
  want: {deleted: *withChart, unknown: [ConfigMap/shop/web, Secret/shop/password], gaps: [ObjectsUnknown]}

- name: no record and no inventory is a gap
  edit: {<<: *noRecord, HelmRelease/flux-system/web: {status: {inventory: null}}}
  delete: *release
  want: {deleted: *withChart, gaps: [ObjectsUnknown]}

- name: with no history the spec names the release
  edit: {HelmRelease/flux-system/web: {spec: {releaseName: web}, status: {history: null}}}
  delete: *release
  want: *all

- name: with Secrets unreadable the inventory stands in
  forbidden: [Secret]
  delete: *release
  want: {deleted: [HelmRelease/flux-system/web, HelmChart/flux-system/flux-system-web, ConfigMap/shop/web], gaps: [Forbidden]}

- name: a broken record is a gap, and is not quoted
  edit:
    Secret/flux-system/sh.helm.release.v1.web.v10: {stringData: {release: {manifest: "metadata: *hunter2"}}}
    Secret/shop/password: {metadata: {annotations: {helm.sh/resource-policy: keep}}}
  delete: *release
  want: {<<: *all, gaps: [Unreadable]}

- name: orphan suspends
  policy: orphan
  delete: *release
  want: {deleted: *release, kept: *listed, switches: ['{"spec":{"suspend":true}} {"spec":{"suspend":null}}']}

- name: why quotes a failed uninstall, and follows what it waits for
  edit:
    HelmRelease/flux-system/web:
      metadata: {deletionTimestamp: *then}
      status: {conditions: [{type: Ready, status: "False", reason: UninstallFailed, message: job cleanup failed, lastTransitionTime: *then}]}
    ConfigMap/shop/web: {metadata: {deletionTimestamp: *then, finalizers: [example.com/hold]}}
  why: *release
  want: {stuck: [HelmRelease/flux-system/web, ConfigMap/shop/web], blockers: [DeletionFailed, FinalizerHeld]}
  says: [job cleanup failed]

- name: it goes before its record
  delete: [Namespace//flux-system]
  want:
    deleted:
      [Namespace//flux-system, HelmRelease/flux-system/web, HelmChart/flux-system/flux-system-web, ConfigMap/shop/web,
       Secret/flux-system/sh.helm.release.v1.web.v9, Secret/flux-system/sh.helm.release.v1.web.v10]
    kept: *password
    first: [1 HelmRelease/flux-system/web]

- name: removing the namespace races the record under --verbatim
  verbatim: true
  policy: background
  delete: [Namespace//flux-system]
  want:
    deleted: [Namespace//flux-system, HelmRelease/flux-system/web, HelmChart/flux-system/flux-system-web, Secret/flux-system/sh.helm.release.v1.web.v9, Secret/flux-system/sh.helm.release.v1.web.v10]
    kept: *password
    unknown: *object
    gaps: [Race]
    warnings: [HelmRecord]

- name: drift detection puts an object back
  edit: {HelmRelease/flux-system/web: {spec: {driftDetection: {mode: enabled}}}}
  delete: *object
  want: {deleted: *object, comesBack: *object, warnings: [ComesBack, PartOfHelmRelease]}

- name: otherwise it waits for an upgrade
  delete: *object
  want: {deleted: *object, warnings: [PartOfHelmRelease]}
  says: [HelmRelease/web puts it back at its next upgrade]

- name: the HelmChart always comes back
  delete: &chart [HelmChart/flux-system/flux-system-web]
  want: {deleted: *chart, comesBack: *chart, warnings: [ComesBack]}

- name: plain Helm names the release of a target
  edit: {HelmRelease/flux-system/web: null, ConfigMap/shop/web: {metadata: {labels: {helm.toolkit.fluxcd.io/name: null}}}}
  delete: *object
  want: {deleted: *object, warnings: [PartOfHelmRelease]}
  says: [Helm release shop/web]
  never: [uninstall]

- name: a record takes nothing with it
  edit: {HelmRelease/flux-system/web: null}
  delete: &latest [Secret/flux-system/sh.helm.release.v1.web.v10]
  want: {deleted: *latest, warnings: [HelmRecord]}
  says: [removes nothing else]

- name: a HelmRelease prunes as an upgrade does, which only a live "keep" stops
  pruneTo: [{apiVersion: v1, kind: ConfigMap, metadata: {name: web}}]
  delete: *release
  want: {deleted: [Secret/shop/password]}

- name: a release that Flux manages comes back
  edit: {Secret/flux-system/sh.helm.release.v1.web.v10: {stringData: {release: {namespace: shop}}}}
  release: flux-system/web
  want:
    deleted: [Secret/flux-system/sh.helm.release.v1.web.v10, Secret/flux-system/sh.helm.release.v1.web.v9, ConfigMap/shop/web]
    kept: [Secret/shop/password]
    comesBack: [Secret/flux-system/sh.helm.release.v1.web.v10, ConfigMap/shop/web]
    warnings: [ComesBack]
  says: [kubectl cascade delete helmrelease.helm.toolkit.fluxcd.io/web]
