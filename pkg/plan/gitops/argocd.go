package gitops

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

var applicationKind = schema.GroupKind{Group: "argoproj.io", Kind: "Application"}

const (
	argoCD              = "Argo CD"
	resourcesFinalizer  = "resources-finalizer.argocd.argoproj.io"
	preDeleteFinalizer  = "pre-delete-finalizer.argocd.argoproj.io"
	postDeleteFinalizer = "post-delete-finalizer.argocd.argoproj.io"
	deletionApproved    = "argocd.argoproj.io/deletion-approved"
	skipReconcile       = "argocd.argoproj.io/skip-reconcile"
)

var cascadePolicies = map[string]plan.Policy{
	resourcesFinalizer:                 plan.Foreground,
	resourcesFinalizer + "/foreground": plan.Foreground,
	resourcesFinalizer + "/background": plan.Background,
}

func cascades(finalizer string) bool { return cascadePolicies[finalizer] != "" }

type application struct {
	Operation *struct{}
	Spec      struct {
		Project     string
		Destination destination
		SyncPolicy  struct {
			SyncOptions []string
			Automated   *struct {
				Enabled  *bool
				SelfHeal bool
			}
		}
	}
	Status struct {
		plan.Status
		ControllerNamespace string
		Resources           []resource
	}
}

type resource struct {
	Group, Version, Kind, Namespace, Name string
	Status                                string
	Hook, RequiresPruning                 bool
	RequiresDeletionConfirmation          bool
}

func anyResource(resource) bool { return true }

// items returns the listed resources that pass a test.
func (a *application) items(wanted func(resource) bool) (items []item) {
	for _, r := range a.Status.Resources {
		if wanted(r) {
			items = append(items, item{schema.GroupVersionKind{Group: r.Group, Version: r.Version, Kind: r.Kind}, r.Namespace, r.Name})
		}
	}
	return items
}

// home is the namespace of the Argo CD that runs the Application.
func (a *application) home(o *plan.Object) string {
	return cmp.Or(a.Status.ControllerNamespace, o.Namespace)
}

func (a *application) project() string { return cmp.Or(a.Spec.Project, "default") }

// teardown is Argo CD's work on one deleted Application.
type teardown struct {
	*plan.Node
	inventory
	app *application
}

// stage is the work behind one finalizer.
type stage struct {
	finalizer string
	write     func(*plan.Script)
}

// deleteApplication follows the application controller, which works through its finalizers in a fixed order.
func deleteApplication(n *plan.Node) {
	if !n.Is(applicationKind) {
		return
	}
	app, known := plan.Decode[application](n.Object)
	if !known {
		return
	}
	t := teardown{n, inventory{n, app.items(anyResource), !app.Spec.Destination.local()}, app}
	cascade := slices.DeleteFunc(slices.Clone(n.Finalizers), func(name string) bool { return !cascades(name) })
	if len(cascade) == 0 {
		t.leave("it has no finalizer " + resourcesFinalizer)
	} else if t.switchedOff(withoutFinalizers(n.Object, cascade)) {
		for _, name := range cascade {
			n.Hold(name) // it is gone by then, so no controller has to release it
		}
		cascade = nil
	}
	hooked := slices.ContainsFunc(n.Finalizers, func(name string) bool {
		return strings.HasPrefix(name, preDeleteFinalizer) || strings.HasPrefix(name, postDeleteFinalizer)
	})
	if len(cascade) > 0 || hooked {
		t.run(cascade)
	}
}

func (t teardown) run(cascade []string) {
	argo := settings[installation](t.Cluster, t.app.home(t.Object), "argocd-cm")
	project, obstacle := t.readProject(argo)
	stages := []stage{{preDeleteFinalizer, t.hook("PreDelete", true)}}
	if len(cascade) > 0 {
		tracked := t.permitted(argo, project)
		write := t.cascade(tracked, cascadePolicies[cascade[0]])
		for _, name := range cascade {
			stages = append(stages, stage{name, write})
		}
	}
	stages = append(stages, stage{postDeleteFinalizer, t.hook("PostDelete", len(cascade) == 0)},
		stage{preDeleteFinalizer + "/cleanup", func(*plan.Script) {}}, stage{postDeleteFinalizer + "/cleanup", func(*plan.Script) {}})
	stages = slices.DeleteFunc(stages, func(s stage) bool { return !t.Has(s.finalizer) })

	// Each finalizer waits for all the work before it, so that all name the same cause.
	for i, last := range stages {
		s := t.Finalizer(last.finalizer, argoCD)
		t.preconditions(s, obstacle)
		for _, earlier := range stages[:i+1] {
			earlier.write(s)
		}
		if c := t.app.Status.Condition("DeletionError"); c.Type != "" && t.Terminating() {
			t.Finalizer(last.finalizer, argoCD).Expect(failing(t.Node, argoCD, c))
		}
	}
}

func (t teardown) preconditions(s *plan.Script, obstacle *plan.Finding) {
	if skip, _ := strconv.ParseBool(t.Annotations.Get(skipReconcile)); skip {
		s.Block(plan.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("Argo CD ignores %s, which has the annotation %s.", t.Node, skipReconcile),
			Remedy:  "Remove it:\n" + t.Command("annotate", skipReconcile+"-"),
		})
	}
	if obstacle != nil {
		s.Block(*obstacle)
	}
	if t.app.Operation != nil {
		s.Expect(plan.Finding{
			Code:    "SyncRunning",
			Message: fmt.Sprintf("Argo CD finishes the running sync of %s before it deletes anything.", t.Node),
			Remedy:  "Wait, or end the sync:\n" + t.argocd("terminate-op"),
		})
	}
}

func (t teardown) argocd(verb string) string {
	return plan.Shell("argocd", "app", verb, t.Namespace+"/"+t.Name)
}

// hook is a blocker once it has been called, and until then only may hang.
func (t teardown) hook(name string, due bool) func(*plan.Script) {
	return func(s *plan.Script) {
		f := plan.Finding{
			Code:    DeleteHook,
			Message: fmt.Sprintf("%s stays until its %s hooks have succeeded. What they do cannot be seen.", t.Node, name),
			Remedy:  "See the hooks:\n" + t.argocd("get"),
		}
		if t.Terminating() && due {
			s.Pause(f)
		} else if !t.Run.Diagnosing {
			t.Warn(f)
		}
	}
}

// withoutFinalizers is Argo CD's own way to delete without a cascade.
func withoutFinalizers(o *plan.Object, cascade []string) plan.Switch {
	patch := func(finalizers []string) string {
		list, _ := json.Marshal(finalizers) // strings always marshal
		return fmt.Sprintf(`{"metadata":{"finalizers":%s}}`, list)
	}
	s := plan.Switch{
		Object: o.Ref(), What: "remove finalizer " + strings.Join(cascade, ", "),
		Patch: patch(slices.DeleteFunc(slices.Clone(o.Finalizers), cascades)), Undo: patch(o.Finalizers),
	}
	for _, name := range slices.Sorted(maps.Keys(cascadePolicies)) {
		s.Until = append(s.Until, plan.Condition{Object: o.Ref(), Path: fmt.Sprintf(`{.metadata.finalizers[?(@==%q)]}`, name)})
	}
	return s
}
