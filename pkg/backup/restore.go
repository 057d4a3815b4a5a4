package backup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// Run creates what the last survey found could come back. It stops at the first failure that is not the refusal of one object,
// since to go on would let a controller fill the hole. It waits this long for a webhook's backend.
func (u *Undo) Run(ctx context.Context, patience time.Duration) error {
	hasTarget := sets.New[string]() // by context
	for _, target := range u.contents.Targets {
		hasTarget.Insert(u.here(target).Context)
	}
	// The clusters that a hub or a deployer writes to come first, so that it finds what was kept there.
	var members, hubs, guards []*item
	for _, it := range u.items {
		switch {
		case !it.due():
		case it.phase == admission:
			guards = append(guards, it)
		case hasTarget.Has(it.Context):
			hubs = append(hubs, it)
		default:
			members = append(members, it)
		}
	}
	if err := each(ctx, u.items, u.relabel); err != nil {
		return err
	}
	if err := u.createAll(ctx, slices.Concat(inWaves(members), inWaves(hubs)), patience); err != nil {
		return err
	}
	if err := u.complete(ctx, slices.Concat(members, hubs), u.edits); err != nil {
		return err
	}
	if err := each(ctx, guards, func(ctx context.Context, it *item) error { return u.restoreGuard(ctx, it, patience) }); err != nil {
		return err
	}
	return u.complete(ctx, guards, nil)
}

// each works on items side by side, and names the first that fails.
func each(ctx context.Context, items []*item, do func(context.Context, *item) error) error {
	return sideBySide(ctx, items, func(ctx context.Context, it *item) error {
		if err := do(ctx, it); err != nil {
			return fmt.Errorf("%s: %w", it.Ref, it.discreet(err))
		}
		return nil
	})
}

// discreet keeps only the reason of the server's answer about a Secret, since admission may quote what it was sent.
func (it *item) discreet(err error) error {
	if reason := apierrors.ReasonForError(err); reason != metav1.StatusReasonUnknown && (isSecret(it.Ref) || holdsSecret(it.line.Object)) {
		return errors.New(string(reason))
	}
	return err
}

// createAll creates the waves in turn. A custom resource that fails inside the API server may be waiting for a
// webhook whose workload comes later, so it is tried again at the end, and so is all that has to follow it.
func (u *Undo) createAll(ctx context.Context, waves [][]*item, patience time.Duration) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(time.Second) {
		var mutex sync.Mutex
		var cause error
		var later [][]*item
		waiting := map[*item]bool{}
		for _, wave := range waves {
			follows := func(it *item) bool {
				return it.isActive() && slices.ContainsFunc(it.parts, func(part *item) bool { return waiting[part] })
			}
			postponed := slices.DeleteFunc(slices.Clone(wave), func(it *item) bool { return !follows(it) })
			u.spreadMisses()
			noteReadyLinks(wave)
			if err := each(ctx, slices.DeleteFunc(slices.Clone(wave), follows), func(ctx context.Context, it *item) error {
				err := u.restore(ctx, it)
				if it.isCustom() && apierrors.IsInternalError(err) {
					mutex.Lock()
					defer mutex.Unlock()
					cause, postponed, err = fmt.Errorf("%s: %w", it.Ref, it.discreet(err)), append(postponed, it), nil
				}
				return err
			}); err != nil {
				return err
			}
			for _, it := range postponed {
				waiting[it] = true
			}
			later = append(later, postponed)
		}
		if waves = later; cause == nil || time.Now().After(deadline) {
			return cause
		}
	}
}

// restore creates an object and at once gives it its status and its dependents, since its controller may be watching.
func (u *Undo) restore(ctx context.Context, it *item) error {
	if it.state == api.ToCreate {
		if err := u.create(ctx, it); err != nil {
			return err
		}
	}
	if !it.ours() {
		return nil
	}
	if err := u.restoreStatus(ctx, it); err != nil {
		return err
	}
	for _, l := range it.dependents {
		if l.ready {
			if err := u.link(ctx, l); err != nil {
				return err
			}
		}
	}
	if it.is(jobKind) {
		return u.resume(ctx, it)
	}
	return nil
}

func (u *Undo) create(ctx context.Context, it *item) error {
	manager, finished := u.manager, api.ToFinish
	if own, sole := it.soleManager(); sole {
		manager, finished = own, api.Created
	}
	var answer []byte
	err := u.freeVolume(ctx, it)
	for dropped := []string(nil); err == nil && answer == nil; {
		err = retry.OnError(aWhile, it.mayBeEarly(ctx), func() error {
			body, err := it.body()
			if err == nil {
				answer, err = u.clusters.Create(ctx, it.Ref, manager, body)
			}
			return err
		})
		if more := it.dropTakenAddress(err); len(more) > 0 {
			dropped, err = append(dropped, more...), nil
			it.detail = "something else has taken its " + strings.Join(dropped, " and ")
		}
	}
	switch {
	case err == nil:
		it.state = finished
		it.live, err = parse(answer)
	case apierrors.IsAlreadyExists(err):
		it.live = it.manifest // any will do: it is read again
		if err = u.classifyAgain(ctx, it); err == nil && it.state == api.ToCreate {
			err = u.fillAccount(ctx, it)
		}
	case isRefusal(err):
		it.miss("it was refused: " + it.discreet(err).Error())
		err = nil
	}
	return err
}

// soleManager returns the one field manager of an object that needs no second write. Created in that name, it is finished.
func (it *item) soleManager() (manager string, sole bool) {
	entries := it.saved.GetManagedFields()
	if it.phase != passive || len(it.owners)+len(it.dependents) > 0 || len(entries) != 1 {
		return "", false
	}
	return entries[0].Manager, entries[0].Operation == metav1.ManagedFieldsOperationUpdate && entries[0].Subresource == ""
}

// fillAccount gives the blank default ServiceAccount that Kubernetes has made what the old one had.
func (u *Undo) fillAccount(ctx context.Context, it *item) error {
	if it.live == nil {
		return errors.New("another object of its name came and went")
	}
	body, err := it.body()
	if err == nil {
		err = u.patch(ctx, it, string(body))
	}
	if err == nil {
		it.state = api.ToFinish
	}
	return err
}

// aWhile is about six seconds of tries.
var aWhile = wait.Backoff{Duration: 50 * time.Millisecond, Factor: 2, Steps: 8}

// mayBeEarly recognises the errors that end by themselves: a new kind, role or account that the API server has not noticed yet.
func (it *item) mayBeEarly(ctx context.Context) func(error) bool {
	tries := 0
	return func(err error) bool {
		tries++
		unnoticed := apierrors.IsNotFound(err) || apierrors.IsForbidden(err) && it.is(podKind) && tries < 5
		return ctx.Err() == nil && (unnoticed || cluster.InDoubt(err) && (!apierrors.IsInternalError(err) || !it.isCustom() && tries < 3) || apierrors.IsTooManyRequests(err))
	}
}

// isRefusal reports whether the API server will not take a write, however often it is sent.
func isRefusal(err error) bool {
	return apierrors.IsForbidden(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsMethodNotSupported(err) || apierrors.IsRequestEntityTooLargeError(err)
}

// persist repeats a write that can be repeated, for as long as its failure may pass.
func persist(ctx context.Context, write func() error) error {
	return retry.OnError(aWhile, func(err error) bool {
		return ctx.Err() == nil && (cluster.InDoubt(err) || apierrors.IsTooManyRequests(err))
	}, write)
}

// patch edits an object of this undo's. A Job whose time to live has run out is deleted at once, which is no failure.
func (u *Undo) patch(ctx context.Context, it *item, patch string) error {
	err := persist(ctx, func() error { return u.clusters.PatchAs(ctx, it.now(), u.manager, patch, "") })
	if apierrors.IsNotFound(err) && it.is(jobKind) {
		return nil
	}
	return err
}
