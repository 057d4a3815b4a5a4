package gitops

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

const (
	trackingAnnotation = "argocd.argoproj.io/tracking-id"
	instanceLabel      = "app.kubernetes.io/instance"
)

// trackingID returns the Application that an object's annotation names. A delete
// ignores the rest of the value, so it also takes an object with a copied annotation.
func trackingID(o *plan.Object) string {
	instance, rest, _ := strings.Cut(o.Annotations.Get(trackingAnnotation), ":")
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
func (t teardown) permitted(argo *installation, project *project) []*plan.Object {
	c, d := t.reach(argo, project)
	if c == nil {
		return nil
	}
	listed := setOf(t.items)
	return slices.DeleteFunc(t.tracked(c, argo), func(o *plan.Object) bool {
		switch {
		case owned(o):
			if listed[identityOf(o)] { // the others only inherited the mark
				t.Keep(Exempt, "Argo CD leaves an object to its owner", o)
			}
		case !argo.watches(o.Type, d.Server):
			t.Keep(Exempt, "Argo CD does not watch its kind", o)
		case !project.permits(o, d):
			t.Keep(Exempt, "not permitted by AppProject/"+t.app.project(), o)
		default:
			return false
		}
		return true
	})
}

// owned counts the owners that Argo CD infers too.
func owned(o *plan.Object) bool {
	return len(o.Owners) > 0 || o.Is(kube.Endpoints) ||
		o.Is(kube.Secret) && o.Annotations.Has("kubernetes.io/service-account.uid") ||
		o.Type.Kind == "ClusterServiceVersion" && o.Annotations.Has("olm.operatorGroup")
}

// tracked returns the objects with the Application's mark, of which its status may list only some.
func (t teardown) tracked(c *plan.Cluster, argo *installation) []*plan.Object {
	byLabel := func() []*plan.Object { return t.marked(c, argo.labelKey()) }
	if argo.Data.TrackingMethod == "label" {
		return byLabel()
	}
	annotated := slices.DeleteFunc(t.marked(c, ""), func(o *plan.Object) bool {
		return argo.Data.ID != "" && o.Annotations.Get("argocd.argoproj.io/installation-id") != argo.Data.ID
	})
	if argo.Data.TrackingMethod != "" || len(annotated) > 0 {
		return annotated
	}
	// The default was the label until Argo CD 3.0. Anything may set that label, but only
	// an Argo CD that tracks by it calls an object without the annotation Synced.
	labelled := byLabel()
	includes := func(wanted func(resource) bool) bool {
		listed := setOf(t.app.items(wanted))
		return slices.ContainsFunc(labelled, func(o *plan.Object) bool { return listed[identityOf(o)] && !o.Annotations.Has(trackingAnnotation) })
	}
	doubt := plan.Finding{
		Code:    ObjectsUnknown,
		Message: fmt.Sprintf("These go with %s if Argo CD tracks by label, as it does before 3.0. Its ConfigMap argocd-cm does not say.", t.Node),
	}
	if includes(func(r resource) bool { return r.Status != "OutOfSync" }) || includes(anyResource) && t.Race(doubt) {
		return labelled
	}
	return nil
}

// marked returns the objects that name the Application in a label or, given none, in the annotation.
func (t teardown) marked(c *plan.Cluster, label string) []*plan.Object {
	type byMark string
	markOf := func(o *plan.Object) string { return o.Labels.Get(label) }
	if label == "" {
		markOf = trackingID
	}
	objects := slices.Clone(plan.Memo(c, byMark(label), func() map[string][]*plan.Object {
		index := map[string][]*plan.Object{}
		all, _ := c.Scan("")
		for _, o := range all {
			if mark := markOf(o); mark != "" {
				index[mark] = append(index[mark], o)
			}
		}
		return index
	})[t.instance()])
	// Someone who may not list a type everywhere may still read what the status names.
	unlisted := slices.DeleteFunc(slices.Clone(t.items), func(i item) bool {
		served := c.Type(i.kind.GroupKind())
		return served == nil || c.ListError(served, "") == nil
	})
	return append(objects, slices.DeleteFunc(find(c, unlisted), func(o *plan.Object) bool { return markOf(o) != t.instance() })...)
}

// applicationOf finds the Application that wants an object. A label counts only
// if an Application of that name lists the object.
func applicationOf(o *plan.Object) *manager {
	annotated := trackingID(o)
	instance := cmp.Or(annotated, o.Labels.Get("argocd.argoproj.io/instance"), o.Labels.Get(instanceLabel))
	if instance == "" || owned(o) {
		return nil
	}
	candidates := applicationsNamed(o.Cluster, instance)
	for _, candidate := range candidates {
		app, known := plan.Peek[application](candidate)
		wanted := func() []item { return app.items(func(r resource) bool { return !r.Hook && !r.RequiresPruning }) }
		if !known || annotated == "" && !app.Spec.Destination.local() || !lists(candidate, wanted, o) {
			continue
		}
		m := &manager{Object: candidate, cascades: slices.ContainsFunc(candidate.Finalizers, cascades)}
		if candidate.Controller() == nil { // an ApplicationSet would undo the edit
			m.suspend = `{"spec":{"syncPolicy":{"automated":null}}}`
		}
		if auto := app.Spec.SyncPolicy.Automated; auto == nil || !auto.SelfHeal || auto.Enabled != nil && !*auto.Enabled {
			m.later = "at its next sync"
		}
		return m
	}
	if annotated != "" && len(candidates) == 0 {
		return &manager{name: "Argo CD's Application " + annotated}
	}
	return nil
}

func applicationsNamed(c *plan.Cluster, instance string) []*plan.Object {
	type byInstance struct{}
	return plan.Memo(c, byInstance{}, func() map[string][]*plan.Object {
		index := map[string][]*plan.Object{}
		all, _ := c.Optional().List(applicationKind, "")
		for _, o := range all {
			for _, name := range []string{o.Name, o.Namespace + "_" + o.Name} {
				index[name] = append(index[name], o)
			}
		}
		return index
	})[instance]
}
