package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// leftBehind returns what stays although nobody asked for that and nothing needs it, with the delete that takes it too.
func (sim *Simulation) leftBehind() *api.Finding {
	var left []*snapshot.Object
	for _, d := range sim.order {
		asked := sim.KeepData || d.parent != nil && d.parent.KeepsMembers() || sim.Policy == api.Orphan
		if d.state == spared && !d.unknown && !asked && slices.Contains([]api.Reason{api.LeftBehind, api.Retained, api.Unused}, d.link.Reason) {
			left = append(left, d.Object)
		}
	}
	if len(left) == 0 {
		return nil
	}
	f := api.Finding{Code: api.Code(api.LeftBehind), Message: "These stay.", Remedy: api.Advise("To delete them too:", sim.deleteWith(left...)...)}
	return &sim.advised([]api.Finding{f.About(Refs(left...)...)})[0]
}

// targets returns the objects that the user named.
func (sim *Simulation) targets() (targets []*snapshot.Object) {
	for _, r := range slices.Concat(sim.stages...) {
		if r.request.IsTarget() {
			targets = append(targets, r.object)
		}
	}
	return targets
}

// deleteWith returns this delete's command with more targets. Where they do not all fit one command, it is for the new ones alone.
func (sim *Simulation) deleteWith(more ...*snapshot.Object) []api.Command {
	if together := sim.deleteCommands(append(sim.targets(), more...)); len(together) == 1 {
		return together
	}
	return sim.deleteCommands(more)
}

// Without suggests this delete without the targets that take some objects which must stay.
func (sim *Simulation) Without(mustStay []*Deletion) api.Remedy {
	leftOut := sets.New[*snapshot.Object]()
	for _, d := range mustStay {
		leftOut.Insert(d.target())
	}
	targets := slices.DeleteFunc(sim.targets(), leftOut.Has)
	if len(targets) == 0 {
		return nil
	}
	return api.Advise("Leave them out:", sim.deleteCommands(targets)...)
}
