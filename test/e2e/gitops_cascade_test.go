package e2e

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

func TestGitOps(t *testing.T) {
	t.Parallel()
	l := startLab(t, lab.Named("hub", "prod")...)
	hub, prod := l.Cluster("hub"), l.Cluster("prod")
	runArgoCD(t, hub, prod)
	runFlux(t, hub)
	runCrossplane(t, prod)
	runDiskDriver(t, prod)

	t.Run("three systems chain across two clusters", func(t *testing.T) {
		t.Parallel()
		chainOfThreeSystems(t, hub, prod)
	})
	for name, deploy := range map[string]gitopsDeployment{
		"Application": deployByArgoCD, "Kustomization": deployByKustomization, "HelmRelease": deployByHelmRelease,
	} {
		t.Run(name+" is orphaned by its own switch", func(t *testing.T) {
			t.Parallel()
			orphanBySwitch(sandboxIn(t, hub, uniqueName(t)), deploy)
		})
	}
}

func chainOfThreeSystems(t *testing.T, hub, prod *lab.Cluster) {
	load := func(c *lab.Cluster, file string) []*unstructured.Unstructured {
		manifest, err := os.ReadFile("testdata/gitops/" + file)
		check(t, err)
		return create(t, c, strings.ReplaceAll(string(manifest), "$MEMBER", prod.Server))
	}
	onHub, deployed := load(hub, "hub.yaml"), load(prod, "member.yaml")
	app, database := onHub[len(onHub)-1], deployed[len(deployed)-1]
	bystander := sandboxIn(t, prod, "till").configMap("settings", func(o *unstructured.Unstructured) {
		o.SetLabels(map[string]string{"app.kubernetes.io/instance": "shop"})
	})
	eventually(t, func() error {
		claim, err := prod.Client.CoreV1().PersistentVolumeClaims("shop").Get(t.Context(), "data", metav1.GetOptions{})
		if err == nil && claim.Status.Phase != corev1.ClaimBound {
			err = fmt.Errorf("the claim is %s", claim.Status.Phase)
		}
		return err
	})
	p := cascade(t, hub.Lab, "--context", "hub", "-n", "argocd")

	planned := p.run("plan", "application/shop", "-o", "json").wantExit(0).plan()
	planned.wantFate("deleted", "Application/shop", "Namespace/shop", "ServiceAccount/default", "ConfigMap/kube-root-ca.crt",
		"PersistentVolumeClaim/data", "PersistentVolume/disk", "Database/orders", "XDatabase/orders-1", "Instance/sql")
	var ancestry []string
	for o := planned.object(database.GetUID()); o.Fate != ""; o = planned.object(o.Parent.UID) {
		ancestry = append(ancestry, o.Context+":"+o.Kind)
	}
	if want := []string{"prod:Instance", "prod:XDatabase", "prod:Database", "prod:Namespace", "hub:Application"}; !slices.Equal(ancestry, want) {
		t.Errorf("the database goes by way of %v, want %v", ancestry, want)
	}
	if len(planned.DataLoss) != 2 || strings.Contains(planned.from.output(), "hunter2") {
		t.Errorf("want two losses, and nothing of the Secret\n%s", planned.from)
	}
	p.run("plan", "application/shop").wantExit(0).wantOutput("orders-prod", "200Gi")

	// Neither Argo CD nor Crossplane waits for the cloud database. The plugin does.
	run := p.start("delete", "application/shop", "--yes", "--allow-data-loss")
	awaitState(t, hub, stateGone, app)
	awaitState(t, prod, stateStuck, database)
	cascade(t, hub.Lab, "--context", "prod").run("why", "instance/sql").wantExit(2).wantOutput("deletion protection is on")
	if run.hasExited() {
		t.Fatalf("delete ended while the database was still there\n%s", run.wait())
	}
	_, err := prod.Patch(t.Context(), database, map[string]any{"status": nil})
	check(t, err)
	run.wait().wantExit(0)
	wantState(t, prod, stateGone, deployed...)
	wantState(t, prod, stateKept, bystander)
	wantState(t, hub, stateKept, onHub[:len(onHub)-1]...)
}

// gitopsDeployment makes a manager of that name, and the ConfigMap that it has deployed.
type gitopsDeployment func(s sandbox, name string) (manager, deployed *unstructured.Unstructured)

func deployByArgoCD(s sandbox, name string) (manager, deployed *unstructured.Unstructured) {
	s.add(fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: %s}, spec: {destinations: [{server: "*", namespace: "*"}]}}`, name))
	return s.add(fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %[1]s, finalizers: [resources-finalizer.argocd.argoproj.io]}
spec: {project: %[1]s, destination: {name: in-cluster}}`, name)),
		s.add(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %[1]s, annotations: {argocd.argoproj.io/tracking-id: "%[1]s:/ConfigMap:$NS/%[1]s"}}}`, name))
}

func deployByKustomization(s sandbox, name string) (manager, deployed *unstructured.Unstructured) {
	return deployByFlux(s, fluxKustomization, name, `{prune: true}`)
}

func deployByHelmRelease(s sandbox, name string) (manager, deployed *unstructured.Unstructured) {
	s.add(fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata: {name: sh.helm.release.v1.%[1]s.v1, labels: {owner: helm, name: %[1]s, version: "1", status: deployed}}
stringData: {release: %[2]s}`, name, helmRecord(s.t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: "+name+"}}")))
	return deployByFlux(s, fluxHelmRelease, name, `{uninstall: {keepHistory: true}}`)
}

func deployByFlux(s sandbox, kind customKind, name, spec string) (manager, deployed *unstructured.Unstructured) {
	return s.add(fmt.Sprintf(`
apiVersion: %[1]s
kind: %[2]s
metadata: {name: %[3]s, finalizers: [finalizers.fluxcd.io]}
spec: %[4]s
status:
  inventory: {entries: [{id: $NS_%[3]s__ConfigMap, v: v1}]}
  storageNamespace: $NS
  history: [{name: %[3]s, namespace: $NS, version: 1}]`, kind.GroupVersion(), kind.Kind, name, spec)),
		s.add(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %[1]s, labels: {%[2]s/name: %[1]s, %[2]s/namespace: $NS}}}`, name, kind.Group))
}

// helmRecord encodes a release as Helm stores it.
func helmRecord(t *testing.T, manifest string) string {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	check(t, errors.Join(json.NewEncoder(w).Encode(map[string]string{"manifest": manifest}), w.Close()))
	return base64.StdEncoding.EncodeToString(zipped.Bytes())
}

func orphanBySwitch(s sandbox, deploy gitopsDeployment) {
	manager, deployed := deploy(s, "kept")
	target := manager.GetKind() + "/kept"

	refusing, proxy := s.proxied(inject(s.t, deleteRequest, failWith(http.StatusForbidden, metav1.StatusReasonForbidden)))
	refusing.run("delete", target, "--policy=orphan", "--yes").wantExit(1)
	var writes []string
	for _, r := range proxy.Requests() {
		if isWrite(r.Method, r.URL) {
			writes = append(writes, r.Method)
		}
	}
	if want := []string{http.MethodPatch, http.MethodDelete, http.MethodPatch}; !slices.Equal(writes, want) {
		s.t.Errorf("the plugin sent %v, want %v", writes, want)
	}
	now := s.mustGet(manager)
	if diff := cmp.Diff([]any{manager.GetFinalizers(), manager.Object["spec"]}, []any{now.GetFinalizers(), now.Object["spec"]}); diff != "" {
		s.t.Fatalf("the switch was not put back (-before +after):\n%s", diff)
	}

	p := s.cascade()
	p.run("delete", target, "--policy=orphan", "--yes").wantExit(0)
	s.want(stateGone, manager)

	// Brought back over what it kept, it has the spec and the finalizers that it had before the switch.
	p.run("undo", "--yes").wantExit(0)
	now = s.mustGet(manager)
	if diff := cmp.Diff([]any{manager.GetFinalizers(), manager.Object["spec"]}, []any{now.GetFinalizers(), now.Object["spec"]}); diff != "" {
		s.t.Errorf("undo brought back another manager (-before +after):\n%s", diff)
	}

	// The bare policy keeps nothing, so it was the switch that did.
	other, taken := deploy(s, "taken")
	s.cascade().run("delete", other.GetKind()+"/taken", "--policy=orphan", "--verbatim", "--yes").wantExit(0)
	s.want(stateGone, other, taken)
	s.want(stateKept, deployed)
}
