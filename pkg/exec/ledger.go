package exec

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// ledger tracks, by UID, every object that has to go.
type ledger struct {
	objects map[plan.ID]*object
	order   []*object // each after its parent
	open    int       // how many are still waited for
}

type object struct {
	plan.Entry
	state    state
	live     *cluster.Live
	stream   *stream
	late     bool // it was not in the plan
	assisted bool
	purges   bool // further requests wait for it to go
}

type state uint8

const (
	present state = iota
	terminating
	gone
	abandoned // no longer waited for, and not seen to go
)

func (o *object) isOpen() bool { return o.state < gone }

func newLedger(p *plan.Plan) *ledger {
	l := &ledger{objects: map[plan.ID]*object{}}
	for _, e := range p.Objects {
		if e.Goes() || e.Fate == plan.Unknown {
			l.add(e)
		}
	}
	for _, request := range p.Requests {
		if request.After != nil {
			l.objects[*request.After].purges = true
		}
	}
	return l
}

func (l *ledger) add(e plan.Entry) *object {
	o := &object{Entry: e}
	l.objects[e.ID()], l.order = o, append(l.order, o)
	l.open++
	return o
}

func (l *ledger) close(o *object, as state) {
	if o.isOpen() {
		l.open--
	}
	o.state = as
}

func (l *ledger) forget(o *object) {
	l.close(o, abandoned)
	l.order = slices.DeleteFunc(l.order, func(other *object) bool { return other == o })
}

func (l *ledger) parent(o *object) *object {
	if o.Parent == nil {
		return nil
	}
	return l.objects[*o.Parent]
}

func (l *ledger) entries(keep func(*object) bool) (entries []plan.Entry) {
	for _, o := range l.order {
		if keep(o) {
			entries = append(entries, o.Entry)
		}
	}
	return entries
}

func (l *ledger) remaining() []plan.Entry { return l.entries((*object).isOpen) }

func (l *ledger) gone() []plan.Entry {
	return l.entries(func(o *object) bool { return o.state == gone })
}

func (l *ledger) progress() (clusters []Progress) {
	for _, o := range l.order {
		i := slices.IndexFunc(clusters, func(p Progress) bool { return p.Context == o.Context })
		if i < 0 {
			i, clusters = len(clusters), append(clusters, Progress{Context: o.Context})
		}
		clusters[i].Total++
		if o.state == gone {
			clusters[i].Gone++
		}
	}
	return clusters
}
