package rules_test

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strconv"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/render"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// shape is a cluster of ConfigMaps 0 to size-1, all of which go with the first.
type shape struct {
	name   string
	owners func(i int) []int
	size   int
}

var shapes = []shape{
	{name: "wide", owners: func(int) []int { return []int{0} }},
	{name: "deep", owners: func(i int) []int { return []int{i - 1} }},
	{name: "shared", owners: func(i int) []int { return []int{i / 2, i / 3, i / 5, i / 7, i * 9 / 10} }},
}

func (shape) Contexts() []snapshot.Context { return []snapshot.Context{{Name: "c"}} }

func (shape) Catalog(context.Context, string) (*snapshot.Catalog, error) {
	t := &snapshot.Type{GroupKind: kube.ConfigMap, Version: "v1", Versions: []string{"v1"}, Resource: "configmaps", Namespaced: true, Deletable: true, Collected: true}
	return &snapshot.Catalog{Types: []*snapshot.Type{t}}, nil
}

func (s shape) Read(_ context.Context, _ string, q snapshot.Query) (objects []*snapshot.Object, _ error) {
	for i := range s.size {
		meta := metav1.ObjectMeta{Namespace: "ns", Name: strconv.Itoa(i), UID: types.UID(strconv.Itoa(i))}
		for _, owner := range s.owners(i) {
			if name := strconv.Itoa(owner); i > 0 {
				meta.OwnerReferences = append(meta.OwnerReferences,
					metav1.OwnerReference{APIVersion: "v1", Kind: "ConfigMap", Name: name, UID: types.UID(name), BlockOwnerDeletion: new(true)})
			}
		}
		objects = append(objects, snapshot.NewObject(q.Type, &meta))
	}
	return objects, nil
}

func (shape) DryRun(context.Context, api.Ref) snapshot.Admission { return snapshot.Admission{} }

func (shape) Ask(context.Context, string, snapshot.Right) snapshot.Answer { return snapshot.Granted }

func (shape) Caller(context.Context, string) snapshot.User { return snapshot.User{} }

func (s shape) plan(t testing.TB) *api.Plan {
	target := api.Target{Ref: api.Ref{Context: "c", APIVersion: "v1", Kind: "ConfigMap", Namespace: "ns", Name: "0"}}
	p, err := plan.Planner{Source: s, Rules: rules.All}.Plan(t.Context(), api.Selection{Targets: []api.Target{target}})
	if err != nil || len(p.Objects) != s.size || p.Verdict != api.Clear {
		t.Fatalf("not a clear plan of all %d objects: %v", s.size, err)
	}
	return p
}

func TestLargeGraphsFitOneScreen(t *testing.T) {
	for _, s := range shapes {
		s.size = 5000
		var lines lineCounter
		if err := render.Plan(render.Screen{Out: &lines, Size: func() (int, int) { return 80, 24 }}, s.plan(t), render.Tree); err != nil || lines > 24 {
			t.Errorf("%s: %d lines, %v", s.name, lines, err)
		}
	}
}

type lineCounter int

func (c *lineCounter) Write(text []byte) (int, error) {
	*c += lineCounter(bytes.Count(text, []byte("\n")))
	return len(text), nil
}

// BenchmarkScale shows linear growth: the time and bytes for each object should not depend on the size.
func BenchmarkScale(b *testing.B) {
	for _, s := range shapes {
		for _, s.size = range []int{100_000, 1_000_000} {
			var p *api.Plan
			measure := func(step string, run func(*testing.B)) {
				b.Run(fmt.Sprintf("%s/%d/%s", s.name, s.size, step), func(b *testing.B) {
					if p == nil && step != "plan" {
						p = s.plan(b)
					}
					b.ReportAllocs()
					for b.Loop() {
						run(b)
					}
					b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*s.size), "ns/object")
				})
			}
			measure("plan", func(b *testing.B) { p = s.plan(b) })
			for _, format := range render.Formats {
				measure(format, func(b *testing.B) {
					if err := render.Plan(render.Screen{Out: io.Discard}, p, render.Format(format)); err != nil {
						b.Fatal(err)
					}
				})
			}
		}
	}
}
