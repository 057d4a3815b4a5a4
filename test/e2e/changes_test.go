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
	s := newSandbox(t)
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
