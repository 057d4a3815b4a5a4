package gitops

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

var kustomizationKind = schema.GroupKind{Group: "kustomize.toolkit.fluxcd.io", Kind: "Kustomization"}

type kustomization struct {
	Spec struct {
		fluxSpec
		Prune          bool
		DeletionPolicy string
	}
	Status fluxStatus
}

// keeps says why deleting the Kustomization deletes nothing else, if that is so.
func (k *kustomization) keeps(o *plan.Object) string {
	switch policy := cmp.Or(k.Spec.DeletionPolicy, "MirrorPrune"); {
	case !o.Has(fluxFinalizer):
		return "it has no finalizer " + fluxFinalizer
	case k.Spec.Suspend:
		return "it is suspended"
	case policy == "MirrorPrune" && !k.Spec.Prune:
		return "it does not prune"
	case policy == "Orphan":
		return "its deletionPolicy is Orphan"
	default:
		return ""
	}
}

func (k *kustomization) orphan(o *plan.Object) plan.Switch {
	was := "null"
	if k.Spec.DeletionPolicy != "" {
		was = strconv.Quote(k.Spec.DeletionPolicy)
	}
	return setSpec(o, "deletionPolicy", `"Orphan"`, was)
}

// deleteKustomization deletes the inventory, all at once.
func deleteKustomization(n *plan.Node) {
	if !n.Is(kustomizationKind) {
		return
	}
	k, known := plan.Decode[kustomization](n.Object)
	if !known {
		return
	}
	v := inventory{n, k.Status.items(), k.Spec.KubeConfig != nil}
	if because := k.keeps(n.Object); because != "" {
		v.leave(because)
		return
	}
	s := n.Finalizer(fluxFinalizer, flux)
	if v.switchedOff(k.orphan(n.Object)) || len(k.Status.Inventory.Entries) == 0 {
		return
	}
	if len(v.items) < len(k.Status.Inventory.Entries) {
		n.Gap(plan.Finding{Code: ObjectsUnknown, Message: fmt.Sprintf("The inventory of %s has entries that cannot be parsed.", n)})
	}
	if k.Spec.lacksServiceAccount(n) {
		v.leave("its ServiceAccount is gone")
		return
	}
	config, missing := k.Spec.kubeconfig(n)
	warnIfDoomed(n, config)
	if missing != "" {
		s.Block(plan.Finding{
			Code:    "KubeconfigMissing",
			Message: fmt.Sprintf("Flux cannot reach the cluster of %s: %s does not exist.", n, missing),
			Remedy:  "Restore it, or leave the objects behind:\n" + n.Command("patch", "--type=merge", "-p", k.orphan(n.Object).Patch),
		})
	}
	if c := k.Spec.target(v, nil); c != nil {
		link := plan.Link{Reason: KustomizationDeleted, Policy: plan.Background}
		send(n, s, link, prunable(n, find(c, v.items)), k.Spec.DeletionPolicy == "WaitForTermination", func() {})
	}
}

// prunable returns the objects that Flux would delete, and keeps the rest.
func prunable(n *plan.Node, objects []*plan.Object) (doomed []*plan.Object) {
	for _, o := range objects {
		if !labelledFor(n.Object, o) {
			n.Keep(Exempt, "its labels no longer name "+n.String(), o)
		} else if mark := pruneExemption(o); mark != "" {
			n.Keep(Exempt, mark, o)
		} else {
			doomed = append(doomed, o)
		}
	}
	return doomed
}

var pruneExemptions = []plan.Pair{
	{Key: "kustomize.toolkit.fluxcd.io/prune", Value: "disabled"},
	{Key: "kustomize.toolkit.fluxcd.io/reconcile", Value: "disabled"},
	{Key: "kustomize.toolkit.fluxcd.io/ssa", Value: "Ignore"},
}

func pruneExemption(o *plan.Object) string {
	for _, mark := range pruneExemptions {
		if strings.EqualFold(o.Labels.Get(mark.Key), mark.Value) || strings.EqualFold(o.Annotations.Get(mark.Key), mark.Value) {
			return mark.Key + ": " + mark.Value
		}
	}
	return ""
}

func kustomizationOf(o *plan.Object) *manager {
	return fluxManager(o, kustomizationKind, func(found *plan.Object, k *kustomization) *manager {
		if !lists(found, k.Status.items, o) {
			return nil
		}
		m := &manager{Object: found, suspend: suspendPatch, cascades: k.keeps(found) == "" && pruneExemption(o) == ""}
		if k.Spec.Suspend {
			m.later = "once it is resumed"
		}
		return m
	})
}
