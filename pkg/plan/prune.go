package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// Prune predicts what the targets would delete if they deployed [Options.Manifests] in place of what they have
// deployed. The targets themselves stay. Their controllers do the deleting, so there are no requests and no stages.
func (p Planner) Prune(ctx context.Context, selection api.Selection) (*api.Plan, error) {
	if len(p.Options.Manifests) == 0 {
		return nil, errors.New("there are no manifests to compare with, and that is never taken to prune everything")
	}
	var targets []target
	sim, err := p.predict(ctx, func(sim *Simulation) (err error) {
		if targets, err = sim.lookUp(selection, nil); err != nil {
			return err
		}
		for _, t := range targets {
			if err := sim.prune(t); err != nil {
				return err
			}
		}
		sim.settle()
		return nil
	})
	if err != nil {
		return nil, err
	}
	report := sim.report()
	for _, t := range targets {
		report.Pruning = append(report.Pruning, t.request.AsNamed())
	}
	return report, nil
}

func (sim *Simulation) prune(t target) (err error) {
	named := t.request.AsNamed()
	i := slices.IndexFunc(sim.rules.all, func(rule Rule) bool { return rule.Prune != nil && rule.Matches(t.object) })
	switch {
	case i < 0:
		return fmt.Errorf("%s prunes nothing: the target of --prune-to is a --release, a Kustomization, a HelmRelease or an Application", named)
	case t.object.Terminating():
		return fmt.Errorf("%s is being deleted, so it deploys nothing more", named)
	}
	d := sim.deletion(t.object)
	d.link, d.root = Link{Reason: api.Prunes, Detail: "it deploys the new manifests"}, d
	script := &Script{deletion: d}
	sim.onBehalfOf(d, func() { err = sim.rules.all[i].Prune(d, script) })
	sim.ready = append(sim.ready, script)
	return err
}

// Prunes reports whether the object stays, and is the target of a plan of pruning.
func (d *Deletion) Prunes() bool { return d.link.Reason == api.Prunes }
