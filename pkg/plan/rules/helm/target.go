package helm

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// A release that is a target is stood for by its latest record.

// findRelease looks in Secrets, which are Helm's default, and then in ConfigMaps.
func findRelease(c *snapshot.Cluster, release api.Ref) (record *snapshot.Object, err error) {
	inSecrets := Location{Storage: release.Namespace, Name: release.Name}
	inConfigMaps := inSecrets
	inConfigMaps.InConfigMaps = true
	for _, at := range []Location{inSecrets, inConfigMaps} {
		records := at.records(c)
		if len(records.Found) > 0 {
			return latest(records.Found), nil
		}
		if !records.Complete {
			unread := c.ReadError(c.Type(at.kind()), at.Storage, "")
			if unread == nil {
				return nil, nil // it is pending
			}
			err = cmp.Or(err, fmt.Errorf("cannot read the records of %s: %w", release, unread))
		}
	}
	return nil, err
}

func open(d *plan.Deletion) *Release {
	return LocationOf(d.Object).Open(d.Cluster, gitops.Inventory{Manager: d})
}

// uninstallTarget is the user's own helm.
func uninstallTarget(d *plan.Deletion) {
	if !d.Uninstalls() {
		return
	}
	r, s := open(d), d.Hold("helm")
	d.Note(fmt.Sprintf("revision %d of release %s, which helm uninstalls", revision(d.Object), r.Name))
	d.Needs("the Namespace of its records", d.Cluster.Namespace(d.Namespace))
	r.Uninstall(s, d.Policy(), false, func() { r.DeleteRecords(s) })
}

// warnOfLateHooks is for a pre-delete hook, such as a backup, that may expect objects which an earlier stage has taken.
func warnOfLateHooks(d *plan.Deletion) {
	if !d.Uninstalls() {
		return
	}
	r := open(d)
	if early := slices.DeleteFunc(gitops.Find(d.Cluster.Optional(), r.Recorded()), func(o *snapshot.Object) bool { return !d.GoneBefore(o) }); len(early) > 0 && len(r.hooksFor(preDelete)) > 0 {
		d.Warn(api.Finding{
			Code:    gitops.DeleteHook,
			Message: fmt.Sprintf("These go in an earlier stage, and so before the pre-delete hooks of release %s have run.", r.Name),
			Remedy:  api.Advise("If the hooks need them, or delete them themselves, add --verbatim."),
		}.About(plan.Refs(early...)...))
	}
}

func upgradeTarget(d *plan.Deletion, s *plan.Script) error { return open(d).Upgrade(s) }

// remainsOf finds an uninstall that has not finished, and what one has left terminating. Helm marks no Pod, but most charts do.
func remainsOf(c *snapshot.Cluster, gone api.Ref) (remains []*snapshot.Object) {
	if !gone.IsRelease() {
		return nil
	}
	if record, _ := findRelease(c, gone); record != nil && record.Labels.Get("status") == "uninstalling" {
		remains = append(remains, record)
	}
	return append(remains, gitops.Remains(c, gone, func(o *snapshot.Object) bool {
		namespace, name := ReleaseOf(o)
		return name == gone.Name && namespace == gone.Namespace ||
			o.Namespace == gone.Namespace && o.Labels.Get("app.kubernetes.io/instance") == gone.Name && o.Ownerless()
	})...)
}

// explainRecord says where an uninstall stands. Helm writes a hook's phase into the record before it waits.
func explainRecord(d *plan.Deletion, finalizer string) (api.Finding, bool) {
	if finalizer != "" || d.Labels.Get("status") != "uninstalling" {
		return api.Finding{}, false
	}
	r := open(d)
	f := api.Finding{
		Code:    "UninstallUnfinished",
		Message: fmt.Sprintf("The uninstall of Helm release %s/%s has begun, and has not finished.", r.Storage, r.Name),
		Remedy:  api.Advise("Unless helm is still running, run it again:", api.Kubectl(d.Cluster.Context, "cascade", "delete", "--release="+r.Name, "-n", r.Storage)),
	}
	for _, h := range r.hooksFor(preDelete, postDelete) {
		if found := r.find(d.Cluster.Optional(), h.items); len(found) > 0 && (h.LastRun.Phase == "Running" || h.LastRun.Phase == "Failed") {
			f.Code, f.Message = gitops.DeleteHook, fmt.Sprintf("The uninstall of Helm release %s/%s stands at its hook %s.", r.Storage, r.Name, found[0])
			f.Remedy = append(api.Advise("See what the hook is doing:", found[0].Command("describe")), f.Remedy...)
		}
	}
	return f, true
}
