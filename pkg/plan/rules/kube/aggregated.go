package kube

import (
	"fmt"
	"iter"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

type apiService struct {
	Spec struct {
		Group   string
		Service *backend
	}
	Status snapshot.Status
}

// servedLocally reports whether kube-apiserver itself is known to serve a type.
func servedLocally(c *snapshot.Cluster, t *snapshot.Type) bool {
	o := c.Optional().Get(APIService, "", t.Version+"."+t.Group).Found
	if o == nil {
		return false
	}
	whole, known := snapshot.DecodeOptional[apiService](o)
	return known && whole.Spec.Service == nil
}

// deadAPI is why a Namespace hangs while any API group, even one with no objects in it, is down.
func deadAPI(d *plan.Deletion, gv schema.GroupVersion) api.Finding {
	ref := api.Ref{Context: d.Cluster.Context, APIVersion: APIService.Group + "/v1", Kind: APIService.Kind, Name: gv.Version + "." + gv.Group}
	cause := ""
	if o := d.Cluster.Optional().Get(APIService, "", ref.Name).Found; o != nil {
		if whole, known := snapshot.DecodeOptional[apiService](o); known {
			ref, cause = o.Ref(), " "+whole.Status.Condition("Available").Message
		}
	}
	return api.Finding{
		Code:    "APIServiceUnavailable",
		Message: fmt.Sprintf("%s is unavailable, and no Namespace finishes deleting while it is.%s", ref, cause),
		Objects: []api.Ref{d.Ref(), ref},
		Remedy:  api.Advise("Bring its backend back or, if that is gone for good, delete it; whatever it stored is then left behind:", ref.Command("delete")),
	}
}

// reviewAggregated orders a delete that takes an aggregated API's backend: first the objects of that API, then its APIService.
func reviewAggregated(d *plan.Deletion) {
	if len(d.Sim.AllOf(d.Cluster, APIService)) == 0 {
		return
	}
	for o, whole := range aggregatedAPIs(d.Cluster.Optional()) {
		losing := served{o.String(), o, whole.Spec.Service.doomed(d.Sim, d.Cluster)}
		if d.Object == o {
			losing.unregisterFirst(d)
		} else if d.Type.Group == whole.Spec.Group && len(losing.parts) > 0 {
			losing.neededBy(d)
		}
	}
}

// aggregatedAPIs returns the APIServices that kube-apiserver does not serve itself.
func aggregatedAPIs(c *snapshot.Cluster) iter.Seq2[*snapshot.Object, *apiService] {
	type key struct{}
	foreign := snapshot.Memo(c, key{}, func() []*snapshot.Object {
		return slices.DeleteFunc(slices.Clone(c.List(APIService, "").Found), func(o *snapshot.Object) bool {
			return o.Labels.Has(snapshot.ServedLocallyLabel)
		})
	})
	return func(yield func(*snapshot.Object, *apiService) bool) {
		for _, o := range foreign {
			if whole, known := snapshot.DecodeIn[apiService](c, o); known && !yield(o, whole) {
				return
			}
		}
	}
}
