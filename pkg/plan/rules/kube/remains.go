package kube

import (
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// RemainsOf finds what is left of a gone owner's cascade: the objects whose references dangle, and name it or a
// part of it. A Deployment's ReplicaSets and a CronJob's Jobs have usually gone too, but their names still tell.
func RemainsOf(c *snapshot.Cluster, gone api.Ref) (remains []*snapshot.Object) {
	if gone.IsRelease() {
		return nil
	}
	for _, o := range c.Scan(gone.Namespace).Found {
		pointsBack := func(ref snapshot.Owner) bool { return isOrWasPartOf(gone, ref, o) && o.Dangles(ref) }
		if slices.ContainsFunc(o.Owners, pointsBack) && (o.Terminating() || o.Ownerless()) {
			remains = append(remains, o)
		}
	}
	return remains
}

func isOrWasPartOf(gone api.Ref, ref snapshot.Owner, dependent *snapshot.Object) bool {
	suffix, derived := strings.CutPrefix(ref.Name, gone.Name+"-")
	switch {
	case ref.GroupKind() == gone.GroupKind():
		return ref.Name == gone.Name
	case !derived || ref.GroupKind().Group != gone.GroupKind().Group:
		return false
	case gone.Kind == "Deployment":
		return ref.Kind == "ReplicaSet" && suffix == dependent.Labels.Get("pod-template-hash")
	default:
		return gone.Kind == "CronJob" && ref.Kind == "Job" && strings.Trim(suffix, "0123456789") == ""
	}
}
