package snapshot

import (
	"cmp"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// Cluster reads from one cluster. A kind that the cluster does not serve has no objects, and costs no request.
type Cluster struct {
	*store
	need need
}

// need is what depends on a read.
type need uint8

const (
	decisive need = iota
	incidental
	advisory
	optional
)

// Optional returns a view whose failed reads leave no gap. It is for reads that cannot change what goes.
func (c *Cluster) Optional() *Cluster { return &Cluster{c.store, optional} }

// Advisory is Optional for the search for what breaks. [Snapshot.Unsurveyed] lists its failed reads.
func (c *Cluster) Advisory() *Cluster { return &Cluster{c.store, advisory} }

// Incidental returns a view whose failed reads leave a gap, but endanger no promise to keep.
// It is for reads that find only what stays under such a promise, or what it does not cover.
func (c *Cluster) Incidental() *Cluster { return &Cluster{c.store, max(c.need, incidental)} }

// One is the answer to a read of one object. With neither field set, it is not known.
type One struct {
	Found  *Object
	Absent bool // the API server says that there is no such object
}

// Known reports whether the object is known to be there, or known not to be.
func (o One) Known() bool { return o.Found != nil || o.Absent }

// Many is the answer to a read of a collection.
type Many struct {
	Found    []*Object // shared: do not change it
	Complete bool      // there are no others
}

var errGroupDown = errors.New("its API group does not answer discovery")

// Type returns a kind's type, or nil if it is not known to be served. As for the garbage
// collector, a kind written in lower case counts.
func (c *Cluster) Type(kind schema.GroupKind) *Type {
	t := c.kinds[kind]
	if t == nil {
		c.Lacks(kind.Group)
	}
	return t
}

// TypeOf returns the type that serves a resource, or nil.
func (c *Cluster) TypeOf(resource schema.GroupResource) *Type { return c.resources[resource] }

// Lacks reports whether a type of this group that discovery does not list is surely not served. If not, that is a gap.
func (c *Cluster) Lacks(group string) bool {
	switch {
	case c.Partial != nil:
		c.failed(discovery, c.Partial)
	case slices.ContainsFunc(c.Failed, func(gv schema.GroupVersion) bool { return gv.Group == group }):
		c.failed(group, errGroupDown)
	default:
		return true
	}
	return false
}

// Get reads an object. A cluster-scoped kind ignores the namespace. A mirror is returned as its native type.
func (c *Cluster) Get(kind schema.GroupKind, namespace, name string) One {
	return c.get(c.kinds[kind], kind.Group, namespace, name, false)
}

// Namespace returns a Namespace, or nil if there is none that can be read. A failed read leaves no gap.
func (c *Cluster) Namespace(name string) *Object {
	return c.Optional().Get(api.NamespaceKind, "", name).Found
}

// CRD reads the CustomResourceDefinition of a type. A failed read leaves no gap.
func (c *Cluster) CRD(t *Type) One { return c.Optional().Get(api.CRDKind, "", t.Name()) }

// Listed returns an object if a list that was made anyway holds it, or nil. It makes no read.
func (c *Cluster) Listed(kind schema.GroupKind, namespace, name string) *Object {
	if t := c.kinds[kind]; t != nil {
		query := scoped(Query{Type: t, Namespace: namespace})
		if list := c.covering(query); list != nil {
			return list.named(query.Namespace, name).native()
		}
	}
	return nil
}

// GetRef is Get through the very resource that a reference names. A reference that has a UID
// is to an object older than this snapshot, so a list that lacks the object is proof enough.
func (c *Cluster) GetRef(ref api.Ref) One {
	return c.get(c.TypeFor(ref), ref.GroupKind().Group, ref.Namespace, ref.Name, ref.UID != "")
}

// TypeFor returns the type that a reference names, or nil.
func (c *Cluster) TypeFor(ref api.Ref) *Type {
	if t := c.resources[ref.GroupVersionResource().GroupResource()]; t != nil {
		return t
	}
	return c.kinds[ref.GroupKind()]
}

// get takes an object from a list already made. Absence from that list is
// confirmed with a read, since the object may be newer, unless it is known to be older.
func (c *Cluster) get(t *Type, group, namespace, name string, older bool) One {
	switch {
	case t == nil:
		return One{Absent: c.Lacks(group)}
	case name == "" || t.Namespaced && namespace == "":
		return One{Absent: true}
	}
	query := scoped(Query{Type: t, Namespace: namespace})
	if list := c.covering(query); list != nil {
		if o := list.named(query.Namespace, name); o != nil || older && !MayBeFiltered(t.GroupKind, t.Namespaced) {
			return One{o.native(), o == nil}
		}
	}
	query.Name = name
	read := c.read(query)
	if len(read.Found) == 0 {
		return One{Absent: read.Complete}
	}
	return One{Found: read.Found[0].native()}
}

// MayBeFiltered reports whether a list of this kind may hold only what the caller is allowed to see, so that
// an object missing from it may still exist. Multi-tenant platforms do that to Namespaces, and to kinds of their own.
func MayBeFiltered(kind schema.GroupKind, namespaced bool) bool {
	return !namespaced && (kind == api.NamespaceKind || !api.IsKubernetesGroup(kind.Group))
}

// List reads a kind's objects in a namespace, or in all if that is empty.
func (c *Cluster) List(kind schema.GroupKind, namespace string) Many {
	return c.Select(kind, namespace, "")
}

// Select is List with a field selector.
func (c *Cluster) Select(kind schema.GroupKind, namespace, fields string) Many {
	t := c.kinds[kind]
	if t == nil {
		return Many{Complete: c.Lacks(kind.Group)}
	}
	return c.list(Query{Type: t, Namespace: namespace, Fields: fields})
}

func (c *Cluster) list(query Query) Many {
	query = scoped(query)
	if list := c.covering(query); list != nil {
		return Many{list.in(query.Namespace), true}
	}
	return c.read(query)
}

// Labelled is List for the objects whose label key has that value.
func (c *Cluster) Labelled(kind schema.GroupKind, namespace, key, value string) Many {
	type byLabel struct {
		kind           schema.GroupKind
		namespace, key string
	}
	all := c.List(kind, namespace)
	index := Memo(c, byLabel{kind, namespace, key}, func() map[string][]*Object {
		index := map[string][]*Object{}
		for _, o := range all.Found {
			if value, found := o.Labels.Lookup(key); found {
				index[value] = append(index[value], o)
			}
		}
		return index
	})
	return Many{index[value], all.Complete}
}

// Scan reads every object that can be deleted in a namespace, or in the whole cluster if that is empty, but for Events.
func (c *Cluster) Scan(namespace string) Many {
	type scope string
	c.ScannedWhole = c.ScannedWhole || namespace == ""
	return Memo(c, scope(namespace), func() Many {
		all := Many{Complete: c.Partial == nil}
		if c.Partial != nil {
			c.failed(discovery, c.Partial)
		}
		for _, gv := range c.Failed {
			if storesObjects(gv) {
				c.failed(gv.String(), errGroupDown)
				all.Complete = false
			}
		}
		for _, t := range c.Types {
			if t.Deletable && !api.IsEvent(t.GroupKind) && (t.Namespaced || namespace == "") {
				list := c.list(Query{Type: t, Namespace: namespace})
				all = Many{append(all.Found, list.Found...), all.Complete && list.Complete}
			}
		}
		all.Found = slices.DeleteFunc(all.Found, (*Object).countedElsewhere)
		return all
	})
}

// ReadError returns the error with which a read failed, if one did: of a collection if the name is empty.
func (c *Cluster) ReadError(t *Type, namespace, name string) error {
	if t == nil {
		return cmp.Or(c.Partial, errGroupDown)
	}
	for _, scope := range []string{namespace, ""} {
		if result := c.results[Query{Type: t, Namespace: scope, Name: name}]; result != nil {
			return result.err
		}
	}
	return nil
}

// DryRun returns admission's answer to a dry-run delete of the object.
// The caller must know that the object's API honours a dry run.
func (c *Cluster) DryRun(o *Object) Admission {
	answer, asked := c.probed[o]
	if !asked {
		c.probed[o], c.probes, c.snapshot.pending = Admission{}, append(c.probes, o), true
	}
	return answer
}
