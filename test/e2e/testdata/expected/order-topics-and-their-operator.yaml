about: A Kafka takes the only controller of its topics
source: https://github.com/strimzi/strimzi-kafka-operator/issues/11901
crds:
- {group: kafka.strimzi.io, version: v1, kind: Kafka, plural: kafkas}
- {group: kafka.strimzi.io, version: v1, kind: KafkaTopic, plural: kafkatopics}
objects:
- apiVersion: v1
  kind: Namespace
  metadata: {name: bus}
- apiVersion: kafka.strimzi.io/v1
  kind: Kafka
  metadata: {name: bus, namespace: bus}
  spec:
    entityOperator:
      topicOperator: {}
- apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: bus-entity-operator
    namespace: bus
    ownerReferences:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, name: bus, controller: false, blockOwnerDeletion: true}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: Role
  metadata:
    name: bus-entity-operator
    namespace: bus
    ownerReferences:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, name: bus, controller: false, blockOwnerDeletion: true}
  rules:
  - apiGroups: [kafka.strimzi.io]
    resources: [kafkatopics]
    verbs: [get, list, watch, update, patch]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  metadata:
    name: bus-entity-topic-operator
    namespace: bus
    ownerReferences:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, name: bus, controller: false, blockOwnerDeletion: true}
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: bus-entity-operator}
  subjects:
  - {kind: ServiceAccount, name: bus-entity-operator, namespace: bus}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: bus-entity-operator
    namespace: bus
    ownerReferences:
    - {apiVersion: kafka.strimzi.io/v1, kind: Kafka, name: bus, controller: false, blockOwnerDeletion: true}
  spec:
    selector:
      matchLabels: {app: bus-entity-operator}
    template:
      metadata:
        labels: {app: bus-entity-operator}
      spec:
        serviceAccountName: bus-entity-operator
        containers:
        - {name: main, image: example.com/bus-entity-operator}
- apiVersion: kafka.strimzi.io/v1
  kind: KafkaTopic
  metadata:
    name: orders
    namespace: bus
    labels: {strimzi.io/cluster: bus}
    finalizers: [strimzi.io/topic-operator]
  spec: {partitions: 1}
  manager: fabric8-kubernetes-client
checks:
- plan: [namespace/bus]
  before:
  - [KafkaTopic/bus/orders, Namespace//bus]
