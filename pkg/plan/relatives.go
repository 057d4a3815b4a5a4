package plan

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Controller returns the reference to the object's controller, or nil.
func (o *Object) Controller() *Owner {
	for i := range o.Owners {
		if o.Owners[i].Controller {
			return &o.Owners[i]
		}
	}
	return nil
}

// ControlledBy returns the object's controller, or nil if it has none that can be read.
func (o *Object) ControlledBy() *Object {
	ref := o.Controller()
	if ref == nil {
		return nil
	}
	if owner, _ := o.Cluster.Optional().Get(ref.GroupKind(), o.Namespace, ref.Name); owner != nil && owner.UID == ref.UID {
		return owner
	}
	return nil
}

// OwnedBy reports whether the object has an owner reference to owner.
func (o *Object) OwnedBy(owner *Object) bool {
	return slices.ContainsFunc(o.Owners, func(ref Owner) bool { return ref.UID == owner.UID })
}

// Dependents returns the objects of one kind that have an owner reference to this one.
// The result is shared: do not change it.
func (o *Object) Dependents(kind schema.GroupKind) (dependents []*Object, known bool) {
	type byOwner struct {
		kind      schema.GroupKind
		namespace string
	}
	all, known := o.Cluster.List(kind, o.Namespace)
	return Memo(o.Cluster, byOwner{kind, o.Namespace}, func() map[types.UID][]*Object {
		index := map[types.UID][]*Object{}
		for _, dependent := range all {
			for _, ref := range dependent.Owners {
				index[ref.UID] = append(index[ref.UID], dependent)
			}
		}
		return index
	})[o.UID], known
}

// Matches is false for a nil or invalid selector, and true for an empty one.
func (o *Object) Matches(selector *metav1.LabelSelector) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(o.Labels)
}

// GroupKind is the owner's kind, whatever its version.
func (ref Owner) GroupKind() schema.GroupKind { return KindOf(ref.APIVersion, ref.Kind) }

// ownerless reports whether the object has owner references, and all of them surely dangle.
func (o *Object) ownerless() bool {
	return len(o.Owners) > 0 && !slices.ContainsFunc(o.Owners, func(ref Owner) bool {
		owner, known := o.Cluster.Get(ref.GroupKind(), o.Namespace, ref.Name)
		return !known || owner != nil && owner.UID == ref.UID
	})
}
