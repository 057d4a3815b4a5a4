package plan

import (
	"slices"
	"strings"
	"time"
	"unique"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// Object is the metadata of a live object. Within one plan, one object has one address.
type Object struct {
	Cluster     *Cluster
	Type        *Type
	Namespace   string
	Name        string
	UID         types.UID
	Labels      Pairs
	Annotations Pairs // a bulky one keeps its key and loses its value
	Owners      []Owner
	Finalizers  []string
	Created     time.Time
	Since       time.Time // when its delete was requested; zero if it is not terminating
	JSON        []byte    // the whole object, if a rule asked: see Decode

	index int // its place in Run.nodes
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
	bulky       = 1024
	lastApplied = "kubectl.kubernetes.io/last-applied-configuration"
)

// NewObject keeps what planning needs of an object's metadata.
func NewObject(t *Type, meta *metav1.ObjectMeta) *Object {
	o := &Object{
		Type: t, Namespace: shared(meta.Namespace), Name: meta.Name, UID: meta.UID,
		Labels: pairsOf(meta.Labels), Annotations: pairsOf(meta.Annotations),
		Finalizers: meta.Finalizers, Created: meta.CreationTimestamp.Time,
	}
	if meta.DeletionTimestamp != nil {
		o.Since = meta.DeletionTimestamp.UTC()
		if grace := meta.DeletionGracePeriodSeconds; grace != nil {
			// A Pod's timestamp is its deadline, not the time of the request.
			o.Since = o.Since.Add(-time.Duration(*grace) * time.Second)
		}
	}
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
		if len(value) > bulky || key == lastApplied {
			value = ""
		}
		pairs = append(pairs, Pair{shared(key), value})
	}
	slices.SortFunc(pairs, func(a, b Pair) int { return strings.Compare(a.Key, b.Key) })
	return pairs
}

// shared stores once a string that many objects repeat.
func shared(text string) string { return unique.Make(text).Value() }

// Is reports whether the object is of that kind.
func (o *Object) Is(kind schema.GroupKind) bool { return o.Type.GroupKind == kind }

// Has reports whether the object carries a finalizer.
func (o *Object) Has(finalizer string) bool { return slices.Contains(o.Finalizers, finalizer) }

// Terminating reports whether the object was being deleted when it was read.
func (o *Object) Terminating() bool { return !o.Since.IsZero() }

// StoredPolicy is the policy that the object's own finalizers name, else Background.
func (o *Object) StoredPolicy() Policy {
	switch {
	case o.Has(metav1.FinalizerOrphanDependents):
		return Orphan
	case o.Has(metav1.FinalizerDeleteDependents):
		return Foreground
	default:
		return Background
	}
}

// Ref names the object.
func (o *Object) Ref() Ref {
	return Ref{
		Context: o.Cluster.Context, APIVersion: shared(o.Type.APIVersion()), Kind: o.Type.Kind, Resource: o.Type.Resource,
		Namespace: o.Namespace, Name: o.Name, UID: o.UID,
	}
}

// String is the object's short name for a message: Kind/name.
func (o *Object) String() string { return o.Ref().String() }

// Command is a kubectl command on the object: see [Ref.Command].
func (o *Object) Command(verb string, arguments ...string) string {
	return o.Ref().Command(verb, arguments...)
}
