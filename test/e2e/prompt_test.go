package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// How the two kinds of prompt end.
const (
	asksYesOrNo = "[y/N]: "
	asksForName = "to confirm: "
)

// awaitPrompt waits until the plugin has asked this question that many times.
func (r *running) awaitPrompt(ending string, times int) *running {
	r.t.Helper()
	r.await("asking "+ending, func(got result) bool { return strings.Count(got.stderr, ending) >= times })
	return r
}

// confirm runs the plugin in a terminal and gives one answer.
func (p plugin) confirm(ending, answer string, args ...string) result {
	p.t.Helper()
	run := p.startInTerminal(args...).awaitPrompt(ending, 1)
	run.answer(answer)
	return run.wait()
}

func TestOnlyYesDeletes(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	p, proxy := s.proxied()

	for _, answer := range []string{"n", "", "yes please no", "\x04"} {
		p.confirm(asksYesOrNo, answer, "delete", "cm/a").wantExit(1)
	}
	interrupted := p.startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
	interrupted.signal(os.Interrupt)
	interrupted.wait().wantExit(130)
	wantOnlyReads(t, proxy)

	p.confirm(asksYesOrNo, "y", "delete", "cm/a").wantExit(0).wantOutput("ConfigMap/b", proxy.Name, proxy.Server)
	s.want(stateGone, pair...)
}

func TestThePlanIsOnTheTerminalWhenStdoutIsNot(t *testing.T) {
	s := newSandbox(t)
	s.pair()

	run := s.cascade().startInTerminal("delete", "cm/a", "-o", "json").awaitPrompt(asksYesOrNo, 1)
	if shown := run.soFar(); !strings.Contains(shown.stderr, "ConfigMap/b") {
		t.Errorf("asked to approve a plan that was not shown\n%s", shown)
	}
	run.answer("y")

	if got := run.wait().wantExit(0); len(got.events("gone")) != 2 {
		t.Errorf("wrong events\n%s", got)
	}
}

func TestWithoutATerminalDeleteNeedsYes(t *testing.T) {
	s := newSandbox(t)
	s.pair()
	p, proxy := s.proxied()

	p.withStdin("y\n").run("delete", "cm/a").wantError("--yes")

	wantOnlyReads(t, proxy)
}

func TestGraveDeletesAskForTheName(t *testing.T) {
	for name, setUp := range map[string]func(sandbox) *unstructured.Unstructured{
		"a Namespace": func(s sandbox) *unstructured.Unstructured { return s.namespace },
		"a CRD":       func(s sandbox) *unstructured.Unstructured { return s.widgetCRD("v1") },
		"data loss": func(s sandbox) *unstructured.Unstructured {
			owner := s.configMap("database")
			s.boundClaim("data", "Delete", under(owner))
			return owner
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := soloSandbox(t)
			target := setUp(s)

			s.cascade().confirm(asksForName, "y", "delete", target.GetKind(), target.GetName()).wantExit(1)
			s.want(stateKept, target)

			s.cascade().confirm(asksForName, target.GetName(), "delete", target.GetKind(), target.GetName()).wantExit(0)
			s.want(stateGone, target)
		})
	}
}

func TestSwitchingContextAtThePromptChangesNothing(t *testing.T) {
	s := newSandbox(t)
	elsewhere := sandboxIn(t, s.cluster, uniqueName(t))
	shown, namesakes := s.pair(), elsewhere.pair()
	first, second := s.cluster.Context, startProxy(t, s.cluster)
	first.Namespace, second.Namespace = s.name, elsewhere.name
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	check(t, lab.WriteKubeconfig(kubeconfig, first, second.Context))

	run := s.cascade().withEnv("KUBECONFIG="+kubeconfig).startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
	first.Server = second.Server // even the old name now leads elsewhere
	check(t, lab.WriteKubeconfig(kubeconfig, second.Context, first))
	run.answer("y")

	run.wait().wantExit(0)
	s.want(stateGone, shown...)
	s.want(stateKept, namesakes...)
	if got := second.Requests(); len(got) > 0 {
		t.Errorf("the new context was sent %v", got)
	}
}

func TestDeleteAsksAgainIfMoreWouldGo(t *testing.T) {
	t.Parallel()
	for answer, want := range map[string]objectState{"y": stateGone, "n": stateKept} {
		t.Run(answer, func(t *testing.T) {
			s := newSandbox(t)
			owner := s.configMap("a")

			run := s.cascade().startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
			latecomer := s.configMap("latecomer", under(owner))
			run.answer("y")
			run.awaitPrompt(asksYesOrNo, 2).soFar().wantOutput("latecomer")
			s.want(stateKept, owner, latecomer)
			run.answer(answer)

			run.wait().wantExit(map[string]int{"y": 0, "n": 1}[answer])
			s.want(want, owner, latecomer)
		})
	}
}

func TestDeleteDoesNotAskAgainForAnApprovedControllersObject(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("a")

	run := s.cascade().startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
	latecomer := s.configMap("latecomer", managedBy(owner))
	run.answer("y")

	run.wait().wantExit(0)
	s.want(stateGone, owner, latecomer)
}

func TestAnAnswerDoesNotCoverAReplacedTarget(t *testing.T) {
	s := newSandbox(t)
	original := s.configMap("a")

	run := s.cascade().startInTerminal("delete", "cm/a").awaitPrompt(asksYesOrNo, 1)
	s.remove(original)
	namesake := s.configMap("a")
	run.answer("y")
	run.answer("n") // in case it asks about the new one

	run.wait().wantExit(0, 1)
	s.want(stateKept, namesake)
}
