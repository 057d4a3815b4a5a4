package e2e

import (
	"net/http"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// wantError fails unless the run ended with status 1 and stderr names the cause.
func (r result) wantError(cause string) {
	r.t.Helper()
	if r.exit != 1 || !strings.Contains(strings.ToLower(r.stderr), strings.ToLower(cause)) {
		r.t.Errorf("want exit status 1 and an error about %q\n%s", cause, r)
	}
}

// readOnly keeps a plugin that fails a test from harming the other tests' objects.
func readOnly(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			next.ServeHTTP(w, r)
		} else {
			failWith(http.StatusMethodNotAllowed, metav1.StatusReasonMethodNotAllowed)(w, r, next)
		}
	})
}

func TestBadInputIsNamedAndNothingIsDeleted(t *testing.T) {
	s := newSandbox(t)
	s.pair()
	p, proxy := s.proxied(readOnly)

	for args, cause := range map[string]string{
		"":                              "",
		"cm":                            "",
		"cm/missing":                    "missing",
		"cm a missing":                  "missing",
		"release/a":                     "--release",
		"gizmos/a":                      "gizmos",
		"cm/a --no-such-flag":           "no-such-flag",
		"cm/a --policy=sideways":        "sideways",
		"cm/a -o xml":                   "xml",
		"cm/a --context=nowhere":        "nowhere",
		"cm/a --request-timeout=soon":   "timeout",
		"cm a --all":                    "",
		"cm -l a=b=c":                   "a=b=c",
		"-f testdata/no-such-file.yaml": "no-such-file.yaml",
		"namespaces -n default --all":   "cluster-scoped",
		"namespaces -n default -l x!=y": "cluster-scoped",
		"cm,pv -n default --all":        "cluster-scoped",
		"clusterroles -n default --field-selector metadata.name!=x": "cluster-scoped",
	} {
		p.run(strings.Fields("plan " + args)...).wantError(cause)
		p.run(strings.Fields("delete --yes --allow-blocked --allow-incomplete " + args)...).wantError(cause)
	}

	wantOnlyReads(t, proxy)
}

func TestNothingToDeleteIsNoError(t *testing.T) {
	s := newSandbox(t)
	p, proxy := s.proxied()

	p.run("delete", "cm/missing", "--ignore-not-found", "--yes").wantExit(0)
	p.run("delete", "cm", "-l", "no=match", "--yes").wantExit(0)
	p.run("plan", "cm", "-l", "no=match", "-o", "json").wantExit(0).plan().wantFate("deleted")

	wantOnlyReads(t, proxy)
}

func TestAServerThatDoesNotAnswerIsAnError(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	for _, server := range []string{closedServer(t), muteServer(t), startProxy(t, s.cluster, inject(t, anyRequest, neverAnswer)).Server} {
		p := s.through(lab.Context{Name: "down", Server: server, CA: s.cluster.CA, Token: s.cluster.Token}).withFlags("--request-timeout=1s")
		address := strings.TrimPrefix(server, "https://")

		p.run("plan", "cm/a").wantError(address)
		p.run("delete", "cm/a", "--yes", "--ignore-not-found", "--allow-incomplete").wantError(address)
	}
	s.want(stateKept, pair...)
}

func TestAWrongCredentialIsAnError(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()

	s.cascade().run("delete", "cm/a", "--yes", "--ignore-not-found", "--token=wrong").wantError("")

	s.want(stateKept, pair...)
}

func TestAForbiddenDeleteIsAnError(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()

	s.through(s.user("view")).run("delete", "cm/a", "--yes", "--allow-incomplete").wantError("forbidden")

	s.want(stateKept, pair...)
}
