package standin

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
)

type object = *unstructured.Unstructured

// attempt is one reconciliation of one object. After its first error it sends nothing more, so a read that failed
// can never be acted on as if it had found nothing.
type attempt struct {
	ctx context.Context
	err error
}

func (a *attempt) send(c dynamic.Interface, k kind, namespace string, request func(dynamic.ResourceInterface) error) {
	if a.err == nil {
		a.err = request(c.Resource(k.resource()).Namespace(namespace))
	}
}

func (a *attempt) list(c dynamic.Interface, k kind, namespace, selector string) (objects []object) {
	a.send(c, k, namespace, func(r dynamic.ResourceInterface) error {
		list, err := r.List(a.ctx, metav1.ListOptions{LabelSelector: selector})
		for i := 0; err == nil && i < len(list.Items); i++ {
			objects = append(objects, &list.Items[i])
		}
		return err
	})
	return objects
}

// get returns nil for an object that does not exist.
func (a *attempt) get(c dynamic.Interface, k kind, namespace, name string) (o object) {
	a.send(c, k, namespace, func(r dynamic.ResourceInterface) (err error) {
		if o, err = r.Get(a.ctx, name, metav1.GetOptions{}); apierrors.IsNotFound(err) {
			return nil
		}
		return err
	})
	return o
}

// find returns what has another object's kind and name.
func (a *attempt) find(c dynamic.Interface, like object) object {
	return a.get(c, kindOf(like), like.GetNamespace(), like.GetName())
}

// ensure creates an object unless its name is taken, and returns what has that name. It is nil after an error.
func (a *attempt) ensure(c dynamic.Interface, want object) object {
	o := a.find(c, want)
	if o == nil {
		a.send(c, kindOf(want), want.GetNamespace(), func(r dynamic.ResourceInterface) (err error) {
			o, err = r.Create(a.ctx, want, metav1.CreateOptions{})
			return err
		})
	}
	return o
}

func (a *attempt) patch(c dynamic.Interface, o object, format string, arguments ...any) {
	a.send(c, kindOf(o), o.GetNamespace(), func(r dynamic.ResourceInterface) error {
		_, err := r.Patch(a.ctx, o.GetName(), types.MergePatchType, fmt.Appendf(nil, format, arguments...), metav1.PatchOptions{})
		return err
	})
}

// delete deletes objects in background, and reports whether there were any.
func (a *attempt) delete(c dynamic.Interface, objects ...object) (found bool) {
	for _, o := range objects {
		found = found || o != nil
		if o != nil && !terminating(o) {
			a.send(c, kindOf(o), o.GetNamespace(), func(r dynamic.ResourceInterface) error {
				return r.Delete(a.ctx, o.GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)})
			})
		}
	}
	return found
}

// release takes finalizers off an object, if it has not changed since it was read.
func (a *attempt) release(c dynamic.Interface, o object, finalizers ...string) {
	rest := slices.DeleteFunc(o.GetFinalizers(), func(name string) bool { return slices.Contains(finalizers, name) })
	a.patch(c, o, `{"metadata":{"resourceVersion":%q,"finalizers":%s}}`, o.GetResourceVersion(), encode(rest))
}

func terminating(o object) bool { return o.GetDeletionTimestamp() != nil }

func has(o object, finalizer string) bool { return slices.Contains(o.GetFinalizers(), finalizer) }

// newObject makes an object. Its spec may be nil.
func newObject(k kind, namespace, name string, spec any, finalizers ...string) object {
	o := &unstructured.Unstructured{Object: map[string]any{"apiVersion": k.apiVersion, "kind": k.name}}
	if spec != nil {
		o.Object["spec"] = spec
	}
	o.SetNamespace(namespace)
	o.SetName(name)
	o.SetFinalizers(finalizers)
	return o
}

// copyOf is an object as a member gets it: with its name and spec, and these labels.
func copyOf(o object, labels map[string]string) object {
	copied := newObject(kindOf(o), o.GetNamespace(), o.GetName(), o.Object["spec"])
	copied.SetLabels(labels)
	return copied
}

func controlledBy(owner object) []metav1.OwnerReference {
	return []metav1.OwnerReference{*metav1.NewControllerRef(owner, owner.GroupVersionKind())}
}

// field returns nil for a field that is missing, also of an object that is.
func field(o object, path ...string) any {
	if o == nil {
		return nil
	}
	value, _, _ := unstructured.NestedFieldNoCopy(o.Object, path...)
	return value
}

func text(o object, path ...string) string {
	value, _ := field(o, path...).(string)
	return value
}

// items returns a field that is a list of maps.
func items(o object, path ...string) (objects []object) {
	list, _ := field(o, path...).([]any)
	for _, item := range list {
		fields, _ := item.(map[string]any)
		objects = append(objects, &unstructured.Unstructured{Object: fields})
	}
	return objects
}

func encode(value any) []byte {
	encoded, _ := json.Marshal(value) // only what was decoded from JSON comes here
	return encoded
}
