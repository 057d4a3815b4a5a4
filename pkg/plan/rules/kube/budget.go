package kube

import (
	"fmt"
	"slices"

	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// DisruptionBudget is the code of a drain that a budget holds up.
const DisruptionBudget api.Code = "DisruptionBudget"

// Eviction is the link of a Pod that a drain evicts.
var Eviction = plan.Link{Reason: "Evicted", Detail: "evicted by the drain", Policy: api.Background, SkipsAdmission: true}

var budgetKind = schema.GroupKind{Group: policyv1.GroupName, Kind: "PodDisruptionBudget"}

// Evictable returns the Pods that a drain evicts from a Node, which may be nil. The others go with the Node.
func Evictable(node *snapshot.Object) []*snapshot.Object {
	if node == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(node.Cluster.Select(Pod, "", "spec.nodeName="+node.Name).Found), func(o *snapshot.Object) bool {
		return o.Controller() != nil && o.Controller().Kind == "DaemonSet" || o.HasAnnotation("kubernetes.io/config.mirror")
	})
}

// HeldByBudget follows the API server's check of a Pod's eviction, for the drain that a delete waits for.
func HeldByBudget(d *plan.Deletion, o *snapshot.Object) (api.Finding, bool) {
	budgets := slices.DeleteFunc(budgetsOf(o), func(b budget) bool { return b.Terminating() || d.Sim.Going(b.Object) && !d.Sim.Diagnosing })
	if o.Terminating() || len(budgets) == 0 || len(budgets) == 1 && budgets[0].Status.DisruptionsAllowed > 0 {
		return api.Finding{}, false
	}
	whole, known := snapshot.DecodeOptional[pod](o)
	if !known || whole.finished() || whole.Status.Phase == "Pending" {
		return api.Finding{}, false
	}
	b := budgets[0]
	f := api.Finding{Code: DisruptionBudget, Message: fmt.Sprintf("The drain of %s cannot evict %s in namespace %s: ", d, o, o.Namespace)}.About(d.Ref(), o.Ref(), b.Ref())
	if len(budgets) > 1 {
		f.Message += fmt.Sprintf("both %s and %s select it, and Kubernetes allows only one.", b.Object, budgets[1].Object)
		f.Remedy = api.Advise("Narrow or delete one of them:", budgets[1].Command("edit"))
		return f, true
	}
	f.Message += fmt.Sprintf("its disruption budget, %s, needs %d healthy and has %d.", b.Object, b.Status.DesiredHealthy, b.Status.CurrentHealthy)
	f.Remedy = api.Advise("Add a replica on another Node, or loosen the budget:", b.Command("edit"))
	return f, whole.Status.Condition("Ready").True() || !b.letsUnhealthyGo()
}

// budget is a PodDisruptionBudget that has been read whole.
type budget struct {
	*snapshot.Object
	*budgetFields
}

type budgetFields struct {
	Spec   policyv1.PodDisruptionBudgetSpec
	Status policyv1.PodDisruptionBudgetStatus
}

// budgetsOf returns the budgets that select a Pod.
func budgetsOf(pod *snapshot.Object) (budgets []budget) {
	for _, o := range pod.Cluster.Optional().List(budgetKind, pod.Namespace).Found {
		if whole, known := snapshot.DecodeOptional[budgetFields](o); known && pod.Matches(whole.Spec.Selector) {
			budgets = append(budgets, budget{o, whole})
		}
	}
	return budgets
}

// letsUnhealthyGo reports whether a Pod that is not ready may be evicted although the budget allows no disruption.
func (b budget) letsUnhealthyGo() bool {
	policy := b.Spec.UnhealthyPodEvictionPolicy
	return policy != nil && *policy == policyv1.AlwaysAllow || b.Status.CurrentHealthy >= b.Status.DesiredHealthy && b.Status.DesiredHealthy > 0
}

// explainDrain suspects a budget when a finalizer holds a Node, since the usual work behind one is a drain.
func explainDrain(d *plan.Deletion, finalizer string) (api.Finding, bool) {
	if slices.Contains(d.ThirdPartyFinalizers(), finalizer) {
		for _, o := range Evictable(d.Object) {
			if f, held := HeldByBudget(d, o); held {
				return f, true
			}
		}
	}
	return api.Finding{}, false
}

// warnOfNoDrain says what a drain would have respected. A Node's delete evicts nothing: its Pods are simply removed.
func warnOfNoDrain(d *plan.Deletion) {
	if len(d.ThirdPartyFinalizers()) > 0 || !d.IsTarget() {
		return // its controller drains it
	}
	warn := func(message string, about ...*snapshot.Object) {
		d.Warn(api.Finding{
			Code: "NotDrained", Message: message, Objects: plan.Refs(about...),
			Remedy: api.Advise("Drain the Node first:", api.Kubectl(d.Cluster.Context, "drain", d.Name, "--ignore-daemonsets")),
		})
	}
	taken := map[*snapshot.Object]int32{}
	for _, o := range Evictable(d.Object) {
		whole, known := snapshot.DecodeOptional[pod](o)
		if !known || whole.finished() || o.Terminating() {
			continue
		}
		if o.Controller() == nil {
			warn("Nothing makes these Pods again. A drain would have stopped at them.", o)
		}
		for _, v := range whole.Spec.Volumes {
			if v.EmptyDir != nil {
				warn("These Pods lose what is in their emptyDir volumes. A drain would have stopped at them.", o)
			}
		}
		for _, b := range budgetsOf(o) {
			if d.Sim.Survives(b.Object) && whole.Status.Phase != "Pending" {
				if taken[b.Object]++; taken[b.Object] > b.Status.DisruptionsAllowed {
					warn("The Node's Pods go at once, past these disruption budgets. A drain would have waited for them.", b.Object)
				}
			}
		}
	}
}
