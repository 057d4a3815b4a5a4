package clusterapi_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// marks says what replaces each #NAME line of the v1beta1 snapshots.
type marks map[string]string

const (
	terminating = `deletionTimestamp: "2020-01-01T00:00:00Z"`
	looseBudget = `- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: %s, namespace: shop}, spec: {selector: {}}, status: {disruptionsAllowed: 5}}`
	fullBudget  = `- {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: db, namespace: shop},
   spec: {selector: {matchLabels: {app: db}}}, status: {currentHealthy: 1, desiredHealthy: 1}}`

	prod    = "mgmt:Cluster/fleet/prod"
	webSet  = "mgmt:MachineSet/fleet/web"
	web     = "mgmt:Machine/fleet/web"
	webHost = "mgmt:AWSMachine/fleet/web"
	webNode = "workload:Node//web"
	db      = "workload:Pod/shop/db"
)

func v1beta1(t *testing.T, filled marks) (clusters plantest.Clusters) {
	t.Helper()
	for _, source := range [][2]string{{"mgmt", "v1beta1.yaml"}, {"workload", "v1beta1-workload.yaml"}} {
		text, err := os.ReadFile("testdata/" + source[1])
		if err != nil {
			t.Fatal(err)
		}
		manifests := string(text)
		for mark, content := range filled {
			manifests = strings.Replace(manifests, "#"+mark+"\n", content+"\n", 1)
		}
		clusters = append(clusters, plantest.Snapshot(t, source[0], manifests))
	}
	return clusters
}

func TestV1Beta1Plans(t *testing.T) {
	pool := []string{"mgmt:MachinePool/fleet/batch", "mgmt:AWSMachinePool/fleet/batch", "mgmt:RKE2Config/fleet/batch"}
	controlPlane := []string{"mgmt:RKE2ControlPlane/fleet/prod", "mgmt:Machine/fleet/control"}
	machine := []string{web, webHost, webNode, db}
	for name, c := range map[string]struct {
		marks              marks
		target             string
		doomed             []string
		blockers, warnings []api.Code
		loss               string
	}{
		"a Cluster takes all but the objects of its workload cluster": {
			marks: marks{"workload": fullBudget}, target: prod, loss: "the whole workload cluster workload.example:443",
			doomed: slices.Concat(pool, controlPlane, []string{prod, "mgmt:AWSCluster/fleet/prod", webSet, web, webHost}),
		},
		"a MachinePool takes its references and its Nodes": {
			target: pool[0], doomed: append(pool, "workload:Node//batch-1", "workload:Node//batch-2"), loss: "2 servers",
		},
		"a MachineSet adopts by selector": {
			marks:  marks{"more": `- {apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine, metadata: {name: stray, namespace: fleet, labels: {role: web}}}`},
			target: webSet, doomed: append(machine, webSet, "mgmt:Machine/fleet/stray"), loss: "aws:///i-web",
		},
		"only the kubeadm control plane waits for workers": {
			target: controlPlane[0], doomed: controlPlane, loss: "the control plane of Cluster/prod",
		},
		"the last control plane Machine leaves its Node": {target: controlPlane[1], doomed: controlPlane[1:], loss: "the server"},
		"a server deleted behind its Machine's back":     {target: webHost, doomed: []string{webHost}, loss: "aws:///i-web"},
		"a budget holds the drain": {
			marks: marks{"workload": fullBudget}, target: web, doomed: machine, blockers: []api.Code{"DisruptionBudget"},
		},
		"a drain that times out only may hang": {
			marks: marks{"workload": fullBudget, "machine.spec": "nodeDrainTimeout: 5m"}, target: web, doomed: machine, warnings: []api.Code{"DisruptionBudget"},
		},
		"two budgets on one Pod hold the drain, whatever they allow": {
			marks:  marks{"workload": fmt.Sprintf(looseBudget, "a") + "\n" + fmt.Sprintf(looseBudget, "b")},
			target: web, doomed: machine, blockers: []api.Code{"DisruptionBudget"},
		},
		"an excluded drain ignores budgets": {
			marks:  marks{"workload": fullBudget, "machine.metadata": `annotations: {machine.cluster.x-k8s.io/exclude-node-draining: ""}`},
			target: web, doomed: machine,
		},
		"a DaemonSet's Pod is not evicted": {
			marks:  marks{"workload": fullBudget, "pod.metadata": "ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: db, uid: x, controller: true}]"},
			target: web, doomed: machine,
		},
		"a Cluster's annotation does not pause its Machines": {
			marks: marks{"cluster.metadata": `annotations: {cluster.x-k8s.io/paused: ""}`}, target: web, doomed: machine,
		},
		"a Machine's annotation pauses it": {
			marks: marks{"machine.metadata": `annotations: {cluster.x-k8s.io/paused: ""}`}, target: web, doomed: machine, blockers: []api.Code{"Paused"},
		},
		"a class is in use from another namespace": {
			marks:  marks{"cluster.spec": "topology: {class: standard, classNamespace: classes}"},
			target: "mgmt:ClusterClass/classes/standard", blockers: []api.Code{"ClassInUse"},
		},
		"a namesake of a class is not in use": {
			marks:  marks{"cluster.spec": "topology: {class: standard}"},
			target: "mgmt:ClusterClass/classes/standard", doomed: []string{"mgmt:ClusterClass/classes/standard"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			clusters := v1beta1(t, c.marks)
			p := predict(t, clusters, api.Intent{}, clusters.Select(t, c.target))
			plantest.Want(t, "doomed", plantest.Named(p, api.Deleted, api.Stuck), c.doomed...)
			plantest.Want(t, "blockers", plantest.Codes(p.Blockers), c.blockers...)
			plantest.Want(t, "warnings", plantest.Codes(p.Warnings), c.warnings...)
			plantest.Want(t, "gaps", plantest.Codes(p.Gaps))
			if c.loss != "" && !slices.ContainsFunc(p.DataLoss, func(l api.Loss) bool { return strings.Contains(l.What, c.loss) }) {
				t.Errorf("want the loss of %q, got %+v", c.loss, p.DataLoss)
			}
			needed := slices.ContainsFunc(c.doomed, func(name string) bool { return strings.HasPrefix(name, "workload:") })
			if clusters[1].Contacted() != needed {
				t.Errorf("contacted the workload cluster: %v, want %v", !needed, needed)
			}
		})
	}
}

func TestV1Beta1Diagnoses(t *testing.T) {
	hooked := terminating + "\n    annotations: {pre-terminate.delete.hook.machine.cluster.x-k8s.io/wipe: disks}"
	for name, c := range map[string]struct {
		marks  marks
		target string
		code   api.Code
		says   string
	}{
		"a hook, with no conditions at all": {marks{"machine.metadata": hooked}, web, "PreTerminateHook", "its owner (disks)"},
		"the drain comes before that hook": {
			marks{"machine.metadata": hooked, "machine.status": `conditions: [{type: DrainingSucceeded, status: "False", message: slow}]`},
			web, "Draining", "It reports: slow.",
		},
		"a drain that has timed out is over": {
			marks{"machine.metadata": hooked, "workload": fullBudget, "machine.status": `conditions: [{type: DrainingSucceeded, status: "False"},
      {type: PreTerminateDeleteHookSucceeded, status: "False"}]`},
			web, "PreTerminateHook", "/wipe",
		},
		"volumes": {
			marks{"machine.metadata": terminating, "machine.status": `v1beta2: {conditions: [{type: Deleting, status: "True", reason: WaitingForVolumeDetach, message: "* pv-1"}]}`},
			web, "VolumesAttached", "It reports: pv-1.",
		},
		"an evicted Pod's finalizer, in the other cluster": {
			marks{
				"machine.metadata": terminating, "machine.status": `conditions: [{type: DrainingSucceeded, status: "False"}]`,
				"pod.metadata": terminating + "\n    deletionGracePeriodSeconds: 0\n    finalizers: [example.com/flush]",
			},
			web, api.FinalizerHeld, "example.com/flush",
		},
		"a controller that does nothing": {marks{"machine.metadata": terminating}, web, api.NotDeleted, "their controller"},
		"the hook of a Cluster": {
			marks{
				"cluster.metadata": terminating, "cluster.spec": "topology: {class: standard}",
				"cluster": `status: {conditions: [{type: TopologyReconciled, status: "False", message: "BeforeClusterDelete: backing up"}]}`,
			},
			prod, "BeforeClusterDelete", "backing up",
		},
	} {
		t.Run(name, func(t *testing.T) {
			clusters := v1beta1(t, c.marks)
			p := diagnose(t, clusters, clusters.Select(t, c.target))
			if len(p.Blockers) != 1 || p.Blockers[0].Code != c.code || !strings.Contains(p.Blockers[0].Message, c.says) {
				t.Errorf("want only %s saying %q, got %+v", c.code, c.says, p.Blockers)
			}
		})
	}
}

func TestFindingTheWorkloadCluster(t *testing.T) {
	for name, c := range map[string]struct {
		context, server string
		down            error
		fate            api.Fate
		gaps            []api.Code
	}{
		"by clusterctl's name, confirmed by a Node": {"prod-admin@prod", "https://tunnel.example", nil, api.Deleted, nil},
		"by the Cluster's name":                     {"prod", "https://tunnel.example", nil, api.Deleted, nil},
		"no context":                                {"other", "https://tunnel.example", nil, api.Unknown, []api.Code{api.MemberUnmatched}},
		"down":                                      {"other", "https://workload.example", errors.New("refused"), api.Unknown, []api.Code{api.Unreachable}},
	} {
		t.Run(name, func(t *testing.T) {
			clusters := v1beta1(t, nil)
			clusters[1].Name, clusters[1].Server, clusters[1].Down = c.context, c.server, c.down
			p := predict(t, clusters, api.Intent{}, clusters.Select(t, web))
			plantest.Want(t, "gaps", plantest.Codes(p.Gaps), c.gaps...)
			if i := slices.IndexFunc(p.Objects, func(e api.Entry) bool { return e.Kind == "Node" }); i < 0 || p.Objects[i].Fate != c.fate {
				t.Errorf("want a Node that is %s, got %+v", c.fate, p.Objects)
			}
		})
	}
}

func TestAServerThatGoesWithItsMachineSkipsTheDrain(t *testing.T) {
	clusters := v1beta1(t, marks{"workload": fullBudget})
	p := predict(t, clusters, api.Intent{Policy: api.Background, Verbatim: true}, clusters.Select(t, webSet, webHost))
	plantest.Want(t, "blockers", plantest.Codes(p.Blockers))
	plantest.Want(t, "warnings", plantest.Codes(p.Warnings), "OutOfOrder")

	// By default the MachineSet goes first, so the budget holds.
	p = predict(t, clusters, api.Intent{}, clusters.Select(t, webSet, webHost))
	plantest.Want(t, "blockers", plantest.Codes(p.Blockers), "DisruptionBudget")
	if first := p.Stages()[0].Deletes; len(first) != 1 || plantest.Name(first[0].Object) != webSet {
		t.Errorf("the first stage is %+v", first)
	}
}

func TestReplacements(t *testing.T) {
	clusters := v1beta1(t, nil)
	again := plantest.Entry(t, predict(t, clusters, api.Intent{}, clusters.Select(t, web)), web).Recreated
	if again == nil || again.By != "MachineSet/web" || !strings.Contains(again.Instead, "scale machineset.cluster.x-k8s.io/web --replicas=0") {
		t.Errorf("a Machine of a live MachineSet: %+v", again)
	}
	if again := plantest.Entry(t, predict(t, clusters, api.Intent{}, clusters.Select(t, webSet)), web).Recreated; again != nil {
		t.Errorf("a Machine of a doomed MachineSet: %+v", again)
	}
}
