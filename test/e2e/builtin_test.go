package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// deletePolicy puts a ValidatingAdmissionPolicy on the deletes of one resource, and returns what takes it off again.
// The match keeps it from the other tests' objects.
func (s sandbox) deletePolicy(group, resource, match string, allows bool) (lift func()) {
	s.t.Helper()
	since(s.t, s.cluster, "1.30")
	policy := s.add(fmt.Sprintf(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: $NS-policy}
spec:
  matchConstraints:
    resourceRules: [{operations: [DELETE], apiGroups: [%q], apiVersions: ["*"], resources: [%s]}]
    %s
  validations: [{expression: "%t", message: not on a Friday}]`, group, resource, match, allows))
	binding := s.add(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $NS},
		spec: {policyName: $NS-policy, validationActions: [Deny]}}`)
	return func() {
		s.remove(binding)
		s.remove(policy)
	}
}

// firstDiagnosis waits until `delete -o json` first says what it is waiting for, and returns the findings.
func (r *running) firstDiagnosis() (findings []findingJSON) {
	r.t.Helper()
	r.await("a diagnosis", func(got result) bool {
		for _, event := range got.events("waiting") {
			var waiting struct{ Diagnosis *planJSON }
			check(r.t, json.Unmarshal([]byte(event.Line), &waiting))
			if d := waiting.Diagnosis; d != nil {
				findings = slices.Concat(d.Blockers, d.Gaps, d.Warnings)
				return true
			}
		}
		return false
	})
	return findings
}

// No webhook is ever asked about a webhook configuration, but a policy is.
func TestAPolicyGuardsAWebhookConfiguration(t *testing.T) {
	s := newSandbox(t)
	s.add(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $NS, labels: {guarded-by: $NS}}}`)
	defer s.deletePolicy("admissionregistration.k8s.io", "validatingwebhookconfigurations", "objectSelector: {matchLabels: {guarded-by: $NS}}", false)()
	eventually(t, func() error {
		dryRun := metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}
		if s.cluster.Client.AdmissionregistrationV1().ValidatingWebhookConfigurations().Delete(t.Context(), s.name, dryRun) == nil {
			return errors.New("the policy is not in force")
		}
		return nil
	})
	p := s.cascade().withFlags("validatingwebhookconfiguration", s.name, "-o", "json")

	if plan := p.run("plan").wantExit(0).plan(); !mentions(plan.Warnings, s.name+"-policy") {
		t.Errorf("no warning names the policy\n%s", plan.from)
	}
	p.run("plan", "--probe").plan().wantBlocker("Friday")
}

// Kubernetes leaves a deleted Node's Pods for about a minute, in case the Node comes back.
func TestTheWaitForANodesPodsBlamesNoController(t *testing.T) {
	s := newSandbox(t)
	s.add(`{apiVersion: v1, kind: Node, metadata: {name: $NS}}`)
	s.add(`{apiVersion: v1, kind: Pod, metadata: {name: bound}, spec: {nodeName: $NS, containers: [{name: main, image: example.invalid/app}]}}`)

	findings := s.cascade().follow("node/" + s.name).firstDiagnosis()

	if !mentions(findings, "minute") || mentions(findings, "not running") {
		t.Errorf("want to hear that this takes a minute, got %+v", findings)
	}
}

// The namespace controller lets five seconds pass before it deletes anything.
func TestTheFirstSecondsOfANamespacesDeleteBlameNoPolicy(t *testing.T) {
	s := newSandbox(t)
	s.configMap("held", onHold) // so that a diagnosis is sure to come
	defer s.deletePolicy("", "configmaps", "namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}", true)()

	findings := s.cascade().follow("namespace/" + s.name).firstDiagnosis()

	if mentions(findings, "denied") || mentions(findings, s.name+"-policy") {
		t.Errorf("the policy allows every delete, got %+v", findings)
	}
}
