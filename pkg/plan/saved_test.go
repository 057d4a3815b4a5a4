package plan_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// firstFormat was saved by release 0.1. It is never regenerated: every later release must open it whole.
func firstFormat(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("testdata/plan-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestASavedPlanOpensWhole(t *testing.T) {
	clean := firstFormat(t)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
	var want bytes.Buffer
	if err := json.Compact(&want, []byte(clean)); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean": clean, "byte-order mark": "\ufeff" + clean, "as PowerShell writes it": utf16,
		"with a later release's field": strings.Replace(clean, "{", `{"novelty": [1],`, 1),
	} {
		p, err := plan.Load(strings.NewReader(text))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, _ := json.Marshal(p); !bytes.Equal(got, want.Bytes()) {
			t.Errorf("%s:\n%s", name, cmp.Diff(want.String(), string(got)))
		}
	}
}

func TestOtherFilesAreRefusedByTheirCause(t *testing.T) {
	clean := firstFormat(t)
	for cause, text := range map[string]string{
		"empty":             " \n",
		"cut short":         clean[:len(clean)/2],
		"cascade/v2":        `{"apiVersion": "cascade/v2", "objects": "another shape"}`,
		"as `plan -o json`": "apiVersion: cascade/v1\n",
		`kind "Pod"`:        `{"apiVersion": "v1", "kind": "Pod"}`,
		"not one plan":      clean + clean,
		"output of `why`":   strings.Replace(clean, "{", `{"diagnosis": true,`, 1),
		"not a whole plan":  `{"apiVersion": "cascade/v1", "kind": "Plan", "policy": "foreground"}`,
		"unknown policy":    strings.Replace(clean, `"foreground"`, `"sideways"`, 1),
	} {
		if _, err := plan.Load(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want an error that says %s, got %v", cause, err)
		}
	}
	if _, err := plan.Load(io.LimitReader(endless{}, 2*plan.MaxFileSize)); !errors.Is(err, plan.ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestResumeKeepsTheGapOfAContextThatWasNeverSearched(t *testing.T) {
	clusters := snapshot(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: ns}}")
	selection := clusters.Select(t, "c:ConfigMap/ns/a")
	selection.Gaps = []plan.Finding{plan.UnreachableContext("west", errors.New("down"))}
	p, err := planner(clusters).Plan(t.Context(), selection)
	if err == nil {
		p, err = planner(clusters).Resume(t.Context(), p)
	}
	if err != nil || p.Verdict != plan.Incomplete {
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
	before := snapshot(t, system, other, root, child, shared)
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
			p, err := planner(snapshot(t, test.now...)).Resume(t.Context(), saved)
			if err != nil || test.refusal != "" {
				if err == nil || test.refusal == "" || !strings.Contains(err.Error(), test.refusal) {
					t.Fatalf("got %v, want a refusal that says %q", err, test.refusal)
				}
				return
			}
			var deleted, excess []string
			for _, name := range plantest.Named(p, plan.Deleted) {
				deleted = append(deleted, strings.TrimPrefix(name, "c:ConfigMap/ns/"))
			}
			for _, ref := range p.Excess(saved) {
				excess = append(excess, ref.Name)
			}
			if diff := cmp.Diff([][]string{test.deleted, test.excess}, [][]string{deleted, excess}); diff != "" {
				t.Error(diff)
			}
		})
	}
}
