package kube

import (
	"fmt"
	"slices"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

type pod struct {
	Metadata struct {
		DeletionTimestamp          *time.Time
		DeletionGracePeriodSeconds *int64
	}
	Spec struct {
		NodeName                      string
		TerminationGracePeriodSeconds *int64
		SchedulingGroup               struct{ PodGroupName string }
		Volumes                       []struct {
			Name                  string
			PersistentVolumeClaim *struct{ ClaimName string }
			Ephemeral, EmptyDir   *struct{}
		}
	}
	Status struct {
		snapshot.Status
		Phase string
	}
}

func (p *pod) finished() bool { return p.Status.Phase == "Succeeded" || p.Status.Phase == "Failed" }

type node struct {
	Spec   struct{ Taints []taint }
	Status snapshot.Status
}

type taint struct{ Key string }

// scheduledIn returns the Pods of a namespace that have a Node. Only they are ever read whole.
func scheduledIn(c *snapshot.Cluster, namespace string) []*snapshot.Object {
	return c.Select(Pod, namespace, "spec.nodeName!=").Found
}

// running returns a Pod if it has a grace period that only its kubelet can end.
func running(o *snapshot.Object) *pod {
	type scope string
	scheduled := snapshot.Memo(o.Cluster, scope(o.Namespace), func() map[*snapshot.Object]bool {
		set := map[*snapshot.Object]bool{}
		for _, o := range scheduledIn(o.Cluster.Optional(), o.Namespace) {
			set[o] = true
		}
		return set
	})
	if !scheduled[o] {
		return nil
	}
	whole, known := snapshot.DecodeOptional[pod](o)
	if !known {
		return nil
	}
	if grace := whole.Metadata.DeletionGracePeriodSeconds; grace != nil {
		if *grace == 0 {
			return nil
		}
	} else if grace = whole.Spec.TerminationGracePeriodSeconds; whole.finished() || grace != nil && *grace == 0 {
		return nil
	}
	return whole
}

func deletePod(d *plan.Deletion) {
	if !d.Link().NoGracePeriod {
		awaitKubelet(d, d.Object, func() *plan.Script { return d.Hold("kubelet") })
	}
}

// awaitKubelet waits until a Pod has stopped, in a script that is started only if
// there is something to wait for. A Node's delete ends the wait too.
func awaitKubelet(d *plan.Deletion, o *snapshot.Object, script func() *plan.Script) {
	whole := running(o)
	if whole == nil {
		return
	}
	name := whole.Spec.NodeName
	found := d.Cluster.Optional().Get(Node, "", name)
	host := found.Found
	waiting := api.Finding{Code: "GracePeriod", Message: "These wait for their kubelets to confirm that they have stopped."}
	if deadline := whole.Metadata.DeletionTimestamp; deadline != nil && deadline.Before(d.Sim.Now()) {
		waiting.Message = fmt.Sprintf("The grace period of these has ended, but the kubelet on Node/%s has not confirmed that they have stopped.", name)
		waiting.Remedy = api.Advise("Look at that Node and its kubelet:", api.Kubectl(d.Cluster.Context, "describe", "node/"+name))
	}
	if host == nil {
		if !found.Absent {
			script().Wait(plan.Briefly, waiting)
		}
		return
	}
	state, known := snapshot.DecodeOptional[node](host)
	switch {
	case known && !state.Status.Condition("Ready").True() && slices.Contains(state.Spec.Taints, taint{"node.kubernetes.io/out-of-service"}):
	case known && state.Status.Condition("Ready").Status == "Unknown":
		script().WaitForOr(api.Finding{
			Code:    "NodeLost",
			Message: fmt.Sprintf("%s has stopped reporting, so its kubelet cannot confirm that its Pods have stopped.", host),
			Remedy: api.Advise("Bring the Node back or, once its machine is surely off, mark it out of service:",
				api.Kubectl(d.Cluster.Context, "taint", "node", name, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute")),
		}, host)
	case d.Sim.AssumeStalled:
		script().WaitForOr(waiting, host)
	default:
		script().Wait(plan.Briefly, waiting)
	}
}

// NodeDeleted is the reason of a deleted Node's Pods.
const NodeDeleted api.Reason = "NodeDeleted"

// deleteNode is the Pod garbage collector, which acts about a minute after a Node is gone.
func deleteNode(d *plan.Deletion) {
	pods := d.Cluster.Select(Pod, "", "spec.nodeName="+d.Name).Found
	d.AfterGone().Delete(plan.Link{Reason: NodeDeleted, Detail: "about a minute after its Node", NoGracePeriod: true}, pods...)
}

func explainPod(d *plan.Deletion, finalizer string) (api.Finding, bool) {
	return api.Finding{
		Code:    api.NotDeleted,
		Message: "Kubernetes deletes these about a minute after their Node has gone.",
	}, finalizer == "" && d.Reason() == NodeDeleted
}

type mount struct {
	pod       *snapshot.Object
	ephemeral bool
}

// mounts returns the Pods that protect a claim: all that have a Node, finished or not.
func mounts(claim *snapshot.Object) []mount {
	type scope string
	return snapshot.Memo(claim.Cluster, scope(claim.Namespace), func() map[string][]mount {
		byClaim := map[string][]mount{}
		for _, o := range scheduledIn(claim.Cluster, claim.Namespace) {
			whole, known := snapshot.Decode[pod](o)
			if !known {
				continue
			}
			for _, v := range whole.Spec.Volumes {
				if v.PersistentVolumeClaim != nil {
					byClaim[v.PersistentVolumeClaim.ClaimName] = append(byClaim[v.PersistentVolumeClaim.ClaimName], mount{o, false})
				} else if v.Ephemeral != nil {
					byClaim[o.Name+"-"+v.Name] = append(byClaim[o.Name+"-"+v.Name], mount{o, true})
				}
			}
		}
		return byClaim
	})[claim.Name]
}
