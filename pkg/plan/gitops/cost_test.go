package gitops_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/plantest"
)

// recorder is a Source that notes every read.
type recorder struct {
	plantest.Clusters
	mutex sync.Mutex
	reads []string
}

func (r *recorder) Read(ctx context.Context, name string, q plan.Query) ([]*plan.Object, error) {
	r.mutex.Lock()
	r.reads = append(r.reads, fmt.Sprint(name, " ", q.Type.Kind, "/", q.Namespace, "/", q.Name, " ", q.Fields, " ", q.Whole))
	r.mutex.Unlock()
	return r.Clusters.Read(ctx, name, q)
}

func readsOf(t *testing.T, rules func() []plan.Rule, manifests, target string) []string {
	source := &recorder{Clusters: plantest.Clusters{plantest.Snapshot(t, "hub", manifests), plantest.Snapshot(t, "other", "")}}
	must(plan.Planner{Source: source, Rules: rules}.Plan(t.Context(), source.Select(t, target)))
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

func TestAClusterWithoutTheSystemsSeesNoExtraRequest(t *testing.T) {
	manifests := "---" + withoutTheSystems
	for _, target := range []string{"hub:Namespace//shop", "hub:Deployment/shop/web", "hub:Secret/shop/sh.helm.release.v1.web.v1", "hub:Application/shop/web"} {
		without := readsOf(t, kube.Rules, manifests, target)
		if diff := cmp.Diff(without, readsOf(t, rules, manifests, target)); diff != "" || len(without) == 0 {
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
		return len(readsOf(t, rules, manifests.String(), "hub:Kustomization/flux/apps"))
	}
	if few, many := reads(50), reads(500); few != many {
		t.Errorf("%d reads for 50 objects, but %d for 500", few, many)
	}
}
