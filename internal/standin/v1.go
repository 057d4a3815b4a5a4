package standin

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	// No CRD can have the group "federation", which has no dot, so V1Front renames this one.
	v1Group     = "federation.standin.test"
	v1Finalizer = "federation.kubernetes.io/delete-from-underlying-clusters"
)

var v1Cluster = kind{v1Group + "/v1beta1", "Cluster", false}

// FederationV1 copies every Deployment on the hub to every member. Its hub must run no garbage collector, and is
// used through V1Front.
var FederationV1 = System{
	hubKinds: []kind{v1Cluster},
	registration: func(m Member) string {
		return fmt.Sprintf(`{apiVersion: %s, kind: Cluster, metadata: {name: %s},
  spec: {serverAddressByClientCIDRs: [{clientCIDR: 0.0.0.0/0, serverAddress: %q}]}}`, v1Cluster.apiVersion, m.Name, m.Server)
	},
	reconcile: func(f *Federation) {
		f.each(f.hub, v1Cluster, func(a *attempt, cluster object) { f.probe(a, cluster, "Ready") })
		f.each(f.hub, deploymentKind, f.syncV1)
	},
}

func (f *Federation) syncV1(a *attempt, o object) {
	switch {
	case !has(o, v1Finalizer) && !terminating(o):
		a.patch(f.hub, o, `{"metadata":{"finalizers":[%q,%q]}}`, v1Finalizer, metav1.FinalizerOrphanDependents)
	case !has(o, v1Finalizer):
	case terminating(o) && has(o, metav1.FinalizerOrphanDependents):
		a.release(f.hub, o, v1Finalizer, metav1.FinalizerOrphanDependents)
	default:
		f.syncCopies(a, o, copyOf(o, o.GetLabels()), a.list(f.hub, v1Cluster, "", ""), v1Finalizer)
	}
}

// syncCopies keeps a copy in each member while o lives. Then it deletes them, and releases o once all are seen to be gone.
func (f *Federation) syncCopies(a *attempt, o, copied object, registrations []object, finalizer string) {
	waiting := false
	for _, registration := range registrations {
		switch member := f.members[registration.GetName()]; {
		case !ready(registration):
			waiting = true
		case terminating(o):
			waiting = a.delete(member, a.find(member, copied)) || waiting
		default:
			a.ensure(member, copied)
		}
	}
	if terminating(o) && !waiting {
		a.release(f.hub, o, finalizer)
	}
}

// V1Front is the middleware of a proxy that serves the group "federation" in front of a FederationV1 hub.
func V1Front(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.URL.Path = strings.Replace(r.URL.Path, "/apis/federation/", "/apis/"+v1Group+"/", 1)
		if r.URL.Query().Has("watch") {
			next.ServeHTTP(w, r) // the plugin watches only metadata, which names no group
			return
		}
		r.Header.Del("Accept-Encoding")
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		body := answer.Body.Bytes()
		if strings.Contains(answer.Header().Get("Content-Type"), "json") {
			body = bytes.ReplaceAll(body, []byte(v1Group), []byte("federation"))
		}
		maps.Copy(w.Header(), answer.Header())
		w.Header().Del("Content-Length")
		w.WriteHeader(answer.Code)
		_, _ = w.Write(body) // the client may have gone
	})
}
