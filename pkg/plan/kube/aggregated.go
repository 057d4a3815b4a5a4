package kube

import (
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// BackendInCascade is the code of a delete that takes a server that it still needs.
const BackendInCascade plan.Code = "BackendInCascade"

type apiService struct {
	Spec struct {
		Group   string
		Service *backend
	}
	Status plan.Status
}

// servedLocally reports whether kube-apiserver itself is known to serve a type.
func servedLocally(c *plan.Cluster, t *plan.Type) bool {
	o, _ := c.Optional().Get(APIService, "", t.Version+"."+t.Group)
	if o == nil {
		return false
	}
	whole, known := plan.Peek[apiService](o)
	return known && whole.Spec.Service == nil
}

// deadAPI is why a Namespace hangs while any API group, even one with no objects in it, is down.
func deadAPI(n *plan.Node, gv schema.GroupVersion) plan.Finding {
	api := plan.Ref{Context: n.Cluster.Context, APIVersion: APIService.Group + "/v1", Kind: APIService.Kind, Name: gv.Version + "." + gv.Group}
	cause := ""
	if o, _ := n.Cluster.Optional().Get(APIService, "", api.Name); o != nil {
		if whole, known := plan.Peek[apiService](o); known {
			api, cause = o.Ref(), " "+whole.Status.Condition("Available").Message
		}
	}
	return plan.Finding{
		Code:    "APIServiceUnavailable",
		Message: fmt.Sprintf("%s is unavailable, and no Namespace finishes deleting while it is.%s", api, cause),
		Objects: []plan.Ref{n.Ref(), api},
		Remedy:  "Bring its backend back or, if that is gone for good, delete it; whatever it stored is then left behind:\n" + api.Command("delete"),
	}
}

// reviewAggregated warns of a delete that takes an aggregated API's backend, and
// also a Namespace or objects of that API, which cannot go without it.
func reviewAggregated(n *plan.Node) {
	if !n.Is(plan.NamespaceKind) && !strings.Contains(n.Type.Group, ".") {
		return
	}
	for _, api := range losingTheirBackend(n) {
		if n.Is(plan.NamespaceKind) && n.Run.Doomed(api.Object) == nil {
			n.Warn(plan.Finding{
				Code:    BackendInCascade,
				Message: fmt.Sprintf("The backend of %s (%s) is part of this delete, and no Namespace finishes deleting without it.", api, api.backend),
				Remedy:  "Run first:\n" + api.Command("cascade delete"),
			})
		} else if n.Type.Group == api.group {
			n.Warn(plan.Finding{
				Code:    BackendInCascade,
				Message: fmt.Sprintf("The backend of %s (%s) is part of this delete, and these cannot be deleted without it.", api, api.backend),
				Remedy:  "Delete them first:\n" + n.Command("cascade delete"),
			})
		}
	}
}

type losingAPI struct {
	*plan.Object
	group   string
	backend *plan.Object
}

func losingTheirBackend(n *plan.Node) []losingAPI {
	type key struct{}
	return plan.Memo(n.Cluster, key{}, func() (losing []losingAPI) {
		all, _ := n.Cluster.Optional().List(APIService, "")
		for _, o := range all {
			if o.Labels.Has("kube-aggregator.kubernetes.io/automanaged") {
				continue
			}
			if whole, known := plan.Peek[apiService](o); known {
				if backend := whole.Spec.Service.doomed(n); backend != nil {
					losing = append(losing, losingAPI{o, whole.Spec.Group, backend})
				}
			}
		}
		return losing
	})
}
