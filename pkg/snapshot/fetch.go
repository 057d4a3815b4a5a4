package snapshot

import (
	"context"

	"golang.org/x/sync/errgroup"
)

const readsAtOnce = 64 // for each cluster

// fetch makes the cluster's wanted reads, and returns the function that records them.
func (c *Cluster) fetch(ctx context.Context) func() {
	reads, probes, questions := c.batch(), c.probes, c.questions
	results, answers, rights := make([]result, len(reads)), make([]Admission, len(probes)), make([]Answer, len(questions))
	var pool errgroup.Group
	pool.SetLimit(readsAtOnce)
	for i, read := range reads {
		pool.Go(func() error {
			results[i].objects, results[i].err = c.snapshot.source.Read(ctx, c.Context, read.Query)
			return nil
		})
	}
	for i, o := range probes {
		pool.Go(func() error {
			answers[i] = c.snapshot.source.DryRun(ctx, o.Ref())
			return nil
		})
	}
	for i, right := range questions {
		pool.Go(func() error {
			rights[i] = c.snapshot.source.Ask(ctx, c.Context, right)
			return nil
		})
	}
	caller := c.caller
	if c.wantsCaller && caller == nil {
		caller = new(c.snapshot.source.Caller(ctx, c.Context))
	}
	_ = pool.Wait() // each failure is in its result
	return func() {
		for i, read := range reads {
			c.answer(read, &results[i])
		}
		for i, o := range probes {
			c.probed[o] = answers[i]
		}
		for i, right := range questions {
			c.rights[right] = rights[i]
		}
		clear(c.wanted)
		c.probes, c.questions, c.caller = nil, nil, caller
	}
}
