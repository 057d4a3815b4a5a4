package declared_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/declared"
)

// firstFormat is never changed: every later release must read it, and give it the same digest.
func firstFormat(t *testing.T) string {
	content, err := os.ReadFile("testdata/rules-v1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func load(t *testing.T, content string) ([]*declared.Rule, error) {
	file := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return declared.Load(filepath.Dir(file))
}

const objects = `---
{apiVersion: storage.example.com/v1, kind: Bucket, metadata: {namespace: a, name: photos, finalizers: [example.com/bucket]}, spec: {bucket: photos-prod}}
---
apiVersion: v1
kind: Secret
metadata: {namespace: a, name: photos, annotations: {copy: '{"data":"hunter2"}'}}
stringData: {key: hunter2}
`

func planWith(t *testing.T, content string, intent api.Intent) (plan.Planner, *api.Plan) {
	t.Helper()
	own, err := load(t, content)
	clusters := plantest.Clusters{plantest.Snapshot(t, "c", objects)}
	planner := plan.Planner{Source: clusters, Rules: rules.With(own), Options: plan.Options{Intent: intent}}
	p, unplanned := planner.Plan(t.Context(), clusters.Select(t, "c:Bucket/a/photos"))
	if err = errors.Join(err, unplanned); err != nil {
		t.Fatal(err)
	}
	return planner, p
}

func TestAFileAsPeopleSaveItReadsAsACleanOne(t *testing.T) {
	clean := firstFormat(t)
	for name, content := range map[string]string{
		"clean": clean, "CRLF and a byte-order mark": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), "empty documents": "---\n---\n# none\n---\n" + clean + "\n---\n",
	} {
		_, p := planWith(t, content, api.Intent{})
		if got := fmt.Sprint(p.DataLoss[0].What, p.Rules, p.Warnings); got != "bucket photos-prod[{bucket sha256:0cdc29bd6c5ab6dd26b49c49d6eff7c5c4843166018ccbc71417d94fdb67e39c}] []" {
			t.Errorf("%s: %s", name, got)
		}
	}
	_, p := planWith(t, clean, api.Intent{KeepData: true})
	if len(p.DataLoss) > 0 || p.Switches[0].Patch+p.Switches[0].Undo != `{"spec":{"deletionPolicy":"Retain"}}{"spec":{"deletionPolicy":null}}` {
		t.Errorf("%+v", p)
	}
}

func TestAMistakeGetsItsFileLineAndCause(t *testing.T) {
	const head = "apiVersion: cascade/v1\nkind: Rule\nname: mine\nmatch: {finalizers: [example.com/bucket]}\n"
	for content, want := range map[string]string{
		head + "looses: []":                                              `mine.yaml:5: unknown field "looses"`,
		head + "loses: hunter2":                                          "mine.yaml:5: a string stands where a list belongs",
		head + "loses:\n- what: x\n  when: self.spec.x ==":               "mine.yaml:7: loses.0.when: Syntax error",
		head + "loses:\n- what: ${slef.spec}":                            "mine.yaml:6: loses.0.what: undeclared reference to 'slef'",
		head + "loses:\n- what: ${self":                                  "not closed",
		head + "loses:\n- {what: x, class: date}":                        "mine.yaml:6: loses.0.class",
		head + "loses:\n- {what: x, keep: {value: 1}}":                   "one of field, annotation and label",
		head + "loses:\n- {what: x, when: \"'yes'\"}":                    "not true or false",
		head + "loses:\n- {what: x, adopt: always}":                      "must be a JSON object",
		head + "takes:\n- why: x":                                        "mine.yaml:6: takes.0.objects: it is missing",
		head + "let: {a: b, b: a}":                                       "defined by itself",
		head + "let: {self: '1'}":                                        "variable's name",
		head + "needs:\n- {kinds: [Secret], path: x, hurts: now}":        "has to name its kinds",
		head + "name: twice":                                             "already defined",
		head + "---\n" + head:                                            "is taken",
		head + "loses: [":                                                "mine.yaml:5",
		"---\n" + strings.Replace(head, "cascade/v1", "v1", 1):           "mine.yaml:2: apiVersion",
		strings.Replace(head, "v1", "v2", 1) + "novelty: 1":              "upgrade the plugin",
		strings.Replace(head, "finalizers: [example.com/bucket]", "", 1): "it needs kinds, finalizers or a label",
		head + "#" + strings.Repeat(" ", declared.MaxFileSize):           "limit",
	} {
		if _, err := load(t, content); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAnExpressionThatFailsIsAGapAndNeverFalse(t *testing.T) {
	for name, when := range map[string]string{
		"a missing field": "self.spec.policy == 'Delete'",
		"no boolean":      "self.spec.bucket",
		"too costly":      "lists.range(5000).all(a, lists.range(5000).all(b, a + b >= 0))",
		"a Secret's data": "cluster.get('Secret', 'a', 'photos')[0].stringData.key == ''",
	} {
		_, p := planWith(t, strings.Replace(firstFormat(t), "- what:", "- when: "+when+"\n  what:", 1), api.Intent{})
		if fmt.Sprint(plantest.Codes(p.Gaps)) != "[RuleFailed]" || len(p.DataLoss) != 1 {
			t.Errorf("%s: %+v", name, p)
		}
	}
}

func TestNoRuleCanPrintASecretsData(t *testing.T) {
	for _, field := range []string{"", ".stringData", ".metadata", ".metadata.annotations", ".metadata.annotations.copy", ".metadata.managedFields"} {
		_, p := planWith(t, strings.Replace(firstFormat(t), "self.spec.bucket", "cluster.get('Secret', 'a', 'photos')[0]"+field, 1), api.Intent{})
		if printed := fmt.Sprintf("%+v", p); strings.Contains(printed, "hunter2") {
			t.Errorf("%s: %s", field, printed)
		}
	}
}

func TestASavedPlanIsRefusedWithoutItsRules(t *testing.T) {
	with, saved := planWith(t, firstFormat(t), api.Intent{})
	without, _ := planWith(t, "", api.Intent{})
	changed, _ := planWith(t, strings.Replace(firstFormat(t), "Retain", "Keep", 1), api.Intent{})
	for want, planner := range map[string]plan.Planner{"<nil>": with, "--rules": without, "has changed": changed} {
		if _, err := planner.Resume(t.Context(), saved); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %s, got %v", want, err)
		}
	}
}

func TestAUsersRuleReplacesTheCataloguesOfItsName(t *testing.T) {
	own, err := load(t, strings.Replace(firstFormat(t), "name: bucket", "name: kubernetes-ingress", 1))
	if err != nil || len(declared.InForce(own)) != len(declared.Catalogue()) {
		t.Errorf("%d rules are in force, %v", len(declared.InForce(own)), err)
	}
}

// BenchmarkManyObjects plans a Namespace of 10,000 objects that a user's rule matches.
func BenchmarkManyObjects(b *testing.B) {
	own, err := declared.Load("testdata/rules-v1.yaml")
	manifests := strings.Builder{}
	manifests.WriteString(`{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a"}}`)
	for i := range 10_000 {
		fmt.Fprintf(&manifests, `{"apiVersion": "storage.example.com/v1", "kind": "Bucket", "spec": {"bucket": "b"},
			"metadata": {"namespace": "a", "name": "b%d", "finalizers": ["example.com/bucket"]}}`, i)
	}
	clusters := plantest.Clusters{plantest.Snapshot(b, "c", manifests.String())}
	for b.Loop() {
		p, unplanned := plan.Planner{Source: clusters, Rules: rules.With(own)}.Plan(b.Context(), clusters.Select(b, "c:Namespace//a"))
		if err = errors.Join(err, unplanned); err != nil || len(p.DataLoss) != 10_000 {
			b.Fatal(err)
		}
	}
}
