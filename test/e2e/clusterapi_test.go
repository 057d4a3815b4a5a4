package e2e

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// TestClusterAPI runs against a stand-in for the controllers. The recordings in pkg/plan/rules/clusterapi come from the real ones.
func TestClusterAPI(t *testing.T) {
	t.Parallel()
	management := startLab(t, lab.Spec{Name: "management", ControllerFlags: lab.FastControllers}).Clusters[0]
	startCAPIStandIn(t, management, shared(t))
	for name, test := range map[string]func(fleet){
		"a MachineDeployment is sent Background and followed to its Node": capiDeployment,
		"a Cluster is destroyed without touching its workload":            capiCluster,
		"orphan is refused":                      capiOrphan,
		"hooks hold a Machine":                   capiMachineHooks,
		"a hook holds a Cluster":                 capiClusterHook,
		"and so its Namespace, and every server": capiNamespace,
		"a pause holds everything":               capiPause,
		"a budget holds the drain":               capiBudget,
		"a control plane waits for its workers":  capiControlPlane,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newFleet(sandboxIn(t, management, uniqueName(t)), sandboxIn(t, shared(t), uniqueName(t))))
		})
	}
}

// fleet is a Cluster with one control plane Machine and one worker.
type fleet struct {
	sandbox
	workload sandbox
	plugin   plugin // knows both clusters

	demo, network, controlPlane, controlMachine *unstructured.Unstructured
	deployment, set, machine, server, node      *unstructured.Unstructured
}

func newFleet(s, workload sandbox) fleet {
	address, err := url.Parse(workload.cluster.Server)
	check(s.t, err)
	management := s.cluster.Context
	management.Namespace = s.name
	f := fleet{sandbox: s, workload: workload, plugin: cascade(s.t, s.cluster.Lab).withContexts(management, workload.cluster.Context)}
	add := func(kind, name, finalizer, rest string, traits ...trait) *unstructured.Unstructured {
		return s.add(fmt.Sprintf(`{apiVersion: %s/v1beta2, kind: %s, metadata: {name: %s, finalizers: [%s], labels: {cluster.x-k8s.io/cluster-name: demo}}, %s}`,
			capiGroups[kind], kind, name, finalizer, rest), traits...)
	}
	reference := func(kind, name string) string {
		return fmt.Sprintf("{apiGroup: %s, kind: %s, name: %s}", capiGroups[kind], kind, name)
	}
	f.demo = add("Cluster", "demo", "cluster.cluster.x-k8s.io", fmt.Sprintf(
		"spec: {controlPlaneEndpoint: {host: %s, port: %s}, controlPlaneRef: %s, infrastructureRef: %s}",
		address.Hostname(), address.Port(), reference("KubeadmControlPlane", "demo"), reference("LabCluster", "demo")))
	f.network = add("LabCluster", "demo", "", "", looselyUnder(f.demo))
	f.controlPlane = add("KubeadmControlPlane", "demo", "kubeadm.controlplane.cluster.x-k8s.io", "", looselyUnder(f.demo))
	f.controlMachine = add("Machine", "control", "machine.cluster.x-k8s.io", "", managedBy(f.controlPlane))
	s.patch(f.controlMachine, `{metadata: {labels: {cluster.x-k8s.io/control-plane: ""}}}`)
	f.deployment = add("MachineDeployment", "workers", "cluster.x-k8s.io/machinedeployment", "", looselyUnder(f.demo))
	f.set = add("MachineSet", "workers-5f", "cluster.x-k8s.io/machineset", "", managedBy(f.deployment))
	f.node = workload.add(`{apiVersion: v1, kind: Node, metadata: {name: $NS}}`)
	f.machine = add("Machine", "worker", "machine.cluster.x-k8s.io", fmt.Sprintf(
		"spec: {providerID: 'lab://worker', infrastructureRef: %s}, status: {nodeRef: {name: %s}}", reference("LabMachine", "worker"), workload.name), managedBy(f.set))
	f.server = add("LabMachine", "worker", "", "", managedBy(f.machine))
	return f
}

func (f fleet) workers() []*unstructured.Unstructured {
	return []*unstructured.Unstructured{f.deployment, f.set, f.machine, f.server}
}

func (f fleet) all() []*unstructured.Unstructured {
	return append(f.workers(), f.demo, f.network, f.controlPlane, f.controlMachine)
}

func capiDeployment(f fleet) {
	plan := f.plugin.run("plan", "machinedeployment/workers", "-o", "json").wantExit(0).plan().wantFate("deleted", kindNames(append(f.workers(), f.node)...)...)
	plan.wantRequests(map[string]string{"workers": "background"})
	if len(plan.DataLoss) != 1 || !strings.Contains(plan.DataLoss[0].What, "lab://worker") {
		f.t.Errorf("want the server as data loss\n%s", plan.from)
	}
	f.plugin.warning("OutOfOrder", "machinedeployment/workers", "--verbatim").in.wantRequests(map[string]string{"workers": "foreground"})
	f.cascade().run("plan", "machinedeployment/workers", "-o", "json").plan().wantGap("--member demo=").wantFate("unknown", kindNames(f.node)...)

	f.plugin.run("delete", "machinedeployment/workers", "--yes").wantExit(0)
	f.want(stateGone, f.workers()...)
	f.workload.want(stateGone, f.node)
	f.want(stateKept, f.demo, f.controlMachine)
}

func capiCluster(f fleet) {
	f.patch(f.machine, `{metadata: {annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: ""}}}`) // there is no drain
	p, proxy := f.proxied()
	p.run("plan", "cluster/demo").wantExit(0).wantOutput("the whole workload cluster", "lab://worker")
	p.run("plan", "cluster/demo", "-o", "json").plan().wantFate("deleted", kindNames(f.all()...)...)

	p.run("delete", "cluster/demo", "--yes", "--allow-data-loss").wantExit(0)
	f.want(stateGone, f.all()...)
	f.workload.want(stateKept, f.node)
	if sent := sentDeletes(f.t, proxy); len(sent) != 1 || *sent[0].PropagationPolicy != metav1.DeletePropagationBackground {
		f.t.Errorf("want one Background delete, got %v", sent)
	}
}

func capiOrphan(f fleet) {
	for _, target := range []string{"cluster/demo", "machinedeployment/workers", "machineset/workers-5f", "machine/worker"} {
		f.plugin.run("delete", target, "--policy=orphan", "--yes", "--allow-blocked", "--allow-incomplete").wantExit(1).wantOutput("cannot keep its promise")
	}
	f.want(stateKept, f.all()...)
}

func capiMachineHooks(f fleet) {
	const target = "machinedeployment/workers"
	f.patch(f.machine, `{metadata: {annotations: {pre-drain.delete.hook.machine.cluster.x-k8s.io/backup: velero,
		pre-terminate.delete.hook.machine.cluster.x-k8s.io/backup: ""}}}`)
	f.plugin.run("plan", target, "-o", "json").plan().wantBlocker("pre-drain").wantBlocker("pre-terminate").wantFate("stuck", kindNames(f.workers()[:3]...)...)
	run := f.plugin.follow(target, "--allow-blocked")

	f.plugin.awaitCause(target, "PreDrainHook", "velero").wantChain(f.deployment, f.set, f.machine).paste()
	last := f.plugin.awaitCause(target, "PreTerminateHook", "Machine/worker")
	f.want(stateKept, f.server)
	f.finishes(run, func() { last.paste() }, f.workers()...)
	f.workload.want(stateGone, f.node)
}

func capiClusterHook(f fleet) {
	f.patch(f.demo, `{spec: {topology: {classRef: {name: standard}}}}`)
	run := f.plugin.follow("cluster/demo", "--allow-data-loss")

	hook := f.why("cluster/demo", "BeforeClusterDelete", "backup is still running")
	f.want(stateKept, slices.Concat(f.workers(), []*unstructured.Unstructured{f.network, f.controlPlane})...)
	f.finishes(run, func() { hook.paste() }, f.all()...)
}

func capiNamespace(f fleet) {
	f.patch(f.demo, `{spec: {topology: {classRef: {name: standard}}}}`)
	f.plugin.run("plan", "ns/"+f.name, "--verbatim").wantOutput("without Cluster API's order or hooks")
	run := f.plugin.follow("ns/"+f.name, "--allow-data-loss")

	hook := f.why("cluster/demo", "BeforeClusterDelete")
	f.want(stateKept, append(f.workers(), f.namespace, f.network)...)
	f.finishes(run, func() { hook.paste() }, append(f.all(), f.namespace)...)
}

func capiPause(f fleet) {
	f.patch(f.demo, `{spec: {paused: true}}`)
	f.plugin.run("delete", "cluster/demo", "--yes").wantExit(1).wantOutput("paused")
	run := f.plugin.follow("cluster/demo", "--allow-data-loss", "--allow-blocked")

	pause := f.why("cluster/demo", "Paused", "spec.paused")
	f.want(stateKept, f.workers()...)
	f.finishes(run, func() { pause.paste() }, f.all()...)
}

func capiBudget(f fleet) {
	const target = "machinedeployment/workers"
	pod := f.workload.add(`
apiVersion: v1
kind: Pod
metadata: {name: db, labels: {app: db}}
spec: {nodeName: $NS, terminationGracePeriodSeconds: 0, containers: [{name: main, image: example.invalid/app}]}
status: {phase: Running, conditions: [{type: Ready, status: "True"}]}`)
	budget := f.workload.add(`{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db}, spec: {minAvailable: 1, selector: {matchLabels: {app: db}}}}`)
	f.plugin.run("plan", target, "-o", "json").plan().wantBlocker("PodDisruptionBudget/db")
	f.plugin.run("plan", "cluster/demo").wantExit(0)
	run := f.plugin.follow(target, "--allow-blocked")

	f.plugin.awaitCause(target, "DisruptionBudget", "Pod/db", "needs 1 healthy")
	f.want(stateKept, f.server)
	f.finishes(run, func() { f.workload.patch(budget, `{spec: {minAvailable: 0}}`) }, f.workers()...)
	f.workload.want(stateGone, pod, f.node)
}

func capiControlPlane(f fleet) {
	const target = "kubeadmcontrolplane/demo"
	f.plugin.run("plan", target, "-o", "json").plan().wantBlocker("worker Machines").wantFate("stuck", kindNames(f.controlPlane)...)
	run := f.plugin.follow(target, "--allow-blocked", "--allow-data-loss")

	workers := f.why(target, "WorkersRemain", "Cluster/demo").wantChain(f.controlPlane, f.machine)
	f.finishes(run, func() { workers.paste("--yes", "--allow-data-loss") }, f.all()...)
}
