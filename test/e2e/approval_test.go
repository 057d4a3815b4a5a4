package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// declines fails unless the plugin is still waiting for an answer, and a no then leaves these objects.
func (s sandbox) declines(run *running, kept ...*unstructured.Unstructured) {
	s.t.Helper()
	s.stillFollowing(run)
	run.answer("n")
	run.wait().wantExit(1)
	s.want(stateKept, kept...)
}

// handOver makes owner the controller and only owner of an object that exists.
func (s sandbox) handOver(object, owner *unstructured.Unstructured) {
	s.t.Helper()
	s.patch(object, fmt.Sprintf(`{metadata: {ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %q, controller: true}]}}`,
		owner.GetAPIVersion(), owner.GetKind(), owner.GetName(), owner.GetUID()))
}

func TestAYesTypedTwiceDoesNotAnswerTheSecondPrompt(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("a")

	run := s.cascade().startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
	latecomer := s.configMap("latecomer", under(owner))
	run.answer("y\ny")

	s.declines(run.awaitPrompt(asksYesOrNo, 2), owner, latecomer)
}

func TestAYesTypedWhilePlanningIsNoAnswer(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	scanning := newGate()
	p, _ := s.proxied(inject(t, listOf("secrets"), scanning.hold))

	run := p.startInTerminal("delete", "cm/a")
	scanning.meanwhile(run, func() {
		run.answer("yes")
		run.awaitOutput("yes") // the terminal's echo
	})

	s.declines(run.awaitPrompt(asksYesOrNo, 1), pair...)
}

// justBeforeThePlan makes a ConfigMap as a second begins. Creation times are in whole seconds, so it will most likely
// look no older than a plan that is made next.
func (s sandbox) justBeforeThePlan(name string) *unstructured.Unstructured {
	s.t.Helper()
	time.Sleep(time.Until(time.Now().Truncate(time.Second).Add(time.Second)))
	return s.configMap(name)
}

func TestAnOlderObjectAdoptedAfterASavedPlanIsMore(t *testing.T) {
	s := newSandbox(t)
	p, proxy := s.proxied()
	owner, older := s.configMap("a"), s.justBeforeThePlan("veteran")
	file := p.savePlan("cm/a")

	s.handOver(older, owner)

	p.run("delete", "--plan", file, "--yes").wantError("veteran")
	wantOnlyReads(t, proxy)
}

func TestAnOlderObjectAdoptedAtThePromptIsMore(t *testing.T) {
	s := newSandbox(t)
	owner, older := s.configMap("a"), s.justBeforeThePlan("veteran")

	run := s.cascade().startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
	s.handOver(older, owner)
	run.answer("y")

	run.awaitPrompt(asksYesOrNo, 2).soFar().wantOutput("veteran")
	s.declines(run, owner, older)
}

func TestTheChurnOfAnApprovedNamespaceIsNotMore(t *testing.T) {
	s := newSandbox(t)
	file := s.cascade().savePlan("namespace", s.name)
	const podSpec = `{restartPolicy: Never, containers: [{name: main, image: example.invalid/app}]}`
	s.add(`{apiVersion: v1, kind: Pod, metadata: {name: debug}, spec: ` + podSpec + `}`)
	s.add(`{apiVersion: batch/v1, kind: Job, metadata: {name: nightly}, spec: {template: {spec: ` + podSpec + `}}}`)
	s.add(`{apiVersion: coordination.k8s.io/v1, kind: Lease, metadata: {name: leader}}`)
	s.add(`{apiVersion: v1, kind: ConfigMap, metadata: {generateName: scratch-}}`)
	p := s.cascade().withFlags("--plan", file, "--yes", "--wait=false")

	named := s.configMap("made-on-purpose")
	p.run("delete").wantError("made-on-purpose")
	s.want(stateKept, s.namespace)

	s.remove(named)
	p.run("delete").wantExit(0)
	s.await(stateGone, s.namespace)
}

// wideningGap makes the ConfigMap a and a ServiceAccount that outlasts it. The plugin can never list Secrets and, once
// widened is set, cannot read ServiceAccounts either.
func (s sandbox) wideningGap(widened *atomic.Bool) (p plugin, proxy *lab.Proxy, account *unstructured.Unstructured) {
	s.t.Helper()
	account = s.add(`{apiVersion: v1, kind: ServiceAccount, metadata: {name: bot}}`, looselyUnder(s.configMap("a")), onHold)
	accounts := requestFilter(func(r *http.Request) bool { return strings.Contains(r.URL.Path, "/serviceaccounts") })
	forbid := failWith(http.StatusForbidden, metav1.StatusReasonForbidden)
	p, proxy = s.proxied(inject(s.t, listOf("secrets"), forbid), inject(s.t, accounts.while(widened), forbid))
	return p, proxy, account
}

func TestASavedPlansGapDoesNotCoverAnother(t *testing.T) {
	s := newSandbox(t)
	var widened atomic.Bool
	p, proxy, _ := s.wideningGap(&widened)
	file := tempFile(t, "plan.json", p.run("plan", "cm/a", "-o", "json").wantExit(3).stdout)

	widened.Store(true)

	p.run("delete", "--plan", file, "--yes", "--allow-incomplete").wantExit(1)
	wantOnlyReads(t, proxy)
}

func TestAGapThatOpensAtThePromptIsAskedAbout(t *testing.T) {
	s := newSandbox(t)
	var widened atomic.Bool
	p, proxy, account := s.wideningGap(&widened)

	run := p.startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
	widened.Store(true)
	run.answer("y")
	run.awaitPrompt(asksYesOrNo, 2)
	wantOnlyReads(t, proxy)
	run.answer("y")

	run.wait().wantExit(3) // the ServiceAccount was approved, and has not been seen to go
	s.await(stateStuck, account)
}

func TestASavedPlansDependentHasSinceBeenSpared(t *testing.T) {
	t.Parallel()
	for name, spare := range map[string]func(s sandbox, target, dependent *unstructured.Unstructured){
		"the target was deleted with orphan": func(s sandbox, target, _ *unstructured.Unstructured) {
			orphan := metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationOrphan)}
			check(s.t, s.cluster.Client.CoreV1().ConfigMaps(s.name).Delete(s.t.Context(), target.GetName(), orphan))
			s.await(stateGone, target)
		},
		"it was adopted": func(s sandbox, _, dependent *unstructured.Unstructured) {
			s.handOver(dependent, s.configMap("new-owner"))
		},
		"it was adopted and the target has gone": func(s sandbox, target, dependent *unstructured.Unstructured) {
			s.handOver(dependent, s.configMap("new-owner"))
			s.remove(target)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			pair := s.pair()
			survivors := []*unstructured.Unstructured{pair[1], s.configMap("c", under(pair[1]))}
			p := s.cascade().withFlags("--plan", s.cascade().savePlan("cm/a"))
			s.awaitCollector() // it orphans only the dependents that it has seen

			spare(s, pair[0], pair[1])

			p.run("delete", "--dry-run", "-o", "json").wantExit(0).plan().wantFate("kept", kindNames(survivors...)...)
			p.run("delete", "--yes").wantExit(0)
			s.want(stateGone, pair[0])
			s.want(stateKept, survivors...)
		})
	}
}

func TestThePromptAsksForTheNameOfTheGravestTarget(t *testing.T) {
	s := newSandbox(t)
	s.configMap("foo")
	p := s.cascade().withFlags("configmap/foo", "namespace/"+s.name, "--wait=false")

	p.confirm(asksForName, "foo", "delete").wantExit(1)
	s.want(stateKept, s.namespace)

	p.confirm(asksForName, s.name, "delete").wantExit(0)
}

func TestASavedPlanThatContradictsItselfIsRefused(t *testing.T) {
	t.Parallel()
	at := func(plan map[string]any, list string, i int) map[string]any {
		return plan[list].([]any)[i].(map[string]any)
	}
	for name, edit := range map[string]func(plan map[string]any){
		// A reviewer's jq reads requests. A decoder that ignores case would act on Requests.
		"a second spelling of a key": func(plan map[string]any) {
			plan["Requests"] = []any{map[string]any{"object": at(plan, "objects", 1), "propagation": "foreground"}}
		},
		"a request without its namespace": func(plan map[string]any) {
			delete(at(plan, "requests", 0)["object"].(map[string]any), "namespace")
		},
		"an object that is its own parent": func(plan map[string]any) {
			at(plan, "objects", 1)["parent"].(map[string]any)["uid"] = at(plan, "objects", 1)["uid"]
		},
		"a parent that is not listed": func(plan map[string]any) {
			at(plan, "objects", 1)["parent"].(map[string]any)["uid"] = "nobody"
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			s.pair()
			p, proxy := s.proxied()
			plan := yamlValue(t, p.run("plan", "cm/a", "-o", "json").wantExit(0).stdout)
			edit(plan)
			edited, err := json.Marshal(plan)
			check(t, err)

			p.run("delete", "--yes", "--plan", tempFile(t, "edited.json", string(edited))).wantError("edited.json")

			wantOnlyReads(t, proxy)
		})
	}
}
