clusters:
  hub:
  - apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {namespace: watch, name: main, finalizers: [monitoring.coreos.com/status-cleanup]}
    spec: {serviceAccountName: main, secrets: [etcd], configMaps: [targets], additionalScrapeConfigs: {name: scrapes}}
  - {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {namespace: watch, name: main}}
  - {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: watch, name: main}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: watch, name: targets}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: watch, name: etcd}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: watch, name: scrapes}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: watch, name: alertmanager-main}}

cases:
- name: its finalizer is known
  delete: [Prometheus/watch/main]
  assumeStalled: true
  want: {stuck: [Prometheus/watch/main], blockers: [FinalizerHeld]}
  says: [if the Prometheus operator never acts]

- name: it leaves its own claims
  add:
    hub:
    - apiVersion: apps/v1
      kind: StatefulSet
      metadata: {namespace: watch, name: main, ownerReferences: [{apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, name: main, controller: true}]}
      spec: {selector: {matchLabels: {alertmanager: main}}, volumeClaimTemplates: [{metadata: {name: db}}]}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: watch, name: db-main-0, labels: {alertmanager: main}}}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: watch, name: db-other-0, labels: {alertmanager: other}}}
  delete: [Alertmanager/watch/main]
  want: {deleted: [Alertmanager/watch/main, StatefulSet/watch/main], kept: [PersistentVolumeClaim/watch/db-main-0]}

- name: what it needs
  delete: &needed [ServiceAccount/watch/main, ConfigMap/watch/targets, Secret/watch/etcd, Secret/watch/scrapes]
  want:
    deleted: *needed
    breaks:
    - Prometheus/watch/main needs ServiceAccount/watch/main, restart
    - Prometheus/watch/main needs ConfigMap/watch/targets, restart
    - Prometheus/watch/main needs Secret/watch/etcd, restart
    - Prometheus/watch/main needs Secret/watch/scrapes, new

- name: optional scrapes
  edit: {Prometheus/watch/main: {spec: {additionalScrapeConfigs: {optional: true}}}}
  delete: [Secret/watch/scrapes]
  want: {deleted: [Secret/watch/scrapes]}

- name: an Alertmanager's configuration has a default name
  delete: &config [Secret/watch/alertmanager-main]
  want: {deleted: *config, breaks: ['Alertmanager/watch/main needs Secret/watch/alertmanager-main, now']}

- name: an AlertmanagerConfig replaces it
  edit: {Alertmanager/watch/main: {spec: {alertmanagerConfiguration: {name: global}}}}
  delete: *config
  want: {deleted: *config}
