package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// savePlan is `plan ARGS -o json > file`.
func (p plugin) savePlan(args ...string) (file string) {
	p.t.Helper()
	return tempFile(p.t, "plan.json", p.withFlags(args...).run("plan", "-o", "json").wantExit(0).stdout)
}

func TestASavedPlanDeletesWhatItApproved(t *testing.T) {
	s := newSandbox(t)
	web := s.deployment("web", 1)
	file := s.cascade().savePlan("deploy", "--all")
	// None of these is more than was approved: the Pods have an approved controller, and targets are not chosen again.
	s.patch(web[0], `{spec: {replicas: 3}}`)
	pods, later := s.awaitListed("v1", "Pod", "app=web", 3), s.deployment("later", 1)

	s.cascade().run("delete", "--plan", file, "--yes").wantExit(0)

	s.want(stateGone, append(pods, web...)...)
	s.want(stateKept, later...)
	s.cascade().run("delete", "--plan", file, "--yes").wantExit(0)
}

func TestASavedPlanKeepsItsPolicy(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	file := s.cascade().savePlan("cm/a", "--policy=orphan")

	s.cascade().run("delete", "--plan", file, "--policy=foreground", "--yes").wantExit(1)
	s.cascade().run("delete", "--plan", file, "cm/b", "--yes").wantExit(1)
	s.want(stateKept, pair...)

	s.cascade().run("delete", "--plan", file, "--yes").wantExit(0)
	s.want(stateGone, pair[0])
	s.want(stateKept, pair[1])
}

func TestAStalePlanIsRefusedWithTheDifference(t *testing.T) {
	t.Parallel()
	// Each change returns the name that the refusal must give.
	for name, change := range map[string]func(s sandbox, target, otherOwner *unstructured.Unstructured) string{
		"a new dependent": func(s sandbox, target, _ *unstructured.Unstructured) string {
			return s.configMap("latecomer", under(target)).GetName()
		},
		"a survivor has lost its other owner": func(s sandbox, _, otherOwner *unstructured.Unstructured) string {
			s.remove(otherOwner)
			return "survivor"
		},
		"an approved controller has added data loss": func(s sandbox, target, _ *unstructured.Unstructured) string {
			_, volume := s.boundClaim("data", "Delete", managedBy(target))
			return volume.GetName()
		},
		"the target was replaced": func(s sandbox, target, _ *unstructured.Unstructured) string {
			s.remove(target)
			return s.configMap(target.GetName()).GetName()
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			target, otherOwner := s.configMap("the-target"), s.configMap("other-owner")
			s.configMap("survivor", under(target), under(otherOwner))
			p, proxy := s.proxied()
			file := p.savePlan("cm/the-target")

			difference := change(s, target, otherOwner)

			p.run("delete", "--plan", file, "--yes", "--allow-blocked", "--allow-incomplete").wantError(difference)
			wantOnlyReads(t, proxy)
		})
	}
}

func TestASavedPlanIsRefusedWhenARetainedVolumeWouldNowGo(t *testing.T) {
	s := newSandbox(t)
	claim, volume := s.boundClaim("data", "Retain")
	file := s.cascade().savePlan("pvc/data")
	s.patch(volume, `{spec: {persistentVolumeReclaimPolicy: Delete}}`)

	s.cascade().run("delete", "--plan", file, "--yes").wantError(volume.GetName())

	s.want(stateKept, claim, volume)
}

func TestANewEventIsNotMore(t *testing.T) {
	s := newSandbox(t)
	file := s.cascade().savePlan("namespace", s.name)
	s.add(`{apiVersion: v1, kind: Event, metadata: {name: note}, involvedObject: {kind: Pod, namespace: $NS, name: p}}`)

	s.cascade().run("delete", "--plan", file, "--yes", "--wait=false").wantExit(0)

	s.want(stateStuck, s.namespace)
}

func TestASavedPlanFollowsTheRestWhenItsTargetHasGone(t *testing.T) {
	s := newSandbox(t)
	owner, straggler := s.slowCascade()
	file := s.cascade().savePlan("cm/a")
	s.remove(owner)
	s.await(stateStuck, straggler)

	run := s.cascade().start("delete", "--plan", file, "--yes", "-o", "json")
	run.awaitEvent("started")
	s.stillFollowing(run)
	s.release(straggler)

	run.wait().wantExit(0)
}

func TestOnlyTheMajorVersionOfAPlanMustBeKnown(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	saved := s.cascade().run("plan", "cm/a", "-o", "json").wantExit(0).stdout

	future := tempFile(t, "future.json", strings.Replace(saved, "cascade/v1", "cascade/v2", 1))
	s.cascade().run("delete", "--plan", future, "--yes").wantError("cascade/v2")
	s.want(stateKept, pair...)

	extended := tempFile(t, "extended.json", strings.ReplaceAll(saved, `"kind":`, `"addedLater": {"x": [1]}, "kind":`))
	s.cascade().run("delete", "--plan", extended, "--yes").wantExit(0)
	s.want(stateGone, pair...)
}

// testdata/plan-v1.json must never be regenerated: it stands for the plans that people have saved with version 0.1.
func TestAPlanInTheFirstFormatStillWorks(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	system, err := s.cluster.Client.CoreV1().Namespaces().Get(t.Context(), "kube-system", metav1.GetOptions{})
	check(t, err)
	saved, err := os.ReadFile("testdata/plan-v1.json")
	check(t, err)
	here := strings.NewReplacer("$SERVER", s.cluster.Server, "$CLUSTER_ID", string(system.UID), "$NS", s.name,
		"$A", string(pair[0].GetUID()), "$B", string(pair[1].GetUID()))

	s.cascade().run("delete", "--plan", tempFile(t, "plan.json", here.Replace(string(saved))), "--yes").wantExit(0)

	s.want(stateGone, pair...)
}
