package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/pager"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	metadataPage = 2500
	wholePage    = 500
)

// Read implements snapshot.Source.
func (c *Clusters) Read(ctx context.Context, name string, q snapshot.Query) (objects []*snapshot.Object, err error) {
	client, err := c.client(name)
	if err != nil {
		return nil, err
	}
	resource := schema.GroupVersionResource{Group: q.Type.Group, Version: q.Type.Version, Resource: q.Type.Resource}
	switch {
	case q.Name != "":
		objects, err = client.get(ctx, resource, q)
	case q.Whole:
		objects, err = c.listWhole(ctx, client, resource, q)
	default:
		objects, _, err = listMetadata(ctx, c, client, collection{resource, q.Namespace}, q.Fields,
			func(meta *metav1.ObjectMeta) *snapshot.Object { return snapshot.NewObject(q.Type, meta) })
	}
	switch {
	case !apierrors.IsNotFound(err):
		return objects, err
	case q.Name != "" && noSuchObject(err, q.Name), client.withdrawn(ctx, resource.GroupResource()):
		return nil, nil
	default:
		return nil, fmt.Errorf("something other than the API server answered 404: %w", err)
	}
}

func (c *client) get(ctx context.Context, resource schema.GroupVersionResource, q snapshot.Query) ([]*snapshot.Object, error) {
	if !q.Whole {
		partial, err := c.metadata.Resource(resource).Namespace(q.Namespace).Get(ctx, q.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		return []*snapshot.Object{snapshot.NewObject(q.Type, &partial.ObjectMeta)}, nil
	}
	partial, body, err := decodeAnswer(at(c.rest.Get(), resource, q.Namespace, q.Name).Do(ctx),
		func(o *metav1.PartialObjectMetadata) string { return o.Name })
	if err != nil {
		return nil, err
	}
	return []*snapshot.Object{wholeObject(q.Type, partial, body)}, nil
}

func wholeObject(t *snapshot.Type, partial *metav1.PartialObjectMetadata, body []byte) *snapshot.Object {
	o := snapshot.NewObject(t, &partial.ObjectMeta)
	o.JSON = body
	return o
}

func (c *Clusters) listWhole(ctx context.Context, client *client, resource schema.GroupVersionResource, q snapshot.Query) ([]*snapshot.Object, error) {
	objects, _, err := paged(ctx, c, wholePage, q.Fields, func(ctx context.Context, options metav1.ListOptions, items []*snapshot.Object) ([]*snapshot.Object, metav1.ListMeta, error) {
		page, err := eachObject(ctx, client.list(collection{resource, q.Namespace}, options), func(object []byte) error {
			var partial metav1.PartialObjectMetadata
			err := json.Unmarshal(object, &partial)
			items = append(items, wholeObject(q.Type, &partial, bytes.Clone(object)))
			return err
		})
		return items, page, err
	})
	return objects, err
}

// paged runs client-go's pager, but lets each page go as soon as it is converted.
// When a continue token expires the pager starts again, and so do the items.
func paged[T any](ctx context.Context, c *Clusters, size int64, fields string,
	appendPage func(context.Context, metav1.ListOptions, []T) ([]T, metav1.ListMeta, error),
) (items []T, resourceVersion string, err error) {
	_, _, err = pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		if options.Continue == "" {
			items = nil
		}
		more, page, err := appendPage(ctx, options, items)
		if err != nil {
			return nil, err
		}
		c.Seen.Add(int64(len(more) - len(items)))
		items, resourceVersion = more, page.ResourceVersion
		return &metav1.PartialObjectMetadataList{ListMeta: page}, nil
	}).List(ctx, metav1.ListOptions{Limit: size, FieldSelector: fields})
	if err != nil {
		return nil, "", err
	}
	return items, resourceVersion, nil
}

// collection is a resource in a namespace, or in all if that is empty.
type collection struct {
	resource  schema.GroupVersionResource
	namespace string
}

// list is the request for one page of a collection.
func (c *client) list(in collection, options metav1.ListOptions) *rest.Request {
	return at(c.rest.Get(), in.resource, in.namespace, "").SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
}
