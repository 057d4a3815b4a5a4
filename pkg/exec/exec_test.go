package exec_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// These tests are about what the runner sends, in which order, and what it concludes from the
// answers. They run on a fake clock. What a cluster really does is for test/e2e to show.

func ref(name string) api.Ref {
	return api.Ref{Context: "c", APIVersion: "v1", Kind: "ConfigMap", Resource: "configmaps", Namespace: "ns", Name: name, UID: types.UID(name)}
}

// answer is how the server treats one write.
type answer struct {
	err        error
	carriedOut bool
}

// server is an exec.Client and an exec.Planner. It has no garbage collector.
type server struct {
	answers   map[string][]answer // by write, such as "delete a"; once they are used up, it succeeds
	held      string              // this object stays, terminating
	blind     bool                // no GET is answered after the first DELETE
	later     *api.Plan           // what a new plan would be, if not the same
	aftermath error
	lost      []api.Ref

	mutex    sync.Mutex
	writes   []string
	deleted  map[string]bool
	switched bool
}

func (s *server) write(what string, do func()) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.writes = append(s.writes, what)
	next := answer{carriedOut: true}
	if len(s.answers[what]) > 0 {
		next, s.answers[what] = s.answers[what][0], s.answers[what][1:]
	}
	if next.carriedOut {
		do()
	}
	return next.err
}

func (s *server) Delete(_ context.Context, ref api.Ref, _ cluster.DeleteOptions) error {
	return s.write("delete "+ref.Name, func() { s.deleted[ref.Name] = true })
}

func (s *server) Uninstall(ctx context.Context, request api.Request, _ time.Duration) error {
	return s.Delete(ctx, request.Object, cluster.DeleteOptions{Policy: request.Propagation})
}

func (s *server) Patch(_ context.Context, ref api.Ref, patch, _ string) error {
	verb := map[bool]string{true: "set ", false: "undo "}
	on := strings.Contains(patch, "yes")
	return s.write(verb[on]+ref.Name, func() { s.switched = on })
}

func (s *server) Get(_ context.Context, ref api.Ref) (*unstructured.Unstructured, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	o := &unstructured.Unstructured{}
	o.SetResourceVersion("1")
	switch {
	case s.blind && len(s.deleted) > 0:
		return nil, errors.New("connection reset")
	case s.deleted[ref.Name] && ref.Name != s.held:
		return nil, cluster.ErrGone
	case s.deleted[ref.Name]:
		o.SetDeletionTimestamp(new(metav1.Now()))
	}
	if s.switched {
		o.SetAnnotations(map[string]string{"keep": "yes"})
	}
	return o, nil
}

func (s *server) Follow(ctx context.Context, stream cluster.Stream, report func(cluster.Update)) {
	for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		news := cluster.Update{All: true}
		s.mutex.Lock()
		for _, o := range stream.Objects {
			if !s.deleted[o.Name] || o.Name == s.held {
				news.Objects = append(news.Objects, cluster.Metadata{Namespace: o.Namespace, Name: o.Name, UID: o.UID, Terminating: s.deleted[o.Name]})
			}
		}
		s.mutex.Unlock()
		report(news)
	}
}

func (s *server) Resume(_ context.Context, earlier *api.Plan) (*api.Plan, error) {
	return cmp.Or(s.later, earlier), nil
}

func (*server) Stalled(context.Context, []api.Entry) (*api.Plan, error) {
	return api.NewDiagnosis(), nil
}

func (s *server) Aftermath(context.Context, []api.Entry, []api.Entry) (plan.Aftermath, error) {
	return plan.Aftermath{Late: api.NewPlan(), Lost: s.lost}, s.aftermath
}

func (*server) Suggest(c api.Command) api.Command { return c }

// inStages returns a plan that deletes one object in each stage.
func inStages(names ...string) *api.Plan {
	p := api.NewPlan()
	for i, name := range names {
		p.Requests = append(p.Requests, api.Request{Object: ref(name), Propagation: api.Background, Stage: i + 1})
		p.Objects = append(p.Objects, api.Entry{Ref: ref(name), Fate: api.Deleted, Reason: api.Requested})
	}
	return p
}

// keeping returns a plan that edits a, deletes it, and so keeps "data".
func keeping() *api.Plan {
	p := inStages("a")
	p.Objects = append(p.Objects, api.Entry{Ref: ref("data"), Fate: api.Kept, Reason: "Orphaned", Parent: new(ref("a").ID())})
	p.Switches = []api.Switch{{
		Object: ref("a"), Target: ref("a").ID(), Patch: `{"keep":"yes"}`, Undo: `{"keep":null}`,
		Until: []api.Condition{{Object: ref("a"), Path: "{.metadata.annotations.keep}", Equals: "yes"}},
	}}
	return p
}

// sharing returns a plan whose two deletes need the same edit.
func sharing() *api.Plan {
	p, second := keeping(), inStages("a", "b")
	p.Requests, p.Objects = second.Requests, append(p.Objects, second.Objects[1])
	p.Switches = append(p.Switches, p.Switches[0])
	p.Switches[1].Target = ref("b").ID()
	return p
}

func TestTheRunner(t *testing.T) {
	forbidden := apierrors.NewForbidden(schema.GroupResource{}, "a", errors.New("no"))
	timeout := apierrors.NewGenericServerResponse(504, "DELETE", schema.GroupResource{}, "webhook", "", 0, true)
	type answers = map[string][]answer
	for name, test := range map[string]struct {
		plan     *api.Plan
		server   *server
		noWait   bool
		writes   string
		outcome  api.Outcome
		underway bool
		unsent   int
	}{
		"stages go in order": {plan: inStages("a", "b"), server: &server{}, writes: "delete a, delete b", outcome: api.AllGone, underway: true},
		"a stage that hangs leaves the next untouched": {
			plan: inStages("a", "b"), server: &server{held: "a"}, writes: "delete a", outcome: api.TimedOut, underway: true, unsent: 1,
		},
		"also when not waiting": {
			plan: inStages("a", "b"), server: &server{held: "a"}, noWait: true, writes: "delete a", outcome: api.TimedOut, underway: true, unsent: 1,
		},
		"which is only about the last stage": {
			plan: inStages("a", "b"), server: &server{held: "b"}, noWait: true, writes: "delete a, delete b", outcome: api.Accepted, underway: true,
		},
		"a refusal stops the later stages": {
			plan: inStages("a", "b"), server: &server{answers: answers{"delete a": {{err: forbidden}}}}, writes: "delete a", outcome: api.Failed, unsent: 1,
		},
		"a stage that would now take more is not started": {
			plan: inStages("a", "b"), server: &server{later: inStages("a", "b", "new")}, writes: "delete a", outcome: api.Failed, underway: true, unsent: 1,
		},
		"throttling is waited out": {
			plan: inStages("a"), server: &server{answers: answers{"delete a": {{err: apierrors.NewTooManyRequests("", 1)}}}},
			writes: "delete a, delete a", outcome: api.AllGone, underway: true,
		},
		"a delete that timed out but took effect is not repeated": {
			plan: inStages("a"), server: &server{answers: answers{"delete a": {{timeout, true}}}}, writes: "delete a", outcome: api.AllGone, underway: true,
		},
		"one that did not take effect is": {
			plan: inStages("a"), server: &server{answers: answers{"delete a": {{err: timeout}}}}, writes: "delete a, delete a", outcome: api.AllGone, underway: true,
		},
		"a last look that fails is not all gone": {
			plan: inStages("a"), server: &server{aftermath: errors.New("down")}, writes: "delete a", outcome: api.NotAllSeen, underway: true,
		},
		"the edit comes first": {plan: keeping(), server: &server{}, writes: "set a, delete a", outcome: api.AllGone, underway: true},
		"an edit that two deletes share is made once, and put back once": {
			plan: sharing(), server: &server{answers: answers{"delete a": {{err: forbidden}}}}, writes: "set a, delete a, undo a", outcome: api.Failed, unsent: 1,
		},
		"without it nothing is deleted": {
			plan: keeping(), server: &server{answers: answers{"set a": {{err: forbidden}}}}, writes: "set a", outcome: api.Failed, unsent: 1,
		},
		"it is put back after a refusal": {
			plan: keeping(), server: &server{answers: answers{"delete a": {{err: forbidden}}}}, writes: "set a, delete a, undo a", outcome: api.Failed,
		},
		"and never while the delete is in doubt": {
			plan: keeping(), server: &server{answers: answers{"delete a": {{timeout, true}}}, blind: true, held: "a"},
			writes: "set a, delete a", outcome: api.Failed, underway: true,
		},
		"losing what was to stay is a failure": {
			plan: keeping(), server: &server{lost: []api.Ref{ref("data")}}, writes: "set a, delete a", outcome: api.Failed, underway: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := test.server
				s.deleted = map[string]bool{}
				result := exec.Executor{Client: s, Planner: s, Emit: func(api.Event) {}, Timeout: time.Minute, NoWait: test.noWait}.Run(t.Context(), test.plan)
				time.Sleep(time.Minute) // for what the run has left behind to end
				got := fmt.Sprint(strings.Join(s.writes, ", "), "; ", result.Outcome, " ", result.Underway, " ", len(result.Unsent))
				if want := fmt.Sprint(test.writes, "; ", test.outcome, " ", test.underway, " ", test.unsent); got != want {
					t.Errorf("got  %s\nwant %s\n%v", got, want, result.Errors)
				}
			})
		})
	}
}

func BenchmarkInterruptOfManyTargets(b *testing.B) {
	for _, count := range []int{2000, 20_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			p := api.NewPlan()
			for i := range count {
				p.Requests = append(p.Requests, api.Request{Object: ref(fmt.Sprint(i)), Propagation: api.Background})
				p.Objects = append(p.Objects, api.Entry{Ref: ref(fmt.Sprint(i)), Fate: api.Deleted, Reason: api.Requested})
			}
			interrupted, cancel := context.WithCancel(b.Context())
			cancel()
			for b.Loop() {
				s := &server{}
				if result := (exec.Executor{Client: s, Planner: s, Emit: func(api.Event) {}}).Run(interrupted, p); len(result.Unsent) != count {
					b.Fatalf("%d were not sent", len(result.Unsent))
				}
			}
		})
	}
}
