package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/metadata"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Stream is a collection to follow, for the sake of some of its objects.
type Stream struct {
	Objects   []plan.Ref // of one type in one context
	Namespace string     // empty for all
	ByName    bool       // follow just the one object
	Custom    bool       // the type is known to be a CRD's
}

// Sighting is news from a stream.
type Sighting struct {
	Objects []Live
	// All says that the stream has no other objects. Otherwise they have changed or, if Gone is set, gone.
	All, Gone bool
	// OnlyNamed limits All to the objects that the stream was given.
	OnlyNamed bool
	// Err says why there is no news. Following goes on.
	Err error
}

// Live is an object as it was last seen.
type Live struct {
	Namespace, Name string
	UID             types.UID
	ResourceVersion string
	Terminating     bool
	Finalizers      []string
	Owners          []metav1.OwnerReference
}

func liveOf(meta *metav1.ObjectMeta) Live {
	return Live{meta.Namespace, meta.Name, meta.UID, meta.ResourceVersion, meta.DeletionTimestamp != nil, meta.Finalizers, meta.OwnerReferences}
}

// ErrNotServed says that a type has been withdrawn, and its objects may still be stored.
var ErrNotServed = errors.New("its type is no longer served")

const (
	betweenLists = time.Second
	firstQuiet   = 8 * time.Second // a watch that is silent for this long is checked by a list
	longestQuiet = time.Minute
)

var definitions = schema.GroupVersionResource{Group: plan.DefinitionKind.Group, Version: "v1", Resource: "customresourcedefinitions"}

// Follow reports on a stream until the context ends. It is not an informer: one of
// those starts from a list that may be stale, which here would be a false "gone",
// and cannot tell a silent watch from a quiet one.
func (c *Clusters) Follow(ctx context.Context, s Stream, report func(Sighting)) {
	first := s.Objects[0]
	client, err := c.client(first.Context)
	if err != nil {
		report(Sighting{Err: err})
		return
	}
	f := follower{Clusters: c, Stream: s, client: client, resource: first.GroupVersionResource(), report: report}
	f.collection = client.metadata.Resource(f.resource).Namespace(s.Namespace)
	if s.ByName {
		f.fields = fields.OneTermEqualSelector("metadata.name", first.Name).String()
	}
	f.Custom = s.Custom || strings.Contains(f.resource.Group, ".") && f.definition(ctx) == nil
	for quiet := firstQuiet; ctx.Err() == nil; {
		next := time.After(betweenLists)
		if version, listed := f.list(ctx); listed && f.watch(ctx, version, quiet) {
			quiet = min(2*quiet, longestQuiet)
		}
		select {
		case <-next:
		case <-ctx.Done():
		}
	}
}

type follower struct {
	*Clusters
	Stream
	client     *client
	resource   schema.GroupVersionResource
	collection metadata.ResourceInterface
	fields     string
	report     func(Sighting)
}

func (f *follower) list(ctx context.Context) (resourceVersion string, listed bool) {
	objects, resourceVersion, err := listMetadata(ctx, f.Clusters, f.collection, f.fields, liveOf)
	listed, forbidden := err == nil, apierrors.IsForbidden(err)
	switch {
	case forbidden:
		objects, err = f.getEach(ctx) // a tenant may read its Namespace, but not list or watch it
	case apierrors.IsNotFound(err) && f.Custom && noSuchObject(f.definition(ctx)):
		err = nil // a CRD goes only after its instances
	case apierrors.IsNotFound(err):
		err = fmt.Errorf("%w: %w", ErrNotServed, err)
	}
	if ctx.Err() == nil {
		f.report(Sighting{Objects: objects, All: err == nil, OnlyNamed: forbidden, Err: err})
	}
	return resourceVersion, listed
}

func (f *follower) getEach(ctx context.Context) (objects []Live, err error) {
	f.Objects = slices.DeleteFunc(f.Objects, func(ref plan.Ref) bool {
		if err != nil {
			return false
		}
		ctx, cancel := f.deadline(ctx)
		defer cancel()
		o, failure := f.client.metadata.Resource(f.resource).Namespace(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
		if failure == nil {
			objects = append(objects, liveOf(&o.ObjectMeta))
		} else if !noSuchObject(failure) {
			err = failure
		}
		return noSuchObject(failure)
	})
	return objects, err
}

func (f *follower) definition(ctx context.Context) error {
	ctx, cancel := f.deadline(ctx)
	defer cancel()
	_, err := f.client.metadata.Resource(definitions).Get(ctx, f.resource.GroupResource().String(), metav1.GetOptions{})
	return err
}

// watch reports changes until the watch ends, for whatever reason: the next list sorts that out.
func (f *follower) watch(ctx context.Context, resourceVersion string, quiet time.Duration) (fellSilent bool) {
	watching, cancel := context.WithCancel(ctx)
	defer cancel()
	silence := time.AfterFunc(quiet, cancel)
	defer silence.Stop()
	w, err := f.collection.Watch(watching, metav1.ListOptions{ResourceVersion: resourceVersion, FieldSelector: f.fields})
	if err != nil {
		return false
	}
	defer w.Stop()
	for event := range w.ResultChan() {
		o, isObject := event.Object.(*metav1.PartialObjectMetadata)
		if !isObject {
			break
		}
		silence.Reset(quiet)
		f.report(Sighting{Objects: []Live{liveOf(&o.ObjectMeta)}, Gone: event.Type == watch.Deleted})
	}
	return watching.Err() != nil
}
