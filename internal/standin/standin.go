// Package standin plays the controllers of four federation systems, and of CSI snapshots, on the lab's control planes,
// for the tests and the demo. Each follows its system's rules for deleting, and propagates just enough to have something to delete.
// They are no evidence of what the real controllers do.
package standin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"

	"github.com/kubectl-cascade/kubectl-cascade/internal/lab"
)

// System is one federation system.
type System struct {
	hubKinds, memberKinds []kind
	settings              string // a manifest for the hub
	// registration is the manifest that joins a member to the hub.
	registration func(Member) string
	reconcile    func(*Federation)
}

// Member is a cluster, under the name and the address that the hub knows it by.
type Member struct {
	lab.Context
	Cluster *lab.Cluster
}

// Federation is a system's running controllers.
type Federation struct {
	ctx     context.Context
	hub     dynamic.Interface
	members map[string]dynamic.Interface

	mu      sync.Mutex // held during a pass
	trouble error
}

const interval = 200 * time.Millisecond

// Start installs the system, joins the members and runs its controllers until ctx ends.
func (s System) Start(ctx context.Context, hub *lab.Cluster, members ...Member) (*Federation, error) {
	f := &Federation{ctx: ctx, hub: hub.Dynamic, members: map[string]dynamic.Interface{}}
	if _, err := hub.Create(ctx, definitions(s.hubKinds)+s.settings); err != nil {
		return nil, err
	}
	for _, m := range members {
		client, err := dynamic.NewForConfig(m.RESTConfig())
		if err == nil {
			_, err = m.Cluster.Create(ctx, definitions(s.memberKinds))
		}
		if err == nil {
			_, err = hub.Create(ctx, s.registration(m))
		}
		if err != nil {
			return nil, fmt.Errorf("joining %s: %w", m.Name, err)
		}
		f.members[m.Name] = client
	}
	go func() {
		for ; ctx.Err() == nil; time.Sleep(interval) {
			f.mu.Lock()
			f.trouble = nil
			s.reconcile(f)
			f.mu.Unlock()
		}
	}()
	return f, nil
}

// Paused runs a function while the controllers do nothing.
func (f *Federation) Paused(do func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	do()
}

// Trouble returns what went wrong in the last pass. Each pass tries everything again.
func (f *Federation) Trouble() (err error) {
	f.Paused(func() { err = f.trouble })
	return err
}

// each reconciles every object of a kind, each in an attempt of its own.
func (f *Federation) each(c dynamic.Interface, k kind, reconcile func(*attempt, object)) {
	listing := &attempt{ctx: f.ctx}
	for _, o := range listing.list(c, k, "", "") {
		a := &attempt{ctx: f.ctx}
		reconcile(a, o)
		f.trouble = errors.Join(f.trouble, a.err)
	}
	f.trouble = errors.Join(f.trouble, listing.err)
}

// probe writes into a member's registration whether it answers.
func (f *Federation) probe(a *attempt, registration object, condition string) {
	probing, status := &attempt{ctx: f.ctx}, "False"
	if probing.get(f.members[registration.GetName()], namespaceKind, "", "default") != nil {
		status = "True"
	}
	if ready(registration) != (status == "True") {
		a.patch(f.hub, registration, `{"status":{"conditions":[{"type":%q,"status":%q}]}}`, condition, status)
	}
}

// ready reads the one condition that probe writes.
func ready(registration object) bool {
	conditions := items(registration, "status", "conditions")
	return len(conditions) > 0 && text(conditions[0], "status") == "True"
}

// kind is a type of object.
type kind struct {
	apiVersion, name string
	namespaced       bool
}

var (
	namespaceKind  = kind{"v1", "Namespace", false}
	deploymentKind = kind{"apps/v1", "Deployment", true}
)

func kindOf(o object) kind { return kind{o.GetAPIVersion(), o.GetKind(), o.GetNamespace() != ""} }

func (k kind) resource() schema.GroupVersionResource {
	plural, _ := meta.UnsafeGuessKindToResource(schema.FromAPIVersionAndKind(k.apiVersion, k.name))
	return plural
}

// definitions writes a CRD with no schema for each kind.
func definitions(kinds []kind) string {
	var out strings.Builder
	for _, k := range kinds {
		scope, r := "Cluster", k.resource()
		if k.namespaced {
			scope = "Namespaced"
		}
		fmt.Fprintf(&out, `
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: %s, annotations: {api-approved.kubernetes.io: unapproved}}
  spec:
    group: %s
    scope: %s
    names: {kind: %s, plural: %s}
    versions:
    - {name: %s, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}`,
			r.GroupResource(), r.Group, scope, k.name, r.Resource, r.Version)
	}
	return out.String()
}
