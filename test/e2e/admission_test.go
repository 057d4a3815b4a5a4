package e2e

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

// admission starts a webhook, and returns the clientConfig that reaches it.
func (s sandbox) admission(allow func(*admissionv1.AdmissionRequest) bool) string {
	return fmt.Sprintf(`{url: %q, caBundle: %q}`, s.serve(admitting(allow)).URL, base64.StdEncoding.EncodeToString(s.cluster.CA))
}

func admitting(allow func(*admissionv1.AdmissionRequest) bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		if err := json.NewDecoder(r.Body).Decode(&review); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		review.Response = &admissionv1.AdmissionResponse{
			UID:     review.Request.UID,
			Allowed: review.Request.Name != "webhook-canary" && allow(review.Request),
			Result:  &metav1.Status{Message: "not on a \x1b[2JFriday"},
		}
		replyJSON(w, http.StatusOK, review)
	}
}

// guardDeletes puts a fail-closed webhook on every delete in this namespace, and waits until it is in force.
func (s sandbox) guardDeletes(clientConfig string) *unstructured.Unstructured {
	canary := s.configMap("webhook-canary")
	webhook := s.add(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: $NS}
webhooks:
- name: guard.example.com
  admissionReviewVersions: [v1]
  sideEffects: None
  failurePolicy: Fail
  namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}
  rules: [{operations: [DELETE], apiGroups: ["*"], apiVersions: ["*"], resources: ["*"], scope: Namespaced}]
  clientConfig: ` + clientConfig)
	eventually(s.t, func() error {
		dryRun := metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}
		if s.cluster.Client.CoreV1().ConfigMaps(s.name).Delete(s.t.Context(), canary.GetName(), dryRun) == nil {
			return errors.New("the webhook is not in force")
		}
		return nil
	})
	return webhook
}

func webhookIsDown(s sandbox) {
	pair := s.pair()
	s.add(`{apiVersion: v1, kind: Service, metadata: {name: guard}, spec: {clusterIP: None, selector: {app: guard}, ports: [{port: 443}]}}`)
	webhook := s.guardDeletes(`{service: {namespace: $NS, name: guard}}`)
	unguarded := sandboxIn(s.t, s.cluster, uniqueName(s.t))
	unguarded.pair()

	s.cascade().run("plan", "cm/a", "-o", "json").plan().wantBlocker("guard")
	s.cascade().run("delete", "cm/a", "--yes").wantExit(1)
	s.want(stateKept, pair...)
	unguarded.cascade().run("plan", "cm/a").wantExit(0)

	_, err := s.cluster.Client.AdmissionregistrationV1().ValidatingWebhookConfigurations().Patch(s.t.Context(), webhook.GetName(),
		types.JSONPatchType, []byte(`[{"op": "replace", "path": "/webhooks/0/failurePolicy", "value": "Ignore"}]`), metav1.PatchOptions{})
	check(s.t, err)
	s.cascade().run("plan", "cm/a").wantExit(0)
}

func webhookDenies(s sandbox) {
	pair := s.pair()
	s.guardDeletes(s.admission(func(r *admissionv1.AdmissionRequest) bool { return r.Name != "b" }))
	p, proxy := s.proxied()

	if plan := p.run("plan", "cm/a", "-o", "json").wantExit(0).plan(); !mentions(plan.Warnings, "guard.example.com") {
		s.t.Errorf("no warning names the webhook\n%s", plan.from)
	}
	wantOnlyReads(s.t, proxy)

	p.run("plan", "cm/a", "--probe", "--verbatim", "-o", "json").plan().wantBlocker("Friday").wantFate("stuck", "ConfigMap/a")
	p.run("plan", "cm/a", "--probe").wantExit(2).wantOutput("Friday").wantPlainText()
	s.want(stateKept, pair...)
}

func webhookStopsTheCollector(s sandbox) {
	pair := s.pair()
	// The lab's controllers run as its administrator.
	s.guardDeletes(s.admission(func(r *admissionv1.AdmissionRequest) bool { return r.UserInfo.Username != "admin" }))
	everywhere, err := s.cluster.AddUser(s.t.Context(), uniqueName(s.t), "cluster-admin", "")
	check(s.t, err)

	s.through(everywhere).run("delete", "cm/a", "--yes", "--timeout=2s").wantExit(2)
	s.want(stateKept, pair[1])

	// This one cannot read the rule.
	s.through(s.user("edit")).run("delete", "cm/a", "--yes", "--allow-incomplete", "--timeout=2s").wantExit(2)
	s.want(stateKept, pair[1])
}
