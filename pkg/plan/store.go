package plan

import (
	"errors"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

var errGroupDown = errors.New("its API group does not answer discovery")

// store holds all that has been read from one cluster, and what is still wanted.
type store struct {
	*Catalog
	Context string
	Server  string

	world   *world
	kinds   map[schema.GroupKind]*Type
	results map[Query]*result
	objects map[types.UID]*Object
	decoded map[decodeKey]any
	probed  map[*Object]error

	wanted map[Query]bool
	probes []*Object
}

func newCluster(w *world, context Context, catalog *Catalog) *Cluster {
	s := &store{
		Catalog: catalog, Context: context.Name, Server: context.Server, world: w,
		kinds: map[schema.GroupKind]*Type{}, results: map[Query]*result{}, objects: map[types.UID]*Object{},
		decoded: map[decodeKey]any{}, probed: map[*Object]error{}, wanted: map[Query]bool{},
	}
	for _, t := range catalog.Types {
		if other := s.kinds[t.GroupKind]; other == nil || !other.Deletable {
			s.kinds[t.GroupKind] = t
			s.kinds[schema.GroupKind{Group: t.Group, Kind: strings.ToLower(t.Kind)}] = t
		}
	}
	return &Cluster{store: s}
}

// read returns a query's result, or asks for it.
func (c *Cluster) read(query Query) ([]*Object, bool) {
	result := c.results[query]
	switch {
	case result == nil:
		c.wanted[query], c.world.pending = true, true
		return nil, false
	case result.err != nil:
		c.failed(query.Type.Name(), result.err)
		return nil, false
	default:
		return result.objects, true
	}
}

func (c *Cluster) failed(what string, err error) {
	if !c.optional {
		c.world.run.unread.add(c.Context, what, err)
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

// keep records a result. An object that was seen before, by whatever route, keeps its address.
func (s *store) keep(c *Cluster, query Query, r *result) {
	for i, o := range r.objects {
		o.Cluster = c
		uid := o.UID
		if uid == "" {
			uid = o.Ref().ID().UID
		}
		if seen := s.objects[uid]; seen != nil {
			if seen.JSON == nil {
				seen.JSON = o.JSON
			}
			r.objects[i] = seen
			continue
		}
		o.index = s.world.objects
		s.world.objects++
		s.objects[uid] = o
	}
	s.results[query] = r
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
