package e2e

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// TestRandomGraphs plans the delete of random graphs, lets the real collector run, and compares. Each graph runs with
// and without assist. CASCADE_GRAPHS sets how many there are, and CASCADE_SEED the seed of the first:
//
//	CASCADE_GRAPHS=1000 go test ./test/e2e -run RandomGraphs -v -timeout 1h
func TestRandomGraphs(t *testing.T) {
	home := newSandbox(t)
	other := sandboxIn(t, home.cluster, uniqueName(t))
	first, count := numberFromEnv(t, "CASCADE_SEED", 1), numberFromEnv(t, "CASCADE_GRAPHS", 30)

	var runs, racyRuns, objects, unknown atomic.Int64
	var pool errgroup.Group
	pool.SetLimit(6)
	for seed := first; seed < first+count; seed++ {
		for _, assist := range []bool{false, true} {
			pool.Go(func() error {
				t.Run(fmt.Sprintf("seed=%d,assist=%t", seed, assist), func(t *testing.T) {
					s := home
					s.t = t
					g := randomGraph(seed, fmt.Sprintf("%s-%d-%t", home.name, seed, assist), home.name, other.name)
					races := g.try(s, assist)
					runs.Add(1)
					racyRuns.Add(min(races, 1))
					objects.Add(int64(len(g.objects)))
					unknown.Add(races)
				})
				return nil
			})
		}
	}
	_ = pool.Wait()
	t.Logf("the plan named a race in %d of %d runs, for %d of %d objects", racyRuns.Load(), runs.Load(), unknown.Load(), objects.Load())
	if objects.Load() > 100 && unknown.Load() > objects.Load()/4 {
		t.Error("a plan that predicts so little cannot be wrong, and is of no use")
	}
}

func numberFromEnv(t *testing.T, name string, fallback uint64) uint64 {
	if os.Getenv(name) == "" {
		return fallback
	}
	n, err := strconv.ParseUint(os.Getenv(name), 10, 64)
	check(t, err)
	return n
}

// try plans and deletes the graph, and returns for how many objects the plan made no prediction.
func (g ownerGraph) try(s sandbox, assist bool) (unknown int64) {
	t := s.t
	all, err := s.cluster.CreateObjects(t.Context(), g.objects...)
	check(t, err)
	defer func() {
		if t.Failed() {
			t.Log(g)
		}
		s.discard(all)
	}()
	created := g.prepare(s, all)

	p := s.cascade().withFlags(g.args...).withFlags("-o", "json")
	// No hold is released at first, as this plan assumes. The delete's own plan expects that they will be.
	plan := p.run("plan", "--assume-stalled").wantExit(0, 2, 3).plan()
	eventual := plan
	if g.leaving != "" || g.promises {
		eventual = p.run("plan").wantExit(0, 2, 3).plan()
	}
	before := s.observe(created)
	created = slices.DeleteFunc(created, func(o *unstructured.Unstructured) bool {
		return plan.object(o.GetUID()).Fate == "" && statesIn(before)(o.GetUID()) == stateStuck // it is another delete's
	})
	before = s.observe(created)
	if unknown = plan.count("unknown"); unknown > 0 && len(plan.Gaps) == 0 {
		t.Errorf("a fate is unknown, but there is no gap\n%s", plan.from)
	}

	run := p.start("delete", "--yes", "--allow-blocked", "--allow-incomplete", fmt.Sprint("--assist=", assist))
	if slices.ContainsFunc(slices.Concat(eventual.Blockers, eventual.Gaps), func(f findingJSON) bool { return f.Final }) {
		run.wait().wantExit(1).wantOutput("Nothing was deleted")
		if s.awaitCollector(); !g.promises || !unchanged(before, s.observe(created)) {
			t.Errorf("only a promise to keep may be refused, and then nothing may change\n%s", run.wait())
		}
		return unknown
	}
	hangs := plan.count("stuck") > 0 || eventual.count("deleted") > plan.count("deleted")+unknown
	ends := !hangs && unknown+eventual.count("unknown") == 0
	if ends {
		run.exitsWithin(30 * time.Second)
	} else {
		run.awaitEvent("requested")
	}
	ended := run.hasExited()
	atEnd := g.differences(plan, created, s.observe(created))
	if problems := g.awaitOutcome(s, plan, created); problems != nil {
		t.Fatalf("%v\n%s", problems, run.soFar())
	}
	switch {
	case hangs && run.hasExited() && run.wait().exit == 0:
		t.Errorf("an object is still there, but the plugin reports success\n%s", run.wait())
	case ends && (!ended || run.wait().exit != 0 || atEnd != nil):
		t.Errorf("the plugin must exit with 0 when all is gone, and no sooner: %v\n%s", atEnd, run.soFar())
	}

	if g.leaving != "" && plan.count("stuck") == 0 && !g.holdsMore() {
		s.release(all[len(all)-1])
		created = slices.DeleteFunc(created, func(o *unstructured.Unstructured) bool { return eventual.object(o.GetUID()).Fate == "" })
		if problems := g.awaitOutcome(s, eventual, created); problems != nil {
			t.Fatalf("once the co-owner has gone: %v\n%s", problems, run.soFar())
		}
		if eventual.count("unknown")+eventual.count("stuck") == 0 {
			run.wait().wantExit(0)
		}
	}
	return unknown
}

func (p planJSON) count(fate string) (n int64) {
	for _, o := range p.Objects {
		if o.Fate == fate {
			n++
		}
	}
	return n
}

// prepare starts the co-owner's delete, and returns what is left once the collector has dealt with the invalid references.
func (g ownerGraph) prepare(s sandbox, all []*unstructured.Unstructured) []*unstructured.Unstructured {
	if g.leaving != "" {
		owner := all[len(all)-1]
		s.awaitCollector()
		check(s.t, s.cluster.Client.CoreV1().ConfigMaps(s.name).Delete(s.t.Context(), owner.GetName(), metav1.DeleteOptions{PropagationPolicy: &g.leaving}))
	}
	left := s.atRest(all, func(lab.Snapshot) bool { return true })
	return slices.DeleteFunc(slices.Clone(all), func(o *unstructured.Unstructured) bool { return statesIn(left)(o.GetUID()) == stateGone })
}

// awaitOutcome waits until the graph has come to rest, and returns how it then differs from the plan.
func (g ownerGraph) awaitOutcome(s sandbox, plan planJSON, created []*unstructured.Unstructured) error {
	return g.differences(plan, created, s.atRest(created, func(now lab.Snapshot) bool { return g.differences(plan, created, now) == nil }))
}

// atRest returns the objects once they have stopped changing. A state that is not as expected must last far longer: on a
// cycle the collector's delete conflicts with its own patch, and all its retries share one queue that lets ten through a second.
func (s sandbox) atRest(objects []*unstructured.Unstructured, expected func(lab.Snapshot) bool) lab.Snapshot {
	var last lab.Snapshot
	for changed := time.Now(); ; {
		s.awaitCollector()
		if now := s.observe(objects); !unchanged(last, now) {
			last, changed = now, time.Now()
		}
		if quiet := time.Since(changed); quiet > 300*time.Millisecond && expected(last) || quiet > patience/2 {
			return last
		}
		time.Sleep(300 * time.Millisecond)
	}
}

func unchanged(before, after lab.Snapshot) bool {
	return maps.EqualFunc(before, after, func(a, b lab.Object) bool { return a.ResourceVersion == b.ResourceVersion })
}

func (g ownerGraph) differences(plan planJSON, created []*unstructured.Unstructured, now lab.Snapshot) (problems error) {
	for _, o := range created {
		if want, got := plan.predicts(o.GetUID()), statesIn(now)(o.GetUID()); want != got && want != "unknown" {
			problems = errors.Join(problems, fmt.Errorf("%s is %s, but the plan says %s", strings.TrimPrefix(o.GetName(), g.prefix), got, want))
		}
	}
	return problems
}

// observe reads those of the objects that still exist.
func (s sandbox) observe(objects []*unstructured.Unstructured) lab.Snapshot {
	now := snapshot(s.t, s.cluster, "ConfigMap", "ClusterRole")
	maps.DeleteFunc(now, func(uid types.UID, _ lab.Object) bool {
		return !slices.ContainsFunc(objects, func(o *unstructured.Unstructured) bool { return o.GetUID() == uid })
	})
	return now
}

// discard clears a graph away, so that the thousandth is as quick to plan as the first.
func (s sandbox) discard(objects []*unstructured.Unstructured) {
	for _, o := range objects {
		resource, err := s.cluster.Resource(o.GroupVersionKind(), o.GetNamespace())
		check(s.t, err)
		_, err = s.cluster.Patch(s.t.Context(), o, yamlValue(s.t, `{metadata: {finalizers: null, ownerReferences: null}}`))
		if err == nil {
			err = resource.Delete(s.t.Context(), o.GetName(), metav1.DeleteOptions{})
		}
		if !apierrors.IsNotFound(err) {
			check(s.t, err)
		}
	}
}
