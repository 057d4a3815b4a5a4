// Package snapshot is what one plan has read from its clusters.
//
// Its reads never wait. One that has not been made yet answers "not known" and is noted.
// [Snapshot.Fetch] then makes all noted reads at once, and the caller repeats its pass. So
// callers are plain sequential code, and a plan costs a few round trips however large it is.
//
// A read that failed answers "not known" too, and leaves a gap. Only the API server's own
// word makes an object absent or a list complete.
package snapshot

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

// Snapshot holds what has been read, in every cluster. Only one goroutine may use it.
type Snapshot struct {
	source   Source
	contexts []Context
	named    map[string]string // member names to contexts, as the user gave them
	clusters []*Cluster
	opened   map[string]opened
	members  map[memberKey]*Cluster
	objects  int

	opening []string // contexts whose catalog is wanted
	pending bool
	pass    pass
}

// pass is what lasts only until the caller starts again.
type pass struct {
	memos      map[memoKey]memo
	unread     unread
	unsurveyed []string
	failures   int
}

type opened struct {
	cluster *Cluster
	err     error
}

// New returns an empty snapshot. Members maps the names of member clusters to contexts.
func New(source Source, members map[string]string) (*Snapshot, error) {
	s := &Snapshot{source: source, contexts: source.Contexts(), named: members, opened: map[string]opened{}, members: map[memberKey]*Cluster{}}
	for name, context := range members {
		if _, found := s.context(context); !found {
			return nil, fmt.Errorf("--member %s: the kubeconfig has no context %q", name, context)
		}
	}
	s.BeginPass()
	return s, nil
}

// BeginPass forgets the last pass's gaps and memos, and keeps what has been read.
func (s *Snapshot) BeginPass() { s.pass = pass{memos: map[memoKey]memo{}} }

// Pending reports whether this pass has asked for something unread, so that there will be another.
func (s *Snapshot) Pending() bool { return s.pending }

// Failures counts this pass's failed reads, but for those of [Cluster.Optional] and [Cluster.Incidental].
// If it grows while some code runs, that code acted without knowing something that it depends on.
func (s *Snapshot) Failures() int { return s.pass.failures }

// Size is how many objects have been read. Each has an [Object.Index] below it.
func (s *Snapshot) Size() int { return s.objects }

// Clusters returns the clusters that have answered.
func (s *Snapshot) Clusters() []*Cluster { return s.clusters }

func (s *Snapshot) context(name string) (Context, bool) {
	i := slices.IndexFunc(s.contexts, func(c Context) bool { return c.Name == name })
	if i < 0 {
		return Context{}, false
	}
	return s.contexts[i], true
}

// Open returns a context's cluster. With no cluster and no error, it is pending.
func (s *Snapshot) Open(context string) (*Cluster, error) {
	state, tried := s.opened[context]
	if tried {
		return state.cluster, state.err
	}
	if _, found := s.context(context); !found {
		return nil, fmt.Errorf("the kubeconfig has no context %q", context)
	}
	if s.pending = true; !slices.Contains(s.opening, context) {
		s.opening = append(s.opening, context)
	}
	return nil, nil
}

// Fetch makes every read that the last pass wanted, in all clusters at once.
func (s *Snapshot) Fetch(ctx context.Context) error {
	var all sync.WaitGroup
	record := make([]func(), len(s.clusters)+len(s.opening)) // called in turn, so that the outcome has a stable order
	for i, c := range s.clusters {
		all.Go(func() { record[i] = c.fetch(ctx) })
	}
	for i, name := range s.opening {
		all.Go(func() {
			catalog, err := s.source.Catalog(ctx, name)
			record[len(s.clusters)+i] = func() { s.addCluster(name, catalog, err) }
		})
	}
	all.Wait()
	for _, do := range record {
		do()
	}
	s.pending, s.opening = false, nil
	return ctx.Err()
}

// addCluster records a context's catalog. Two contexts for one cluster share it.
func (s *Snapshot) addCluster(name string, catalog *Catalog, err error) {
	if err != nil {
		s.opened[name] = opened{err: err}
		return
	}
	i := slices.IndexFunc(s.clusters, func(c *Cluster) bool { return c.ID != "" && c.ID == catalog.ID })
	if i < 0 {
		context, _ := s.context(name)
		i, s.clusters = len(s.clusters), append(s.clusters, newCluster(s, context, catalog))
	}
	s.opened[name] = opened{cluster: s.clusters[i]}
}
