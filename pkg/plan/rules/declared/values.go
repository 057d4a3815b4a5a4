package declared

import (
	"strings"
	"time"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// reader is one view of a cluster during one pass: the variable `cluster`.
type reader struct {
	traits.Mapper
	view *snapshot.Cluster
	sim  *plan.Simulation
	// misses counts the reads that were not known. An expression during which it grows has not seen everything.
	misses int
}

var noFields = types.NewStringStringMap(types.DefaultTypeAdapter, nil)

func readerOf(sim *plan.Simulation, view *snapshot.Cluster) *reader {
	type key struct{}
	return snapshot.Memo(view, key{}, func() *reader { return &reader{Mapper: noFields, view: view, sim: sim} })
}

// whole reads all of an object. It is nil if that is not known, and for a Secret.
func (r *reader) whole(o *snapshot.Object) map[string]any {
	if o.Is(kube.Secret) {
		return nil
	}
	fields, known := snapshot.DecodeIn[map[string]any](r.view, o)
	if !known {
		r.misses++
		return nil
	}
	return *fields
}

// lazyMap is a CEL map whose values are found only when they are asked for.
type lazyMap struct {
	traits.Mapper // has the keys, as far as they can be iterated over
	find          func(key string) (value any, found bool)
}

func (m lazyMap) Find(key ref.Val) (ref.Val, bool) {
	name, _ := key.Value().(string)
	value, found := m.find(name)
	if !found {
		return nil, false
	}
	return types.DefaultTypeAdapter.NativeToValue(value), true
}

func (m lazyMap) Get(key ref.Val) ref.Val {
	if value, found := m.Find(key); found {
		return value
	}
	return types.NewErr("no such key: %v", key)
}

func (m lazyMap) Contains(key ref.Val) ref.Val {
	_, found := m.Find(key)
	return types.Bool(found)
}

// object is an object as an expression sees it. Its metadata is at hand; any other field has it read whole.
type object struct {
	lazyMap
	of     *snapshot.Object
	reader *reader
}

func (r *reader) value(o *snapshot.Object) *object {
	v := &object{of: o, reader: r}
	v.lazyMap = lazyMap{noFields, v.field}
	return v
}

func (v *object) Equal(other ref.Val) ref.Val {
	that, isObject := other.(*object)
	return types.Bool(isObject && that.of == v.of)
}

func (v *object) field(name string) (any, bool) {
	switch {
	case name == "apiVersion":
		return v.of.Type.APIVersion(), true
	case name == "kind":
		return v.of.Type.Kind, true
	case name == "metadata":
		return lazyMap{noFields, v.metadata}, true
	case v.of.Is(kube.Secret):
		return types.NewErr("a rule can read only the metadata of a Secret"), true
	}
	fields := v.reader.whole(v.of)
	if fields == nil {
		return types.NewErr("%s has not been read", v.of), true
	}
	if name == podSpec {
		path, spec := podSpecOf(v.of, fields)
		return spec, path != ""
	}
	value, found := fields[name]
	return value, found
}

func (v *object) metadata(name string) (any, bool) {
	o := v.of
	switch name {
	case "name":
		return o.Name, true
	case "namespace":
		return o.Namespace, true
	case "uid":
		return string(o.UID), true
	case "creationTimestamp":
		return o.Created.UTC().Format(time.RFC3339), true
	case "deletionTimestamp":
		return o.Since.Format(time.RFC3339), o.Terminating()
	case "finalizers":
		return append([]string{}, o.Finalizers...), true
	case "labels":
		labels := make(map[string]string, len(o.Labels))
		for _, pair := range o.Labels {
			labels[pair.Key] = pair.Value
		}
		return labels, true
	case "annotations":
		return v.annotations(), true
	case "ownerReferences":
		owners := []map[string]any{}
		for _, owner := range o.Owners {
			owners = append(owners, map[string]any{
				"apiVersion": owner.APIVersion, "kind": owner.Kind, "name": owner.Name, "uid": string(owner.UID), "controller": owner.Controller,
			})
		}
		return owners, true
	default:
		metadata, _ := v.reader.whole(o)["metadata"].(map[string]any)
		value, found := metadata[name]
		return value, found
	}
}

func (v *object) annotations() lazyMap {
	keys := map[string]string{}
	for _, key := range v.of.AnnotationKeys("") {
		keys[key] = ""
	}
	return lazyMap{types.NewStringStringMap(types.DefaultTypeAdapter, keys), func(key string) (any, bool) {
		value, short := v.of.ShortAnnotation(key)
		switch {
		case v.of.Is(kube.Secret) && (!short || strings.Contains(value, "{")):
			return "", v.of.HasAnnotation(key) // several tools keep a copy of the whole object in an annotation
		case !short && v.reader.whole(v.of) == nil:
			return types.NewErr("%s has not been read", v.of), true
		default:
			return v.of.Annotation(key), v.of.HasAnnotation(key)
		}
	}}
}
