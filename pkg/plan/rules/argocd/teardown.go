package argocd

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// teardown is Argo CD's work on one deleted Application.
type teardown struct {
	*plan.Deletion
	gitops.Inventory
	app *application
}

func newTeardown(d *plan.Deletion, app *application) teardown {
	return teardown{d, gitops.Inventory{Manager: d, Items: app.items(anyResource), Remote: !app.Spec.Destination.local()}, app}
}

func (t teardown) installation() *installation {
	return gitops.Settings[installation](t.Cluster, t.app.home(t.Object), "argocd-cm")
}

// task is the work behind one finalizer.
type task struct {
	finalizer string
	write     func(*plan.Script)
}

// deleteApplication follows the application controller, which works through its finalizers in a fixed order.
func deleteApplication(d *plan.Deletion) {
	app, known := snapshot.Decode[application](d.Object)
	if !known {
		return
	}
	t := newTeardown(d, app)
	cascade := slices.DeleteFunc(slices.Clone(d.Finalizers), func(name string) bool { return !cascades(name) })
	if len(cascade) == 0 {
		t.Leave("it has no finalizer " + resourcesFinalizer)
	} else if t.SwitchedOff(withoutFinalizers(d.Object, cascade)) {
		t.refuseUnderSet()
		for _, name := range cascade {
			d.Hold(name) // it is gone by then, so no controller has to release it
		}
		cascade = nil
	}
	hooked := slices.ContainsFunc(d.Finalizers, func(name string) bool {
		return strings.HasPrefix(name, preDeleteFinalizer) || strings.HasPrefix(name, postDeleteFinalizer)
	})
	if hooked && !t.Remote {
		gitops.NeedsNamespace(d, d.Cluster, app.Spec.Destination.Namespace)
	}
	if len(cascade) > 0 || hooked {
		t.run(cascade)
	}
}

func (t teardown) run(cascade []string) {
	argo := t.installation()
	project, obstacle := t.readProject(argo)
	tasks := []task{{preDeleteFinalizer, t.hook("PreDelete", true)}}
	if len(cascade) > 0 {
		c, dest := t.reach(argo, project)
		write := t.cascade(t.permitted(c, dest, argo, project), cascadePolicies[cascade[0]], t.impersonation(c, dest, argo, project))
		for _, name := range cascade {
			tasks = append(tasks, task{name, write})
		}
	}
	tasks = append(tasks, task{postDeleteFinalizer, t.hook("PostDelete", len(cascade) == 0)},
		task{preDeleteFinalizer + "/cleanup", func(*plan.Script) {}}, task{postDeleteFinalizer + "/cleanup", func(*plan.Script) {}})
	tasks = slices.DeleteFunc(tasks, func(work task) bool { return !t.HasFinalizer(work.finalizer) })

	// Each finalizer waits for all the work before it, so that all name the same cause.
	for i, last := range tasks {
		s := t.Finalizer(last.finalizer, argoCD)
		t.preconditions(s, obstacle)
		for _, earlier := range tasks[:i+1] {
			earlier.write(s)
		}
		if c := t.app.Status.Condition("DeletionError"); c.Type != "" && t.Terminating() && obstacle == nil {
			t.Finalizer(last.finalizer, argoCD).Wait(plan.Briefly, gitops.Failing(t.Deletion, argoCD, c))
		}
	}
}

func (t teardown) preconditions(s *plan.Script, obstacle *api.Finding) {
	if skip, _ := strconv.ParseBool(t.Annotation(skipReconcile)); skip {
		s.Wait(plan.UntilFixed, api.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("Argo CD ignores %s, which has the annotation %s.", t.Deletion, skipReconcile),
			Remedy:  api.Advise("Remove it:", t.Command("annotate", skipReconcile+"-")),
		})
	}
	if obstacle != nil {
		s.Wait(plan.UntilFixed, *obstacle)
	}
	if t.app.Operation != nil {
		state, howLong := t.app.Status.OperationState, plan.Briefly
		if state.Phase == "Running" && strings.HasPrefix(state.Message, "waiting for") { // that has no time-out
			howLong = plan.UntilResumed
		}
		s.Wait(howLong, api.Finding{
			Code:    "SyncRunning",
			Message: strings.TrimSuffix(fmt.Sprintf("Argo CD finishes the running sync of %s before it deletes anything: %s", t.Deletion, state.Message), ": ") + ".",
			Remedy:  api.Advise("Wait, or end the sync:", t.argocd("terminate-op")),
		})
	}
}

func (t teardown) argocd(verb string) api.Command {
	return api.Command{Args: []string{"argocd", "app", verb, t.Namespace + "/" + t.Name}}
}

// hook is a blocker once it has been called, and until then only may hang.
func (t teardown) hook(name string, due bool) func(*plan.Script) {
	return func(s *plan.Script) {
		f := api.Finding{
			Code:    gitops.DeleteHook,
			Message: fmt.Sprintf("%s has %s hooks, which run under every policy and may hold it until they have succeeded. What they do cannot be seen.", t.Deletion, name),
			Remedy:  api.Advise("See the hooks:", t.argocd("get")),
		}
		switch failure := t.app.Status.Condition("DeletionError"); {
		case t.Terminating() && due && failure.Type != "":
			s.Wait(plan.UntilResumed, gitops.Failing(t.Deletion, argoCD, failure))
		case t.Terminating() && due:
			s.Wait(plan.UntilResumed, f)
		case !t.Sim.Diagnosing:
			t.Warn(f)
		}
	}
}

// withoutFinalizers is Argo CD's own way to delete without a cascade.
func withoutFinalizers(o *snapshot.Object, cascade []string) api.Switch {
	patch := func(finalizers []string) string {
		list, _ := json.Marshal(finalizers) // strings always marshal
		return fmt.Sprintf(`{"metadata":{"finalizers":%s}}`, list)
	}
	s := api.Switch{
		Object: o.Ref(), What: "remove finalizer " + strings.Join(cascade, ", "),
		Patch: patch(slices.DeleteFunc(slices.Clone(o.Finalizers), cascades)), Undo: patch(o.Finalizers),
	}
	for _, name := range slices.Sorted(maps.Keys(cascadePolicies)) {
		s.Until = append(s.Until, api.Condition{Object: o.Ref(), Path: fmt.Sprintf(`{.metadata.finalizers[?(@==%q)]}`, name)})
	}
	return s
}
