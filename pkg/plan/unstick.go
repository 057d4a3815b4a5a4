package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Unstick plans the rest of the targets' delete with one finalizer released by the client, in place of its controller.
// What that controller would have deleted or destroyed is stranded: the difference between two plans.
func (p Planner) Unstick(ctx context.Context, selection api.Selection, finalizer string) (*api.Plan, error) {
	p.Options.Intent, p.Options.Releasing = api.Intent{Members: p.Options.Members, Protect: p.Options.Protect}, finalizer
	selection.OnlyTerminating = true
	byController, err := p.Plan(ctx, selection)
	if err != nil {
		return nil, err
	}
	held := map[api.ID]bool{}
	for _, e := range byController.Objects {
		if slices.Contains(e.ThirdParty, finalizer) {
			held[e.ID()] = true
		} else if slices.Contains(e.WaitsFor, finalizer) {
			return nil, fmt.Errorf("%s is Kubernetes' own finalizer, and is never removed: `kubectl cascade why` says what it is waiting for", finalizer)
		}
	}
	switch {
	case len(byController.Requests) == 0:
		return nil, errors.New("no target is being deleted, so nothing is stuck")
	case len(held) == 0:
		return nil, fmt.Errorf("nothing in this delete waits for the finalizer %s: `kubectl cascade why` lists those that hold it", finalizer)
	}

	p.Source = withoutFinalizer{p.Source, finalizer}
	byClient, err := p.Plan(ctx, selection)
	if err != nil {
		return nil, err
	}
	byClient.Release = &api.Release{Finalizer: finalizer}
	goes := map[api.ID]bool{}
	for _, e := range byClient.Objects {
		if goes[e.ID()] = e.AtRisk(); e.AtRisk() && held[e.ID()] {
			byClient.Release.Objects = append(byClient.Release.Objects, e.Ref)
		}
	}
	for _, e := range byController.Objects {
		if e.AtRisk() && !goes[e.ID()] {
			byClient.Release.Stranded = append(byClient.Release.Stranded, e.Ref)
		}
	}
	destroyed := map[api.ID]bool{}
	for _, loss := range byClient.DataLoss {
		destroyed[loss.Object.ID()] = true
	}
	byClient.Release.StrandedData = slices.DeleteFunc(byController.DataLoss, func(loss api.Loss) bool { return destroyed[loss.Object.ID()] })
	byClient.Blockers = append(byClient.Blockers, slices.DeleteFunc(byController.Blockers, func(f api.Finding) bool { return f.Code != api.CannotRelease })...)
	byClient.SetVerdict()
	return byClient, nil
}

// withoutFinalizer shows the clusters as if no object had a finalizer.
type withoutFinalizer struct {
	snapshot.Source
	finalizer string
}

func (s withoutFinalizer) Read(ctx context.Context, cluster string, query snapshot.Query) ([]*snapshot.Object, error) {
	objects, err := s.Source.Read(ctx, cluster, query)
	for _, o := range objects {
		o.Finalizers = slices.DeleteFunc(o.Finalizers, func(name string) bool { return name == s.finalizer })
	}
	return objects, err
}
