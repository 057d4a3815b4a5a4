package backup

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/util/workqueue"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	requestsAtOnce = 32
	manyObjects    = 64 // of one collection, beyond which a list is quicker than a read of each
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

func byCollection(refs []api.Ref) map[collection][]api.Ref {
	groups := map[collection][]api.Ref{}
	for _, ref := range refs {
		groups[collectionOf(ref)] = append(groups[collectionOf(ref)], ref)
	}
	return groups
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
	var requests [][]api.Ref // what each one reads
	for in, refs := range byCollection(refs) {
		if len(refs) > manyObjects && (r.mayList == nil || r.mayList(in)) {
			requests = append(requests, refs)
		} else {
			requests = slices.AppendSeq(requests, slices.Chunk(refs, 1))
		}
	}
	return sideBySide(ctx, requests, func(ctx context.Context, refs []api.Ref) error {
		if len(refs) == 1 {
			return r.get(ctx, refs[0])
		}
		return r.list(ctx, collectionOf(refs[0]), refs)
	})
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

func (r reader) list(ctx context.Context, in collection, refs []api.Ref) error {
	wanted := make(map[string]api.Ref, len(refs))
	for _, ref := range refs {
		wanted[ref.Name] = ref
	}
	var stopped error
	err := r.Each(ctx, in, r.how, func(object []byte) error {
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
	if stopped != nil || err == nil {
		return stopped
	}
	return r.failed(slices.Collect(maps.Values(wanted)), err)
}

// forbidden returns the collections in which the caller may not do all that creating an object takes.
func forbidden(ctx context.Context, clusters *cluster.Clusters, refs []api.Ref) map[collection]bool {
	withheld := func(in collection, verb, group, resource string) bool {
		t := &snapshot.Type{GroupKind: schema.GroupKind{Group: group}, Resource: resource}
		return clusters.Ask(ctx, in.Context, snapshot.Right{Verb: verb, Type: t, Namespace: in.Namespace}) == snapshot.Withheld
	}
	limited := map[string]bool{} // by context: an administrator is asked about nothing more
	var doubtful []collection
	for in := range byCollection(refs) {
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
