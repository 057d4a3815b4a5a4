package e2e

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// TestExtensions covers webhooks and aggregated APIs. A broken one affects a whole cluster, so these have their own
// and run in turn.
func TestExtensions(t *testing.T) {
	t.Parallel()
	// Only without endpoint routing does an ExternalName Service lead to a stand-in on loopback. No Service here may then
	// have a cluster IP, since the API server would dial it.
	byName := []string{"--enable-aggregator-routing=false"}
	c := startLab(t, lab.Spec{Name: "extensions", APIServerFlags: byName, ControllerFlags: lab.FastControllers}).Clusters[0]
	for _, test := range []struct {
		name string
		run  func(sandbox)
	}{
		{"a fail-closed webhook that is down is a blocker", webhookIsDown},
		{"a denial is a warning until it is probed", webhookDenies},
		{"assist does not pass a rule that stops the collector", webhookStopsTheCollector},
		{"a probe sends no DELETE to an aggregated API", aggregatedAPIIgnoresDryRun},
		{"a dead metrics API holds only a Namespace", metricsAPIIsDead},
		{"any other dead API is also a gap", aggregatedAPIIsDead},
		{"a dead conversion webhook holds a Namespace and a CRD", conversionWebhookIsDead}, // last: it cannot be undone
	} {
		t.Run(test.name, func(t *testing.T) { test.run(sandboxIn(t, c, uniqueName(t))) })
	}
}

// serve runs a TLS server on loopback that the cluster's CA vouches for.
func (s sandbox) serve(handler http.HandlerFunc) *httptest.Server {
	return s.serveAs(s.cluster.Certificate, handler)
}

func (s sandbox) serveAs(certificate tls.Certificate, handler http.HandlerFunc) *httptest.Server {
	server := httptest.NewUnstartedServer(handler)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}}
	server.Config.ErrorLog = log.New(io.Discard, "", 0) // the API server drops spare connections
	server.StartTLS()
	s.t.Cleanup(func() { _ = server.Config.Close() }) // unlike server.Close, it does not wait for watches
	return server
}

// apiService registers a version of an API group at this namespace's Service named api, and waits for discovery to agree.
func (s sandbox) apiService(api schema.GroupVersion, port int, alive bool) *unstructured.Unstructured {
	registration := s.add(fmt.Sprintf(`
apiVersion: apiregistration.k8s.io/v1
kind: APIService
metadata: {name: %[2]s.%[1]s}
spec: {group: %[1]s, version: %[2]s, groupPriorityMinimum: 100, versionPriority: 100, insecureSkipTLSVerify: true,
       service: {namespace: $NS, name: api, port: %[3]d}}`, api.Group, api.Version, port))
	s.awaitDiscovery(api.Group, true, !alive)
	return registration
}

func (s sandbox) awaitDiscovery(group string, listed, failing bool) {
	eventually(s.t, func() error {
		groups, _, err := s.cluster.Client.Discovery().ServerGroupsAndResources()
		if slices.ContainsFunc(groups, func(g *metav1.APIGroup) bool { return g.Name == group }) != listed || (err != nil) != failing {
			return errors.Join(fmt.Errorf("discovery has not caught up with %s", group), err)
		}
		return nil
	})
}

// aggregate registers group/v1beta1 until the test ends.
func (s sandbox) aggregate(group string, port int, alive bool) {
	registration := s.apiService(schema.GroupVersion{Group: group, Version: "v1beta1"}, port, alive)
	s.t.Cleanup(func() {
		resource, err := s.cluster.Resource(registration.GroupVersionKind(), "")
		check(s.t, err)
		check(s.t, resource.Delete(context.Background(), registration.GetName(), metav1.DeleteOptions{}))
		s.awaitDiscovery(group, false, false)
	})
}

func aggregatedAPIIgnoresDryRun(s sandbox) {
	owner := s.pair()[0]
	thing := fmt.Sprintf(`{apiVersion: things.example.com/v1beta1, kind: Thing, metadata: {name: fragile, namespace: %s, uid: thing-uid,
		resourceVersion: "1", ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a, uid: %q}]}}`, s.name, owner.GetUID())
	replies := map[string]any{
		"fragile": yamlValue(s.t, thing),
		"things":  yamlValue(s.t, `{apiVersion: things.example.com/v1beta1, kind: ThingList, metadata: {resourceVersion: "1"}, items: [`+thing+`]}`),
		"v1beta1": yamlValue(s.t, `{apiVersion: v1, kind: APIResourceList, groupVersion: things.example.com/v1beta1,
			resources: [{name: things, kind: Thing, namespaced: true, verbs: [get, list, watch, delete]}]}`),
	}
	server := s.serve(func(w http.ResponseWriter, r *http.Request) {
		if reply, ok := replies[path.Base(r.URL.Path)]; !ok {
			http.NotFound(w, r)
		} else if watchRequest(r) {
			failWith(http.StatusMethodNotAllowed, metav1.StatusReasonMethodNotAllowed)(w, r, nil)
		} else {
			replyJSON(w, http.StatusOK, reply)
		}
	})
	s.add(`{apiVersion: v1, kind: Service, metadata: {name: api}, spec: {type: ExternalName, externalName: localhost}}`)
	s.aggregate("things.example.com", server.Listener.Addr().(*net.TCPAddr).Port, true)
	s.guardDeletes(s.admission(func(*admissionv1.AdmissionRequest) bool { return true }))
	p, proxy := s.proxied()

	p.run("plan", "cm/a", "--probe", "-o", "json").wantExit(0).plan().wantFate("deleted", "ConfigMap/a", "ConfigMap/b", "Thing/fragile")
	p.run("plan", "things/fragile", "--probe").wantExit(0)

	probes := sentDeletes(s.t, proxy)
	if len(probes) == 0 {
		s.t.Error("not even the ConfigMaps were probed")
	}
	for _, sent := range probes {
		if strings.Contains(sent.path, "things.example.com") || len(sent.DryRun) == 0 {
			s.t.Errorf("DELETE %s with %s", sent.path, &sent.DeleteOptions)
		}
	}
}

func metricsAPIIsDead(s sandbox) {
	web := s.deployment("web", 1)
	s.aggregate("metrics.k8s.io", 443, false)

	s.cascade().run("plan", "namespace", s.name, "-o", "json").plan().wantBlocker("metrics.k8s.io").wantFate("stuck", "Namespace/"+s.name)
	s.cascade().run("delete", "deploy/web", "--yes").wantExit(0)
	s.want(stateGone, web...)
}

func aggregatedAPIIsDead(s sandbox) {
	pair := s.pair()
	s.aggregate("dead.example.com", 443, false)

	s.cascade().run("plan", "namespace", s.name, "-o", "json").plan().wantBlocker("dead.example.com")
	s.cascade().run("plan", "cm/a", "-o", "json").plan().wantGap("dead.example.com").wantFate("deleted", kindNames(pair...)...)
}

func conversionWebhookIsDead(s sandbox) {
	crd := s.widgetCRD("v1")
	s.widget("stored-as-v1")
	s.patch(crd, `
spec:
  versions: `+widgetVersions("v2", "v1")+`
  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: $NS, name: converter}}}}`)
	eventually(s.t, func() error {
		_, err := s.cluster.Client.Discovery().ServerResourcesForGroupVersion(s.name + ".example.com/v2")
		return err
	})

	for _, target := range kindNames(s.namespace, crd) {
		s.cascade().run("plan", target, "--request-timeout=5s", "-o", "json").plan().wantBlocker("conversion")
	}
}
