# Operator Lifecycle Manager: operator-framework/operator-lifecycle-manager 992bb0977.
apiVersion: cascade/v1
kind: Rule
name: olm-subscription
match:
  kinds: [Subscription.operators.coreos.com]
leaves:
- when: self.?status.?installedCSV.hasValue()
  objects: cluster.get('ClusterServiceVersion.operators.coreos.com', self.metadata.namespace, self.status.installedCSV)
  why: the operator goes on running, without upgrades
needs:
- {kinds: [CatalogSource.operators.coreos.com], path: spec.source, namespace: "${self.spec.?sourceNamespace.orValue('')}", anyNamespace: true, hurts: new}
# A Subscription does not install it again: it waits for its old InstallPlan.
- {kinds: [ClusterServiceVersion.operators.coreos.com], path: status.installedCSV, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: olm-csv
controller: OLM
match:
  kinds: [ClusterServiceVersion.operators.coreos.com]
  when: "!('olm.copiedFrom' in self.metadata.labels)"
releases: [operators.coreos.com/csv-cleanup]
let:
  mine: "{'olm.owner': self.metadata.name, 'olm.owner.namespace': self.metadata.namespace, 'olm.owner.kind': 'ClusterServiceVersion'}"
  replaced: >-
    cluster.having('ClusterServiceVersion.operators.coreos.com', self.metadata.namespace, 'spec.replaces', self.metadata.name).exists(c, !c.goes())
  crds: >-
    self.?spec.?customresourcedefinitions.?owned.orValue([]).map(c, cluster.get('CustomResourceDefinition.apiextensions.k8s.io', '', c.name)).flatten()
  converted: self.?spec.?webhookdefinitions.orValue([]).map(w, w.?conversionCRDs.orValue([])).flatten()
takes:
- objects: "['ClusterRoleBinding', 'ClusterRole'].map(kind, cluster.labelled(kind + '.rbac.authorization.k8s.io', '', mine))"
  wait: true
- objects: "['Mutating', 'Validating'].map(kind, cluster.labelled(kind + 'WebhookConfiguration.admissionregistration.k8s.io', '', mine))"
- objects: >-
    self.?spec.?apiservicedefinitions.?owned.orValue([]).map(api,
      cluster.labelled('APIService.apiregistration.k8s.io', '', mine).filter(s, s.metadata.name == api.version + '.' + api.group))
- objects: >-
    cluster.labelled('ClusterServiceVersion.operators.coreos.com', '', {'olm.copiedFrom': self.metadata.namespace})
      .filter(c, c.metadata.name == self.metadata.name)
  why: a copy
  bookkeeping: true
leaves:
- {when: '!replaced', objects: crds, why: 'OLM deletes no CRD, and its objects lose their operator'}
warns:
- when: '!replaced'
  objects: crds.filter(c, !c.goes() && c.metadata.name in converted)
  why: OLM turns off the conversion webhook of these, so their objects are served unconverted in every version
needs:
- kinds: [OperatorGroup.operators.coreos.com]
  objects: cluster.list('OperatorGroup.operators.coreos.com', self.metadata.namespace)
  any: true
  via: the OperatorGroup of its namespace
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: olm-copied-csv
controller: OLM
match:
  kinds: [ClusterServiceVersion.operators.coreos.com]
  label: olm.copiedFrom
releases: [operators.coreos.com/csv-cleanup]
comesBack:
- objects: cluster.get('ClusterServiceVersion.operators.coreos.com', self.metadata.labels['olm.copiedFrom'], self.metadata.name)
---
apiVersion: cascade/v1
kind: Rule
name: olm-operator-group
controller: OLM
match:
  kinds: [OperatorGroup.operators.coreos.com]
takes:
- objects: >-
    cluster.labelled('ClusterRole.rbac.authorization.k8s.io', '',
      {'olm.owner': self.metadata.name, 'olm.owner.namespace': self.metadata.namespace, 'olm.owner.kind': 'OperatorGroup'})
