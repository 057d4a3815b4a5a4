package operators

import (
	"fmt"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

var leaseKind = schema.GroupKind{Group: "coordination.k8s.io", Kind: "Lease"}

// clockSkew is allowed between this machine and a Lease's holder.
const clockSkew = 30 * time.Second

type lease struct {
	Spec struct {
		HolderIdentity       string
		LeaseDurationSeconds int
		RenewTime            time.Time
	}
}

// leadership returns, in words, the state of the leader Lease that a suspect last
// renewed, or nothing. Such a Lease is held by one of its Pods, or named after
// it. A controller with no workload may run outside the cluster, and leave only its name.
func (q *inquiry) leadership(s suspect, now time.Time) (fresh bool, state string) {
	if s.account.Namespace == "" && !q.telling() {
		return false, ""
	}
	var latest time.Time
	leases := q.cluster.List(leaseKind, s.account.Namespace).Found
	for _, o := range leases {
		named := q.namedAfterManager(o.Name) || s.Object != nil && strings.HasPrefix(o.Name, s.Name)
		if !named && s.Object == nil {
			continue
		}
		l, known := snapshot.DecodeOptional[lease](o)
		if !known || !l.Spec.RenewTime.After(latest) || !named && !strings.HasPrefix(l.Spec.HolderIdentity, s.Name) {
			continue
		}
		latest = l.Spec.RenewTime
		fresh = l.Spec.HolderIdentity != "" && now.Sub(latest) < time.Duration(l.Spec.LeaseDurationSeconds)*time.Second+clockSkew
		state = fmt.Sprintf("leader Lease %s/%s is fresh", o.Namespace, o.Name)
		if !fresh {
			state = fmt.Sprintf("leader Lease %s/%s was last renewed at %s", o.Namespace, o.Name, latest.UTC().Format(time.RFC3339))
		}
	}
	return fresh, state
}
