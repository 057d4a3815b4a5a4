package clusterapi

import (
	"fmt"
	"slices"
	"strings"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

const (
	skipDrain  = machineFinalizer + "/exclude-node-draining"
	skipDetach = machineFinalizer + "/exclude-wait-for-node-volume-detach"

	budgetCode plan.Code = "DisruptionBudget"
)

var (
	budgetKind    = schema.GroupKind{Group: policyv1.GroupName, Kind: "PodDisruptionBudget"}
	drainRuleKind = schema.GroupKind{Group: group, Kind: "MachineDrainRule"}
)

// drain evicts a Node's Pods, then waits for its volumes to detach. The Node is nil if it cannot be seen.
func drain(n *plan.Node, s *plan.Script, node *plan.Object) {
	whole := read(n.Object)
	stage := whole.Status.stage()
	if !n.Annotations.Has(skipDrain) && stage.Reason != waitingForVolumes {
		pods := evictable(node)
		// A time-out ends the drain, and a rule may exempt any Pod from it.
		rules, known := n.Cluster.Optional().List(drainRuleKind, n.Namespace)
		sure := known && len(rules) == 0 && !whole.Spec.drainTimesOut()
		for _, o := range pods {
			switch f, held := heldByBudget(n, o); {
			case !held:
			case sure || stage.Reason == draining && strings.Contains(stage.Message, o.Namespace+"/"+o.Name):
				s.Pause(f)
			default:
				n.Warn(f)
			}
		}
		if stage.Reason == draining {
			s.Await(slices.DeleteFunc(slices.Clone(pods), func(o *plan.Object) bool { return !n.Run.Diagnosing || !o.Terminating() })...)
			s.Expect(reported(n, stage, "Draining", "is draining its Node", "To destroy the server with its Pods still running", skipDrain))
		}
		s.Take(plan.Link{Reason: Evicted, Detail: "evicted by the drain", Policy: plan.Background, Unchecked: true}, pods...)
	}
	if stage.Reason == waitingForVolumes {
		s.Expect(reported(n, stage, "VolumesAttached", "waits for its Node's volumes to detach", "To destroy the server with them still attached", skipDetach))
	}
}

// reported is a wait that the Machine's own status tells of.
func reported(n *plan.Node, stage plan.StatusCondition, code plan.Code, wait, risk, skip string) plan.Finding {
	if strings.Contains(stage.Message, "disruption budget") {
		code = budgetCode
	}
	return plan.Finding{
		Code:    code,
		Message: strings.TrimSpace(fmt.Sprintf("%s %s. %s", n, wait, sentence(stage.Message))),
		Remedy:  "Remove the cause in the workload cluster. " + risk + ":\n" + n.Command("annotate", skip+"="),
	}
}

// evictable returns the Pods that a drain evicts. The others go with the Node.
func evictable(node *plan.Object) []*plan.Object {
	if node == nil {
		return nil
	}
	pods, _ := node.Cluster.Select(kube.Pod, "", "spec.nodeName="+node.Name)
	return slices.DeleteFunc(slices.Clone(pods), func(o *plan.Object) bool {
		behaviour := strings.ToLower(strings.ReplaceAll(o.Labels.Get(group+"/drain"), "-", ""))
		return o.Controller() != nil && o.Controller().Kind == "DaemonSet" || o.Annotations.Has("kubernetes.io/config.mirror") ||
			behaviour == "skip" || behaviour == "waitcompleted"
	})
}

type pod struct {
	Status struct {
		plan.Status
		Phase string
	}
}

// heldByBudget follows the API server's check of an eviction.
func heldByBudget(n *plan.Node, o *plan.Object) (plan.Finding, bool) {
	budgets, _ := o.Cluster.Optional().List(budgetKind, o.Namespace)
	for _, b := range budgets {
		budget, known := plan.Peek[policyv1.PodDisruptionBudget](b)
		if !known || o.Terminating() || going(n, b) || budget.Status.DisruptionsAllowed > 0 || !o.Matches(budget.Spec.Selector) {
			continue
		}
		if whole, known := plan.Peek[pod](o); known && protected(whole, budget) {
			return plan.Finding{
				Code: budgetCode,
				Message: fmt.Sprintf("The drain of %s cannot evict %s in namespace %s: its disruption budget, %s, needs %d healthy and has %d.",
					n, o, o.Namespace, b, budget.Status.DesiredHealthy, budget.Status.CurrentHealthy),
				Remedy: "Add a replica on another Node, or loosen the budget:\n" + b.Command("edit"),
			}.About(n.Object, o, b), true
		}
	}
	return plan.Finding{}, false
}

// protected reports whether a budget that allows no disruption applies to a Pod.
func protected(p *pod, budget *policyv1.PodDisruptionBudget) bool {
	if slices.Contains([]string{"Pending", "Succeeded", "Failed"}, p.Status.Phase) {
		return false
	}
	policy, status := budget.Spec.UnhealthyPodEvictionPolicy, budget.Status
	unhealthyMayGo := policy != nil && *policy == policyv1.AlwaysAllow || status.CurrentHealthy >= status.DesiredHealthy && status.DesiredHealthy > 0
	return p.Status.Condition("Ready").True() || !unhealthyMayGo
}
