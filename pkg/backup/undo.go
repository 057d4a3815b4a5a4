package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Undo brings back what one backup holds. It never overwrites an object, and never deletes one.
type Undo struct {
	clusters *cluster.Clusters
	contents *Contents
	// manager is the field manager of all that is written. Until an object gets its own managed fields
	// back, that marks it as made by this undo and not finished, so that a second run can go on.
	manager string

	contexts map[string]string // from those of the backup to those that lead to the same clusters now
	catalogs map[string]*snapshot.Catalog

	mutex  sync.Mutex // for adding to items and notes side by side
	items  []*item
	byName map[api.Key]*item
	edits  []api.Switch // to put back
	notes  []string
}

const pollEvery = 50 * time.Millisecond

// NewUndo checks that the current context leads to a cluster of the backup, and each other context to the one that it did.
func NewUndo(ctx context.Context, clusters *cluster.Clusters, contents *Contents) (*Undo, error) {
	u := &Undo{clusters: clusters, contents: contents, manager: "cascade-undo-" + contents.ID, contexts: map[string]string{}, catalogs: map[string]*snapshot.Catalog{}}
	current, catalog, err := clusters.Identify(ctx, clusters.Current())
	if err != nil {
		return nil, fmt.Errorf("cannot read from the cluster: %w", err)
	}
	if !IsOf(contents.BackupInfo, current) {
		was := contents.Clusters[0]
		return nil, fmt.Errorf("the backup is of another cluster, context %s (%s), than that of context %s (%s)", was.Context, was.Server, current.Context, current.Server)
	}
	u.catalogs[current.Context] = catalog
	for _, was := range contents.Clusters {
		if u.contexts[was.Context] = was.Context; snapshot.SameCluster(was, current) {
			u.contexts[was.Context] = current.Context
		} else if slices.ContainsFunc(contents.Lines, func(line api.BackupLine) bool { return line.Ref.Context == was.Context && line.Unsaved == "" }) ||
			slices.ContainsFunc(contents.Switches, func(s api.Switch) bool { return s.Object.Context == was.Context }) {
			if err := u.reach(ctx, was); err != nil {
				return nil, err
			}
		}
	}
	return u, nil
}

// IsOf reports whether a backup's delete reached a cluster.
func IsOf(backup api.BackupInfo, c api.Identity) bool {
	return slices.ContainsFunc(backup.Clusters, func(was api.Identity) bool { return snapshot.SameCluster(was, c) })
}

func (u *Undo) reach(ctx context.Context, was api.Identity) error {
	now, catalog, err := u.clusters.Identify(ctx, was.Context)
	switch {
	case err != nil:
		return fmt.Errorf("the backup also has objects in context %s, which cannot be read: %w", was.Context, err)
	case !snapshot.SameCluster(was, now):
		return fmt.Errorf("context %s now points at another cluster (%s) than the backup's (%s)", was.Context, now.Server, was.Server)
	}
	u.catalogs[was.Context] = catalog
	return nil
}

// here renames a reference's context to the one that now leads to its cluster.
func (u *Undo) here(ref api.Ref) api.Ref {
	ref.Context = cmp.Or(u.contexts[ref.Context], ref.Context)
	return ref
}

// load makes the items, and joins each to its parent and its owners.
func (u *Undo) load(ctx context.Context) error {
	u.items, u.byName, u.edits, u.notes = nil, map[api.Key]*item{}, nil, nil
	byID := map[api.ID]*item{}
	for _, line := range u.contents.Lines {
		it := &item{line: line, Ref: u.here(line.Ref), phase: phaseOf(line.Ref.GroupKind())}
		u.add(it)
		byID[line.Ref.ID()] = it
	}
	if err := each(ctx, u.items, parseSaved); err != nil {
		return err
	}
	for _, it := range slices.Clone(u.items) {
		if it.line.Parent != nil {
			if it.parent = byID[*it.line.Parent]; it.parent != nil {
				it.parent.parts = append(it.parent.parts, it)
			}
		}
		if it.saved == nil {
			continue
		}
		for _, reference := range it.saved.GetOwnerReferences() {
			id := api.ID{Context: it.line.Ref.Context, UID: reference.UID}
			if byID[id] == nil {
				byID[id] = u.outsideOwner(it, reference)
			}
			if owner := byID[id]; owner != nil {
				l := &link{dependent: it, owner: owner, reference: reference}
				it.owners, owner.dependents, owner.parts = append(it.owners, l), append(owner.dependents, l), append(owner.parts, it)
			}
		}
	}
	return nil
}

func parseSaved(_ context.Context, it *item) (err error) {
	if it.line.Unsaved != "" {
		return nil
	}
	if it.saved, err = parse(it.line.Object); err != nil {
		return errors.New("it is damaged in the backup") // the parser's error may quote it
	}
	return nil
}

// outsideOwner adds an item for an owner that the backup lacks, so that it is looked for. It is nil if its kind is not served.
func (u *Undo) outsideOwner(dependent *item, reference metav1.OwnerReference) *item {
	t := u.typeOf(api.Ref{Context: dependent.Context, APIVersion: reference.APIVersion, Kind: reference.Kind})
	if t == nil || t.Namespaced && dependent.Namespace == "" {
		return nil
	}
	ref := api.Ref{Context: dependent.Context, APIVersion: t.APIVersion(), Kind: t.Kind, Resource: t.Resource, Name: reference.Name, UID: reference.UID}
	if t.Namespaced {
		ref.Namespace = dependent.Namespace
	}
	owner := &item{Ref: ref, outside: true}
	u.items = append(u.items, owner)
	return owner
}

func (u *Undo) add(it *item) { u.items, u.byName[nameOf(it.Ref)] = append(u.items, it), it }

func nameOf(ref api.Ref) api.Key {
	ref.UID = ""
	return ref.Key()
}

// named returns the backup's object of that name, or nil.
func (u *Undo) named(ref api.Ref) *item { return u.byName[nameOf(ref)] }

// typeOf returns an object's type if its cluster now serves that.
func (u *Undo) typeOf(ref api.Ref) *snapshot.Type {
	if catalog := u.catalogs[ref.Context]; catalog != nil {
		kind := ref.GroupKind()
		if i := slices.IndexFunc(catalog.Types, func(t *snapshot.Type) bool { return t.GroupKind == kind }); i >= 0 {
			return catalog.Types[i]
		}
	}
	return nil
}

// lookUp reads the whole of whatever has a name now. It is nil if nothing has.
func (u *Undo) lookUp(ctx context.Context, ref api.Ref) (*unstructured.Unstructured, error) {
	object, err := u.clusters.Lookup(ctx, ref, cluster.Reading{})
	if object == nil || err != nil {
		return nil, err
	}
	return parse(object)
}

func (u *Undo) note(sentence string) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if !slices.Contains(u.notes, sentence) {
		u.notes = append(u.notes, sentence)
	}
}

// Report says where each object stands.
func (u *Undo) Report() *api.Restore {
	r := &api.Restore{APIVersion: api.APIVersion, Kind: "Restore", Backup: u.contents.BackupInfo, Objects: []api.Restored{}, Edits: u.edits, Notes: slices.Sorted(slices.Values(u.notes))}
	for _, it := range u.items {
		if !it.outside && !it.remade && !it.line.Survives {
			r.Objects = append(r.Objects, api.Restored{Ref: it.Ref, State: it.state, Detail: it.detail})
		}
	}
	slices.SortFunc(r.Objects, func(a, b api.Restored) int { return a.Compare(b.Ref) })
	return r
}
