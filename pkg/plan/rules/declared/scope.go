package declared

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"cel.dev/cel-go/common/types"
	"cel.dev/cel-go/common/types/ref"
	"cel.dev/cel-go/common/types/traits"
	"cel.dev/cel-go/interpreter"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// scope evaluates one rule's expressions on one object.
type scope struct {
	*Rule
	*reader
	self *snapshot.Object
	it   any
	// failed is told of an expression that goes wrong by itself, and not for want of a read.
	failed func(api.Finding)
}

func (s scope) with(it any) scope {
	s.it = it
	return s
}

// Parent implements interpreter.Activation.
func (scope) Parent() interpreter.Activation { return nil }

// ResolveName implements interpreter.Activation.
func (s scope) ResolveName(name string) (any, bool) {
	switch source := s.Let[name]; {
	case name == "self":
		return s.value(s.self), true
	case name == "cluster":
		return s.reader, true
	case name == "it":
		return s.it, s.it != nil
	case source == "":
		return nil, false
	case s.compiler.dependsOn(source, nil, func(name string, _ []string) bool { return name == "self" || name == "it" }):
		return s.run(source), true
	default:
		type shared struct {
			rule *Rule
			name string
		}
		return remember(s.reader, shared{s.Rule, name}, func() ref.Val { return s.run(source) }), true
	}
}

func (s scope) run(source api.Expression) ref.Val {
	p := s.compiler.compile(source)
	if p.err != nil {
		return types.WrapErr(p.err)
	}
	value, _, err := p.Eval(s)
	if errors.As(err, new(interpreter.EvalCancelledError)) {
		s.compiler.giveUp(p, errors.New("it is over the cost limit")) // or each further object would take as long
	}
	if err != nil {
		return types.WrapErr(err)
	}
	return value
}

// evaluate returns nil if an expression gives no value. One that is not sure was made without something that it asked for.
func (s scope) evaluate(source api.Expression) (value ref.Val, sure bool) {
	before := s.misses
	value = s.run(source)
	sure = s.misses == before
	if failure, isError := value.(*types.Err); isError {
		if sure {
			s.fail(source, failure)
		}
		return nil, false
	}
	return value, sure
}

func (s scope) fail(source api.Expression, cause error) {
	where := ""
	if s.File != "" {
		where = " in " + s.File
	}
	s.failed(api.Finding{
		Code:    RuleFailed,
		Message: fmt.Sprintf("Rule %s%s fails on these, so what it would say of them is unknown: %.200v, in %.80q.", s.Name, where, cause, strings.TrimSpace(string(source))),
	}.About(s.self.Ref()))
}

// holds evaluates a condition. An empty one holds. One that is not sure is neither true nor false.
func (s scope) holds(condition api.Expression) (holds, sure bool) {
	if condition == "" {
		return true, true
	}
	value, sure := s.evaluate(condition)
	result, isBool := value.(types.Bool)
	if value != nil && !isBool {
		s.fail(condition, errors.New("it gives neither true nor false"))
	}
	return bool(result) && sure, sure && isBool
}

func (s scope) when(condition api.Expression) bool {
	holds, _ := s.holds(condition)
	return holds
}

// objects returns as many as could be found. Lists in the list are flattened.
func (s scope) objects(source api.Expression) (objects []*snapshot.Object, sure bool) {
	if source == "" {
		return nil, true
	}
	value, sure := s.evaluate(source)
	seen := map[*snapshot.Object]bool{}
	var add func(ref.Val)
	add = func(value ref.Val) {
		switch value := value.(type) {
		case nil:
		case *object:
			if !seen[value.of] {
				seen[value.of], objects = true, append(objects, value.of)
			}
		case traits.Lister:
			for items := value.Iterator(); items.HasNext() == types.True; {
				add(items.Next())
			}
		default:
			sure = false
			s.fail(source, fmt.Errorf("it gives a %s, not an object", value.Type().TypeName()))
		}
	}
	add(value)
	return objects, sure
}

// text fills a template in. What cannot be evaluated reads "(unknown)".
func (s scope) text(template string) string {
	parts, _ := splitTemplate(template) // it has been checked
	for i := 1; i < len(parts); i += 2 {
		value, _ := s.evaluate(api.Expression(parts[i]))
		parts[i] = "(unknown)"
		if value != nil {
			parts[i] = textOf(value)
		}
	}
	return strings.TrimSpace(strings.Join(parts, ""))
}

func textOf(value ref.Val) string {
	if o, isObject := value.(*object); isObject {
		return o.of.String()
	}
	if text, isText := value.ConvertToType(types.StringType).(types.String); isText {
		return string(text)
	}
	written, _ := jsonOf(value) // what has no JSON prints nothing
	return string(written)
}

func jsonOf(value ref.Val) ([]byte, error) {
	native, err := value.ConvertToNative(reflect.TypeFor[*structpb.Value]())
	if err != nil {
		return nil, err
	}
	return json.Marshal(native.(*structpb.Value).AsInterface())
}
