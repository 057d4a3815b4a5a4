package plan

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	readsAtOnce = 32 // for each cluster
	manyReads   = 16 // beyond this many reads of one type, a wider list is cheaper
)

// world is all that one plan has read, in every cluster. It outlives the passes.
type world struct {
	source   Source
	now      time.Time
	contexts []Context
	clusters []*Cluster
	opened   map[string]opened
	members  map[memberKey]*Cluster
	objects  int

	run     *Run
	pending bool     // this pass missed something, so there will be another
	opening []string // contexts whose catalog is wanted
}

type opened struct {
	cluster *Cluster
	err     error
}

func newWorld(source Source) *world {
	return &world{
		source: source, now: time.Now(), contexts: source.Contexts(),
		opened: map[string]opened{}, members: map[memberKey]*Cluster{},
	}
}

func (w *world) context(name string) (Context, bool) {
	i := slices.IndexFunc(w.contexts, func(c Context) bool { return c.Name == name })
	if i < 0 {
		return Context{}, false
	}
	return w.contexts[i], true
}

// open returns a context's cluster. With no cluster and no error, it is pending.
func (w *world) open(name string) (*Cluster, error) {
	if _, found := w.context(name); !found {
		return nil, fmt.Errorf("the kubeconfig has no context %q", name)
	}
	state, tried := w.opened[name]
	if !tried {
		w.pending = true
		if !slices.Contains(w.opening, name) {
			w.opening = append(w.opening, name)
		}
	}
	return state.cluster, state.err
}

// fetch makes every read that the last pass wanted, in all clusters at once.
func (w *world) fetch(ctx context.Context) error {
	var all sync.WaitGroup
	keeps := make([]func(), len(w.clusters)+len(w.opening))
	for i, c := range w.clusters {
		all.Go(func() { keeps[i] = c.fetch(ctx) })
	}
	for i, name := range w.opening {
		all.Go(func() {
			catalog, err := w.source.Catalog(ctx, name)
			keeps[len(w.clusters)+i] = func() { w.admit(name, catalog, err) }
		})
	}
	all.Wait()
	for _, keep := range keeps {
		keep()
	}
	w.pending, w.opening = false, nil
	return ctx.Err()
}

// admit records a context's catalog. Two contexts for one cluster share it.
func (w *world) admit(name string, catalog *Catalog, err error) {
	if err != nil {
		w.opened[name] = opened{err: err}
		return
	}
	i := slices.IndexFunc(w.clusters, func(c *Cluster) bool { return c.ID != "" && c.ID == catalog.ID })
	if i < 0 {
		context, _ := w.context(name)
		i, w.clusters = len(w.clusters), append(w.clusters, newCluster(w, context, catalog))
	}
	w.opened[name] = opened{cluster: w.clusters[i]}
}

// fetch makes the cluster's wanted reads, and returns the function that records them.
func (c *Cluster) fetch(ctx context.Context) func() {
	queries, probes := c.batch(), c.probes
	results, answers := make([]result, len(queries)), make([]error, len(probes))
	var pool errgroup.Group
	pool.SetLimit(readsAtOnce)
	for i, query := range queries {
		pool.Go(func() error {
			results[i].objects, results[i].err = c.world.source.Read(ctx, c.Context, query)
			return nil
		})
	}
	for i, o := range probes {
		pool.Go(func() error {
			answers[i] = c.world.source.DryRun(ctx, o.Ref())
			return nil
		})
	}
	_ = pool.Wait() // each failure is in its result
	return func() {
		for i, query := range queries {
			c.keep(c, query, &results[i])
		}
		for i, o := range probes {
			c.probed[o] = answers[i]
		}
		clear(c.wanted)
		c.probes = nil
	}
}

// batch replaces many narrow reads by one wider list. If that list fails, the
// next pass wants the narrow reads again and gets them.
func (s *store) batch() []Query {
	queries := s.wanted
	for _, widen := range []func(Query) Query{
		func(q Query) Query { q.Name = ""; return q },
		func(q Query) Query {
			if q.Name == "" {
				q.Namespace = ""
			}
			return q
		},
	} {
		narrow := map[Query]int{}
		for query := range queries {
			narrow[widen(query)]++
		}
		merged := map[Query]bool{}
		for query := range queries {
			if wide := widen(query); queries[wide] || s.results[wide] == nil && s.worthListing(wide, narrow[wide]) {
				query = wide
			}
			merged[query] = true
		}
		queries = merged
	}
	return slices.SortedFunc(maps.Keys(queries), func(a, b Query) int {
		return cmp.Or(cmp.Compare(a.Type.Group, b.Type.Group), cmp.Compare(a.Type.Resource, b.Type.Resource),
			cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Fields, b.Fields))
	})
}

// worthListing weighs one list against the reads it saves. Whole objects are
// heavy, so a list of those must not bring mostly unwanted ones, nor any unwanted Secret.
func (s *store) worthListing(list Query, reads int) bool {
	if reads <= manyReads || list.Whole && list.Type.Name() == "secrets" {
		return false
	}
	known := s.covering(Query{Type: list.Type, Namespace: list.Namespace})
	return !list.Whole || known == nil || len(known.in(list.Namespace)) <= 10*reads
}
