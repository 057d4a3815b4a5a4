about: A dependent whose delete is denied never starts terminating, hangs its owner and shields its own dependents
since: "1.30"
objects:
- apiVersion: v1
  kind: Namespace
  metadata: {name: admission-denies-dependent}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: admission-denies-dependent}
  spec:
    matchConstraints:
      resourceRules:
      - apiGroups: ['']
        apiVersions: ['*']
        operations: [DELETE]
        resources: [configmaps]
    validations:
    - {expression: '!oldObject.metadata.name.contains(''protected'')', message: protected}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: admission-denies-dependent}
  spec:
    policyName: admission-denies-dependent
    validationActions: [Deny]
    matchResources:
      namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: admission-denies-dependent}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: a, namespace: admission-denies-dependent}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: protected
    namespace: admission-denies-dependent
    ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: a, blockOwnerDeletion: true}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: below
    namespace: admission-denies-dependent
    ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: protected, blockOwnerDeletion: true}
- apiVersion: v1
  kind: ConfigMap
  metadata:
    name: plain
    namespace: admission-denies-dependent
    ownerReferences:
    - {apiVersion: v1, kind: ConfigMap, name: a, blockOwnerDeletion: true}
settle: 6
delete: ["configmap/a", "-n", "admission-denies-dependent"]
policy: foreground
gone:
- ConfigMap/admission-denies-dependent/plain
stuck:
- ConfigMap/admission-denies-dependent/a
kept:
- ConfigMap/admission-denies-dependent/below
- ConfigMap/admission-denies-dependent/kube-root-ca.crt
- ConfigMap/admission-denies-dependent/protected
- Namespace//admission-denies-dependent
- ServiceAccount/admission-denies-dependent/default
- ValidatingAdmissionPolicy//admission-denies-dependent
- ValidatingAdmissionPolicyBinding//admission-denies-dependent
