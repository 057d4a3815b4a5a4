package exec

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// serversCatchUp is for the other API servers of a cluster to learn that a container is terminating. Until then they let objects into it.
const serversCatchUp = 250 * time.Millisecond

// emptyings are the contents of containers, which assist deletes in the order that their controllers would.
type emptyings struct {
	contents map[api.ID]map[*api.Emptying][]*object // by container
	due      map[*api.Emptying]bool
}

func newEmptyings(l *ledger) emptyings {
	all := emptyings{contents: map[api.ID]map[*api.Emptying][]*object{}, due: map[*api.Emptying]bool{}}
	for _, o := range l.order {
		if how := o.Emptying; how != nil {
			if all.contents[how.Container] == nil {
				all.contents[how.Container] = map[*api.Emptying][]*object{}
			}
			all.contents[how.Container][how] = append(all.contents[how.Container][how], o)
		}
	}
	return all
}

// empty starts on the contents of an object that has been seen terminating, if it has any.
func (r *run) empty(ctx context.Context, container *object) {
	if r.NoAssist {
		return
	}
	for how, contents := range r.assist.contents[container.ID()] {
		begin := func() {
			r.assist.due[how] = true
			for _, o := range contents {
				r.consider(o)
			}
		}
		if how.After == nil {
			begin()
			continue
		}
		go func() {
			if sleep(ctx, serversCatchUp); awaitEmpty(ctx, r.Client, *how.After) {
				r.post(begin)
			}
		}()
	}
}

// awaitEmpty follows a collection until it has no objects, planned or not. It reports false if the context ends first.
func awaitEmpty(ctx context.Context, client Client, collection api.Ref) (empty bool) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	left := sets.New[types.UID]()
	client.Follow(ctx, cluster.Stream{Objects: []api.Ref{collection}, Namespace: collection.Namespace}, func(news cluster.Update) {
		if news.All {
			left.Clear()
		}
		for _, o := range news.Objects {
			if left.Insert(o.UID); news.Gone {
				left.Delete(o.UID)
			}
		}
		if empty = empty || news.Err == nil && !news.OnlyNamed && len(left) == 0; empty {
			cancel()
		}
	})
	return empty
}
