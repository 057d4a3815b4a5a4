package backup

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// item is one object of a backup, on its way back.
type item struct {
	line    api.BackupLine
	api.Ref // as it was, in the context that now leads to its cluster
	phase   phase

	saved    *unstructured.Unstructured // nil if it was not saved
	manifest *unstructured.Unstructured // what it is to be again
	live     *unstructured.Unstructured // what has its name now, if anything has; perhaps only the metadata

	state      api.RestoreState
	detail     string // why it is missing, or how it differs
	remade     bool   // its controller makes it again, so nothing is said of it
	reclaiming bool   // it is a claim whose volume is about to be destroyed
	outside    bool   // it is an owner that the delete did not take

	parent     *item
	parts      []*item // those that it owns, or that went with it
	owners     []*link
	dependents []*link
}

// link is an owner reference, as it was.
type link struct {
	dependent, owner *item
	reference        metav1.OwnerReference
	ready            bool // the dependent is there before the owner is created
	made             bool
}

func isController(r metav1.OwnerReference) bool { return r.Controller != nil && *r.Controller }

// now names the live object.
func (it *item) now() api.Ref {
	ref := it.Ref
	ref.UID = it.live.GetUID()
	return ref
}

// untouched reports whether the object is still the one that was saved.
func (it *item) untouched() bool { return it.live != nil && it.live.GetUID() == it.UID }

// due reports whether the undo has yet to create or finish the object.
func (it *item) due() bool { return it.state == api.ToCreate || it.state == api.ToFinish }

// ours reports whether this undo has created the object, and not finished it.
func (it *item) ours() bool { return it.state == api.ToFinish }

func (it *item) is(kind schema.GroupKind) bool { return it.GroupKind() == kind }

// miss settles that the object cannot come back.
func (it *item) miss(why string) { it.state, it.detail = api.Missing, why }

// textAt reads a string of an object, which may be nil.
func textAt(o *unstructured.Unstructured, path ...string) string {
	if o == nil {
		return ""
	}
	value, _, _ := unstructured.NestedString(o.Object, path...)
	return value
}

// flagAt reads a boolean of an object.
func flagAt(o *unstructured.Unstructured, path ...string) bool {
	value, _, _ := unstructured.NestedBool(o.Object, path...)
	return value
}

// mapsAt reads a list of maps of an object. They are the object's own, and not copies.
func mapsAt(o map[string]any, path ...string) (all []map[string]any) {
	value, _, _ := unstructured.NestedFieldNoCopy(o, path...)
	list, _ := value.([]any)
	for _, item := range list {
		if fields, isMap := item.(map[string]any); isMap {
			all = append(all, fields)
		}
	}
	return all
}

// set sets a field to a JSON value. If something above it is no map, the API server refuses the object anyway.
func set(o *unstructured.Unstructured, value any, path ...string) {
	_ = unstructured.SetNestedField(o.Object, value, path...)
}

// remove takes fields out of the map at a dotted path.
func remove(o *unstructured.Unstructured, under string, fields ...string) {
	for _, field := range fields {
		unstructured.RemoveNestedField(o.Object, append(strings.FieldsFunc(under, func(r rune) bool { return r == '.' }), field)...)
	}
}

func parse(object []byte) (*unstructured.Unstructured, error) {
	o := &unstructured.Unstructured{}
	return o, utiljson.Unmarshal(object, &o.Object)
}
