package kube

import (
	"cmp"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

type event struct {
	InvolvedObject           struct{ UID types.UID }
	Reason, Message          string
	LastTimestamp, EventTime time.Time
}

func (e *event) at() time.Time { return cmp.Or(e.LastTimestamp, e.EventTime) }

// noteEvents adds to a diagnosis each object's latest warning since its delete.
func noteEvents(d *plan.Deletion) {
	type scope string
	namespace := cmp.Or(d.Namespace, "default") // where Events about cluster-scoped objects go
	latest := snapshot.Memo(d.Cluster, scope(namespace), func() map[types.UID]*event {
		latest := map[types.UID]*event{}
		warnings := d.Cluster.Optional().Select(Event, namespace, "type=Warning").Found
		for _, o := range warnings {
			if e, known := snapshot.DecodeOptional[event](o); known {
				if other := latest[e.InvolvedObject.UID]; other == nil || other.at().Before(e.at()) {
					latest[e.InvolvedObject.UID] = e
				}
			}
		}
		return latest
	})[d.UID]
	if latest != nil && (latest.at().IsZero() || !latest.at().Before(d.Since)) {
		d.Note(fmt.Sprintf("Event %s: %s", latest.Reason, latest.Message))
	}
}
