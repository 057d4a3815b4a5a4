# References among Kubernetes' own types: kubernetes/kubernetes v1.36.1.
apiVersion: cascade/v1
kind: Rule
name: kubernetes-pod-template
match:
  kinds: [Pod, ReplicationController, '{Deployment,ReplicaSet,StatefulSet,DaemonSet}.apps', '{Job,CronJob}.batch']
  # What has finished starts no more Pods.
  when: >-
    !(self.?status.?phase.orValue('') in ['Succeeded', 'Failed'])
    && !(self.kind == 'Job' && self.?status.?conditions.orValue([]).exists(c, c.type in ['Complete', 'Failed'] && c.status == 'True'))
    && !(self.kind == 'ReplicaSet' && self.spec.?replicas.orValue(1) == 0)
let:
  containers: "['containers', 'initContainers', 'ephemeralContainers'].map(key, self.podSpec[?key].orValue([])).flatten()"
  # The kubelet skips a volume that no container uses.
  mounted: >-
    self.podSpec.?volumes.orValue([]).filter(v,
      containers.exists(c, (c.?volumeMounts.orValue([]) + c.?volumeDevices.orValue([])).exists(m, m.name == v.name)))
  projected: mounted.map(v, v.?projected.?sources.orValue([])).flatten()
needs:
- {kinds: [ConfigMap], path: 'podSpec.*ontainers[].env[].valueFrom.configMapKeyRef.name', hurts: restart}
- {kinds: [ConfigMap], path: 'podSpec.*ontainers[].envFrom[].configMapRef.name', hurts: restart}
- {kinds: [ConfigMap], path: 'podSpec.volumes[].configMap.name', when: 'mounted.exists(v, v.?configMap.orValue({}) == it)', hurts: restart}
- {kinds: [ConfigMap], path: 'podSpec.volumes[].projected.sources[].configMap.name', when: 'projected.exists(s, s.?configMap.orValue({}) == it)', hurts: restart}
- {kinds: [Secret], path: 'podSpec.*ontainers[].env[].valueFrom.secretKeyRef.name', hurts: restart}
- {kinds: [Secret], path: 'podSpec.*ontainers[].envFrom[].secretRef.name', hurts: restart}
- {kinds: [Secret], path: 'podSpec.volumes[].{secret,azureFile}.secretName', when: 'mounted.exists(v, it in [v.?secret.orValue({}), v.?azureFile.orValue({})])', hurts: restart}
- {kinds: [Secret], path: 'podSpec.volumes[].projected.sources[].secret.name', when: 'projected.exists(s, s.?secret.orValue({}) == it)', hurts: restart}
- {kinds: [Secret], path: 'podSpec.volumes[].csi.nodePublishSecretRef.name', hurts: restart}
- {kinds: [Secret], path: 'podSpec.volumes[].{cephfs,cinder,flexVolume,iscsi,rbd,scaleIO,storageos}.secretRef.name', hurts: restart}
- {kinds: [Secret], path: 'podSpec.imagePullSecrets[].name', hurts: restart}
- kinds: [Secret]
  when: "!has(self.podSpec.imagePullSecrets)"
  objects: >-
    cluster.list('ServiceAccount', self.metadata.namespace).filter(a, a.metadata.name == self.podSpec.?serviceAccountName.orValue('default'))
      .map(a, a.?imagePullSecrets.orValue([]).map(s, cluster.get('Secret', self.metadata.namespace, s.name)))
  via: its ServiceAccount's imagePullSecrets
  hurts: restart
- {kinds: [ClusterTrustBundle.certificates.k8s.io], path: 'podSpec.volumes[].projected.sources[].clusterTrustBundle.name', hurts: restart}
- kinds: [ClusterTrustBundle.certificates.k8s.io]
  objects: >-
    projected.filter(s, s.?clusterTrustBundle.?signerName.hasValue() && !s.clusterTrustBundle.?optional.orValue(false))
      .map(s, cluster.having('ClusterTrustBundle.certificates.k8s.io', '', 'spec.signerName', s.clusterTrustBundle.signerName))
  any: true
  via: clusterTrustBundle.signerName
  hurts: restart
- {kinds: [PersistentVolumeClaim], path: 'podSpec.volumes[].persistentVolumeClaim.claimName', hurts: new}
- {kinds: [StorageClass.storage.k8s.io], path: 'podSpec.volumes[].ephemeral.volumeClaimTemplate.spec.storageClassName', when: "self.kind != 'Pod'", hurts: new}
- {kinds: [PersistentVolumeClaim, VolumeSnapshot.snapshot.storage.k8s.io], path: 'podSpec.volumes[].ephemeral.volumeClaimTemplate.spec.dataSource*.name', hurts: new}
- {kinds: [CSIDriver.storage.k8s.io], path: 'podSpec.volumes[].csi.driver', hurts: restart}
- {kinds: [ServiceAccount], path: podSpec.serviceAccountName, hurts: now}
- {kinds: [PriorityClass.scheduling.k8s.io], path: podSpec.priorityClassName, when: "self.kind != 'Pod'", hurts: new}
- {kinds: [RuntimeClass.node.k8s.io], path: podSpec.runtimeClassName, hurts: new}
- {kinds: [ResourceClaim.resource.k8s.io], path: 'podSpec.resourceClaims[].resourceClaimName', hurts: new}
- {kinds: [ResourceClaimTemplate.resource.k8s.io], path: 'podSpec.resourceClaims[].resourceClaimTemplateName', hurts: new}
- {kinds: [PodGroup.scheduling.k8s.io], path: podSpec.schedulingGroup.podGroupName, hurts: new}
- {kinds: [Node], path: podSpec.nodeName, when: "self.kind != 'Pod'", hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-stateful-set
match: {kinds: [StatefulSet.apps]}
needs:
- {kinds: [Service], path: spec.serviceName, hurts: now}
- {kinds: [StorageClass.storage.k8s.io], path: 'spec.volumeClaimTemplates[].spec.storageClassName', hurts: new}
- {kinds: [VolumeAttributesClass.storage.k8s.io], path: 'spec.volumeClaimTemplates[].spec.volumeAttributesClassName', hurts: new}
- {kinds: [PersistentVolumeClaim, VolumeSnapshot.snapshot.storage.k8s.io], path: 'spec.volumeClaimTemplates[].spec.dataSource*.name', hurts: new}
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-service-account
match: {kinds: [ServiceAccount]}
needs:
- kinds: [Secret]
  path: secrets[].name
  when: cluster.get('Secret', self.metadata.namespace, it.name).exists(s, 'kubernetes.io/service-account.name' in s.metadata.annotations)
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-service
match: {kinds: [Service]}
needs:
- kinds: [Pod]
  when: self.?spec.?selector.orValue({}).size() > 0 && self.spec.?type.orValue('') != 'ExternalName'
  objects: cluster.labelled('Pod', self.metadata.namespace, self.spec.selector)
  any: true
  via: spec.selector
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-ingress
match: {kinds: [Ingress.networking.k8s.io]}
needs:
- {kinds: [Service], path: spec.defaultBackend.service.name, hurts: now}
- {kinds: [Service], path: 'spec.rules[].http.paths[].backend.service.name', hurts: now}
- {kinds: [ConfigMap, '*.*.*'], path: 'spec.**.resource.name', hurts: now}
- {kinds: [Secret], path: 'spec.tls[].secretName', hurts: now}
- {kinds: [IngressClass.networking.k8s.io], path: spec.ingressClassName, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-ingress-class
match: {kinds: [IngressClass.networking.k8s.io]}
let:
  defaults: cluster.list('IngressClass.networking.k8s.io', '').filter(c, c.metadata.annotations[?'ingressclass.kubernetes.io/is-default-class'].orValue('') == 'true')
  lastDefault: self in defaults && defaults.all(c, c.goes())
needs:
- {kinds: [ConfigMap, Secret, '*.*.*'], path: spec.parameters.name, hurts: now}
warns:
- {when: lastDefault, why: 'This is the default IngressClass: a new Ingress that names no class then gets none'}
breaks:
- when: lastDefault
  objects: cluster.list('Ingress.networking.k8s.io', '').filter(i, !('kubernetes.io/ingress.class' in i.metadata.annotations) && !has(i.spec.ingressClassName))
  via: the default class
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-autoscaler
match: {kinds: [HorizontalPodAutoscaler.autoscaling]}
let:
  apis: "{'Resource': 'metrics', 'ContainerResource': 'metrics', 'Pods': 'custom.metrics', 'Object': 'custom.metrics', 'External': 'external.metrics'}"
needs:
- {kinds: [Deployment.apps, '{StatefulSet,ReplicaSet}.apps', ReplicationController, '*.*.*'], path: spec.scaleTargetRef.name, hurts: now}
- {kinds: ['*'], path: 'spec.metrics[].object.describedObject.name', hurts: now}
- kinds: [APIService.apiregistration.k8s.io]
  objects: >-
    cluster.list('APIService.apiregistration.k8s.io', '').filter(a,
      self.spec.?metrics.orValue([]).exists(m, a.metadata.name.split('.', 2)[1] == apis[m.type] + '.k8s.io'))
  via: spec.metrics
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-claim
match: {kinds: [PersistentVolumeClaim]}
let:
  unbound: "!('pv.kubernetes.io/bind-completed' in self.metadata.annotations) && !self.?spec.?volumeName.hasValue() && self.?status.?phase.orValue('') != 'Bound'"
needs:
- {kinds: [StorageClass.storage.k8s.io], path: spec.storageClassName, when: unbound, hurts: now}
- {kinds: [PersistentVolumeClaim, '*.*.*'], path: 'spec.dataSource*.name', when: unbound, hurts: now}
- {kinds: [PersistentVolume], path: spec.volumeName, hurts: now}
- {kinds: [VolumeAttributesClass.storage.k8s.io], path: spec.volumeAttributesClassName, hurts: now}
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-volume
match: {kinds: [PersistentVolume]}
needs:
- {kinds: [Secret], path: 'spec.csi.{nodeStage,nodePublish,controllerPublish}SecretRef.name', hurts: restart}
- {kinds: [Secret], path: 'spec.csi.{controllerExpand,nodeExpand}SecretRef.name', hurts: new}
- {kinds: [CSIDriver.storage.k8s.io], path: spec.csi.driver, hurts: restart}
- {kinds: [VolumeAttributesClass.storage.k8s.io], path: spec.volumeAttributesClassName, hurts: now}
- kinds: [Secret]
  objects: &deletionSecret >-
    cluster.get('Secret', self.metadata.annotations[?'volume.kubernetes.io/provisioner-deletion-secret-namespace'].orValue(''),
      self.metadata.annotations[?'volume.kubernetes.io/provisioner-deletion-secret-name'].orValue(''))
  via: the annotation provisioner-deletion-secret-name
  hurts: new
before:
- {objects: *deletionSecret, why: the Secret that its driver deletes it with}
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-storage-class
match: {kinds: [StorageClass.storage.k8s.io]}
let:
  defaults: cluster.list('StorageClass.storage.k8s.io', '').filter(c, c.metadata.annotations[?'storageclass.kubernetes.io/is-default-class'].orValue('') == 'true')
  lastDefault: self in defaults && defaults.all(c, c.goes())
  parameters: self.?parameters.orValue({})
needs:
# A name or namespace that is a template stands for a Secret of each claim's own, which that claim's volume names.
- kinds: [Secret]
  objects: >-
    parameters.filter(key, key.startsWith('csi.storage.k8s.io/') && key.endsWith('secret-name') && key + 'space' in parameters
        && !(parameters[key] + parameters[key + 'space']).contains('$'))
      .map(key, cluster.get('Secret', parameters[key + 'space'], parameters[key]))
  via: parameters
  hurts: new
warns:
- {when: lastDefault, why: 'This is the default StorageClass: a new claim that names no class then stays Pending'}
breaks:
- when: lastDefault
  objects: cluster.list('StatefulSet.apps', '').filter(s, s.spec.?volumeClaimTemplates.orValue([]).exists(t, !has(t.spec.storageClassName)))
  via: the default class
  hurts: new
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-resource-claim
match: {kinds: ['ResourceClaim{,Template}.resource.k8s.io']}
needs:
- {kinds: [DeviceClass.resource.k8s.io], path: 'spec.**.deviceClassName', when: '!self.?status.?allocation.hasValue()', hurts: new}
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-binding
match: {kinds: ['{Cluster,}RoleBinding.rbac.authorization.k8s.io']}
needs:
# A binding whose accounts all go grants nothing to anyone, with its role or without.
- kinds: [ClusterRole.rbac.authorization.k8s.io, Role.rbac.authorization.k8s.io]
  path: roleRef.name
  when: >-
    self.?subjects.orValue([]).exists(s, s.kind != 'ServiceAccount'
      || !cluster.get('ServiceAccount', s.?namespace.orValue(self.metadata.namespace), s.name).exists(a, a.goes()))
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-aggregated-role
match: {kinds: [ClusterRole.rbac.authorization.k8s.io]}
let:
  # Every operator adds its own types to these, and takes them away again.
  userFacing: "['admin', 'edit', 'view']"
needs:
- kinds: [ClusterRole.rbac.authorization.k8s.io]
  when: "!(self.metadata.name in userFacing) && has(self.aggregationRule)"
  objects: self.aggregationRule.?clusterRoleSelectors.orValue([]).map(s, cluster.labelled('ClusterRole.rbac.authorization.k8s.io', '', s))
  via: aggregationRule
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-admission-binding
match: {kinds: ['{Validating,Mutating}AdmissionPolicyBinding.admissionregistration.k8s.io']}
let:
  policy: cluster.get(self.kind.replace('Binding', '.admissionregistration.k8s.io'), '', self.spec.policyName)
  reference: self.spec.?paramRef.orValue({})
  strict: policy.filter(p, !p.goes() && p.spec.?failurePolicy.orValue('Fail') == 'Fail' && has(p.spec.paramKind))
  parameterKinds: >-
    strict.map(p, p.spec.paramKind).map(k, k.apiVersion.contains('/') ? k.kind + '.' + k.apiVersion.split('/')[0] : k.kind)
needs:
- {kinds: ['*AdmissionPolicy.admissionregistration.k8s.io'], objects: policy, via: spec.policyName, hurts: now}
# With no namespace, a parameter serves the requests of its own, and matters to nothing once that has gone.
- kinds: [ConfigMap, Secret, '*.*.*']
  when: reference.?parameterNotFoundAction.orValue('') == 'Deny' && 'Deny' in self.spec.?validationActions.orValue(['Deny'])
  objects: >-
    parameterKinds.map(kind, has(reference.name)
      ? cluster.list(kind, reference.?namespace.orValue('')).filter(o, o.metadata.name == reference.name)
      : cluster.labelled(kind, reference.?namespace.orValue(''), reference.?selector.orValue({})))
      .flatten().filter(o, has(reference.namespace) || !cluster.get('Namespace', '', o.metadata.namespace).exists(n, n.goes()))
  any: true
  via: spec.paramRef
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-admission-policy
match: {kinds: ['{Validating,Mutating}AdmissionPolicy.admissionregistration.k8s.io']}
needs:
- kinds: [CustomResourceDefinition.apiextensions.k8s.io]
  when: >-
    has(self.spec.paramKind) && self.spec.?failurePolicy.orValue('Fail') == 'Fail'
    && cluster.having(self.kind + 'Binding.admissionregistration.k8s.io', '', 'spec.policyName', self.metadata.name).exists(b, !b.goes())
  objects: >-
    cluster.list('CustomResourceDefinition.apiextensions.k8s.io', '')
      .filter(c, c.goes() && c.spec.names.kind == self.spec.paramKind.kind && self.spec.paramKind.apiVersion.startsWith(c.spec.group + '/'))
  via: spec.paramKind
  hurts: now
---
apiVersion: cascade/v1
kind: Rule
name: kubernetes-flow-schema
match: {kinds: [FlowSchema.flowcontrol.apiserver.k8s.io]}
needs:
- {kinds: [PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io], path: spec.priorityLevelConfiguration.name, hurts: now}
