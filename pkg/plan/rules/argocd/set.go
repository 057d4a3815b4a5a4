package argocd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// An ApplicationSet's Applications go by their owner references. These hooks are
// for what its controller does besides, while the set has a finalizer.

var applicationSetKind = schema.GroupKind{Group: "argoproj.io", Kind: "ApplicationSet"}

type applicationSet struct {
	Spec struct {
		SyncPolicy struct{ ApplicationsSync string }
		Strategy   struct {
			Type, DeletionOrder string
			RollingSync         struct{ Steps []metav1.LabelSelector }
		}
	}
}

type setController struct {
	Data struct {
		Policy   string `json:"applicationsetcontroller.policy"`
		Override string `json:"applicationsetcontroller.enable.policy.override"`
	}
}

// finalizedSet returns an ApplicationSet that has the finalizer, and whether its policy lets Applications be deleted.
func finalizedSet(d *plan.Deletion) (set *applicationSet, mayDelete bool) {
	if !d.HasFinalizer(resourcesFinalizer) {
		return nil, false
	}
	controller := gitops.Settings[setController](d.Cluster, d.Namespace, "argocd-cmd-params-cm").Data
	set, known := snapshot.Decode[applicationSet](d.Object)
	if !known {
		return nil, false
	}
	policy := controller.Policy
	if controller.Override == "true" || controller.Override == "" && policy == "" {
		policy = cmp.Or(set.Spec.SyncPolicy.ApplicationsSync, policy)
	}
	return set, policy != "create-only" && policy != "create-update"
}

// admitApplicationSet turns a delete into an orphaning one where the controller strips the owner references.
func admitApplicationSet(d *plan.Deletion) {
	if set, mayDelete := finalizedSet(d); set == nil || mayDelete {
		return
	}
	d.Note("its policy forbids deleting Applications, so Argo CD releases them")
	if d.Policy() != api.Foreground || !d.Race(api.Finding{
		Code:    api.Race,
		Message: fmt.Sprintf("A race: Argo CD releases the Applications of %s while a Foreground delete takes them.", d),
	}) {
		d.SetPolicy(api.Orphan)
	}
}

// deleteApplicationSet deletes the Applications a step at a time, from the last, where the set asks for that.
func deleteApplicationSet(d *plan.Deletion) {
	set, mayDelete := finalizedSet(d)
	if set == nil {
		return
	}
	s, strategy := d.Finalizer(resourcesFinalizer, argoCD), set.Spec.Strategy
	if !mayDelete || strategy.Type != "RollingSync" || !strings.EqualFold(strategy.DeletionOrder, "Reverse") {
		return
	}
	all := d.Cluster.List(applicationKind, d.Namespace).Found
	steps := make([][]*snapshot.Object, len(strategy.RollingSync.Steps))
	for _, o := range all {
		if !o.OwnedBy(d.Object) {
			continue
		}
		if i := slices.IndexFunc(strategy.RollingSync.Steps, func(step metav1.LabelSelector) bool { return o.Matches(&step) }); i >= 0 {
			steps[i] = append(steps[i], o)
		}
	}
	for _, step := range slices.Backward(steps) {
		s.DeleteAndWait(plan.Link{Reason: ApplicationSetDeleted}, step...)
	}
}

// refuseUnderSet refuses to remove the finalizer of an Application whose ApplicationSet would put it back.
func (t teardown) refuseUnderSet() {
	if set := t.ControlledBy(); set != nil && set.Is(applicationSetKind) && !set.Terminating() {
		t.Inventory.Refuse(set.String()+" would put the finalizer back", api.Advise("Have the set take it off all its Applications, then delete again:",
			set.Command("patch", "--type=merge", "-p", `{"spec":{"syncPolicy":{"preserveResourcesOnDeletion":true}}}`)))
	}
}
