package e2e

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

const chart = "testdata/chart"

// helm is a real helm, pointed at a sandbox.
type helm struct {
	sandbox
	path string
	env  []string
}

func (s sandbox) helm(version string, env ...string) helm {
	s.t.Helper()
	path, err := lab.FindHelm(s.t.Context(), version)
	check(s.t, err)
	return helm{s, path, env}
}

func (h helm) run(args ...string) string {
	h.t.Helper()
	cmd := exec.CommandContext(h.t.Context(), h.path, append(args, "--namespace", h.name)...)
	var stderr strings.Builder
	cmd.Env, cmd.Stderr = append(h.cluster.Lab.Env(), h.env...), &stderr
	out, err := cmd.Output()
	if err != nil {
		h.t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return string(out)
}

// cascade returns the plugin with this helm on its PATH.
func (h helm) cascade() plugin { return h.sandbox.cascade().withEnv("PATH=" + filepath.Dir(h.path)) }

// install installs the chart, and waits for what its controllers make.
func (h helm) install(args ...string) {
	h.t.Helper()
	h.run(append([]string{"install", "shop", chart}, args...)...)
	h.awaitListed("v1", "Pod", "app=web", 2)
	h.awaitListed("v1", "Pod", "app=db", 1)
}

// wantToGo does something, and fails unless exactly what the plan deletes goes from the sandbox's namespace and its ClusterRoles.
func (s sandbox) wantToGo(p planJSON, do func()) {
	s.t.Helper()
	ours := func() lab.Snapshot {
		all := snapshot(s.t, s.cluster)
		maps.DeleteFunc(all, func(_ types.UID, o lab.Object) bool {
			return o.Kind == "Event" || o.Namespace != s.name && !strings.HasPrefix(o.Name, s.name+"-") && o.Kind != "CustomResourceDefinition"
		})
		return all
	}
	before := ours()
	do()
	var planned []string
	for _, o := range p.Objects {
		if o.Fate == "deleted" {
			planned = append(planned, o.String())
		}
	}
	eventually(s.t, func() error {
		s.awaitCollector()
		var went []string
		after := ours()
		for uid, o := range before {
			if _, stays := after[uid]; !stays {
				went = append(went, o.String())
			}
		}
		if diff := cmp.Diff(planned, went, cmpopts.SortSlices(strings.Compare)); diff != "" {
			return fmt.Errorf("(-planned +went)\n%s%s", diff, p.from)
		}
		return nil
	})
}

// These add the chart's CRD, and so have a cluster of their own.
func TestHelm(t *testing.T) {
	t.Parallel()
	c := startLab(t, lab.Spec{Name: "helm", ControllerFlags: lab.FastControllers}).Clusters[0]
	for name, test := range map[string]func(sandbox){
		"Helm 3 with ConfigMaps": func(s sandbox) { plansEqualWhatHelmDeletes(s.helm(lab.Helm3, "HELM_DRIVER=configmap")) },
		"Helm 4 with Secrets":    func(s sandbox) { plansEqualWhatHelmDeletes(s.helm(lab.Helm4)) },
		"refusals":               refusesToUninstall,
		"identity":               helmActsAsTheCaller,
		"a hook that hangs":      helmWaitsForAHook,
		"an operator":            uninstallsAnOperatorAfterItsObjects,
	} {
		t.Run(name, func(t *testing.T) { test(sandboxIn(t, c, uniqueName(t))) })
	}
}

func plansEqualWhatHelmDeletes(h helm) {
	p := h.cascade().withFlags("--release", "shop")
	h.install()
	lean := p.withStdin(h.run("template", "shop", chart, "--set", "lean=true"))
	pruning := lean.run("plan", "--prune-to", "-", "-o", "json").wantExit(0).plan()
	h.wantToGo(pruning, func() { h.run("upgrade", "shop", chart, "--set", "lean=true") })
	p.run("delete", "--yes").wantExit(0)

	h = h.inAnotherSandbox()
	p = h.cascade().withFlags("--release", "shop")
	h.install()
	h.run("upgrade", "shop", chart)
	uninstall := p.run("plan", "-o", "json").wantExit(0).plan().wantFate("kept",
		"Secret/password", "ConfigMap/misspelt", "CustomResourceDefinition/carts.chart.example.com", "PersistentVolumeClaim/data-db-0", "ConfigMap/installed")
	p.run("plan").wantOutput("Deleting release/shop", "kubectl cascade delete --release=shop")
	h.wantToGo(uninstall, func() {
		if got := p.run("delete", "--yes").wantExit(0).wantOutput("All gone"); strings.Contains(got.output(), "hunter2") {
			h.t.Errorf("a secret is printed\n%s", got)
		}
	})
	p.run("why").wantExit(1).wantOutput("release/shop not found")
}

func (h helm) inAnotherSandbox() helm {
	h.sandbox = sandboxIn(h.t, h.cluster, uniqueName(h.t))
	return h
}

func refusesToUninstall(s sandbox) {
	h := s.helm(lab.Helm4)
	h.install()
	p := h.cascade()
	saved := tempFile(s.t, "plan.json", p.run("plan", "--release", "shop", "-o", "json").wantExit(0).stdout)
	p.withEnv("PATH="+s.t.TempDir()).run("delete", "--release", "shop", "--yes").wantExit(1).wantOutput("none on PATH", "Nothing was deleted")
	p.run("delete", "--release", "shp", "--yes").wantExit(1).wantOutput("release/shp not found")
	for input, cause := range map[string]string{"": "no objects", "# nothing\n---\n": "no objects", "kind: [": "cannot read", "Error: no chart": "cannot read"} {
		p.withStdin(input).run("plan", "--release", "shop", "--prune-to", "-").wantExit(1).wantOutput(cause)
	}
	p.run("plan", "--release", "shop", "--prune-to", chart).wantExit(1).wantOutput("helm template")
	pruning := p.withStdin(h.run("template", "shop", chart)).run("plan", "--release", "shop", "--prune-to", "-", "-o", "json").wantExit(0).stdout
	p.withStdin(pruning).run("delete", "--plan", "-", "--yes").wantExit(1).wantOutput("approves no delete")
	for range 2 { // the second time, the approved record has itself been pruned
		h.run("upgrade", "shop", chart, "--history-max=2")
		p.run("delete", "--plan", saved, "--yes").wantExit(1).wantOutput("new revision", "Nothing was deleted")
	}
	s.awaitListed("v1", "Pod", "app=web", 2)
}

func helmActsAsTheCaller(s sandbox) {
	h := s.helm(lab.Helm4)
	h.install()
	spy := tempFile(s.t, "helm", fmt.Sprintf("#!/bin/sh\n{ echo \"$@\"; export -p; } > \"$0.log\"\nexec %s \"$@\"\n", h.path))
	check(s.t, os.Chmod(spy, 0o700))
	user, elsewhere := s.user("view"), s.cluster.Context
	elsewhere.Token = "wrong"
	p := s.through(elsewhere).withEnv("PATH="+filepath.Dir(spy), "HELM_KUBETOKEN=wrong", "HELM_KUBECONTEXT=other", "HELM_NAMESPACE=default").
		withFlags("--release", "shop", "--yes", "--token", s.cluster.Token)

	reader := s.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NS-sees}, rules: [{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}]}`)
	s.add(fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: $NS-sees},
  roleRef: {kind: ClusterRole, name: %s}, subjects: [{kind: User, name: %s}]}`, reader.GetName(), user.Name))
	eventually(s.t, func() error { // until the binding is in force
		if got := p.run("delete", "--as", user.Name).wantExit(1); !strings.Contains(got.stderr, "helm uninstall failed") || !strings.Contains(got.stderr, user.Name) {
			return errors.New(got.String())
		}
		return nil
	})
	p.run("delete").wantExit(0)
	if seen, err := os.ReadFile(spy + ".log"); err != nil || strings.Contains(string(seen), s.cluster.Token) {
		s.t.Errorf("helm was not run (%v), or was given the token", err)
	}
}

func helmWaitsForAHook(s sandbox) {
	h := s.helm(lab.Helm4)
	h.install("--set", "backup=true")
	p := h.cascade().withFlags("--release", "shop")
	p.run("delete", "--yes", "--timeout=5s").wantExit(2).wantOutput("stands at its hook Job/backup")
	p.run("why").wantExit(2).wantOutput("Job/backup")
	s.awaitListed("v1", "Pod", "app=web", 2)
}

// The operator's objects are adopted into a release, whose manifest is theirs.
func uninstallsAnOperatorAfterItsObjects(s sandbox) {
	o, h, dir := s.runOperator(), s.helm(lab.Helm4), s.t.TempDir()
	check(s.t, errors.Join(os.Mkdir(filepath.Join(dir, "templates"), 0o700),
		os.WriteFile(filepath.Join(dir, "Chart.yaml"), []byte("{apiVersion: v2, name: operator, version: 1.0.0}"), 0o600),
		os.WriteFile(filepath.Join(dir, "templates", "all.yaml"), fmt.Appendf(nil, `---
{apiVersion: v1, kind: ConfigMap, metadata: {name: main}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: pg}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s}}`, s.name), 0o600)))
	h.run("install", "operator", dir, "--take-ownership")

	p := h.cascade().withFlags("--release", "operator")
	p.run("plan").wantExit(0).wantOutput("in 2 stages", "first: its operator")
	p.run("delete", "--yes").wantExit(0)
	s.want(stateGone, o.database, o.deployment)
}
