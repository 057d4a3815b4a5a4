package exec

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/cluster"
)

// The garbage collector deletes an object once each of its owners has gone or waits for its dependents.
// The planner predicts that. This is all that the executor knows of it, from what the watches show.

// owners is where an object's owners stand.
type owners struct {
	ours, others int     // how many this delete takes or may take, and how many it does not
	unsure       bool    // one of ours is not known to go
	live         *object // one of ours that the collector still counts as an owner
	waiting      bool    // one of ours is in a foreground delete
}

func (l *ledger) ownersOf(context string, seen *cluster.Metadata) (all owners) {
	for _, ref := range seen.Owners {
		owner := l.objects[api.ID{Context: context, UID: ref.UID}]
		if owner == nil || owner.state == abandoned {
			all.others++
			continue
		}
		all.ours++
		all.unsure = all.unsure || owner.Fate == api.Unknown
		if !owner.letGo() {
			all.live = owner
		} else if owner.state == terminating {
			all.waiting = true
		}
	}
	return all
}

// onlyOurs reports whether the object has owners, and this delete takes every one.
func (all owners) onlyOurs() bool { return all.ours > 0 && all.others == 0 }

// letGo reports whether the collector no longer counts the object as a live owner.
func (o *object) letGo() bool {
	return o.state == gone || o.state == terminating && api.PolicyOf(o.seen.Finalizers) == api.Foreground
}

// escaped reports whether an object that was to go with its owner has been orphaned or adopted since.
func (l *ledger) escaped(o *object) bool {
	if slices.ContainsFunc(o.seen.Owners, func(ref metav1.OwnerReference) bool { return slices.Contains(o.OtherOwners, ref.UID) }) {
		return false
	}
	all := l.ownersOf(o.Context, o.seen)
	// An owner that had gone before the plan was made is not on the ledger, so it counts among the others.
	return o.Reason == api.OwnerDeleted && all.ours == 0 && (all.others == 0 || l.parent(o) != nil)
}
