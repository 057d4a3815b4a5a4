package cluster_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// These tests are about how an answer is read, whoever gives it. test/e2e has the API server's own.

type reply struct {
	code int
	body string
}

const (
	objectPath = "/api/v1/namespaces/ns/configmaps/a"
	listPath   = "/api/v1/namespaces/ns/configmaps"
	registered = "/apis/apiregistration.k8s.io/v1/apiservices"
	defined    = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
)

var (
	target    = api.Ref{Context: "c", APIVersion: "v1", Kind: "ConfigMap", Resource: "configmaps", Namespace: "ns", Name: "a", UID: "1"}
	html404   = reply{404, "<html>no route</html>"}
	empty200  = reply{200, ""}
	notFound  = reply{404, `{"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": 404, "reason": "NotFound", "details": {"name": "a"}}`}
	noRoute   = reply{404, `{"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": 404, "reason": "NotFound", "details": {}}`}
	forbidden = reply{403, `{"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": 403, "reason": "Forbidden"}`}
	found     = reply{200, `{"kind": "ConfigMap", "apiVersion": "v1", "metadata": {"name": "a", "namespace": "ns", "uid": "1"}}`}

	discovery = map[string]reply{
		"/version":      {200, `{"minor": "34"}`},
		"/api":          {200, `{"kind": "APIVersions", "versions": ["v1"]}`},
		"/api/v1":       {200, `{"kind": "APIResourceList", "groupVersion": "v1", "resources": [{"name": "configmaps", "kind": "ConfigMap", "namespaced": true}]}`},
		"/apis":         {200, `{"kind": "APIGroupList", "groups": [{"name": "apps", "versions": [{"groupVersion": "apps/v1", "version": "v1"}]}]}`},
		"/apis/apps/v1": {200, `{"kind": "APIResourceList", "groupVersion": "apps/v1", "resources": [{"name": "deployments", "kind": "Deployment"}]}`},
		registered:      {200, `{"kind": "APIServiceList", "items": [{"metadata": {"name": "v1."}}, {"metadata": {"name": "v1.apps"}}]}`},
	}
)

func (r reply) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	if strings.HasPrefix(r.body, "{") {
		w.Header().Set("Content-Type", "application/json")
	}
	w.WriteHeader(r.code)
	_, _ = io.WriteString(w, r.body)
}

// replying answers those paths as given, and discovery as a healthy server does.
func replying(replies map[string]reply) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		cmp.Or(replies[r.URL.Path], discovery[r.URL.Path], html404).ServeHTTP(w, r)
	}
}

func connect(t *testing.T, handler http.Handler) *cluster.Clusters {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	flags := genericclioptions.NewConfigFlags(false)
	flags.KubeConfig = new(filepath.Join(t.TempDir(), "kubeconfig"))
	kubeconfig := "{current-context: c, contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: '" + server.URL + "'}}]}"
	err := os.WriteFile(*flags.KubeConfig, []byte(kubeconfig), 0o600)
	clusters, unloaded := cluster.New(flags)
	if err = errors.Join(err, unloaded); err != nil {
		t.Fatal(err)
	}
	return clusters
}

func TestOnlyTheAPIServersWordMeansAbsent(t *testing.T) {
	configMaps := &snapshot.Type{GroupKind: schema.GroupKind{Kind: "ConfigMap"}, Version: "v1", Resource: "configmaps", Namespaced: true}
	for name, test := range map[string]struct {
		reply  reply
		absent bool
	}{
		"its 404 for that name": {notFound, true}, "its 404 for a route": {reply: noRoute}, "a gateway's 404": {reply: html404},
		"an empty 200": {reply: empty200}, "a 200 with no object": {reply: reply{200, "{}"}}, "a refusal": {reply: forbidden},
	} {
		c := connect(t, replying(map[string]reply{objectPath: test.reply, listPath: test.reply}))
		if _, err := c.Get(t.Context(), target); err == nil || errors.Is(err, cluster.ErrGone) != test.absent {
			t.Errorf("%s: Get says %v", name, err)
		}
		for _, whole := range []bool{false, true} {
			query := snapshot.Query{Type: configMaps, Namespace: "ns", Name: "a", Whole: whole}
			if objects, err := c.Read(t.Context(), "c", query); len(objects) > 0 || (err == nil) != test.absent {
				t.Errorf("%s: reading %+v gives %v, %v", name, query, objects, err)
			}
			query.Name = ""
			if objects, err := c.Read(t.Context(), "c", query); err == nil {
				t.Errorf("%s: listing %+v gives %v", name, query, objects)
			}
		}
	}
}

func TestDiscoveryIsTrustedOnlyWhenWhole(t *testing.T) {
	oneMore := reply{200, `{"kind": "APIServiceList", "items": [{"metadata": {"name": "v1.example.com"}}]}`}
	for name, test := range map[string]struct {
		replies map[string]reply
		whole   bool
	}{
		"a healthy server":                       {whole: true},
		"a registered group is missing":          {replies: map[string]reply{registered: oneMore}},
		"the core group is missing":              {replies: map[string]reply{"/api": html404}},
		"all other groups are missing":           {replies: map[string]reply{"/apis": {200, `{"kind": "APIGroupList"}`}}},
		"no right to check, but it is ready":     {replies: map[string]reply{registered: forbidden, "/readyz": {200, "ok"}}, whole: true},
		"no right to check, and it is not ready": {replies: map[string]reply{registered: forbidden, "/readyz": {500, "starting"}}},
		"an empty check, and it is not ready":    {replies: map[string]reply{registered: empty200, "/readyz": {500, "starting"}}},
		"no right to check, and it is stopping":  {replies: map[string]reply{registered: forbidden, "/readyz": {429, "later"}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			catalog, err := connect(t, replying(test.replies)).Catalog(t.Context(), "c")
			if err != nil || (catalog.Partial == nil) != test.whole {
				t.Errorf("%+v, %v", catalog, err)
			}
		})
	}
}

// Before 1.28, a server that starts may have deleted the APIService of a CRD, and call itself ready all the same.
func TestAnOldServersDiscoveryIsComparedWithItsCRDs(t *testing.T) {
	crd := func(served bool, established string) reply {
		return reply{200, fmt.Sprintf(`{"kind": "CustomResourceDefinition", "spec": {"versions": [{"served": %t}]},
			"status": {"conditions": [{"type": "Established", "status": %q}]}}`, served, established)}
	}
	const things = defined + "/things.example.com"
	for name, test := range map[string]struct {
		replies map[string]reply
		whole   bool
	}{
		"a CRD is missing":                       {replies: map[string]reply{things: crd(true, "True")}},
		"and the version is not known":           {replies: map[string]reply{things: crd(true, "True"), "/version": html404}},
		"it serves no version":                   {replies: map[string]reply{things: crd(false, "True")}, whole: true},
		"it is not established":                  {replies: map[string]reply{things: crd(true, "False")}, whole: true},
		"it has just gone":                       {replies: map[string]reply{things: {404, strings.Replace(notFound.body, `"a"`, `"things.example.com"`, 1)}}, whole: true},
		"no right to check, but it is ready":     {replies: map[string]reply{defined: forbidden}, whole: true},
		"no right to check, and it is not ready": {replies: map[string]reply{defined: forbidden, "/readyz": {500, "starting"}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			replies := map[string]reply{
				"/version": {200, `{"minor": "27"}`}, "/readyz": {200, "ok"},
				defined: {200, `{"kind": "CustomResourceDefinitionList", "items": [{"metadata": {"name": "things.example.com"}}]}`},
			}
			maps.Copy(replies, test.replies)
			catalog, err := connect(t, replying(replies)).Catalog(t.Context(), "c")
			if err != nil || (catalog.Partial == nil) != test.whole {
				t.Errorf("%+v, %v", catalog, err)
			}
		})
	}
}

func TestReadinessDoesNotVouchForAServerThatHasRestartedSince(t *testing.T) {
	before := replying(map[string]reply{
		registered: forbidden, "/readyz": {200, "ok"},
		"/apis": {200, `{"kind": "APIGroupList", "groups": [{"name": "apps", "versions": [{"groupVersion": "apps/v1", "version": "v1"}]},
			{"name": "example.com", "versions": [{"groupVersion": "example.com/v1", "version": "v1"}]}]}`},
		"/apis/example.com/v1": {200, `{"kind": "APIResourceList", "groupVersion": "example.com/v1", "resources": [{"name": "things", "kind": "Thing"}]}`},
	})
	starting := replying(map[string]reply{registered: forbidden, "/readyz": {500, "starting"}})
	var restarted atomic.Bool
	catalog, err := connect(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if restarted.Load() {
			starting(w, r)
			return
		}
		restarted.CompareAndSwap(false, r.URL.Path == "/readyz")
		before(w, r)
	})).Catalog(t.Context(), "c")
	if err != nil || catalog.Partial == nil {
		t.Errorf("want a partial catalog, got %+v, %v", catalog, err)
	}
}

func TestADeleteIsSentOnceAndJudgedByItsStatus(t *testing.T) {
	for name, test := range map[string]struct {
		reply   reply
		inDoubt bool
	}{
		"accepted": {reply: found}, "refused": {reply: forbidden},
		"a gateway's time-out, whatever it says": {reply{504, "admission webhook denied the request"}, true},
		"an empty 200":                           {empty200, true},
	} {
		var sent atomic.Int32
		err := connect(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			var options metav1.DeleteOptions
			if err := json.NewDecoder(r.Body).Decode(&options); err != nil || r.URL.Path != objectPath || *options.Preconditions.UID != target.UID {
				t.Errorf("%s got %+v, %v", r.URL, options, err)
			}
			sent.Add(1)
			w.Header().Set("Retry-After", "1")
			test.reply.ServeHTTP(w, r)
		})).Delete(t.Context(), target, cluster.DeleteOptions{Policy: api.Foreground})
		if cluster.InDoubt(err) != test.inDoubt || (err == nil) != (test.reply == found) || sent.Load() != 1 {
			t.Errorf("%s: %v, after %d requests", name, err, sent.Load())
		}
	}
}

func TestAListThatIsCutShortIsNoList(t *testing.T) {
	list, _ := (&metav1.PartialObjectMetadataList{Items: []metav1.PartialObjectMetadata{
		{ObjectMeta: metav1.ObjectMeta{Name: "a"}}, {ObjectMeta: metav1.ObjectMeta{Name: "b"}},
	}}).Marshal()
	envelope, _ := (&runtime.Unknown{TypeMeta: runtime.TypeMeta{Kind: "PartialObjectMetadataList"}, Raw: list}).Marshal()
	protobuf := "k8s\x00" + string(envelope)
	query := snapshot.Query{Type: &snapshot.Type{Version: "v1", Resource: "configmaps", Namespaced: true}, Namespace: "ns"}
	for _, whole := range []string{
		protobuf[:strings.Index(protobuf, string(list))+len(list)],
		`{"kind": "ConfigMapList", "items": [{"metadata": {"name": "a"}}, {"metadata": {"name": "b"}}]}`,
	} {
		for length := range len(whole) + 1 {
			c := connect(t, replying(map[string]reply{listPath: {200, whole[:length]}}))
			if objects, err := c.Read(t.Context(), "c", query); length == len(whole) && len(objects) != 2 || length < len(whole) && err == nil {
				t.Errorf("%q gives %d objects, and the error %v", whole[:length], len(objects), err)
			}
		}
	}
}
