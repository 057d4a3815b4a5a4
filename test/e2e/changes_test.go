package e2e

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestATargetIsReplacedJustBeforeTheDelete(t *testing.T) {
	s := newSandbox(t)
	original := s.configMap("a")
	sent := newGate()
	p, _ := s.proxied(inject(t, deleteRequest, sent.hold))

	run := p.start("delete", "cm/a", "--yes")
	var namesakes []*unstructured.Unstructured
	sent.meanwhile(run, func() {
		s.remove(original)
		namesakes = s.pair()
	})

	run.wait().wantExit(0, 1)
	s.want(stateKept, namesakes...)
}

func TestATargetIsRecreatedWhileTheRestIsFollowed(t *testing.T) {
	s := newSandbox(t)
	run, straggler := s.startSlowDelete(s.cascade())

	namesakes := s.pair()

	s.endsOnlyOnRelease(run, straggler)
	s.want(stateKept, namesakes...)
}

func TestADependentAppearsAfterThePlan(t *testing.T) {
	t.Parallel()
	for _, kind := range []string{"ConfigMap", "Secret"} { // a type that is in the plan, and one that is not
		t.Run(kind, func(t *testing.T) {
			s := newSandbox(t)
			pair := s.pair()
			sent := newGate()
			p, _ := s.proxied(inject(t, deleteRequest, sent.hold))

			run := p.start("delete", "cm/a", "--yes", "-o", "json")
			var latecomer *unstructured.Unstructured
			sent.meanwhile(run, func() {
				latecomer = s.add(`{apiVersion: v1, kind: `+kind+`, metadata: {name: latecomer}}`, looselyUnder(pair[1]), onHold)
			})
			s.await(stateGone, pair...)
			s.await(stateStuck, latecomer)

			got := s.endsOnlyOnRelease(run, latecomer)
			if !slices.ContainsFunc(got.events("appeared"), func(e eventJSON) bool { return e.Object.UID == latecomer.GetUID() }) {
				t.Errorf("the latecomer is not reported\n%s", got)
			}
		})
	}
}

func TestACRDVanishesWhileItIsWatched(t *testing.T) {
	s := soloSandbox(t)
	crd := s.widgetCRD("v1")
	widget, straggler := s.widget("w", onHold), s.configMap("straggler", onHold)
	var blind atomic.Bool
	widgets := requestFilter(func(r *http.Request) bool { return strings.Contains(r.URL.Path, "/widgets") })
	back := newGate()
	p, proxy := s.proxied(inject(t, widgets.while(&blind), back.hold))

	run := p.start("delete", crd.GetName()+"/w", "cm/straggler", "--policy=background", "--yes")
	s.await(stateStuck, widget, straggler)
	s.stillFollowing(run)
	blind.Store(true)
	proxy.CutConnections()
	back.meanwhile(run, func() {
		s.release(widget)
		s.remove(crd)
		s.await(stateGone, crd)
	})

	s.endsOnlyOnRelease(run, straggler)
}

func TestDeleteDoesNotWaitForWhatTheCollectorLeaves(t *testing.T) {
	t.Parallel()
	// Each of these arrives after the plan, with a doomed owner, and survives.
	for name, latecomer := range map[string]func(s sandbox, owner *unstructured.Unstructured) *unstructured.Unstructured{
		"a cluster-scoped dependent of a namespaced owner": func(s sandbox, owner *unstructured.Unstructured) *unstructured.Unstructured {
			return s.clusterRole(s.name+"-late", looselyUnder(owner))
		},
		"a reference through an unserved version": func(s sandbox, owner *unstructured.Unstructured) *unstructured.Unstructured {
			owner.SetAPIVersion("v9")
			return s.configMap("late", looselyUnder(owner))
		},
		"a dependent with another owner": func(s sandbox, owner *unstructured.Unstructured) *unstructured.Unstructured {
			return s.configMap("late", under(owner), under(s.configMap("other")))
		},
		"a dependent of an owner that orphans": func(s sandbox, owner *unstructured.Unstructured) *unstructured.Unstructured {
			s.patch(owner, `{metadata: {finalizers: [orphan]}}`)
			return s.configMap("late", under(owner))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			root := s.clusterRole(s.name)
			owner := s.configMap("owner", under(root))
			sent := newGate()
			p, _ := s.proxied(inject(t, deleteRequest, sent.hold))

			run := p.start("delete", "clusterrole", s.name, "--policy=background", "--yes", "--timeout=30s")
			var survivor *unstructured.Unstructured
			sent.meanwhile(run, func() {
				survivor = latecomer(s, owner.DeepCopy())
				s.awaitCollector()
			})

			run.wait().wantExit(0)
			s.want(stateGone, root, owner)
			s.want(stateKept, survivor)
		})
	}
}
