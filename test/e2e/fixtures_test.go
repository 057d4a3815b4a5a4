package e2e

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"
)

func yamlValue(t *testing.T, text string) (value map[string]any) {
	t.Helper()
	check(t, yaml.Unmarshal([]byte(text), &value))
	return value
}

// kindNames returns Kind/name for each object, as planJSON.wantFate takes them.
func kindNames(objects ...*unstructured.Unstructured) (names []string) {
	for _, o := range objects {
		names = append(names, o.GetKind()+"/"+o.GetName())
	}
	return names
}

// pair makes the ConfigMap a and its dependent b.
func (s sandbox) pair() []*unstructured.Unstructured {
	s.t.Helper()
	a := s.configMap("a")
	return []*unstructured.Unstructured{a, s.configMap("b", under(a))}
}

// slowCascade makes the ConfigMap a and returns a dependent that outlasts it until released. Kubernetes does not wait
// for that one, so only a plugin that really follows it can know when the delete is over.
func (s sandbox) slowCascade() (owner, straggler *unstructured.Unstructured) {
	s.t.Helper()
	owner = s.configMap("a")
	return owner, s.configMap("straggler", looselyUnder(owner), onHold)
}

// deployment returns a new Deployment, its ReplicaSet and its Pods, in that order.
func (s sandbox) deployment(name string, replicas int) []*unstructured.Unstructured {
	s.t.Helper()
	deployment := s.add(fmt.Sprintf(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: %[1]s, labels: {app: %[1]s}}
spec:
  replicas: %[2]d
  selector: {matchLabels: {app: %[1]s}}
  template:
    metadata: {labels: {app: %[1]s}}
    spec: {containers: [{name: main, image: example.invalid/app}]}`, name, replicas))
	all := append([]*unstructured.Unstructured{deployment}, s.awaitListed("apps/v1", "ReplicaSet", "app="+name, 1)...)
	return append(all, s.awaitListed("v1", "Pod", "app="+name, replicas)...)
}

// awaitListed waits until a controller has made this many objects, and returns them.
func (s sandbox) awaitListed(apiVersion, kind, selector string, count int) (objects []*unstructured.Unstructured) {
	s.t.Helper()
	resource, err := s.cluster.Resource(schema.FromAPIVersionAndKind(apiVersion, kind), s.name)
	check(s.t, err)
	eventually(s.t, func() error {
		list, err := resource.List(s.t.Context(), metav1.ListOptions{LabelSelector: selector})
		check(s.t, err)
		if len(list.Items) != count {
			return fmt.Errorf("%d of %d %ss with %s", len(list.Items), count, kind, selector)
		}
		for i := range list.Items {
			objects = append(objects, &list.Items[i])
		}
		return nil
	})
	return objects
}

// boundClaim makes a claim and its 200Gi volume, which the controller manager itself can delete.
func (s sandbox) boundClaim(name, reclaimPolicy string, traits ...trait) (claim, volume *unstructured.Unstructured) {
	s.t.Helper()
	volume = s.add(fmt.Sprintf(`
apiVersion: v1
kind: PersistentVolume
metadata: {name: $NS-%[1]s}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 200Gi}
  persistentVolumeReclaimPolicy: %[2]s
  hostPath: {path: /tmp/cascade-never-created/$NS-%[1]s}`, name, reclaimPolicy))
	s.awaitPhase(volume, "Available") // or the claim would wait for the controller's next round
	claim = s.add(fmt.Sprintf(`
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: %[1]s}
spec: {accessModes: [ReadWriteOnce], volumeName: $NS-%[1]s, resources: {requests: {storage: 200Gi}}}`, name), traits...)
	s.awaitPhase(claim, "Bound")
	return claim, volume
}

func (s sandbox) awaitPhase(object *unstructured.Unstructured, want string) {
	s.t.Helper()
	eventually(s.t, func() error {
		if phase, _, _ := unstructured.NestedString(s.mustGet(object).Object, "status", "phase"); phase != want {
			return fmt.Errorf("%s is %s, want %s", object.GetName(), phase, want)
		}
		return nil
	})
}

// podOnClaim makes a scheduled Pod that mounts a claim.
func (s sandbox) podOnClaim(name, claim, phase string) *unstructured.Unstructured {
	s.t.Helper()
	s.add(`{apiVersion: v1, kind: Node, metadata: {name: $NS}}`)
	return s.add(fmt.Sprintf(`
apiVersion: v1
kind: Pod
metadata: {name: %s}
spec:
  nodeName: $NS
  containers: [{name: main, image: example.invalid/app}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: %s}}]
status: {phase: %s}`, name, claim, phase))
}

// widgetCRD defines the kind Widget in a group of this sandbox's own. The first version is the one stored.
func (s sandbox) widgetCRD(versions ...string) *unstructured.Unstructured {
	s.t.Helper()
	return s.add(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.$NS.example.com}
spec:
  group: $NS.example.com
  scope: Namespaced
  names: {kind: Widget, plural: widgets}
  versions: ` + widgetVersions(versions...))
}

func widgetVersions(versions ...string) string {
	var entries []string
	for i, version := range versions {
		entries = append(entries, fmt.Sprintf(`{name: %s, served: true, storage: %t, schema: {openAPIV3Schema: {type: object}}}`, version, i == 0))
	}
	return "[" + strings.Join(entries, ", ") + "]"
}

func (s sandbox) widget(name string, traits ...trait) *unstructured.Unstructured {
	s.t.Helper()
	return s.add(fmt.Sprintf(`{apiVersion: $NS.example.com/v1, kind: Widget, metadata: {name: %s}}`, name), traits...)
}
