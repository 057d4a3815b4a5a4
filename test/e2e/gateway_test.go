package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// A gateway is a proxy before the API server. What it answers in the server's place says nothing about the cluster.

func reply(code int, contentType, body string) faultHandler {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.Header().Set("Content-Type", contentType)
		w.WriteHeader(code)
		_, _ = io.WriteString(w, body) // the client may have left
	}
}

// gatewayPage answers with a web page, where the API server would send a Status.
func gatewayPage(code int) faultHandler {
	return reply(code, "text/html", "<html><body><h1>"+http.StatusText(code)+"</h1></body></html>")
}

func requestAt(path string) requestFilter {
	return func(r *http.Request) bool { return r.URL.Path == path }
}

func asksForMetadata(r *http.Request) bool {
	return strings.Contains(r.Header.Get("Accept"), "PartialObjectMetadata")
}

// endingJSON is the result in the last event of `delete -o json`.
type endingJSON struct {
	Partial bool
	Unsent  []refJSON
}

func (r result) ending() endingJSON {
	r.t.Helper()
	finished := r.events("finished")
	if len(finished) != 1 {
		r.t.Fatalf("want one finished event\n%s", r)
	}
	var event struct{ Result endingJSON }
	check(r.t, json.Unmarshal([]byte(finished[0].Line), &event))
	return event.Result
}

func TestAGatewayHasNoRouteToVolumes(t *testing.T) {
	s := newSandbox(t)
	claim, volume := s.boundClaim("data", "Delete")
	volumes := func(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/v1/persistentvolumes") }
	p, proxy := s.proxied(inject(t, volumes, gatewayPage(http.StatusNotFound)))

	if plan := p.run("plan", "pvc/data", "-o", "json").wantExit(2, 3).plan(); len(plan.DataLoss) == 0 {
		t.Errorf("the volume may be lost, and the plan does not say so\n%s", plan.from)
	}
	p.run("delete", "pvc/data", "--policy=orphan", "--yes", "--allow-incomplete", "--allow-blocked").wantExit(1)

	wantOnlyReads(t, proxy)
	s.want(stateKept, claim, volume)
}

func TestAGatewayHasNoRouteToCoreDiscovery(t *testing.T) {
	s := newSandbox(t)
	s.deployment("web", 1)
	p, proxy := s.proxied(inject(t, requestAt("/api"), gatewayPage(http.StatusNotFound)))

	p.run("plan", "deploy/web").wantExit(1, 3)
	p.run("delete", "deploy/web", "--yes").wantExit(1)

	wantOnlyReads(t, proxy)
}

// An API server that has just started answers like this for a moment.
func TestDiscoveryLacksAGroupThatIsRegistered(t *testing.T) {
	s := soloSandbox(t)
	s.widgetCRD("v1")
	s.widget("w", under(s.configMap("a")))
	group := s.name + ".example.com"
	eventually(t, func() error {
		return s.cluster.Client.Discovery().RESTClient().Get().AbsPath("/apis/apiregistration.k8s.io/v1/apiservices/v1." + group).Do(t.Context()).Error()
	})
	p, _ := s.proxied(inject(t, requestAt("/apis"), withoutAPIGroup(group)))

	p.run("plan", "cm/a").wantExit(1, 3)
}

func withoutAPIGroup(group string) faultHandler {
	return func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		r.Header.Del("Accept-Encoding")
		whole := httptest.NewRecorder()
		next.ServeHTTP(whole, r)
		var document map[string]any
		if json.Unmarshal(whole.Body.Bytes(), &document) != nil {
			panic(http.ErrAbortHandler)
		}
		for _, field := range []string{"items", "groups"} { // of aggregated discovery, and of the older kind
			if groups, found := document[field].([]any); found {
				document[field] = slices.DeleteFunc(groups, func(g any) bool { return strings.Contains(fmt.Sprint(g), group) })
			}
		}
		w.Header().Set("Content-Type", whole.Header().Get("Content-Type"))
		_ = json.NewEncoder(w).Encode(document) // the client may have left
	}
}

func TestTheLastLookForDependentsFails(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	var sent atomic.Bool
	p, _ := s.proxied(
		inject(t, deleteRequest, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			sent.Store(true)
			next.ServeHTTP(w, r)
		}),
		inject(t, listOf("secrets").while(&sent), failWith(http.StatusInternalServerError, metav1.StatusReasonInternalError)))

	if got := p.run("delete", "cm/a", "--yes", "-o", "json").wantExit(3); !got.ending().Partial {
		t.Errorf("a late Secret may remain, and the result is not partial\n%s", got)
	}
	s.want(stateGone, pair...)
}

func TestAGatewayServesOnlyWholeObjects(t *testing.T) {
	t.Parallel()
	for _, code := range []int{http.StatusNotAcceptable, http.StatusBadRequest, http.StatusInternalServerError} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			s := newSandbox(t)
			web := s.deployment("web", 1)
			p, _ := s.proxied(inject(t, asksForMetadata, failWith(code, metav1.StatusReasonUnknown)))

			p.run("plan", "deploy/web", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(web...)...)
			p.run("plan", "deploy", "-l", "app=web", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(web...)...)
			p.run("delete", "deploy/web", "--yes").wantExit(0)

			s.want(stateGone, web...)
		})
	}
}

func TestAServersErrorForgesNoLine(t *testing.T) {
	t.Parallel()
	for name, failing := range map[string]requestFilter{
		"for the target": func(r *http.Request) bool { return strings.Contains(r.URL.Path, "/configmaps") },
		"for a list":     listOf("secrets"),
		"for the DELETE": deleteRequest,
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			s.configMap("a", withLabel)
			p, _ := s.proxied(inject(t, failing, func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
				status := failureStatus(http.StatusBadRequest, metav1.StatusReasonBadRequest)
				status.Message = "no\nforged: all is gone"
				replyJSON(w, http.StatusBadRequest, status)
			}))

			for _, targets := range [][]string{{"cm/a"}, {"cm", "-l", "app=db"}} {
				got := p.withFlags(targets...).run("delete", "--yes").wantExit(1).wantPlainText()
				if regexp.MustCompile(`\n\s*forged`).MatchString(got.stderr) { // the plugin indents lines of its own too
					t.Errorf("the server's text has a line to itself\n%s", got)
				}
			}
		})
	}
}
