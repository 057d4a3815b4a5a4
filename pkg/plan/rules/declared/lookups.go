package declared

import (
	"encoding/json"
	"fmt"
	"slices"

	"cel.dev/cel-go/cel"
	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// lookups declares the functions by which an expression finds other objects. Each takes a kind
// and a namespace first, and gives a list. The kind * is every kind, and the namespace "" every namespace.
func lookups() []cel.EnvOption {
	lookup := func(name string, more []*cel.Type, find func(r *reader, kind, namespace string, more []ref.Val) (snapshot.Many, error)) cel.EnvOption {
		arguments := append([]*cel.Type{cel.DynType, cel.StringType, cel.StringType}, more...)
		return cel.Function(name, cel.MemberOverload("cluster_"+name, arguments, cel.ListType(cel.DynType), cel.FunctionBinding(func(args ...ref.Val) ref.Val {
			r, isCluster := args[0].(*reader)
			if !isCluster {
				return types.NewErr("only cluster has the function %s", name)
			}
			found, err := find(r, textOf(args[1]), textOf(args[2]), args[3:])
			if err != nil {
				return types.WrapErr(err)
			}
			if !found.Complete {
				r.misses++
			}
			values := make([]ref.Val, len(found.Found))
			for i, o := range found.Found {
				values[i] = r.value(o)
			}
			return types.NewRefValList(types.DefaultTypeAdapter, values)
		})))
	}
	return []cel.EnvOption{
		lookup("get", []*cel.Type{cel.StringType}, (*reader).get),
		lookup("list", nil, (*reader).list),
		lookup("labelled", []*cel.Type{cel.DynType}, (*reader).labelled),
		lookup("having", []*cel.Type{cel.StringType, cel.StringType}, (*reader).having),
		method("goes", cel.BoolType, func(sim *plan.Simulation, o *snapshot.Object) ref.Val { return types.Bool(sim.Going(o)) }),
		method("saved", cel.BoolType, func(sim *plan.Simulation, o *snapshot.Object) ref.Val { return types.Bool(sim.Saved(o)) }),
		method("reason", cel.StringType, func(sim *plan.Simulation, o *snapshot.Object) ref.Val {
			if d := sim.Doomed(o); d != nil {
				return types.String(d.Reason())
			}
			return types.String("")
		}),
	}
}

// method declares a function that says what the delete does to an object.
func method(name string, result *cel.Type, answer func(*plan.Simulation, *snapshot.Object) ref.Val) cel.EnvOption {
	return cel.Function(name, cel.MemberOverload("object_"+name, []*cel.Type{cel.DynType}, result, cel.UnaryBinding(func(value ref.Val) ref.Val {
		if o, isObject := value.(*object); isObject {
			return answer(o.reader.sim, o.of)
		}
		return types.NewErr("only an object has the function %s", name)
	})))
}

func (r *reader) get(kind, namespace string, name []ref.Val) (snapshot.Many, error) {
	one := r.view.Get(schema.ParseGroupKind(kind), namespace, textOf(name[0]))
	if one.Found == nil {
		return snapshot.Many{Complete: one.Absent}, nil
	}
	return snapshot.Many{Found: []*snapshot.Object{one.Found}, Complete: true}, nil
}

func (r *reader) list(kind, namespace string, _ []ref.Val) (snapshot.Many, error) {
	if kind == "*" {
		return r.view.Scan(namespace), nil
	}
	return r.view.List(schema.ParseGroupKind(kind), namespace), nil
}

// labelled takes a map of labels, or a label selector.
func (r *reader) labelled(kind, namespace string, wanted []ref.Val) (snapshot.Many, error) {
	var selector metav1.LabelSelector
	written, err := jsonOf(wanted[0])
	if err == nil {
		if err = json.Unmarshal(written, &selector); selector.MatchLabels == nil && selector.MatchExpressions == nil {
			err = json.Unmarshal(written, &selector.MatchLabels)
		}
	}
	parsed, invalid := metav1.LabelSelectorAsSelector(&selector)
	if err != nil {
		return snapshot.Many{}, fmt.Errorf("labelled needs a map of labels or a label selector: %w", err)
	}
	all, _ := r.list(kind, namespace, nil)
	for key, value := range selector.MatchLabels {
		if narrower := r.index(kind, namespace, "label "+key, func(o *snapshot.Object) []string { return []string{o.Labels.Get(key)} })[value]; len(narrower) < len(all.Found) {
			all.Found = narrower
		}
	}
	// A value that no label can have, such as a long name, selects nothing.
	all.Found = slices.DeleteFunc(slices.Clone(all.Found), func(o *snapshot.Object) bool { return invalid != nil || !parsed.Matches(o.Labels) })
	return all, nil
}

// having finds the objects that have a text at a path.
func (r *reader) having(kind, namespace string, where []ref.Val) (snapshot.Many, error) {
	all, _ := r.list(kind, namespace, nil)
	path := textOf(where[0])
	all.Found = r.index(kind, namespace, "path "+path, func(o *snapshot.Object) (values []string) {
		for _, hit := range namesAt(o, r.whole(o), path) {
			values = append(values, hit.name)
		}
		return slices.Compact(values)
	})[textOf(where[1])]
	return all, nil
}

// index groups a collection once for each pass, so that a lookup for each of many objects is not quadratic.
func (r *reader) index(kind, namespace, by string, keysOf func(*snapshot.Object) []string) map[string][]*snapshot.Object {
	type key struct{ kind, namespace, by string }
	return remember(r, key{kind, namespace, by}, func() map[string][]*snapshot.Object {
		all, _ := r.list(kind, namespace, nil)
		return group.Index(all.Found, keysOf)
	})
}

// remember is snapshot.Memo for a value whose every use has missed what computing it missed.
func remember[K comparable, V any](r *reader, key K, compute func() V) V {
	type result struct {
		value  V
		missed int
	}
	found := snapshot.Memo(r.view, key, func() result {
		before := r.misses
		value := compute()
		return result{value, min(r.misses-before, 1)}
	})
	r.misses += found.missed
	return found.value
}
