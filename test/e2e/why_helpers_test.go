package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// diagnosed is one finding, with the plugin whose kubeconfig its commands name.
type diagnosed struct {
	findingJSON
	in planJSON
	by plugin
}

// awaitCause runs why until it gives this one cause for the target, and fails unless it exits with 2.
func (p plugin) awaitCause(target, code string, about ...string) diagnosed {
	p.t.Helper()
	var plan planJSON
	eventually(p.t, func() error {
		plan = p.run("why", target, "-o", "json").plan()
		if len(plan.Blockers) != 1 || plan.Blockers[0].Code != code || !mentions(plan.Blockers, about...) {
			return fmt.Errorf("want only %s, about %q\n%s", code, about, plan.from)
		}
		return nil
	})
	plan.from.wantExit(2)
	cause := diagnosed{plan.Blockers[0], plan, p}
	p.run("why", target).wantExit(2).wantOutput(cause.command())
	return cause
}

// why is awaitCause, and also fails if the plugin sends anything but reads.
func (s sandbox) why(target, code string, about ...string) diagnosed {
	s.t.Helper()
	p, proxy := s.proxied()
	defer wantOnlyReads(s.t, proxy)
	return p.awaitCause(target, code, about...)
}

// warning returns the plan's warning with this code.
func (p plugin) warning(code string, targets ...string) diagnosed {
	p.t.Helper()
	plan := p.run(append([]string{"plan", "-o", "json"}, targets...)...).wantExit(0).plan()
	i := slices.IndexFunc(plan.Warnings, func(f findingJSON) bool { return f.Code == code })
	if i < 0 {
		p.t.Fatalf("want a warning %s\n%s", code, plan.from)
	}
	return diagnosed{plan.Warnings[i], plan, p}
}

// command returns the last command of the remedy.
func (d diagnosed) command() string { return d.Remedy[strings.LastIndex(d.Remedy, "\n")+1:] }

// paste runs the command in a shell, as a user would.
func (d diagnosed) paste(flags ...string) {
	t := d.by.t
	t.Helper()
	command := d.command()
	shell := exec.CommandContext(t.Context(), "sh", "-c", `PATH="$PLUGINS$PATH"; `+command+" "+strings.Join(flags, " "))
	shell.Env = append(slices.Clone(d.by.env), "PLUGINS="+filepath.Dir(pluginPath)+string(os.PathListSeparator))
	if out, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", command, err, out)
	}
}

// follow starts a delete of the target and returns once it is being followed.
func (p plugin) follow(target string, flags ...string) *running {
	p.t.Helper()
	run := p.start(append([]string{"delete", target, "--yes", "-o", "json"}, flags...)...)
	run.awaitEvent("started")
	return run
}

// finishes fails unless a delete is still waiting, and ends with 0 and these objects gone once it is released.
func (s sandbox) finishes(run *running, release func(), gone ...*unstructured.Unstructured) {
	s.t.Helper()
	if run.hasExited() {
		s.t.Fatalf("the plugin stopped while the delete was held\n%s", run.wait())
	}
	release()
	run.wait().wantExit(0)
	s.want(stateGone, gone...)
}

// wantChain fails unless each object of a diagnosis holds the one before it.
func (d diagnosed) wantChain(objects ...*unstructured.Unstructured) diagnosed {
	d.by.t.Helper()
	for i, o := range objects[1:] {
		if d.in.object(o.GetUID()).Parent.UID != objects[i].GetUID() {
			d.by.t.Fatalf("want %s to hold %s\n%s", o.GetName(), objects[i].GetName(), d.in.from)
		}
	}
	return d
}
