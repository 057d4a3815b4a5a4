package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// mentions reports whether some finding has each of the texts in its message, remedy or objects.
func mentions(findings []findingJSON, texts ...string) bool {
next:
	for _, f := range findings {
		said := strings.ToLower(fmt.Sprint(f.Message, f.Remedy, f.Objects))
		for _, text := range texts {
			if !strings.Contains(said, strings.ToLower(text)) {
				continue next
			}
		}
		return f.Code != ""
	}
	return false
}

func (p planJSON) wantGap(about ...string) planJSON {
	p.from.t.Helper()
	if p.from.exit != 3 || p.Verdict != "incomplete" || !mentions(p.Gaps, about...) {
		p.from.t.Fatalf("want an incomplete plan with a gap about %q\n%s", about, p.from)
	}
	return p
}

func TestAnUnreadTypeIsAGap(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]faultHandler{
		"forbidden": failWith(http.StatusForbidden, metav1.StatusReasonForbidden),
		"failing":   failWith(http.StatusInternalServerError, metav1.StatusReasonInternalError),
		"timed out": neverAnswer,
		"cut short": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.Header().Set("Content-Type", "application/json")
			_, _ = io.WriteString(w, `{"kind": "PartialObjectMetadataList", "apiVersion": "meta.k8s.io/v1", "items": [`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			pair := s.pair()
			p, proxy := s.proxied(inject(t, listOf("secrets"), fault))
			p = p.withFlags("--request-timeout=5s")

			p.run("plan", "cm/a", "-o", "json").plan().wantGap("secrets").wantFate("deleted", kindNames(pair...)...)
			p.run("delete", "cm/a", "--yes").wantOutput("at least").wantError("--allow-incomplete")
			wantOnlyReads(t, proxy)

			p.run("delete", "cm/a", "--yes", "--allow-incomplete").wantExit(0)
			s.want(stateGone, pair...)
		})
	}
}

func TestTypesThatCannotChangeWhatGoesAreNoGap(t *testing.T) {
	s := newSandbox(t)
	s.pair()
	p, _ := s.proxied(inject(t, func(r *http.Request) bool {
		return listOf("events")(r) || strings.HasPrefix(r.URL.Path, "/apis/admissionregistration.k8s.io/v1/")
	}, failWith(http.StatusForbidden, metav1.StatusReasonForbidden)))

	p.run("plan", "cm/a").wantExit(0)
	p.run("plan", "namespace", s.name, "-o", "json").plan().wantGap("events")
}

func TestATenantSeesTheTreeAndMayGoOn(t *testing.T) {
	t.Parallel()
	for _, role := range []string{"edit", "admin"} {
		t.Run(role, func(t *testing.T) {
			s := newSandbox(t)
			web := s.deployment("web", 2)
			p := s.through(s.user(role))

			p.run("plan", "deploy/web", "-o", "json").plan().wantGap().wantFate("deleted", kindNames(web...)...)
			partial := p.run("plan", "deploy/web").wantExit(3).wantOutput("at least")
			whole := s.cascade().run("plan", "deploy/web").wantExit(0)
			if strings.Count(partial.output(), "\n") > strings.Count(whole.output(), "\n")+5 {
				t.Errorf("what cannot be seen takes too much room\n%s", partial)
			}
			p.run("delete", "deploy/web", "--yes").wantError("--allow-incomplete")
			s.want(stateKept, web...)

			p.confirm(asksYesOrNo, "y", "delete", "deploy/web").wantExit(0)
			s.want(stateGone, web...)
		})
	}
}

func TestATenantLosesTheRightToWatchWithTheNamespace(t *testing.T) {
	s := newSandbox(t)
	held := s.configMap("held", onHold)
	tenant, proxy := s.user("cluster-admin"), startProxy(t, s.cluster)
	tenant.Server = proxy.Server

	run := s.through(tenant).start("delete", "namespace", s.name, "--yes", "--allow-incomplete", "-o", "json")
	run.awaitEvent("requested")
	s.awaitListed("rbac.authorization.k8s.io/v1", "RoleBinding", "", 0)
	s.await(stateStuck, held)
	proxy.CutConnections() // an open watch is not authorized again

	got := run.wait().wantExit(3)
	if len(got.events("unseen")) == 0 {
		t.Errorf("it does not say what it could not see\n%s", got)
	}
	for _, event := range got.events("gone") {
		if event.Object.UID == held.GetUID() || event.Object.UID == s.namespace.GetUID() {
			t.Errorf("%s is not gone", event.Object)
		}
	}
}
