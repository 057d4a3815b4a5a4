package clusterapi_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// manifest writes a manifest of Cluster API's in namespace ns. The metadata and the rest are in flow style.
func manifest(group, kind, name, metadata, rest string) string {
	return fmt.Sprintf("---\n{apiVersion: %scluster.x-k8s.io/v1beta2, kind: %s, metadata: {namespace: ns, name: %s, %s}, %s}\n", group, kind, name, metadata, rest)
}

// kubeadm is a Cluster with a control plane of that many Machines.
func kubeadm(t *testing.T, machines int, etcd, clusterStatus string, more ...string) plantest.Clusters {
	t.Helper()
	return plantest.Clusters{plantest.Snapshot(t, "hub", kubeadmManifests(machines, etcd, clusterStatus)+strings.Join(more, ""))}
}

func kubeadmManifests(machines int, etcd, clusterStatus string) string {
	const member = "labels: {cluster.x-k8s.io/cluster-name: demo, cluster.x-k8s.io/control-plane: ''}"
	all := manifest("", "Cluster", "demo", "finalizers: [cluster.cluster.x-k8s.io]",
		"spec: {controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: demo}}, status: {"+clusterStatus+"}") +
		manifest("controlplane.", "KubeadmControlPlane", "demo", member, fmt.Sprintf("spec: {replicas: %d, kubeadmConfigSpec: {clusterConfiguration: {etcd: {%s}}}}", machines, etcd))
	for i := range machines {
		all += manifest("infrastructure.", "FakeMachine", fmt.Sprint("m", i), "", "") + manifest("", "Machine", fmt.Sprint("m", i), member+
			", finalizers: [machine.cluster.x-k8s.io], ownerReferences: [{apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlane, name: demo, controller: true}]",
			fmt.Sprintf("spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeMachine, name: m%d}}, status: {nodeRef: {name: node}}", i))
	}
	return all
}

func TestAControlPlaneMachine(t *testing.T) {
	const external = "external: {endpoints: [etcd.example]}"
	for _, c := range []struct {
		machines  int
		etcd      string
		losesData bool
		scale     string
	}{{1, "", true, ""}, {3, "", false, ""}, {1, external, false, ""}, {3, external, false, "--replicas=2"}} {
		clusters := kubeadm(t, c.machines, c.etcd, "")
		p := predict(t, clusters, api.Intent{}, clusters.Select(t, "hub:Machine/ns/m0"))
		instead := plantest.Entry(t, p, "hub:Machine/ns/m0").Recreated.Instead
		if p.LosesData() != c.losesData || !strings.Contains(instead, c.scale) || (instead == "") != (c.scale == "") {
			t.Errorf("%+v: it loses %+v, and suggests %q", c, p.DataLoss, instead)
		}
	}
}

func TestATopologysControlPlaneIsNotToShrinkToWhatItsWebhookDenies(t *testing.T) {
	clusters := plantest.Clusters{plantest.Snapshot(t, "hub", strings.ReplaceAll(kubeadmManifests(3, "", ""), "labels: {", "labels: {topology.cluster.x-k8s.io/owned: '', "))}
	p := predict(t, clusters, api.Intent{}, clusters.Select(t, "hub:Machine/ns/m0"))
	if again := plantest.Entry(t, p, "hub:Machine/ns/m0").Recreated; again == nil || again.Instead != "" {
		t.Errorf("want it to come back, with no command: %+v", again)
	}
}

func TestAMachineComesBackEvenIfItsMakerCannotBeReadWhole(t *testing.T) {
	clusters := plantest.Clusters{plantest.Snapshot(t, "hub", strings.Replace(kubeadmManifests(3, "", ""), "replicas: 3", "replicas: unreadable", 1))}
	p := predict(t, clusters, api.Intent{}, clusters.Select(t, "hub:Machine/ns/m0"))
	if again := plantest.Entry(t, p, "hub:Machine/ns/m0").Recreated; again == nil || again.Instead != "" {
		t.Errorf("want it to come back, with no command: %+v", again)
	}
}

func TestAnUnreachableWorkloadClusterIsTheCauseOfADrain(t *testing.T) {
	clusters := kubeadm(t, 3, "", "conditions: [{type: RemoteConnectionProbe, status: 'False', message: connection refused}]")
	p := predict(t, clusters, api.Intent{}, clusters.Select(t, "hub:Machine/ns/m0"))
	plantest.Want(t, "blockers", plantest.Codes(p.Blockers), "WorkloadClusterUnreachable")
}

func TestAClusterTakesItsAddOnRecordAndTrustsItsOwnWebhook(t *testing.T) {
	clusters := kubeadm(t, 1, "", "",
		manifest("addons.", "ClusterResourceSetBinding", "ours", "", "spec: {clusterName: demo}"),
		manifest("addons.", "ClusterResourceSetBinding", "demo", "", "spec: {clusterName: other}"), `---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: capi}
webhooks:
- name: validation.cluster.cluster.x-k8s.io
  clientConfig: {url: "https://capi.example"}
  rules: [{apiGroups: [cluster.x-k8s.io], apiVersions: [v1beta2], operations: [DELETE], resources: [clusters]}]`)
	p := predict(t, clusters, api.Intent{}, clusters.Select(t, "hub:Cluster/ns/demo"))
	bindings := slices.DeleteFunc(plantest.Named(p, api.Deleted), func(name string) bool { return !strings.Contains(name, "Binding") })
	plantest.Want(t, "bindings", bindings, "hub:ClusterResourceSetBinding/ns/ours")
	plantest.Want(t, "warnings", plantest.Codes(p.Warnings))
}

func TestWhyQuotesTheProvider(t *testing.T) {
	const held = "deletionTimestamp: '2026-01-01T00:00:00Z', finalizers: "
	clusters := plantest.Clusters{plantest.Snapshot(t, "hub",
		manifest("", "Cluster", "demo", held+"[cluster.cluster.x-k8s.io]", "spec: {infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: FakeCluster, name: demo}}")+
			manifest("infrastructure.", "FakeCluster", "demo", held+"[example.com/provider]", "status: {conditions: [{type: Ready, status: 'False', message: DependencyViolation}]}"))}
	p := diagnose(t, clusters, clusters.Select(t, "hub:Cluster/ns/demo"))
	plantest.Want(t, "notes", plantest.Entry(t, p, "hub:FakeCluster/ns/demo").Notes, "Ready=False: DependencyViolation")
}
