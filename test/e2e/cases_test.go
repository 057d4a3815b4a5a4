package e2e

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// deletionCase is one file in testdata/cases: a delete, and what it did on a real cluster with no kubelet or operator.
// Cases share a cluster, so each uses its own names.
type deletionCase struct {
	About   string
	Since   string                       // the first Kubernetes version that behaves like this; optional
	Objects []*unstructured.Unstructured // as lab.Cluster.CreateObjects takes them
	Settle  int                          // seconds that controllers get before the delete
	Delete  []string                     // the targets
	Policy  string

	// The outcome for everything that belongs to the case, as Kind/namespace/name, with globs for generated names.
	Gone, Stuck, Kept []string
}

// stateAfter is the state that each of a plan's fates predicts. An unlisted object has no fate.
var stateAfter = map[string]objectState{"deleted": stateGone, "stuck": stateStuck, "kept": stateKept, "": stateKept}

// TestCases checks that both the plan and the real delete give each case's recorded outcome.
func TestCases(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("testdata/cases/*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatal("no cases", err)
	}
	// Not the shared cluster, since cases declare Nodes, admission policies and fixed cluster IPs.
	observer := &caseObserver{cluster: startLab(t, lab.Spec{Name: "cases", ControllerFlags: lab.FastControllers}).Clusters[0]}
	var all sync.WaitGroup // cases mostly wait, so all run at once, whatever -parallel says
	for _, file := range files {
		all.Go(func() {
			t.Run(strings.TrimSuffix(filepath.Base(file), ".yaml"), func(t *testing.T) {
				readCase(t, file, observer.cluster).run(t, observer)
			})
		})
	}
	all.Wait()
}

func readCase(t *testing.T, file string, c *lab.Cluster) deletionCase {
	text, err := os.ReadFile(file)
	check(t, err)
	var dc deletionCase
	check(t, yaml.UnmarshalStrict(text, &dc))

	if since(t, c, dc.Since); olderThan(t, c, "1.33") { // a Service has no IPAddress yet, and the rest holds
		dc.Gone = slices.DeleteFunc(dc.Gone, func(pattern string) bool { return strings.HasPrefix(pattern, "IPAddress/") })
	}
	return dc
}

func (dc deletionCase) run(t *testing.T, observer *caseObserver) {
	created, err := observer.cluster.CreateObjects(t.Context(), dc.Objects...)
	check(t, err)
	time.Sleep(time.Duration(dc.Settle) * time.Second)
	before := dc.awaitMembers(t, observer, created)
	p := cascade(t, observer.cluster.Lab, slices.Concat(dc.Delete, []string{"--policy", dc.Policy, "--verbatim", "-o", "json"})...)

	dc.checkPlan(t, p.run("plan", "--assume-stalled", "--probe"), before)

	// The delete expects kubelets and drivers to act, so it may also wait for something that is kept here.
	ends := len(dc.Stuck) == 0 && dc.compare(before, p.run("plan").plan().predicts) == nil
	run := p.start("delete", "--yes", "--allow-blocked", "--allow-data-loss")
	outcome := func() error { return dc.compare(before, statesIn(observer.snapshot(t))) }
	if ends {
		run.exitsWithin(patience)
		if err := outcome(); err != nil || !run.hasExited() {
			t.Fatalf("the plugin must exit when all is gone, and no sooner: %v\n%s", err, run.soFar())
		}
		run.wait().wantExit(0)
	} else {
		run.awaitEvent("requested")
		eventually(t, outcome)
	}
	time.Sleep(3 * time.Second) // the outcome must be where things come to rest, not a moment on the way
	check(t, outcome())
	if !ends && run.hasExited() {
		t.Errorf("the delete is not over, but the plugin has stopped\n%s", run.wait())
	}
}

func (dc deletionCase) checkPlan(t *testing.T, got result, before lab.Snapshot) {
	plan := got.plan()
	problems := dc.compare(before, plan.predicts)
	listed := map[types.UID]bool{}
	for _, o := range plan.Objects {
		if listed[o.UID] {
			problems = errors.Join(problems, fmt.Errorf("%s is listed twice", o))
		}
		listed[o.UID] = true
		if _, member := before[o.UID]; !member && o.Fate != "kept" && o.Kind != "Event" {
			problems = errors.Join(problems, fmt.Errorf("%s is %s, but is no part of this case", o, o.Fate))
		}
	}
	if problems != nil {
		t.Errorf("the plan is wrong:\n%v\n%s", problems, got)
	}
	if len(dc.Stuck) > 0 {
		got.wantExit(2)
	} else {
		got.wantExit(0)
	}
}

func (p planJSON) predicts(uid types.UID) objectState {
	fate := p.object(uid).Fate
	return cmp.Or(stateAfter[fate], objectState(fate))
}

func statesIn(now lab.Snapshot) func(types.UID) objectState {
	return func(uid types.UID) objectState {
		switch object, exists := now[uid]; {
		case !exists:
			return stateGone
		case object.DeletionTimestamp != nil:
			return stateStuck
		}
		return stateKept
	}
}

// compare reports every difference between the recorded outcome and the given one.
func (dc deletionCase) compare(before lab.Snapshot, outcome func(types.UID) objectState) (problems error) {
	recorded := map[objectState][]string{stateGone: dc.Gone, stateStuck: dc.Stuck, stateKept: dc.Kept}
	for uid, object := range before {
		state := outcome(uid)
		if !slices.ContainsFunc(recorded[state], func(pattern string) bool { return matchesPattern(pattern, object) }) {
			problems = errors.Join(problems, fmt.Errorf("%s is %s", object, state))
		}
	}
	for state, patterns := range recorded {
		for _, pattern := range patterns {
			if !anyObject(before, func(o lab.Object) bool { return matchesPattern(pattern, o) && outcome(o.UID) == state }) {
				problems = errors.Join(problems, fmt.Errorf("nothing %s matches %s", state, pattern))
			}
		}
	}
	return problems
}

func matchesPattern(pattern string, object lab.Object) bool {
	matched, _ := path.Match(pattern, object.String())
	return matched
}

func anyObject(in lab.Snapshot, match func(lab.Object) bool) bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(in)), match)
}

// awaitMembers returns what belongs to the case, once controllers have made all of it. On a busy machine that can take
// longer than Settle.
func (dc deletionCase) awaitMembers(t *testing.T, observer *caseObserver, created []*unstructured.Unstructured) (members lab.Snapshot) {
	eventually(t, func() error {
		previous := members
		members = maps.Clone(observer.snapshot(t))
		maps.DeleteFunc(members, func(_ types.UID, o lab.Object) bool { return !belongsToCase(o, created) })
		for _, pattern := range slices.Concat(dc.Gone, dc.Stuck, dc.Kept) {
			if !anyObject(members, func(o lab.Object) bool { return matchesPattern(pattern, o) }) {
				return fmt.Errorf("nothing matches %s", pattern)
			}
		}
		if !maps.EqualFunc(previous, members, func(a, b lab.Object) bool { return a.ResourceVersion == b.ResourceVersion }) {
			return errors.New("controllers are still at work")
		}
		return nil
	})
	return members
}

// belongsToCase accepts what a case declares, the contents of its namespaces except Events, and its Services' addresses.
func belongsToCase(o lab.Object, created []*unstructured.Unstructured) bool {
	return slices.ContainsFunc(created, func(declared *unstructured.Unstructured) bool {
		clusterIP, _, _ := unstructured.NestedString(declared.Object, "spec", "clusterIP")
		return o.UID == declared.GetUID() ||
			declared.GetKind() == "Namespace" && o.Namespace == declared.GetName() && o.Kind != "Event" ||
			o.Kind == "IPAddress" && o.Name == clusterIP
	})
}

// caseObserver lets all the cases that are waiting share one scan of the cluster.
type caseObserver struct {
	cluster *lab.Cluster

	mu    sync.Mutex
	began time.Time
	last  lab.Snapshot
}

// snapshot returns a scan that began after the call.
func (o *caseObserver) snapshot(t *testing.T) lab.Snapshot {
	asked := time.Now()
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.began.Before(asked) {
		time.Sleep(time.Until(o.began.Add(500 * time.Millisecond)))
		eventually(t, func() (err error) { // discovery can fail while a case adds or removes a CRD
			o.began = time.Now()
			o.last, err = o.cluster.Snapshot(t.Context())
			return err
		})
	}
	return o.last
}
