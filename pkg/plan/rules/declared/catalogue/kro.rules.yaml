# kro: kubernetes-sigs/kro 0302e659e.
# The delete of an instance goes in waves, and is a rule in Go: see ../../kro.
apiVersion: cascade/v1
kind: Rule
name: kro-definition
controller: kro
match:
  kinds: [ResourceGraphDefinition.kro.run]
  finalizers: [kro.run/finalizer]
let:
  crd: >-
    cluster.labelled('CustomResourceDefinition.apiextensions.k8s.io', '', {'kro.run/resource-graph-definition-name': self.metadata.name})
  instances: >-
    !self.?spec.?schema.hasValue() ? [] :
    cluster.labelled(self.spec.schema.kind + '.' + self.spec.schema.?group.orValue('kro.run'), '', {'kro.run/resource-graph-definition-name': self.metadata.name})
  deletesCRDs: >-
    cluster.labelled('Deployment.apps', '', {'app.kubernetes.io/name': 'kro'})
      .exists(d, d.podSpec.containers.exists(c, c.?args.orValue([]).exists(a, a in ['--allow-crd-deletion', '--allow-crd-deletion=true'])))
takes:
- {when: deletesCRDs, objects: crd, why: kro runs with --allow-crd-deletion}
leaves:
- {objects: crd, why: kro deletes it only under --allow-crd-deletion}
- {objects: instances, why: 'nothing manages it any more, and its delete would hang'}
breaks:
- {objects: instances, via: the label kro.run/resource-graph-definition-name, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: kro-revision
controller: kro
match:
  kinds: [GraphRevision.internal.kro.run]
  finalizers: [kro.run/finalizer]
---
apiVersion: cascade/v1
kind: Rule
name: kro-crd
match:
  kinds: [CustomResourceDefinition.apiextensions.k8s.io]
  label: kro.run/resource-graph-definition-name
comesBack:
- objects: cluster.get('ResourceGraphDefinition.kro.run', '', self.metadata.labels['kro.run/resource-graph-definition-name'])
---
apiVersion: cascade/v1
kind: Rule
name: kro-member
match:
  label: kro.run/instance-kind
  serves: ResourceGraphDefinition.kro.run
let:
  labels: self.metadata.labels
  instance: >-
    cluster.get(labels['kro.run/instance-kind'] + '.' + labels[?'kro.run/instance-group'].orValue('kro.run'),
      labels[?'kro.run/instance-namespace'].orValue(''), labels[?'kro.run/instance-name'].orValue(''))
comesBack:
- when: "'applyset.kubernetes.io/part-of' in labels"
  objects: >-
    instance.filter(i, i.metadata.annotations[?'kro.run/reconcile'].orValue('') != 'suspended' &&
      cluster.get('ResourceGraphDefinition.kro.run', '', i.metadata.labels[?'kro.run/resource-graph-definition-name'].orValue('')).exists(d, !d.goes()))
