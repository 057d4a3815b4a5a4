package render

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/exec"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

type builder struct{ *plan.Plan }

func newBuilder(contexts ...string) builder {
	p := plan.NewDiagnosis()
	p.Diagnosis, p.Policy = false, plan.Foreground
	for _, context := range contexts {
		p.Clusters = append(p.Clusters, plan.Identity{Context: context, Server: "https://" + context})
	}
	return builder{p}
}

func (b builder) add(parent *plan.Entry, context, kind, name string) *plan.Entry {
	e := plan.Entry{Fate: plan.Deleted, Ref: plan.Ref{Context: context, APIVersion: "v1", Kind: kind, Name: name, UID: types.UID(fmt.Sprint(len(b.Objects)))}}
	if parent == nil {
		b.Requests = append(b.Requests, plan.Request{Object: e.Ref, Propagation: plan.Foreground})
	} else {
		e.Parent = new(parent.ID())
	}
	b.Objects = append(b.Objects, e)
	return &b.Objects[len(b.Objects)-1]
}

func printed(t *testing.T, p *plan.Plan, format Format, screen Screen) string {
	t.Helper()
	var out strings.Builder
	screen.Out = &out
	if err := Plan(screen, p, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func terminal(width, height int) Screen {
	return Screen{Size: func() (int, int) { return width, height }}
}

func TestTheScreen(t *testing.T) {
	b := newBuilder("prod")
	shop := b.add(nil, "prod", "Namespace", "shop")
	web := b.add(shop, "prod", "Deployment", "web")
	for i := range 40 {
		b.add(web, "prod", "Pod", fmt.Sprint("web-", i))
	}
	volume := b.add(b.add(shop, "prod", "PersistentVolumeClaim", "db"), "prod", "PersistentVolume", "disk")
	b.DataLoss = []plan.Loss{{Object: volume.Ref, What: "200Gi, reclaim policy Delete"}}
	archive := b.add(shop, "prod", "PersistentVolume", "archive")
	archive.Fate, archive.Detail = plan.Kept, "reclaim policy Retain"
	b.add(shop, "prod", "Postgres", "main").WaitsFor = []string{"db.example.com/backup"}
	b.Gaps = []plan.Finding{{Message: "You may not read 1 type in prod (secrets).", Remedy: "Ask:\nkubectl auth can-i list secrets"}}
	const want = `Deleting Namespace/shop in prod (https://prod), foreground

Data loss   PersistentVolume/disk   200Gi, reclaim policy Delete

- Namespace/shop
├─ - Deployment/web
│  └─ - 40 Pods
├─ - PersistentVolumeClaim/db
│  └─ - PersistentVolume/disk
├─ = PersistentVolume/archive   kept: reclaim policy Retain
└─ - Postgres/main              waits for db.example.com/backup

Unknown     You may not read 1 type in prod (secrets).
            Ask:
              kubectl auth can-i list secrets

Incomplete: at least 45 deleted, 1 kept, in 1 cluster.
`
	if diff := cmp.Diff(want, printed(t, b.Plan, Tree, Screen{})); diff != "" {
		t.Error(diff)
	}
	if coloured := printed(t, b.Plan, Tree, Screen{Color: true}); coloured == want || ansi.Strip(coloured) != want {
		t.Errorf("colour must add to the text and change none of it:\n%s", coloured)
	}
	if rows := strings.Count(printed(t, b.Plan, Table, Screen{}), "\ndeleted "); rows != 45 {
		t.Errorf("the table has %d deleted objects", rows)
	}
}

func TestThreeClustersFitOneScreen(t *testing.T) {
	b := newBuilder("hub", "east", "west")
	hub := b.add(nil, "hub", "Namespace", "shop")
	for _, context := range []string{"hub", "east", "west"} {
		shop := hub
		if context != "hub" {
			shop = b.add(hub, context, "Namespace", "shop")
		}
		for i := range 140 {
			b.add(shop, context, fmt.Sprint("Thing", i%30), fmt.Sprint("thing-", i))
			set := b.add(b.add(shop, context, "Deployment", fmt.Sprint("app-", i)), context, "ReplicaSet", fmt.Sprint("app-", i))
			for j := range 9 {
				b.add(set, context, "Pod", fmt.Sprint("app-", i, "-", j))
			}
		}
		b.DataLoss = append(b.DataLoss, plan.Loss{Object: b.add(shop, context, "PersistentVolume", "disk").Ref, What: "1Gi"})
	}
	b.Blockers = []plan.Finding{{Message: "Something blocks."}}
	text := printed(t, b.Plan, Tree, terminal(80, 24))
	if lipgloss.Height(text) > 24 || lipgloss.Width(text) > 80 {
		t.Errorf("%d objects do not fit:\n%s", len(b.Objects), text)
	}
	for _, want := range []string{"hub:PersistentVolume/disk", "east:PersistentVolume/disk", "west:PersistentVolume/disk", "Something blocks.", "In west", "5046 deleted"} {
		if !strings.Contains(text, want) {
			t.Errorf("%s was folded away:\n%s", want, text)
		}
	}
}

const hostile = "x\x1b]0;t\a\u009b2J\u202e\r\n\"];evil[\"<b>`$(no)` \\ #: yes,"

func hostilePlan() *plan.Plan {
	b := newBuilder(hostile)
	e := b.add(b.add(nil, hostile, "ClusterRole", hostile), hostile, hostile, "true")
	e.Namespace, e.Detail, e.WaitsFor, e.Notes, e.Since = hostile, hostile, []string{hostile, "1e3", "null"}, []string{hostile, "{", "😀\U000e0001"}, time.Unix(1e9, 0).UTC()
	e.Recreated = &plan.Recreated{By: hostile, Instead: e.Command("delete")}
	b.Blockers = []plan.Finding{{Message: hostile, Objects: []plan.Ref{e.Ref}, Remedy: hostile, Final: true}}
	b.DataLoss, b.Members = []plan.Loss{{Object: e.Ref, What: hostile}}, map[string]string{hostile: hostile}
	return b.Plan
}

func assertText(t *testing.T, name, text string) {
	t.Helper()
	for line := range strings.SplitSeq(text, "\n") {
		if plan.Text(line) != line {
			t.Errorf("%s lets a control character through: %q", name, line)
		}
	}
}

func TestTextFromAClusterStaysText(t *testing.T) {
	p := hostilePlan()
	for _, format := range Formats {
		assertText(t, format, printed(t, p, Format(format), terminal(80, 50)))
	}
	if graph := printed(t, p, Dot, Screen{}); strings.Contains(strings.ReplaceAll(graph, `\"`, ""), `"];evil`) {
		t.Errorf("a name closes its label:\n%s", graph)
	}
	if graph := printed(t, p, Mermaid, Screen{}); strings.Contains(graph, "evil[") || strings.Contains(graph, "<b>") {
		t.Errorf("a name is markup:\n%s", graph)
	}
	var out strings.Builder
	progress := []exec.Progress{{Context: hostile}}
	for _, show := range []func(exec.Event){EventsAsJSON(&out), EventsAsNames(&out), Progress(Screen{Out: &out})} {
		for _, kind := range []exec.Type{exec.Started, exec.Gone, exec.Trouble, exec.Waiting} {
			show(exec.Event{Type: kind, Object: &p.Objects[0].Ref, Message: hostile, Plan: p, Diagnosis: p, Progress: progress})
		}
	}
	Result(Screen{Out: &out}, exec.Event{Progress: progress, Result: &exec.Result{Outcome: exec.TimedOut, Remaining: []plan.Ref{p.Objects[0].Ref}}}, 0)
	assertText(t, "progress", out.String())
}

func TestYAMLAndJSONHoldTheWholePlan(t *testing.T) {
	want := hostilePlan()
	var fromJSON, fromYAML plan.Plan
	converted, err := yaml.YAMLToJSON([]byte(printed(t, want, YAML, Screen{})))
	if err := errors.Join(err, json.Unmarshal(converted, &fromYAML), json.Unmarshal([]byte(printed(t, want, JSON, Screen{})), &fromJSON)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]*plan.Plan{want, want}, []*plan.Plan{&fromJSON, &fromYAML}); diff != "" {
		t.Error(diff)
	}
}
