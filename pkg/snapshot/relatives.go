package snapshot

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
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
	if owner := o.Cluster.Optional().Get(ref.GroupKind(), o.Namespace, ref.Name).Found; owner != nil && owner.UID == ref.UID {
		return owner
	}
	return nil
}

// TopController follows controller references up to the object that a person made.
// It stops below a Node, which controls only the mirrors of its static Pods.
func (o *Object) TopController() *Object {
	const deepest = 16 // references can form a cycle
	for range deepest {
		above := o.ControlledBy()
		if above == nil || above.Is(schema.GroupKind{Kind: "Node"}) {
			break
		}
		o = above
	}
	return o
}

// OwnedBy reports whether the object has an owner reference to owner.
func (o *Object) OwnedBy(owner *Object) bool {
	return slices.ContainsFunc(o.Owners, func(ref Owner) bool { return ref.UID == owner.UID })
}

// Dependents returns the objects of one kind that have an owner reference to this one.
func (o *Object) Dependents(kind schema.GroupKind) Many {
	type byOwner struct {
		kind      schema.GroupKind
		namespace string
	}
	all := o.Cluster.List(kind, o.Namespace)
	index := Memo(o.Cluster, byOwner{kind, o.Namespace}, func() map[types.UID][]*Object {
		index := map[types.UID][]*Object{}
		for _, dependent := range all.Found {
			for _, ref := range dependent.Owners {
				index[ref.UID] = append(index[ref.UID], dependent)
			}
		}
		return index
	})
	return Many{index[o.UID], all.Complete}
}

// Matches is false for a nil or invalid selector, and true for an empty one.
func (o *Object) Matches(selector *metav1.LabelSelector) bool {
	parsed, err := metav1.LabelSelectorAsSelector(selector)
	return err == nil && parsed.Matches(o.Labels)
}

// GroupKind is the owner's kind, whatever its version.
func (ref Owner) GroupKind() schema.GroupKind { return api.KindOf(ref.APIVersion, ref.Kind) }

// Ownerless reports whether the object has owner references, and all of them surely dangle.
func (o *Object) Ownerless() bool {
	return len(o.Owners) > 0 && !slices.ContainsFunc(o.Owners, func(ref Owner) bool { return !o.Dangles(ref) })
}

// Dangles reports whether the owner that one of the object's references names surely no longer exists.
func (o *Object) Dangles(ref Owner) bool {
	owner := o.Cluster.Get(ref.GroupKind(), o.Namespace, ref.Name)
	return owner.Absent || owner.Found != nil && owner.Found.UID != ref.UID
}
