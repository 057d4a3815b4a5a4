package api

import (
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Selection is the user's targets, with whatever went wrong in finding them.
type Selection struct {
	Targets []Target
	// Scopes are where a diagnosis looks for all that is terminating.
	Scopes []Scope
	// IgnoreNotFound passes over a target that exists nowhere.
	IgnoreNotFound bool
	// OnlyTerminating passes over a target that is not being deleted.
	OnlyTerminating bool
	Gaps, Warnings  []Finding
}

// Target is an object to delete. Its type, namespace and name find it.
type Target struct {
	Ref
	// Argument is how the user named it. It need only exist in one of the
	// contexts that have a target with this argument. Empty, it need not exist at all.
	Argument string
}

// Scope is a namespace, or the whole cluster if that is empty.
type Scope struct{ Context, Namespace string }

// Manifest is an object as someone is about to deploy it. Its namespace may be left to the deployer.
type Manifest struct {
	Kind            schema.GroupKind
	Namespace, Name string
	Annotations     map[string]string
	JSON            []byte
}
