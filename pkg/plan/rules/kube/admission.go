package kube

import (
	"fmt"
	"slices"
	"strings"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// AdmissionDenied is the code of a delete that admission is known to reject.
const AdmissionDenied api.Code = "AdmissionDenied"

// staticRulesSince is the minor version from which an API server can load admission rules from files. No client can list those.
const staticRulesSince = 36

// admit denies a delete on evidence: a fail-closed webhook that is down or, under --probe, a dry run.
func admit(d *plan.Deletion) {
	guards, complete := guardsOf(d, admissionv1.Delete)
	if len(guards) > 0 || !complete {
		d.NoAssist() // admission might not treat the user as it does the controller
	}
	if d.Link().SkipsAdmission || d.Denial() != nil {
		return
	}
	if f, down := downAmong(d, guards, "deleted"); down {
		d.Deny(f)
	} else if denial := probe(d, guards).Denial; denial != nil {
		f := api.Finding{
			Code:    AdmissionDenied,
			Message: fmt.Sprintf("Admission denies the delete of %s: %v", d, denial),
			Remedy:  api.Advise("Lift the rule, or exempt the object from it. The delete then goes on by itself."),
		}
		if len(guards) > 0 {
			f.Remedy = append(f.Remedy, seeRule(guards[0])...)
		}
		d.Deny(f)
	}
}

func seeRule(g guard) api.Remedy {
	return api.Advise("See the rule:", g.config.Command("get", "-o", "yaml"))
}

// probe asks admission by a dry run, where a rule may match. Some aggregated APIs ignore dryRun, so none is sent one.
func probe(d *plan.Deletion, guards []guard) snapshot.Admission {
	if !d.Sim.Probe || len(guards) == 0 && d.Cluster.Minor < staticRulesSince || !servedLocally(d.Cluster, d.Type) {
		return snapshot.Admission{}
	}
	return d.DryRun()
}

// blockUpdates holds an object whose finalizers cannot be removed, because that is an update.
func blockUpdates(d *plan.Deletion) {
	if d.Policy() == api.Background && len(d.Finalizers) == 0 {
		return
	}
	guards, _ := guardsOf(d, admissionv1.Update)
	if f, down := downAmong(d, guards, "freed of their finalizers"); down {
		d.Hold("admission").Wait(plan.UntilFixed, f)
	}
}

func downAmong(d *plan.Deletion, guards []guard, done string) (api.Finding, bool) {
	for _, g := range guards {
		if !g.conditional && g.required.down(d.Cluster) {
			d.Sim.Order(plan.Order{First: g.config, Then: d.Object, Because: "its backend is down, and it would deny the rest"})
			return api.Finding{
				Code: "WebhookDown",
				Message: fmt.Sprintf("These cannot be %s: %s fails closed, and its Service %s/%s has no ready endpoint.",
					done, g.name, g.required.Namespace, g.required.Name),
				Remedy: api.Advise("Bring the webhook back or, if it is gone for good, remove its configuration:", g.config.Command("delete")),
			}, true
		}
	}
	return api.Finding{}, false
}

func reviewAdmission(d *plan.Deletion) {
	for _, g := range guardsIn(d.Cluster).all {
		if g.config == d.Object {
			served{g.name, g.config, g.required.doomed(d.Sim, d.Cluster)}.unregisterFirst(d)
		}
	}
	if len(d.ThirdPartyFinalizers()) > 0 { // releasing one is an update
		updates, _ := guardsOf(d, admissionv1.Update)
		needBackends(d, updates)
	}
	if d.Link().SkipsAdmission || d.Terminating() && !d.IsTarget() {
		return
	}
	guards, complete := guardsOf(d, admissionv1.Delete)
	if !complete && d.Sim.Probe {
		d.Root().Warn(api.Finding{Code: "AdmissionUnread", Message: "Admission's rules cannot be read, so not all of them were probed."})
	}
	answer := probe(d, guards)
	for _, g := range needBackends(d, guards) {
		if answer == (snapshot.Admission{}) && !g.belongsTo(d) {
			d.Warn(api.Finding{Code: "AdmissionMatches", Message: "The delete of these may be denied by " + g.name + ".", Remedy: probeHint(d)})
		}
	}
}

// needBackends deals with the webhooks whose backends are doomed, and returns the other guards.
func needBackends(d *plan.Deletion, guards []guard) []guard {
	return slices.DeleteFunc(slices.Clone(guards), func(g guard) bool {
		parts := g.required.doomed(d.Sim, d.Cluster)
		if len(parts) > 0 && !slices.Contains(parts, d.Object) {
			served{g.name, g.config, parts}.neededBy(d)
		}
		return len(parts) > 0
	})
}

func probeHint(d *plan.Deletion) api.Remedy {
	if d.Sim.Probe {
		return nil
	}
	return api.Advise("Add --probe to ask it by a dry run.")
}

// explainAdmission suspects admission of a delete that has not come, or of a
// finalizer that the collector should have removed.
func explainAdmission(d *plan.Deletion, finalizer string) (api.Finding, bool) {
	operation, symptom := admissionv1.Delete, "These are due but not terminating"
	switch finalizer {
	case "":
	case metav1.FinalizerDeleteDependents, metav1.FinalizerOrphanDependents:
		operation, symptom = admissionv1.Update, "The garbage collector has not removed "+finalizer
	default:
		return api.Finding{}, false
	}
	guards, _ := guardsOf(d, operation)
	if len(guards) == 0 || d.Link().SkipsAdmission {
		return api.Finding{}, false
	}
	f := api.Finding{Code: "AdmissionMatches", Remedy: seeRule(guards[0])}
	if finalizer == "" {
		if notDueYet(d) || probe(d, guards).Allowed {
			return api.Finding{}, false
		}
		f.Remedy = append(probeHint(d), f.Remedy...)
	}
	var suspects []string
	for _, g := range guards {
		suspects = append(suspects, g.name)
	}
	f.Message = fmt.Sprintf("%s. A guess: the %s is denied by %s, which matches it.", symptom, operation, text.Some(suspects, 3))
	return f, true
}

// notDueYet reports whether an object's controller is known to wait before it sends the delete, so that nothing has denied it yet.
func notDueYet(d *plan.Deletion) bool {
	parent := d.Parent()
	return d.Reason() == NodeDeleted || d.Reason() == NamespaceDeleted && parent != nil && d.Sim.Now().Sub(parent.Since) < namespaceStartsWithin
}

// belongsTo reports whether a webhook is that of the object's own system, by whose rules the plan goes anyway.
// Such a webhook is named after the API group, and a group of two words is trusted only if a rule knows its finalizer.
func (g guard) belongsTo(d *plan.Deletion) bool {
	known := len(d.ThirdPartyFinalizers()) > len(d.UnknownFinalizers()) || strings.Count(d.Type.Group, ".") > 1
	return known && strings.HasSuffix(g.name, "."+d.Type.Group)
}
