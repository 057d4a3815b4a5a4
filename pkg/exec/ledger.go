package exec

import (
	"slices"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// ledger tracks every object that has to go.
type ledger struct {
	objects map[api.ID]*object
	order   []*object // each after its parent
	open    int       // how many are being waited for

	wasTerminating map[api.ID]bool // when the plan was made; never changed, so any goroutine may read it
}

type object struct {
	api.Entry
	state    state
	children []*object
	seen     *cluster.Metadata
	stream   *stream
	late     bool // it was not in the plan
	assisted bool
}

type state uint8

const (
	scheduled state = iota // for a stage that has not begun
	present
	terminating
	gone
	abandoned // no longer waited for, and not seen to go
)

func (o *object) isOpen() bool { return o.state == present || o.state == terminating }

func newLedger(p *api.Plan) *ledger {
	l := &ledger{objects: map[api.ID]*object{}, wasTerminating: map[api.ID]bool{}}
	requested := map[api.ID]bool{}
	for _, request := range p.Requests {
		requested[request.Object.ID()] = true
	}
	for _, e := range p.Objects {
		// A target that the plan expects to be refused is asked for all the same, and then has to go.
		if e.AtRisk() || requested[e.ID()] {
			l.add(e)
		}
		if !e.Since.IsZero() {
			l.wasTerminating[e.ID()] = true
		}
	}
	return l
}

func (l *ledger) add(e api.Entry) *object {
	o := &object{Entry: e}
	l.objects[e.ID()], l.order = o, append(l.order, o)
	if parent := l.parent(o); parent != nil {
		parent.children = append(parent.children, o)
	}
	return o
}

// begin starts to wait for a stage's objects.
func (l *ledger) begin(entries []api.Entry) {
	for _, e := range entries {
		if o := l.objects[e.ID()]; o.state == scheduled {
			l.set(o, present)
		}
	}
}

func (l *ledger) set(o *object, to state) {
	if o.isOpen() {
		l.open--
	}
	if o.state = to; o.isOpen() {
		l.open++
	}
}

// abandonCascade stops waiting for a target that was not deleted, and for all that follows from it.
func (l *ledger) abandonCascade(target api.ID) {
	for below := []*object{l.objects[target]}; len(below) > 0; {
		o := below[0]
		if below = append(below[1:], o.children...); o.state != gone {
			l.set(o, abandoned)
		}
	}
}

// forget takes an object off the ledger, as if it had never been on it.
func (l *ledger) forget(o *object) {
	l.set(o, abandoned)
	l.order = slices.DeleteFunc(l.order, func(other *object) bool { return other == o })
}

func (l *ledger) parent(o *object) *object {
	if o.Parent == nil {
		return nil
	}
	return l.objects[*o.Parent]
}

func (l *ledger) entries(keep func(*object) bool) (entries []api.Entry) {
	for _, o := range l.order {
		if keep(o) {
			entries = append(entries, o.Entry)
		}
	}
	return entries
}

func (l *ledger) remaining() []api.Entry { return l.entries((*object).isOpen) }

func (l *ledger) gone() []api.Entry {
	return l.entries(func(o *object) bool { return o.state == gone })
}

// allGone passes over objects whose fate the plan could not tell: that was approved, and waiting cannot settle it.
func (l *ledger) allGone(entries []api.Entry) bool {
	return !slices.ContainsFunc(entries, func(e api.Entry) bool { return l.objects[e.ID()].state != gone && e.Fate != api.Unknown })
}

func (l *ledger) notGone() (refs []api.Ref) {
	for _, o := range l.order {
		if o.state != gone {
			refs = append(refs, o.Ref)
		}
	}
	return refs
}

func (l *ledger) progress() (clusters []api.Progress) {
	for _, o := range l.order {
		i := slices.IndexFunc(clusters, func(p api.Progress) bool { return p.Context == o.Context })
		if i < 0 {
			i, clusters = len(clusters), append(clusters, api.Progress{Context: o.Context})
		}
		clusters[i].Total++
		if o.state == gone {
			clusters[i].Gone++
		}
	}
	return clusters
}
