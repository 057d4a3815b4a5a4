package clusterapi

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

const (
	skipDrain  = machineFinalizer + "/exclude-node-draining"
	skipDetach = machineFinalizer + "/exclude-wait-for-node-volume-detach"
)

var drainRuleKind = schema.GroupKind{Group: group, Kind: "MachineDrainRule"}

// drain evicts a Node's Pods, then waits for its volumes to detach. The Node is nil if it cannot be seen.
func drain(d *plan.Deletion, s *plan.Script, node *snapshot.Object) {
	whole := read(d.Object)
	stage := whole.Status.stage()
	if !d.HasAnnotation(skipDrain) && stage.Reason != waitingForVolumes {
		awaitConnection(d, s)
		pods := evictable(node)
		// A time-out ends the drain, and a rule may exempt any Pod from it.
		rules := d.Cluster.Optional().List(drainRuleKind, d.Namespace)
		sure := rules.Complete && len(rules.Found) == 0 && !whole.Spec.drainTimesOut()
		for _, o := range pods {
			switch f, held := kube.HeldByBudget(d, o); {
			case !held:
			case sure || stage.Reason == draining && strings.Contains(stage.Message, o.Namespace+"/"+o.Name):
				s.Wait(plan.UntilResumed, f)
			default:
				d.Warn(f)
			}
		}
		if stage.Reason == draining {
			s.WaitFor(slices.DeleteFunc(slices.Clone(pods), func(o *snapshot.Object) bool { return !d.Sim.Diagnosing || !o.Terminating() })...)
			s.Wait(plan.Briefly, reported(d, stage, "Draining", "is draining its Node", "To destroy the server with its Pods still running", skipDrain))
		}
		s.Delete(kube.Eviction, pods...)
	}
	if stage.Reason == waitingForVolumes {
		s.Wait(plan.Briefly, reported(d, stage, "VolumesAttached", "waits for its Node's volumes to detach", "To destroy the server with them still attached", skipDetach))
	}
}

// awaitConnection holds a drain that Cluster API cannot make, unless a time-out ends it.
func awaitConnection(d *plan.Deletion, s *plan.Script) {
	cluster, _ := clusterOf(d.Object)
	probe, howLong := read(cluster).Status.condition("RemoteConnectionProbe"), plan.UntilResumed
	if read(d.Object).Spec.drainTimesOut() {
		howLong = plan.Briefly
	}
	if probe.Status == "False" {
		s.Wait(howLong, api.Finding{
			Code:    "WorkloadClusterUnreachable",
			Message: strings.TrimSpace(fmt.Sprintf("Cluster API cannot reach the API server of %s, so it cannot drain the Nodes of these. %s", cluster, sentence(probe.Message))),
			Remedy:  api.Advise("Bring it back. To destroy a server without a drain:", d.Command("annotate", skipDrain+"=", skipDetach+"=")),
		})
	}
}

// reported is a wait that the Machine's own status tells of.
func reported(d *plan.Deletion, stage snapshot.StatusCondition, code api.Code, wait, risk, skip string) api.Finding {
	if strings.Contains(stage.Message, "disruption budget") {
		code = kube.DisruptionBudget
	}
	return api.Finding{
		Code:    code,
		Message: strings.TrimSpace(fmt.Sprintf("%s %s. %s", d, wait, sentence(stage.Message))),
		Remedy:  api.Advise("Remove the cause in the workload cluster. "+risk+":", d.Command("annotate", skip+"=")),
	}
}

// evictable leaves out the Pods that Cluster API is told not to evict.
func evictable(node *snapshot.Object) []*snapshot.Object {
	return slices.DeleteFunc(kube.Evictable(node), func(o *snapshot.Object) bool {
		behaviour := strings.ToLower(strings.ReplaceAll(o.Labels.Get(group+"/drain"), "-", ""))
		return behaviour == "skip" || behaviour == "waitcompleted"
	})
}
