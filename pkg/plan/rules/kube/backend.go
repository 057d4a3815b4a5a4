package kube

import (
	"fmt"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// BackendInCascade is the code of a delete that takes a server that is still needed.
const BackendInCascade api.Code = "BackendInCascade"

// backend is the Service behind a webhook or an aggregated API. It is nil for one given by URL.
type backend struct{ Namespace, Name string }

type endpoint struct {
	Conditions struct{ Ready *bool }
	TargetRef  struct{ Kind, Namespace, Name string }
}

// down reports whether the backend surely has nothing to answer with.
func (b *backend) down(c *snapshot.Cluster) bool {
	ready, known := b.endpoints(c)
	return known && len(ready) == 0
}

// doomed returns, in Review, the parts of a backend whose delete takes it away for good: its Service, and its Pods if all go.
func (b *backend) doomed(sim *plan.Simulation, c *snapshot.Cluster) []*snapshot.Object {
	if b == nil {
		return nil
	}
	c = c.Optional()
	return snapshot.Memo(c, *b, func() (parts []*snapshot.Object) {
		ready, _ := b.endpoints(c)
		for _, e := range ready {
			pod := c.Get(Pod, e.TargetRef.Namespace, e.TargetRef.Name).Found
			if sim.Reached(pod) == nil || sim.Reached(pod.TopController()) == nil {
				parts = nil
				break
			}
			parts = append(parts, pod)
		}
		if service := c.Get(Service, b.Namespace, b.Name).Found; sim.Reached(service) != nil {
			parts = slices.Insert(parts, 0, service)
		}
		return parts
	})
}

// served is a webhook or an aggregated API whose backend is doomed.
type served struct {
	name   string
	config *snapshot.Object // what sends the API server there
	parts  []*snapshot.Object
}

// unregisterFirst has the configuration go before its backend.
func (s served) unregisterFirst(d *plan.Deletion) {
	for _, part := range s.parts {
		d.Sim.Order(plan.Order{First: s.config, Then: part, Because: "its backend goes later", Otherwise: api.Finding{
			Code: BackendInCascade, Message: fmt.Sprintf("The backend of %s (%s) is part of this delete, and may go first.", s.name, s.parts[0]),
		}})
	}
}

// neededBy has an object whose delete goes through the backend go before the configuration. If that stays, see surveyHarm.
func (s served) neededBy(d *plan.Deletion) {
	if !s.runsOn(d) {
		d.Sim.Order(plan.Order{First: d.Object, Then: s.config, Because: s.name + " goes later"})
	}
}

// runsOn reports whether the backend itself may need an object, which then cannot go before it.
func (s served) runsOn(d *plan.Deletion) bool {
	if slices.ContainsFunc(s.parts, d.Takes) || d.Takes(s.config) {
		return true
	}
	beside := d.Namespace == "" || d.Namespace == s.parts[0].Namespace
	plumbing := d.Type.Group == rbacv1.GroupName || slices.ContainsFunc(backendPlumbing, d.Is)
	return beside && api.IsKubernetesGroup(d.Type.Group) && (plumbing || !d.IsTarget()) || api.IsEvent(d.Type.GroupKind)
}

var backendPlumbing = []schema.GroupKind{ServiceAccount, Secret, Service, Endpoints, EndpointSlice}

func (b *backend) endpoints(c *snapshot.Cluster) (ready []endpoint, known bool) {
	if b == nil {
		return nil, false
	}
	c = c.Optional()
	found := c.Get(Service, b.Namespace, b.Name)
	o := found.Found
	if o == nil {
		return nil, found.Absent
	}
	endpointSlices := c.Labelled(EndpointSlice, b.Namespace, "kubernetes.io/service-name", b.Name)
	if whole, read := snapshot.DecodeOptional[service](o); !read || whole.Spec.Type == "ExternalName" {
		return nil, false
	}
	known = endpointSlices.Complete
	for _, slice := range endpointSlices.Found {
		whole, read := snapshot.DecodeOptional[struct{ Endpoints []endpoint }](slice)
		if known = known && read; read {
			ready = append(ready, whole.Endpoints...)
		}
	}
	return slices.DeleteFunc(ready, func(e endpoint) bool { return e.Conditions.Ready != nil && !*e.Conditions.Ready }), known
}
