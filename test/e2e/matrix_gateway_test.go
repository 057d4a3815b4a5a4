package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// matrixFault is one way in which a request goes wrong.
type matrixFault struct {
	name   string
	handle faultHandler
	cuts   bool // the whole connection is dropped first, with all else that it carries
}

// Only the 504 lets the request reach the API server.
var matrixFaults = []matrixFault{
	{name: "HTML 404", handle: gatewayPage(http.StatusNotFound)},
	{name: "200 with no body", handle: reply(http.StatusOK, "application/json", "")},
	{name: "200 with {}", handle: reply(http.StatusOK, "application/json", "{}")},
	{name: "401", handle: failWith(http.StatusUnauthorized, metav1.StatusReasonUnauthorized)},
	{name: "403", handle: failWith(http.StatusForbidden, metav1.StatusReasonForbidden)},
	{name: "429", handle: failWith(http.StatusTooManyRequests, metav1.StatusReasonTooManyRequests)},
	{name: "500", handle: failWith(http.StatusInternalServerError, metav1.StatusReasonInternalError)},
	{name: "late 504", handle: matrixLateTimeout},
	{name: "cut", cuts: true, handle: func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }},
}

// matrixLateTimeout carries the request out, and then says that it timed out.
func matrixLateTimeout(w http.ResponseWriter, r *http.Request, next http.Handler) {
	if !watchRequest(r) { // a watch would never end
		next.ServeHTTP(httptest.NewRecorder(), r)
	}
	gatewayPage(http.StatusGatewayTimeout)(w, r, next)
}

// matrixRequest names a request so that another run's can be matched with it. Its place among all the requests would
// not do, since the plugin sends many at once.
type matrixRequest struct {
	method, path string // the path has been through matrixPlain
	watch        bool
	occurrence   int // from 1, among those that are otherwise alike
}

func (r matrixRequest) String() string {
	verb := r.method
	if r.watch {
		verb = "WATCH"
	}
	return fmt.Sprintf("%s %s (%d)", verb, r.path, r.occurrence)
}

// matrixIsWrite leaves out POST, with which a client only asks about its own rights.
func matrixIsWrite(method string) bool {
	return method == http.MethodDelete || method == http.MethodPatch || method == http.MethodPut
}

// matrixTraffic is what a gateway has seen of one run.
type matrixTraffic struct {
	requests []matrixRequest
	fired    bool // the fault met its request
	wrote    bool // a write was passed to the API server
}

// matrixGateway is a proxy's middleware that spoils one request of each run.
type matrixGateway struct {
	cut func() // drops the proxy's connections

	mu      sync.Mutex
	armed   matrixCase
	traffic matrixTraffic
}

// arm begins a run. The zero case spoils nothing.
func (g *matrixGateway) arm(c matrixCase) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.armed, g.traffic = c, matrixTraffic{}
}

func (g *matrixGateway) seen() matrixTraffic {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.traffic
}

// note records a request, and returns the fault if it is the one to spoil.
func (g *matrixGateway) note(r *http.Request) (fault matrixFault, spoil bool) {
	request := matrixRequest{method: r.Method, path: matrixPlain(r.URL.Path), watch: watchRequest(r), occurrence: 1}
	g.mu.Lock()
	defer g.mu.Unlock()
	for slices.Contains(g.traffic.requests, request) {
		request.occurrence++
	}
	g.traffic.requests = append(g.traffic.requests, request)
	spoil = request == g.armed.request
	g.traffic.fired = g.traffic.fired || spoil
	return g.armed.fault, spoil
}

func (g *matrixGateway) middleware(next http.Handler) http.Handler {
	pass := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if matrixIsWrite(r.Method) {
			g.mu.Lock()
			g.traffic.wrote = true
			g.mu.Unlock()
		}
		next.ServeHTTP(w, r)
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fault, spoil := g.note(r)
		if !spoil {
			pass(w, r)
			return
		}
		if fault.cuts {
			g.cut()
		}
		fault.handle(w, r, pass)
	})
}
