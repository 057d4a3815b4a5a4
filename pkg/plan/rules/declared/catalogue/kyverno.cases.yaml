# A policy that generates for the Namespace team, into the Namespace shared.
clusters:
  hub:
  - {apiVersion: v1, kind: Namespace, metadata: {name: team, uid: team}}
  - apiVersion: kyverno.io/v1
    kind: ClusterPolicy
    metadata: {name: defaults}
    spec:
      rules:
      - {name: check, validate: {}}
      - {name: deny, match: &team {any: [{resources: {kinds: [v1/Namespace]}}]}, generate: &deny {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, synchronize: true}}
      - {name: once, match: *team, generate: {apiVersion: v1, kind: ConfigMap}}
      - {name: pull, match: *team, generate: {synchronize: true, orphanDownstreamOnPolicyDelete: true, foreach: [{apiVersion: v1, kind: Secret, clone: {namespace: ops, name: pull}}]}}
  - {apiVersion: kyverno.io/v1, kind: Policy, metadata: {namespace: shared, name: defaults}}
  - apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      namespace: shared
      name: deny
      labels:
        <<: &marks
          app.kubernetes.io/managed-by: kyverno
          generate.kyverno.io/policy-name: defaults
          generate.kyverno.io/policy-namespace: ''
          generate.kyverno.io/trigger-kind: Namespace
          generate.kyverno.io/trigger-uid: team
        generate.kyverno.io/rule-name: deny
  - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shared, name: once, labels: {<<: *marks, generate.kyverno.io/rule-name: once}}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: shared, name: pull, labels: {<<: *marks, generate.kyverno.io/rule-name: pull, generate.kyverno.io/source-uid: pull}}}
  - {apiVersion: v1, kind: Secret, metadata: {namespace: ops, name: pull, uid: pull, labels: {generate.kyverno.io/clone-source: ''}}}

cases:
- name: a policy takes what is synchronized and not orphaned
  delete: &policy [ClusterPolicy//defaults]
  want: {deleted: [ClusterPolicy//defaults, NetworkPolicy/shared/deny], kept: [ConfigMap/shared/once, Secret/shared/pull]}

- name: orphan edits each generate rule
  edit: {ClusterPolicy//defaults: {spec: {rules: [{name: check}, {name: deny, generate: {apiVersion: v1, synchronize: true, cloneList: {kinds: [networking.k8s.io/v1/NetworkPolicy]}}}]}}}
  delete: *policy
  policy: orphan
  want:
    deleted: *policy
    kept: [NetworkPolicy/shared/deny]
    switches:
    - >-
      {"spec":{"rules":[{"name":"check"},{"generate":{"apiVersion":"v1","cloneList":{"kinds":["networking.k8s.io/v1/NetworkPolicy"]},"orphanDownstreamOnPolicyDelete":true,"synchronize":true},"name":"deny"}]}}
      {"spec":{"rules":[{"name":"check"},{"generate":{"apiVersion":"v1","cloneList":{"kinds":["networking.k8s.io/v1/NetworkPolicy"]},"synchronize":true},"name":"deny"}]}}

- name: a Policy of the same name has made none of them
  edit: {Policy/shared/defaults: {spec: {rules: [{name: deny, generate: *deny}]}}}
  delete: [Policy/shared/defaults]
  want: {deleted: [Policy/shared/defaults]}

- name: a trigger takes what is synchronized
  delete: &trigger [Namespace//team]
  want: {deleted: [Namespace//team, NetworkPolicy/shared/deny, Secret/shared/pull]}

- name: not if the rule fires on DELETE
  edit: {ClusterPolicy//defaults: {spec: {rules: [{name: deny, match: {resources: {kinds: [Namespace], operations: [DELETE]}}, generate: *deny}]}}}
  delete: *trigger
  want: {deleted: *trigger}

- name: another object of the trigger's kind
  edit: {Namespace//team: {metadata: {uid: other}}}
  delete: *trigger
  want: {deleted: *trigger}

- name: a source takes its clones, and the rule can clone no more
  delete: [Secret/ops/pull]
  want: {deleted: [Secret/ops/pull, Secret/shared/pull], breaks: ['ClusterPolicy//defaults needs Secret/ops/pull, new']}

- name: only what is synchronized comes back
  delete: &made [NetworkPolicy/shared/deny, Secret/shared/pull, ConfigMap/shared/once]
  want: {deleted: *made, comesBack: [NetworkPolicy/shared/deny, Secret/shared/pull]}

- name: whether a policy takes its clones depends on the version
  edit: &cloning {ClusterPolicy//defaults: {spec: {rules: [{name: pull, generate: {synchronize: true, cloneList: {kinds: [v1/Secret]}}}]}}}
  delete: *policy
  want: {deleted: [ClusterPolicy//defaults, Secret/shared/pull]}
  says: [unless Kyverno is older than 1.19]

- name: 1.18 leaves them
  edit: *cloning
  add:
    hub:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: &background {namespace: kyverno, name: kyverno-background-controller, labels: {app.kubernetes.io/component: background-controller}}
      spec: {template: {spec: {containers: [{image: 'mirror.example.com:5000/kyverno/background-controller:v1.18.2@sha256:00'}]}}}
  delete: *policy
  want: {deleted: *policy, kept: [Secret/shared/pull]}

- name: 1.19 takes them
  edit: *cloning
  add: {hub: [{apiVersion: apps/v1, kind: Deployment, metadata: *background, spec: {template: {spec: {containers: [{image: 'kyverno/background-controller:v1.19.0'}]}}}}]}
  delete: *policy
  want: {deleted: [ClusterPolicy//defaults, Secret/shared/pull]}
  never: [unless Kyverno]

- name: a GeneratingPolicy leaves its clones
  add: &generating
    hub:
    - apiVersion: policies.kyverno.io/v1
      kind: GeneratingPolicy
      metadata: {name: cel}
      spec:
        evaluation: {synchronize: {enabled: true}}
        matchConstraints: {resourceRules: [{resources: [serviceaccounts], operations: [CREATE]}]}
        variables: [{name: source, expression: 'resource.Get("v1", "configmaps", "ops", "ca")'}]
    - {apiVersion: v1, kind: ServiceAccount, metadata: {namespace: ops, name: bot, uid: bot}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: ops, name: ca, uid: ca}}
    - apiVersion: v1
      kind: ConfigMap
      metadata: {namespace: shared, name: data, labels: &cel {app.kubernetes.io/managed-by: kyverno, generate.kyverno.io/policy-name: cel, generate.kyverno.io/trigger-uid: bot}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {namespace: shared, name: ca, labels: {<<: *cel, generate.kyverno.io/source-uid: ca}}}
  delete: [GeneratingPolicy//cel]
  want: {deleted: [GeneratingPolicy//cel, ConfigMap/shared/data], kept: [ConfigMap/shared/ca]}

- name: and all, if it does not synchronize
  add: *generating
  edit: {GeneratingPolicy//cel: {spec: {evaluation: null}}}
  delete: [GeneratingPolicy//cel]
  want: {deleted: [GeneratingPolicy//cel], kept: [ConfigMap/shared/data, ConfigMap/shared/ca]}

- name: a GeneratingPolicy's trigger
  add: *generating
  delete: [ServiceAccount/ops/bot]
  want: {deleted: [ServiceAccount/ops/bot, ConfigMap/shared/data, ConfigMap/shared/ca]}

- name: a GeneratingPolicy's source
  add: *generating
  delete: [ConfigMap/ops/ca]
  want: {deleted: [ConfigMap/ops/ca, ConfigMap/shared/ca]}
