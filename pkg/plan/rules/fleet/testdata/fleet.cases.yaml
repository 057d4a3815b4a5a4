clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - {apiVersion: v1, kind: Namespace, metadata: {name: cluster-prod}}
  - {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: gitrepos.fleet.cattle.io}}
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: Cluster
    metadata: {namespace: fleet-default, name: prod, finalizers: [fleet.cattle.io/cluster-finalizer]}
    status: {namespace: cluster-prod, apiServerURL: "https://hub.example"}
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: GitRepo
    metadata: {namespace: fleet-default, name: repo, finalizers: [fleet.cattle.io/gitrepo-finalizer]}
    spec: {targetNamespace: shop}
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: Bundle
    metadata: {namespace: fleet-default, name: web, labels: {fleet.cattle.io/repo-name: repo}, finalizers: [fleet.cattle.io/bundle-finalizer]}
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: BundleDeployment
    metadata:
      namespace: cluster-prod
      name: web
      finalizers: [fleet.cattle.io/bundle-deployment-finalizer]
      labels: {fleet.cattle.io/bundle-name: web, fleet.cattle.io/bundle-namespace: fleet-default, fleet.cattle.io/cluster: prod, fleet.cattle.io/cluster-namespace: fleet-default}
    status: {release: "shop/web:1", resources: [{apiVersion: v1, kind: ConfigMap, namespace: shop, name: web}]}
  - apiVersion: fleet.cattle.io/v1alpha1
    kind: BundleDeployment
    metadata: {namespace: cluster-other, name: web, labels: {fleet.cattle.io/bundle-name: web, fleet.cattle.io/bundle-namespace: other}}
  prod: &deployed
  - apiVersion: v1
    kind: Secret
    metadata: {namespace: shop, name: sh.helm.release.v1.web.v1, labels: {owner: helm, name: web, version: "1", status: deployed}}
    stringData:
      release:
        chart: {metadata: {annotations: {fleet.cattle.io/keep-resources: "false"}}}
        manifest: "{apiVersion: v1, kind: ConfigMap, metadata: {name: web}, data: {password: hunter2}}"
  - apiVersion: v1
    kind: ConfigMap
    metadata: {namespace: shop, name: web, annotations: {objectset.rio.cattle.io/id: default-web, meta.helm.sh/release-name: web, meta.helm.sh/release-namespace: shop}}

cases:
- name: a GitRepo goes, down to the member
  delete: &repo [GitRepo/fleet-default/repo]
  want: &all
    deleted: &everything [GitRepo/fleet-default/repo, Bundle/fleet-default/web, BundleDeployment/cluster-prod/web, "prod:ConfigMap/shop/web", "prod:Secret/shop/sh.helm.release.v1.web.v1"]

- name: without its finalizer it goes alone
  edit: {GitRepo/fleet-default/repo: {metadata: {finalizers: null}}}
  delete: *repo
  want: {deleted: *repo}
  untouched: [prod]

- name: deleteNamespace acts on the hub, and ImageScans go too
  edit: {GitRepo/fleet-default/repo: {spec: {deleteNamespace: true}}, Bundle/fleet-default/web: null}
  add:
    hub:
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan, metadata: {namespace: fleet-default, name: mine}, spec: {gitrepoName: repo}}
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: ImageScan, metadata: {namespace: fleet-default, name: other}, spec: {gitrepoName: other}}
  delete: *repo
  want: {deleted: [GitRepo/fleet-default/repo, Namespace//shop, ImageScan/fleet-default/mine]}

- name: and hangs if the hub has no such Namespace
  edit: {GitRepo/fleet-default/repo: {spec: {deleteNamespace: true}}, Bundle/fleet-default/web: null, Namespace//shop: null}
  delete: *repo
  want: {stuck: *repo, blockers: [NamespaceMissing]}

- name: keepResources keeps the Namespace
  edit: {GitRepo/fleet-default/repo: {spec: {deleteNamespace: true, keepResources: true}}, Bundle/fleet-default/web: null}
  delete: *repo
  want: {deleted: *repo}

- name: a HelmOp, and a Bundle's Secret
  edit: {Bundle/fleet-default/web: {metadata: {labels: {fleet.cattle.io/repo-name: null, fleet.cattle.io/fleet-helm-name: op}}}, BundleDeployment/cluster-prod/web: null}
  add:
    hub:
    - {apiVersion: fleet.cattle.io/v1alpha1, kind: HelmOp, metadata: {namespace: fleet-default, name: op, finalizers: [fleet.cattle.io/helmop-finalizer]}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: fleet-default, name: web}}
  delete: [HelmOp/fleet-default/op]
  want: {deleted: [HelmOp/fleet-default/op, Bundle/fleet-default/web, Secret/fleet-default/web]}

- name: copies from the hub go with the release
  edit: {BundleDeployment/cluster-prod/web: {spec: {options: {downstreamResources: [{kind: Secret, name: pull}]}}}}
  add: {prod: [{apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: pull, labels: {fleet.cattle.io/bundledeployment: web}}}]}
  delete: *repo
  want:
    deleted: [GitRepo/fleet-default/repo, Bundle/fleet-default/web, BundleDeployment/cluster-prod/web, "prod:ConfigMap/shop/web", "prod:Secret/shop/sh.helm.release.v1.web.v1", "prod:Secret/shop/pull"]

- name: with keepResources deployed only the record goes, so orphan holds
  edit: {"prod:Secret/shop/sh.helm.release.v1.web.v1": {stringData: {release: {chart: {metadata: {annotations: {fleet.cattle.io/keep-resources: "true"}}}}}}}
  policy: orphan
  delete: *repo
  want: {deleted: [GitRepo/fleet-default/repo, Bundle/fleet-default/web, BundleDeployment/cluster-prod/web, "prod:Secret/shop/sh.helm.release.v1.web.v1"]}

- name: keepResources that is not deployed yet keeps nothing
  edit: {BundleDeployment/cluster-prod/web: {spec: {options: {keepResources: true}}}}
  delete: *repo
  want: *all

- name: orphan is refused
  policy: orphan
  delete: *repo
  want: {deleted: *everything, blockers: [CannotOrphan]}
  says: [Set spec.keepResources]

- name: keep-members is refused, though the member does not answer
  keepMembers: true
  down: [prod]
  delete: *repo
  want: {deleted: &onHub [GitRepo/fleet-default/repo, Bundle/fleet-default/web, BundleDeployment/cluster-prod/web], unknown: &web ["prod:ConfigMap/shop/web"], blockers: [CannotKeepMembers], gaps: [Unreachable]}

- name: a member that no context has
  edit: &renamed {BundleDeployment/cluster-prod/web: {metadata: {labels: {fleet.cattle.io/cluster: c-m-1}}}}
  delete: *repo
  want: {deleted: *onHub, unknown: ["c-m-1:ConfigMap/shop/web"], gaps: [MemberUnmatched]}
  untouched: [prod]

- name: the user names its context
  edit: *renamed
  members: {fleet-default/c-m-1: prod}
  delete: *repo
  want: *all

- name: no release in the status is a gap
  edit: {BundleDeployment/cluster-prod/web: {status: null}}
  delete: *repo
  want: {deleted: *onHub, gaps: [ObjectsUnknown]}

- name: no record in the member is a gap
  edit: {"prod:Secret/shop/sh.helm.release.v1.web.v1": null}
  delete: *repo
  want: {deleted: *onHub, unknown: *web, gaps: [ObjectsUnknown]}

- name: the hub does not wait for the member
  edit: {"prod:ConfigMap/shop/web": {metadata: {finalizers: [composite.apiextensions.crossplane.io], annotations: {crossplane.io/paused: "true"}}}}
  delete: *repo
  want: {deleted: [GitRepo/fleet-default/repo, Bundle/fleet-default/web, BundleDeployment/cluster-prod/web, "prod:Secret/shop/sh.helm.release.v1.web.v1"], stuck: *web, blockers: [Paused]}

- name: removing a member races its agent
  delete: [Cluster/fleet-default/prod]
  want:
    deleted: [Cluster/fleet-default/prod, Namespace//cluster-prod, BundleDeployment/cluster-prod/web]
    unknown: ["prod:ConfigMap/shop/web", "prod:Secret/shop/sh.helm.release.v1.web.v1"]
    gaps: [Race]

- name: removing the CRD
  delete: [CustomResourceDefinition//gitrepos.fleet.cattle.io]
  want:
    deleted: [CustomResourceDefinition//gitrepos.fleet.cattle.io, GitRepo/fleet-default/repo, Bundle/fleet-default/web, BundleDeployment/cluster-prod/web, "prod:ConfigMap/shop/web", "prod:Secret/shop/sh.helm.release.v1.web.v1"]

- name: why follows the hub's objects
  edit:
    GitRepo/fleet-default/repo: &deleting {metadata: {deletionTimestamp: "2026-01-01T10:00:00Z"}}
    Bundle/fleet-default/web: *deleting
    BundleDeployment/cluster-prod/web: *deleting
  why: *repo
  want: {stuck: *onHub, blockers: [FinalizerHeld]}
  says: [bundle-deployment-finalizer has not been released by Fleet]

- name: a BundleDeployment comes back
  delete: &deployment [BundleDeployment/cluster-prod/web]
  want: {deleted: [BundleDeployment/cluster-prod/web, "prod:ConfigMap/shop/web", "prod:Secret/shop/sh.helm.release.v1.web.v1"], comesBack: *deployment, warnings: [ComesBack]}
  says: ["by: Bundle/web"]
  never: [cascade delete]

- name: the local cluster needs no context
  edit: &local
    BundleDeployment/cluster-prod/web:
      metadata: {labels: {fleet.cattle.io/cluster: local, fleet.cattle.io/cluster-namespace: fleet-local}}
      spec: {correctDrift: {enabled: true}}
  add: {hub: *deployed}
  delete: *repo
  want: {deleted: [GitRepo/fleet-default/repo, Bundle/fleet-default/web, BundleDeployment/cluster-prod/web, ConfigMap/shop/web, Secret/shop/sh.helm.release.v1.web.v1]}
  untouched: [prod]

- name: drift correction puts an object back
  edit: *local
  add: {hub: *deployed}
  delete: &object [ConfigMap/shop/web]
  want: {deleted: *object, comesBack: *object, warnings: [ComesBack]}

- name: in a member the BundleDeployment is out of sight
  delete: *web
  want: {deleted: *web, warnings: [MayComeBack]}
