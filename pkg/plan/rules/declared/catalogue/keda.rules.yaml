# KEDA: kedacore/keda 8b4f083ca.
apiVersion: cascade/v1
kind: Rule
name: keda-scaled-object
controller: KEDA
match:
  kinds: [ScaledObject.keda.sh]
releases: [finalizer.keda.sh]
let:
  ref: self.spec.scaleTargetRef
  version: ref.?apiVersion.orValue('apps/v1')
  target: "cluster.get(ref.?kind.orValue('Deployment') + '.' + (version.contains('/') ? version.split('/')[0] : ''), self.metadata.namespace, ref.name)"
  restores: >-
    'finalizer.keda.sh' in self.metadata.finalizers && self.spec.?advanced.?restoreToOriginalReplicaCount.orValue(false) &&
    self.?status.?originalReplicaCount.orValue(0) > 0
  parked: self.metadata.annotations[?'autoscaling.keda.sh/paused-replicas'].orValue('') == '0'
breaks:
- when: self.?spec.?scaleTargetRef.hasValue() && !restores && !parked
  objects: target.filter(t, t.?spec.?replicas.orValue(1) == 0)
  via: spec.replicas, which stays at 0
  hurts: now
needs:
- {kinds: [Deployment.apps, '*Set.apps', Rollout.argoproj.io], path: spec.scaleTargetRef.name, hurts: now}
- {kinds: [TriggerAuthentication.keda.sh, ClusterTriggerAuthentication.keda.sh], path: 'spec.triggers[].authenticationRef.name', hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: keda-scaled-job
controller: KEDA
match:
  kinds: [ScaledJob.keda.sh]
releases: [finalizer.keda.sh]
needs:
- {kinds: [TriggerAuthentication.keda.sh, ClusterTriggerAuthentication.keda.sh], path: 'spec.triggers[].authenticationRef.name', hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: keda-authentication
controller: KEDA
match:
  kinds: ['{Cluster,}TriggerAuthentication.keda.sh']
releases: [finalizer.keda.sh]
let:
  kedas: cluster.labelled('Deployment.apps', '', {'app':'keda-operator'}).map(d, d.metadata.namespace) + ['keda']
  home: "self.kind == 'TriggerAuthentication' ? self.metadata.namespace : kedas[0]"
needs:
- {kinds: [Secret], path: 'spec.secretTargetRef[].name', namespace: '${home}', hurts: now}
- {kinds: [ConfigMap], path: 'spec.configMapTargetRef[].name', namespace: '${home}', hurts: now}
