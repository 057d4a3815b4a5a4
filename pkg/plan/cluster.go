package plan

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Cluster is a rule's view of one cluster.
//
// Its reads never wait. One that has not been made yet reports false, "not
// known", and is fetched with all the others after the pass; the rules then run
// again. One that failed reports false as well, and leaves a gap in the plan. So
// on false a rule just stops: it must never take it for "empty".
//
// A kind that the cluster does not serve has no objects, and costs no request.
type Cluster struct {
	*store
	optional bool
}

// Optional returns a view whose failed reads leave no gap. It is for reads that
// cannot change what goes.
func (c *Cluster) Optional() *Cluster { return &Cluster{c.store, true} }

// Type returns a kind's type, or nil if it is not served. As for the garbage
// collector, a kind written in lower case counts.
func (c *Cluster) Type(kind schema.GroupKind) *Type { return c.kinds[kind] }

// Down reports whether an API group is registered but does not answer.
func (c *Cluster) Down(group string) bool {
	return slices.ContainsFunc(c.Failed, func(gv schema.GroupVersion) bool { return gv.Group == group })
}

// served returns a kind's type. With none, known tells whether that is certain.
func (c *Cluster) served(kind schema.GroupKind) (t *Type, known bool) {
	if t = c.kinds[kind]; t == nil && c.Down(kind.Group) {
		c.failed(kind.Group, errGroupDown)
		return nil, false
	}
	return t, true
}

// Get returns an object, or nil if there is none. A cluster-scoped kind ignores the namespace.
func (c *Cluster) Get(kind schema.GroupKind, namespace, name string) (o *Object, known bool) {
	return c.get(kind, namespace, name, false)
}

// get takes an object from a list already made. Absence from that list is
// confirmed with a read, since the object may be newer, unless it is known to be older.
func (c *Cluster) get(kind schema.GroupKind, namespace, name string, older bool) (*Object, bool) {
	t, known := c.served(kind)
	if t == nil || name == "" || t.Namespaced && namespace == "" {
		return nil, known
	}
	query := scoped(Query{Type: t, Namespace: namespace})
	if list := c.covering(query); list != nil {
		if o := list.named(query.Namespace, name); o != nil || older {
			return o, true
		}
	}
	query.Name = name
	objects, known := c.read(query)
	if len(objects) == 0 {
		return nil, known
	}
	return objects[0], true
}

// List returns a kind's objects in a namespace, or in all if that is empty.
// The result is shared: do not change it.
func (c *Cluster) List(kind schema.GroupKind, namespace string) (objects []*Object, known bool) {
	return c.Select(kind, namespace, "")
}

// Select is List with a field selector.
func (c *Cluster) Select(kind schema.GroupKind, namespace, fields string) (objects []*Object, known bool) {
	t, known := c.served(kind)
	if t == nil {
		return nil, known
	}
	query := scoped(Query{Type: t, Namespace: namespace, Fields: fields})
	if list := c.covering(query); list != nil {
		return list.in(query.Namespace), true
	}
	return c.read(query)
}

// Labelled is List for the objects whose label key has that value.
func (c *Cluster) Labelled(kind schema.GroupKind, namespace, key, value string) (objects []*Object, known bool) {
	type byLabel struct {
		kind           schema.GroupKind
		namespace, key string
	}
	all, known := c.List(kind, namespace)
	return Memo(c, byLabel{kind, namespace, key}, func() map[string][]*Object {
		index := map[string][]*Object{}
		for _, o := range all {
			if value, found := o.Labels.Lookup(key); found {
				index[value] = append(index[value], o)
			}
		}
		return index
	})[value], known
}

// Scan returns every object in a namespace, or in the whole cluster if that is
// empty, but for Events. If it is not complete, it holds all that could be read.
func (c *Cluster) Scan(namespace string) (objects []*Object, complete bool) {
	type scope string
	type scan struct {
		objects  []*Object
		complete bool
	}
	found := Memo(c, scope(namespace), func() scan {
		found := scan{complete: true}
		for _, gv := range c.Failed {
			if !strings.HasSuffix(gv.Group, "metrics.k8s.io") {
				c.failed(gv.String(), errGroupDown)
				found.complete = false
			}
		}
		for _, t := range c.Types {
			if t.Deletable && !isEvent(t.GroupKind) && (t.Namespaced || namespace == "") {
				objects, known := c.List(t.GroupKind, namespace)
				found.objects = append(found.objects, objects...)
				found.complete = found.complete && known
			}
		}
		return found
	})
	return found.objects, found.complete
}

func isEvent(kind schema.GroupKind) bool {
	return kind.Kind == "Event" && (kind.Group == "" || kind.Group == "events.k8s.io")
}

// ListError returns the error with which a List failed, if one did.
func (c *Cluster) ListError(t *Type, namespace string) error {
	for _, scope := range []string{namespace, ""} {
		if result := c.results[Query{Type: t, Namespace: scope}]; result != nil {
			return result.err
		}
	}
	return nil
}

// DryRun returns admission's answer to a dry-run delete of the object.
// The caller must know that the object's API honours a dry run.
func (c *Cluster) DryRun(o *Object) (known bool, answer error) {
	answer, known = c.probed[o]
	if !known {
		c.probes = append(c.probes, o)
		c.world.pending = true
	}
	return known, answer
}

// Decode reads the whole of an object into T, a struct with just the fields
// that the rule needs. The result is shared: do not change it.
func Decode[T any](o *Object) (whole *T, known bool) { return decode[T](o.Cluster, o) }

// Peek is Decode for a read that cannot change what goes: a failure leaves no gap.
func Peek[T any](o *Object) (whole *T, known bool) { return decode[T](o.Cluster.Optional(), o) }

func decode[T any](c *Cluster, o *Object) (*T, bool) {
	if o.JSON == nil {
		c.read(Query{Type: o.Type, Namespace: o.Namespace, Name: o.Name, Whole: true})
		return nil, false
	}
	key := decodeKey{o, reflect.TypeFor[T]()}
	if whole, found := c.decoded[key]; found {
		return whole.(*T), true
	}
	whole := new(T)
	if err := json.Unmarshal(o.JSON, whole); err != nil {
		c.failed(o.String(), fmt.Errorf("unexpected content: %w", err))
		return nil, false
	}
	c.decoded[key] = whole
	return whole, true
}

type decodeKey struct {
	object *Object
	as     reflect.Type
}

// Memo computes a value once for each cluster and pass: an index, say. Give the
// key a type of its own, as for a context value.
func Memo[K comparable, V any](c *Cluster, key K, compute func() V) V {
	memos, full := c.world.run.memos, memoKey{*c, key}
	if value, found := memos[full]; found {
		return value.(V)
	}
	value := compute()
	memos[full] = value
	return value
}

type memoKey struct {
	cluster Cluster
	key     any
}
