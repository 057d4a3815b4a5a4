package api

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// NoContext names a cluster that is reached without a kubeconfig context: from inside a Pod, or by --server alone.
const NoContext = "this-cluster"

// The kinds that the documents themselves treat specially.
var (
	NamespaceKind = schema.GroupKind{Kind: "Namespace"}
	CRDKind       = schema.GroupKind{Group: "apiextensions.k8s.io", Kind: "CustomResourceDefinition"}
)

// IsEvent reports whether a kind is Event, which two API groups serve.
func IsEvent(kind schema.GroupKind) bool {
	return kind.Kind == "Event" && (kind.Group == "" || kind.Group == "events.k8s.io")
}

// IsKubernetesGroup reports whether the name of an API group is one that the Kubernetes project reserves.
func IsKubernetesGroup(group string) bool {
	return !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io")
}

// KindOf reads the apiVersion and kind fields of a reference.
func KindOf(apiVersion, kind string) schema.GroupKind {
	return schema.FromAPIVersionAndKind(apiVersion, kind).GroupKind()
}

// Ref names an object in a cluster. One that was not seen has no UID.
type Ref struct {
	Context     string    `json:"context"`
	APIVersion  string    `json:"apiVersion"`
	Kind        string    `json:"kind"`
	Resource    string    `json:"resource,omitempty"`
	Namespace   string    `json:"namespace,omitempty"`
	Name        string    `json:"name"`
	UID         types.UID `json:"uid,omitempty"`
	BorrowedUID bool      `json:"borrowedUID,omitempty" jsonschema:"the UID is that of another object, of which this is a part"`
}

// ReleaseKind is the kind of a ReleaseRef.
const ReleaseKind = "release"

// ReleaseRef names a Helm release, which is a target although it is no object.
func ReleaseRef(context, namespace, name string) Ref {
	return Ref{Context: context, Kind: ReleaseKind, Namespace: namespace, Name: name}
}

// IsRelease reports whether the reference is a ReleaseRef.
func (r Ref) IsRelease() bool { return r == ReleaseRef(r.Context, r.Namespace, r.Name) }

// ID tells an object from the others of one plan.
type ID struct {
	Context string    `json:"context"`
	UID     types.UID `json:"uid"`
}

// ID identifies the object: by its UID or, where it has none of its own, by its name.
func (r Ref) ID() ID {
	if r.UID == "" || r.BorrowedUID {
		return ID{r.Context, types.UID(r.GroupKind().String() + "/" + r.Namespace + "/" + r.Name)}
	}
	return ID{r.Context, r.UID}
}

// Key identifies an object from one plan to the next. It holds the name as well as the UID,
// because some APIs give one UID to several objects, and because a saved plan can be edited.
type Key struct {
	Context         string
	Kind            schema.GroupKind
	Namespace, Name string
	UID             types.UID
}

// Key returns the object's Key.
func (r Ref) Key() Key { return Key{r.Context, r.GroupKind(), r.Namespace, r.Name, r.UID} }

// Compare orders references by context, kind, namespace and name.
func (r Ref) Compare(other Ref) int {
	return cmp.Or(cmp.Compare(r.Context, other.Context), cmp.Compare(r.Kind, other.Kind), cmp.Compare(r.Namespace, other.Namespace),
		cmp.Compare(r.Name, other.Name), cmp.Compare(r.APIVersion, other.APIVersion))
}

// GroupKind is the object's kind, whatever its version.
func (r Ref) GroupKind() schema.GroupKind { return KindOf(r.APIVersion, r.Kind) }

// GroupVersionResource is the collection that serves the object.
func (r Ref) GroupVersionResource() schema.GroupVersionResource {
	return schema.FromAPIVersionAndKind(r.APIVersion, r.Kind).GroupVersion().WithResource(r.Resource)
}

// String is the object's short name for a message: Kind/name.
func (r Ref) String() string { return text.Escape(r.Kind + "/" + r.Name) }

// Argument is the object as kubectl takes it: deployment.apps/web.
func (r Ref) Argument() string { return strings.ToLower(r.GroupKind().String()) + "/" + r.Name }

// Command is a kubectl command on the object: Command("cascade delete") or Command("annotate", "key-").
func (r Ref) Command(verb string, arguments ...string) Command {
	args := append(append(strings.Fields(verb), r.Argument()), arguments...)
	if r.Namespace != "" {
		args = append(args, "-n", r.Namespace)
	}
	return Kubectl(r.Context, args...)
}
