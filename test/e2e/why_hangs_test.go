package e2e

import (
	"errors"
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestWhyNothingIsHeld(t *testing.T) {
	s := newSandbox(t)
	s.configMap("a", onHold)

	s.cascade().run("why").wantExit(0)
	s.cascade().run("why", "cm/a").wantExit(0).wantOutput("not being deleted")
}

func TestWhyANamespaceIsHeld(t *testing.T) {
	s := newSandbox(t)
	held := s.configMap("held", func(o *unstructured.Unstructured) { o.SetFinalizers([]string{holdFinalizer, "example.com/other"}) })
	s.configMap("plain")
	run := s.cascade().follow("ns/" + s.name)
	s.await(stateStuck, held)

	var first diagnosed
	eventually(t, func() error {
		first.by = s.cascade()
		if first.in = first.by.run("why", "ns/"+s.name, "-o", "json").wantExit(2).plan(); len(first.in.Blockers) != 2 {
			return fmt.Errorf("want a cause for each finalizer\n%s", first.in.from)
		}
		first.findingJSON = first.in.Blockers[0]
		return nil
	})
	first.paste("--yes", "--timeout=1s", "|| test $? = 2") // the other one still holds it

	// The command took off just the one finalizer.
	other := s.why("ns/"+s.name, "FinalizerHeld", "example.com/other", "left behind").wantChain(s.namespace, held)
	s.finishes(run, func() { other.paste("--yes") }, s.namespace)
}

func TestWhyANamespaceIsHeldByAPodWhileItReportsSuccess(t *testing.T) {
	s := newSandbox(t)
	since(t, s.cluster, "1.33")
	pod := s.add(`{apiVersion: v1, kind: Pod, metadata: {name: worker}, spec: {containers: [{name: main, image: example.invalid/app}]}}`, onHold)
	untouched := s.configMap("untouched")
	run := s.cascade().follow("ns/" + s.name)
	eventually(t, func() error {
		namespace, err := s.cluster.Client.CoreV1().Namespaces().Get(t.Context(), s.name, metav1.GetOptions{})
		if err == nil && len(namespace.Status.Conditions) == 0 {
			return errors.New("the Namespace has no conditions yet")
		}
		return err
	})

	s.why("ns/"+s.name, "FinalizerHeld", holdFinalizer, "worker").wantChain(s.namespace, pod).in.from.wantOutput("conditions report success")
	s.want(stateKept, untouched)
	s.finishes(run, func() { s.release(pod) }, s.namespace)
}

func TestWhyACRDIsHeld(t *testing.T) {
	s := soloSandbox(t)
	crd := s.widgetCRD("v1")
	held := s.widget("held", onHold)
	s.widget("plain")
	run := s.cascade().follow("crd/" + crd.GetName())

	cause := s.why("crd/"+crd.GetName(), "FinalizerHeld", holdFinalizer, "Widget/held").wantChain(crd, held)
	s.finishes(run, func() { cause.paste("--yes") }, crd)
}

func TestWhyAVolumeAndItsClaimAreHeld(t *testing.T) {
	s := newSandbox(t)
	claim, volume := s.boundClaim("data", "Retain")
	pod := s.podOnClaim("report", "data", "Succeeded")
	target := "pv/" + volume.GetName()
	run := s.cascade().follow(target, "--allow-blocked")

	s.why(target, "VolumeBound", "PersistentVolumeClaim/data").paste("--yes", "--allow-blocked", "--wait=false")
	inUse := s.why(target, "ClaimInUse", "Pod/report").wantChain(volume, claim, pod)
	s.finishes(run, func() { inUse.paste("--yes") }, volume, claim)
}

func TestWhyAPodIsOnALostNode(t *testing.T) {
	s := newSandbox(t)
	since(t, s.cluster, "1.28")
	s.add(`{apiVersion: v1, kind: Node, metadata: {name: $NS}, status: {conditions: [{type: Ready, status: Unknown, reason: NodeStatusUnknown}]}}`)
	pod := s.add(`{apiVersion: v1, kind: Pod, metadata: {name: worker}, spec: {nodeName: $NS, containers: [{name: main, image: example.invalid/app}]}}`)
	s.cascade().run("plan", "pod/worker", "-o", "json").plan().wantBlocker("stopped reporting")
	run := s.cascade().follow("pod/worker", "--allow-blocked")

	lost := s.why("pod/worker", "NodeLost", "Node/"+s.name)
	s.finishes(run, func() { lost.paste() }, pod)
}

func TestWhyADependentNeverStartsTerminating(t *testing.T) {
	s := newSandbox(t)
	since(t, s.cluster, "1.30")
	pair := s.pair()
	s.add(`
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: $NS}
spec:
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $NS}}
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [DELETE], resources: [configmaps]}]
  validations: [{expression: "oldObject.metadata.name != 'b' || has(oldObject.metadata.labels)", message: b is precious}]`)
	s.add(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: $NS},
		spec: {policyName: $NS, validationActions: [Deny]}}`)
	eventually(t, func() error {
		if s.cluster.Client.CoreV1().ConfigMaps(s.name).Delete(t.Context(), "b", metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}) == nil {
			return errors.New("the policy is not in force")
		}
		return nil
	})
	run := s.cascade().follow("cm/a")

	s.why("cm/a", "AdmissionMatches", "a guess", s.name, "--probe").wantChain(pair...)
	s.cascade().withFlags("--probe").awaitCause("cm/a", "AdmissionDenied", "b is precious")
	s.want(stateKept, pair[1])
	s.finishes(run, func() { s.patch(pair[1], `{metadata: {labels: {exempt: "yes"}}}`) }, pair...)
}

func TestATimeOutPrintsTheDiagnosis(t *testing.T) {
	s := newSandbox(t)
	a := s.configMap("a")
	held := s.configMap("held", under(a), onHold)

	s.cascade().run("delete", "cm/a", "--yes", "--timeout=2s").wantExit(2).wantOutput("ConfigMap/held", holdFinalizer, "has not been released", "left behind")

	run := s.cascade().start("delete", "cm/a", "--yes")
	run.awaitOutput("has not been released") // with no time-out, it comes once nothing has moved for a while
	s.finishes(run, func() { s.release(held) }, a, held)
}
