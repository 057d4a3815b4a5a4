package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// TestWhyAcrossACluster covers what reads a whole cluster or poisons it, so these have their own and run in turn.
func TestWhyAcrossACluster(t *testing.T) {
	t.Parallel()
	// Routing by endpoints cannot follow an ExternalName. Every Service here is missing or is localhost, so no cluster IP is dialled.
	direct := []string{"--enable-aggregator-routing=false"}
	c := startLab(t, lab.Spec{Name: "hangs", APIServerFlags: direct, ControllerFlags: lab.FastControllers}).Clusters[0]
	for _, test := range []struct {
		name string
		run  func(sandbox)
	}{
		{"all that is stuck, by cause", whyGroupsByCause},
		{"an APIService goes before its backend", apiServiceGoesBeforeItsBackend},
		{"or a Namespace hangs", namespaceHangsWithoutThatOrder},
		{"a webhook goes between its objects and its backend", webhookGoesBetweenItsObjectsAndItsBackend},
		{"or a dependent hangs", dependentHangsWithoutThatOrder},
		{"a dead APIService", whyAnAPIServiceIsDead},
		{"a dead conversion webhook", whyAConversionWebhookIsDead},
	} {
		t.Run(test.name, func(t *testing.T) { test.run(sandboxIn(t, c, uniqueName(t))) })
	}
}

func whyGroupsByCause(s sandbox) {
	other := sandboxIn(s.t, s.cluster, uniqueName(s.t))
	held := []*unstructured.Unstructured{s.configMap("a", onHold), s.configMap("b", onHold), other.configMap("c", onHold)}
	claim, _ := s.boundClaim("data", "Retain")
	pod := s.podOnClaim("report", "data", "Succeeded")
	for _, o := range append(held, claim) {
		s.remove(o)
	}
	p, proxy := s.proxied()

	for flags, want := range map[string]string{
		"-n " + other.name: "map[FinalizerHeld:[c]]",
		"-n " + s.name:     "map[ClaimInUse:[data report] FinalizerHeld:[a b]]",
		"-A":               "map[ClaimInUse:[data report] FinalizerHeld:[a b c]]",
	} {
		plan := p.run(strings.Fields("why -o json " + flags)...).wantExit(2).plan()
		byCause := map[string][]string{}
		for _, f := range plan.Blockers {
			for _, o := range f.Objects {
				byCause[f.Code] = append(byCause[f.Code], o.Name)
			}
			slices.Sort(byCause[f.Code])
		}
		if fmt.Sprint(byCause) != want || len(plan.Blockers) != len(byCause) {
			s.t.Errorf("want %s, one finding for each\n%s", want, plan.from)
		}
	}
	p.run("why", "-A").wantExit(2).wantOutput(holdFinalizer, "Pod/report")
	wantOnlyReads(s.t, proxy)

	s.remove(pod)
	for _, o := range held {
		s.release(o)
	}
	s.await(stateGone, claim)
	p.run("why", "-A").wantExit(0)
}

var thingsAPI = schema.GroupVersion{Group: "things.example.com", Version: "v1"}

func whyAnAPIServiceIsDead(s sandbox) {
	plain := s.configMap("plain")
	s.apiService(thingsAPI, 443, false)
	run := s.cascade().follow("ns/"+s.name, "--allow-blocked", "--allow-incomplete")
	s.await(stateGone, plain)

	dead := s.why("ns/"+s.name, "APIServiceUnavailable", "v1.things.example.com", "left behind")
	s.finishes(run, func() { dead.paste() }, s.namespace)
}

func whyAConversionWebhookIsDead(s sandbox) {
	crd := s.widgetCRD("v1")
	s.widget("stored-as-v1")
	plain := s.configMap("plain")
	s.patch(crd, `
spec:
  versions: `+widgetVersions("v2", "v1")+`
  conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {service: {namespace: $NS, name: converter}}}}`)
	p := s.cascade().withFlags("--request-timeout=3s")
	run := p.follow("ns/"+s.name, "--allow-blocked", "--allow-incomplete")

	p.awaitCause("ns/"+s.name, "ConversionWebhookDown", "widgets."+s.name)
	s.finishes(run, func() { s.patch(crd, `{spec: {conversion: {strategy: None, webhook: null}}}`) }, s.namespace, plain)
}
