package e2e

import (
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/cert"
)

// These run within TestWhyAcrossACluster. A backend is an ExternalName Service that leads to a server of the
// test's, so the API server really loses it when that Service goes.

func (s sandbox) backend(server *httptest.Server) (port int) {
	s.add(`{apiVersion: v1, kind: Service, metadata: {name: api}, spec: {type: ExternalName, externalName: localhost}}`)
	return server.Listener.Addr().(*net.TCPAddr).Port
}

func registerAPI(s sandbox) *unstructured.Unstructured {
	discovery := yamlValue(s.t, `{apiVersion: v1, kind: APIResourceList, groupVersion: things.example.com/v1,
		resources: [{name: things, kind: Thing, verbs: [create]}]}`)
	return s.apiService(thingsAPI, s.backend(s.serve(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/apis/things.example.com/v1" {
			http.NotFound(w, r)
			return
		}
		replyJSON(w, http.StatusOK, discovery)
	})), true)
}

// registerWebhook guards the deletes of this namespace with a webhook that allows them.
func registerWebhook(s sandbox) *unstructured.Unstructured {
	certificate, key, err := cert.GenerateSelfSignedCertKey("api."+s.name+".svc", nil, nil)
	check(s.t, err)
	pair, err := tls.X509KeyPair(certificate, key)
	check(s.t, err)
	port := s.backend(s.serveAs(pair, admitting(func(*admissionv1.AdmissionRequest) bool {
		// The API server keeps its connections, so they have to be cut.
		if _, err := s.cluster.Client.CoreV1().Services(s.name).Get(context.Background(), "api", metav1.GetOptions{}); err != nil {
			panic(http.ErrAbortHandler)
		}
		return true
	})))
	return s.guardDeletes(fmt.Sprintf(`{service: {namespace: $NS, name: api, port: %d}, caBundle: %q}`, port, base64.StdEncoding.EncodeToString(certificate)))
}

func apiServiceGoesBeforeItsBackend(s sandbox) {
	registration := registerAPI(s)
	p, target := s.cascade(), "ns/"+s.name

	p.warning("BackendInCascade", target, "apiservice/"+registration.GetName(), "--verbatim")
	p.run("delete", target, "--yes").wantExit(1).wantOutput("(Service/api) is part of this delete")
	plan := p.run("plan", target, "-o", "json").wantExit(2).plan()
	diagnosed{plan.Blockers[0], plan, p}.paste("--yes")
	s.want(stateGone, registration, s.namespace)
}

func namespaceHangsWithoutThatOrder(s sandbox) {
	registerAPI(s)
	slow := s.configMap("slow", onHold)
	run := s.cascade().follow("ns/"+s.name, "--verbatim", "--allow-blocked")
	eventually(s.t, func() error {
		if _, _, err := s.cluster.Client.Discovery().ServerGroupsAndResources(); err == nil {
			return errors.New("the API is still up")
		}
		return nil
	})
	s.release(slow)

	dead := s.why("ns/"+s.name, "APIServiceUnavailable")
	s.finishes(run, func() { dead.paste() }, s.namespace)
}

func webhookGoesBetweenItsObjectsAndItsBackend(s sandbox) {
	webhook := registerWebhook(s)
	pair := s.pair()
	p := s.cascade().withFlags("cm/a", "svc/api")

	plan := p.run("plan", "-o", "json").wantExit(2).plan()
	whole := p.run("plan", "validatingwebhookconfiguration/"+s.name, "-o", "json").wantExit(0).plan()
	if got := fmt.Sprint(whole.stagesOf("*/*/a"), whole.stagesOf("Validating*//*"), whole.stagesOf("*/*/api")); got != "[1] [2] [3]" {
		s.t.Errorf("the stages are %s\n%s", got, whole.from)
	}
	diagnosed{plan.Blockers[0], plan, p}.paste("--yes")
	s.want(stateGone, append(pair, webhook)...)
}

func dependentHangsWithoutThatOrder(s sandbox) {
	webhook := registerWebhook(s)
	owner := s.configMap("a", onHold)
	dependent := s.configMap("b", under(owner))
	s.remove(owner) // or its request would race with the Service's
	run := s.cascade().follow("cm/a", "svc/api", "--verbatim", "--allow-blocked", "--policy=background")
	s.awaitListed("v1", "Service", "", 0)
	s.release(owner)

	run.awaitOutput("WebhookDown")
	s.want(stateKept, dependent)
	s.finishes(run, func() { s.remove(webhook) }, dependent)
}
