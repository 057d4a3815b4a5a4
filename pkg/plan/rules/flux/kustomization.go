package flux

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// KustomizationDeleted is the reason of a Kustomization's inventory.
const KustomizationDeleted api.Reason = "KustomizationDeleted"

var kustomizationKind = schema.GroupKind{Group: "kustomize.toolkit.fluxcd.io", Kind: "Kustomization"}

type kustomization struct {
	Spec struct {
		fluxSpec
		Prune          bool
		DeletionPolicy string

		TargetNamespace, NamePrefix, NameSuffix string
		PostBuild                               *struct{}
	}
	Status fluxStatus
}

// keeps says why deleting the Kustomization deletes nothing else, if that is so.
func (k *kustomization) keeps(d *plan.Deletion) string {
	switch policy := cmp.Or(k.Spec.DeletionPolicy, "MirrorPrune"); {
	case !d.HasFinalizer(fluxFinalizer):
		return "it has no finalizer " + fluxFinalizer
	case k.Spec.Suspend && k.Status.holds(d, "suspend"):
		return "it is suspended"
	case policy == "MirrorPrune" && !k.Spec.Prune:
		return "it does not prune"
	case policy == "Orphan" && (!k.Spec.Prune || k.Status.holds(d, "deletionPolicy")):
		return "its deletionPolicy is Orphan"
	default:
		return ""
	}
}

func (k *kustomization) orphan(o *snapshot.Object) api.Switch {
	was := "null"
	if k.Spec.DeletionPolicy != "" {
		was = strconv.Quote(k.Spec.DeletionPolicy)
	}
	return plan.SetField(o, `"Orphan"`, was, "spec", "deletionPolicy")
}

// deleteKustomization deletes the inventory, all at once.
func deleteKustomization(d *plan.Deletion) {
	k, known := snapshot.Decode[kustomization](d.Object)
	if !known {
		return
	}
	v := gitops.Inventory{Manager: d, Items: k.Status.items(), Remote: k.Spec.KubeConfig != nil}
	if because := k.keeps(d); because != "" {
		v.Leave(because)
		return
	}
	s := k.Status.finalize(d)
	if v.SwitchedOff(k.orphan(d.Object)) || len(k.Status.Inventory.Entries) == 0 {
		return
	}
	k.checkInventory(v)
	if k.Spec.lacksServiceAccount(d) {
		v.Leave("its ServiceAccount is gone")
		return
	}
	config, missing := k.Spec.kubeconfig(d)
	d.Needs("its kubeconfig", config)
	if missing != "" {
		s.Wait(plan.UntilFixed, api.Finding{
			Code:    "KubeconfigMissing",
			Message: fmt.Sprintf("Flux cannot reach the cluster of %s: %s does not exist.", d, missing),
			Remedy:  api.Advise("Restore it, or leave the objects behind:", d.Command("patch", "--type=merge", "-p", k.orphan(d.Object).Patch)),
		})
	}
	if c := k.Spec.target(v, nil); c != nil {
		k.deleteInventory(v, c, s)
	}
}

func (k *kustomization) checkInventory(v gitops.Inventory) {
	if len(v.Items) < len(k.Status.Inventory.Entries) {
		v.Manager.Gap(api.Finding{Code: gitops.ObjectsUnknown, Message: fmt.Sprintf("The inventory of %s has entries that cannot be parsed.", v.Manager)})
	}
}

// afterBindings are the kinds that Flux applies before role bindings, and so deletes after them.
var afterBindings = []string{"CustomResourceDefinition", "Namespace", "ResourceQuota", "StorageClass", "ServiceAccount", "Role", "ClusterRole"}

func (k *kustomization) deleteInventory(v gitops.Inventory, c *snapshot.Cluster, s *plan.Script) {
	d, as := v.Manager, k.Spec.impersonation(v.Manager, c)
	link, waits := plan.Link{Reason: KustomizationDeleted, Policy: api.Background}, k.Spec.DeletionPolicy == "WaitForTermination"
	doomed := prunable(d, gitops.Find(c, v.Items))
	if _, missing := k.Spec.kubeconfig(d); v.Remote && missing == "" && d.Sim.Diagnosing && len(doomed) > 0 && !slices.ContainsFunc(doomed, (*snapshot.Object).Terminating) {
		d.Note(fmt.Sprintf("Flux has deleted nothing in %s yet: see whether the address and credentials in its kubeconfig still work", c.Context))
	}
	if as != nil {
		as.Requires(s, "get", v.Items)
		as.Requires(s, "delete", gitops.ItemsOf(doomed))
		isLate := func(o *snapshot.Object) bool { return slices.Contains(afterBindings, o.Type.Kind) }
		early, late := slices.DeleteFunc(slices.Clone(doomed), isLate), slices.DeleteFunc(slices.Clone(doomed), func(o *snapshot.Object) bool { return !isLate(o) })
		as.KeepsItsRights(s.Delete(link, early...), early, late, func(rights []*snapshot.Object) api.Remedy {
			return api.Advise("Have Flux spare them, and delete them afterwards:", plan.Commands("annotate", rights, pruneDisabled.Key+"="+pruneDisabled.Value)...)
		})
	}
	gitops.DeleteUntilAccepted(d, s, link, doomed, waits, func() {})
}

// pruneKustomization deletes what the inventory has and the new manifests lack. Only spec.prune decides, not the deletionPolicy.
func pruneKustomization(d *plan.Deletion, s *plan.Script) error {
	k, known := snapshot.Decode[kustomization](d.Object)
	if !known {
		return nil
	}
	if i := slices.IndexFunc(d.Sim.Manifests, func(m api.Manifest) bool { return strings.Contains(m.Namespace+m.Name, "${") }); i >= 0 && k.Spec.PostBuild != nil {
		return fmt.Errorf("%s substitutes variables, and the name or namespace of a %s has one: render the manifests with `flux build kustomization`", d, d.Sim.Manifests[i].Kind.Kind)
	}
	v := gitops.Inventory{Manager: d, Items: k.Status.items(), Remote: k.Spec.KubeConfig != nil}
	k.checkInventory(v)
	c := k.Spec.target(v, nil)
	if c == nil {
		return nil
	}
	placement := gitops.Placement{Override: k.Spec.TargetNamespace, Prefix: k.Spec.NamePrefix, Suffix: k.Spec.NameSuffix}
	dropped, err := placement.Dropped(c, d.Sim.Manifests, gitops.Find(c, v.Items))
	if k.Spec.Suspend {
		d.Note("it is suspended, and prunes once it is resumed")
	}
	if k.Spec.Prune {
		s.Delete(gitops.PruneLink(api.Background), prunable(d, dropped)...)
	} else {
		d.Keep(api.LeftBehind, d.String()+" does not prune", dropped...)
	}
	return err
}

// prunable returns the objects that Flux would delete, and keeps the rest.
func prunable(d *plan.Deletion, objects []*snapshot.Object) (doomed []*snapshot.Object) {
	for _, o := range objects {
		if !labelledFor(d.Object, o) {
			d.Keep(gitops.Exempt, "its labels no longer name "+d.String(), o)
		} else if mark := pruneExemption(o); mark != "" {
			d.Keep(gitops.Exempt, mark, o)
		} else {
			doomed = append(doomed, o)
		}
	}
	return doomed
}

var (
	pruneDisabled     = snapshot.Pair{Key: "kustomize.toolkit.fluxcd.io/prune", Value: "disabled"}
	reconcileDisabled = snapshot.Pair{Key: "kustomize.toolkit.fluxcd.io/reconcile", Value: "disabled"}
)

// pinApplied stops a Kustomization from applying an object again. That also stops it from deleting the object.
func pinApplied(d *plan.Deletion) (snapshot.Pair, bool) {
	return reconcileDisabled, d.Reason() != KustomizationDeleted
}

var pruneExemptions = []snapshot.Pair{
	pruneDisabled,
	reconcileDisabled,
	{Key: "kustomize.toolkit.fluxcd.io/ssa", Value: "Ignore"},
}

func pruneExemption(o *snapshot.Object) string {
	for _, mark := range pruneExemptions {
		if strings.EqualFold(o.Labels.Get(mark.Key), mark.Value) || strings.EqualFold(o.Annotation(mark.Key), mark.Value) {
			return mark.Key + ": " + mark.Value
		}
	}
	return ""
}

func kustomizationOf(o *snapshot.Object) *gitops.Manager {
	return fluxManager(o, kustomizationKind, func(found *snapshot.Object, k *kustomization) *gitops.Manager {
		if !gitops.Lists(found, k.Status.items, o) {
			return nil
		}
		m := &gitops.Manager{Object: found, Suspend: suspendPatch}
		switch {
		case k.Spec.Suspend:
			m.Later = "once it is resumed"
		case slices.Contains([]string{"ArtifactFailed", "BuildFailed"}, k.Status.Condition("Ready").Reason):
			m.Later = "once its source builds again"
		}
		return m
	})
}
