package e2e

import (
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// patience bounds every wait. Only a failing test uses it up.
const patience = 2 * time.Minute

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// eventually polls until attempt succeeds, and fails the test with its last error if it never does.
func eventually(t *testing.T, attempt func() error) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for pause := 20 * time.Millisecond; ; pause = min(2*pause, time.Second) {
		err := attempt()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("after %s: %v", patience, err)
		}
		time.Sleep(pause)
	}
}

var (
	namesMade   atomic.Int32
	notDNSLabel = regexp.MustCompile(`[^a-z0-9]+`)
)

// uniqueName returns a DNS label that recalls the test and is never returned again.
func uniqueName(t *testing.T) string {
	name := notDNSLabel.ReplaceAllString(strings.ToLower(strings.TrimPrefix(t.Name(), "Test")), "-")
	return fmt.Sprintf("%.30s-%d", name, namesMade.Add(1))
}

// create makes the objects in a manifest; see lab.Cluster.CreateObjects.
func create(t *testing.T, c *lab.Cluster, manifest string) []*unstructured.Unstructured {
	t.Helper()
	objects, err := c.Create(t.Context(), manifest)
	check(t, err)
	return objects
}

func snapshot(t *testing.T, c *lab.Cluster, kinds ...string) lab.Snapshot {
	t.Helper()
	s, err := c.Snapshot(t.Context(), kinds...)
	check(t, err)
	return s
}

// startProxy puts a recording proxy in front of c until the test ends. Its Name is a context in the lab's kubeconfig.
func startProxy(t *testing.T, c *lab.Cluster, middleware ...lab.Middleware) *lab.Proxy {
	t.Helper()
	p, err := c.Proxy(uniqueName(t), middleware...)
	check(t, err)
	t.Cleanup(p.Close)
	return p
}

// objectState is how far an object's deletion has come, in the words that the cases use.
type objectState string

const (
	stateKept  objectState = "kept"  // not terminating
	stateStuck objectState = "stuck" // terminating
	stateGone  objectState = "gone"  // its UID no longer exists
)

// reread returns what now has the object's name, or nil.
func reread(t *testing.T, c *lab.Cluster, object *unstructured.Unstructured) *unstructured.Unstructured {
	t.Helper()
	resource, err := c.Resource(object.GroupVersionKind(), object.GetNamespace())
	check(t, err)
	now, err := resource.Get(t.Context(), object.GetName(), metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	check(t, err)
	return now
}

func stateOf(t *testing.T, c *lab.Cluster, object *unstructured.Unstructured) objectState {
	t.Helper()
	switch now := reread(t, c, object); {
	case now == nil || now.GetUID() != object.GetUID():
		return stateGone
	case now.GetDeletionTimestamp() != nil:
		return stateStuck
	}
	return stateKept
}

func compareStates(t *testing.T, c *lab.Cluster, want objectState, objects []*unstructured.Unstructured) error {
	t.Helper()
	for _, object := range objects {
		if got := stateOf(t, c, object); got != want {
			return fmt.Errorf("%s %s is %s, want %s", object.GetKind(), object.GetName(), got, want)
		}
	}
	return nil
}

// wantState fails unless the objects are in that state right now.
func wantState(t *testing.T, c *lab.Cluster, want objectState, objects ...*unstructured.Unstructured) {
	t.Helper()
	check(t, compareStates(t, c, want, objects))
}

// awaitState waits until the objects are in that state.
func awaitState(t *testing.T, c *lab.Cluster, want objectState, objects ...*unstructured.Unstructured) {
	t.Helper()
	eventually(t, func() error { return compareStates(t, c, want, objects) })
}

// olderThan reports whether a cluster's Kubernetes is older than a release such as 1.30. An empty one is none.
func olderThan(t *testing.T, c *lab.Cluster, release string) bool {
	t.Helper()
	info, err := c.Client.Discovery().ServerVersion()
	check(t, err)
	return release != "" && version.MustParseGeneric(info.GitVersion).LessThan(version.MustParseGeneric(release))
}

// since passes over a test of something that Kubernetes does only from a later release than the cluster's.
func since(t *testing.T, c *lab.Cluster, release string) {
	t.Helper()
	if olderThan(t, c, release) {
		t.Skipf("Kubernetes behaves like this only from %s", release)
	}
}
