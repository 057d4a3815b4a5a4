package e2e

import (
	"encoding/json"
	"net"
	"net/http"
	"net/url"
	"path"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// requestFilter picks the requests that a fault applies to.
type requestFilter func(*http.Request) bool

func anyRequest(*http.Request) bool { return true }

func deleteRequest(r *http.Request) bool { return r.Method == http.MethodDelete }

func watchRequest(r *http.Request) bool {
	watch, _ := strconv.ParseBool(r.URL.Query().Get("watch"))
	return watch
}

func listOf(resource string) requestFilter {
	return func(r *http.Request) bool { return path.Base(r.URL.Path) == resource && !watchRequest(r) }
}

// while narrows the filter to the times when the switch is on.
func (f requestFilter) while(on *atomic.Bool) requestFilter {
	return func(r *http.Request) bool { return on.Load() && f(r) }
}

// once narrows the filter to its first match.
func (f requestFilter) once() requestFilter {
	var used atomic.Bool
	return func(r *http.Request) bool { return f(r) && !used.Swap(true) }
}

// faultHandler answers in place of the API server, which is next.
type faultHandler func(w http.ResponseWriter, r *http.Request, next http.Handler)

// inject gives the matching requests to handle. The test fails if none matches, since it would then have shown nothing.
func inject(t *testing.T, match requestFilter, handle faultHandler) lab.Middleware {
	t.Helper()
	var fired atomic.Bool
	t.Cleanup(func() {
		if !fired.Load() && !t.Failed() {
			t.Error("no request met the fault")
		}
	})
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !match(r) {
				next.ServeHTTP(w, r)
				return
			}
			fired.Store(true)
			handle(w, r, next)
		})
	}
}

func failureStatus(code int, reason metav1.StatusReason) metav1.Status {
	return metav1.Status{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"},
		Status:   metav1.StatusFailure, Code: int32(code), Reason: reason, Message: "injected: " + http.StatusText(code),
	}
}

func replyJSON(w http.ResponseWriter, code int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(body) // the client may have left
}

// failWith answers as the API server does when it fails.
func failWith(code int, reason metav1.StatusReason) faultHandler {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		if code == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
		}
		replyJSON(w, code, failureStatus(code, reason))
	}
}

func neverAnswer(_ http.ResponseWriter, r *http.Request, _ http.Handler) { <-r.Context().Done() }

// gate holds requests back until it is opened, so that a test can act at an exact point in a run.
type gate struct {
	reach           sync.Once
	reached, opened chan struct{}
}

func newGate() *gate { return &gate{reached: make(chan struct{}), opened: make(chan struct{})} }

func (g *gate) hold(w http.ResponseWriter, r *http.Request, next http.Handler) {
	g.reach.Do(func() { close(g.reached) })
	select {
	case <-g.opened:
		next.ServeHTTP(w, r)
	case <-r.Context().Done():
	}
}

// meanwhile waits until the run has reached the gate, acts, and lets the run go on.
func (g *gate) meanwhile(run *running, act func()) {
	run.t.Helper()
	select {
	case <-g.reached:
	case <-run.exited:
		run.t.Fatalf("the plugin exited too soon\n%s", run.wait())
	}
	act()
	close(g.opened)
}

// closedServer returns the URL of a loopback port that refuses connections.
func closedServer(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, listener.Close())
	return "https://" + listener.Addr().String()
}

// muteServer returns the URL of a loopback port where connections succeed and nothing is ever said.
func muteServer(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return "https://" + listener.Addr().String()
}

// sentDelete is a DELETE that a proxy saw.
type sentDelete struct {
	metav1.DeleteOptions
	path string
}

func sentDeletes(t *testing.T, proxy *lab.Proxy) (deletes []sentDelete) {
	t.Helper()
	for _, r := range proxy.Requests() {
		if r.Method != http.MethodDelete {
			continue
		}
		sent := sentDelete{path: r.URL.Path}
		if json.Unmarshal(r.Body, &sent.DeleteOptions) != nil {
			_, _, err := scheme.Codecs.UniversalDeserializer().Decode(r.Body, nil, &sent.DeleteOptions) // protobuf
			check(t, err)
		}
		deletes = append(deletes, sent)
	}
	return deletes
}

// isWrite is false for a review of one's own rights, which stores nothing.
func isWrite(method string, to *url.URL) bool {
	return method != http.MethodGet && !strings.Contains(to.Path, "/selfsubject")
}

func wantOnlyReads(t *testing.T, proxy *lab.Proxy) {
	t.Helper()
	for _, r := range proxy.Requests() {
		if isWrite(r.Method, r.URL) {
			t.Errorf("the plugin sent %s", r)
		}
	}
}

// stillFollowing fails if the run has ended. It first gives a wrong ending the time to happen.
func (s sandbox) stillFollowing(run *running) {
	s.t.Helper()
	s.awaitCollector()
	select {
	case <-run.exited:
		s.t.Fatalf("the plugin stopped before the delete was over\n%s", run.wait())
	case <-time.After(time.Second):
	}
}
