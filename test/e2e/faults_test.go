package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// startSlowDelete returns a delete that is waiting for nothing but the straggler.
func (s sandbox) startSlowDelete(p plugin) (run *running, straggler *unstructured.Unstructured) {
	s.t.Helper()
	_, straggler = s.slowCascade()
	run = p.start("delete", "cm/a", "--yes", "-o", "json")
	run.awaitEvent("gone")
	s.await(stateStuck, straggler)
	return run, straggler
}

// endsOnlyOnRelease checks that the run neither gives up nor claims success early.
func (s sandbox) endsOnlyOnRelease(run *running, straggler *unstructured.Unstructured) result {
	s.t.Helper()
	s.stillFollowing(run)
	s.release(straggler)
	return run.wait().wantExit(0)
}

func TestTheAPIServerRestartsMidDelete(t *testing.T) {
	t.Parallel()
	s := sandboxIn(t, startLab(t, lab.Named("restarting")...).Clusters[0], "restart")
	run, straggler := s.startSlowDelete(s.cascade())

	s.cluster.StopAPIServer()
	run.awaitEvent("trouble")
	check(t, s.cluster.StartAPIServer(t.Context()))

	if run.hasExited() {
		t.Fatalf("the plugin gave up\n%s", run.wait())
	}
	s.release(straggler)
	run.wait().wantExit(0)
}

func TestAWatchIsCut(t *testing.T) {
	s := newSandbox(t)
	p, proxy := s.proxied()
	run, straggler := s.startSlowDelete(p)

	proxy.CutConnections()

	s.endsOnlyOnRelease(run, straggler)
}

func TestEveryWatchFails(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]faultHandler{
		"in silence": func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
			w.Header().Set("Content-Type", "application/json")
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		},
		"with 410": failWith(http.StatusGone, metav1.StatusReasonExpired),
		"with 410 as an event": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			replyJSON(w, http.StatusOK, map[string]any{"type": "ERROR", "object": failureStatus(http.StatusGone, metav1.StatusReasonExpired)})
		},
		"by ending at once": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.Header().Set("Content-Type", "application/json")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			owner, straggler := s.slowCascade()
			p, _ := s.proxied(inject(t, watchRequest, fault))

			run := p.start("delete", "cm/a", "--yes")
			s.await(stateGone, owner)
			s.await(stateStuck, straggler)

			s.endsOnlyOnRelease(run, straggler)
		})
	}
}

func TestAnOutageIsReportedAndOutlasted(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]faultHandler{
		"500":       failWith(http.StatusInternalServerError, metav1.StatusReasonInternalError),
		"503":       failWith(http.StatusServiceUnavailable, metav1.StatusReasonServiceUnavailable),
		"no answer": neverAnswer,
		// A gateway that has lost its route is not saying that the objects are gone.
		"404 from a gateway": func(w http.ResponseWriter, r *http.Request, _ http.Handler) { http.NotFound(w, r) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			var down atomic.Bool
			p, proxy := s.proxied(inject(t, requestFilter(anyRequest).while(&down), fault))
			run, straggler := s.startSlowDelete(p.withFlags("--request-timeout=5s"))

			down.Store(true)
			proxy.CutConnections()
			run.awaitEvent("trouble")
			s.stillFollowing(run)
			s.release(straggler) // it goes while nobody is watching
			down.Store(false)

			run.wait().wantExit(0)
		})
	}
}

func TestAContinueTokenExpires(t *testing.T) {
	s := newSandbox(t)
	all := []*unstructured.Unstructured{s.configMap("a")}
	for i := range 7 {
		all = append(all, s.configMap(fmt.Sprint("dependent-", i), under(all[0])))
	}
	nextPage := requestFilter(func(r *http.Request) bool { return listOf("configmaps")(r) && r.URL.Query().Has("continue") })
	smallPages := func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if query := r.URL.Query(); query.Has("limit") {
			query.Set("limit", "3")
			r.URL.RawQuery = query.Encode()
		}
		next.ServeHTTP(w, r)
	}
	p, _ := s.proxied(inject(t, nextPage.once(), failWith(http.StatusGone, metav1.StatusReasonExpired)), inject(t, listOf("configmaps"), smallPages))

	for range 2 { // the second time, every page is served
		p.run("plan", "cm/a", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(all...)...)
	}
}

func TestEveryRequestIsThrottledOnce(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	var seen sync.Map
	p, _ := s.proxied(inject(t, func(r *http.Request) bool {
		_, before := seen.LoadOrStore(fmt.Sprint(r.Method, r.URL.Path, watchRequest(r)), true)
		return !before
	}, failWith(http.StatusTooManyRequests, metav1.StatusReasonTooManyRequests)))

	p.run("delete", "cm/a", "--yes").wantExit(0).wantOutput("ConfigMap/b")

	s.want(stateGone, pair...)
}

func TestADeleteIsAnsweredWith5xx(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	fault := failWith(http.StatusInternalServerError, metav1.StatusReasonInternalError)

	always, _ := s.proxied(inject(t, deleteRequest, fault))
	always.run("delete", "cm/a", "--yes").wantExit(1).wantOutput("injected")
	s.want(stateKept, pair...)

	once, _ := s.proxied(inject(t, requestFilter(deleteRequest).once(), fault))
	once.run("delete", "cm/a", "--yes").wantExit(0)
	s.want(stateGone, pair...)
}

func TestTheReplyToADeleteIsLost(t *testing.T) {
	s := newSandbox(t)
	owner, straggler := s.slowCascade()
	lost := newGate()
	p, _ := s.proxied(inject(t, requestFilter(deleteRequest).once(), func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(httptest.NewRecorder(), r)
		lost.hold(w, r, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	}))

	run := p.start("delete", "cm/a", "--yes")
	var namesake *unstructured.Unstructured
	lost.meanwhile(run, func() {
		s.await(stateGone, owner)
		namesake = s.configMap("a") // a blind second try would take it
	})

	s.await(stateStuck, straggler)
	s.endsOnlyOnRelease(run, straggler)
	s.want(stateKept, namesake)
}

func TestAccessEndsPartWay(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]faultHandler{
		"the credential expires": failWith(http.StatusUnauthorized, metav1.StatusReasonUnauthorized),
		"rights are lost":        failWith(http.StatusForbidden, metav1.StatusReasonForbidden),
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			var ended atomic.Bool
			p, proxy := s.proxied(inject(t, requestFilter(anyRequest).while(&ended), fault))
			run, _ := s.startSlowDelete(p)

			ended.Store(true)
			proxy.CutConnections()

			if got := run.wait().wantExit(3); len(got.events("unseen")) == 0 || len(got.events("gone")) != 1 {
				t.Errorf("want the owner gone and the straggler unseen\n%s", got)
			}
		})
	}
}
