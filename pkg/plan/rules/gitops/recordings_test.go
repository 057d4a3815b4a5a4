package gitops_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
)

// foreseen holds the blockers and gaps that the plan of a recorded request must have. The others have none.
var foreseen = map[string]api.Code{
	"a09": "ConfirmationNeeded", "a16": "ProjectUnusable", "a17": "ManagesItself", "a18": "SyncRunning", "a21": "HookHasNoNamespace",
	"a27": api.MemberUnmatched, "a33": "ProjectInUse", "a36": "ConfirmationNeeded", "a39": "ConfirmationNeeded", "z01": api.Race,
	"h12": "KindNotServed", "h13": "ObjectsUnknown", "h15": "ObjectsUnknown", "h21": api.Race, "h22": api.Race, "h23": api.Race,
	"k09": api.Race, "k11": "KubeconfigMissing", "k12": "AccountLacksRights", "k22": "AccountLacksRights", "k27": api.Race,
}

// causes holds words that why must use of each delete that hung.
var causes = map[string]string{
	"a09": "confirmed", "a15": "example.com/hold", "a16": "does not exist", "a17": "tracks itself", "a18": "waiting for healthy state",
	"a21": `"a21r1-app" not found`, "a24": "PreDelete", "a27": "failed to get cluster info", "a33": "Applications use it", "a35": "example.com/hold",
	"a36": "confirmed", "a39": "Prune=confirm", "z01": "AppProject/default",
	"h03": "Job/h03r/cleanup", "h11": "example.com/hold", "h12": "uninstall failed", "h17": "Running 'install'",
	"k05": "example.com/hold", "k11": "edge-kubeconfig", "k12": "k12r/flux, which has no right", "k16": "health checks",
	"k19": "released by Flux", "k22": "k22r/flux, which has no right",
}

// neverLifted are the recordings that end while the delete hangs, for a cause that no first snapshot shows.
var neverLifted = []string{"a35", "k19"}

// comesBack says, of the recordings that are about that, whether the target was made again.
var comesBack = map[string]bool{"a08": true, "a19": true, "a20": false, "h09": true, "h10": false, "h14": true, "k18": true, "k20": true, "k24": false}

// withDefaults adds the one role of Kubernetes' own that the recordings refer to, and leave out.
func withDefaults(t *testing.T, clusters plantest.Clusters) plantest.Clusters {
	t.Helper()
	for _, c := range clusters {
		c.Add(plantest.Snapshot(t, c.Name, `apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: cluster-admin}
rules: [{apiGroups: ['*'], resources: ['*'], verbs: ['*']}]`))
	}
	return clusters
}

func predict(t *testing.T, r plantest.Recording, intent api.Intent) *api.Plan {
	t.Helper()
	clusters := withDefaults(t, r.Before(t))
	p, err := plan.Planner{Source: clusters, Rules: rules.All, Options: plan.Options{Intent: intent}}.Plan(t.Context(), r.Target(t, clusters))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func number(t *testing.T) string { return path.Base(t.Name())[:3] }

func TestPlansMatchRecordings(t *testing.T) {
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		p, end := predict(t, r, api.Intent{Policy: r.Policy, Verbatim: true}), r.Outcome
		if r.Released != nil && number(t) != "k11" { // that one was released by orphaning
			end = *r.Released
		}
		went := slices.Concat(end.Gone, end.Stuck)
		var doomed []string
		for _, e := range p.Objects {
			// Of a race the recording is one outcome, and it shows what is behind a blocker only if that was lifted.
			name, unsure := plantest.Name(e.Ref), e.Fate == api.Unknown || len(end.Stuck) > 0 && (e.Deferred || slices.Contains(neverLifted, number(t)))
			if unsure && slices.Contains(went, name) || !unsure && e.Goes() {
				doomed = append(doomed, name)
			}
		}
		plantest.Want(t, "doomed", doomed, went...)
		plantest.Want(t, "blockers and gaps", plantest.Codes(slices.Concat(p.Blockers, p.Gaps)), slices.DeleteFunc([]api.Code{foreseen[number(t)]}, func(code api.Code) bool { return code == "" })...)
		if want, recorded := comesBack[number(t)]; recorded && (p.Objects[0].Recreated != nil) != want {
			t.Errorf("comes back: %+v, want %v", p.Objects[0].Recreated, want)
		}
		plantest.WantFinalizersKnown(t, p)
	})
}

func TestStagesAvoidTheRecordedRaces(t *testing.T) {
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		if slices.Contains([]string{"h21", "h22", "k09", "z01"}, number(t)) {
			if p := predict(t, r, api.Intent{}); p.Verdict != api.Clear || len(p.Stages()) < 2 {
				t.Errorf("want a clear plan in stages, got %d with %+v %+v", len(p.Stages()), p.Blockers, p.Gaps)
			}
		}
	})
}

func TestWhyNamesTheRecordedCause(t *testing.T) {
	diagnosed := 0
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		clusters := withDefaults(t, r.Blocked(t))
		if clusters == nil {
			return
		}
		diagnosed++
		p, err := plan.Planner{Source: clusters, Rules: rules.All}.Why(t.Context(), r.Target(t, r.Before(t)))
		if err != nil {
			t.Fatal(err)
		}
		plantest.Want(t, "stuck", plantest.Named(p, api.Stuck), r.Stuck...)
		var said []string
		for _, f := range p.Blockers {
			said = append(said, f.Message)
		}
		for _, e := range p.Objects {
			said = append(said, e.Notes...)
		}
		if all := strings.Join(said, "\n"); causes[number(t)] == "" || !strings.Contains(all, causes[number(t)]) || number(t) == "a21" && strings.Contains(all, "behind") {
			t.Errorf("want %q in:\n%s", causes[number(t)], all)
		}
	})
	if diagnosed != len(causes) {
		t.Errorf("diagnosed %d recordings, want %d", diagnosed, len(causes))
	}
}
