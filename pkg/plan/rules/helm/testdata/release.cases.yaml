# A release as a target. test/e2e compares the same with the real helm.
clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - apiVersion: v1
    kind: Secret
    metadata: {namespace: shop, name: sh.helm.release.v1.web.v1, labels: {owner: helm, name: web, version: "1", status: deployed}}
    stringData:
      release:
        config: {password: hunter2}
        manifest: |
          {apiVersion: v1, kind: ConfigMap, metadata: {name: web}}
          ---
          {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}}
          ---
          {apiVersion: v1, kind: Service, metadata: {name: web}}
  - apiVersion: v1
    kind: ConfigMap
    metadata:
      namespace: shop
      name: web
      labels: &labels {app.kubernetes.io/managed-by: Helm}
      annotations: &marks {meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {namespace: shop, name: web, labels: *labels, annotations: *marks}
    spec: &uses {template: {spec: {containers: [{name: web, envFrom: [{configMapRef: {name: web}}]}]}}}
  - apiVersion: v1
    kind: Pod
    metadata: {namespace: shop, name: web-1, labels: {app: web}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}
  - {apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web, labels: *labels, annotations: *marks}, spec: &selects {selector: {app: web}}}

cases:
- name: the manifest and the records go
  release: shop/web
  want: {deleted: &all [&record Secret/shop/sh.helm.release.v1.web.v1, ConfigMap/shop/web, Deployment/shop/web, Pod/shop/web-1, Service/shop/web]}
  says: ["uninstall: web", "propagation: background"]

- name: an unknown release
  release: shop/other
  error: release/other not found in namespace shop

- name: records that cannot be read are not taken for none
  forbidden: [Secret]
  release: shop/web
  error: cannot read the records of release/web

- name: orphan cannot keep a release's objects
  policy: orphan
  release: shop/web
  want: {deleted: *all, blockers: [CannotOrphan]}

- name: one that was uninstalled with its history kept has only records
  edit: {Secret/shop/sh.helm.release.v1.web.v1: {metadata: {labels: {status: uninstalled}}}}
  release: shop/web
  want: {deleted: [*record]}

- name: an object that has lost its marks goes or not, by the version of Helm
  edit: {Service/shop/web: {metadata: {annotations: null}}}
  release: shop/web
  want: {deleted: [*record, ConfigMap/shop/web, Deployment/shop/web, Pod/shop/web-1], unknown: [Service/shop/web], gaps: [ObjectsUnknown]}

- name: it goes before its Namespace
  release: shop/web
  delete: [Namespace//shop]
  want:
    deleted: [Namespace//shop, *record, ConfigMap/shop/web, Deployment/shop/web, Pod/shop/web-1, Service/shop/web]
    first: [1 Secret/shop/sh.helm.release.v1.web.v1]

- name: a version that is no longer served stops it
  edit: {Secret/shop/sh.helm.release.v1.web.v1: {stringData: {release: {manifest: "{apiVersion: apps/v1beta1, kind: Deployment, metadata: {name: web}}"}}}}
  release: shop/web
  want: {stuck: [*record], deferred: [Deployment/shop/web, Pod/shop/web-1], blockers: [KindNotServed], breaks: ["Service/shop/web needs Pod/shop/web-1, now"]}

- name: why finds the hook at which an uninstall stands
  edit:
    Secret/shop/sh.helm.release.v1.web.v1:
      metadata: {labels: {status: uninstalling}}
      stringData: {release: {hooks: [{events: [pre-delete], last_run: {phase: Running}, manifest: "{apiVersion: batch/v1, kind: Job, metadata: {name: backup}}"}]}}
  add: {hub: [{apiVersion: batch/v1, kind: Job, metadata: {namespace: shop, name: backup}}]}
  release: shop/web
  why: []
  want: {kept: [*record], blockers: [DeleteHook]}
  says: [stands at its hook Job/backup]

- name: why finds what is left once the records have gone
  edit:
    Secret/shop/sh.helm.release.v1.web.v1: null
    ConfigMap/shop/web: {metadata: {deletionTimestamp: "2026-01-01T10:00:00Z", finalizers: [example.com/hold]}}
  release: shop/web
  why: []
  want: {stuck: [ConfigMap/shop/web], blockers: [FinalizerHeld], warnings: [TargetMissing]}

- name: an upgrade that drops what a workload still needs breaks it
  release: shop/web
  pruneTo:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: *uses}
  - &service {apiVersion: v1, kind: Service, metadata: {name: web}, spec: *selects}
  want: {deleted: [ConfigMap/shop/web], breaks: ["Deployment/shop/web needs ConfigMap/shop/web, restart"]}

- name: but not if the workload changes with it
  release: shop/web
  pruneTo:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {template: {spec: {containers: [{name: web}]}}}}
  - *service
  want: {deleted: [ConfigMap/shop/web]}

- name: nor a Service whose workload is only renamed
  release: shop/web
  pruneTo:
  - {apiVersion: apps/v1, kind: Deployment, metadata: {name: front}, spec: {template: {metadata: {labels: {app: web, track: stable}}}}}
  - *service
  want: {deleted: [ConfigMap/shop/web, Deployment/shop/web, Pod/shop/web-1]}

- name: a Service whose workload is dropped does break
  release: shop/web
  pruneTo: [*service]
  want: {deleted: [ConfigMap/shop/web, Deployment/shop/web, Pod/shop/web-1], breaks: ["Service/shop/web needs Pod/shop/web-1, now"]}

- name: an upgrade cannot start from one that is under way
  edit: {Secret/shop/sh.helm.release.v1.web.v1: {metadata: {labels: {status: pending-upgrade}}}}
  release: shop/web
  pruneTo: [*service]
  error: is in progress
