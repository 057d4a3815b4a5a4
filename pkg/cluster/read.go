package cluster

import (
	"context"
	"encoding/json"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/pager"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	metadataPage = 1000
	wholePage    = 500
)

// Read implements plan.Source.
func (c *Clusters) Read(ctx context.Context, name string, q plan.Query) (objects []*plan.Object, err error) {
	client, err := c.client(name)
	if err != nil {
		return nil, err
	}
	resource := schema.GroupVersionResource{Group: q.Type.Group, Version: q.Type.Version, Resource: q.Type.Resource}
	switch {
	case q.Name != "":
		objects, err = c.get(ctx, client, resource, q)
	case q.Whole:
		objects, err = c.listWhole(ctx, client, resource, q)
	default:
		objects, _, err = listMetadata(ctx, c, client.metadata.Resource(resource).Namespace(q.Namespace), q.Fields,
			func(meta *metav1.ObjectMeta) *plan.Object { return plan.NewObject(q.Type, meta) })
	}
	if apierrors.IsNotFound(err) && (q.Name != "" || c.withdrawn(ctx, client, resource.GroupResource())) {
		return nil, nil
	}
	return objects, err
}

func (c *Clusters) get(ctx context.Context, client *client, resource schema.GroupVersionResource, q plan.Query) ([]*plan.Object, error) {
	ctx, cancel := c.deadline(ctx)
	defer cancel()
	if !q.Whole {
		partial, err := client.metadata.Resource(resource).Namespace(q.Namespace).Get(ctx, q.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		return []*plan.Object{plan.NewObject(q.Type, &partial.ObjectMeta)}, nil
	}
	body, err := bodyOf(at(client.rest.Get(), resource, q.Namespace, q.Name).Do(ctx))
	if err != nil {
		return nil, err
	}
	o, err := wholeObject(q.Type, body)
	return []*plan.Object{o}, err
}

func wholeObject(t *plan.Type, body []byte) (*plan.Object, error) {
	var partial metav1.PartialObjectMetadata
	err := json.Unmarshal(body, &partial)
	o := plan.NewObject(t, &partial.ObjectMeta)
	o.JSON = body
	return o, err
}

// listMetadata lists a collection as it is now, keeping only what convert makes of each object.
func listMetadata[T any](ctx context.Context, c *Clusters, collection metadata.ResourceInterface, fields string, convert func(*metav1.ObjectMeta) T) ([]T, string, error) {
	return paged(ctx, c, metadataPage, fields, func(ctx context.Context, options metav1.ListOptions, items []T) ([]T, metav1.ListMeta, error) {
		page, err := collection.List(ctx, options)
		if err != nil {
			return nil, metav1.ListMeta{}, err
		}
		for i := range page.Items {
			items = append(items, convert(&page.Items[i].ObjectMeta))
		}
		return items, page.ListMeta, nil
	})
}

func (c *Clusters) listWhole(ctx context.Context, client *client, resource schema.GroupVersionResource, q plan.Query) ([]*plan.Object, error) {
	objects, _, err := paged(ctx, c, wholePage, q.Fields, func(ctx context.Context, options metav1.ListOptions, items []*plan.Object) ([]*plan.Object, metav1.ListMeta, error) {
		var page struct {
			Metadata metav1.ListMeta
			Items    []json.RawMessage
		}
		request := at(client.rest.Get(), resource, q.Namespace, "").SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion)
		body, err := bodyOf(request.Do(ctx))
		if err == nil {
			err = json.Unmarshal(body, &page)
		}
		for i := 0; i < len(page.Items) && err == nil; i++ {
			var o *plan.Object
			o, err = wholeObject(q.Type, page.Items[i])
			items = append(items, o)
		}
		return items, page.Metadata, err
	})
	return objects, err
}

// paged runs client-go's pager, but lets each page go as soon as it is converted.
// When a continue token expires the pager starts again, and so do the items.
func paged[T any](ctx context.Context, c *Clusters, size int64, fields string,
	appendPage func(context.Context, metav1.ListOptions, []T) ([]T, metav1.ListMeta, error),
) (items []T, resourceVersion string, err error) {
	_, _, err = pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		ctx, cancel := c.deadline(ctx)
		defer cancel()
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
