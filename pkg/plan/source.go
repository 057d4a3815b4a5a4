package plan

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Source is all that planning needs from the clusters. Its methods are called concurrently.
type Source interface {
	// Contexts lists the kubeconfig's contexts, without contacting any.
	Contexts() []Context
	// Catalog asks a cluster what it serves now.
	Catalog(ctx context.Context, context string) (*Catalog, error)
	// Read runs one query. A name that does not exist is an empty result.
	Read(ctx context.Context, context string, query Query) ([]*Object, error)
	// DryRun asks admission about a delete, and deletes nothing.
	DryRun(ctx context.Context, object Ref) error
}

// Context is a kubeconfig context, as far as matching a member needs it.
type Context struct {
	Name   string
	Server string
	CA     []byte
}

// Catalog is a cluster's discovery.
type Catalog struct {
	ID     types.UID             // of the kube-system Namespace; empty if unreadable
	Minor  int                   // of the Kubernetes version; 0 if unreadable
	Types  []*Type               // in a stable order
	Failed []schema.GroupVersion // registered, but not answering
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

// Name is the type's plural and group: deployments.apps.
func (t *Type) Name() string {
	return schema.GroupResource{Group: t.Group, Resource: t.Resource}.String()
}

// Query is one read: of an object if Name is set, else of a collection.
type Query struct {
	Type      *Type
	Namespace string // empty for all
	Name      string
	Fields    string // a field selector
	Whole     bool   // Object.JSON is wanted as well as the metadata
}
