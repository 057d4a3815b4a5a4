package gitops

import (
	"cmp"
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Pruned is the reason of what a manager no longer deploys.
const Pruned api.Reason = "Pruned"

// PruneLink is the link of an object that its manager prunes.
func PruneLink(policy api.Policy) plan.Link {
	return plan.Link{Reason: Pruned, Detail: "not in the new manifests", Policy: policy}
}

// Placement is what a manager does to the identities in its manifests.
type Placement struct {
	Default        string // the namespace of an object that names none
	Override       string // the namespace of every object, as kustomize sets it
	Prefix, Suffix string // of every name, unless the manifests were rendered with them
}

// Dropped returns those of a manager's objects that the manifests no longer hold, and tells the others what is about to be applied to them.
// An object is the same in every version of its API.
func (p Placement) Dropped(c *snapshot.Cluster, manifests []api.Manifest, managed []*snapshot.Object) (dropped []*snapshot.Object, err error) {
	next := map[Identity][]byte{}
	for _, m := range manifests {
		t := c.Type(m.Kind)
		if t == nil {
			continue // no object of that kind exists
		}
		id := Identity{t.GroupKind, cmp.Or(p.Override, m.Namespace, p.Default), m.Name}
		switch {
		case t.GroupKind == api.NamespaceKind:
			id.namespace, id.name = "", cmp.Or(p.Override, m.Name)
		case !t.Namespaced:
			id.namespace = ""
		case id.namespace == "":
			return nil, fmt.Errorf("%s has no namespace in the manifests, and its deployer gives it none, so they would not be applied", api.Ref{Kind: t.Kind, Name: m.Name})
		}
		next[id] = m.JSON
		if id.name = p.Prefix + id.name + p.Suffix; next[id] == nil {
			next[id] = nil // wanted, but the names inside it are not yet those that will be applied
		}
	}
	for _, o := range managed {
		if manifest, wanted := next[IdentityOf(o)]; wanted {
			o.Next = manifest
		} else {
			dropped = append(dropped, o)
		}
	}
	return dropped, nil
}
