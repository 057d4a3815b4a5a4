package e2e

import (
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
)

const backupFinalizer = "db.example.com/backup"

// withLabel gives an object a field. The API server records no field managers for one that was created empty.
func withLabel(o *unstructured.Unstructured) { o.SetLabels(map[string]string{"app": "db"}) }

// installOperator makes the traces that an operator leaves: a Deployment with a ready Pod, its
// rights, a fresh leader Lease, and its finalizer on an object. The test plays its part.
func (s sandbox) installOperator(name string, managed *unstructured.Unstructured, resource string) (deployment, lease *unstructured.Unstructured) {
	s.t.Helper()
	s.add(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: pg}}`)
	s.add(fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: pg},
		rules: [{apiGroups: [%q], resources: [%s], verbs: [get, list, watch, update]}]}`, managed.GroupVersionKind().Group, resource))
	s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: pg},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: pg}, subjects: [{kind: ServiceAccount, name: pg}]}`)
	deployment = s.add(`
apiVersion: apps/v1
kind: Deployment
metadata: {name: ` + name + `}
spec:
  selector: {matchLabels: {app: pg}}
  template:
    metadata: {labels: {app: pg}}
    spec: {serviceAccountName: pg, containers: [{name: main, image: example.invalid/app, envFrom: [{secretRef: {name: cloud}}]}]}`)
	pod := s.awaitListed("v1", "Pod", "app=pg", 1)[0]
	_, err := s.cluster.Patch(s.t.Context(), pod, yamlValue(s.t, `{status: {conditions: [{type: Ready, status: "True"}]}}`), "status")
	check(s.t, err)
	lease = s.add(fmt.Sprintf(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: 5f3a.example.com},
		spec: {holderIdentity: %s_1, leaseDurationSeconds: 3600, renewTime: %q}}`, pod.GetName(), time.Now().Format(metav1.RFC3339Micro)))

	client, err := s.cluster.Resource(managed.GroupVersionKind(), s.name)
	check(s.t, err)
	_, err = client.Patch(s.t.Context(), managed.GetName(), types.MergePatchType,
		fmt.Appendf(nil, `{"metadata": {"finalizers": [%q]}}`, backupFinalizer), metav1.PatchOptions{FieldManager: name})
	check(s.t, err)
	return deployment, lease
}

func TestWhyNamesAFinalizersController(t *testing.T) {
	s := soloSandbox(t)
	s.widgetCRD("v1")
	widget := s.widget("main", withLabel)
	deployment, lease := s.installOperator("pg-operator", widget, "widgets")
	target := "widgets." + s.name + ".example.com/main"
	run := s.cascade().follow(target, "--policy=background")

	s.why(target, "FinalizerHeld", "a guess", "Deployment/pg-operator", "which is running",
		"field manager pg-operator", "RoleBinding/pg", "5f3a.example.com is fresh", "kubectl logs")

	s.patch(deployment, `{spec: {replicas: 0}}`)
	s.patch(lease, `{spec: {renewTime: "2020-01-01T00:00:00.000000Z"}}`)
	s.why(target, "ControllerDown", "Deployment/pg-operator", "is not running", "last renewed at 2020", "--replicas=1", "left behind")

	s.finishes(run, func() { s.release(widget) }, widget)
}

func TestWhyMakesDoWithoutTheRightToReadRBAC(t *testing.T) {
	s := newSandbox(t)
	main := s.configMap("main", withLabel)
	s.installOperator("pg-operator", main, "configmaps")
	s.remove(main)

	s.through(s.user("view")).awaitCause("cm/main", "FinalizerHeld", "field manager pg-operator", "Deployment/pg-operator", "not all RBAC")
}

func TestWhyAfterAnOperatorWentWithItsNamespace(t *testing.T) {
	s := newSandbox(t)
	main := s.configMap("main", withLabel)
	s.installOperator(s.name, main, "configmaps") // a name that no other test's operator has
	run := s.cascade().follow("ns/"+s.name, "--verbatim", "--allow-blocked")

	gone := s.why("ns/"+s.name, "FinalizerHeld", "no controller", "field manager "+s.name, "left behind")
	s.finishes(run, func() { gone.paste("--yes") }, s.namespace)
}
