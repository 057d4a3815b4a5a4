package argocd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	trackingAnnotation = "argocd.argoproj.io/tracking-id"
	instanceLabel      = "app.kubernetes.io/instance"
)

// trackingID returns the Application that an object's annotation names. A delete
// ignores the rest of the value, so it also takes an object with a copied annotation.
func trackingID(o *snapshot.Object) string {
	instance, rest, _ := strings.Cut(o.Annotation(trackingAnnotation), ":")
	if kind, name, _ := strings.Cut(rest, ":"); strings.Count(kind, "/") != 1 || strings.Count(name, "/") != 1 {
		return ""
	}
	return instance
}

// instance is the Application's name in tracking marks.
func (t teardown) instance() string {
	if t.Namespace == t.app.home(t.Object) {
		return t.Name
	}
	return t.Namespace + "_" + t.Name
}

// permitted returns the tracked objects that Argo CD sees and the project lets it touch.
func (t teardown) permitted(c *snapshot.Cluster, dest destination, argo *installation, project *project) []*snapshot.Object {
	if c == nil {
		return nil
	}
	listed := gitops.SetOf(t.Items)
	return slices.DeleteFunc(t.tracked(c, argo), func(o *snapshot.Object) bool {
		why := t.untouchable(o, dest, argo, project)
		if why != "" && (!owned(o) || listed[gitops.IdentityOf(o)]) { // the others only inherited the mark
			t.Keep(gitops.Exempt, why, o)
		}
		return why != ""
	})
}

// untouchable says why Argo CD never touches a tracked object, if it does not.
func (t teardown) untouchable(o *snapshot.Object, dest destination, argo *installation, project *project) string {
	switch {
	case owned(o):
		return "Argo CD leaves an object to its owner"
	case !argo.watches(o.Type, dest.Server):
		return "Argo CD does not watch its kind"
	case !project.permits(o, dest):
		return "not permitted by AppProject/" + t.app.project()
	default:
		return t.outOfReach(o, dest, project)
	}
}

// owned counts the owners that Argo CD infers too.
func owned(o *snapshot.Object) bool {
	return len(o.Owners) > 0 || o.Is(kube.Endpoints) ||
		o.Is(kube.Secret) && o.HasAnnotation("kubernetes.io/service-account.uid") ||
		o.Type.Kind == "ClusterServiceVersion" && o.HasAnnotation("olm.operatorGroup")
}

// tracked returns the objects with the Application's mark, of which its status may list only some.
func (t teardown) tracked(c *snapshot.Cluster, argo *installation) []*snapshot.Object {
	byLabel := func() []*snapshot.Object { return t.marked(c, argo.labelKey()) }
	if argo.Data.TrackingMethod == "label" {
		return byLabel()
	}
	annotated := slices.DeleteFunc(t.marked(c, ""), func(o *snapshot.Object) bool {
		return argo.Data.ID != "" && o.Annotation("argocd.argoproj.io/installation-id") != argo.Data.ID
	})
	if argo.Data.TrackingMethod != "" || len(annotated) > 0 {
		return annotated
	}
	// The default was the label until Argo CD 3.0. Anything may set that label, but only
	// an Argo CD that tracks by it calls an object without the annotation Synced.
	labelled := byLabel()
	includes := func(wanted func(resource) bool) bool {
		listed := gitops.SetOf(t.app.items(wanted))
		return slices.ContainsFunc(labelled, func(o *snapshot.Object) bool {
			return listed[gitops.IdentityOf(o)] && !o.HasAnnotation(trackingAnnotation)
		})
	}
	doubt := api.Finding{
		Code:    gitops.ObjectsUnknown,
		Message: fmt.Sprintf("These go with %s if Argo CD tracks by label, as it does before 3.0. Its ConfigMap argocd-cm does not say.", t.Deletion),
	}
	if includes(func(r resource) bool { return r.Status != "OutOfSync" }) || includes(anyResource) && t.Race(doubt) {
		return labelled
	}
	return nil
}

// marked returns the objects that name the Application in a label or, given none, in the annotation.
func (t teardown) marked(c *snapshot.Cluster, label string) []*snapshot.Object {
	type byMark string
	markOf := func(o *snapshot.Object) string { return o.Labels.Get(label) }
	if label == "" {
		markOf = trackingID
	}
	objects := slices.Clone(snapshot.Memo(c, byMark(label), func() map[string][]*snapshot.Object {
		return group.Index(c.Scan("").Found, func(o *snapshot.Object) []string { return []string{markOf(o)} })
	})[t.instance()])
	// Someone who may not list a type everywhere may still read what the status names.
	unlisted := slices.DeleteFunc(slices.Clone(t.Items), func(i gitops.Item) bool {
		served := c.Type(i.Kind.GroupKind())
		return served == nil || c.ReadError(served, "", "") == nil
	})
	return append(objects, slices.DeleteFunc(gitops.Find(c, unlisted), func(o *snapshot.Object) bool { return markOf(o) != t.instance() })...)
}

// remainsOf finds what an Application has left terminating, as one that was deleted without its finalizer does.
func remainsOf(c *snapshot.Cluster, gone api.Ref) []*snapshot.Object {
	if gone.GroupKind() != applicationKind {
		return nil
	}
	return gitops.Remains(c, gone, func(o *snapshot.Object) bool {
		return slices.Contains([]string{gone.Name, gone.Namespace + "_" + gone.Name}, trackingID(o))
	})
}

// applicationOf finds the Application that wants an object. A label counts only
// if an Application of that name lists the object.
func applicationOf(o *snapshot.Object) *gitops.Manager {
	annotated := trackingID(o)
	instance := cmp.Or(annotated, o.Labels.Get("argocd.argoproj.io/instance"), o.Labels.Get(instanceLabel))
	if instance == "" || owned(o) {
		return nil
	}
	candidates := applicationsNamed(o.Cluster, instance)
	for _, candidate := range candidates {
		app, known := snapshot.DecodeOptional[application](candidate)
		wanted := func() []gitops.Item { return app.items(func(r resource) bool { return !r.Hook && !r.RequiresPruning }) }
		if !known || annotated == "" && !app.Spec.Destination.local() || !gitops.Lists(candidate, wanted, o) {
			continue
		}
		m := &gitops.Manager{Object: candidate}
		if candidate.Controller() == nil { // an ApplicationSet would undo the edit
			m.Suspend = `{"spec":{"syncPolicy":{"automated":null}}}`
		}
		if auto := app.Spec.SyncPolicy.Automated; auto == nil || !auto.SelfHeal || auto.Enabled != nil && !*auto.Enabled {
			m.Later = "at its next sync"
		}
		return m
	}
	if annotated != "" && len(candidates) == 0 {
		return &gitops.Manager{Name: "Argo CD's Application " + annotated}
	}
	return nil
}

func applicationsNamed(c *snapshot.Cluster, instance string) []*snapshot.Object {
	type byInstance struct{}
	return snapshot.Memo(c, byInstance{}, func() map[string][]*snapshot.Object {
		return group.Index(c.Optional().List(applicationKind, "").Found, func(o *snapshot.Object) []string { return []string{o.Name, o.Namespace + "_" + o.Name} })
	})[instance]
}
