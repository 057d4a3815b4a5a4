package exec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// runStages runs each stage once all that the one before it takes has gone.
func (r *run) runStages(ctx context.Context) {
	stages := r.plan.Stages()
	for i, stage := range stages {
		if i > 0 && !r.recheck(ctx) {
			return
		}
		if len(stages) > 1 {
			r.emit(api.Event{Type: api.EventStage, Message: fmt.Sprintf("%d of %d", i+1, len(stages))})
		}
		if !r.runStage(ctx, stage, !r.NoWait || i < len(stages)-1) {
			return
		}
	}
}

// recheck plans the rest again, since a stage may take long, and reports whether that is still what was approved.
// What has appeared meanwhile, is covered by the approval and has to go first, goes now.
func (r *run) recheck(ctx context.Context) bool {
	now, err := r.replan(ctx)
	if err != nil {
		if ctx.Err() == nil {
			r.fail(nil, fmt.Errorf("the next stage is not started: %w", err))
		}
		return false
	}
	first := now.Stages()[0]
	first.Edits = nil
	first.Deletes = slices.DeleteFunc(first.Deletes, func(request api.Request) bool {
		return !request.Early || r.ledger.objects[request.Object.ID()] != nil
	})
	if len(first.Deletes) == 0 {
		return true
	}
	first.Objects = nil
	for _, request := range first.Deletes {
		first.Objects = append(first.Objects, r.appeared(ctx, api.Entry{Ref: request.Object, Fate: api.Deleted}).Entry)
	}
	return r.runStage(ctx, first, true)
}

func (r *run) replan(ctx context.Context) (now *api.Plan, err error) {
	_ = wait.ExponentialBackoffWithContext(ctx, aFewTimes, func(ctx context.Context) (bool, error) {
		if now, err = r.Planner.Resume(ctx, r.plan); err == nil {
			err = blinder(now, r.plan)
		}
		return err == nil, nil
	})
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	changes := text.Errors{}.And(outgrown(now, r.plan))
	if f, refused := finalFinding(now); refused {
		changes = append(changes, errors.New(f.Message))
	}
	return now, changes.OrNil()
}

// runStage makes a stage's edits, sends its deletes, and reports whether all that they take has gone.
func (r *run) runStage(ctx context.Context, stage api.Stage, follow bool) (finished bool) {
	if err := r.setSwitches(ctx, stage.Edits); err != nil {
		if ctx.Err() == nil {
			r.fail(nil, err)
		}
		return false
	}
	r.checked = false
	r.ledger.begin(stage.Objects)
	r.sendAll(ctx, slices.DeleteFunc(stage.Deletes, func(request api.Request) bool {
		taken := r.ledger.objects[request.Object.ID()].state == gone // by an earlier stage
		if taken {
			r.sent[request.Object.ID()] = accepted
		}
		return taken
	}))
	for r.await(ctx, follow); follow && ctx.Err() == nil && r.lastLook(ctx); {
		r.await(ctx, follow)
	}
	return r.checked && len(r.result.Errors) == 0 && r.ledger.allGone(stage.Objects)
}
