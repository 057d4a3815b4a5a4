package backup

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// complete does what has to wait until all objects exist. The marks come off last, so an object without one needs nothing more.
func (u *Undo) complete(ctx context.Context, items []*item, edits []api.Switch) error {
	if err := each(ctx, u.items, u.linkToOwners); err != nil {
		return err
	}
	items = slices.DeleteFunc(slices.Clone(items), func(it *item) bool { return !it.ours() })
	if err := each(ctx, items, func(ctx context.Context, it *item) error {
		switch {
		case it.is(cronJobKind):
			return u.resume(ctx, it)
		case it.is(statefulSetKind):
			return u.holdRollout(ctx, it)
		default:
			return u.awaitBound(ctx, it)
		}
	}); err != nil {
		return err
	}
	if err := sideBySide(ctx, edits, func(ctx context.Context, s api.Switch) error {
		if err := u.putBack(ctx, s); err != nil {
			return fmt.Errorf("cannot put back the edit of %s: %w", s.Object, err)
		}
		return nil
	}); err != nil {
		return err
	}
	return each(ctx, items, u.finish)
}

// noteReadyLinks notes, before a wave is created, which of its dependents exist already.
func noteReadyLinks(wave []*item) {
	inWave := sets.New(wave...)
	for _, it := range wave {
		for _, l := range it.dependents {
			l.ready = !inWave.Has(l.dependent) && (l.dependent.ours() || l.dependent.untouched())
		}
	}
}

// linkToOwners adds the references that an object still lacks, where this undo has created one of the two.
func (u *Undo) linkToOwners(ctx context.Context, it *item) error {
	for _, l := range it.owners {
		exists := l.owner.live != nil && l.owner.state != api.Missing && !l.owner.due() || l.owner.ours()
		if exists && (it.ours() || it.untouched() && l.owner.ours()) {
			if err := u.link(ctx, l); err != nil {
				return err
			}
		}
	}
	return nil
}

// link adds a reference to those that the dependent has now. It never gives it a second controller.
func (u *Undo) link(ctx context.Context, l *link) error {
	if l.made {
		return nil
	}
	reference := l.reference
	reference.UID = l.owner.live.GetUID()
	attempt := func() error {
		object, err := u.clusters.Lookup(ctx, l.dependent.Ref, cluster.Reading{Metadata: true})
		var now metav1.PartialObjectMetadata
		if err != nil || json.Unmarshal(object, &now) != nil || now.UID != l.dependent.live.GetUID() {
			return err // or else it has gone
		}
		references := slices.DeleteFunc(now.OwnerReferences, func(r metav1.OwnerReference) bool { return r.UID == l.reference.UID && r.UID != reference.UID })
		if slices.ContainsFunc(references, func(r metav1.OwnerReference) bool {
			return r.UID == reference.UID || isController(r) && isController(reference)
		}) {
			return nil
		}
		list, _ := json.Marshal(append(references, reference)) // strings always encode
		manager := cluster.FieldManager
		if !l.dependent.untouched() {
			manager = u.manager
		}
		return u.clusters.PatchAs(ctx, l.dependent.now(), manager, fmt.Sprintf(`{"metadata":{"ownerReferences":%s}}`, list), now.ResourceVersion)
	}
	often := wait.Backoff{Duration: 10 * time.Millisecond, Jitter: 5, Steps: 100}
	err := persist(ctx, func() error { return retry.RetryOnConflict(often, attempt) })
	if apierrors.IsForbidden(err) && reference.BlockOwnerDeletion != nil { // that takes a right of its own in some clusters
		reference.BlockOwnerDeletion = nil
		err = retry.RetryOnConflict(often, attempt)
	}
	if l.made = err == nil || apierrors.IsNotFound(err); !l.made {
		return fmt.Errorf("cannot link %s to %s: %w", l.dependent.Ref, l.owner.Ref, err)
	}
	return nil
}

// putBack takes off one of the delete's edits. A volume's stays on unless its claim is bound.
func (u *Undo) putBack(ctx context.Context, s api.Switch) error {
	if s.Object.GroupKind() == volumeKind {
		volume, err := u.lookUp(ctx, s.Object)
		if err != nil {
			return err
		}
		claim := u.named(api.Ref{
			Context: s.Object.Context, APIVersion: "v1", Kind: claimKind.Kind,
			Namespace: textAt(volume, "spec", "claimRef", "namespace"), Name: textAt(volume, "spec", "claimRef", "name"),
		})
		if claim == nil || claim.live == nil || claim.state == api.Missing || textAt(volume, "status", "phase") != "Bound" ||
			textAt(volume, "spec", "claimRef", "uid") != string(claim.live.GetUID()) {
			u.note(s.Object.String() + " is not bound, and keeps the reclaim policy Retain.")
			return nil
		}
	}
	if _, err := u.clusters.Get(ctx, s.Object); errors.Is(err, cluster.ErrGone) {
		return nil
	}
	return persist(ctx, func() error { return u.clusters.Patch(ctx, s.Object, s.Undo, "") })
}

// finish gives an object its managed fields back, without which Helm and server-side apply would meet conflicts.
func (u *Undo) finish(ctx context.Context, it *item) error {
	entries := it.saved.GetManagedFields()
	if len(entries) == 0 {
		entries = []metav1.ManagedFieldsEntry{{}} // an empty list would change nothing
	}
	list, err := json.Marshal(entries)
	for _, l := range it.owners {
		if l.made {
			list = bytes.ReplaceAll(list, []byte(l.reference.UID), []byte(l.owner.live.GetUID()))
		}
	}
	if err = cmp.Or(err, u.patch(ctx, it, fmt.Sprintf(`{"metadata":{"managedFields":%s}}`, list))); err == nil {
		it.state = api.Created
	}
	return err
}
