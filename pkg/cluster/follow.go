package cluster

import (
	"context"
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

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Stream is a collection to follow, for the sake of some of its objects.
type Stream struct {
	Objects   []api.Ref // of one type in one context
	Namespace string    // empty for all
	ByName    bool      // follow just the one object
	Custom    bool      // the type is known to be a CRD's
}

// Update is news from a stream.
type Update struct {
	Objects []Metadata
	// All says that the stream has no other objects. Otherwise they have changed or, if Gone is set, gone.
	All, Gone bool
	// OnlyNamed limits All to the objects that the stream was given.
	OnlyNamed bool
	// Err says why there is no news. Following goes on.
	Err error
}

// Metadata is an object as it was last seen.
type Metadata struct {
	Namespace, Name string
	UID             types.UID
	ResourceVersion string
	Terminating     bool
	Finalizers      []string
	Owners          []metav1.OwnerReference
}

func metadataOf(meta *metav1.ObjectMeta) Metadata {
	return Metadata{meta.Namespace, meta.Name, meta.UID, meta.ResourceVersion, meta.DeletionTimestamp != nil, meta.Finalizers, meta.OwnerReferences}
}

const (
	betweenLists = time.Second
	firstQuiet   = 8 * time.Second // a watch that is silent for this long is checked by a list
	longestQuiet = time.Minute
)

var crds = schema.GroupVersionResource{Group: api.CRDKind.Group, Version: "v1", Resource: "customresourcedefinitions"}

// Follow reports on a stream until the context ends. It is not an informer: one of
// those starts from a list that may be stale, which here would be a false "gone",
// and cannot tell a silent watch from a quiet one.
func (c *Clusters) Follow(ctx context.Context, s Stream, report func(Update)) {
	first := s.Objects[0]
	client, err := c.client(first.Context)
	if err != nil {
		report(Update{Err: err})
		return
	}
	f := follower{Clusters: c, Stream: s, client: client, resource: first.GroupVersionResource(), report: report}
	f.collection = client.metadata.Resource(f.resource).Namespace(s.Namespace)
	if s.ByName {
		f.fields = fields.OneTermEqualSelector("metadata.name", first.Name).String()
	}
	f.Custom = s.Custom || strings.Contains(f.resource.Group, ".") && f.getCRD(ctx) == nil
	f.filtered = !f.Custom && snapshot.MayBeFiltered(first.GroupKind(), first.Namespace != "")
	for quiet := firstQuiet; ctx.Err() == nil; {
		next := time.After(betweenLists)
		if version, watchable := f.list(ctx); watchable && f.watch(ctx, version, quiet) {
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
	filtered   bool // an object may drop out of its list and its watch, and still exist
	report     func(Update)
}

func (f *follower) list(ctx context.Context) (resourceVersion string, watchable bool) {
	objects, resourceVersion, err := listMetadata(ctx, f.Clusters, f.client, collection{f.resource, f.Stream.Namespace}, f.fields, metadataOf)
	watchable = err == nil
	byName := apierrors.IsForbidden(err) || err == nil && f.filtered // a tenant may read its Namespace, but not list or watch it
	switch {
	case byName:
		var unlisted []Metadata
		unlisted, err = f.getUnlisted(ctx, objects)
		objects, watchable = append(objects, unlisted...), watchable && err == nil && len(unlisted) == 0
	case apierrors.IsNotFound(err) && f.Custom && noSuchObject(f.getCRD(ctx), f.resource.GroupResource().String()):
		err = nil // a CRD goes only after its instances
	case apierrors.IsNotFound(err):
		err = fmt.Errorf("%w: %w", ErrNotServed, err)
	}
	if ctx.Err() == nil {
		f.report(Update{Objects: objects, All: err == nil, OnlyNamed: byName, Err: err})
	}
	return resourceVersion, watchable
}

// getUnlisted reads by name the stream's objects that a list lacks, and stops following those that have gone.
func (f *follower) getUnlisted(ctx context.Context, listed []Metadata) (objects []Metadata, err error) {
	seen := make(map[types.NamespacedName]bool, len(listed))
	for _, o := range listed {
		seen[types.NamespacedName{Namespace: o.Namespace, Name: o.Name}] = true
	}
	f.Objects = slices.DeleteFunc(f.Objects, func(ref api.Ref) bool {
		if err != nil || seen[types.NamespacedName{Namespace: ref.Namespace, Name: ref.Name}] {
			return false
		}
		o, failure := f.client.metadata.Resource(f.resource).Namespace(ref.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
		gone := noSuchObject(failure, ref.Name)
		if failure == nil {
			objects = append(objects, metadataOf(&o.ObjectMeta))
		} else if !gone {
			err = failure
		}
		return gone
	})
	return objects, err
}

func (f *follower) getCRD(ctx context.Context) error {
	_, err := f.client.metadata.Resource(crds).Get(ctx, f.resource.GroupResource().String(), metav1.GetOptions{})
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
		gone := event.Type == watch.Deleted
		if gone && f.filtered {
			if _, err := f.collection.Get(ctx, o.Name, metav1.GetOptions{}); !noSuchObject(err, o.Name) {
				break
			}
		}
		silence.Reset(quiet)
		f.report(Update{Objects: []Metadata{metadataOf(&o.ObjectMeta)}, Gone: gone})
	}
	return watching.Err() != nil
}
