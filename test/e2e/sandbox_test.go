package e2e

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// sandbox is a namespace of one test's own, with shorthands for filling and checking it.
type sandbox struct {
	t         *testing.T
	cluster   *lab.Cluster
	name      string
	namespace *unstructured.Unstructured
	crowded   bool // other tests use the cluster at the same time
}

// newSandbox makes the test parallel and gives it a namespace in the shared cluster.
func newSandbox(t *testing.T) sandbox {
	t.Helper()
	t.Parallel()
	s := soloSandbox(t)
	s.crowded = true
	return s
}

// soloSandbox is newSandbox for a test that adds or removes a CRD, and so runs alone: discovery is briefly incomplete
// then, which the other tests' plans would report as a gap.
func soloSandbox(t *testing.T) sandbox {
	t.Helper()
	return sandboxIn(t, shared(t), uniqueName(t))
}

func sandboxIn(t *testing.T, c *lab.Cluster, name string) sandbox {
	t.Helper()
	s := sandbox{t: t, cluster: c, name: name}
	s.namespace = s.add(`{apiVersion: v1, kind: Namespace, metadata: {name: $NS}}`)
	eventually(t, func() error { // so that what the controllers add does not arrive in the middle of the test
		if _, err := c.Client.CoreV1().ServiceAccounts(name).Get(t.Context(), "default", metav1.GetOptions{}); err != nil {
			return err
		}
		_, err := c.Client.CoreV1().ConfigMaps(name).Get(t.Context(), "kube-root-ca.crt", metav1.GetOptions{})
		return err
	})
	return s
}

// cascade returns the plugin, pointed at this namespace.
func (s sandbox) cascade() plugin { return s.through(s.cluster.Context) }

// through returns the plugin with a kubeconfig that has only this context, pointed at this namespace.
func (s sandbox) through(context lab.Context) plugin {
	context.Namespace = s.name
	return cascade(s.t, s.cluster.Lab).withContexts(context)
}

// proxied returns the plugin behind a recording proxy.
func (s sandbox) proxied(middleware ...lab.Middleware) (plugin, *lab.Proxy) {
	s.t.Helper()
	proxy := startProxy(s.t, s.cluster, middleware...)
	return s.through(proxy.Context), proxy
}

// user returns a context whose user has only this ClusterRole, in only this namespace.
func (s sandbox) user(clusterRole string) lab.Context {
	s.t.Helper()
	user, err := s.cluster.AddUser(s.t.Context(), uniqueName(s.t), clusterRole, s.name)
	check(s.t, err)
	return user
}

// trait changes an object before it is created.
type trait func(*unstructured.Unstructured)

// add creates one object, in this namespace if its kind has namespaces. $NS in the manifest is the namespace's name.
func (s sandbox) add(manifest string, traits ...trait) *unstructured.Unstructured {
	s.t.Helper()
	objects, err := lab.Decode(strings.ReplaceAll(manifest, "$NS", s.name))
	check(s.t, err)
	if kind := objects[0].GetKind(); s.crowded && (kind == "CustomResourceDefinition" || kind == "APIService") {
		s.t.Fatalf("a %s changes discovery under the other tests: use soloSandbox", kind)
	}
	objects[0].SetNamespace(s.name)
	for _, apply := range traits {
		apply(objects[0])
	}
	objects, err = s.cluster.CreateObjects(s.t.Context(), objects[0])
	check(s.t, err)
	return objects[0]
}

func (s sandbox) configMap(name string, traits ...trait) *unstructured.Unstructured {
	s.t.Helper()
	return s.add(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %q}}`, name), traits...)
}

func (s sandbox) clusterRole(name string, traits ...trait) *unstructured.Unstructured {
	s.t.Helper()
	return s.add(fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: %q}}`, name), traits...)
}

const holdFinalizer = "example.com/hold"

// onHold adds a finalizer that only sandbox.release removes.
func onHold(o *unstructured.Unstructured) { o.SetFinalizers(append(o.GetFinalizers(), holdFinalizer)) }

// under adds a blocking owner reference.
func under(owner *unstructured.Unstructured) trait { return referTo(owner, true, false) }

// looselyUnder adds an owner reference that Kubernetes never waits for.
func looselyUnder(owner *unstructured.Unstructured) trait { return referTo(owner, false, false) }

// managedBy adds a blocking controller reference.
func managedBy(owner *unstructured.Unstructured) trait { return referTo(owner, true, true) }

func referTo(owner *unstructured.Unstructured, blocking, controller bool) trait {
	return func(o *unstructured.Unstructured) {
		o.SetOwnerReferences(append(o.GetOwnerReferences(), metav1.OwnerReference{
			APIVersion: owner.GetAPIVersion(), Kind: owner.GetKind(), Name: owner.GetName(), UID: owner.GetUID(),
			BlockOwnerDeletion: &blocking, Controller: &controller,
		}))
	}
}

// get returns what now has the object's name, or nil.
func (s sandbox) get(object *unstructured.Unstructured) *unstructured.Unstructured {
	s.t.Helper()
	return reread(s.t, s.cluster, object)
}

// mustGet is get for an object that has to be there.
func (s sandbox) mustGet(object *unstructured.Unstructured) *unstructured.Unstructured {
	s.t.Helper()
	now := s.get(object)
	if now == nil {
		s.t.Fatalf("%s %s has gone", object.GetKind(), object.GetName())
	}
	return now
}

// patch sends a merge patch, given as YAML.
func (s sandbox) patch(object *unstructured.Unstructured, patch string) {
	s.t.Helper()
	_, err := s.cluster.Patch(s.t.Context(), object, yamlValue(s.t, strings.ReplaceAll(patch, "$NS", s.name)))
	check(s.t, err)
}

// release takes off the hold, as the finalizer's controller would.
func (s sandbox) release(object *unstructured.Unstructured) {
	s.t.Helper()
	s.patch(object, `{metadata: {finalizers: null}}`)
}

// remove deletes an object behind the plugin's back.
func (s sandbox) remove(object *unstructured.Unstructured) {
	s.t.Helper()
	resource, err := s.cluster.Resource(object.GroupVersionKind(), object.GetNamespace())
	check(s.t, err)
	check(s.t, resource.Delete(s.t.Context(), object.GetName(), metav1.DeleteOptions{}))
}

func (s sandbox) want(state objectState, objects ...*unstructured.Unstructured) {
	s.t.Helper()
	if state == stateKept {
		s.awaitCollector() // or it might only have been too early to tell
	}
	wantState(s.t, s.cluster, state, objects...)
}

func (s sandbox) await(state objectState, objects ...*unstructured.Unstructured) {
	s.t.Helper()
	awaitState(s.t, s.cluster, state, objects...)
}

// awaitCollector returns once the garbage collector has seen every earlier change to a ConfigMap or a ClusterRole. It
// plants one of each with an owner that never existed, and waits for them to be collected.
func (s sandbox) awaitCollector() {
	s.t.Helper()
	var nobody unstructured.Unstructured
	nobody.SetAPIVersion("rbac.authorization.k8s.io/v1")
	nobody.SetKind("ClusterRole")
	nobody.SetName("nobody")
	nobody.SetUID(uuid.NewUUID())
	name := "canary-" + string(nobody.GetUID())
	outOfTheWay := func(o *unstructured.Unstructured) { o.SetNamespace("kube-public") }
	s.await(stateGone, s.configMap(name, under(&nobody), outOfTheWay), s.clusterRole(name, under(&nobody)))
}
