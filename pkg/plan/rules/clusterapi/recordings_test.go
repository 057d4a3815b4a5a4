package clusterapi_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
)

// causes holds what held each recorded delete, and words that a diagnosis must use.
var causes = map[string]struct {
	code api.Code
	says string
}{
	"c4-budget-background":                {"DisruptionBudget", "PodDisruptionBudget/db, needs 1 healthy and has 1"},
	"c4-pre-drain-background":             {"PreDrainHook", "pre-drain.delete.hook.machine.cluster.x-k8s.io/backup"},
	"c4-pre-terminate-background":         {"PreTerminateHook", "pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup"},
	"c4-pre-terminate-foreground":         {"PreTerminateHook", "/backup"},
	"c4-pre-terminate-machine-foreground": {"PreTerminateHook", "/backup"},
	"c5-cluster-pre-terminate":            {"PreTerminateHook", "/backup"},
	"c5-machine-without-cluster":          {"ClusterMissing", "/demo, which does not exist"},
	"c6-paused-background":                {"Paused", "spec.paused"},
	"c6-paused-deployment":                {"Paused", "spec.paused"},
	"c6-paused-deployment-orphan":         {"Paused", "spec.paused"},
	"c6-paused-foreground":                {"Paused", "spec.paused"},
	"c6-paused-orphan":                    {"Paused", "spec.paused"},
	"c7-class-in-use":                     {"ClassInUse", ""},
	"c7-hook-background":                  {"BeforeClusterDelete", "backup is still running"},
	"c7-hook-fails":                       {"BeforeClusterDelete", "backup store is unreachable"},
	"c7-hook-foreground":                  {"BeforeClusterDelete", "backup is still running"},
	"c8-kubeadm-alone":                    {"WorkersRemain", "KubeadmControlPlane/demo"},
}

func predict(t *testing.T, clusters plantest.Clusters, intent api.Intent, targets api.Selection) *api.Plan {
	t.Helper()
	p, err := plan.Planner{Source: clusters, Rules: rules.All, Options: plan.Options{Intent: intent}}.Plan(t.Context(), targets)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func diagnose(t *testing.T, clusters plantest.Clusters, targets api.Selection) *api.Plan {
	t.Helper()
	p, err := plan.Planner{Source: clusters, Rules: rules.All}.Why(t.Context(), targets)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// recordable leaves out what a recording cannot show: it ends before a deleted
// Node's Pods are collected, and its budget was lifted by deleting it.
func recordable(names []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return strings.HasPrefix(name, "workload:Pod")
	})
}

func TestPlansMatchRecordings(t *testing.T) {
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		clusters, cause := r.Before(t), causes[path.Base(t.Name())].code
		p := predict(t, clusters, api.Intent{Policy: r.Policy, Verbatim: true}, r.Target(t, clusters))
		plantest.WantFinalizersKnown(t, p)
		end := r.Outcome
		if r.Released != nil {
			end = *r.Released
		}
		doomed, unknown, gaps := recordable(slices.Concat(end.Gone, end.Stuck)), []string(nil), []api.Code(nil)
		if strings.HasPrefix(r.Delete[0], "namespace/") {
			// Whether the Nodes go depends on which type the Namespace's delete reaches first: c5-namespace kept them, and c7-namespace did not.
			isNode := func(name string) bool { return strings.HasPrefix(name, "workload:Node/") }
			unknown = slices.DeleteFunc(slices.Concat(doomed, end.Kept), func(name string) bool { return !isNode(name) })
			doomed, gaps = slices.DeleteFunc(doomed, isNode), []api.Code{api.Race}
		}
		plantest.Want(t, "doomed", recordable(plantest.Named(p, api.Deleted, api.Stuck)), doomed...)
		plantest.Want(t, "unknown", recordable(plantest.Named(p, api.Unknown)), unknown...)
		plantest.Want(t, "gaps", plantest.Codes(p.Gaps), gaps...)
		switch cause {
		case "":
			plantest.Want(t, "blockers", plantest.Codes(p.Blockers))
		case "BeforeClusterDelete": // not called until the delete
			plantest.Want(t, "blockers", plantest.Codes(p.Blockers))
			if !slices.Contains(plantest.Codes(p.Warnings), cause) {
				t.Errorf("no warning of the hook: %+v", p.Warnings)
			}
		default:
			plantest.Want(t, "blockers", plantest.Codes(p.Blockers), cause)
			plantest.Want(t, "stuck", plantest.Named(p, api.Stuck), r.Stuck...)
		}
		if path.Base(t.Name()) == "c7-topology-deployment" && p.Objects[0].Recreated == nil {
			t.Error("the topology's replacement is not foreseen")
		}
		disordered := r.Policy == api.Foreground || strings.HasPrefix(r.Delete[0], "namespace/")
		if warned := slices.Contains(plantest.Codes(p.Warnings), "OutOfOrder"); warned != disordered {
			t.Errorf("warned of the order: %v, want %v", warned, disordered)
		}
	})
}

func TestPoliciesKeepTheirPromises(t *testing.T) {
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		if kind, _, _ := strings.Cut(r.Delete[0], "/"); !strings.HasSuffix(kind, "x-k8s.io") || strings.HasPrefix(kind, "clusterclass") {
			return
		}
		clusters := r.Before(t)
		under := func(policy api.Policy) *api.Plan {
			return predict(t, clusters, api.Intent{Policy: policy}, r.Target(t, clusters))
		}
		foreground, background := under(api.Foreground), under(api.Background)
		if sent := foreground.Requests[0]; sent.Propagation != api.Background || sent.Because == "" {
			t.Errorf("foreground sends %+v", sent)
		}
		if diff := cmp.Diff(background.Objects, foreground.Objects); diff != "" {
			t.Errorf("foreground differs from background:\n%s", diff)
		}
		if len(foreground.DataLoss) == 0 {
			t.Error("no data loss")
		}
		if codes := plantest.Codes(under(api.Orphan).Blockers); !slices.Contains(codes, api.CannotOrphan) {
			t.Errorf("orphan is not refused: %v", codes)
		}
	})
}

func TestANamespaceGoesInTwoStages(t *testing.T) {
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		if !strings.HasPrefix(r.Delete[0], "namespace/") {
			return
		}
		clusters := r.Before(t)
		var stages []string
		for _, request := range predict(t, clusters, api.Intent{}, r.Target(t, clusters)).Requests {
			stages = append(stages, fmt.Sprint(request.Stage, " ", request.Object.Kind))
		}
		plantest.Want(t, "stages", stages, "1 Cluster", "2 Namespace")
	})
}

func TestWhyNamesTheRecordedCause(t *testing.T) {
	diagnosed := 0
	plantest.Recordings(t, "testdata", func(t *testing.T, r plantest.Recording) {
		clusters, cause := r.Blocked(t), causes[path.Base(t.Name())]
		if clusters == nil {
			return
		}
		diagnosed++
		everything := diagnose(t, clusters, api.Selection{Scopes: []api.Scope{{Context: r.Context}}})
		plantest.Want(t, "stuck", plantest.Named(everything, api.Stuck), r.Stuck...)
		// The management cluster alone must be enough to tell the cause.
		plantest.Want(t, "causes, without the workload cluster", plantest.Codes(diagnose(t, clusters[:1], r.Target(t, clusters)).Blockers), cause.code)
		for _, p := range []*api.Plan{everything, diagnose(t, clusters, r.Target(t, clusters))} {
			if len(p.Blockers) != 1 || p.Blockers[0].Code != cause.code || !strings.Contains(p.Blockers[0].Message, cause.says) ||
				!strings.Contains(p.Blockers[0].Remedy.String(), "\nkubectl ") {
				t.Errorf("want only %v, with a command; got %+v", cause, p.Blockers)
			}
		}
	})
	if diagnosed != 16 {
		t.Errorf("diagnosed %d recordings, want 16", diagnosed)
	}
}
