package snapshot

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"time"
	"unique"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// Object is the metadata of a live object. Within one plan, one object has one address.
type Object struct {
	Cluster    *Cluster
	Type       *Type
	Namespace  string
	Name       string
	UID        types.UID
	Labels     Pairs
	Owners     []Owner
	Finalizers []string
	Created    time.Time
	Generated  bool      // its name came from generateName
	Grace      int32     // the seconds from Since that it has been given to stop
	Since      time.Time // when its delete was requested; zero if it is not terminating
	JSON       []byte    // the whole object, if a rule asked: see Decode
	Next       []byte    // the manifest that is about to be applied to it, if any: see Decode
	Index      int       // a number of its own, from 0, for tables of objects

	// MayConvertByWebhook spares reading a CRD whole, which may be megabytes: its managed fields show whether it has one.
	MayConvertByWebhook bool

	annotations Pairs // a long value is left out until it is asked for
	shares      bool  // another object has the better claim to its UID
}

// Owner is an owner reference.
type Owner struct {
	APIVersion string
	Kind       string
	Name       string
	UID        types.UID
	Controller bool
	Blocking   bool
}

// Pairs is labels or annotations, in a fraction of a map's memory. It implements labels.Labels.
type Pairs []Pair

// Pair is one label or annotation.
type Pair struct{ Key, Value string }

// Lookup returns the value of key, and whether it is there.
func (p Pairs) Lookup(key string) (string, bool) {
	for _, pair := range p {
		if pair.Key == key {
			return pair.Value, true
		}
	}
	return "", false
}

// Get returns the value of key, or nothing.
func (p Pairs) Get(key string) string {
	value, _ := p.Lookup(key)
	return value
}

// Has reports whether key is there.
func (p Pairs) Has(key string) bool {
	_, found := p.Lookup(key)
	return found
}

const (
	longestKept = 1024
	leftOut     = "\x00"
	lastApplied = "kubectl.kubernetes.io/last-applied-configuration" // it copies the whole object, even a Secret
)

// NewObject keeps what planning needs of an object's metadata.
func NewObject(t *Type, meta *metav1.ObjectMeta) *Object {
	o := &Object{
		Type: t, Namespace: shared(meta.Namespace), Name: meta.Name, UID: meta.UID,
		Labels: pairsOf(meta.Labels), annotations: pairsOf(meta.Annotations), Generated: meta.GenerateName != "",
		Finalizers: meta.Finalizers, Created: meta.CreationTimestamp.Time,
	}
	if meta.DeletionTimestamp != nil {
		o.Since = meta.DeletionTimestamp.UTC()
		if grace := meta.DeletionGracePeriodSeconds; grace != nil {
			// A Pod's timestamp is its deadline, not the time of the request.
			o.Since, o.Grace = o.Since.Add(-time.Duration(*grace)*time.Second), int32(min(*grace, math.MaxInt32)) //nolint:gosec // it is capped
		}
	}
	o.MayConvertByWebhook = t.GroupKind == api.CRDKind && (len(meta.ManagedFields) == 0 || slices.ContainsFunc(meta.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.FieldsV1 != nil && bytes.Contains(entry.FieldsV1.GetRawBytes(), []byte(`"f:webhook"`))
	}))
	for _, ref := range meta.OwnerReferences {
		o.Owners = append(o.Owners, Owner{
			APIVersion: shared(ref.APIVersion), Kind: shared(ref.Kind), Name: ref.Name, UID: ref.UID,
			Controller: ref.Controller != nil && *ref.Controller,
			Blocking:   ref.BlockOwnerDeletion != nil && *ref.BlockOwnerDeletion,
		})
	}
	return o
}

func pairsOf(values map[string]string) Pairs {
	pairs := slices.Grow(Pairs(nil), len(values))
	for key, value := range values {
		if len(value) > longestKept || key == lastApplied {
			value = leftOut
		}
		pairs = append(pairs, Pair{shared(key), value})
	}
	slices.SortFunc(pairs, func(a, b Pair) int { return strings.Compare(a.Key, b.Key) })
	return pairs
}

// shared stores once a string that many objects repeat.
func shared(text string) string { return unique.Make(text).Value() }

// Annotation returns an annotation's value, or nothing. A long one is read when it is first
// asked for, and leaves a gap if that fails.
func (o *Object) Annotation(key string) string {
	value := o.annotations.Get(key)
	if value != leftOut {
		return value
	}
	if whole, known := Decode[struct {
		Metadata struct{ Annotations map[string]string }
	}](o); known {
		return whole.Metadata.Annotations[key]
	}
	return ""
}

// ShortAnnotation is Annotation without a read. A long value is left out, and is then not short.
func (o *Object) ShortAnnotation(key string) (value string, short bool) {
	if value = o.annotations.Get(key); value == leftOut {
		return "", false
	}
	return value, true
}

// HasAnnotation reports whether the object has an annotation, with any value.
func (o *Object) HasAnnotation(key string) bool { return o.annotations.Has(key) }

// AnnotationKeys returns the sorted keys that start with a prefix.
func (o *Object) AnnotationKeys(prefix string) (keys []string) {
	for _, pair := range o.annotations {
		if strings.HasPrefix(pair.Key, prefix) {
			keys = append(keys, pair.Key)
		}
	}
	return keys
}

// Is reports whether the object is of that kind.
func (o *Object) Is(kind schema.GroupKind) bool { return o.Type.GroupKind == kind }

// HasFinalizer reports whether the object carries a finalizer.
func (o *Object) HasFinalizer(finalizer string) bool { return slices.Contains(o.Finalizers, finalizer) }

// Terminating reports whether the object was being deleted when it was read.
func (o *Object) Terminating() bool { return !o.Since.IsZero() }

// StoredPolicy is the policy that the object's own finalizers name, else Background.
func (o *Object) StoredPolicy() api.Policy { return api.PolicyOf(o.Finalizers) }

// Ref names the object.
func (o *Object) Ref() api.Ref {
	return api.Ref{
		Context: o.Cluster.Context, APIVersion: shared(o.Type.APIVersion()), Kind: o.Type.Kind, Resource: o.Type.Resource,
		Namespace: o.Namespace, Name: o.Name, UID: o.UID, BorrowedUID: o.BorrowsUID(),
	}
}

// String is the object's short name for a message: Kind/name.
func (o *Object) String() string { return o.Ref().String() }

// Command is a kubectl command on the object: see [api.Ref.Command].
func (o *Object) Command(verb string, arguments ...string) api.Command {
	return o.Ref().Command(verb, arguments...)
}
