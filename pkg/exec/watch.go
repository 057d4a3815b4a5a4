package exec

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

const (
	manyNamespaces = 16              // beyond this, one watch covers a type in all of them
	deniedFor      = 5 * time.Second // time enough for a credential to be renewed
)

// stream is one watch and the objects that depend on it.
type stream struct {
	objects []*object
	byKey   map[api.Key]*object // a UID alone may be shared
	trouble error               // why it has no news
	denied  time.Time           // since when that has been a refusal, which waiting does not cure
}

func (s *stream) add(o *object) { o.stream, s.objects, s.byKey[o.Key()] = s, append(s.objects, o), o }

// blind reports whether the stream's objects can no longer be seen.
func (s *stream) blind() bool { return !s.denied.IsZero() && time.Since(s.denied) > deniedFor }

type collection struct {
	context   string
	resource  schema.GroupVersionResource
	namespace string
}

// watch starts a stream for each collection that holds an open object.
func (r *run) watch(ctx context.Context) {
	type definition struct{ context, name string }
	streams, spread, crds := map[collection]*stream{}, map[collection]map[string]bool{}, map[definition]bool{}
	for _, o := range r.ledger.order {
		if o.Reason == api.NotSeen && o.isOpen() {
			r.giveUpOn(o, o.Detail)
		}
		if o.GroupKind() == api.CRDKind {
			crds[definition{o.Context, o.Name}] = true
		}
		all := collection{o.Context, o.GroupVersionResource(), ""}
		if spread[all] == nil {
			spread[all] = map[string]bool{}
		}
		spread[all][o.Namespace] = true
	}
	for _, o := range r.ledger.order {
		key := collection{o.Context, o.GroupVersionResource(), ""}
		if len(spread[key]) <= manyNamespaces {
			key.namespace = o.Namespace
		}
		if o.isOpen() {
			if streams[key] == nil {
				streams[key] = &stream{byKey: map[api.Key]*object{}}
			}
			streams[key].add(o)
		}
	}
	for key, s := range streams {
		follow := cluster.Stream{
			Namespace: key.namespace, ByName: len(s.objects) == 1 && s.objects[0].Reason == api.Requested,
			Custom: crds[definition{key.context, key.resource.GroupResource().String()}],
		}
		for _, o := range s.objects {
			follow.Objects = append(follow.Objects, o.Ref)
		}
		go r.Client.Follow(ctx, follow, func(news cluster.Update) {
			r.post(func() {
				if ctx.Err() == nil {
					r.update(ctx, s, news)
				}
			})
		})
	}
}

// update takes in news from a stream.
func (r *run) update(ctx context.Context, s *stream, news cluster.Update) {
	if r.troubled(s, news.Err) {
		return
	}
	ref := s.objects[0].Ref
	listed := map[*object]bool{}
	for i := range news.Objects {
		seen := &news.Objects[i]
		ref.Namespace, ref.Name, ref.UID, ref.BorrowedUID = seen.Namespace, seen.Name, seen.UID, false
		o := s.byKey[ref.Key()]
		if o == nil && (news.Gone || seen.Terminating) {
			o = r.late(ctx, s, ref, seen)
		}
		switch {
		case o == nil || o.state == gone:
		case news.Gone:
			r.went(o)
		default:
			listed[o] = true
			r.changed(ctx, o, seen)
		}
	}
	if news.All {
		for _, o := range s.objects {
			// Where only the planned names can be read, absence says nothing of a late arrival.
			if !listed[o] && o.state != gone && (!news.OnlyNamed || !o.late) {
				r.went(o)
			}
		}
	}
}

// troubled records whether a stream has news, and reports each change of that.
func (r *run) troubled(s *stream, err error) bool {
	refused := apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) || errors.Is(err, cluster.ErrNotServed)
	if !refused {
		s.denied = time.Time{}
	} else if s.denied.IsZero() {
		s.denied = time.Now()
	}
	if err != nil && s.trouble == nil && slices.ContainsFunc(s.objects, (*object).isOpen) {
		first := s.objects[0]
		r.emit(api.Event{Type: api.EventTrouble, Message: fmt.Sprintf("cannot follow %s in %s, trying again: %v", first.Resource, first.Context, err)})
	}
	s.trouble = err
	return err != nil
}

// late takes on an object that is being deleted and is not in the plan, if all its
// owners are. Whether one that is merely there will go is for the planner to say, in the last look.
func (r *run) late(ctx context.Context, s *stream, ref api.Ref, seen *cluster.Metadata) *object {
	owners := r.ledger.ownersOf(ref.Context, seen)
	if r.ledger.objects[ref.ID()] != nil || r.plan.Policy == api.Orphan || !owners.onlyOurs() || owners.unsure {
		return nil
	}
	o := r.appeared(ctx, api.Entry{Ref: ref, Fate: api.Deleted, Reason: api.OwnerDeleted, Parent: &api.ID{Context: ref.Context, UID: seen.Owners[0].UID}})
	s.add(o)
	return o
}

func (r *run) appeared(ctx context.Context, e api.Entry) *object {
	e.Assist = "" // it was never approved, so it is the collector's alone
	o := r.ledger.add(e)
	o.late = true
	r.ledger.set(o, present)
	r.emit(api.Event{Type: api.EventAppeared, Object: &o.Ref, Message: "appeared after the plan"})
	r.countRecreation(ctx, o)
	return o
}

func (r *run) changed(ctx context.Context, o *object, seen *cluster.Metadata) {
	if o.seen = seen; seen.Terminating {
		r.switches.noteChange(o.ID())
	}
	if seen.Terminating && o.state == present {
		r.ledger.set(o, terminating)
		r.stall.moved()
		r.emit(api.Event{Type: api.EventTerminating, Object: &o.Ref})
		r.empty(ctx, o)
	}
	r.considerRelease(o)
	r.consider(o)
}

func (r *run) went(o *object) {
	r.ledger.set(o, gone)
	r.stall.moved()
	r.emit(api.Event{Type: api.EventGone, Object: &o.Ref})
	r.consider(o)
}

// giveUpOn stops waiting for an object whose end cannot be seen.
func (r *run) giveUpOn(o *object, why string) {
	r.ledger.set(o, abandoned)
	r.emit(api.Event{Type: api.EventUnseen, Object: &o.Ref, Message: why})
}
