package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestAnOperatorsObjectGoesBeforeWhatTheOperatorNeeds(t *testing.T) {
	t.Parallel()
	for name, targets := range map[string]string{
		"Namespace": "ns/$NS", "workload": "cm/main deploy/$NS", "account": "cm/main sa/pg", "role": "cm/main role/pg", "credentials": "cm/main secret/cloud",
	} {
		t.Run(name+", verbatim", func(t *testing.T) {
			o := newSandbox(t).runOperator()
			p := o.cascade().withFlags(strings.Fields(strings.ReplaceAll(targets, "$NS", o.name))...).withFlags("--verbatim")
			p.warning("OperatorInCascade")
			o.paused.Store(true) // on a busy machine it could finish before the rest has gone
			p.run("delete", "--yes", "--wait=false").wantExit(0)
			o.await(stateStuck, o.database)
			eventually(t, func() error {
				if o.equipped(t.Context()) {
					return errors.New("the operator still has all that it needs")
				}
				return nil
			})
			o.paused.Store(false)
			p.run("delete", "--yes", "--ignore-not-found", "--timeout=5s").wantExit(2)
			o.want(stateStuck, o.database)
		})
		t.Run(name, func(t *testing.T) {
			o := newSandbox(t).runOperator()
			p := o.cascade().withFlags(strings.Fields(strings.ReplaceAll(targets, "$NS", o.name))...)
			p.run("plan").wantExit(0).wantOutput("in 2 stages", "first: its operator")
			p.run("delete", "--yes").wantExit(0)
			o.want(stateGone, o.database)
		})
	}
}

func TestAnEarlyObjectGoesThroughTheParentThatWouldMakeItAgain(t *testing.T) {
	o := newSandbox(t).runOperator()
	parent := o.configMap("parent")
	o.patch(o.database, fmt.Sprintf(`{metadata: {ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: parent, uid: %q, controller: true}]}}`, parent.GetUID()))

	plan := o.cascade().run("plan", "ns/"+o.name, "-o", "json").wantExit(0).plan()
	if fmt.Sprint(plan.stagesOf("*/*/parent"), plan.stagesOf("*/*/main"), plan.stagesOf("Namespace//*")) != "[1] [] [2]" {
		t.Fatalf("want the parent first\n%s", plan.from)
	}
	o.cascade().run("delete", "ns/"+o.name, "--yes").wantExit(0)
}

func TestAStageThatHangsLeavesTheNextUntouchedAndIsResumed(t *testing.T) {
	o := newSandbox(t).runOperator()
	o.paused.Store(true)
	p, target := o.cascade(), "ns/"+o.name
	saved := tempFile(t, "plan.json", p.run("plan", target, "-o", "json").wantExit(0).stdout)

	p.run("delete", "--plan", saved, "--yes", "--timeout=2s").wantExit(2).wantOutput("untouched: Namespace/"+o.name, backupFinalizer)
	p.run("delete", target, "--yes", "--wait=false", "--timeout=1s").wantExit(2)
	run := p.follow(target)
	run.awaitEvent("requested")
	run.signal(os.Interrupt)
	resume := resumeCommand.FindString(run.wait().wantExit(130).stderr)
	o.want(stateKept, o.namespace, o.deployment)

	o.paused.Store(false)
	o.await(stateGone, o.database)
	p.run(strings.Fields(resume)[2:]...).wantExit(0)
	o.want(stateGone, o.namespace)
}

func TestALaterStageIsCheckedAgainstTheApproval(t *testing.T) {
	o := newSandbox(t).runOperator()
	o.paused.Store(true)
	run := o.cascade().follow("ns/" + o.name)
	o.await(stateStuck, o.database)
	late := o.add(`{apiVersion: v1, kind: Secret, metadata: {name: precious}}`)
	o.paused.Store(false)

	run.wait().wantExit(1).wantOutput("more would go than was approved", "precious")
	o.want(stateKept, o.namespace, late)
}

func TestAStageThatTheCallerMayNotSendIsRefusedBeforeAnythingGoes(t *testing.T) {
	o := newSandbox(t).runOperator()
	o.add(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: $NS},
		rules: [{apiGroups: ["*"], resources: ["*"], verbs: [get, list, watch]}, {apiGroups: [""], resources: [namespaces], verbs: [delete]}]}`)
	user, err := o.cluster.AddUser(t.Context(), uniqueName(t), o.name, "")
	check(t, err)

	o.through(user).run("delete", "ns/"+o.name, "--yes", "--allow-blocked").wantExit(1).wantOutput("you may not delete", "ConfigMap/main", "Nothing was deleted")
	o.want(stateKept, o.namespace, o.database)
}

func TestAControllerThatIsDownIsABlocker(t *testing.T) {
	o := newSandbox(t).runOperator()
	o.patch(o.deployment, `{spec: {replicas: 0}}`)
	check(t, o.cluster.Client.CoordinationV1().Leases(o.name).DeleteCollection(t.Context(), metav1.DeleteOptions{}, metav1.ListOptions{}))
	eventually(t, func() error {
		if got := o.cascade().run("plan", "cm/main"); got.exit != 2 {
			return fmt.Errorf("want a blocker\n%s", got)
		}
		return nil
	})

	o.cascade().run("delete", "cm/main", "--yes").wantExit(1).wantOutput("is not running", "--replicas=1")
	o.want(stateKept, o.database)
}

// remakeDependents plays an operator that makes its two children again for as long as their owner exists.
// It holds each until it has made sure of the other, so that the owner is never free of them.
func (s sandbox) remakeDependents(owner *unstructured.Unstructured) {
	client := s.cluster.Client.CoreV1().ConfigMaps(s.name)
	children := []*corev1.ConfigMap{}
	for _, name := range []string{"left", "right"} {
		child := s.configMap(name, managedBy(owner), onHold)
		children = append(children, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name, OwnerReferences: child.GetOwnerReferences(), Finalizers: child.GetFinalizers()}})
	}
	reconcileUntilTestEnds(s.t, func(ctx context.Context) {
		for _, child := range children {
			if now, err := client.Get(ctx, child.Name, metav1.GetOptions{}); err == nil && now.DeletionTimestamp != nil {
				now.Finalizers = nil
				_, _ = client.Update(ctx, now, metav1.UpdateOptions{})
			}
			if _, err := client.Get(ctx, owner.GetName(), metav1.GetOptions{}); err == nil {
				_, _ = client.Create(ctx, child, metav1.CreateOptions{})
			}
		}
	})
}

func TestAForegroundDeleteThatAnOperatorKeepsGoingChangesToBackground(t *testing.T) {
	s := newSandbox(t)
	owner := s.configMap("a")
	s.remakeDependents(owner)

	run := s.cascade().start("delete", "cm/a", "--yes", "--verbatim")
	run.awaitOutput("keeps recreating")
	run.awaitOutput("--policy=background")
	run.signal(os.Interrupt)
	run.wait().wantExit(130)
	s.want(stateStuck, owner)

	s.cascade().run("delete", "cm/a", "--yes").wantExit(0).wantOutput("background, in place of foreground")
	s.want(stateGone, owner)
	s.awaitListed("v1", "ConfigMap", "", 1) // kube-root-ca.crt
}
