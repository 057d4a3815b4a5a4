package backup

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
)

// heldRevision returns the old revision of a StatefulSet whose partitioned rollout has not finished, or nothing.
func heldRevision(statefulSet []byte) string {
	var s struct {
		Spec struct {
			UpdateStrategy struct{ RollingUpdate struct{ Partition int } }
		}
		Status struct{ CurrentRevision, UpdateRevision string }
	}
	if json.Unmarshal(statefulSet, &s) != nil || s.Spec.UpdateStrategy.RollingUpdate.Partition == 0 || s.Status.CurrentRevision == s.Status.UpdateRevision {
		return ""
	}
	return s.Status.CurrentRevision
}

// holdRollout puts a partitioned rollout back where it was. The StatefulSet's controller takes a new object's template for
// the current revision, and writes that over any status until it has seen this one, so it is set until it has stayed for a second.
func (u *Undo) holdRollout(ctx context.Context, it *item) error {
	held, since := heldRevision(it.line.Object), time.Now()
	if held == "" {
		return nil
	}
	return wait.PollUntilContextTimeout(ctx, pollEvery, bindWithin, true, func(ctx context.Context) (bool, error) {
		now, err := u.lookUp(ctx, it.Ref)
		if err != nil || now == nil || textAt(now, "status", "currentRevision") == held {
			return time.Since(since) > time.Second, err
		}
		since = time.Now()
		err = persist(ctx, func() error {
			return u.clusters.SetStatus(ctx, it.now(), u.manager, "currentRevision", strconv.AppendQuote(nil, held))
		})
		if isRefusal(err) {
			it.detail = "its partitioned rollout has moved on: its status was refused (" + string(apierrors.ReasonForError(err)) + ")"
			return true, nil
		}
		return false, err
	})
}

func (it *item) finishedJob() bool {
	return slices.ContainsFunc(mapsAt(it.saved.Object, "status", "conditions"), func(c map[string]any) bool {
		return (c["type"] == "Complete" || c["type"] == "Failed") && c["status"] == "True"
	})
}

// keptItsPods reports whether a Job's Pods were orphaned, and are still there.
func (it *item) keptItsPods() bool {
	return slices.ContainsFunc(it.dependents, func(l *link) bool { return l.dependent.is(podKind) && l.dependent.untouched() })
}

// prepareJob deals with the selector, which holds the Job's old UID: it is made anew, unless Pods still carry it.
func (it *item) prepareJob() {
	switch o := it.manifest; {
	case it.keptItsPods():
		set(o, true, "spec", "manualSelector")
	case !flagAt(o, "spec", "manualSelector"):
		remove(o, "spec", "selector")
		for _, labels := range []string{"metadata.labels", "spec.template.metadata.labels"} {
			remove(o, labels, "controller-uid", "batch.kubernetes.io/controller-uid")
		}
	}
}

// startsSuspended is false for a Job that is still running in orphaned Pods, which suspending it would kill.
func (it *item) startsSuspended() bool {
	return it.is(cronJobKind) || it.is(jobKind) && (it.finishedJob() || !it.keptItsPods())
}

// statusToRestore returns what a new object has to be told of the old one's status, if anything.
func (it *item) statusToRestore() (value json.RawMessage) {
	status := it.saved.DeepCopy()
	switch {
	case it.isCustom() && it.live.Object["status"] == nil:
		status = it.manifest
	case !it.startsSuspended() || !flagAt(it.live, "spec", "suspend"):
		return nil
	case it.is(cronJobKind): // with its lastScheduleTime it would make up for a missed run
		remove(status, "status", "lastScheduleTime")
		set(status, it.activeJobs(), "status", "active")
	case !it.finishedJob(): // with its startTime an old deadline would fail it
		remove(status, "status", "active", "ready", "terminating", "uncountedTerminatedPods", "startTime")
	}
	if fields, _ := status.Object["status"].(map[string]any); len(fields) > 0 {
		value, _ = json.Marshal(fields) // it was decoded from JSON
	}
	return value
}

// activeJobs returns a CronJob's references to its running Jobs, with their new UIDs.
func (it *item) activeJobs() []any {
	active := []any{}
	for _, reference := range mapsAt(it.saved.DeepCopy().Object, "status", "active") {
		for _, l := range it.dependents {
			if job := l.dependent; string(job.UID) == reference["uid"] && job.live != nil && job.state != api.Missing {
				reference["uid"], reference["resourceVersion"] = string(job.live.GetUID()), job.live.GetResourceVersion()
				active = append(active, reference)
			}
		}
	}
	return active
}

// restoreStatus writes the status without which a controller would start afresh.
func (u *Undo) restoreStatus(ctx context.Context, it *item) error {
	value := it.statusToRestore()
	if value == nil {
		return nil
	}
	err := persist(ctx, func() error { return u.clusters.SetStatus(ctx, it.now(), u.manager, "", value) })
	switch {
	case !isRefusal(err):
		return err
	case it.is(jobKind) && it.finishedJob():
		it.detail = "it is left suspended, so as not to run again: its status was refused (" + string(apierrors.ReasonForError(err)) + ")"
	case !it.is(cronJobKind):
		it.detail = "it is back without its status, which was refused (" + string(apierrors.ReasonForError(err)) + ")"
	}
	return nil
}

// resume lets a Job or a CronJob go on, unless it was suspended before, or would run again.
func (u *Undo) resume(ctx context.Context, it *item) error {
	if !it.startsSuspended() || flagAt(it.saved, "spec", "suspend") || it.is(jobKind) && it.finishedJob() && it.detail != "" {
		return nil
	}
	return u.patch(ctx, it, `{"spec":{"suspend":false}}`)
}
