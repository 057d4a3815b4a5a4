package e2e

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// twoClusters is the same namespace in two clusters, each behind a recording proxy, and an unrelated current context.
type twoClusters struct {
	t                  *testing.T
	eu, us             sandbox
	inEU, inUS         []*unstructured.Unstructured
	toEU, toUS, toElse *lab.Proxy
}

func newTwoClusters(t *testing.T, second *lab.Cluster) twoClusters {
	name := uniqueName(t)
	f := twoClusters{t: t, eu: sandboxIn(t, shared(t), name), us: sandboxIn(t, second, name)}
	f.inEU, f.inUS = f.eu.pair(), f.us.pair()
	f.toEU, f.toUS, f.toElse = startProxy(t, f.eu.cluster), startProxy(t, second), startProxy(t, second)
	f.toEU.Name, f.toUS.Name = "prod-eu", "prod-us"
	t.Cleanup(func() {
		if got := f.toElse.Requests(); len(got) > 0 {
			t.Errorf("an unrelated context was sent %v", got)
		}
		for _, proxy := range []*lab.Proxy{f.toEU, f.toUS} {
			for _, r := range proxy.Requests() {
				if r.Header.Get("Authorization") != "Bearer "+proxy.Token {
					t.Fatalf("%s got %s with a credential that is not its own", proxy.Name, r)
				}
			}
		}
	})
	return f
}

func (f twoClusters) cascade(more ...lab.Context) plugin {
	return cascade(f.t, f.eu.cluster.Lab, "-n", f.eu.name).withContexts(f.toElse.Context, append(more, f.toEU.Context, f.toUS.Context)...)
}

func (f twoClusters) want(state objectState) {
	f.t.Helper()
	f.eu.want(state, f.inEU...)
	f.us.want(state, f.inUS...)
}

func TestContexts(t *testing.T) {
	t.Parallel()
	second := startLab(t, lab.Spec{Name: "second", ControllerFlags: lab.FastControllers}).Clusters[0]
	scenario := func(name string, run func(*testing.T, twoClusters)) {
		t.Run(name, func(t *testing.T) { run(t, newTwoClusters(t, second)) })
	}

	scenario("one plan and one confirmation", func(t *testing.T, f twoClusters) {
		plan := f.cascade().run("plan", "cm/a", "--contexts", "prod-*", "-o", "json").wantExit(0).plan()
		if len(plan.Objects) != 4 || plan.object(f.inEU[1].GetUID()).Context != "prod-eu" || plan.object(f.inUS[1].GetUID()).Context != "prod-us" {
			t.Errorf("wrong objects\n%s", plan.from)
		}
		f.cascade().confirm(asksYesOrNo, "y", "delete", "cm/a", "--contexts", "prod-eu,prod-us").wantExit(0).wantOutput(f.toEU.Server, f.toUS.Server)
		f.want(stateGone)
	})

	scenario("each context has its own namespace", func(t *testing.T, f twoClusters) {
		elsewhere := sandboxIn(t, second, uniqueName(t))
		target := elsewhere.configMap("a")
		eu, us := f.toEU.Context, f.toUS.Context
		eu.Namespace, us.Namespace = f.eu.name, elsewhere.name

		cascade(t, second.Lab).withContexts(eu, us).run("delete", "cm/a", "--contexts", "prod-*", "--yes").wantExit(0)

		f.eu.want(stateGone, f.inEU...)
		f.us.want(stateGone, target)
		f.us.want(stateKept, f.inUS...)
	})

	scenario("stdin serves every context", func(_ *testing.T, f twoClusters) {
		f.cascade().withStdin(manifestOf("a")).run("delete", "-f", "-", "--contexts", "prod-*", "--yes").wantExit(0)
		f.want(stateGone)
	})

	scenario("two contexts for one cluster count once", func(t *testing.T, f twoClusters) {
		alias := startProxy(t, f.eu.cluster)
		p := f.cascade(alias.Context).withFlags("cm/a", "--contexts", "prod-eu,"+alias.Name)

		p.run("plan", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(f.inEU...)...)
		p.run("delete", "--yes", "--assist=false").wantExit(0)

		if got := append(sentDeletes(t, f.toEU), sentDeletes(t, alias)...); len(got) != 1 {
			t.Errorf("%d DELETEs for one object", len(got))
		}
	})

	scenario("a context that does not answer is a gap", func(t *testing.T, f twoClusters) {
		p := f.cascade(lab.Context{Name: "prod-closed", Server: closedServer(t), Token: "t"}, lab.Context{Name: "prod-mute", Server: muteServer(t), Token: "t"}).
			withFlags("cm/a", "--contexts", "prod-*", "--request-timeout=3s")

		p.run("plan", "-o", "json").plan().wantGap("prod-closed").wantGap("prod-mute")
		p.run("delete", "--yes").wantError("--allow-incomplete")
		p.startInTerminal("delete").wait().wantExit(1)
		f.want(stateKept)

		p.run("delete", "--yes", "--allow-incomplete").wantExit(0, 3)
		f.want(stateGone)
	})

	scenario("a target missing from some is a warning, and from all an error", func(t *testing.T, f twoClusters) {
		f.eu.configMap("only-here")
		p := f.cascade().withFlags("--contexts", "prod-*")

		plan := p.run("plan", "cm/only-here", "-o", "json").wantExit(0).plan().wantFate("deleted", "ConfigMap/only-here")
		if !mentions(plan.Warnings, "prod-us") {
			t.Errorf("no warning names the context\n%s", plan.from)
		}
		p.run("delete", "cm/a", "cm/nowhere", "--yes").wantError("nowhere")
		f.want(stateKept)
	})

	scenario("a name or pattern that matches no context is an error", func(_ *testing.T, f twoClusters) {
		f.cascade().run("delete", "cm/a", "--contexts", "prod-eu,typo", "--yes").wantError("typo")
		f.cascade().run("delete", "cm/a", "--contexts", "prod-eu,stage-*", "--yes").wantError("stage-*")
		f.want(stateKept)
	})

	scenario("connection flags are refused", func(t *testing.T, f twoClusters) {
		for _, flag := range []string{"--token=" + f.toEU.Token, "--server=" + f.toEU.Server, "--user=prod-eu", "--cluster=prod-eu"} {
			name, _, _ := strings.Cut(flag, "=")
			got := f.cascade().run("delete", "cm/a", "--contexts", "prod-*", "--yes", flag)
			got.wantError(name)
			if strings.Contains(got.output(), f.toEU.Token) {
				t.Errorf("%s: the token was printed", name)
			}
		}
		f.want(stateKept)
	})

	scenario("a saved plan covers every context", func(_ *testing.T, f twoClusters) {
		f.cascade().run("delete", "--plan", f.cascade().savePlan("cm/a", "--contexts", "prod-*"), "--yes").wantExit(0)
		f.want(stateGone)
	})

	scenario("a saved plan is refused when its context leads to another cluster", func(_ *testing.T, f twoClusters) {
		file := f.cascade().savePlan("cm/a", "--context", "prod-eu")
		moved := f.toUS.Context
		moved.Name = "prod-eu"

		f.us.through(moved).run("delete", "--plan", file, "--yes").wantError("prod-eu")

		f.want(stateKept)
	})
}
