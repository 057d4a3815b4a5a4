package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// matrixHold is how long a straggler stays terminating, at least.
const matrixHold = 500 * time.Millisecond

// matrixBench is a namespace and a proxy, where runs of one scenario take turns.
type matrixBench struct {
	sandbox
	scenario matrixScenario
	gateway  *matrixGateway
	plugin   plugin
	fixture  *matrixFixture // kept for the next run, as long as no run has written anything
}

func matrixNewBench(t *testing.T, c *lab.Cluster, scenario matrixScenario) *matrixBench {
	b := &matrixBench{sandbox: sandboxIn(t, c, matrixName()), scenario: scenario, gateway: &matrixGateway{}}
	var proxy *lab.Proxy
	b.plugin, proxy = b.proxied(b.gateway.middleware)
	b.gateway.cut = proxy.CutConnections
	return b
}

// prepare makes a fixture, unless the last one is still as good as new.
func (b *matrixBench) prepare() {
	if b.fixture != nil {
		return
	}
	fixture := b.scenario.build(b.sandbox, matrixName())
	if b.scenario.saved {
		b.gateway.arm(matrixCase{})
		fixture.args = []string{"--plan", b.plugin.savePlan(fixture.args...)}
	}
	b.fixture = &fixture
}

func (b *matrixBench) discard() {
	if b.fixture != nil {
		b.fixture.discard(b.sandbox)
		b.fixture = nil
	}
}

func (b *matrixBench) close() {
	b.discard()
	b.remove(b.namespace)
}

// matrixBaseline is what a scenario does without faults.
type matrixBaseline struct {
	requests  []matrixRequest
	plan      []string // see planJSON.summary
	resources []string // of the fixture's objects
}

// isRelevant reports whether a request is for discovery, or for a type that the scenario has objects of.
func (b matrixBaseline) isRelevant(r matrixRequest) bool {
	parts := strings.Split(strings.ReplaceAll(r.path, "/namespaces/NAME/", "/"), "/")
	return r.path == "/api" || r.path == "/apis" || slices.ContainsFunc(parts, func(part string) bool { return slices.Contains(b.resources, part) })
}

// learn runs the scenario without faults, and checks that it shows what it is meant to.
func (b *matrixBench) learn() matrixBaseline {
	b.prepare()
	run := b.delete(b.t, matrixCase{}, patience)
	run.wantExit(0)
	baseline := matrixBaseline{requests: b.gateway.seen().requests, plan: run.plan.summary()}
	run.judge(baseline)
	if run.plan.Verdict != "clear" || len(run.listed()) != len(run.fixture.doomed) ||
		len(run.plan.DataLoss) != b.scenario.losses || len(run.plan.Switches) != b.scenario.switches {
		b.t.Fatalf("want a clear plan that deletes %v, with %d losses and %d switches\n%s",
			kindNames(run.fixture.doomed...), b.scenario.losses, b.scenario.switches, run.result)
	}
	for _, o := range run.fixture.objects() {
		baseline.resources = append(baseline.resources, strings.ToLower(o.GetKind())+"s")
	}
	b.close()
	return baseline
}

// try runs one case as a subtest.
func (b *matrixBench) try(c matrixCase, baseline matrixBaseline, tally *matrixTally) {
	b.prepare()
	// A fault on a write may swallow it, so that the plugin waits to the end. Timing out breaks no promise.
	timeout := 30 * time.Second
	if matrixIsWrite(c.request.method) {
		timeout = b.scenario.delay + 5*time.Second
	}
	b.t.Run(c.String(), func(t *testing.T) {
		run := b.delete(t, c, timeout)
		tally.add(b.gateway.seen().fired, run.exit)
		run.judge(baseline)
	})
	if b.gateway.seen().wrote {
		b.discard()
	}
}

// delete runs the plugin on the fixture to its end. Meanwhile it acts as the straggler's slow controller.
func (b *matrixBench) delete(t *testing.T, c matrixCase, timeout time.Duration) matrixRun {
	s, p, fixture := b.sandbox, b.plugin, *b.fixture
	s.t, p.t = t, t
	if c.allowIncomplete {
		p = p.withFlags("--allow-incomplete")
	}
	b.gateway.arm(c)
	process := p.withFlags(fixture.args...).start("delete", "--yes", "--allow-data-loss", "-o", "json", fmt.Sprint("--timeout=", timeout))
	deadline := time.Now().Add(timeout + patience)
	for held := fixture.straggler != nil; !process.hasExited(); {
		if time.Now().After(deadline) {
			t.Fatalf("the plugin hangs\n%s", process.soFar())
		}
		due := held && b.gateway.seen().wrote && stateOf(t, s.cluster, fixture.straggler) == stateStuck
		process.exitsWithin(matrixHold)
		if due && !process.hasExited() {
			fixture.release(s)
			held = false
		}
	}
	run := matrixRun{result: process.wait(), sandbox: s, fixture: fixture, saved: b.scenario.saved}
	run.wantExit(0, 1, 2, 3)
	run.decode()
	return run
}

// summary returns what the plan says will happen, in a form that is the same for each copy of a fixture.
func (p planJSON) summary() (lines []string) {
	add := func(format string, words ...any) { lines = append(lines, matrixPlain(fmt.Sprintf(format, words...))) }
	for _, o := range p.Objects {
		add("object %s: %s, deferred=%t", o.refJSON, o.Fate, o.Deferred)
	}
	for _, loss := range p.DataLoss {
		add("loss %s", loss.Object)
	}
	for _, edit := range p.Switches {
		add("switch %s: %s", edit.Object, edit.What)
	}
	for _, request := range p.Requests {
		add("request %s: %s", request.Object, request.Propagation)
	}
	slices.Sort(lines)
	return lines
}

// matrixRun is a delete that has just ended.
type matrixRun struct {
	result
	sandbox sandbox
	fixture matrixFixture
	saved   bool

	plan        planJSON // empty if the delete was refused
	saysNothing bool     // it says that nothing was deleted
}

func (r *matrixRun) decode() {
	r.saysNothing = strings.Contains(strings.ToLower(r.output()), "nothing was deleted")
	for _, line := range r.events("started", "finished") {
		var event struct {
			Plan   *planJSON
			Result *struct {
				Outcome  string
				Underway bool
			}
		}
		check(r.t, json.Unmarshal([]byte(line.Line), &event))
		if event.Plan != nil {
			r.plan = *event.Plan
		}
		// This is what the text formats print as "Nothing was deleted".
		if event.Result != nil && event.Result.Outcome != "gone" && !event.Result.Underway {
			r.saysNothing = true
		}
	}
}

// listed returns those of the doomed that the plan says will be deleted.
func (r matrixRun) listed() []*unstructured.Unstructured {
	return slices.DeleteFunc(slices.Clone(r.fixture.doomed), func(o *unstructured.Unstructured) bool {
		return r.plan.object(o.GetUID()).Fate != "deleted"
	})
}

// promised returns what exit status 0 says has gone. An incomplete plan answers only for its target and for what it
// lists, unless a saved plan has approved more.
func (r matrixRun) promised() []*unstructured.Unstructured {
	if r.plan.Verdict == "incomplete" && !r.saved {
		return append(r.listed(), r.fixture.doomed[0])
	}
	return r.fixture.doomed
}

// judge holds what the plugin said against the cluster, and against the run without faults.
func (r matrixRun) judge(baseline matrixBaseline) {
	t, c := r.t, r.sandbox.cluster
	var broken []string
	want := func(promise string, state objectState, objects []*unstructured.Unstructured) {
		if err := compareStates(t, c, state, objects); err != nil {
			broken = append(broken, fmt.Sprintf("%s, but %v", promise, err))
		}
	}
	if r.exit == 0 { // first, before the controllers can make it true
		want("exit status 0", stateGone, r.promised())
	}
	if r.saysNothing {
		want("it says that nothing was deleted", stateKept, r.fixture.objects())
	}
	if diff := cmp.Diff(baseline.plan, r.plan.summary()); r.plan.Verdict == "clear" && diff != "" {
		broken = append(broken, "the plan is clear, but differs (-without the fault +with it):\n"+diff)
	}
	if target := r.fixture.doomed[0]; len(r.fixture.kept) > 0 && stateOf(t, c, target) == stateStuck {
		r.sandbox.await(stateGone, target) // its controller has yet to decide what goes with it
	}
	want("some objects were to stay", stateKept, r.fixture.kept)
	if len(broken) > 0 {
		t.Fatalf("%s\n%s", strings.Join(broken, "\n"), r.result)
	}
}
