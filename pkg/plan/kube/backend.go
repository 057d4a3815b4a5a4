package kube

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// backend is the Service behind a webhook or an aggregated API. It is nil for one given by URL.
type backend struct{ Namespace, Name string }

type endpoint struct {
	Conditions struct{ Ready *bool }
	TargetRef  struct{ Kind, Namespace, Name string }
}

// down reports whether the backend surely has nothing to answer with.
func (b *backend) down(c *plan.Cluster) bool {
	ready, known := b.endpoints(c)
	return known && len(ready) == 0
}

// doomed returns the Service, or the last of its Pods, if this delete takes the backend away.
func (b *backend) doomed(n *plan.Node) *plan.Object {
	if b == nil {
		return nil
	}
	c := n.Cluster.Optional()
	if service, _ := c.Get(Service, b.Namespace, b.Name); n.Run.Doomed(service) != nil {
		return service
	}
	var pod *plan.Object
	ready, _ := b.endpoints(c)
	for _, e := range ready {
		if pod, _ = c.Get(Pod, e.TargetRef.Namespace, e.TargetRef.Name); n.Run.Doomed(pod) == nil {
			return nil
		}
	}
	return pod
}

func (b *backend) endpoints(c *plan.Cluster) (ready []endpoint, known bool) {
	if b == nil {
		return nil, false
	}
	c = c.Optional()
	o, known := c.Get(Service, b.Namespace, b.Name)
	if o == nil {
		return nil, known
	}
	endpointSlices, known := c.Labelled(EndpointSlice, b.Namespace, "kubernetes.io/service-name", b.Name)
	if whole, read := plan.Peek[service](o); !read || whole.Spec.Type == "ExternalName" {
		return nil, false
	}
	for _, slice := range endpointSlices {
		whole, read := plan.Peek[struct{ Endpoints []endpoint }](slice)
		if known = known && read; read {
			ready = append(ready, whole.Endpoints...)
		}
	}
	return slices.DeleteFunc(ready, func(e endpoint) bool { return e.Conditions.Ready != nil && !*e.Conditions.Ready }), known
}
