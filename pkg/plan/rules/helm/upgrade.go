package helm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Upgrade adds to a script what helm upgrade deletes: what its hooks replace, and what the deployed revision has and
// the new manifests lack. Unlike an uninstall, it spares only an object whose live annotation says exactly "keep".
func (r *Release) Upgrade(s *plan.Script) error {
	d := r.Manager
	if r.current != nil && strings.HasPrefix(r.current.Labels.Get("status"), "pending") {
		return fmt.Errorf("another operation on Helm release %s/%s is in progress, so what an upgrade would start from is not settled", r.Storage, r.Name)
	}
	deployed := latest(slices.DeleteFunc(slices.Clone(r.records), func(o *snapshot.Object) bool { return o.Labels.Get("status") != "deployed" }))
	if r.read(cmp.Or(deployed, r.current)); r.absent {
		d.Gap(r.missing("Without one, it is installed anew, and nothing is pruned."))
	}
	var manifests []api.Manifest
	var hooks []hook
	for _, m := range d.Sim.Manifests {
		if h := hookOf(m); len(h.Events) == 0 {
			manifests = append(manifests, m)
		} else if !r.NoHooks {
			hooks = append(hooks, h)
		}
	}
	var managed []*snapshot.Object
	if r.stored != nil && r.current.Labels.Get("status") != "uninstalled" {
		managed = gitops.Find(r.Cluster, r.Recorded())
	}
	dropped, err := gitops.Placement{Default: r.Namespace}.Dropped(r.Cluster, manifests, managed)
	r.runHooks(s, hooks, "pre-upgrade", gitops.Pruned)
	for _, o := range dropped {
		if o.Annotation(ResourcePolicy) == "keep" {
			d.Keep(gitops.Exempt, ResourcePolicy+": keep", o)
		} else {
			s.Delete(gitops.PruneLink(api.Background), o)
		}
	}
	r.runHooks(s, hooks, "post-upgrade", gitops.Pruned)
	return err
}
