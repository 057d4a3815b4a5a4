package helm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

const (
	preDelete  = "pre-delete"
	postDelete = "post-delete"
)

// hook is a manifest that Helm creates around an install, an upgrade or an uninstall. It is no part of the release.
type hook struct {
	Events   []string
	Policies []string               `json:"delete_policies"`
	LastRun  struct{ Phase string } `json:"last_run"`

	items []gitops.Item
}

// hookOf reads a manifest's annotations. One that is no hook has no events.
func hookOf(m api.Manifest) hook {
	list := func(key string) []string { return text.Items(strings.ToLower(m.Annotations[key])) }
	return hook{
		Events: list("helm.sh/hook"), Policies: list("helm.sh/hook-delete-policy"),
		items: []gitops.Item{{Kind: m.Kind.WithVersion(""), Namespace: m.Namespace, Name: m.Name}},
	}
}

// runHooks adds to a script what an event's hooks delete: each takes the place of an object that has its name, or is cleared away once it has run.
func (r *Release) runHooks(s *plan.Script, hooks []hook, event string, reason api.Reason) {
	for _, h := range hooks {
		link := plan.Link{Reason: reason, Detail: "a " + event + " hook: Helm deletes it, and makes a new one", Policy: api.Background}
		cleared := slices.Contains(h.Policies, "hook-succeeded")
		if cleared {
			link.Detail = "a " + event + " hook, which Helm deletes"
		}
		if slices.Contains(h.Events, event) && (cleared || len(h.Policies) == 0 || slices.Contains(h.Policies, "before-hook-creation")) {
			s.DeleteAndWait(link, slices.DeleteFunc(r.find(r.Cluster, h.items), plan.Kinds(api.CRDKind))...)
		}
	}
}

// hooksFor returns the release's hooks for any of these events.
func (r *Release) hooksFor(events ...string) []hook {
	if r.stored == nil || r.NoHooks {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(r.stored.hooks), func(h hook) bool {
		return !slices.ContainsFunc(h.Events, func(event string) bool { return slices.Contains(events, event) })
	})
}

// hooksCanRun warns of delete hooks, gives them somewhere to run, and reports whether the uninstall gets past them.
func (r *Release) hooksCanRun() bool {
	d, can := r.Manager, true
	for _, h := range r.hooksFor(preDelete, postDelete) {
		d.Warn(api.Finding{
			Code:    gitops.DeleteHook,
			Message: fmt.Sprintf("Helm release %s/%s has delete hooks, and one that fails holds up the uninstall. What they do cannot be seen.", r.Namespace, r.Name),
		})
		for _, i := range inNamespace(h.items, r.Namespace) {
			namespace := gitops.NeedsNamespace(d, r.Cluster, i.Namespace)
			can = can && (!slices.Contains(h.Events, preDelete) || gitops.ActsBefore(d, namespace))
		}
	}
	return can
}

// needHookNamespace holds a script at post-delete hooks whose Namespace the uninstall itself has deleted.
func (r *Release) needHookNamespace(s *plan.Script, deleted []*snapshot.Object) {
	for _, h := range r.hooksFor(postDelete) {
		for _, i := range inNamespace(h.items, r.Namespace) {
			t := r.Cluster.Type(i.Kind.GroupKind())
			if t != nil && t.Namespaced && slices.Contains(deleted, r.Cluster.Namespace(i.Namespace)) {
				s.Wait(plan.UntilFixed, api.Finding{
					Code:    gitops.HookHasNoNamespace,
					Message: fmt.Sprintf("Helm release %s/%s deletes Namespace/%s, and then fails, since a post-delete hook is to run there.", r.Namespace, r.Name, i.Namespace),
					Remedy:  api.Advise("Upgrade it so that the Namespace has " + ResourcePolicy + ": keep, or uninstall it without its hooks."),
				})
			}
		}
	}
}
