package flux

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// finalize starts the script behind a manager's finalizer, with what the manager's status says of the wait.
func (status fluxStatus) finalize(d *plan.Deletion) *plan.Script {
	if d.IsTarget() && d.Policy() == api.Foreground {
		d.SendBackground("under Foreground, Flux's first patch of its finalizer fails, and it does all of its work again")
	}
	s := d.Finalizer(fluxFinalizer, flux)
	switch ready := status.Condition("Ready"); {
	case !d.Terminating():
	case ready.Reason == "UninstallFailed" || ready.Reason == "PruneFailed":
		s.Wait(plan.Briefly, gitops.Failing(d, flux, ready))
		held := slices.DeleteFunc(gitops.Find(d.Cluster.Optional(), status.items()), func(o *snapshot.Object) bool {
			return !o.Terminating() || !labelledFor(d.Object, o) || o == d.Object || !d.Sim.Diagnosing
		})
		d.Finalizer(fluxFinalizer, flux).WaitFor(held...)
	case status.busy():
		s.Wait(plan.Briefly, api.Finding{
			Code:    "ReconciliationRunning",
			Message: fmt.Sprintf("Flux finishes its running work on %s before it deletes anything: %s", d, status.Condition("Reconciling").Message),
			Remedy:  api.Advise("Wait for that to succeed, or to time out."),
		})
	}
	return s
}

// busy reports whether Flux is at work on the manager, and so gets to its delete only later.
func (status fluxStatus) busy() bool {
	c := status.Condition("Reconciling")
	return c.True() && c.Reason == "Progressing" && !strings.Contains(c.Message, "uninstall")
}

// holds reports whether a field that makes Flux keep things is still there when Flux finalizes the manager.
// The Kustomization that deploys the manager takes off whatever kubectl has set, so while Flux is busy that is a race.
func (status fluxStatus) holds(d *plan.Deletion, field string) bool {
	if !status.busy() {
		return true
	}
	parent := kustomizationOf(d.Object)
	if parent == nil || parent.Object == nil || parent.Object == d.Object || parent.Later != "" || d.Sim.Going(parent.Object) ||
		d.Annotation(reconcileDisabled.Key) == reconcileDisabled.Value {
		return true
	}
	managers, known := snapshot.Decode[snapshot.FieldManagers](d.Object)
	if !known || slices.ContainsFunc(managers.OfSpec(field), func(manager string) bool { return !strings.HasPrefix(manager, "kubectl") }) {
		return true
	}
	// Where the objects were promised to stay, the client sets the field itself, and pins it.
	return !d.KeepsMembers() && !d.Race(api.Finding{
		Code:    api.Race,
		Message: fmt.Sprintf("A race: these stay only if Flux finalizes %s before %s takes off spec.%s, which kubectl has set.", d, parent, field),
		Remedy:  api.Advise("To be sure that they stay, use --policy=orphan."),
	})
}
