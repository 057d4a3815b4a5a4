// Package karpenter predicts the drain that Karpenter runs before it terminates a Node's server.
// What else it deletes is in the catalogue's karpenter.rules.yaml.
package karpenter

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The codes of a drain.
const (
	DoNotDisrupt    api.Code = "DoNotDisrupt"
	VolumesAttached api.Code = "VolumesAttached"
)

const (
	finalizer    = "karpenter.sh/termination"
	doNotDisrupt = "karpenter.sh/do-not-disrupt"
	drainTaint   = "karpenter.sh/disrupted"
)

var claimKind = schema.GroupKind{Group: "karpenter.sh", Kind: "NodeClaim"}

// Rules returns the rule of the drain.
func Rules() []plan.Rule {
	matches := func(o *snapshot.Object) bool { return o.Is(kube.Node) && o.HasFinalizer(finalizer) }
	return []plan.Rule{{Name: "karpenter-drain", Matches: matches, Delete: drain}}
}

// server is what is read of a Node, and of its NodeClaim.
type server struct {
	Spec   struct{ ProviderID, TerminationGracePeriod string }
	Status struct {
		snapshot.Status
		ProviderID string
	}
}

func read(o *snapshot.Object) server {
	if whole, known := snapshot.DecodeOptional[server](o); known {
		return *whole
	}
	return server{}
}

func claimOf(c *snapshot.Cluster, node server) server {
	type key struct{}
	return snapshot.Memo(c, key{}, func() map[string]server {
		claims := map[string]server{}
		for _, o := range c.Optional().List(claimKind, "").Found {
			if claim := read(o); claim.Status.ProviderID != "" {
				claims[claim.Status.ProviderID] = claim
			}
		}
		return claims
	})[node.Spec.ProviderID]
}

func drain(d *plan.Deletion) {
	node := read(d.Object)
	claim := claimOf(d.Cluster, node)
	script := d.Finalizer(finalizer, "Karpenter")
	script.Then(func() {
		var evicted []*snapshot.Object
		for _, o := range kube.Evictable(d.Object) {
			pod, known := snapshot.DecodeOptional[corev1.Pod](o)
			if !known || skipped(pod) || d.Sim.Going(o) {
				continue
			}
			evicted = append(evicted, o)
			switch f, held := obstacle(d, o, pod); {
			case !held:
			case claim.Spec.TerminationGracePeriod != "":
				f.Message += " Karpenter deletes it anyway within " + claim.Spec.TerminationGracePeriod + "."
				d.Warn(f)
			case !node.Status.Condition("Ready").True():
				d.Warn(f) // there is no drain if the server has gone already, which cannot be seen
			default:
				script.Wait(plan.UntilResumed, f)
			}
		}
		script.Delete(kube.Eviction, evicted...)
		if claim.Status.Condition("VolumesDetached").Status == "Unknown" {
			script.Wait(plan.Briefly, api.Finding{Code: VolumesAttached, Message: "Karpenter waits for the volumes of these to detach."})
		}
	})
}

// skipped reports whether the drain leaves a Pod to go with its Node.
func skipped(pod *corev1.Pod) bool {
	tolerates := func(t corev1.Toleration) bool {
		return (t.Effect == "" || t.Effect == corev1.TaintEffectNoSchedule) && (t.Key == "" || t.Key == drainTaint) &&
			(t.Operator == corev1.TolerationOpExists || t.Value == "")
	}
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed || slices.ContainsFunc(pod.Spec.Tolerations, tolerates)
}

// obstacle says what stops a Pod's eviction.
func obstacle(d *plan.Deletion, o *snapshot.Object, pod *corev1.Pod) (api.Finding, bool) {
	if !undisruptable(pod, d.Sim.Now()) {
		return kube.HeldByBudget(d, o)
	}
	return api.Finding{
		Code:    DoNotDisrupt,
		Message: fmt.Sprintf("The drain of %s cannot evict %s in namespace %s: it has annotation %s.", d, o, o.Namespace, doNotDisrupt),
		Remedy:  api.Advise("Let it finish, or remove the annotation:", o.Command("annotate", doNotDisrupt+"-")),
	}.About(d.Ref(), o.Ref()), true
}

// undisruptable reads the annotation, which is "true" or a duration from the Pod's start.
func undisruptable(pod *corev1.Pod, now time.Time) bool {
	value, start := pod.Annotations[doNotDisrupt], pod.Status.StartTime
	period, err := time.ParseDuration(value)
	return value == "true" || err == nil && period > 0 && (start == nil || now.Before(start.Add(period)))
}
