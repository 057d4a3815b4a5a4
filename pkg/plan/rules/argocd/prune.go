package argocd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// pruneApplication is a sync that prunes. Unlike a delete it takes CRDs, pays no heed to Delete=false or to
// Helm's resource policy, and leaves alone an object that has only copied another's tracking annotation.
func pruneApplication(d *plan.Deletion, s *plan.Script) error {
	app, known := snapshot.Decode[application](d.Object)
	if !known {
		return nil
	}
	t := newTeardown(d, app)
	argo := t.installation()
	project, obstacle := t.readProject(argo)
	if obstacle != nil {
		s.Wait(plan.UntilFixed, *obstacle)
	}
	c, dest := t.reach(argo, project)
	if c == nil {
		return nil
	}
	// What is tracked and was never to be touched is of no interest here, so it is not listed.
	managed := slices.DeleteFunc(t.tracked(c, argo), func(o *snapshot.Object) bool {
		return t.untouchable(o, dest, argo, project) != "" || isHook(o) || !namesItself(o) || t.madeAsDestination(o)
	})
	kustomize := app.Spec.Source.Kustomize
	placement := gitops.Placement{Default: cmp.Or(app.Spec.Destination.Namespace, d.Namespace), Override: kustomize.Namespace, Prefix: kustomize.NamePrefix, Suffix: kustomize.NameSuffix}
	dropped, err := placement.Dropped(c, d.Sim.Manifests, managed)
	if auto := app.Spec.SyncPolicy.Automated; auto == nil || !auto.Prune || auto.Enabled != nil && !*auto.Enabled {
		d.Note("it does not prune by itself: these go at the first sync that does")
	}
	t.prune(s, dropped)
	return err
}

func (t teardown) prune(s *plan.Script, dropped []*snapshot.Object) {
	var first, last, unconfirmed []*snapshot.Object
	for _, o := range dropped {
		switch {
		case t.option(o, "Prune") == "false":
			t.Keep(gitops.Exempt, "sync option Prune=false", o)
			continue
		case t.option(o, "PruneLast") == "true":
			last = append(last, o)
		default:
			first = append(first, o)
		}
		if t.option(o, "Prune") == "confirm" {
			unconfirmed = append(unconfirmed, o)
		}
	}
	if len(unconfirmed) > 0 {
		t.Warn(api.Finding{Code: confirmationNeeded, Message: "These have Prune=confirm: the sync waits until someone confirms their deletion."}.About(plan.Refs(unconfirmed...)...))
	}
	policy, err := api.ParsePolicy(t.option(nil, "PrunePropagationPolicy"))
	if err != nil {
		policy = api.Foreground
	}
	for _, wave := range append(inWaves(first), last) {
		s.DeleteAndWait(gitops.PruneLink(policy), wave...)
	}
}

func isHook(o *snapshot.Object) bool {
	return o.HasAnnotation("argocd.argoproj.io/hook") || o.HasAnnotation("helm.sh/hook") && o.Annotation("helm.sh/hook") != "crd-install"
}

// namesItself reports whether an object's tracking annotation, if it has one, is for that very object.
func namesItself(o *snapshot.Object) bool {
	if trackingID(o) == "" {
		return true
	}
	parts := strings.SplitN(o.Annotation(trackingAnnotation), ":", 3)
	namespace, name, _ := strings.Cut(parts[2], "/")
	return parts[1] == o.Type.Group+"/"+o.Type.Kind && name == o.Name && (o.Namespace == "" || namespace == o.Namespace)
}

// madeAsDestination recognises the Namespace that Argo CD makes and labels itself, although no manifest has it.
func (t teardown) madeAsDestination(o *snapshot.Object) bool {
	return o.Is(api.NamespaceKind) && o.Name == t.app.Spec.Destination.Namespace && t.app.Spec.SyncPolicy.ManagedNamespaceMetadata != nil
}
