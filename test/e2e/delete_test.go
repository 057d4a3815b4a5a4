package e2e

import (
	"path"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestDeleteADeployment(t *testing.T) {
	s := newSandbox(t)
	web, neighbour := s.deployment("web", 3), s.deployment("neighbour", 1)

	s.cascade().run("delete", "deploy/web", "--yes").wantExit(0).wantOutput(s.cluster.Name, s.cluster.Server)

	s.want(stateGone, web...)
	s.want(stateKept, neighbour...)
}

func TestDeleteACronJob(t *testing.T) {
	s := newSandbox(t)
	const jobSpec = `{template: {spec: {restartPolicy: Never, containers: [{name: main, image: example.invalid/app}]}}}`
	job := func(name string, traits ...trait) []*unstructured.Unstructured {
		job := s.add(`{apiVersion: batch/v1, kind: Job, metadata: {name: `+name+`}, spec: `+jobSpec+`}`, traits...)
		return append(s.awaitListed("v1", "Pod", "job-name="+name, 1), job)
	}
	cron := s.add(`{apiVersion: batch/v1, kind: CronJob, metadata: {name: cron}, spec: {schedule: "@yearly", suspend: true, jobTemplate: {spec: ` + jobSpec + `}}}`)
	runs, neighbour := slices.Concat(job("first", managedBy(cron)), job("second", managedBy(cron))), job("neighbour")

	s.cascade().run("delete", "cronjob/cron", "--yes").wantExit(0)

	s.want(stateGone, append(runs, cron)...)
	s.want(stateKept, neighbour...)
}

func TestAnObjectGoesWithItsLastOwner(t *testing.T) {
	s := newSandbox(t)
	first, second := s.configMap("first"), s.configMap("second")
	both := s.configMap("both", under(first), under(second))

	s.cascade().run("plan", "cm/first", "-o", "json").wantExit(0).plan().wantFate("deleted", "ConfigMap/first").wantFate("kept", "ConfigMap/both")
	s.cascade().run("delete", "cm/first", "--yes").wantExit(0).wantOutput("second")
	s.want(stateGone, first)
	s.want(stateKept, second, both)

	s.cascade().run("delete", "cm/second", "--yes").wantExit(0)
	s.want(stateGone, second, both)
}

func TestEachTargetGetsOneDeleteWithItsUID(t *testing.T) {
	t.Parallel()
	for policy, propagation := range map[string]metav1.DeletionPropagation{
		"foreground": metav1.DeletePropagationForeground,
		"Background": metav1.DeletePropagationBackground,
		"ORPHAN":     metav1.DeletePropagationOrphan,
	} {
		t.Run(policy, func(t *testing.T) {
			s := newSandbox(t)
			targets := map[string]*unstructured.Unstructured{"a": s.pair()[0], "c": s.configMap("c")}
			p, proxy := s.proxied()

			p.run("delete", "cm", "a", "c", "a", "--cascade", policy, "--grace-period=7", "--assist=false", "--yes").wantExit(0)

			for _, sent := range sentDeletes(t, proxy) {
				target := targets[path.Base(sent.path)]
				if target == nil {
					t.Fatalf("one DELETE too many: %s", sent.path)
				}
				delete(targets, target.GetName())
				if sent.Preconditions == nil || *sent.Preconditions.UID != target.GetUID() ||
					*sent.PropagationPolicy != propagation || *sent.GracePeriodSeconds != 7 {
					t.Errorf("DELETE %s with %s", sent.path, &sent.DeleteOptions)
				}
			}
			if len(targets) > 0 {
				t.Errorf("no DELETE for %v", targets)
			}
		})
	}
}

func TestDeleteWaitsForWhatKubernetesDoesNot(t *testing.T) {
	t.Parallel()
	for _, policy := range []string{"foreground", "background"} {
		t.Run(policy, func(t *testing.T) {
			s := newSandbox(t)
			owner, straggler := s.slowCascade()

			run := s.cascade().start("delete", "cm/a", "--policy", policy, "--yes", "-o", "json")
			s.await(stateGone, owner)
			s.await(stateStuck, straggler)
			s.stillFollowing(run)
			s.release(straggler)

			got := run.wait().wantExit(0)
			events := got.events()
			if events[0].Type != "started" || events[len(events)-1].Type != "finished" || len(got.events("requested")) != 1 || len(got.events("gone")) != 2 {
				t.Errorf("wrong events\n%s", got)
			}
		})
	}
}

func TestALogSaysWhatTheDeleteIsWaitingFor(t *testing.T) {
	s := newSandbox(t)
	owner, straggler := s.slowCascade()

	run := s.cascade().start("delete", "cm/a", "--yes")
	s.await(stateGone, owner)
	shown := strings.Count(run.soFar().output(), holdFinalizer)
	run.await("a line that names the finalizer", func(got result) bool { return strings.Count(got.output(), holdFinalizer) > shown })
	s.release(straggler)

	if got := run.wait().wantExit(0); strings.ContainsAny(got.output(), "\x1b\r") {
		t.Errorf("a log has terminal codes: %q", got.output())
	}
}

func TestWaitFalseMeansOnlyAccepted(t *testing.T) {
	s := newSandbox(t)
	target := s.configMap("a", onHold)

	s.cascade().run("delete", "cm/a", "--yes", "--wait=false").wantExit(0)

	s.want(stateStuck, target)
}

func TestATerminatingTargetIsOnlyFollowed(t *testing.T) {
	s := newSandbox(t)
	target := s.configMap("a", onHold)
	s.remove(target)
	p, proxy := s.proxied()

	run := p.start("delete", "cm/a", "--yes", "-o", "json")
	run.awaitEvent("started")
	s.stillFollowing(run)
	s.release(target)

	run.wait().wantExit(0)
	wantOnlyReads(t, proxy)
}

func TestDryRunIsThePlan(t *testing.T) {
	s := newSandbox(t)
	pair := s.pair()
	p, proxy := s.proxied()

	p.run("delete", "cm/a", "--dry-run", "--yes", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(pair...)...)
	p.run("delete", "cm/a", "--dry-run").wantExit(0).wantOutput("ConfigMap/b")
	p.run("delete", "namespace/kube-public", "--dry-run").wantExit(2)
	s.through(s.user("edit")).run("delete", "cm/a", "--dry-run").wantExit(3)

	wantOnlyReads(t, proxy)
	s.want(stateKept, pair...)
}

func TestAssistDeletesOnlyPlannedObjectsByUID(t *testing.T) {
	s := newSandbox(t)
	web, neighbour := s.deployment("web", 60), s.deployment("neighbour", 1)
	p, proxy := s.proxied()

	p.run("delete", "deploy/web", "--yes").wantExit(0)

	s.want(stateGone, web...)
	s.want(stateKept, neighbour...)
	deletes := sentDeletes(t, proxy)
	if len(deletes) < 2 {
		t.Error("the plugin did not assist")
	}
	for _, sent := range deletes {
		if sent.Preconditions == nil || !slices.ContainsFunc(web, func(o *unstructured.Unstructured) bool { return o.GetUID() == *sent.Preconditions.UID }) {
			t.Errorf("DELETE %s with %s", sent.path, &sent.DeleteOptions)
		}
	}
}
