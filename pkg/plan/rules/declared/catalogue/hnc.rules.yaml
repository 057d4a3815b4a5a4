# Hierarchical Namespaces: kubernetes-sigs/hierarchical-namespaces edf6ade71.
# A Namespace has the label NAME.tree.hnc.x-k8s.io/depth for itself and for each ancestor. Its "lineage" is those names.
apiVersion: cascade/v1
kind: Rule
name: hnc-anchor
controller: HNC
match:
  kinds: [SubnamespaceAnchor.hnc.x-k8s.io]
releases: [hnc.x-k8s.io]
let:
  subnamespace: >-
    cluster.get('Namespace', '', self.metadata.name)
      .filter(n, n.metadata.annotations[?'hnc.x-k8s.io/subnamespace-of'].orValue('') == self.metadata.namespace)
  lineage: subnamespace[0].metadata.labels.filter(key, key.endsWith('.tree.hnc.x-k8s.io/depth')).map(key, key.split('.')[0])
  cascading: lineage.exists(n, cluster.get('HierarchyConfiguration.hnc.x-k8s.io', n, 'hierarchy').exists(h, h.?spec.?allowCascadingDeletion.orValue(false)))
  children: >-
    cluster.get('HierarchyConfiguration.hnc.x-k8s.io', self.metadata.name, 'hierarchy').map(h, h.?status.?children.orValue([])).flatten()
  protected: size(subnamespace) > 0 && size(children) > 0 && !cascading
  uninstalling: cluster.get('CustomResourceDefinition.apiextensions.k8s.io', '', 'subnamespaceanchors.hnc.x-k8s.io').exists(crd, crd.goes())
denies:
- when: protected
  why: the Namespace ${self.metadata.name} has children, and does not allow cascading deletion
  remedy: Remove its children first, or set spec.allowCascadingDeletion in its HierarchyConfiguration.
takes:
- when: "'hnc.x-k8s.io' in self.metadata.finalizers && !uninstalling && !(has(self.metadata.deletionTimestamp) && protected)"
  objects: subnamespace
  wait: true
  why: its subnamespace
  keep: {annotation: hnc.x-k8s.io/subnamespace-of, value: null, spares: true, until: {path: '{.status.status}', equals: Conflict}}
leaves:
- {when: uninstalling, objects: subnamespace, why: HNC deletes no Namespace while it is being uninstalled}
- when: size(subnamespace) == 0
  objects: cluster.get('Namespace', '', self.metadata.name)
  why: it is not a subnamespace of ${self.metadata.namespace}
before:
- {objects: subnamespace, why: its subnamespace}
---
apiVersion: cascade/v1
kind: Rule
name: hnc-namespace
match:
  kinds: [Namespace]
  serves: SubnamespaceAnchor.hnc.x-k8s.io
  label: hnc.x-k8s.io/included-namespace
let:
  parent: self.metadata.annotations[?'hnc.x-k8s.io/subnamespace-of'].orValue('')
  lineage: self.metadata.labels.filter(key, key.endsWith('.tree.hnc.x-k8s.io/depth')).map(key, key.split('.')[0])
  cascading: lineage.exists(n, cluster.get('HierarchyConfiguration.hnc.x-k8s.io', n, 'hierarchy').exists(h, h.?spec.?allowCascadingDeletion.orValue(false)))
  children: >-
    cluster.get('HierarchyConfiguration.hnc.x-k8s.io', self.metadata.name, 'hierarchy').map(h, h.?status.?children.orValue([])).flatten()
      .map(name, cluster.get('Namespace', '', name)).flatten()
denies:
- when: parent != '' && cluster.get('SubnamespaceAnchor.hnc.x-k8s.io', parent, self.metadata.name).exists(a, !a.goes())
  why: a subnamespace goes only with its anchor
  remedy: Delete the SubnamespaceAnchor of the same name in ${parent} instead.
- when: children.exists(n, 'hnc.x-k8s.io/subnamespace-of' in n.metadata.annotations) && !cascading
  why: they have subnamespaces, and do not allow cascading deletion
  remedy: Delete their anchors first, or set spec.allowCascadingDeletion in their HierarchyConfiguration.
leaves:
- {objects: children, why: a child without an anchor}
breaks:
- {objects: children, via: spec.parent of its HierarchyConfiguration, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: hnc-hierarchy
controller: HNC
match:
  kinds: [HierarchyConfiguration.hnc.x-k8s.io]
releases: [hnc.x-k8s.io/hasSubnamespace]
let:
  home: cluster.get('Namespace', '', self.metadata.namespace)
  homeGoes: home.exists(n, n.goes())
  isSubnamespace: home.exists(n, 'hnc.x-k8s.io/subnamespace-of' in n.metadata.annotations)
  ancestors: >-
    home.map(n, n.metadata.labels.filter(key, key.endsWith('.tree.hnc.x-k8s.io/depth')).map(key, key.split('.')[0])).flatten()
      .filter(name, name != self.metadata.namespace)
  subtree: >-
    size(self.?status.?children.orValue([])) == 0 ? home :
    cluster.labelled('Namespace', '', {'matchExpressions': [{'key': self.metadata.namespace + '.tree.hnc.x-k8s.io/depth', 'operator': 'Exists'}]})
  halted: self.?status.?conditions.orValue([]).exists(c, c.type == 'ActivitiesHalted')
waitsFor:
- when: homeGoes
  objects: cluster.list('SubnamespaceAnchor.hnc.x-k8s.io', self.metadata.namespace)
  why: its Namespace still has subnamespaces
takes:
# A subnamespace that stays gets its parent back from its annotation.
- when: size(ancestors) > 0 && (homeGoes || !isSubnamespace) && !halted
  objects: >-
    subtree.filter(n, !n.goes()).map(n, ancestors.map(a, cluster.labelled('*', n.metadata.name, {'hnc.x-k8s.io/inherited-from': a})))
  why: a copy from a Namespace that is no longer an ancestor
comesBack:
- when: '!homeGoes && (isSubnamespace || size(self.?status.?children.orValue([])) > 0)'
---
apiVersion: cascade/v1
kind: Rule
name: hnc-source
controller: HNC
match:
  kinds: ['*']
  serves: HierarchyConfiguration.hnc.x-k8s.io
  when: self.metadata.namespace != '' && !('hnc.x-k8s.io/inherited-from' in self.metadata.labels) && hasChildren && propagated
let:
  hasChildren: cluster.get('HierarchyConfiguration.hnc.x-k8s.io', self.metadata.namespace, 'hierarchy').exists(h, size(h.?status.?children.orValue([])) > 0)
  group: "self.apiVersion.contains('/') ? self.apiVersion.split('/')[0] : ''"
  # The configuration names resources, not kinds. A plural starts with all but the last letter of its kind.
  stem: self.kind.lowerAscii().substring(0, size(self.kind) - 1)
  configured: >-
    cluster.get('HNCConfiguration.hnc.x-k8s.io', '', 'config').map(c, c.?spec.?resources.orValue([])).flatten().filter(r, r.?mode.orValue('') != 'Ignore')
  propagated: >-
    group == 'rbac.authorization.k8s.io' || configured.exists(r, r.?group.orValue('') == group && r.resource.startsWith(stem))
  descendants: >-
    cluster.labelled('Namespace', '', {'matchExpressions': [{'key': self.metadata.namespace + '.tree.hnc.x-k8s.io/depth', 'operator': 'NotIn', 'values': ['0']},
      {'key': self.metadata.namespace + '.tree.hnc.x-k8s.io/depth', 'operator': 'Exists'}]})
  copies: >-
    descendants.map(n, cluster.get(self.kind + '.' + group, n.metadata.name, self.metadata.name)).flatten()
      .filter(c, c.metadata.labels[?'hnc.x-k8s.io/inherited-from'].orValue('') == self.metadata.namespace)
  halted: >-
    copies.filter(c, cluster.get('HierarchyConfiguration.hnc.x-k8s.io', c.metadata.namespace, 'hierarchy')
      .exists(h, h.?status.?conditions.orValue([]).exists(condition, condition.type == 'ActivitiesHalted')))
takes:
- {objects: '[halted].map(spared, copies.filter(c, !(c in spared)))', why: a copy that HNC made}
leaves:
- {objects: halted, why: HNC is halted in its Namespace}
---
apiVersion: cascade/v1
kind: Rule
name: hnc-copy
match:
  label: hnc.x-k8s.io/inherited-from
  serves: HierarchyConfiguration.hnc.x-k8s.io
let:
  origin: self.metadata.labels['hnc.x-k8s.io/inherited-from']
  home: cluster.get('Namespace', '', self.metadata.namespace)
  lineage: home.map(n, n.metadata.labels.filter(key, key.endsWith('.tree.hnc.x-k8s.io/depth')).map(key, key.split('.')[0])).flatten()
  group: "self.apiVersion.contains('/') ? self.apiVersion.split('/')[0] : ''"
  stem: self.kind.lowerAscii().substring(0, size(self.kind) - 1)
  configured: >-
    cluster.get('HNCConfiguration.hnc.x-k8s.io', '', 'config').map(c, c.?spec.?resources.orValue([])).flatten().filter(r, r.?mode.orValue('') != 'Ignore')
  propagated: >-
    group == 'rbac.authorization.k8s.io' || configured.exists(r, r.?group.orValue('') == group && r.resource.startsWith(stem))
  takenByHNC: >-
    cluster.get(self.kind + '.' + group, origin, self.metadata.name).exists(source, source.goes()) ||
    lineage.exists(n, cluster.get('HierarchyConfiguration.hnc.x-k8s.io', n, 'hierarchy').exists(h, h.goes()))
denies:
- when: home.exists(n, !n.goes()) && propagated && !takenByHNC
  why: HNC copies them from the Namespace ${origin}
  remedy: Delete the source there, or exclude this Namespace with its annotation propagate.hnc.x-k8s.io/treeSelect.
