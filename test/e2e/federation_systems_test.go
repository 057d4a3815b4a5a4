package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// TestFederation runs the four systems side by side, on the same two members. Federation v1 has a hub of its own,
// since that must have no garbage collector.
func TestFederation(t *testing.T) {
	t.Parallel()
	hub := func(name, controllers string) lab.Spec {
		return lab.Spec{Name: name, ControllerFlags: append([]string{"--controllers=" + controllers}, lab.FastControllers...)}
	}
	l := startLab(t, hub("hub", "garbagecollector,namespace,serviceaccount"), hub("uncollected", "namespace,serviceaccount"),
		lab.Spec{Name: "east", ControllerFlags: lab.FastControllers}, lab.Spec{Name: "west", ControllerFlags: lab.FastControllers})
	for _, system := range federationSystems {
		t.Run(system.name, func(t *testing.T) {
			t.Parallel()
			rig := startFederation(t, l, system)
			for _, step := range []struct {
				name string
				test func(federatedApp)
			}{
				{"orphan", federatedApp.orphanKeepsTheCopies},
				{"other contexts and credentials", federatedApp.keepsToItsOwnContexts},
				{"unmatched member", federatedApp.unmatchedMemberIsAGap},
				{"foreground", federatedApp.foregroundWaitsForDependents},
				{"keep-members", federatedApp.keepMembersDeletesOnTheHubOnly},
				{"undo", federatedApp.undoLeavesTheCopiesToTheHub},
				{"held copy", federatedApp.whyFindsAHeldCopy},
				{"member down", federatedApp.outlastsAnOutage},
				{"member removed", federatedApp.removesAMember}, // last, since west is then gone
			} {
				t.Run(step.name, func(t *testing.T) { step.test(rig.deploy(t)) })
			}
		})
	}
}

func wantFates(t *testing.T, p planJSON, context, fate string, objects ...*unstructured.Unstructured) {
	t.Helper()
	for _, o := range objects {
		if got := p.object(o.GetUID()); got.Fate != fate || got.Context != context {
			t.Fatalf("%s is %q in context %q, want %s in %s\n%s", kindNames(o), got.Fate, got.Context, fate, context, p.from)
		}
	}
}

func (a federatedApp) foregroundWaitsForDependents() {
	pod := a.inWest[2]
	a.west.hold(pod)
	p := a.plugin.run("plan", a.target, "-o", "json").wantExit(0).plan()
	wantFates(a.t, p, "east", "deleted", a.inEast...)
	wantFates(a.t, p, "west", "deleted", a.inWest...)

	deleting := a.plugin.start("delete", a.target, "--yes")
	a.hub.await(stateGone, a.source) // no hub waits for a copy's dependents
	a.east.await(stateGone, a.inEast...)
	deleting.awaitOutput(holdFinalizer + " ")
	a.west.await(stateStuck, pod)
	if deleting.hasExited() {
		a.t.Fatalf("the plugin exited while a member's Pod remained\n%s", deleting.wait())
	}
	a.west.release(pod)
	deleting.wait().wantExit(0)
	a.wantAllGone()
}

func (a federatedApp) orphanKeepsTheCopies() {
	a.plugin.run("delete", a.target, "--policy=orphan", "--yes").wantExit(0)
	a.hub.want(stateGone, a.source)
	a.wantKept(a.east, a.inEast)
	a.wantKept(a.west, a.inWest)
}

func (a federatedApp) undoLeavesTheCopiesToTheHub() {
	own := a.east.configMap(a.name, under(a.inEast[0]))
	a.plugin.run("delete", a.target, "--yes").wantExit(0)
	a.east.want(stateGone, own)

	a.plugin.run("undo", "--yes").wantExit(0)
	for _, member := range []sandbox{a.east, a.west} {
		for _, entry := range a.awaitCopy(member)[0].GetManagedFields() {
			if strings.HasPrefix(entry.Manager, "cascade") {
				a.t.Errorf("the copy in %s was written by %s", member.cluster.Name, entry.Manager)
			}
		}
	}
	if a.east.get(own) == nil {
		a.t.Error("the member's own ConfigMap has not come back")
	}
}

func (a federatedApp) keepMembersDeletesOnTheHubOnly() {
	onHub := []*unstructured.Unstructured{a.source}
	if a.front == nil { // otherwise nothing would collect it
		onHub = append(onHub, a.hub.configMap(a.name, under(a.source)))
	}
	a.plugin.run("delete", a.target, "--keep-members", "--yes").wantExit(0)
	a.hub.want(stateGone, onHub...)
	a.wantKept(a.east, a.inEast)
	a.wantKept(a.west, a.inWest)

	// After an undo the hub has taken up the same copies, so they go with it.
	a.plugin.run("undo", "--yes").wantExit(0)
	eventually(a.t, func() error {
		p := a.plugin.run("plan", a.target, "-o", "json").wantExit(0).plan()
		if east, west := p.object(a.inEast[0].GetUID()).Fate, p.object(a.inWest[0].GetUID()).Fate; east != "deleted" || west != "deleted" {
			return fmt.Errorf("the copies are %q and %q\n%s", east, west, p.from)
		}
		return nil
	})
}

func (a federatedApp) unmatchedMemberIsAGap() {
	elsewhere := a.west.cluster.Context // neither the name nor the address that the hub knows
	elsewhere.Name = "elsewhere"
	plugin := a.plugin.withContexts(a.context("hub"), a.context("east"), elsewhere)
	p := plugin.run("plan", a.target, "-o", "json").wantExit(3).plan().wantFate("unknown", "Deployment/"+a.name)
	if !mentions(p.Gaps, "--member west=") {
		a.t.Fatalf("no gap names the flag to give\n%s", p.from)
	}
	plugin.run("delete", a.target, "--yes").wantExit(1)
	a.east.want(stateKept, a.inEast...)
	wantState(a.t, a.hub.cluster, stateKept, a.source)

	plugin.run("delete", a.target, "--yes", "--member", "west=elsewhere").wantExit(0)
	a.wantAllGone()
}

func (a federatedApp) keepsToItsOwnContexts() {
	if a.hubObject != "" {
		before := len(a.proxies["hub"].Requests())
		a.plugin.run("plan", "deployment/"+a.name, "--context", "east").wantExit(0).wantOutput(a.expand(a.hubObject) + " lives on its hub")
		if after := len(a.proxies["hub"].Requests()); after != before {
			a.t.Errorf("a plan in a member sent %d requests to the hub", after-before)
		}
	}
	hub := a.context("hub")
	token := hub.Token
	hub.Token = "replaced-by-the-flag"
	a.plugin.withContexts(hub, a.context("unrelated"), a.context("east"), a.context("west")).
		run("delete", a.target, "--yes", "--token", token).wantExit(0)
	a.wantAllGone()

	if requests := a.proxies["unrelated"].Requests(); len(requests) > 0 {
		a.t.Errorf("an unrelated context was contacted: %v", requests)
	}
	for name, proxy := range a.proxies {
		for _, request := range proxy.Requests() {
			if request.Header.Get("Authorization") != "Bearer "+proxy.Token {
				a.t.Fatalf("%s got credentials that are not its own, with %s", name, request)
			}
		}
	}
}

func (a federatedApp) whyFindsAHeldCopy() {
	held := a.inEast[0]
	a.east.hold(held)
	deleting := a.plugin.start("delete", a.target, "--yes")
	a.east.await(stateStuck, held)
	a.west.await(stateGone, a.inWest...)

	question := []string{a.target}
	switch {
	case a.hubWaits:
	case a.makesNamespaces: // Karmada's hub is empty by now
		question = []string{"--context", "east"}
	default: // a ManifestWorkReplicaSet is gone, but its ManifestWork waits
		question = []string{"-n", "east"}
	}
	p := a.plugin.run(append([]string{"why", "-o", "json"}, question...)...).wantExit(2).plan()
	wantFates(a.t, p, "east", "stuck", held)
	if len(p.Blockers) != 1 || !mentions(p.Blockers, holdFinalizer, a.name) {
		a.t.Fatalf("want the copy's finalizer as the one cause\n%s", p.from)
	}
	a.east.release(held)
	deleting.wait().wantExit(0)
	a.wantAllGone()
}

func (a federatedApp) outlastsAnOutage() {
	var deleting *running
	defer a.westDown.Store(false)
	a.controllers.Paused(func() {
		deleting = a.plugin.start("delete", a.target, "--yes", "-o", "json")
		deleting.awaitEvent("requested")
		a.westDown.Store(true)
		a.proxies["west"].CutConnections()
	})
	a.east.await(stateGone, a.inEast...)
	deleting.await("a diagnosis that names the member", func(got result) bool {
		return slices.ContainsFunc(got.events("waiting"), func(e eventJSON) bool { return strings.Contains(e.Line, "member west, which is not ready") })
	})
	a.west.want(stateKept, a.inWest...)
	a.westDown.Store(false)
	deleting.wait().wantExit(0)
	a.wantAllGone()
}

func (a federatedApp) removesAMember() {
	local := a.west.configMap("local")
	plugin := a.plugin.withFlags(a.registration...)
	p := plugin.run("plan", "-o", "json").wantExit(0).plan()
	if a.emptiesMember {
		wantFates(a.t, p, "west", "deleted", a.inWest...)
		plugin.run("delete", "--yes").wantExit(0)
	} else {
		wantFates(a.t, p, "west", "kept", a.inWest[0])
		purging := plugin.startInTerminal("delete", "--purge-members")
		purging.awaitOutput("ype ")
		purging.answer("west")
		purging.wait().wantExit(0)
	}
	a.west.want(stateGone, a.inWest...)
	a.east.want(stateKept, a.inEast...)
	wantState(a.t, a.hub.cluster, stateKept, a.source)

	// A Namespace that the hub made takes the member's own objects with it.
	switch {
	case !a.makesNamespaces:
		a.west.want(stateKept, local)
	case !mentions(p.Warnings, "ConfigMap/"+local.GetNamespace()+"/local"):
		a.t.Errorf("no warning names the member's own ConfigMap\n%s", p.from)
	default:
		a.west.want(stateGone, local)
	}
}
