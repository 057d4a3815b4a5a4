package kube

import (
	"fmt"
	"regexp"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// AdmissionDenied is the code of a delete that admission is known to reject.
const AdmissionDenied plan.Code = "AdmissionDenied"

// byAdmission tells admission's answers from the caller's own lack of rights, which controllers do not share.
var byAdmission = regexp.MustCompile(`admission webhook|failed calling webhook|ValidatingAdmissionPolicy`)

// admit denies a delete on evidence: a fail-closed webhook that is down or, under --probe, a dry run.
func admit(n *plan.Node) {
	if n.Unchecked || n.Denial() != nil {
		return
	}
	guards, complete := guardsOf(n.Object, admissionv1.Delete)
	n.Guarded = len(guards) > 0 || !complete
	if f, down := downAmong(n, guards, "deleted"); down {
		n.Deny(f)
	} else if _, denial := probe(n, guards); denial != nil {
		n.Deny(plan.Finding{
			Code:    AdmissionDenied,
			Message: fmt.Sprintf("Admission denies the delete of %s: %v", n, denial),
			Remedy:  "Lift the rule, or exempt the object from it. The delete then goes on by itself:\n" + guards[0].config.Command("get", "-o", "yaml"),
		})
	}
}

// probe asks admission by a dry run, where that is harmless. Some aggregated APIs
// ignore dryRun, and Crossplane's webhook records the attempt and may replay it.
func probe(n *plan.Node, guards []guard) (answered bool, denial error) {
	if !n.Run.Probe || len(guards) == 0 || n.Labels.Has("crossplane.io/in-use") || !servedLocally(n.Cluster, n.Type) {
		return false, nil
	}
	known, answer := n.Cluster.DryRun(n.Object)
	if answer != nil && byAdmission.MatchString(answer.Error()) {
		return true, answer
	}
	return known && answer == nil, nil
}

// blockUpdates holds an object whose finalizers cannot be removed, because that is an update.
func blockUpdates(n *plan.Node) {
	if n.Policy == plan.Background && len(n.Finalizers) == 0 {
		return
	}
	guards, _ := guardsOf(n.Object, admissionv1.Update)
	if f, down := downAmong(n, guards, "freed of their finalizers"); down {
		n.Hold("admission").Block(f)
	}
}

func downAmong(n *plan.Node, guards []guard, done string) (plan.Finding, bool) {
	for _, g := range guards {
		if !g.conditional && g.required.down(n.Cluster) {
			return plan.Finding{
				Code: "WebhookDown",
				Message: fmt.Sprintf("These cannot be %s: %s fails closed, and its Service %s/%s has no ready endpoint.",
					done, g.name, g.required.Namespace, g.required.Name),
				Remedy: "Bring the webhook back or, if it is gone for good, remove its configuration:\n" + g.config.Command("delete"),
			}, true
		}
	}
	return plan.Finding{}, false
}

func reviewAdmission(n *plan.Node) {
	if !n.Guarded || n.Run.Diagnosing {
		return
	}
	guards, complete := guardsOf(n.Object, admissionv1.Delete)
	if !complete && n.Run.Probe {
		n.Root.Warn(plan.Finding{Code: "AdmissionUnread", Message: "Admission's rules cannot be read, so not all of them were probed."})
	}
	answered, _ := probe(n, guards)
	for _, g := range guards {
		if backend := g.required.doomed(n); backend != nil && backend != n.Object && n.Run.Doomed(g.config) == nil {
			n.Warn(plan.Finding{
				Code:    BackendInCascade,
				Message: fmt.Sprintf("The backend of %s (%s) is part of this delete, and these cannot be deleted without it.", g.name, backend),
				Remedy:  "Run first:\n" + g.config.Command("cascade delete"),
			})
		} else if !answered {
			n.Warn(plan.Finding{Code: "AdmissionMatches", Message: "The delete of these may be denied by " + g.name + ".", Remedy: probeHint(n)})
		}
	}
}

func probeHint(n *plan.Node) string {
	if n.Run.Probe {
		return ""
	}
	return "Add --probe to ask it by a dry run."
}

// explainAdmission suspects admission of a delete that has not come, or of a
// finalizer that the collector should have removed.
func explainAdmission(n *plan.Node, finalizer string) (plan.Finding, bool) {
	operation, symptom := admissionv1.Delete, "These are due but not terminating"
	switch finalizer {
	case "":
	case metav1.FinalizerDeleteDependents, metav1.FinalizerOrphanDependents:
		operation, symptom = admissionv1.Update, "The garbage collector has not removed "+finalizer
	default:
		return plan.Finding{}, false
	}
	guards, _ := guardsOf(n.Object, operation)
	if len(guards) == 0 || n.Unchecked {
		return plan.Finding{}, false
	}
	f := plan.Finding{Code: "AdmissionMatches", Remedy: "See the rule:\n" + guards[0].config.Command("get", "-o", "yaml")}
	if finalizer == "" {
		if allowed, _ := probe(n, guards); allowed {
			return plan.Finding{}, false
		}
		f.Remedy = strings.TrimSpace(probeHint(n) + " " + f.Remedy)
	}
	var suspects []string
	for _, g := range guards {
		suspects = append(suspects, g.name)
	}
	f.Message = fmt.Sprintf("%s. A guess: the %s is denied by %s, which matches it.", symptom, operation, plan.Some(suspects, 3))
	return f, true
}
