package lab

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/util/retry"
)

// Decode reads objects from YAML documents, each of which is one object or a sequence of them.
func Decode(manifest string) ([]*unstructured.Unstructured, error) {
	var objects []*unstructured.Unstructured
	decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifest))
	for {
		var document json.RawMessage
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return objects, nil
		} else if err != nil {
			return nil, err
		}
		if len(document) == 0 || string(document) == "null" {
			continue
		}
		if document[0] != '[' {
			document = fmt.Appendf(nil, "[%s]", document)
		}
		var more []*unstructured.Unstructured
		if err := json.Unmarshal(document, &more); err != nil {
			return nil, err
		}
		objects = append(objects, more...)
	}
}

// Create is Decode, then CreateObjects.
func (c *Cluster) Create(ctx context.Context, manifest string) ([]*unstructured.Unstructured, error) {
	objects, err := Decode(manifest)
	if err != nil {
		return nil, err
	}
	return c.CreateObjects(ctx, objects...)
}

// CreateObjects creates objects in order, and returns them as stored.
//
// An owner reference with no uid gets that of the object it names: one of these, even a later one, or else one that is
// in the cluster. A status is patched in. A type that is not served yet, as after a new CRD, is awaited.
func (c *Cluster) CreateObjects(ctx context.Context, objects ...*unstructured.Unstructured) ([]*unstructured.Unstructured, error) {
	created := make([]*unstructured.Unstructured, 0, len(objects))
	var late []int // objects with an owner that comes after them
	for i, object := range objects {
		object = object.DeepCopy()
		refs := object.GetOwnerReferences()
		if slices.ContainsFunc(refs, func(ref metav1.OwnerReference) bool {
			return ref.UID == "" && findOwner(objects, ref, object.GetNamespace()) >= i
		}) {
			late, refs = append(late, i), nil
		}
		if err := c.resolve(ctx, refs, object.GetNamespace(), created); err != nil {
			return nil, err
		}
		object.SetOwnerReferences(refs)
		stored, err := c.create(ctx, object)
		if err != nil {
			return nil, fmt.Errorf("creating %s %s: %w", object.GetKind(), object.GetName(), err)
		}
		created = append(created, stored)
	}
	for _, i := range late {
		refs := objects[i].GetOwnerReferences()
		err := c.resolve(ctx, refs, objects[i].GetNamespace(), created)
		if err == nil {
			created[i], err = c.Patch(ctx, created[i], map[string]any{"metadata": map[string]any{"ownerReferences": refs}})
		}
		if err != nil {
			return nil, fmt.Errorf("setting the owners of %s %s: %w", objects[i].GetKind(), objects[i].GetName(), err)
		}
	}
	return created, nil
}

// findOwner returns the index of the object that ref names, or -1. It prefers the dependent's namespace, but accepts
// another, so that invalid references can be made.
func findOwner(objects []*unstructured.Unstructured, ref metav1.OwnerReference, namespace string) int {
	found := -1
	for i, o := range objects {
		if o.GetKind() == ref.Kind && o.GetName() == ref.Name && (found < 0 || o.GetNamespace() == namespace) {
			found = i
		}
	}
	return found
}

// resolve fills in the missing UIDs of refs.
func (c *Cluster) resolve(ctx context.Context, refs []metav1.OwnerReference, namespace string, created []*unstructured.Unstructured) error {
	for i, ref := range refs {
		if ref.UID != "" {
			continue
		}
		if at := findOwner(created, ref, namespace); at >= 0 {
			refs[i].UID = created[at].GetUID()
			continue
		}
		resource, err := c.Resource(schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind), namespace)
		if err != nil {
			return err
		}
		owner, err := resource.Get(ctx, ref.Name, metav1.GetOptions{})
		if err != nil {
			return fmt.Errorf("looking for an owner: %w", err)
		}
		refs[i].UID = owner.GetUID()
	}
	return nil
}

func (c *Cluster) create(ctx context.Context, object *unstructured.Unstructured) (stored *unstructured.Unstructured, err error) {
	status, hasStatus := object.Object["status"]
	err = retry.OnError(wait.Backoff{Duration: 200 * time.Millisecond, Steps: 300}, tooEarly, func() error {
		resource, err := c.Resource(object.GroupVersionKind(), object.GetNamespace())
		if err == nil {
			stored, err = resource.Create(ctx, object, metav1.CreateOptions{})
		}
		return err
	})
	if err != nil || !hasStatus {
		return stored, err
	}
	patched, err := c.Patch(ctx, stored, map[string]any{"status": status}, "status")
	if apierrors.IsNotFound(err) { // the type has no status subresource, so the create has stored it
		return stored, nil
	}
	return patched, err
}

// tooEarly recognises a CRD that is not served yet, and a new Namespace that still lacks its ServiceAccount.
func tooEarly(err error) bool {
	return meta.IsNoMatchError(err) || apierrors.IsNotFound(err) ||
		apierrors.IsForbidden(err) && strings.Contains(err.Error(), "service account")
}

// Patch sends the JSON form of patch as a merge patch.
func (c *Cluster) Patch(ctx context.Context, object *unstructured.Unstructured, patch any, subresource ...string) (*unstructured.Unstructured, error) {
	body, err := json.Marshal(patch)
	if err != nil {
		return nil, err
	}
	resource, err := c.Resource(object.GroupVersionKind(), object.GetNamespace())
	if err != nil {
		return nil, err
	}
	return resource.Patch(ctx, object.GetName(), types.MergePatchType, body, metav1.PatchOptions{}, subresource...)
}

// Resource returns a client for one kind. The namespace is ignored if the kind has none.
func (c *Cluster) Resource(kind schema.GroupVersionKind, namespace string) (dynamic.ResourceInterface, error) {
	mapping, err := c.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	if meta.IsNoMatchError(err) {
		c.mapper.Reset()
		mapping, err = c.mapper.RESTMapping(kind.GroupKind(), kind.Version)
	}
	if err != nil {
		return nil, err
	}
	if mapping.Scope.Name() == meta.RESTScopeNameRoot {
		namespace = ""
	}
	return c.Dynamic.Resource(mapping.Resource).Namespace(namespace), nil
}
