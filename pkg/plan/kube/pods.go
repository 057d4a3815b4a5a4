package kube

import (
	"fmt"
	"slices"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

type pod struct {
	Metadata struct {
		DeletionTimestamp          *time.Time
		DeletionGracePeriodSeconds *int64
	}
	Spec struct {
		NodeName                      string
		TerminationGracePeriodSeconds *int64
		Volumes                       []struct {
			Name                  string
			PersistentVolumeClaim *struct{ ClaimName string }
			Ephemeral             *struct{}
		}
	}
	Status struct{ Phase string }
}

func (p *pod) finished() bool { return p.Status.Phase == "Succeeded" || p.Status.Phase == "Failed" }

type node struct {
	Spec   struct{ Taints []taint }
	Status plan.Status
}

type taint struct{ Key string }

// scheduledIn returns the Pods of a namespace that have a Node. Only they are ever read whole.
func scheduledIn(c *plan.Cluster, namespace string) []*plan.Object {
	pods, _ := c.Select(Pod, namespace, "spec.nodeName!=")
	return pods
}

// running returns a Pod if it has a grace period that only its kubelet can end.
func running(o *plan.Object) *pod {
	type scope string
	scheduled := plan.Memo(o.Cluster, scope(o.Namespace), func() map[*plan.Object]bool {
		set := map[*plan.Object]bool{}
		for _, o := range scheduledIn(o.Cluster.Optional(), o.Namespace) {
			set[o] = true
		}
		return set
	})
	if !scheduled[o] {
		return nil
	}
	whole, known := plan.Peek[pod](o)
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

func deletePod(n *plan.Node) {
	if n.Is(Pod) && !n.Forced {
		awaitKubelet(n, n.Object, func() *plan.Script { return n.Hold("kubelet") })
	}
}

// awaitKubelet waits until a Pod has stopped, in a script that is started only if
// there is something to wait for. A Node's delete ends the wait too.
func awaitKubelet(n *plan.Node, o *plan.Object, script func() *plan.Script) {
	whole := running(o)
	if whole == nil {
		return
	}
	name := whole.Spec.NodeName
	host, known := n.Cluster.Optional().Get(Node, "", name)
	waiting := plan.Finding{Code: "GracePeriod", Message: "These wait for their kubelets to confirm that they have stopped."}
	if deadline := whole.Metadata.DeletionTimestamp; deadline != nil && deadline.Before(n.Run.Now()) {
		waiting.Message = fmt.Sprintf("The grace period of these has ended, but the kubelet on Node/%s has not confirmed that they have stopped.", name)
		waiting.Remedy = "Look at that Node and its kubelet:\n" + plan.Shell("kubectl", "describe", "node/"+name, "--context", n.Cluster.Context)
	}
	if host == nil {
		if !known {
			script().Expect(waiting)
		}
		return
	}
	state, known := plan.Peek[node](host)
	switch {
	case known && !state.Status.Condition("Ready").True() && slices.Contains(state.Spec.Taints, taint{"node.kubernetes.io/out-of-service"}):
	case known && state.Status.Condition("Ready").Status == "Unknown":
		script().AwaitOr(plan.Finding{
			Code:    "NodeLost",
			Message: fmt.Sprintf("%s has stopped reporting, so its kubelet cannot confirm that its Pods have stopped.", host),
			Remedy: "Bring the Node back or, once its machine is surely off, mark it out of service:\n" +
				plan.Shell("kubectl", "taint", "node", name, "node.kubernetes.io/out-of-service=nodeshutdown:NoExecute", "--context", n.Cluster.Context),
		}, host)
	case n.Run.AssumeStalled:
		script().AwaitOr(waiting, host)
	default:
		script().Expect(waiting)
	}
}

// deleteNode is the Pod garbage collector, which acts about a minute after a Node is gone.
func deleteNode(n *plan.Node) {
	if n.Is(Node) {
		pods, _ := n.Cluster.Select(Pod, "", "spec.nodeName="+n.Name)
		n.AfterGone().Take(plan.Link{Reason: "NodeDeleted", Detail: "about a minute after its Node", Forced: true}, pods...)
	}
}

type mount struct {
	pod       *plan.Object
	ephemeral bool
}

// mounts returns the Pods that protect a claim: all that have a Node, finished or not.
func mounts(claim *plan.Object) []mount {
	type scope string
	return plan.Memo(claim.Cluster, scope(claim.Namespace), func() map[string][]mount {
		byClaim := map[string][]mount{}
		for _, o := range scheduledIn(claim.Cluster, claim.Namespace) {
			whole, known := plan.Decode[pod](o)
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
