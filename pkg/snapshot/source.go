package snapshot

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// Source is where a snapshot reads from. Its methods are called concurrently.
type Source interface {
	// Contexts lists the kubeconfig's contexts, without contacting any.
	Contexts() []Context
	// Catalog asks a cluster what it serves now.
	Catalog(ctx context.Context, context string) (*Catalog, error)
	// Read runs one query. The result is empty only if the API server itself says that there is no such object.
	Read(ctx context.Context, context string, query Query) ([]*Object, error)
	// DryRun asks admission about a delete, and deletes nothing.
	DryRun(ctx context.Context, object api.Ref) Admission
	// Ask asks whether the caller has a right.
	Ask(ctx context.Context, context string, right Right) Answer
	// Caller asks whom a cluster takes the caller for. The name is empty if it does not say.
	Caller(ctx context.Context, context string) User
}

// Admission is the answer to a dry run. The zero value says that admission could not be asked.
type Admission struct {
	Allowed bool
	Denial  error
}

// Context is a kubeconfig context, as far as matching a member needs it.
type Context struct {
	Name   string
	Server string
	CA     []byte
}

// Catalog is a cluster's discovery.
type Catalog struct {
	ID      types.UID             // of the kube-system Namespace; empty if unreadable
	Minor   int                   // of the Kubernetes version; 0 if unreadable
	Time    time.Time             // by the API server's clock; zero if it did not say
	Types   []*Type               // in a stable order
	Failed  []schema.GroupVersion // registered, but not answering
	Partial error                 // why Types may lack types of any group; nil if it is whole
}

// Doubt says why a type that is not among Types may be served all the same, or is nil.
func (c *Catalog) Doubt() error {
	if i := slices.IndexFunc(c.Failed, storesObjects); c.Partial == nil && i >= 0 {
		return fmt.Errorf("%s does not answer discovery", c.Failed[i])
	}
	return c.Partial
}

// storesObjects is false for the metrics APIs, which are often down, and hold nothing that can be deleted.
func storesObjects(gv schema.GroupVersion) bool {
	return !strings.HasSuffix(gv.Group, "metrics.k8s.io")
}

// Type is one resource, in its preferred version.
type Type struct {
	schema.GroupKind
	Version    string
	Versions   []string // all that are served
	Resource   string
	Namespaced bool
	ReadOnly   bool // it has no delete verb
	Deletable  bool // it has list and delete, so it goes with a Namespace
	Collected  bool // it has watch too, so the garbage collector sees it
}

// APIVersion is the type's group and preferred version.
func (t *Type) APIVersion() string {
	return schema.GroupVersion{Group: t.Group, Version: t.Version}.String()
}

// GroupResource is the type's collection, whatever its version.
func (t *Type) GroupResource() schema.GroupResource {
	return schema.GroupResource{Group: t.Group, Resource: t.Resource}
}

// Name is the type's plural and group: deployments.apps.
func (t *Type) Name() string { return t.GroupResource().String() }

// ServedLocallyLabel is on the APIService of an API that kube-apiserver serves itself: one that is built in, or a CRD's.
const ServedLocallyLabel = "kube-aggregator.kubernetes.io/automanaged"

// Query is one read: of an object if Name is set, else of a collection.
type Query struct {
	Type      *Type
	Namespace string // empty for all
	Name      string
	Fields    string // a field selector
	Whole     bool   // Object.JSON is wanted as well as the metadata
}
