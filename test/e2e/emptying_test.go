package e2e

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// The cluster has no namespace controller, so whatever goes was deleted by the plugin.
func TestAssistEmptiesANamespaceAsItsControllerWould(t *testing.T) {
	t.Parallel()
	l := startLab(t, lab.Spec{Name: "slow", ControllerFlags: []string{"--controllers=*,-namespace"}})
	s := sandboxIn(t, l.Clusters[0], uniqueName(t))
	const pod = `{apiVersion: v1, kind: Pod, metadata: {name: NAME}, spec: {containers: [{name: main, image: example.invalid/app}]}}`
	s.add(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: $NS}, webhooks: [
  {name: guard.example.com, admissionReviewVersions: [v1], sideEffects: None, failurePolicy: Ignore, clientConfig: {service: {namespace: default, name: none}},
   objectSelector: {matchLabels: {guard: "yes"}}, rules: [{operations: [DELETE], apiGroups: [""], apiVersions: [v1], resources: [secrets]}]}]}`)
	guarded := s.add(`{apiVersion: v1, kind: Secret, metadata: {name: guarded, labels: {guard: "yes"}}}`)
	beside := s.add(`{apiVersion: v1, kind: Secret, metadata: {name: beside}}`)
	policy := s.add(`{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: deny}, spec: {podSelector: {}}}`)
	planned := s.add(strings.Replace(pod, "NAME", "planned", 1))

	// This Pod comes after the plan, just before the delete.
	late := make(chan *unstructured.Unstructured, 1)
	p, proxy := s.proxied(func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method == http.MethodDelete && strings.HasSuffix(r.URL.Path, "/namespaces/"+s.name) {
				late <- s.add(strings.Replace(pod, "NAME", "late", 1))
			}
			next.ServeHTTP(w, r)
		})
	})
	run := p.start("delete", "ns/"+s.name, "--yes")
	s.await(stateGone, planned)
	run.awaitOutput("Pod/late")
	unplanned := <-late
	s.want(stateKept, policy, unplanned)

	s.remove(unplanned)
	s.await(stateGone, policy)
	run.signal(os.Interrupt)
	run.wait().wantExit(130)
	s.want(stateKept, guarded, beside)
	for _, r := range proxy.Requests() {
		if isWrite(r.Method, r.URL) && r.Method != http.MethodDelete {
			t.Errorf("the plugin sent %s", r)
		}
	}
}
