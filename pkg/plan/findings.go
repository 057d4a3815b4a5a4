package plan

import (
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/internal/group"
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
	d.Sim.omissions = append(d.Sim.omissions, omission{d, f, missing})
}

// omission is harm that a deletion does because another object does not go too.
type omission struct {
	deletion *Deletion
	harm     api.Finding
	missing  *snapshot.Object
}

func (sim *Simulation) reportOmissions() {
	if len(sim.omissions) == 0 {
		return
	}
	var missing []*snapshot.Object
	for _, same := range group.By(sim.omissions, func(o omission) *snapshot.Object { return o.missing }) {
		missing = append(missing, same[0].missing)
	}
	commands := sim.deleteWith(missing...)
	for _, o := range sim.omissions {
		o.harm.Remedy = api.Advise(fmt.Sprintf("Delete %s too, and all goes in the order that works:", o.missing), commands...)
		o.deletion.Block(o.harm)
	}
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
