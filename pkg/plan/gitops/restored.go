package gitops

import (
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// manager is what deployed an object, and may deploy it again.
type manager struct {
	*plan.Object        // nil if it cannot be seen
	name         string // what the object's marks call it, for that case
	later        string // when it puts the object back, if not by itself
	suspend      string // the merge patch that stops it from doing so
	cascades     bool   // deleting it would delete the object
}

// restoredBy returns a Review hook that marks the objects whose manager outlives them.
// Nothing here changes what goes, so managerOf must make only optional reads.
func restoredBy(managerOf func(*plan.Object) *manager) func(*plan.Node) {
	return func(n *plan.Node) {
		// What was in a system's own bookkeeping is no longer wanted by that system.
		if n.Run.Diagnosing || n.Parent != nil && n.Parent.Part {
			return
		}
		switch m := managerOf(n.Object); {
		case m == nil:
		case m.Object == nil:
			if n.IsTarget() {
				n.Warn(plan.Finding{
					Code:    "MayComeBack",
					Message: fmt.Sprintf("These are marked as deployed by %s, which cannot be seen in this cluster. If it exists, it may put them back.", m.name),
				})
			}
		case m.Terminating() || n.Run.Doomed(m.Object) != nil:
		case m.later != "":
			n.Note(fmt.Sprintf("%s puts it back %s", m, m.later))
		default:
			m.restores(n)
		}
	}
}

func (m *manager) restores(n *plan.Node) {
	remedy, instead := "Remove them from its source.", ""
	if m.suspend != "" {
		remedy = "Remove them from its source, or suspend it first:\n" + m.Command("patch", "--type=merge", "-p", m.suspend)
	}
	if m.cascades {
		instead = m.Command("cascade delete")
	}
	n.Warn(plan.Finding{Code: "ComesBack", Message: fmt.Sprintf("%s is not part of this delete, and will try to put these back.", m), Remedy: remedy})
	// Nothing comes back into a Namespace that has gone, unless that does too.
	if namespace, _ := n.Cluster.Optional().Get(plan.NamespaceKind, "", n.Namespace); n.Run.Doomed(namespace) == nil {
		n.ComesBack(m.String(), instead)
	}
}
