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

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

type builder struct{ *api.Plan }

func newBuilder(contexts ...string) builder {
	p := api.NewDiagnosis()
	p.Diagnosis, p.Policy = false, api.Foreground
	for _, context := range contexts {
		p.Clusters = append(p.Clusters, api.Identity{Context: context, Server: "https://" + context})
	}
	return builder{p}
}

func (b builder) add(parent *api.Entry, context, kind, name string) *api.Entry {
	e := api.Entry{Fate: api.Deleted, Ref: api.Ref{Context: context, APIVersion: "v1", Kind: kind, Name: name, UID: types.UID(fmt.Sprint(len(b.Objects)))}}
	if parent == nil {
		b.Requests = append(b.Requests, api.Request{Object: e.Ref, Propagation: api.Foreground})
	} else {
		e.Parent = new(parent.ID())
	}
	b.Objects = append(b.Objects, e)
	return &b.Objects[len(b.Objects)-1]
}

func printed(t *testing.T, p *api.Plan, format Format, screen Screen) string {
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
		b.add(web, "prod", "Pod", fmt.Sprint("web-", i)).Controller = "web"
	}
	volume := b.add(b.add(shop, "prod", "PersistentVolumeClaim", "db"), "prod", "PersistentVolume", "disk")
	b.DataLoss = []api.Loss{{Object: volume.Ref, What: "200Gi, reclaim policy Delete", Size: "200Gi", Keepable: true}}
	b.Breaks = []api.Break{{Object: api.Ref{Kind: "Ingress", Namespace: "edge", Name: "portal"}, Needs: web.Ref, Via: "spec.backend", When: api.Now}}
	b.add(shop, "prod", "Event", "one").Routine = true
	b.add(shop, "prod", "Event", "two").Routine = true
	archive := b.add(shop, "prod", "PersistentVolume", "archive")
	archive.Fate, archive.Detail = api.Kept, "reclaim policy Retain"
	database := b.add(shop, "prod", "Postgres", "main")
	database.WaitsFor, database.ThirdParty = []string{"kubelet", "db.example.com/backup"}, []string{"db.example.com/backup"}
	b.Gaps = []api.Finding{{Message: "You may not read 1 type in prod (secrets).", Remedy: api.Advise("Ask:", api.Kubectl("", "auth", "can-i", "list", "secrets"))}}
	const want = `Deleting Namespace/shop in prod (https://prod), foreground

- Namespace/shop
├─ - PersistentVolumeClaim/db
│  └─ - PersistentVolume/disk
├─ = PersistentVolume/archive   kept: reclaim policy Retain
├─ - Deployment/web
│  └─ - 40 Pods
└─ - Postgres/main              waits for db.example.com/backup
- 2 of bookkeeping: Events

Unknown     You may not read 1 type in prod (secrets).
            Ask:
              kubectl auth can-i list secrets

Data loss   --keep-data would keep all of it.
            PersistentVolumeClaim/db   200Gi, reclaim policy Delete; PersistentVolume/disk
Breaks      Ingress/portal -n edge   now: needs Deployment/web, by spec.backend

Incomplete: at least 47 deleted, 1 kept in prod, 200Gi lost, 1 broken.
`
	if diff := cmp.Diff(want, printed(t, b.Plan, Tree, Screen{})); diff != "" {
		t.Error(diff)
	}
	if coloured := printed(t, b.Plan, Tree, Screen{Color: true}); coloured == want || ansi.Strip(coloured) != want {
		t.Errorf("colour must add to the text and change none of it:\n%s", coloured)
	}
	if rows := strings.Count(printed(t, b.Plan, Table, Screen{}), "\ndeleted "); rows != 47 {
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
		b.DataLoss = append(b.DataLoss, api.Loss{Object: b.add(shop, context, "PersistentVolume", "disk").Ref, What: "1Gi"})
	}
	b.Blockers = []api.Finding{{Message: "Something blocks."}}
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

// crowded is a Namespace with more losses and breaks than any screen has lines.
func crowded(size int) *api.Plan {
	b := newBuilder("prod")
	shop := b.add(nil, "prod", "Namespace", "shop")
	for i := range size {
		name := fmt.Sprint(strings.Repeat("long-", 8), i)
		volume := b.add(b.add(shop, "prod", "PersistentVolumeClaim", name), "prod", "PersistentVolume", name)
		b.DataLoss = append(b.DataLoss, api.Loss{Object: volume.Ref, What: "reclaim policy Delete", Size: fmt.Sprint(i+1, "Gi")})
		b.Breaks = append(b.Breaks, api.Break{Object: api.Ref{Kind: "Job", Name: name}, Needs: volume.Ref, Via: "spec.volume", When: api.WhenNew})
		b.Warnings = append(b.Warnings, api.Finding{Code: api.Code(name), Message: name})
	}
	return b.Plan
}

func TestWhatDecidesTheAnswerIsInSightAtThePrompt(t *testing.T) {
	lines := strings.Split(printed(t, crowded(100), Tree, terminal(80, 24)), "\n")
	inSight := strings.Join(lines[len(lines)-22:], "\n")
	for _, want := range []string{"Data loss   4.9Ti in all.", "long-99", "Breaks", "in prod, 4.9Ti lost, 100 broken."} {
		if !strings.Contains(inSight, want) || lipgloss.Width(inSight) > 80 {
			t.Errorf("%q is not in sight:\n%s", want, inSight)
		}
	}
}

func TestMarkdownFitsAComment(t *testing.T) {
	comment := printed(t, crowded(5000), Markdown, Screen{})
	loss, tree := strings.Index(comment, "**Data loss**"), strings.Index(comment, "<details>")
	if len(comment) > 65_000 || loss < 0 || tree < loss || strings.Count(comment, "```")%2 != 0 {
		t.Errorf("%d bytes:\n%.2000s", len(comment), comment)
	}
}

func TestALargeDeleteLogsLittle(t *testing.T) {
	b := newBuilder("prod")
	var log strings.Builder
	show := Progress(Screen{Out: &log})
	show(api.Event{Type: api.EventStarted, Progress: []api.Progress{{Context: "prod", Total: 200}}})
	for i := range 200 {
		e := b.add(nil, "prod", fmt.Sprint("Kind", i%50), fmt.Sprint(i))
		show(api.Event{Type: api.EventRequested, Object: &e.Ref, Message: "foreground"})
		show(api.Event{Type: api.EventGone, Object: &e.Ref})
	}
	if all := printed(t, b.Plan, Tree, Screen{}) + log.String(); lipgloss.Height(all) >= 59 || !strings.Contains(all, "200 of 200") {
		t.Error(all)
	}
}

const hostile = "x\x1b]0;t\a\u009b2J\u202e\r\n\"];evil[\"<b>`$(no)` \\ #: yes,"

func hostilePlan() *api.Plan {
	b := newBuilder(hostile)
	e := b.add(b.add(nil, hostile, "ClusterRole", hostile), hostile, hostile, "true")
	e.Namespace, e.Detail, e.WaitsFor, e.Notes, e.Since = hostile, hostile, []string{hostile, "1e3", "null"}, []string{hostile, "{", "😀\U000e0001"}, time.Unix(1e9, 0).UTC()
	e.Recreated = &api.Recreated{By: hostile, Instead: e.Command("delete").String()}
	b.Blockers = []api.Finding{{Message: hostile, Objects: []api.Ref{e.Ref}, Remedy: api.Advise(hostile), Final: true}}
	b.Breaks = []api.Break{{Object: e.Ref, Needs: e.Ref, Via: hostile + "\n```", When: api.Now}}
	b.DataLoss, b.Members = []api.Loss{{Object: e.Ref, What: hostile}}, map[string]string{hostile: hostile}
	return b.Plan
}

func assertText(t *testing.T, name, output string) {
	t.Helper()
	for line := range strings.SplitSeq(output, "\n") {
		if text.Escape(line) != line {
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
	for i, outside := range strings.Split(printed(t, p, Markdown, Screen{}), "```") {
		if i%2 == 0 && strings.Contains(outside, "evil") {
			t.Errorf("a name stands outside a code block: %s", outside)
		}
	}
	var out strings.Builder
	progress := []api.Progress{{Context: hostile}}
	for _, show := range []func(api.Event){EventsAsJSON(&out), EventsAsNames(&out), Progress(Screen{Out: &out})} {
		for _, kind := range []api.EventType{api.EventStarted, api.EventGone, api.EventTrouble, api.EventWaiting} {
			show(api.Event{Type: kind, Object: &p.Objects[0].Ref, Message: hostile, Plan: p, Diagnosis: p, Progress: progress})
		}
	}
	Result(Screen{Out: &out}, api.Event{Progress: progress, Result: &api.Result{Outcome: api.TimedOut, Remaining: []api.Ref{p.Objects[0].Ref}}}, 0)
	assertText(t, "progress", out.String())
}

func TestYAMLAndJSONHoldTheWholePlan(t *testing.T) {
	want := hostilePlan()
	var fromJSON, fromYAML api.Plan
	converted, err := yaml.YAMLToJSON([]byte(printed(t, want, YAML, Screen{})))
	if err := errors.Join(err, json.Unmarshal(converted, &fromYAML), json.Unmarshal([]byte(printed(t, want, JSON, Screen{})), &fromJSON)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]*api.Plan{want, want}, []*api.Plan{&fromJSON, &fromYAML}); diff != "" {
		t.Error(diff)
	}
}

// As when --purge-members puts a later stage after a target that is sent Background.
func TestTheReasonForAPolicyIsNotShownAsTheReasonForAStage(t *testing.T) {
	b := newBuilder("hub")
	b.add(nil, "hub", "Cluster", "member")
	b.add(nil, "hub", "Deployment", "copy")
	const why = "it would hang; for ever"
	b.Requests[0].Propagation, b.Requests[0].WhyPolicy, b.Requests[0].Because, b.Requests[1].Stage = api.Background, why, why, 2
	if got := printed(t, b.Plan, Tree, Screen{}); strings.Contains(got, "first:") || !strings.Contains(got, "Background is sent for Cluster/member: "+why+".") {
		t.Error(got)
	}
}
