package snapshot

import (
	"cmp"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// A UID does not always stand for one object. An API may serve
//   - a mirror: the same object, with the same name, under a second type. It counts once, as its native type.
//   - a part: something with a name and a delete of its own, such as one tag of an image stream, that
//     borrows the UID of the whole. It is an object apart, and owns nothing.

// sharer identifies an object among those that have its UID.
type sharer struct {
	uid             types.UID
	of              *Type
	namespace, name string
}

func (o *Object) sharer() sharer { return sharer{o.UID, o.Type, o.Namespace, o.Name} }

// add stores an object, or returns the earlier reading of it.
func (s *store) add(o *Object) *Object {
	uid := o.UID
	if uid == "" {
		uid = o.Ref().ID().UID
	}
	holder := s.byUID[uid]
	switch {
	case holder == nil:
		s.byUID[uid] = o
	case holder.sharer() == o.sharer():
		return holder
	case s.sharers[o.sharer()] != nil:
		return s.sharers[o.sharer()]
	case moreNative(o.Type, holder.Type):
		s.byUID[uid], s.sharers[holder.sharer()], holder.shares = o, holder, true
	default:
		s.sharers[o.sharer()], o.shares = o, true
	}
	o.Index = s.snapshot.objects
	s.snapshot.objects++
	return o
}

// moreNative prefers a type that the garbage collector sees, then one of Kubernetes' own, then the core group.
func moreNative(a, b *Type) bool {
	switch {
	case a.Collected != b.Collected:
		return a.Collected
	case api.IsKubernetesGroup(a.Group) != api.IsKubernetesGroup(b.Group):
		return api.IsKubernetesGroup(a.Group)
	default:
		return cmp.Less(a.Group, b.Group)
	}
}

// native returns the object that a mirror shows, as far as it has been read. Any other object is its own.
func (o *Object) native() *Object {
	if o != nil && o.shares {
		if holder := o.Cluster.byUID[o.UID]; holder.Namespace == o.Namespace && holder.Name == o.Name {
			return holder
		}
	}
	return o
}

// BorrowsUID reports whether the object's UID is that of another, of which it is a part.
func (o *Object) BorrowsUID() bool { return o.shares && o.native() == o }

// countedElsewhere reports whether a scan finds the object, or the whole that it is part of, under another type.
func (o *Object) countedElsewhere() bool { return o.shares && o.Cluster.byUID[o.UID].Type != o.Type }
