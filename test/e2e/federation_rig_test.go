package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
	"github.com/kubectl-cascade/kubectl-cascade/internal/standin"
)

// federationSystem is what tells one system's tests from another's.
type federationSystem struct {
	name string // also of its Namespace, in every cluster
	standin.System
	hub   string
	front []lab.Middleware
	// setup is made once on the hub. app puts the Deployment $APP in every member, and its first object is the target.
	setup, app   string
	registration []string // the arguments that name member west
	hubObject    string   // as a copy's plan names it

	makesNamespaces bool // in the members
	emptiesMember   bool // when that is removed
	hubWaits        bool // until the copies are gone
}

const federatedSpec = `{selector: {matchLabels: {app: $APP}},
  template: {metadata: {labels: {app: $APP}}, spec: {containers: [{name: main, image: example.invalid/app}]}}}`

const federatedDeployment = `{apiVersion: apps/v1, kind: Deployment, metadata: {name: $APP, namespace: $NS}, spec: ` + federatedSpec + `}`

var federationSystems = []federationSystem{{
	name: "federation-v1", System: standin.FederationV1, hub: "uncollected", front: []lab.Middleware{standin.V1Front},
	app: federatedDeployment, registration: []string{"cluster/west"}, hubWaits: true,
}, {
	name: "kubefed", System: standin.KubeFed, hub: "hub",
	setup: `{apiVersion: types.kubefed.io/v1beta1, kind: FederatedNamespace, metadata: {name: $NS, namespace: $NS}, spec: {placement: {clusterSelector: {}}}}`,
	app: `{apiVersion: types.kubefed.io/v1beta1, kind: FederatedDeployment, metadata: {name: $APP, namespace: $NS},
  spec: {placement: {clusterSelector: {}}, template: {spec: ` + federatedSpec + `}}}`,
	registration: []string{"kubefedcluster/west", "-n", "kube-federation-system"}, hubObject: "FederatedDeployment/$APP", hubWaits: true,
}, {
	name: "karmada", System: standin.Karmada, hub: "hub",
	app: `[` + federatedDeployment + `, {apiVersion: policy.karmada.io/v1alpha1, kind: PropagationPolicy, metadata: {name: $APP, namespace: $NS},
  spec: {resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: $APP}]}}]`,
	registration: []string{"clusters.cluster.karmada.io/west"}, hubObject: "Deployment/$APP", makesNamespaces: true, emptiesMember: true,
}, {
	name: "ocm", System: standin.OCM, hub: "hub",
	app: `{apiVersion: work.open-cluster-management.io/v1alpha1, kind: ManifestWorkReplicaSet, metadata: {name: $APP, namespace: $NS},
  spec: {manifestWorkTemplate: {workload: {manifests: [` + federatedDeployment + `]}}}}`,
	registration: []string{"managedcluster/west"}, hubObject: "ManifestWork/$NS.$APP", emptiesMember: true,
}}

// federationRig is one system, running on a hub and the members east and west. Both its controllers and the plugin
// reach the members through proxies of its own, so it can take one down without disturbing the other systems.
type federationRig struct {
	federationSystem
	controllers *standin.Federation
	lab         *lab.Lab
	proxies     map[string]*lab.Proxy // by context
	westDown    atomic.Bool
}

func startFederation(t *testing.T, l *lab.Lab, system federationSystem) *federationRig {
	r := &federationRig{federationSystem: system, lab: l}
	hub, east, west := l.Cluster(system.hub), l.Cluster("east"), l.Cluster("west")
	outage := inject(t, requestFilter(anyRequest).while(&r.westDown), func(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) })
	r.proxies = map[string]*lab.Proxy{
		"hub": startProxy(t, hub, system.front...), "east": startProxy(t, east), "west": startProxy(t, west, outage), "unrelated": startProxy(t, east),
	}
	var err error
	r.controllers, err = system.Start(t.Context(), hub,
		standin.Member{Context: r.context("east"), Cluster: east}, standin.Member{Context: r.context("west"), Cluster: west})
	check(t, err)
	for _, c := range []*lab.Cluster{hub, east, west} {
		if c == hub || !system.makesNamespaces {
			create(t, c, "{apiVersion: v1, kind: Namespace, metadata: {name: "+system.name+"}}")
		}
	}
	create(t, hub, strings.ReplaceAll(system.setup, "$NS", system.name))
	return r
}

func (r *federationRig) context(name string) lab.Context {
	context := r.proxies[name].Context
	context.Name, context.Namespace = name, r.name
	return context
}

// federatedApp is a Deployment that the hub has put in both members.
type federatedApp struct {
	*federationRig
	t               *testing.T
	hub, east, west sandbox
	plugin          plugin
	name            string
	source          *unstructured.Unstructured
	target          string                       // the source, as an argument
	inEast, inWest  []*unstructured.Unstructured // the copy, its ReplicaSet and its Pod
}

func (r *federationRig) deploy(t *testing.T) federatedApp {
	in := func(cluster string) sandbox { return sandbox{t: t, cluster: r.lab.Cluster(cluster), name: r.name} }
	a := federatedApp{
		federationRig: r, t: t, hub: in(r.hub), east: in("east"), west: in("west"), name: fmt.Sprint("web-", namesMade.Add(1)),
		plugin: cascade(t, r.lab).withContexts(r.context("hub"), r.context("unrelated"), r.context("east"), r.context("west")),
	}
	made := create(t, a.hub.cluster, a.expand(r.app))
	t.Cleanup(func() {
		if err := r.controllers.Trouble(); err != nil && t.Failed() {
			t.Log("the stand-in controllers:", err)
		}
	})
	a.source, a.target = made[0], made[0].GetKind()+"/"+a.name
	a.inEast, a.inWest = a.awaitCopy(a.east), a.awaitCopy(a.west)
	r.controllers.Paused(func() {}) // the pass that made the copies has ended
	return a
}

func (a federatedApp) expand(text string) string {
	return strings.NewReplacer("$NS", a.federationRig.name, "$APP", a.name).Replace(text)
}

func (a federatedApp) awaitCopy(member sandbox) []*unstructured.Unstructured {
	pods := member.awaitListed("v1", "Pod", "app="+a.name, 1)
	sets := member.awaitListed("apps/v1", "ReplicaSet", "app="+a.name, 1)
	resource, err := member.cluster.Resource(sets[0].GroupVersionKind().GroupVersion().WithKind("Deployment"), member.name)
	check(a.t, err)
	deployment, err := resource.Get(a.t.Context(), a.name, metav1.GetOptions{})
	check(a.t, err)
	return []*unstructured.Unstructured{deployment, sets[0], pods[0]}
}

func (a federatedApp) wantAllGone() {
	a.t.Helper()
	a.hub.want(stateGone, a.source)
	a.east.want(stateGone, a.inEast...)
	a.west.want(stateGone, a.inWest...)
}

// wantKept also fails if a copy still has the owner or the label by which a system would delete it later.
func (a federatedApp) wantKept(member sandbox, objects []*unstructured.Unstructured) {
	a.t.Helper()
	eventually(a.t, func() error {
		member.want(stateKept, objects...)
		if now := a.awaitCopy(member)[0]; len(now.GetOwnerReferences()) > 0 || len(now.GetLabels()) > 0 && a.hubObject != "" {
			return fmt.Errorf("the copy still has owners %v or labels %v", now.GetOwnerReferences(), now.GetLabels())
		}
		return nil
	})
}

func (s sandbox) hold(object *unstructured.Unstructured) {
	s.t.Helper()
	s.patch(object, `{metadata: {finalizers: [`+holdFinalizer+`]}}`)
}
