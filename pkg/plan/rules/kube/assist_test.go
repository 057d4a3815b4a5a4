package kube_test

import (
	"fmt"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

func TestAssistStaysOutWhereItCouldDiffer(t *testing.T) {
	for name, test := range map[string]struct {
		objects string
		want    api.Policy
	}{
		"a plain middle object":           {graph("a b<a! c<b!"), api.Foreground},
		"above another middle object":     {graph("a b<a! c<b! d<c!"), ""},
		"just below one":                  {graph("a m<a! b<m! c<b!"), api.Foreground},
		"a plain leaf":                    {graph("a b<a!"), api.Background},
		"below a controller's finalizer":  {graph("a+hold b<a!"), ""},
		"with an orphan finalizer":        {graph("a b<a!+orphan"), ""},
		"in a cycle":                      {graph("a<b! b<a!"), ""},
		"matched by an admission webhook": {graph("a b<a!") + documents(webhook("failurePolicy: Ignore, ")), ""},
	} {
		p := planOf(t, plantest.Snapshot(t, "c", test.objects), plan.Options{}, "c:ConfigMap/ns/a")
		if got := plantest.Entry(t, p, "c:ConfigMap/ns/b").Assist; got != test.want {
			t.Errorf("%s: assist is %q, want %q", name, got, test.want)
		}
	}
}

func TestAssistLeavesAGuardedCollectionToTheNamespaceController(t *testing.T) {
	const guarded = `{apiVersion: v1, kind: ConfigMap, metadata: {name: guarded, namespace: ns, labels: {guard: "yes"}}}`
	guard := webhook(`failurePolicy: Ignore, objectSelector: {matchLabels: {guard: "yes"}}, `)
	p := planOf(t, plantest.Snapshot(t, "c", documents(ns, configMap, guarded, guard, mounter, deployment)), plan.Options{}, "c:Namespace//ns")

	pod, workload := plantest.Entry(t, p, "c:Pod/ns/user"), plantest.Entry(t, p, "c:Deployment/ns/web")
	if pod.Assist != api.Background || pod.Emptying.After != nil || workload.Assist != api.Background || workload.Emptying.After.Kind != "Pod" {
		t.Errorf("want the Pod at once, and the rest after all Pods: %+v, %+v", pod, workload)
	}
	if got := plantest.Entry(t, p, "c:ConfigMap/ns/a").Assist; got != "" {
		t.Errorf("the neighbour of a guarded object has assist %q", got)
	}
}

func TestManyTargetsWithNoDependentsSpareTheCollector(t *testing.T) {
	for _, test := range []struct {
		leaves   int
		verbatim bool
		errors   map[string]error
		want     api.Policy
	}{
		{leaves: 10, want: api.Foreground},
		{leaves: 11, want: api.Background},
		{leaves: 11, verbatim: true, want: api.Foreground},
		{leaves: 11, errors: map[string]error{"Deployment": forbidden}, want: api.Foreground},
	} {
		nodes, targets := "a b<a!", []string{"c:ConfigMap/ns/a"}
		for i := range test.leaves {
			nodes, targets = fmt.Sprint(nodes, " leaf", i), append(targets, fmt.Sprint("c:ConfigMap/ns/leaf", i))
		}
		c := plantest.Snapshot(t, "c", graph(nodes)+documents(deployment))
		c.Errors = test.errors
		p := planOf(t, c, plan.Options{Intent: api.Intent{Verbatim: test.verbatim}}, targets...)
		if owner, leaf := p.Requests[0].Propagation, p.Requests[1].Propagation; owner != api.Foreground || leaf != test.want {
			t.Errorf("%+v: the owner is sent %s, and a leaf %s", test, owner, leaf)
		}
	}
}
