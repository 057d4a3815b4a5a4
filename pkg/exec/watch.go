package exec

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

const (
	manyNamespaces = 16              // beyond this, one watch covers a type in all of them
	deniedFor      = 5 * time.Second // time enough for a credential to be renewed
)

// stream is one watch and the objects that depend on it.
type stream struct {
	objects []*object
	trouble error     // why it has no news
	denied  time.Time // since when that has been a refusal, which waiting does not cure
}

// blind reports whether the stream's objects can no longer be seen.
func (s *stream) blind() bool { return !s.denied.IsZero() && time.Since(s.denied) > deniedFor }

type collection struct {
	context   string
	resource  schema.GroupVersionResource
	namespace string
}

// watch starts a stream for each collection that holds an open object.
func (r *run) watch(ctx context.Context) {
	streams, spread, definitions := map[collection]*stream{}, map[collection]map[string]bool{}, map[[2]string]bool{}
	for _, o := range r.ledger.order {
		if o.Reason == plan.NotSeen && o.isOpen() {
			r.lose(o, o.Detail)
		}
		if o.GroupKind() == plan.DefinitionKind {
			definitions[[2]string{o.Context, o.Name}] = true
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
			o.stream = cmp.Or(streams[key], &stream{})
			streams[key], o.stream.objects = o.stream, append(o.stream.objects, o)
		}
	}
	for key, s := range streams {
		follow := cluster.Stream{
			Namespace: key.namespace, ByName: len(s.objects) == 1 && s.objects[0].Reason == plan.Requested,
			Custom: definitions[[2]string{key.context, key.resource.GroupResource().String()}],
		}
		for _, o := range s.objects {
			follow.Objects = append(follow.Objects, o.Ref)
		}
		go r.Clusters.Follow(ctx, follow, func(news cluster.Sighting) {
			r.post(func() {
				if ctx.Err() == nil {
					r.sighted(s, news)
				}
			})
		})
	}
}

func (r *run) sighted(s *stream, news cluster.Sighting) {
	if r.troubled(s, news.Err) {
		return
	}
	ref := s.objects[0].Ref
	listed := map[*object]bool{}
	for i := range news.Objects {
		live := &news.Objects[i]
		ref.Namespace, ref.Name, ref.UID = live.Namespace, live.Name, live.UID
		o := r.ledger.objects[ref.ID()]
		if o == nil && (news.Gone || live.Terminating) {
			o = r.late(s, ref, live)
		}
		switch {
		case o == nil || o.state == gone:
		case news.Gone:
			r.went(o)
		default:
			listed[o] = true
			r.changed(o, live)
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
		r.emit(Event{Type: Trouble, Message: fmt.Sprintf("cannot follow %s in %s, trying again: %v", first.Resource, first.Context, err)})
	}
	s.trouble = err
	return err != nil
}

// late takes on an object that is being deleted and is not in the plan, if all its
// owners are. Whether one that is merely there will go is for the planner to say, in the sweep.
func (r *run) late(s *stream, ref plan.Ref, live *cluster.Live) *object {
	notOurs := func(owner metav1.OwnerReference) bool {
		o := r.ledger.objects[plan.ID{Context: ref.Context, UID: owner.UID}]
		return o == nil || o.state == abandoned || o.Fate == plan.Unknown
	}
	if len(live.Owners) == 0 || r.plan.Policy == plan.Orphan || slices.ContainsFunc(live.Owners, notOurs) {
		return nil
	}
	o := r.appeared(plan.Entry{Ref: ref, Fate: plan.Deleted, Reason: plan.OwnerDeleted, Parent: &plan.ID{Context: ref.Context, UID: live.Owners[0].UID}})
	o.stream, s.objects = s, append(s.objects, o)
	return o
}

func (r *run) appeared(e plan.Entry) *object {
	e.Assist = "" // it was never approved, so it is the collector's alone
	o := r.ledger.add(e)
	o.late = true
	r.emit(Event{Type: Appeared, Object: &o.Ref, Message: "appeared after the plan"})
	r.countRecreation(o)
	return o
}

func (r *run) changed(o *object, live *cluster.Live) {
	o.live = live
	if live.Terminating && o.state == present {
		o.state = terminating
		r.stall.moved()
		r.emit(Event{Type: Terminating, Object: &o.Ref})
	}
	r.consider(o)
}

func (r *run) went(o *object) {
	r.ledger.close(o, gone)
	r.stall.moved()
	r.emit(Event{Type: Gone, Object: &o.Ref})
	r.consider(o)
	if o.purges {
		r.due = append(r.due, r.requestsAfter(o.ID())...)
	}
}

// lose stops waiting for an object whose end cannot be seen.
func (r *run) lose(o *object, why string) {
	r.ledger.close(o, abandoned)
	r.emit(Event{Type: Unseen, Object: &o.Ref, Message: why})
}
