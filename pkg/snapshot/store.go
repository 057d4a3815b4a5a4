package snapshot

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// store holds all that has been read from one cluster, and what is still wanted.
type store struct {
	*Catalog
	Context string
	Server  string

	snapshot  *Snapshot
	kinds     map[schema.GroupKind]*Type
	resources map[schema.GroupResource]*Type
	results   map[Query]*result
	byUID     map[types.UID]*Object // of those that share a UID, the one that it belongs to
	sharers   map[sharer]*Object    // the others
	decoded   map[decodeKey]any
	picked    map[string][]*Type
	probed    map[*Object]Admission
	rights    map[Right]Answer
	caller    *User
	// ScannedWhole says that some pass has asked for all of the cluster.
	ScannedWhole bool

	wanted      map[Query]bool
	probes      []*Object
	questions   []Right
	wantsCaller bool
}

func newCluster(snapshot *Snapshot, context Context, catalog *Catalog) *Cluster {
	s := &store{
		Catalog: catalog, Context: context.Name, Server: context.Server, snapshot: snapshot,
		kinds: map[schema.GroupKind]*Type{}, resources: map[schema.GroupResource]*Type{}, results: map[Query]*result{},
		byUID: map[types.UID]*Object{}, sharers: map[sharer]*Object{}, decoded: map[decodeKey]any{}, picked: map[string][]*Type{},
		probed: map[*Object]Admission{}, rights: map[Right]Answer{}, wanted: map[Query]bool{},
	}
	for _, t := range catalog.Types {
		s.resources[t.GroupResource()] = t
		if other := s.kinds[t.GroupKind]; other == nil || !other.Deletable {
			s.kinds[t.GroupKind] = t
			s.kinds[schema.GroupKind{Group: t.Group, Kind: strings.ToLower(t.Kind)}] = t
		}
	}
	return &Cluster{store: s}
}

// Objects returns every object that has been read so far, each UID once, in no order.
func (s *store) Objects() iter.Seq[*Object] { return maps.Values(s.byUID) }

// WithUID returns the object that has been read with this UID, or nil. It makes no read.
func (s *store) WithUID(uid types.UID) *Object { return s.byUID[uid] }

// TypesWhere returns the types that a function picks. That is asked only once for each key, since the types never change.
func (s *store) TypesWhere(key string, picks func(*Type) bool) []*Type {
	types, known := s.picked[key]
	if !known {
		types = slices.DeleteFunc(slices.Clone(s.Types), func(t *Type) bool { return !picks(t) })
		s.picked[key] = types
	}
	return types
}

// read returns a query's result, or asks for it.
func (c *Cluster) read(query Query) Many {
	result := c.results[query]
	switch {
	case result == nil:
		c.wanted[query], c.snapshot.pending = true, true
		return Many{}
	case result.err != nil:
		c.failed(query.Type.Name(), result.err)
		return Many{}
	default:
		return Many{result.objects, true}
	}
}

// covering returns a successful list that holds all that the query would.
func (s *store) covering(query Query) *result {
	for _, query.Namespace = range []string{query.Namespace, ""} {
		if result := s.results[query]; result != nil && result.err == nil {
			return result
		}
	}
	return nil
}

// record keeps a result. An object that was read before, by whatever query, keeps its address.
func (c *Cluster) record(query Query, r *result) {
	for i, o := range r.objects {
		o.Cluster = c
		if r.objects[i] = c.add(o); r.objects[i].JSON == nil {
			r.objects[i].JSON = o.JSON
		}
	}
	c.results[query] = r
}

func scoped(query Query) Query {
	if !query.Type.Namespaced {
		query.Namespace = ""
	}
	return query
}

// result is the answer to one query, indexed when first needed.
type result struct {
	objects     []*Object
	err         error
	byNamespace map[string][]*Object
	byName      map[types.NamespacedName]*Object
}

func (r *result) in(namespace string) []*Object {
	if namespace == "" {
		return r.objects
	}
	if r.byNamespace == nil {
		r.byNamespace = map[string][]*Object{}
		for _, o := range r.objects {
			r.byNamespace[o.Namespace] = append(r.byNamespace[o.Namespace], o)
		}
	}
	return r.byNamespace[namespace]
}

func (r *result) named(namespace, name string) *Object {
	if r.byName == nil {
		r.byName = make(map[types.NamespacedName]*Object, len(r.objects))
		for _, o := range r.objects {
			r.byName[types.NamespacedName{Namespace: o.Namespace, Name: o.Name}] = o
		}
	}
	return r.byName[types.NamespacedName{Namespace: namespace, Name: name}]
}
