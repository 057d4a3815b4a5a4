package e2e

import (
	"context"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// wantNoOutput fails if one of the texts is on stdout or stderr, in any letter case.
func (r result) wantNoOutput(texts ...string) result {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(strings.ToLower(r.output()), strings.ToLower(text)) {
			r.t.Errorf("want no %q in the output\n%s", text, r)
		}
	}
	return r
}

// wantRefusalInTerminal fails unless the plugin exits with 1 before it asks anything.
func (p plugin) wantRefusalInTerminal(args ...string) {
	p.t.Helper()
	run := p.startInTerminal(args...)
	run.await("refusing", func(got result) bool {
		if strings.Contains(got.stderr, asksYesOrNo) || strings.Contains(got.stderr, asksForName) {
			p.t.Fatalf("want a refusal, not a question\n%s", got)
		}
		return run.hasExited()
	})
	run.wait().wantExit(1)
}

func TestOrphanIsRefusedWhenTheOtherOwnerIsTerminating(t *testing.T) {
	s := newSandbox(t)
	a, b := s.configMap("a"), s.configMap("b", onHold)
	data := s.configMap("data", under(a), under(b))
	s.remove(b) // once a has let go of data, it goes with b
	p, proxy := s.proxied()

	p.run("delete", "cm/a", "--policy=orphan", "--yes").wantExit(1)

	wantOnlyReads(t, proxy)
	s.want(stateKept, a, data)
}

func TestAnotherDeleteTakesWhatOrphanWasToKeep(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("a")
	dependent := s.configMap("only-copy", under(owner))
	sent := newGate()
	p, _ := s.proxied(inject(t, deleteRequest, sent.hold))

	run := p.start("delete", "cm/a", "--policy=orphan", "--yes")
	sent.meanwhile(run, func() {
		s.remove(owner)
		s.await(stateGone, dependent)
	})

	run.wait().wantError("only-copy")
}

// TestTheOrphanSwitch covers the edit that tells Flux to leave a Kustomization's objects: spec.deletionPolicy.
func TestTheOrphanSwitch(t *testing.T) {
	t.Parallel()
	c := startLab(t, lab.Spec{Name: "flux", ControllerFlags: lab.FastControllers}).Clusters[0]
	fluxKustomization.finalize(t, c, "finalizers.fluxcd.io", func(ctx context.Context, k *unstructured.Unstructured) bool {
		return specField(k, "wait") != true && (specField(k, "deletionPolicy") == "Orphan" ||
			deleteDeployed(ctx, c, metav1.DeletePropagationBackground, func(o *unstructured.Unstructured) bool {
				return o.GetNamespace() == k.GetNamespace() && o.GetLabels()[fluxKustomization.Group+"/name"] == k.GetName()
			}))
	})
	for name, run := range map[string]func(busyKustomization){
		"stays when a gateway times out after the DELETE": busyKustomization.replyIsA504,
		"is not skipped when the spec cannot be read":     busyKustomization.specIsForbidden,
		"is set again when a parent takes it off":         busyKustomization.parentTakesTheSwitchOff,
		"is set so that a parent leaves it on":            busyKustomization.parentIsToldToKeepOff,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			k := busyKustomization{sandbox: sandboxIn(t, c, uniqueName(t))}
			// An error that quotes this name must not pass for an admission webhook's refusal.
			k.manager, k.deployed = deployByFlux(k.sandbox, fluxKustomization, "webhook-receiver", `{prune: true, wait: true}`)
			run(k)
		})
	}
}

// busyKustomization is one that Flux does not finalize until finish is called, as when it waits for a rollout.
type busyKustomization struct {
	sandbox
	manager, deployed *unstructured.Unstructured
}

var orphanTheKustomization = []string{"delete", "kustomization/webhook-receiver", "--policy=orphan"}

// startOrphan returns a delete that has been accepted.
func (k busyKustomization) startOrphan(p plugin) *running {
	k.t.Helper()
	run := p.withFlags("--yes").start(orphanTheKustomization...)
	run.await("deleting", func(result) bool { return isTerminating(k.mustGet(k.manager)) })
	return run
}

// finish lets Flux finalize, and fails unless the delete succeeds and leaves what was deployed.
func (k busyKustomization) finish(run *running) result {
	k.t.Helper()
	k.patch(k.manager, `{spec: {wait: null}}`)
	got := run.wait().wantExit(0)
	k.want(stateGone, k.manager)
	k.want(stateKept, k.deployed)
	return got
}

func (k busyKustomization) replyIsA504() {
	p, proxy := k.proxied(inject(k.t, deleteRequest, func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		next.ServeHTTP(httptest.NewRecorder(), r)
		gatewayPage(http.StatusGatewayTimeout)(w, r, next)
	}))

	run := k.startOrphan(p)
	k.stillFollowing(run)

	k.finish(run).wantNoOutput("Nothing was deleted")
	requests := proxy.Requests()
	for _, r := range requests[slices.IndexFunc(requests, func(r lab.Request) bool { return r.Method == http.MethodDelete }):] {
		if r.Method == http.MethodPatch {
			k.t.Errorf("the DELETE was followed by %s %s", r, r.Body)
		}
	}
}

func (k busyKustomization) specIsForbidden() {
	p, proxy := k.proxied(inject(k.t, func(r *http.Request) bool {
		return r.Method == http.MethodGet && strings.Contains(r.URL.Path, "/kustomizations") && !asksForMetadata(r)
	}, failWith(http.StatusForbidden, metav1.StatusReasonForbidden)))

	p.wantRefusalInTerminal(orphanTheKustomization...)
	p.withFlags("--yes", "--allow-incomplete", "--allow-blocked", "--wait=false").run(orphanTheKustomization...).wantExit(1)

	wantOnlyReads(k.t, proxy)
}

func (k busyKustomization) parentTakesTheSwitchOff() {
	run := k.startOrphan(k.cascade())

	k.patch(k.manager, `{spec: {deletionPolicy: null}}`)

	run.await("setting the switch again", func(result) bool { return specField(k.mustGet(k.manager), "deletionPolicy") == "Orphan" })
	k.finish(run)
}

// A parent Kustomization strips the fields of every manager whose name starts with kubectl, and overwrites those that
// Git sets, unless the child is marked as not to be reconciled.
func (k busyKustomization) parentIsToldToKeepOff() {
	k.patch(k.manager, `{metadata: {labels: {kustomize.toolkit.fluxcd.io/name: parent, kustomize.toolkit.fluxcd.io/namespace: $NS}}}`)

	run := k.startOrphan(k.cascade())

	now := k.mustGet(k.manager)
	if got := now.GetAnnotations()["kustomize.toolkit.fluxcd.io/reconcile"]; got != "disabled" {
		k.t.Errorf("the reconcile annotation is %q, want disabled", got)
	}
	for _, entry := range now.GetManagedFields() {
		if strings.HasPrefix(entry.Manager, "kubectl") {
			k.t.Errorf("the edit was made as %s", entry.Manager)
		}
	}
	k.finish(run)
}
