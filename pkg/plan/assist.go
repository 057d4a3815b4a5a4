package plan

import (
	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Assist says that the garbage collector deletes the object with this policy, so that the client may do so sooner.
func (d *Deletion) Assist(policy api.Policy) { d.assist = policy }

// NoAssist leaves the object to its controller, whatever any rule says before or after.
func (d *Deletion) NoAssist() { d.noAssist = true }

// AssistContents says, in Review, that this container's controller deletes these in background, once no object of
// the type first, if there is one, is left in their namespace. The client may then do so sooner.
//
// The controller deletes a collection at a time, and stops at the first object that is denied.
// So where one object is left to the controller, all of its type are.
func (d *Deletion) AssistContents(contents []*snapshot.Object, first *snapshot.Type) {
	guarded := map[*snapshot.Type]bool{}
	for _, o := range contents {
		if inside := d.Sim.Reached(o); inside != nil && (inside.noAssist || inside.denial != nil) {
			guarded[o.Type] = true
		}
	}
	atOnce := &api.Emptying{Container: d.Ref().ID()}
	later := atOnce
	if first != nil {
		later = &api.Emptying{Container: atOnce.Container, After: &api.Ref{
			Context: d.Cluster.Context, APIVersion: first.APIVersion(), Kind: first.Kind, Resource: first.Resource, Namespace: d.Name,
		}}
	}
	for _, o := range contents {
		if inside := d.Sim.Doomed(o); inside != nil && inside.parent == d && inside.link.Contained && !guarded[o.Type] {
			if inside.assist, inside.emptying = api.Background, later; o.Type == first {
				inside.emptying = atOnce
			}
		}
	}
}
