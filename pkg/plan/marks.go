package plan

import (
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// MarkRoutine says that nobody will miss the object, so that a screen need only count it.
func (d *Deletion) MarkRoutine() { d.routine = true }

// MarkCopy says that a federation makes the object from one of its hub's, so that undo leaves it to that.
func (d *Deletion) MarkCopy() { d.copy = !d.IsTarget() }

// LosesHubLabel says that a federation takes this label off a copy that it keeps, so that undo puts it back.
func (sim *Simulation) LosesHubLabel(kept *snapshot.Object, label string) {
	if d := sim.find(kept); d != nil {
		d.hubLabel = label
	}
}

// Note adds a remark to the object's line.
func (d *Deletion) Note(text string) {
	if text != "" && !slices.Contains(d.notes, text) {
		d.notes = append(d.notes, text)
	}
}

// Maker is what would make a deleted object again.
type Maker struct {
	// Object is nil if it is no object of this cluster.
	Object *snapshot.Object
	// Name is how to call it, if not by its Object's name.
	Name string
	// Instead are commands that remove the object for good. They must not take more than its own delete does.
	Instead []api.Command
}

// ComesBack, in Review, marks the object as one that will be made again, unless its maker or its Namespace goes too.
func (d *Deletion) ComesBack(maker Maker) {
	d.maker = maker.Object
	if d.Sim.Going(maker.Object) || d.Sim.Doomed(d.Cluster.Namespace(d.Namespace)) != nil {
		return
	}
	if maker.Name == "" {
		maker.Name = maker.Object.String()
	}
	var commands []string
	for _, command := range maker.Instead {
		commands = append(commands, d.Sim.Suggest(command).String())
	}
	d.recreated = &api.Recreated{By: maker.Name, Instead: strings.Join(commands, " && ")}
}
