package e2e

import (
	"fmt"
	"maps"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// wantRequests fails unless the plan sends exactly these propagation policies, by target name.
func (p planJSON) wantRequests(want map[string]string) {
	p.from.t.Helper()
	got := map[string]string{}
	for _, request := range p.Requests {
		got[p.object(request.Object.UID).Name] = request.Propagation
	}
	if !maps.Equal(got, want) {
		p.from.t.Fatalf("want the requests %v\n%s", want, p.from)
	}
}

func TestAControllerKeepsItsDependentsUntilItIsDone(t *testing.T) {
	s := newSandbox(t)
	a := s.configMap("a")
	managed := s.configMap("managed", under(a), onHold)
	needed := s.configMap("needed", under(managed))
	plain := s.configMap("plain")
	s.configMap("leaf", under(plain), onHold) // a finalizer with no dependents does no harm
	p := s.cascade()

	p.run("plan", "cm/a", "cm/plain", "-o", "json").wantExit(0).plan().wantRequests(map[string]string{"a": "background", "plain": "foreground"})
	p.run("plan", "cm/managed", "-o", "json").wantExit(0).plan().wantRequests(map[string]string{"managed": "background"})
	p.run("plan", "cm/a", "--verbatim", "-o", "json").wantExit(0).plan().wantRequests(map[string]string{"a": "foreground"})

	run := p.start("delete", "cm/a", "--yes")
	s.await(stateStuck, managed)
	s.stillFollowing(run)
	s.want(stateKept, needed)
	s.release(managed)

	run.wait().wantExit(0).wantOutput("Background")
	s.want(stateGone, a, managed, needed)
}

func TestWhatIsBehindABlockIsDeferred(t *testing.T) {
	s := newSandbox(t)
	shielded := s.configMap("shielded", under(s.configMap("a", onHold)))

	plan := s.cascade().run("plan", "cm/a", "--assume-stalled", "-o", "json").wantExit(2).plan().wantFate("stuck", "ConfigMap/a")

	if got := plan.object(shielded.GetUID()); got.Fate != "kept" || !got.Deferred {
		t.Errorf("the dependent is %#v", got)
	}
}

func TestBackgroundIsSentWhereForegroundWouldDeadlock(t *testing.T) {
	t.Parallel()
	for name, setUp := range map[string]func(sandbox) []*unstructured.Unstructured{
		"a target that owns itself": func(s sandbox) []*unstructured.Unstructured {
			pair := s.pair()
			s.patch(pair[0], fmt.Sprintf(`{metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a, uid: %q, blockOwnerDeletion: true}]}}`, pair[0].GetUID()))
			return pair
		},
		"a Pod that owns its claim": func(s sandbox) []*unstructured.Unstructured {
			pod := s.podOnClaim("a", "data", "Succeeded")
			claim, _ := s.boundClaim("data", "Retain", under(pod))
			return []*unstructured.Unstructured{pod, claim}
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			objects := setUp(s)
			p := s.cascade().withFlags(objects[0].GetKind() + "/a")

			p.run("plan", "--verbatim", "-o", "json").plan().wantBlocker()
			p.run("plan", "-o", "json").wantExit(0).plan().wantRequests(map[string]string{"a": "background"})
			p.run("delete", "--yes").wantExit(0)

			s.want(stateGone, objects...)
		})
	}
}

func TestOrphanKeepsTheDependents(t *testing.T) {
	s := newSandbox(t)
	web := s.deployment("web", 2)
	s.awaitCollector()

	s.cascade().run("plan", "deploy/web", "--policy=orphan", "-o", "json").wantExit(0).plan().wantFate("deleted", "Deployment/web")
	s.cascade().run("delete", "deploy/web", "--policy=orphan", "--yes").wantExit(0)

	s.want(stateGone, web[0])
	s.want(stateKept, web[1:]...)
}

func TestOrphanIsRefusedWhereNothingCanKeepItsPromise(t *testing.T) {
	s := soloSandbox(t)
	crd := s.widgetCRD("v1")
	s.widget("w")
	p, proxy := s.proxied()

	for _, target := range kindNames(s.namespace, crd) {
		p.run("plan", target, "--policy=orphan", "-o", "json").plan().wantBlocker("orphan")
		p.run("delete", target, "--policy=orphan", "--yes", "--allow-blocked", "--allow-incomplete").wantExit(1)
	}

	wantOnlyReads(t, proxy)
}

func TestOrphaningInstancesOfANewCRDIsARace(t *testing.T) {
	s := soloSandbox(t)
	owner := s.configMap("a")
	s.widgetCRD("v1")
	widget := s.widget("w", under(owner))

	s.cascade().run("plan", "cm/a", "--policy=orphan", "-o", "json").plan().wantGap().wantFate("unknown", "Widget/w")
	s.cascade().run("delete", "cm/a", "--policy=orphan", "--yes").wantExit(1)

	s.want(stateKept, owner, widget)
}

func TestAnotherPolicyIsSentToATerminatingTarget(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("a", onHold)
	dependent := s.configMap("b", under(owner))
	s.remove(owner)
	s.awaitCollector()

	run := s.cascade().start("delete", "cm/a", "--policy=orphan", "--yes", "-o", "json")
	run.awaitEvent("requested")
	eventually(t, func() error {
		if left := s.observe([]*unstructured.Unstructured{owner})[owner.GetUID()].Finalizers; len(left) > 1 {
			return fmt.Errorf("the owner still has %v", left)
		}
		return nil
	})
	s.release(owner)

	run.wait().wantExit(0)
	s.want(stateKept, dependent)
}
