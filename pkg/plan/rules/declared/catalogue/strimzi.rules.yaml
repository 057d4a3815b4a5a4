# Strimzi: strimzi/strimzi-kafka-operator 8541da1e3.
apiVersion: cascade/v1
kind: Rule
name: strimzi-kafka
controller: the Cluster Operator
match:
  kinds: [Kafka.kafka.strimzi.io]
let:
  ns: self.metadata.namespace
  its: "{'strimzi.io/cluster': self.metadata.name}"
takes:
- objects: cluster.get('ClusterRoleBinding.rbac.authorization.k8s.io', '', 'strimzi-' + ns + '-' + self.metadata.name + '-kafka-init')
  bookkeeping: true
leaves:
- objects: "['KafkaNodePool.kafka.strimzi.io', 'PersistentVolumeClaim'].map(kind, cluster.labelled(kind, ns, its))"
  why: a Kafka does not own its node pools or their storage
- objects: cluster.labelled('KafkaTopic.kafka.strimzi.io', self.?spec.?entityOperator.?topicOperator.?watchedNamespace.orValue(ns), its)
  why: its Topic Operator goes, so a later delete of it may hang
- objects: cluster.labelled('KafkaUser.kafka.strimzi.io', self.?spec.?entityOperator.?userOperator.?watchedNamespace.orValue(ns), its)
  why: a Kafka does not own its users
- objects: cluster.labelled('Secret', ns, its).filter(s, s.metadata.name.matches('-(cluster|clients)-ca(-cert)?$'))
  why: a certificate authority that the Kafka does not own
needs:
- {kinds: [Secret], path: 'spec.kafka.listeners[].configuration.brokerCertChainAndKey.secretName', hurts: restart}
---
# Under deleteClaim, a pool owns its claims, and they go by that reference.
apiVersion: cascade/v1
kind: Rule
name: strimzi-node-pool
match:
  kinds: [KafkaNodePool.kafka.strimzi.io]
let:
  kafkaName: self.metadata.labels[?'strimzi.io/cluster'].orValue('')
  kafka: "kafkaName == '' ? [] : cluster.get('Kafka.kafka.strimzi.io', self.metadata.namespace, kafkaName)"
  hasNodes: self.?spec.?replicas.orValue(1) > 0
  volumes: self.?spec.?storage.?volumes.orValue([?self.?spec.?storage])
loses:
- when: hasNodes && volumes.exists(v, v.?type.orValue('') == 'ephemeral')
  what: all that its nodes hold on ephemeral storage
leaves:
- objects: >-
    cluster.labelled('PersistentVolumeClaim', self.metadata.namespace, {'strimzi.io/cluster': kafkaName, 'strimzi.io/pool-name': self.metadata.name})
  why: deleteClaim is false
warns:
- when: kafka.exists(k, !k.goes()) && hasNodes && 'broker' in self.?spec.?roles.orValue([])
  why: Strimzi does not check that the brokers of a deleted pool are empty, so partitions of Kafka ${kafkaName} may go offline
  remedy: Move the partitions off them, and scale the pool to 0, which is checked.
breaks:
- when: hasNodes && 'controller' in self.?spec.?roles.orValue([])
  objects: kafka
  via: its controller quorum
  hurts: now
---
# The topic goes even if reconciliation is paused, or finalizers are turned off.
apiVersion: cascade/v1
kind: Rule
name: strimzi-topic
controller: the Topic Operator
match:
  kinds: [KafkaTopic.kafka.strimzi.io]
releases: [strimzi.io/topic-operator]
let:
  ns: self.metadata.namespace
  held: "'strimzi.io/topic-operator' in self.metadata.finalizers"
  managed: self.metadata.annotations[?'strimzi.io/managed'].orValue('') != 'false'
  topic: self.?spec.?topicName.orValue(self.metadata.name)
  kafkaName: self.metadata.labels[?'strimzi.io/cluster'].orValue('')
  beside: "kafkaName == '' ? [] : cluster.get('Kafka.kafka.strimzi.io', ns, kafkaName)"
  kafka: >-
    size(beside) > 0 ? beside
      : cluster.having('Kafka.kafka.strimzi.io', '', 'spec.entityOperator.topicOperator.watchedNamespace', ns).filter(k, k.metadata.name == kafkaName)
  forbidden: beside.exists(k, string(k.?spec.?kafka.?config[?'delete.topic.enable'].orValue(true)) == 'false')
  failures: self.?status.?conditions.orValue([]).filter(c, c.?type.orValue('') == 'Ready' && c.?reason.orValue('') == 'KafkaError')
hangs:
- when: managed && forbidden
  why: Kafka ${kafkaName} has delete.topic.enable turned off
  remedy: Annotate them strimzi.io/managed=false, which leaves the topics in Kafka.
- when: managed && !self.saved() && self.?status.?topicName.orValue(topic) != topic
  why: spec.topicName was changed, and the Topic Operator does not act on such a topic
  remedy: Set it back to status.topicName, or annotate them strimzi.io/managed=false, which leaves the topics in Kafka.
- when: managed && has(self.metadata.deletionTimestamp) && !forbidden && size(failures) > 0
  why: Kafka answers "${failures[0].?message.orValue('with an error')}"
loses:
- when: managed && !forbidden
  what: topic ${self.?status.?topicName.orValue(topic)} and its messages
  adopt: '{}'
  keep:
    annotation: strimzi.io/managed
    value: 'false'
    until: {path: '{.status.conditions[?(@.type=="Unmanaged")].status}', equals: 'True'}
before:
- {when: held, objects: kafka, why: the Kafka that runs its operator}
- when: held && managed
  objects: "kafka.map(k, cluster.labelled('KafkaNodePool.kafka.strimzi.io', k.metadata.namespace, {'strimzi.io/cluster': kafkaName}))"
  why: the pool of its brokers
warns:
- when: held && !kafka.exists(k, k.?spec.?entityOperator.?topicOperator.hasValue())
  why: No Kafka runs a Topic Operator for these, so they will hang unless a standalone one does
  remedy: If there is none, remove the finalizer with kubectl cascade unstick.
---
apiVersion: cascade/v1
kind: Rule
name: strimzi-user
controller: the User Operator
match:
  kinds: [KafkaUser.kafka.strimzi.io]
let:
  ns: self.metadata.namespace
  kafkaName: self.metadata.labels[?'strimzi.io/cluster'].orValue('')
  kafka: "kafkaName == '' ? [] : cluster.get('Kafka.kafka.strimzi.io', ns, kafkaName)"
  secretName: >-
    self.?status.?secret.orValue(kafka.first().?spec.?entityOperator.?userOperator.?secretPrefix.orValue('') + self.metadata.name)
loses:
- what: the ACLs, quotas and credentials of Kafka user ${self.metadata.name}
  class: infrastructure
takes:
# By name, so orphaning does not keep it.
- objects: cluster.get('Secret', ns, secretName)
needs:
- {kinds: [Secret], path: spec.authentication.password.valueFrom.secretKeyRef.name, hurts: new}
