package snapshot

import (
	"encoding/json"
	"fmt"
	"reflect"
)

// Decode reads the whole of an object into T, a struct with just the fields that
// the caller needs. The result is shared: do not change it. It is nil if it is not known.
func Decode[T any](o *Object) (whole *T, known bool) { return DecodeIn[T](o.Cluster, o) }

// DecodeOptional is Decode for a read that cannot change what goes: a failure leaves no gap.
func DecodeOptional[T any](o *Object) (whole *T, known bool) {
	return DecodeIn[T](o.Cluster.Optional(), o)
}

// DecodeIn is Decode through a view of the object's cluster. The search for what
// breaks asks how things will be, so an advisory view sees the object with its Next applied.
func DecodeIn[T any](c *Cluster, o *Object) (whole *T, known bool) {
	if o.JSON == nil {
		c.read(Query{Type: o.Type, Namespace: o.Namespace, Name: o.Name, Whole: true})
		return nil, false
	}
	key := decodeKey{o, reflect.TypeFor[T](), c.need == advisory && o.Next != nil}
	if whole, found := c.decoded[key]; found {
		return whole.(*T), true
	}
	whole = new(T)
	content := o.JSON
	if key.next {
		content = applied(o.JSON, o.Next)
	}
	if err := json.Unmarshal(content, whole); err != nil {
		c.failed(o.String(), fmt.Errorf("unexpected content: %w", err))
		return nil, false
	}
	c.decoded[key] = whole
	return whole, true
}

type decodeKey struct {
	object *Object
	as     reflect.Type
	next   bool
}

// applied returns a manifest with the live object's metadata and status. Both have been parsed before.
func applied(live, manifest []byte) []byte {
	var was, next map[string]json.RawMessage
	_, _ = json.Unmarshal(live, &was), json.Unmarshal(manifest, &next)
	for _, field := range []string{"metadata", "status"} {
		if delete(next, field); was[field] != nil {
			next[field] = was[field]
		}
	}
	merged, _ := json.Marshal(next)
	return merged
}

// Memo computes a value once for each view of a cluster and each pass: an index, say.
// Give the key a type of its own, as for a context value.
func Memo[K comparable, V any](c *Cluster, key K, compute func() V) V {
	pass, full := &c.snapshot.pass, memoKey{*c, key}
	if m, found := pass.memos[full]; found {
		pass.failures += m.failures // whoever uses the value depends on the same reads
		return m.value.(V)
	}
	before := pass.failures
	value := compute()
	pass.memos[full] = memo{value, min(pass.failures-before, 1)}
	return value
}

type memoKey struct {
	cluster Cluster
	key     any
}

type memo struct {
	value    any
	failures int
}
