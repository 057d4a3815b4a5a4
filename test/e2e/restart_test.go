package e2e

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// restartKinds has several groups, one of them with two kinds, since a group can also be served in part.
var restartKinds = []customKind{
	customKindOf("fruit.example.com/v1", "Apple", "Namespaced"),
	customKindOf("fruit.example.com/v1", "Pear", "Namespaced"),
	customKindOf("tools.example.com/v1", "Hammer", "Namespaced"),
	customKindOf("birds.example.com/v1beta1", "Robin", "Namespaced"),
	customKindOf("trees.example.com/v2", "Oak", "Namespaced"),
}

// TestPlansWhileTheAPIServerRestarts plans without a pause through real restarts. An API server that has just started
// answers discovery before it knows its custom types, and a plan that believed it would be clear and all but empty.
// CASCADE_RESTARTS sets the number of restarts.
//
// It is not parallel, because that moment is short, and plans that wait for CPU would miss it.
func TestPlansWhileTheAPIServerRestarts(t *testing.T) {
	s := sandboxIn(t, startLab(t, lab.Named("replanning")...).Clusters[0], "restart")
	all := []*unstructured.Unstructured{s.configMap("owner")}
	for _, kind := range restartKinds {
		kind.install(t, s.cluster)
		for _, name := range []string{"one", "two"} {
			all = append(all, s.add(fmt.Sprintf(`{apiVersion: %s, kind: %s, metadata: {name: %s}}`, kind.GroupVersion(), kind.Kind, name), under(all[0])))
		}
	}
	// Bound in the namespace only, so this user cannot learn the types from the list of CRDs.
	s.add(`
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: read-all}
rules: [{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}]`)
	planners := []restartPlanner{
		{user: "administrator", plugin: s.cascade(), want: kindNames(all...)},
		{user: "namespace reader", plugin: s.through(s.user("read-all")), want: kindNames(all...)},
	}
	for _, p := range planners {
		eventually(t, func() error { // a type that is very new is a gap
			if got := p.plan(t); got.exit != 0 {
				return fmt.Errorf("the %s gets no clear plan even before a restart\n%s", p.user, got)
			}
			return nil
		})
	}

	for n := range numberFromEnv(t, "CASCADE_RESTARTS", 2) {
		var back atomic.Bool
		var loops sync.WaitGroup
		startLoops := func(when string) {
			for _, p := range planners {
				loops.Go(func() {
					t.Run(fmt.Sprintf("restart %d, %s, %s", n+1, p.user, when), func(t *testing.T) { p.planUntil(t, &back) })
				})
			}
		}
		startLoops("from before the stop")
		s.cluster.StopAPIServer()
		// A plan that loses its connection pauses before it tries again, and may sleep through the moment.
		startLoops("from after the stop")
		err := s.cluster.StartAPIServer(t.Context())
		back.Store(true)
		loops.Wait()
		check(t, err)
	}
}

// restartPlanner is a user who plans the delete of the owner.
type restartPlanner struct {
	user   string
	plugin plugin
	want   []string
}

// plan plans once. The plan may fail or admit a gap, but if it is clear it must list everything.
func (p restartPlanner) plan(t *testing.T) result {
	t.Helper()
	p.plugin.t = t
	got := p.plugin.run("plan", "configmap/owner", "-o", "json").wantExit(0, 1, 2, 3)
	if got.exit == 0 {
		got.plan().wantFate("deleted", p.want...)
	}
	return got
}

// planUntil plans again and again, until the server is back and a plan is clear once more.
func (p restartPlanner) planUntil(t *testing.T, back *atomic.Bool) {
	var byExit [4]int
	for deadline := time.Now().Add(2 * patience); ; {
		wasBack := back.Load()
		got := p.plan(t)
		byExit[got.exit]++
		if wasBack && got.exit == 0 {
			break
		}
		if time.Now().After(deadline) {
			t.Fatalf("plans are still not clear\n%s", got)
		}
	}
	t.Logf("%d plans were clear, %d failed, %d were blocked and %d incomplete", byExit[0], byExit[1], byExit[2], byExit[3])
}
