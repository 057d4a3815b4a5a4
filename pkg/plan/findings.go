package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Warn records something that only may hang, or that may surprise.
// Here and elsewhere, a finding that names no object is about this one.
func (d *Deletion) Warn(f api.Finding) { d.Sim.warnings.add(d.about(f)) }

// Warn records a warning that names its own objects.
func (sim *Simulation) Warn(f api.Finding) { sim.warnings.add(f) }

// Gap records something unknown that could change what goes.
func (d *Deletion) Gap(f api.Finding) {
	d.uninformed = true
	d.Sim.gaps.add(d.about(f))
}

// Refuse records that the request cannot do what it promises. No flag overrides it.
func (d *Deletion) Refuse(f api.Finding) {
	f.Final = true
	d.Sim.blockers.add(d.about(f))
}

// Block, in Survey, records harm that the delete does to the cluster. For a delete that is under way, it is only a warning.
func (d *Deletion) Block(f api.Finding) {
	if request := d.root.request; request == nil && !d.root.Prunes() || request != nil && request.Underway {
		d.Warn(f)
	} else {
		d.Sim.harm.add(d.about(f))
	}
}

// BlockUnlessAdded is Block for harm that is avoided by deleting one more object. It suggests the delete with all such objects.
func (d *Deletion) BlockUnlessAdded(f api.Finding, missing *snapshot.Object) {
	if !slices.Contains(d.Sim.missing, missing) {
		d.Sim.missing = append(d.Sim.missing, missing)
	}
	d.Sim.lacking = append(d.Sim.lacking, func() {
		f.Remedy = api.Advise(fmt.Sprintf("Delete %s too, and all goes in the order that works:", missing), d.Sim.deleteWith(d.Sim.missing...)...)
		d.Block(f)
	})
}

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
	if d.Sim.Going(maker.Object) || d.Sim.Doomed(d.Cluster.Optional().Get(api.NamespaceKind, "", d.Namespace).Found) != nil {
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

// Refs names objects, for a finding.
func Refs(objects ...*snapshot.Object) (refs []api.Ref) {
	for _, o := range objects {
		refs = append(refs, o.Ref())
	}
	return refs
}

func (d *Deletion) about(f api.Finding) api.Finding {
	if len(f.Objects) == 0 {
		return f.About(d.Ref())
	}
	return f
}

// findings merges findings that say the same, and keeps their order.
type findings struct {
	list  []api.Finding
	index map[findingKey]int
	seen  map[concern]bool
}

type findingKey struct {
	code    api.Code
	message string
}

type concern struct {
	finding int
	object  api.ID
}

func (s *findings) add(f api.Finding) {
	if s.index == nil {
		s.index, s.seen = map[findingKey]int{}, map[concern]bool{}
	}
	key, objects := findingKey{f.Code, f.Message}, f.Objects
	i, found := s.index[key]
	if !found {
		f.Objects = nil
		i, s.list = len(s.list), append(s.list, f)
		s.index[key] = i
	}
	s.list[i].Final = s.list[i].Final || f.Final
	for _, ref := range objects {
		if c := (concern{i, ref.ID()}); !s.seen[c] {
			s.seen[c] = true
			s.list[i].Objects = append(s.list[i].Objects, ref)
		}
	}
}

func (s *findings) has(f api.Finding) bool {
	_, found := s.index[findingKey{f.Code, f.Message}]
	return found
}
