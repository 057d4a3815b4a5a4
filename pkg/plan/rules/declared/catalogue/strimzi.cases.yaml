clusters:
  hub:
  - apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {namespace: bus, name: k}
    spec:
      kafka: {listeners: [{configuration: {brokerCertChainAndKey: {secretName: tls}}}]}
      entityOperator: {topicOperator: {}, userOperator: {}}
  - {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: strimzi-bus-k-kafka-init}}
  - {apiVersion: kafka.strimzi.io/v1, kind: KafkaNodePool, metadata: {namespace: bus, name: p, labels: &its {strimzi.io/cluster: k}}, spec: {replicas: 3, roles: [broker]}}
  - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: bus, name: data, labels: {strimzi.io/cluster: k, strimzi.io/pool-name: p}}}
  - {apiVersion: kafka.strimzi.io/v1, kind: KafkaTopic, metadata: {namespace: bus, name: t, labels: *its, finalizers: [strimzi.io/topic-operator]}}
  - apiVersion: kafka.strimzi.io/v1
    kind: KafkaUser
    metadata: {namespace: bus, name: u, labels: *its}
    spec: {authentication: {password: {valueFrom: {secretKeyRef: {name: password}}}}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: bus, name: k-cluster-ca, labels: *its}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: bus, name: u, labels: *its}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: bus, name: tls}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: bus, name: password}}

cases:
- name: a Kafka takes one binding, and leaves its pools, topics and users
  delete: [Kafka/bus/k]
  want:
    deleted: [Kafka/bus/k, &binding ClusterRoleBinding//strimzi-bus-k-kafka-init]
    kept: [KafkaNodePool/bus/p, &data PersistentVolumeClaim/bus/data, KafkaTopic/bus/t, KafkaUser/bus/u, Secret/bus/k-cluster-ca]
- name: listeners and users need their Secrets
  delete: &secrets [Secret/bus/tls, Secret/bus/password]
  want: {deleted: *secrets, breaks: ['Kafka/bus/k needs Secret/bus/tls, restart', 'KafkaUser/bus/u needs Secret/bus/password, new']}

- name: a pool leaves its claims, and nobody checks that it is empty
  delete: &pool [KafkaNodePool/bus/p]
  want: {deleted: *pool, kept: [*data], warnings: [OperatorWarning]}
- name: a pool without nodes harms nothing
  edit: {KafkaNodePool/bus/p: {spec: {replicas: 0, roles: [broker, controller], storage: {type: ephemeral}}}}
  delete: *pool
  want: {deleted: *pool, kept: [*data]}
- name: ephemeral storage is lost, and the quorum breaks
  edit: {KafkaNodePool/bus/p: {spec: {roles: [controller], storage: {type: jbod, volumes: [{type: persistent-claim}, {type: ephemeral}]}}}}
  delete: *pool
  want: {deleted: *pool, kept: [*data], lost: *pool, breaks: ['Kafka/bus/k needs KafkaNodePool/bus/p, now']}

- name: a topic is destroyed
  edit: {KafkaTopic/bus/t: {spec: {topicName: orders.v1}}}
  delete: &topic [KafkaTopic/bus/t]
  want: &destroyed {deleted: *topic, lost: *topic}
  says: [topic orders.v1]
- name: even when paused and without the finalizer
  edit: {KafkaTopic/bus/t: {metadata: {finalizers: null, annotations: {strimzi.io/pause-reconciliation: 'true'}}}}
  delete: *topic
  want: *destroyed
- name: but not when unmanaged
  edit: {KafkaTopic/bus/t: {metadata: {annotations: {strimzi.io/managed: 'false'}}}}
  delete: *topic
  want: {deleted: *topic}
- name: keep-data makes it so, and waits for the operator to see that
  delete: *topic
  keepData: true
  want: {deleted: *topic, keptData: *topic, switches: ['{"metadata":{"annotations":{"strimzi.io/managed":"false"}}} {"metadata":{"annotations":{"strimzi.io/managed":null}}}']}
  says: [Unmanaged]
- name: it hangs if Kafka forbids the delete
  edit: {Kafka/bus/k: {spec: {kafka: {config: {delete.topic.enable: false}}}}}
  delete: *topic
  want: {stuck: *topic, blockers: [OperatorWaits]}
- name: or its name was changed
  edit: {KafkaTopic/bus/t: {status: {topicName: earlier}}}
  delete: *topic
  want: {stuck: *topic, lost: *topic, blockers: [OperatorWaits]}
- name: or Kafka fails
  edit: {KafkaTopic/bus/t: {metadata: {deletionTimestamp: '2026-08-01T00:00:00Z'}, status: &failed {conditions: [{type: Ready, status: 'False', reason: KafkaError, message: timed out}]}}}
  why: *topic
  want: {stuck: *topic, blockers: [OperatorWaits]}
  says: [Kafka answers "timed out"]
- name: an earlier failure foretells nothing
  edit: {KafkaTopic/bus/t: {status: *failed}}
  delete: *topic
  want: *destroyed
- name: its Kafka may run no Topic Operator
  edit: {Kafka/bus/k: {spec: {entityOperator: null}}}
  delete: *topic
  want: {deleted: *topic, lost: *topic, warnings: [OperatorWarning]}
- name: topics go before their Kafka
  delete: [Kafka/bus/k, KafkaTopic/bus/t]
  want:
    deleted: &both [Kafka/bus/k, *binding, KafkaTopic/bus/t]
    kept: &rest [KafkaNodePool/bus/p, *data, KafkaUser/bus/u, Secret/bus/k-cluster-ca]
    lost: *topic
    first: [1 KafkaTopic/bus/t]
- name: but not without the finalizer, where that would only make sure of the loss
  edit: {KafkaTopic/bus/t: {metadata: {finalizers: null}}}
  delete: [Kafka/bus/k, KafkaTopic/bus/t]
  want: {deleted: *both, kept: *rest, lost: *topic}
- name: they go before the brokers, from a watched namespace too
  add: {hub: [{apiVersion: kafka.strimzi.io/v1, kind: KafkaTopic, metadata: {namespace: app, name: t, labels: *its, finalizers: [strimzi.io/topic-operator]}}]}
  edit: {Kafka/bus/k: {spec: {entityOperator: {topicOperator: {watchedNamespace: app}}}}}
  delete: &far [KafkaNodePool/bus/p, KafkaTopic/app/t]
  want: {deleted: *far, kept: [*data], lost: [KafkaTopic/app/t], first: [1 KafkaTopic/app/t], warnings: [OperatorWarning]}

- name: a user takes its Secret by name
  delete: &user [KafkaUser/bus/u]
  want: {deleted: [KafkaUser/bus/u, Secret/bus/u], lost: *user}
  says: ['class: infrastructure']
- name: which may have a prefix
  add: {hub: [{apiVersion: v1, kind: Secret, metadata: {namespace: bus, name: kafka-u}}]}
  edit: {Kafka/bus/k: {spec: {entityOperator: {userOperator: {secretPrefix: kafka-}}}}}
  delete: *user
  want: {deleted: [KafkaUser/bus/u, Secret/bus/kafka-u], lost: *user}
