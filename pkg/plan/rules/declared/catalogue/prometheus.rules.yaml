# Prometheus operator: prometheus-operator/prometheus-operator 6adcebc50.
# What goes follows from owner references, and the claims from the retention policy that is copied to the StatefulSet.
apiVersion: cascade/v1
kind: Rule
name: prometheus
controller: the Prometheus operator
match:
  kinds: ['{Prometheus,PrometheusAgent,Alertmanager,ThanosRuler}.monitoring.coreos.com']
releases: [monitoring.coreos.com/status-cleanup]
leaves:
- when: self.?spec.?persistentVolumeClaimRetentionPolicy.?whenDeleted.orValue('Retain') == 'Retain'
  objects: >-
    cluster.list('StatefulSet.apps', self.metadata.namespace)
      .filter(s, s.metadata.ownerReferences.exists(r, r.uid == self.metadata.uid) && s.?spec.?volumeClaimTemplates.hasValue())
      .map(s, cluster.labelled('PersistentVolumeClaim', self.metadata.namespace, s.spec.selector))
  why: retention policy Retain
needs:
- {kinds: [ServiceAccount], path: spec.serviceAccountName, hurts: restart}
- {kinds: [Secret], path: 'spec.secrets[]', hurts: restart}
- {kinds: [ConfigMap], path: 'spec.configMaps[]', hurts: restart}
# The last configuration goes on running, but no new one is made.
- {kinds: [Secret], path: 'spec.additional{Scrape,AlertManager,AlertRelabel}Configs.name', hurts: new}
---
# Without this Secret the operator loads a default configuration, which has no receivers.
apiVersion: cascade/v1
kind: Rule
name: prometheus-alertmanager
match:
  kinds: [Alertmanager.monitoring.coreos.com]
  when: '!self.?spec.?alertmanagerConfiguration.hasValue()'
needs:
- kinds: [Secret]
  objects: cluster.get('Secret', self.metadata.namespace, self.?spec.?configSecret.orValue('alertmanager-' + self.metadata.name))
  via: spec.configSecret
  hurts: now
