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
	created, err := s.cluster.CreateObjects(t.Context(), g.objects...)
	check(t, err)
	defer func() {
		if t.Failed() {
			t.Log(g)
		}
		s.discard(created)
	}()
	s.awaitCollector()

	p := s.cascade().withFlags(g.args...).withFlags("-o", "json")
	plan := p.run("plan", "--assume-stalled").wantExit(0, 2, 3).plan()
	var stuck bool
	for _, o := range plan.Objects {
		stuck = stuck || o.Fate == "stuck"
		if o.Fate == "unknown" {
			unknown++
		}
	}
	if unknown > 0 && len(plan.Gaps) == 0 {
		t.Errorf("a fate is unknown, but there is no gap\n%s", plan.from)
	}

	run := p.start("delete", "--yes", "--allow-blocked", "--allow-incomplete", fmt.Sprint("--assist=", assist))
	if !stuck && unknown == 0 {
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
	case stuck && run.hasExited() && run.wait().exit == 0:
		t.Errorf("an object is stuck, but the plugin reports success\n%s", run.wait())
	case !stuck && unknown == 0 && (!ended || run.wait().exit != 0 || atEnd != nil):
		t.Errorf("the plugin must exit with 0 when all is gone, and no sooner: %v\n%s", atEnd, run.soFar())
	}
	return unknown
}

// awaitOutcome waits until the graph has come to rest, and returns how it then differs from the plan.
func (g ownerGraph) awaitOutcome(s sandbox, plan planJSON, created []*unstructured.Unstructured) error {
	var last lab.Snapshot
	for changed := time.Now(); ; {
		s.awaitCollector()
		now := s.observe(created)
		if !maps.EqualFunc(last, now, func(a, b lab.Object) bool { return a.ResourceVersion == b.ResourceVersion }) {
			last, changed = now, time.Now()
		}
		// The collector retries a conflict after a pause, so a difference gets longer to disappear than to appear.
		problems, quiet := g.differences(plan, created, now), time.Since(changed)
		if problems == nil && quiet > 300*time.Millisecond || quiet > 10*time.Second {
			return problems
		}
		time.Sleep(300 * time.Millisecond)
	}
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
