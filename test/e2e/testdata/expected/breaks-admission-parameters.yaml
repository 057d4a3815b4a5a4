about: A binding whose parameter is gone denies every matching request, if it says Deny and its policy says Fail
source: k8s.io/apiserver v0.36.3, pkg/admission/plugin/policy/generic/policy_dispatcher.go, validating/dispatcher.go
since: "1.30"
objects:
- {apiVersion: v1, kind: Namespace, metadata: {name: p-ref-policy}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: limits, namespace: p-ref-policy}, data: {mode: live}}
- {apiVersion: v1, kind: ConfigMap, metadata: {name: hints, namespace: p-ref-policy}, data: {mode: live}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: p-ref-limits}
  spec:
    failurePolicy: Fail
    paramKind: {apiVersion: v1, kind: ConfigMap}
    matchConstraints:
      namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: p-ref-policy}}
      resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]
    validations: [{expression: params.data.mode == 'live'}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: p-ref-advice}
  spec:
    failurePolicy: Ignore
    paramKind: {apiVersion: v1, kind: ConfigMap}
    matchConstraints:
      namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: p-ref-policy}}
      resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE], resources: [deployments]}]
    validations: [{expression: params.data.mode == 'live'}]
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: p-ref-strict}
  spec:
    policyName: p-ref-limits
    validationActions: [Deny]
    paramRef: {name: limits, namespace: p-ref-policy, parameterNotFoundAction: Deny}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: p-ref-lenient}
  spec:
    policyName: p-ref-limits
    validationActions: [Deny]
    paramRef: {name: hints, namespace: p-ref-policy, parameterNotFoundAction: Allow}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: p-ref-advice}
  spec:
    policyName: p-ref-advice
    validationActions: [Deny]
    paramRef: {name: hints, namespace: p-ref-policy, parameterNotFoundAction: Deny}
checks:
- plan: [configmap/limits, -n, p-ref-policy]
  breaks: [ValidatingAdmissionPolicyBinding//p-ref-strict|ValidatingAdmissionPolicy//p-ref-limits]
  intact: [ValidatingAdmissionPolicyBinding//p-ref-lenient, ValidatingAdmissionPolicyBinding//p-ref-advice]
- plan: [configmap/hints, -n, p-ref-policy]
  intact: [ValidatingAdmissionPolicyBinding//p-ref-*, ValidatingAdmissionPolicy//p-ref-*]
- plan: [configmap/limits, validatingadmissionpolicybinding/p-ref-strict, -n, p-ref-policy]
  intact: [ValidatingAdmissionPolicyBinding//p-ref-*, ValidatingAdmissionPolicy//p-ref-*]
