# org has the subnamespace team, which has the child full. That has no anchor.
clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: org, labels: {hnc.x-k8s.io/included-namespace: "true", org.tree.hnc.x-k8s.io/depth: "0"}}}
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: team
      labels: {hnc.x-k8s.io/included-namespace: "true", org.tree.hnc.x-k8s.io/depth: "1", team.tree.hnc.x-k8s.io/depth: "0"}
      annotations: {hnc.x-k8s.io/subnamespace-of: org}
  - apiVersion: v1
    kind: Namespace
    metadata:
      name: full
      labels: {hnc.x-k8s.io/included-namespace: "true", org.tree.hnc.x-k8s.io/depth: "2", team.tree.hnc.x-k8s.io/depth: "1", full.tree.hnc.x-k8s.io/depth: "0"}
  - {apiVersion: &hnc hnc.x-k8s.io/v1alpha2, kind: SubnamespaceAnchor, metadata: {namespace: org, name: team, finalizers: [hnc.x-k8s.io]}}
  - {apiVersion: *hnc, kind: HierarchyConfiguration, metadata: {namespace: org, name: hierarchy, finalizers: [hnc.x-k8s.io/hasSubnamespace]}, status: {children: [team]}}
  - {apiVersion: *hnc, kind: HierarchyConfiguration, metadata: {namespace: team, name: hierarchy}, spec: {parent: org}, status: {children: [full]}}
  - {apiVersion: *hnc, kind: HierarchyConfiguration, metadata: {namespace: full, name: hierarchy}, spec: {parent: team}}
  - {apiVersion: *hnc, kind: HNCConfiguration, metadata: {name: config}, spec: {resources: [{resource: secrets}]}}
  - {apiVersion: &rbac rbac.authorization.k8s.io/v1, kind: Role, metadata: {namespace: org, name: dev}}
  - {apiVersion: *rbac, kind: Role, metadata: {namespace: team, name: dev, labels: &copy {hnc.x-k8s.io/inherited-from: org}}}
  - {apiVersion: *rbac, kind: Role, metadata: {namespace: full, name: dev, labels: *copy}}

cases:
- name: an anchor takes a leaf
  edit: &leaf
    HierarchyConfiguration/team/hierarchy: {status: null}
  delete: &anchor [SubnamespaceAnchor/org/team]
  want: {deleted: &team [SubnamespaceAnchor/org/team, Namespace//team, HierarchyConfiguration/team/hierarchy, Role/team/dev]}
- name: and waits for it
  edit: {HierarchyConfiguration/team/hierarchy: {status: null}, Role/team/dev: {metadata: {finalizers: [example.com/hold]}}}
  delete: *anchor
  assumeStalled: true
  want: {stuck: *anchor, deferred: [Namespace//team, HierarchyConfiguration/team/hierarchy, Role/team/dev], blockers: [FinalizerHeld]}
- name: orphaning makes it an ordinary child
  edit: *leaf
  delete: *anchor
  policy: orphan
  want:
    deleted: *anchor
    kept: [Namespace//team]
    switches: ['{"metadata":{"annotations":{"hnc.x-k8s.io/subnamespace-of":null}}} {"metadata":{"annotations":{"hnc.x-k8s.io/subnamespace-of":"org"}}}']
- name: an anchor and its Namespace, both named
  edit: *leaf
  delete: [Namespace//team, SubnamespaceAnchor/org/team]
  want: {deleted: *team, first: [1 SubnamespaceAnchor/org/team]}
- name: any child protects an anchor
  delete: *anchor
  want:
    deferred: [SubnamespaceAnchor/org/team, Namespace//team, HierarchyConfiguration/team/hierarchy, Role/team/dev, Role/full/dev]
    blockers: &denied [AdmissionDenied]
    breaks: &halts ["Namespace//full needs Namespace//team, now"]
- name: under an ancestor's cascading, a child without an anchor stays and loses its copies
  edit: &cascading {HierarchyConfiguration/org/hierarchy: {spec: {allowCascadingDeletion: true}}}
  delete: *anchor
  want:
    deleted: [SubnamespaceAnchor/org/team, Namespace//team, HierarchyConfiguration/team/hierarchy, Role/team/dev, Role/full/dev]
    kept: [Namespace//full]
    breaks: *halts
- name: an anchor in conflict leaves the Namespace
  edit: {Namespace//team: {metadata: {annotations: null}}}
  delete: *anchor
  want: {deleted: *anchor, kept: [Namespace//team]}
- name: the anchors' CRD takes no Namespace
  add: {hub: [{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: subnamespaceanchors.hnc.x-k8s.io}}]}
  delete: [CustomResourceDefinition//subnamespaceanchors.hnc.x-k8s.io]
  want: {deleted: [CustomResourceDefinition//subnamespaceanchors.hnc.x-k8s.io, SubnamespaceAnchor/org/team], kept: [Namespace//team]}

- name: a subnamespace is refused while its anchor stays
  edit: *leaf
  delete: [Namespace//team]
  want: {deferred: [Namespace//team, HierarchyConfiguration/team/hierarchy, Role/team/dev], blockers: *denied}
- name: without an anchor it goes, whatever children it has that are not subnamespaces
  edit: {SubnamespaceAnchor/org/team: {metadata: {name: other}}}
  delete: [Namespace//team]
  want: {deleted: [Namespace//team, HierarchyConfiguration/team/hierarchy, Role/team/dev, Role/full/dev], kept: [Namespace//full], breaks: *halts}
- name: a parent is refused
  delete: [Namespace//org]
  want:
    deferred: &org [Namespace//org, HierarchyConfiguration/org/hierarchy, Role/org/dev, SubnamespaceAnchor/org/team, Namespace//team, HierarchyConfiguration/team/hierarchy, Role/team/dev, Role/full/dev]
    blockers: *denied
    breaks: *halts
- name: unless it cascades
  edit: *cascading
  delete: [Namespace//org]
  want: {deleted: *org, kept: [Namespace//full], breaks: *halts}

- name: a source takes its copies at every depth
  delete: &source [Role/org/dev]
  want: {deleted: [Role/org/dev, Role/team/dev, Role/full/dev]}
- name: but no namesake, and none where HNC is halted
  edit: {Role/team/dev: {metadata: {labels: null}}, HierarchyConfiguration/full/hierarchy: {status: {conditions: [{type: ActivitiesHalted}]}}}
  delete: *source
  want: {deleted: *source, kept: [Role/full/dev]}
- name: a configured kind
  add: &secrets
    hub:
    - {apiVersion: v1, kind: Secret, metadata: {namespace: org, name: pull}}
    - {apiVersion: v1, kind: Secret, metadata: {namespace: team, name: pull, labels: *copy}}
  delete: [Secret/org/pull]
  want: {deleted: [Secret/org/pull, Secret/team/pull]}
- name: an ignored kind keeps its copies
  edit: &ignored {HNCConfiguration//config: {spec: {resources: [{resource: secrets, mode: Ignore}]}}}
  add: *secrets
  delete: [Secret/org/pull]
  want: {deleted: [Secret/org/pull]}
- name: and they can be deleted
  edit: *ignored
  add: *secrets
  delete: [Secret/team/pull]
  want: {deleted: [Secret/team/pull]}
- name: any other copy is refused
  delete: [Role/team/dev]
  want: {deferred: [Role/team/dev], blockers: *denied}

- name: a child that loses its parent loses its copies
  delete: [HierarchyConfiguration/full/hierarchy]
  want: {deleted: [HierarchyConfiguration/full/hierarchy, Role/full/dev]}
- name: those of a parent and of a subnamespace are made again
  delete: &hierarchies [HierarchyConfiguration/org/hierarchy, HierarchyConfiguration/team/hierarchy]
  want: {deleted: *hierarchies, comesBack: *hierarchies}
