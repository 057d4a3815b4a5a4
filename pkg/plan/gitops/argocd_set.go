package gitops

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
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
func finalizedSet(n *plan.Node) (set *applicationSet, mayDelete bool) {
	if !n.Is(applicationSetKind) || !n.Has(resourcesFinalizer) {
		return nil, false
	}
	controller := settings[setController](n.Cluster, n.Namespace, "argocd-cmd-params-cm").Data
	set, known := plan.Decode[applicationSet](n.Object)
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
func admitApplicationSet(n *plan.Node) {
	if set, mayDelete := finalizedSet(n); set == nil || mayDelete {
		return
	}
	n.Note("its policy forbids deleting Applications, so Argo CD releases them")
	if n.Policy != plan.Foreground || !n.Race(plan.Finding{
		Code:    plan.Race,
		Message: fmt.Sprintf("A race: Argo CD releases the Applications of %s while a Foreground delete takes them.", n),
	}) {
		n.Policy = plan.Orphan
	}
}

// deleteApplicationSet deletes the Applications a step at a time, from the last, where the set asks for that.
func deleteApplicationSet(n *plan.Node) {
	set, mayDelete := finalizedSet(n)
	if set == nil {
		return
	}
	s, strategy := n.Finalizer(resourcesFinalizer, argoCD), set.Spec.Strategy
	if !mayDelete || strategy.Type != "RollingSync" || !strings.EqualFold(strategy.DeletionOrder, "Reverse") {
		return
	}
	all, _ := n.Cluster.List(applicationKind, n.Namespace)
	steps := make([][]*plan.Object, len(strategy.RollingSync.Steps))
	for _, o := range all {
		if !o.OwnedBy(n.Object) {
			continue
		}
		if i := slices.IndexFunc(strategy.RollingSync.Steps, func(step metav1.LabelSelector) bool { return o.Matches(&step) }); i >= 0 {
			steps[i] = append(steps[i], o)
		}
	}
	for _, step := range slices.Backward(steps) {
		s.Remove(plan.Link{Reason: ApplicationSetDeleted}, step...)
	}
}
