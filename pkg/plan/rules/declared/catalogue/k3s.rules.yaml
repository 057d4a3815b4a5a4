# k3s' HelmChart: k3s-io/helm-controller 21a911f86. Its delete is a Go rule, since that reads a Helm release's record.
apiVersion: cascade/v1
kind: Rule
name: k3s-chart-inputs
match:
  kinds: ['HelmChart{Config,}.helm.cattle.io']
needs:
- {kinds: [Secret], path: 'spec.{authSecret,dockerRegistrySecret}.name', hurts: new}
- {kinds: [ConfigMap], path: spec.repoCAConfigMap.name, hurts: new}
- {kinds: [Secret], path: 'spec.valuesSecrets[].name', when: '!it.?ignoreUpdates.orValue(false)', hurts: new}
