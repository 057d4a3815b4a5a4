package rules_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// recorder is a Source that notes every read.
type recorder struct {
	plantest.Clusters
	mutex sync.Mutex
	reads []string
}

func (r *recorder) Read(ctx context.Context, name string, q snapshot.Query) ([]*snapshot.Object, error) {
	r.mutex.Lock()
	r.reads = append(r.reads, fmt.Sprint(name, " ", q.Type.Kind, "/", q.Namespace, "/", q.Name, " ", q.Fields, " ", q.Whole))
	r.mutex.Unlock()
	return r.Clusters.Read(ctx, name, q)
}

func readsOf(t *testing.T, with func() []plan.Rule, manifests, target string) []string {
	source := &recorder{Clusters: plantest.Clusters{plantest.Snapshot(t, "hub", manifests), plantest.Snapshot(t, "other", "")}}
	must(plan.Planner{Source: source, Rules: with}.Plan(t.Context(), source.Select(t, target)))
	if source.Clusters[1].Contacted() {
		t.Error("another context was contacted")
	}
	slices.Sort(source.reads)
	return source.reads
}

// The objects have every system's marks, as in a cluster that is deployed to from elsewhere.
const withoutTheSystems = `
{apiVersion: v1, kind: Namespace, metadata: {name: shop}}
---
{apiVersion: v1, kind: Secret, metadata: {namespace: shop, name: sh.helm.release.v1.web.v1, labels: {owner: helm, name: web, status: deployed}}}
---
{apiVersion: app.k8s.io/v1beta1, kind: Application, metadata: {namespace: shop, name: web}}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  namespace: shop
  name: web
  labels:
    app.kubernetes.io/instance: web
    app.kubernetes.io/managed-by: Helm
    crossplane.io/composite: web
    crossplane.io/in-use: "true"
    helm.toolkit.fluxcd.io/name: web
    helm.toolkit.fluxcd.io/namespace: flux-system
    kustomize.toolkit.fluxcd.io/name: web
    kustomize.toolkit.fluxcd.io/namespace: flux-system
  annotations:
    argocd.argoproj.io/tracking-id: web:apps/Deployment:shop/web
    meta.helm.sh/release-name: web
    meta.helm.sh/release-namespace: shop
    objectset.rio.cattle.io/id: default-web
`

func onlyKubernetes() []plan.Rule {
	return append(kube.Rules(), slices.DeleteFunc(rules.All(), func(rule plan.Rule) bool { return !strings.HasPrefix(rule.Name, "kubernetes-") })...)
}

func TestAClusterWithoutTheSystemsSeesNoExtraRequest(t *testing.T) {
	manifests := "---" + withoutTheSystems
	for _, target := range []string{"hub:Namespace//shop", "hub:Deployment/shop/web", "hub:Secret/shop/sh.helm.release.v1.web.v1", "hub:Application/shop/web"} {
		without := readsOf(t, onlyKubernetes, manifests, target)
		if diff := cmp.Diff(without, readsOf(t, withoutGuesses, manifests, target)); diff != "" || len(without) == 0 {
			t.Errorf("reads for %s (-without the rules +with them):\n%s", target, diff)
		}
	}
}

func TestALargeInventoryIsReadByLists(t *testing.T) {
	reads := func(objects int) int {
		var manifests, entries strings.Builder
		for i := range objects {
			fmt.Fprintf(&entries, "{id: shop_c%d__ConfigMap, v: v1},", i)
			fmt.Fprintf(&manifests, "---\n{apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: c%d, labels: "+
				"{kustomize.toolkit.fluxcd.io/name: apps, kustomize.toolkit.fluxcd.io/namespace: flux}}}\n", i)
		}
		fmt.Fprintf(&manifests, "---\n{apiVersion: kustomize.toolkit.fluxcd.io/v1, kind: Kustomization, spec: {prune: true}, "+
			"metadata: {namespace: flux, name: apps, finalizers: [finalizers.fluxcd.io]}, status: {inventory: {entries: [%s]}}}\n", &entries)
		return len(readsOf(t, withoutGuesses, manifests.String(), "hub:Kustomization/flux/apps"))
	}
	if few, many := reads(50), reads(500); few != many {
		t.Errorf("%d reads for 50 objects, but %d for 500", few, many)
	}
}

// each repeats a manifest, with its number in place of #.
func each(count int, manifest string) string {
	var all strings.Builder
	for i := range count {
		all.WriteString("\n---\n" + strings.ReplaceAll(manifest, "#", fmt.Sprint(i)))
	}
	return all.String()
}

func TestReadsDoNotGrowWithTheJob(t *testing.T) {
	const (
		shop        = "\n---\n{apiVersion: v1, kind: Namespace, metadata: {name: shop}}\n---\n{apiVersion: v1, kind: Endpoints, metadata: {namespace: other, name: e}}"
		external    = `{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: s#}, spec: {type: ExternalName}}`
		team        = `{apiVersion: v1, kind: Namespace, metadata: {name: n#}}`
		app         = `{apiVersion: v1, kind: Pod, metadata: {namespace: n#, name: a}, spec: {nodeName: n}}`
		goingTeam   = `{apiVersion: v1, kind: Namespace, metadata: {name: n#, deletionTimestamp: "2026-01-01T00:00:00Z"}, spec: {finalizers: [kubernetes]}}`
		goingObject = `{apiVersion: v1, kind: Pod, metadata: {namespace: n#, name: a, deletionTimestamp: "2026-01-01T00:00:00Z", finalizers: [example.com/hold]}}`
		traces      = `{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {namespace: n#, name: b}, roleRef: {kind: Role, name: absent}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {namespace: n#, name: r}}
---
{apiVersion: v1, kind: Event, metadata: {namespace: n#, name: e}, type: Warning}`
	)
	stalled := func(p plan.Planner, ctx context.Context, selection api.Selection) (*api.Plan, error) {
		var remaining []api.Entry
		for _, target := range selection.Targets {
			target.UID = types.UID(plantest.Name(target.Ref))
			remaining = append(remaining, api.Entry{Ref: target.Ref})
		}
		return p.Stalled(ctx, remaining)
	}
	throttled := map[string]error{"Secret": apierrors.NewTooManyRequests("", 1)}
	for name, test := range map[string]struct {
		manifests []string
		target    string
		errors    map[string]error
		ask       func(plan.Planner, context.Context, api.Selection) (*api.Plan, error)
	}{
		"Services with no Endpoints": {[]string{external}, "hub:Service/shop/s#", nil, plan.Planner.Plan},
		"Pods in many namespaces":    {[]string{team, app}, "hub:Namespace//n#", nil, plan.Planner.Plan},
		"a hang in many namespaces":  {[]string{goingTeam, goingObject, traces}, "hub:Namespace//n#", nil, plan.Planner.Why},
		"a stall in many namespaces": {[]string{team, goingObject}, "hub:Pod/n#/a", nil, stalled},
		"a throttled type":           {[]string{team, app, `{apiVersion: v1, kind: Secret, metadata: {namespace: n#, name: s}}`}, "hub:Pod/n#/a", throttled, plan.Planner.Plan},
	} {
		reads := func(count int) []string {
			source := &recorder{Clusters: plantest.Clusters{plantest.Snapshot(t, "hub", shop+each(count, strings.Join(test.manifests, "\n---\n")))}}
			source.Clusters[0].Errors = test.errors
			must(test.ask(plan.Planner{Source: source, Rules: rules.All}, t.Context(), source.Select(t, strings.Split(each(count, test.target), "\n---\n")[1:]...)))
			return source.reads
		}
		if few, many := reads(20), reads(200); len(few) != len(many) {
			t.Errorf("%s: %d reads for 20, but %d for 200, such as %s", name, len(few), len(many), many[len(many)/2])
		}
	}
}

func TestAServicesAddressDoesNotWidenThePlan(t *testing.T) {
	const manifests = `---
{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {clusterIPs: [10.0.0.1]}}
---
{apiVersion: networking.k8s.io/v1, kind: IPAddress, metadata: {name: 10.0.0.1}}
---
{apiVersion: v1, kind: PersistentVolumeClaim, metadata: {namespace: other, name: data}}`
	reads := readsOf(t, rules.All, manifests, "hub:Service/shop/web")
	if !slices.Contains(reads, "hub IPAddress//10.0.0.1  false") || slices.Contains(reads, "hub PersistentVolumeClaim//  false") {
		t.Errorf("want the address read, and no list of the whole cluster: %q", reads)
	}
}
