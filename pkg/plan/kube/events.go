package kube

import (
	"cmp"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

type event struct {
	InvolvedObject           struct{ UID types.UID }
	Reason, Message          string
	LastTimestamp, EventTime time.Time
}

func (e *event) at() time.Time { return cmp.Or(e.LastTimestamp, e.EventTime) }

// noteEvents adds to a diagnosis each object's latest warning since its delete.
func noteEvents(n *plan.Node) {
	if !n.Run.Diagnosing || !n.Terminating() {
		return
	}
	type scope string
	namespace := cmp.Or(n.Namespace, "default") // where Events about cluster-scoped objects go
	latest := plan.Memo(n.Cluster, scope(namespace), func() map[types.UID]*event {
		latest := map[types.UID]*event{}
		warnings, _ := n.Cluster.Optional().Select(Event, namespace, "type=Warning")
		for _, o := range warnings {
			if e, known := plan.Peek[event](o); known {
				if other := latest[e.InvolvedObject.UID]; other == nil || other.at().Before(e.at()) {
					latest[e.InvolvedObject.UID] = e
				}
			}
		}
		return latest
	})[n.UID]
	if latest != nil && (latest.at().IsZero() || !latest.at().Before(n.Since)) {
		n.Note(fmt.Sprintf("Event %s: %s", latest.Reason, latest.Message))
	}
}
