package declared

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// edit returns the switch that makes an edit of an object, or nil if there is none that is sure to work.
// The operator shows on the witness that it has seen the edit.
func (s scope) edit(o, witness *snapshot.Object, edit *api.Edit) *api.Switch {
	if edit == nil || !s.when(edit.When) {
		return nil
	}
	value, known := s.valueOf(edit)
	if !known {
		return nil
	}
	path, was := []string{"metadata", "annotations", edit.Annotation}, any(nil)
	switch {
	case edit.Annotation != "" && o.HasAnnotation(edit.Annotation):
		was = o.Annotation(edit.Annotation)
	case edit.Label != "":
		path = []string{"metadata", "labels", edit.Label}
		if label, found := o.Labels.Lookup(edit.Label); found {
			was = label
		}
	case edit.Field != "":
		if was = s.whole(o); s.whole(o) == nil {
			return nil
		}
		// A merge patch replaces a list whole, so the edit is of the first list on the way.
		outer, inner, _ := strings.Cut(edit.Field, "[].")
		path = strings.Split(outer, ".")
		for _, key := range path {
			fields, _ := was.(map[string]any)
			was = fields[key]
		}
		if inner != "" {
			value = setInEach(was, strings.Split(strings.ReplaceAll(inner, "[]", ""), "."), value)
		}
	}
	after, _ := json.Marshal(value) // both came from JSON
	before, _ := json.Marshal(was)
	made := plan.SetField(o, string(after), string(before), path...)
	if strings.Contains(edit.Field, "[].") {
		made.What = "set " + edit.Field
	}
	if edit.Until != nil {
		made.Until = append(made.Until, api.Condition{Object: witness.Ref(), Path: edit.Until.Path, Equals: edit.Until.Equals})
	}
	return &made
}

func (s scope) valueOf(edit *api.Edit) (value any, known bool) {
	template, isText := edit.Value.(string)
	parts, _ := splitTemplate(template) // it has been checked
	switch {
	case !isText:
		return edit.Value, true
	case len(parts) != 3 || parts[0]+parts[2] != "":
		return s.text(template), true
	}
	result, sure := s.evaluate(api.Expression(parts[1]))
	if !sure {
		return nil, false
	}
	written, err := jsonOf(result)
	if err == nil {
		err = json.Unmarshal(written, &value)
	}
	if err != nil {
		s.fail(api.Expression(parts[1]), err)
	}
	return value, err == nil
}

// setInEach returns a copy with a field set wherever its parent exists.
func setInEach(in any, path []string, value any) any {
	switch in := in.(type) {
	case []any:
		items := slices.Clone(in)
		for i, item := range items {
			items[i] = setInEach(item, path, value)
		}
		return items
	case map[string]any:
		fields := maps.Clone(in)
		if len(path) == 1 {
			fields[path[0]] = value
		} else if inner, found := fields[path[0]]; found {
			fields[path[0]] = setInEach(inner, path[1:], value)
		}
		return fields
	default:
		return in
	}
}
