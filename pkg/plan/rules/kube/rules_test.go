package kube_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// documents joins objects that are each written on one line.
func documents(objects ...string) string { return "---\n" + strings.Join(objects, "\n---\n") }

const (
	ns         = `{apiVersion: v1, kind: Namespace, metadata: {name: ns}, spec: {finalizers: [kubernetes]}}`
	claim      = `{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data, namespace: ns, finalizers: [kubernetes.io/pvc-protection]}, spec: {volumeName: disk}, status: {capacity: {storage: 5Gi}}}`
	readyNode  = `{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {conditions: [{type: Ready, status: "True"}]}}`
	lostNode   = `{apiVersion: v1, kind: Node, metadata: {name: n1}, status: {conditions: [{type: Ready, status: Unknown}]}}`
	mounter    = `{apiVersion: v1, kind: Pod, metadata: {name: user, namespace: ns}, spec: {nodeName: n1, volumes: [{name: v, persistentVolumeClaim: {claimName: data}}]}}`
	configMap  = `{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: ns}}`
	hookServer = `{apiVersion: v1, kind: Service, metadata: {name: hook, namespace: ns}}`
	hookSlice  = `{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: hook-1, namespace: ns, labels: {kubernetes.io/service-name: hook}}, endpoints: [{conditions: {ready: true}}]}`
	coreAPI    = `{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.}, spec: {}}`
	deployment = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: ns, annotations: {deployment.kubernetes.io/revision: "2"}}}`
)

func volume(policy string) string {
	return `{apiVersion: v1, kind: PersistentVolume, metadata: {name: disk, finalizers: [kubernetes.io/pv-protection]}, spec: {capacity: {storage: 5Gi}, csi: {driver: d}, ` +
		`persistentVolumeReclaimPolicy: ` + policy + `, claimRef: {namespace: ns, name: data, uid: "c:PersistentVolumeClaim/ns/data"}}}`
}

func inTree(source string) string {
	return strings.Replace(volume("Delete"), "csi: {driver: d}", source+": {}", 1)
}

func ownedRole(apiVersion string) string {
	return `{apiVersion: ` + apiVersion + `, kind: Role, metadata: {name: reader, namespace: ns, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a}]}}`
}

func webhook(fields string) string {
	return `{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: guard}, webhooks: [{name: guard.example, ` + fields +
		`clientConfig: {service: {namespace: ns, name: hook}}, rules: [{operations: [DELETE], apiGroups: [""], apiVersions: ["*"], resources: [configmaps]}]}]}`
}

func replicaSet(name, revision string) string {
	return `{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: ` + name + `, namespace: ns, annotations: {deployment.kubernetes.io/revision: "` + revision +
		`"}, ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]}}`
}

var forbidden = apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("no"))

type findings struct {
	Blockers, Gaps, Warnings []api.Code
	Losses                   int
}

func TestRules(t *testing.T) {
	stalled, orphan, probe := plan.Options{AssumeStalled: true}, plan.Options{Intent: api.Intent{Policy: api.Orphan}}, plan.Options{Probe: true}
	verbatim := plan.Options{Intent: api.Intent{Verbatim: true}}
	denial := map[string]error{"ConfigMap/a": errors.New(`admission webhook "guard.example" denied the request`)}
	for _, test := range []struct {
		name    string
		objects []string
		prepare func(*plantest.Cluster)
		options plan.Options
		targets string
		fates   string
		want    findings
	}{
		{
			name: "an owner reaches a volume through a Namespace and a claim",
			objects: []string{`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: root}}`, claim, volume("Delete"),
				`{apiVersion: v1, kind: Namespace, metadata: {name: ns, ownerReferences: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: root}]}}`},
			targets: "ClusterRole//root", fates: "root=deleted ns=deleted data=deleted disk=deleted", want: findings{Losses: 1},
		},
		{name: "a retained volume stays", objects: []string{claim, volume("Retain")}, targets: "PersistentVolumeClaim/ns/data", fates: "data=deleted disk=kept"},
		{name: "a recycled volume stays, and loses its data", objects: []string{claim, volume("Recycle")}, targets: "PersistentVolumeClaim/ns/data", fates: "data=deleted disk=kept", want: findings{Losses: 1}},
		{
			name: "an unreadable volume is unknown, and may be lost", objects: []string{claim, volume("Delete")}, targets: "PersistentVolumeClaim/ns/data",
			prepare: func(c *plantest.Cluster) { c.Errors = map[string]error{"PersistentVolume": forbidden} },
			fates:   "data=deleted disk=unknown", want: findings{Gaps: []api.Code{api.Forbidden}, Losses: 1},
		},
		{
			name: "orphan cannot keep a volume", objects: []string{claim, volume("Delete")}, options: orphan, targets: "PersistentVolumeClaim/ns/data",
			fates: "data=deleted disk=deleted", want: findings{Blockers: []api.Code{api.CannotOrphan}, Losses: 1},
		},
		{
			name: "a Pod that stays holds its claim, and the loss behind it still shows", objects: []string{claim, volume("Delete"), mounter, readyNode},
			targets: "PersistentVolumeClaim/ns/data", fates: "data=stuck disk=kept user=kept", want: findings{Blockers: []api.Code{"ClaimInUse"}, Losses: 1},
		},
		{
			name: "a Pod that goes too does not", objects: []string{claim, volume("Retain"), mounter, readyNode},
			targets: "PersistentVolumeClaim/ns/data Pod/ns/user", fates: "data=deleted disk=kept user=deleted",
		},
		{
			name: "a bound volume hangs", objects: []string{claim, volume("Retain")}, targets: "PersistentVolume//disk",
			fates: "disk=stuck data=kept", want: findings{Blockers: []api.Code{"VolumeBound"}},
		},
		{name: "a Pod on a lost Node hangs", objects: []string{mounter, lostNode}, targets: "Pod/ns/user", fates: "user=stuck n1=kept", want: findings{Blockers: []api.Code{"NodeLost"}}},
		{name: "unless the Node goes too", objects: []string{mounter, lostNode}, targets: "Pod/ns/user Node//n1", fates: "n1=deleted user=deleted", want: findings{Warnings: []api.Code{"NotDrained"}}},
		{name: "a Pod whose Node is gone needs no kubelet", objects: []string{mounter, strings.ReplaceAll(readyNode, "n1", "n2")}, options: stalled, targets: "Pod/ns/user", fates: "user=deleted"},
		{
			name: "some Namespaces are never deleted", objects: []string{strings.ReplaceAll(ns, "ns}", "default}"), strings.ReplaceAll(configMap, ": ns", ": default")},
			targets: "Namespace//default", fates: "default=kept", want: findings{Blockers: []api.Code{"AlwaysRefused"}},
		},
		{
			name: "a dead metrics API is no gap", objects: []string{configMap}, targets: "ConfigMap/ns/a", fates: "a=deleted",
			prepare: func(c *plantest.Cluster) {
				c.Failed = []schema.GroupVersion{{Group: "metrics.k8s.io", Version: "v1beta1"}}
			},
		},
		{
			name: "but it hangs a Namespace", objects: []string{ns, configMap}, targets: "Namespace//ns", fates: "ns=stuck a=deleted",
			prepare: func(c *plantest.Cluster) {
				c.Failed = []schema.GroupVersion{{Group: "metrics.k8s.io", Version: "v1beta1"}}
			},
			want: findings{Blockers: []api.Code{"APIServiceUnavailable"}},
		},
		{
			name: "any other dead API is a gap", objects: []string{configMap}, targets: "ConfigMap/ns/a", fates: "a=deleted",
			prepare: func(c *plantest.Cluster) { c.Failed = []schema.GroupVersion{{Group: "things.example", Version: "v1"}} },
			want:    findings{Gaps: []api.Code{api.Unreadable}},
		},
		{
			name: "an unreadable second owner makes a dependent unknown", targets: "ConfigMap/ns/a", fates: "a=deleted b=unknown",
			objects: []string{configMap, `{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: ns}}`,
				`{apiVersion: v1, kind: ConfigMap, metadata: {name: b, namespace: ns, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: a}, {apiVersion: v1, kind: Secret, name: s}]}}`},
			prepare: func(c *plantest.Cluster) { c.Errors = map[string]error{"Secret": forbidden} },
			want:    findings{Gaps: []api.Code{api.Forbidden}},
		},
		{
			name: "a matching webhook is a warning", objects: []string{configMap, webhook(""), hookServer, hookSlice},
			targets: "ConfigMap/ns/a", fates: "a=deleted", want: findings{Warnings: []api.Code{"AdmissionMatches"}},
		},
		{name: "one whose selector misses is nothing", objects: []string{configMap, webhook("objectSelector: {matchLabels: {x: z}}, ")}, targets: "ConfigMap/ns/a", fates: "a=deleted"},
		{
			name: "one that fails closed and is down blocks", objects: []string{configMap, webhook(""), hookServer},
			targets: "ConfigMap/ns/a", fates: "a=kept", want: findings{Blockers: []api.Code{"WebhookDown"}},
		},
		{
			name: "one that fails open does not", objects: []string{configMap, webhook("failurePolicy: Ignore, "), hookServer},
			targets: "ConfigMap/ns/a", fates: "a=deleted", want: findings{Warnings: []api.Code{"AdmissionMatches"}},
		},
		{
			name: "one whose backend is in the delete, and that stays, blocks it", objects: []string{configMap, webhook(""), hookServer, hookSlice},
			targets: "ConfigMap/ns/a Service/ns/hook", fates: "a=deleted hook=deleted", want: findings{Blockers: []api.Code{"BackendInCascade"}},
		},
		{
			name: "a probed denial shields the rest of its collection in a Namespace", options: probe, targets: "Namespace//ns",
			objects: []string{ns, configMap, strings.Replace(configMap, "name: a", "name: b", 1), webhook("failurePolicy: Ignore, "), coreAPI},
			prepare: func(c *plantest.Cluster) { c.Denied = denial },
			fates:   "ns=stuck a=kept b=kept", want: findings{Blockers: []api.Code{"AdmissionDenied"}},
		},
		{
			name: "an API that is not known to be local is never probed", options: probe, targets: "ConfigMap/ns/a",
			objects: []string{configMap, webhook("failurePolicy: Ignore, "), strings.Replace(coreAPI, "spec: {}", "spec: {service: {name: s, namespace: ns}}", 1)},
			prepare: func(c *plantest.Cluster) { c.Denied = denial },
			fates:   "a=deleted", want: findings{Warnings: []api.Code{"AdmissionMatches"}},
		},
		{
			name: "the caller's own lack of rights is no denial", options: probe, targets: "ConfigMap/ns/a",
			objects: []string{configMap, webhook("failurePolicy: Ignore, "), coreAPI},
			prepare: func(c *plantest.Cluster) { c.Denied = map[string]error{"ConfigMap/a": forbidden} },
			fates:   "a=deleted", want: findings{Warnings: []api.Code{"AdmissionMatches"}},
		},
		{
			name: "a range that alone covers an address hangs", targets: "ServiceCIDR//extra", fates: "extra=stuck 10.1.0.5=kept", want: findings{Blockers: []api.Code{"InUse"}},
			objects: []string{
				`{apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, metadata: {name: extra, finalizers: [networking.k8s.io/service-cidr-finalizer]}, spec: {cidrs: [10.1.0.0/16]}}`,
				`{apiVersion: networking.k8s.io/v1, kind: ServiceCIDR, metadata: {name: part}, spec: {cidrs: [10.1.1.0/24]}}`,
				`{apiVersion: networking.k8s.io/v1, kind: IPAddress, metadata: {name: 10.1.0.5}}`, `{apiVersion: networking.k8s.io/v1, kind: IPAddress, metadata: {name: 10.1.1.5}}`,
			},
		},
		{
			name: "discovery that is not whole is a gap", objects: []string{configMap}, targets: "ConfigMap/ns/a", fates: "a=deleted",
			prepare: func(c *plantest.Cluster) { c.Partial = errors.New("starting") },
			want:    findings{Gaps: []api.Code{api.Unreadable}},
		},
		{
			name: "Kubernetes 1.29 deletes a static azureFile volume", objects: []string{claim, inTree("azureFile")}, prepare: func(c *plantest.Cluster) { c.Minor = 29 },
			targets: "PersistentVolumeClaim/ns/data", fates: "data=deleted disk=deleted", want: findings{Losses: 1},
		},
		{
			name: "1.30 does not", objects: []string{claim, inTree("azureFile")}, prepare: func(c *plantest.Cluster) { c.Minor = 30 },
			targets: "PersistentVolumeClaim/ns/data", fates: "data=deleted disk=kept",
		},
		{
			name: "1.34 still deletes a portworx volume", objects: []string{claim, inTree("portworxVolume")}, prepare: func(c *plantest.Cluster) { c.Minor = 34 },
			targets: "PersistentVolumeClaim/ns/data", fates: "data=deleted disk=deleted", want: findings{Losses: 1},
		},
		{
			name: "a claim's status holds an attributes class", targets: "VolumeAttributesClass//fast", fates: "fast=stuck data=kept", want: findings{Blockers: []api.Code{"InUse"}},
			objects: []string{
				`{apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, metadata: {name: fast, finalizers: [kubernetes.io/vac-protection]}}`,
				strings.Replace(claim, "status: {", "status: {currentVolumeAttributesClassName: fast, ", 1),
			},
		},
		{
			name: "a running Pod holds its PodGroup", targets: "PodGroup/ns/gang", fates: "gang=stuck running=kept", want: findings{Blockers: []api.Code{"InUse"}},
			objects: []string{
				`{apiVersion: scheduling.k8s.io/v1alpha2, kind: PodGroup, metadata: {name: gang, namespace: ns, finalizers: [scheduling.k8s.io/podgroup-protection]}}`,
				`{apiVersion: v1, kind: Pod, metadata: {name: running, namespace: ns}, spec: {schedulingGroup: {podGroupName: gang}}}`,
				`{apiVersion: v1, kind: Pod, metadata: {name: done, namespace: ns}, spec: {schedulingGroup: {podGroupName: gang}}, status: {phase: Succeeded}}`,
			},
		},
		{
			name: "a mirror counts once, as its native type", targets: "ConfigMap/ns/a", fates: "a=deleted reader=deleted",
			prepare: func(c *plantest.Cluster) { c.Unwatchable = []string{"Role.authorization.openshift.io"} },
			objects: []string{configMap, ownedRole("authorization.openshift.io/v1"), ownedRole("rbac.authorization.k8s.io/v1")},
		},
		{
			name: "an invalid reference hangs an object below a cluster-scoped target", options: verbatim, targets: "ClusterRole//root",
			fates: "root=stuck b=stuck stray=kept", want: findings{Blockers: []api.Code{"UnresolvableOwner"}},
			objects: []string{
				`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: root}}`,
				`{apiVersion: v1, kind: ConfigMap, metadata: {name: b, namespace: ns, ownerReferences: [{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, name: root, blockOwnerDeletion: true}]}}`,
				`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: stray, ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: b, blockOwnerDeletion: true}]}}`,
			},
		},
		{
			name: "a CRD that serves no version hides its instances", targets: "CustomResourceDefinition//things.example.com", fates: "things.example.com=deleted",
			objects: []string{`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: things.example.com}}`},
			want:    findings{Gaps: []api.Code{"NotServed"}},
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			c := plantest.Snapshot(t, "c", documents(test.objects...))
			if test.prepare != nil {
				test.prepare(c)
			}
			p := planOf(t, c, test.options, strings.Fields("c:"+strings.ReplaceAll(test.targets, " ", " c:"))...)
			got := findings{plantest.Codes(p.Blockers), plantest.Codes(p.Gaps), plantest.Codes(p.Warnings), len(p.DataLoss)}
			if diff := cmp.Diff(test.want, got); diff != "" || fates(p) != test.fates {
				t.Errorf("got %s, want %s\n%s", fates(p), test.fates, diff)
			}
		})
	}
}

func TestOnlyTheCurrentReplicaSetComesBack(t *testing.T) {
	c := plantest.Snapshot(t, "c", documents(deployment, replicaSet("old", "1"), replicaSet("new", "2")))
	p := planOf(t, c, plan.Options{}, "c:ReplicaSet/ns/old", "c:ReplicaSet/ns/new")
	want := &api.Recreated{By: "Deployment/web", Instead: "kubectl cascade delete deployment.apps/web -n ns --context c"}
	if diff := cmp.Diff(want, plantest.Entry(t, p, "c:ReplicaSet/ns/new").Recreated); diff != "" || plantest.Entry(t, p, "c:ReplicaSet/ns/old").Recreated != nil {
		t.Errorf("%+v\n%s", p.Objects, diff)
	}
}

func TestManyInstancesThatOwnSomethingGoBeforeTheirCRD(t *testing.T) {
	thing := func(name, owners string) string {
		return `{apiVersion: example.com/v1, kind: Thing, metadata: {name: ` + name + `, namespace: ns, ownerReferences: [` + owners + `]}}`
	}
	ownedBy := func(name string) string {
		return `{apiVersion: v1, kind: ConfigMap, metadata: {name: ` + name + `, namespace: ns, ownerReferences: [{apiVersion: example.com/v1, kind: Thing, name: ` + name + `}]}}`
	}
	for _, test := range []struct {
		name     string
		others   int
		verbatim bool
		early    []string
		warned   []string
	}{
		{name: "the collector remembers them all", others: 498},
		{name: "it may not", others: 499, early: []string{"owner"}, warned: []string{"remade"}},
		{name: "verbatim", others: 499, verbatim: true, warned: []string{"remade", "owner"}},
	} {
		objects := []string{
			`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: things.example.com}}`, deployment,
			thing("owner", ""), ownedBy("owner"), thing("remade", "{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}"), ownedBy("remade"),
		}
		for i := range test.others {
			objects = append(objects, thing(fmt.Sprint("t", i), ""))
		}
		p := planOf(t, plantest.Snapshot(t, "c", documents(objects...)), plan.Options{Intent: api.Intent{Verbatim: test.verbatim}}, "c:CustomResourceDefinition//things.example.com")
		var early, warned []string
		for _, request := range p.Requests {
			if request.Early {
				early = append(early, request.Object.Name)
			}
		}
		for _, warning := range p.Warnings {
			for _, ref := range warning.Objects {
				warned = append(warned, ref.Name)
			}
		}
		if !slices.Equal(early, test.early) || !slices.Equal(warned, test.warned) {
			t.Errorf("%s: %v go first, with a warning about %v", test.name, early, warned)
		}
	}
}
