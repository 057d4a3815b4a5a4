package e2e

import (
	"path"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func (p planJSON) wantBlocker(about ...string) planJSON {
	p.from.t.Helper()
	if p.from.exit != 2 || p.Verdict != "blocked" || !mentions(p.Blockers, about...) {
		p.from.t.Fatalf("want a blocked plan with a blocker about %q\n%s", about, p.from)
	}
	return p
}

func TestAClaimInUseIsABlocker(t *testing.T) {
	s := newSandbox(t)
	claim, volume := s.boundClaim("data", "Delete")
	pod := s.podOnClaim("report", "data", "Running")
	p := s.cascade()

	plan := p.run("plan", "pvc/data", "-o", "json").plan().wantBlocker("report", "data").wantFate("stuck", "PersistentVolumeClaim/data")
	if plan.Blockers[0].Remedy == "" || len(plan.DataLoss) != 1 {
		t.Errorf("want a remedy, and the volume that goes once it is applied\n%s", plan.from)
	}
	p.run("delete", "pvc/data", "--yes").wantError("--allow-blocked")
	p.startInTerminal("delete", "pvc/data").wait().wantExit(1)
	s.want(stateKept, claim)

	p.run("delete", "pvc/data", "--yes", "--allow-data-loss", "--allow-blocked", "--timeout=2s").wantExit(2).wantOutput("report", "undo cannot bring it back.")
	s.want(stateStuck, claim)

	// Now that it is terminating, it is followed with no flag, and so is the volume behind it.
	run := p.start("delete", "pvc/data", "--yes", "--allow-data-loss", "-o", "json")
	run.awaitEvent("started")
	s.stillFollowing(run)
	check(t, s.cluster.Client.CoreV1().Pods(s.name).Delete(t.Context(), pod.GetName(), *metav1.NewDeleteOptions(0)))
	run.wait().wantExit(0)
	s.want(stateGone, claim, volume)
}

func TestABoundVolumeIsABlocker(t *testing.T) {
	s := newSandbox(t)
	_, volume := s.boundClaim("data", "Retain")

	s.cascade().run("plan", "pv", volume.GetName(), "-o", "json").plan().wantBlocker("data").wantFate("stuck", kindNames(volume)...)
}

func TestAThirdPartyFinalizerIsExpectedToBeReleased(t *testing.T) {
	s := newSandbox(t)
	s.slowCascade()

	s.cascade().run("plan", "cm/a", "-o", "json").wantExit(0).wantOutput(holdFinalizer).plan().wantFate("deleted", "ConfigMap/a", "ConfigMap/straggler")
}

func TestADeleteThatIsAlwaysRefusedIsABlocker(t *testing.T) {
	s := newSandbox(t)
	p, proxy := s.proxied(readOnly)

	for _, target := range []string{"ns/default", "ns/kube-system", "ns/kube-public", "priorityclass/system-node-critical"} {
		p.run("plan", target, "-o", "json").plan().wantBlocker(path.Base(target)).wantFate("deleted")
		p.run("delete", target, "--yes").wantExit(1)
	}

	wantOnlyReads(t, proxy)
}
