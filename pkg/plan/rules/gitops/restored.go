package gitops

import (
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Manager is what deployed an object, and may deploy it again.
type Manager struct {
	*snapshot.Object        // nil if it cannot be seen
	Name             string // what the object's marks call it, for that case
	Later            string // when it puts the object back, if not by itself
	Suspend          string // the merge patch that stops it from doing so
	Reinstalls       bool   // it installs its Helm release again at once, if that is uninstalled
}

// RestoredBy returns a Review hook that marks the objects whose manager outlives them.
// Nothing here changes what goes, so managerOf must make only optional reads.
func RestoredBy(managerOf func(*snapshot.Object) *Manager) func(*plan.Deletion) {
	return func(d *plan.Deletion) {
		// What was in a system's own bookkeeping is no longer wanted by that system.
		if d.Parent() != nil && d.Parent().Link().Bookkeeping {
			return
		}
		uninstalled := d.Uninstalls() || d.Parent() != nil && d.Parent().Uninstalls()
		switch m := managerOf(d.Object); {
		case m == nil:
		case d.Root().Prunes() && (m.Object == nil || m.Object == d.Root().Object || m.Later != ""):
		case m.Object == nil:
			if d.IsTarget() || uninstalled {
				d.Warn(api.Finding{
					Code:    "MayComeBack",
					Message: fmt.Sprintf("These are marked as deployed by %s, which cannot be seen in this cluster. If it exists, it may put them back.", m.Name),
				})
			}
		case d.Sim.Going(m.Object):
			d.ComesBack(plan.Maker{Object: m.Object}) // it does not, but if it has to go early it goes through that
		case uninstalled && m.Reinstalls:
			d.Warn(api.Finding{
				Code: "ComesBack", Message: fmt.Sprintf("%s manages this release, and will install it again.", m),
				Remedy: api.Advise("Delete that instead, or remove it from its source:", m.Command("cascade delete")),
			}.About(d.Root().Ref()))
			d.ComesBack(plan.Maker{Object: m.Object})
		case m.Later != "":
			d.Note(fmt.Sprintf("%s puts it back %s", m, m.Later))
		default:
			remedy := api.Advise("Remove them from its source.")
			if m.Suspend != "" {
				remedy = api.Advise("Remove them from its source, or suspend it first:", m.Command("patch", "--type=merge", "-p", m.Suspend))
			}
			d.Warn(api.Finding{Code: "ComesBack", Message: fmt.Sprintf("%s is not part of this delete, and will try to put these back.", m), Remedy: remedy})
			d.ComesBack(plan.Maker{Object: m.Object})
		}
	}
}
