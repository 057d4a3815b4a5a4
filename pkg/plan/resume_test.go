package plan_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

func TestResumeKeepsTheGapOfAContextThatWasNeverSearched(t *testing.T) {
	clusters := snapshotOf(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: ns}}")
	selection := clusters.Select(t, "c:ConfigMap/ns/a")
	selection.Gaps = []api.Finding{api.UnreachableContext("west", errors.New("down"))}
	p, err := planner(clusters).Plan(t.Context(), selection)
	if err == nil {
		p, err = planner(clusters).Resume(t.Context(), p)
	}
	if err != nil || p.Verdict != api.Incomplete {
		t.Errorf("%+v, %v", p, err)
	}
}

func TestResumeFindsWhatHasChanged(t *testing.T) {
	const (
		system = "{apiVersion: v1, kind: Namespace, metadata: {name: kube-system}}"
		other  = "{apiVersion: v1, kind: ConfigMap, metadata: {name: other, namespace: ns}}"
		root   = "{apiVersion: v1, kind: ConfigMap, metadata: {name: root, namespace: ns}}"
	)
	owned := func(name, owner, more string) string {
		return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + ", namespace: ns, ownerReferences: [" +
			`{apiVersion: v1, kind: ConfigMap, name: ` + owner + `, uid: "c:ConfigMap/ns/` + owner + `"` + more + "}]}}"
	}
	child, shared := owned("child", "root", ""), owned("shared", "root", "}, {apiVersion: v1, kind: ConfigMap, name: other")
	before := snapshotOf(t, system, other, root, child, shared)
	saved, err := planner(before).Plan(t.Context(), before.Select(t, "c:ConfigMap/ns/root"))
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		name            string
		now             []string
		deleted, excess []string
		refusal         string
	}{
		{name: "nothing", now: []string{system, other, root, child, shared}, deleted: []string{"child", "root"}},
		{name: "a new dependent is more", now: []string{system, root, owned("new", "root", "")}, deleted: []string{"new", "root"}, excess: []string{"new"}},
		{
			name: "unless its controller is approved", deleted: []string{"new", "newer", "root"},
			now: []string{system, root, owned("new", "root", ", controller: true"), owned("newer", "new", ", controller: true")},
		},
		{name: "what was to be kept is more", now: []string{system, root, owned("shared", "root", ", controller: true")}, deleted: []string{"root", "shared"}, excess: []string{"shared"}},
		{name: "the rest is followed once the target has gone", now: []string{system, other, child, shared}, deleted: []string{"child"}},
		{name: "a replaced target", now: []string{system, strings.Replace(root, "ns}", "ns, uid: new}", 1)}, refusal: "replaced"},
		{name: "another cluster", now: []string{strings.Replace(system, "m}", "m, uid: new}", 1), root}, refusal: "another cluster"},
	} {
		t.Run(test.name, func(t *testing.T) {
			p, err := planner(snapshotOf(t, test.now...)).Resume(t.Context(), saved)
			if err != nil || test.refusal != "" {
				if err == nil || test.refusal == "" || !strings.Contains(err.Error(), test.refusal) {
					t.Fatalf("got %v, want a refusal that says %q", err, test.refusal)
				}
				return
			}
			var deleted, excess []string
			for _, name := range plantest.Named(p, api.Deleted) {
				deleted = append(deleted, strings.TrimPrefix(name, "c:ConfigMap/ns/"))
			}
			for _, ref := range exec.Excess(p, saved) {
				excess = append(excess, ref.Name)
			}
			if diff := cmp.Diff([][]string{test.deleted, test.excess}, [][]string{deleted, excess}); diff != "" {
				t.Error(diff)
			}
		})
	}
}
