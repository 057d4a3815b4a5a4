package helm

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Uninstall adds helm uninstall to a script, but for the records: the pre-delete hooks, the manifest, the post-delete
// hooks, and then whatever follows. Waits says that the uninstall gives the objects some time to go.
func (r *Release) Uninstall(s *plan.Script, policy api.Policy, waits bool, then func()) {
	d := r.Manager
	if !r.installed() || !r.hooksCanRun() {
		then()
		return
	}
	objects := r.doomed()
	r.As.Requires(s, "delete", gitops.ItemsOf(slices.Concat(objects, r.records)))
	r.runHooks(s, r.hooksFor(preDelete), preDelete, ReleaseUninstalled)
	r.needKinds(s)
	gitops.DeleteUntilAccepted(d, s, plan.Link{Reason: ReleaseUninstalled, Policy: policy}, objects, waits, func() {
		r.As.KeepsItsRights(s, objects, r.records, func([]*snapshot.Object) api.Remedy {
			return api.Advise("Give the account its rights by a binding outside the release.")
		})
		r.needHookNamespace(s, objects)
		r.runHooks(s, r.hooksFor(postDelete), postDelete, ReleaseUninstalled)
		then()
	})
}

// installed reports whether an uninstall finds anything to do.
func (r *Release) installed() bool {
	d := r.Manager
	switch {
	case r.absent:
		unknown := r.missing("Without one, an uninstall removes nothing.")
		d.Gap(unknown)
		return d.Race(unknown)
	case r.current == nil:
		return true
	default:
		return r.current.Labels.Get("status") != "uninstalled" && (r.current == d.Object || gitops.GoesBefore(d, "its release's record", r.current))
	}
}

func (r *Release) missing(so string) api.Finding {
	return api.Finding{
		Code:    gitops.ObjectsUnknown,
		Message: fmt.Sprintf("No record of Helm release %s/%s is found, so what goes with %s is unknown. %s", r.Storage, r.Name, r.Manager, so),
	}
}

// doomed returns the objects of the manifest that an uninstall deletes, and lists what stays.
func (r *Release) doomed() []*snapshot.Object {
	d, optional := r.Manager, r.Cluster.Optional()
	deleted, kept := r.contents()
	d.Keep(gitops.Exempt, "it has a "+ResourcePolicy, kept...)
	if r.stored != nil {
		d.Keep(gitops.Exempt, "Helm never deletes what is in a chart's crds folder", r.find(optional, r.stored.crds)...)
		for _, h := range r.stored.hooks {
			d.Keep(api.LeftBehind, "a hook, which is no part of the release", r.find(optional, h.items)...)
		}
	}
	return slices.DeleteFunc(deleted, func(o *snapshot.Object) bool {
		namespace, name := ReleaseOf(o)
		another := name != "" && (name != r.Name || namespace != r.Namespace)
		unmarked := d.Uninstalls() && (name == "" || o.Labels.Get(managedBy) != "Helm")
		return (another || unmarked) && !d.Race(api.Finding{
			Code:    gitops.ObjectsUnknown,
			Message: fmt.Sprintf("These are in Helm release %s/%s but are not marked as its own. Helm up to 4.2 deletes them, and later versions do not.", r.Namespace, r.Name),
		})
	})
}

// needKinds holds a script if the manifest has a kind that is not served: Helm then deletes nothing at all.
func (r *Release) needKinds(s *plan.Script) {
	if r.stored == nil {
		return
	}
	d, c, seen := r.Manager, r.Cluster, map[schema.GroupVersionKind]bool{}
	for _, i := range r.stored.deleted {
		if seen[i.Kind] {
			continue
		}
		seen[i.Kind] = true
		t := c.Type(i.Kind.GroupKind())
		served := t != nil && slices.Contains(t.Versions, i.Kind.Version) || t == nil && !c.Lacks(i.Kind.Group)
		if t != nil && strings.Contains(t.Group, ".") {
			crd := c.CRD(t).Found
			d.Needs("the CRD of one of its objects", crd)
			served = served && !d.GoneBefore(crd)
		}
		if !served {
			s.Wait(plan.UntilFixed, api.Finding{
				Code:    "KindNotServed",
				Message: fmt.Sprintf("Helm cannot uninstall release %s/%s: its manifest has a %s of %s, which the cluster does not serve.", r.Namespace, r.Name, i.Kind.Kind, i.Kind.GroupVersion()),
				Remedy:  api.Advise("Install that CRD again or, for an API that Kubernetes has removed, mend the release with the Helm plugin mapkubeapis."),
			})
		}
	}
}
