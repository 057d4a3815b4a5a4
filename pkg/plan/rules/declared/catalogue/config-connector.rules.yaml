# Google Config Connector: GoogleCloudPlatform/k8s-config-connector cdb85ecf1.
# Package configconnector has the delete of a resource.
apiVersion: cascade/v1
kind: Rule
name: config-connector
controller: the Config Connector operator
match:
  kinds: [ConfigConnector.core.cnrm.cloud.google.com]
releases: [configconnector.cnrm.cloud.google.com/finalizer]
takes:
- when: "'configconnector.cnrm.cloud.google.com/finalizer' in self.metadata.finalizers"
  objects: "cluster.labelled('CustomResourceDefinition.apiextensions.k8s.io', '', {'cnrm.cloud.google.com/system': 'true'})"
  why: uninstalled, which abandons the resources in Google Cloud
  wait: true
needs:
- {kinds: [Secret], path: spec.credentialSecretName, namespace: cnrm-system, hurts: restart}
---
apiVersion: cascade/v1
kind: Rule
name: config-connector-context
controller: the Config Connector operator
match:
  kinds: [ConfigConnectorContext.core.cnrm.cloud.google.com]
  finalizers: [configconnector.cnrm.cloud.google.com/finalizer]
waitsFor:
- objects: cluster.list('*', self.metadata.namespace).filter(o, 'cnrm.cloud.google.com/finalizer' in o.metadata.finalizers)
  why: they need the controller that it runs
  remedy: Add them to this delete. With --keep-data, their resources are abandoned.
---
apiVersion: cascade/v1
kind: Rule
name: config-connector-references
match:
  kinds: ['*.cnrm.cloud.google.com']
needs:
- {kinds: [Secret], path: spec.**.secretKeyRef.name, hurts: now}
- {kinds: ['*.cnrm.cloud.google.com'], path: spec.resourceRef.name, when: has(it.kind), anyNamespace: true, hurts: now}
# Other references do not say their kind: the name of the field does.
- {kinds: [Project.resourcemanager.cnrm.cloud.google.com], path: spec.projectRef.name, anyNamespace: true, hurts: now}
- {kinds: [ComputeNetwork.compute.cnrm.cloud.google.com], path: 'spec.**.{n,privateN}etworkRef.name', anyNamespace: true, hurts: now}
- {kinds: [IAMServiceAccount.iam.cnrm.cloud.google.com], path: spec.**.serviceAccountRef.name, anyNamespace: true, hurts: now}
- {kinds: [SQLInstance.sql.cnrm.cloud.google.com], path: spec.instanceRef.name, when: self.kind.startsWith('SQL'), anyNamespace: true, hurts: now}
- {kinds: [BigQueryDataset.bigquery.cnrm.cloud.google.com], path: spec.datasetRef.name, anyNamespace: true, hurts: now}
- {kinds: [PubSubTopic.pubsub.cnrm.cloud.google.com], path: spec.topicRef.name, anyNamespace: true, hurts: now}
