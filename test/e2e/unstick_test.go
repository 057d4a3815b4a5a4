package e2e

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestUnstickReleasesOneFinalizerThroughoutANamespace(t *testing.T) {
	s := newSandbox(t)
	bystander := sandboxIn(t, s.cluster, uniqueName(t))
	elsewhere := bystander.configMap("elsewhere", onHold)
	bystander.remove(elsewhere)
	for i := range 40 {
		s.configMap(fmt.Sprint("held-", i), onHold)
	}
	twice := s.configMap("twice", func(o *unstructured.Unstructured) { o.SetFinalizers([]string{"example.com/other", holdFinalizer}) })
	p, target := s.cascade(), "ns/"+s.name

	p.run("unstick", target, "--finalizer", holdFinalizer, "--yes").wantError("no target is being deleted")
	s.remove(s.namespace)
	s.await(stateStuck, twice)
	p.run("why", target).wantExit(2).wantOutput("kubectl cascade unstick namespace/" + s.name + " --finalizer " + holdFinalizer)
	p.run("unstick", target, "--yes").wantError("--finalizer")
	p.run("unstick", target, "--finalizer", "example.com/typo", "--yes").wantError("nothing in this delete waits")
	p.run("unstick", target, "--finalizer", "kubernetes", "--yes").wantError("Kubernetes' own")
	p.run("unstick", target, "--finalizer", holdFinalizer).wantExit(1).wantOutput("from 41 objects", "Stranded", "--yes")

	run := p.startInTerminal("unstick", target, "--finalizer", holdFinalizer)
	run.awaitOutput("Type " + s.name)
	run.answer(s.name)
	s.awaitListed("v1", "ConfigMap", "", 1)
	s.stillFollowing(run)
	p.run("unstick", target, "--finalizer", "example.com/other", "--yes").wantExit(0)
	run.wait().wantExit(0)
	s.want(stateGone, s.namespace)
	bystander.want(stateStuck, elsewhere)
}

func TestUnstickFollowsOnToWhatTerminatesLater(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("owner", onHold)
	child := s.configMap("child", under(owner), onHold)
	claim, volume := s.boundClaim("data", "Delete", under(child))
	s.remove(owner)
	p := s.cascade().withFlags("cm/owner", "--finalizer", holdFinalizer, "--yes")

	p.run("unstick").wantExit(1).wantOutput("--allow-data-loss")
	s.want(stateStuck, owner)
	p.run("unstick", "--allow-data-loss").wantExit(0)
	s.want(stateGone, owner, child, claim, volume)
}

func TestUnstickIsRefusedWhileTheControllerWorks(t *testing.T) {
	o := newSandbox(t).runOperator()
	o.paused.Store(true)
	o.remove(o.database)

	o.cascade().run("unstick", "cm/main", "--finalizer", backupFinalizer, "--yes").wantExit(1).wantOutput("seen working")
	o.want(stateStuck, o.database)
}

func TestWhyWithNoTargetCanBeAlertedOn(t *testing.T) {
	s := newSandbox(t)
	s.boundClaim("data", "Retain")
	s.remove(s.podOnClaim("stopping", "data", "Running"))
	s.cascade().run("why").wantExit(0)
	s.cascade().run("why", "pod/stopping").wantExit(2)

	s.remove(s.configMap("held", onHold))
	s.cascade().run("why").wantExit(2)
	s.cascade().run("why", "--older-than=1h").wantExit(0)
}

func TestWhyNamesTheBudgetBehindAStalledDrain(t *testing.T) {
	s := newSandbox(t)
	node := s.add(`{apiVersion: v1, kind: Node, metadata: {name: $NS}}`, onHold)
	s.add(`{apiVersion: v1, kind: Pod, metadata: {name: db, labels: {app: db}}, spec: {nodeName: $NS, containers: [{name: main, image: example.invalid/app}]},
		status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}`)
	s.add(`{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db}, spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}}`)
	s.remove(node)

	s.why("node/"+s.name, "DisruptionBudget", "PodDisruptionBudget/db", "Pod/db")
}
