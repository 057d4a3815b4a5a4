package backup

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/workqueue"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	requestsAtOnce = 32
	severalObjects = 4  // of one collection, beyond which a short list is worth a try
	manyObjects    = 64 // of one collection, beyond which the whole list is quicker than a read of each
)

// sideBySide works on a few things at a time, and stops at the first failure.
func sideBySide[T any](ctx context.Context, all []T, do func(context.Context, T) error) error {
	pool, working := errgroup.WithContext(ctx)
	pool.SetLimit(requestsAtOnce)
	for _, one := range all {
		if working.Err() != nil {
			break
		}
		pool.Go(func() error { return do(working, one) })
	}
	return cmp.Or(pool.Wait(), ctx.Err())
}

// collection is a type in a namespace of a context: a reference with no name.
type collection = api.Ref

func collectionOf(ref api.Ref) collection {
	ref.Name, ref.UID, ref.BorrowedUID = "", "", false
	return ref
}

// reader reads many objects by their names, side by side.
type reader struct {
	*cluster.Clusters
	how cluster.Reading
	// mayList, if set, says of which collections the other objects may be read too.
	mayList func(collection) bool
	// found gets each object that exists, and failed those that cannot be read. Both are called concurrently.
	found  func(ref api.Ref, object []byte, head identity) error
	failed func(refs []api.Ref, err error) error
}

func (r reader) read(ctx context.Context, refs []api.Ref) error {
	var lists [][]api.Ref // what each one is for
	var byName []api.Ref
	for _, alike := range group.By(refs, collectionOf) {
		if len(refs) > requestsAtOnce && len(alike) > severalObjects && (r.mayList == nil || r.mayList(collectionOf(alike[0]))) {
			lists = append(lists, alike)
		} else {
			byName = append(byName, alike...)
		}
	}
	var mutex sync.Mutex
	err := sideBySide(ctx, lists, func(ctx context.Context, alike []api.Ref) error {
		unlisted, err := r.list(ctx, alike)
		mutex.Lock()
		defer mutex.Unlock()
		byName = append(byName, unlisted...)
		return err
	})
	if err != nil {
		return err
	}
	return sideBySide(ctx, byName, r.get)
}

func (r reader) get(ctx context.Context, ref api.Ref) error {
	object, err := r.Lookup(ctx, ref, r.how)
	var head identity
	if err == nil && object != nil {
		err = json.Unmarshal(object, &head)
	}
	switch {
	case err != nil:
		return r.failed([]api.Ref{ref}, err)
	case object == nil:
		return nil
	default:
		return r.found(ref, object, head)
	}
}

// list reads objects of one collection. For a few it reads only the collection's start, since that may be huge,
// and returns those that are still to be read by name.
func (r reader) list(ctx context.Context, refs []api.Ref) (unlisted []api.Ref, err error) {
	wanted := make(map[string]api.Ref, len(refs))
	for _, ref := range refs {
		wanted[ref.Name] = ref
	}
	how := r.how
	if len(refs) <= manyObjects {
		how.AtMost = 2 * len(refs)
	}
	var stopped error
	err = r.Each(ctx, collectionOf(refs[0]), how, func(object []byte) error {
		var head identity
		if err := json.Unmarshal(object, &head); err != nil {
			return err
		}
		if ref, isWanted := wanted[head.Metadata.Name]; isWanted {
			delete(wanted, ref.Name)
			stopped = r.found(ref, object, head)
		}
		return stopped
	})
	switch unlisted = slices.Collect(maps.Values(wanted)); {
	case stopped != nil:
		return nil, stopped
	case how.AtMost > 0 && (err == nil || apierrors.IsForbidden(err)):
		return unlisted, nil
	case err == nil || len(unlisted) == 0:
		return nil, nil
	default:
		return nil, r.failed(unlisted, err)
	}
}

// forbidden returns the collections in which the caller may not do all that creating an object takes.
func forbidden(ctx context.Context, clusters *cluster.Clusters, refs []api.Ref) map[collection]bool {
	withheld := func(in collection, verb, group, resource string) bool {
		t := &snapshot.Type{GroupKind: schema.GroupKind{Group: group}, Resource: resource}
		return clusters.Ask(ctx, in.Context, snapshot.Right{Verb: verb, Type: t, Namespace: in.Namespace}) == snapshot.Withheld
	}
	limited := map[string]bool{} // by context: an administrator is asked about nothing more
	var doubtful []collection
	for _, alike := range group.By(refs, collectionOf) {
		in := collectionOf(alike[0])
		if _, asked := limited[in.Context]; !asked {
			limited[in.Context] = withheld(collection{Context: in.Context}, "*", "*", "*")
		}
		if limited[in.Context] {
			doubtful = append(doubtful, in)
		}
	}
	lacks := make([]bool, len(doubtful))
	workqueue.ParallelizeUntil(ctx, requestsAtOnce, len(doubtful), func(i int) {
		in := doubtful[i]
		lacks[i] = withheld(in, "create", in.GroupKind().Group, in.Resource) || in.GroupKind() == jobKind && withheld(in, "patch", jobKind.Group, "jobs/status")
	})
	barred := map[collection]bool{}
	for i, in := range doubtful {
		barred[in] = lacks[i]
	}
	return barred
}
