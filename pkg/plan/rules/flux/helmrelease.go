package flux

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/helm"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

var (
	helmReleaseKind = schema.GroupKind{Group: "helm.toolkit.fluxcd.io", Kind: "HelmRelease"}
	helmChartKind   = schema.GroupKind{Group: "source.toolkit.fluxcd.io", Kind: "HelmChart"}
)

type helmRelease struct {
	Spec struct {
		fluxSpec
		ReleaseName, TargetNamespace string
		Upgrade                      struct{ DisableHooks bool }
		DriftDetection               struct{ Mode string }
		Uninstall                    struct {
			DeletionPropagation                    api.Policy
			DisableWait, DisableHooks, KeepHistory bool
		}
	}
	Status struct {
		fluxStatus
		StorageNamespace, HelmChart string
		LastReleaseRevision         int // all that API versions before v2beta2 say
		History                     []revision
	}
}

type revision struct {
	Name, Namespace string
	Version         int
}

// deleteHelmRelease uninstalls the release, then deletes the HelmChart.
func deleteHelmRelease(d *plan.Deletion) {
	h, known := snapshot.Decode[helmRelease](d.Object)
	if !known {
		return
	}
	v := gitops.Inventory{Manager: d, Items: h.Status.items(), Remote: h.Spec.KubeConfig != nil}
	if !d.HasFinalizer(fluxFinalizer) {
		v.Leave("it has no finalizer " + fluxFinalizer)
		return
	}
	s := h.Status.finalize(d)
	if h.Spec.Suspend && h.Status.holds(d, "suspend") {
		v.Leave("it is suspended")
		h.keepLabelled(v)
		return
	}
	if v.SwitchedOff(plan.SetField(d.Object, "true", "null", "spec", "suspend")) {
		h.keepLabelled(v)
		return
	}
	namespace, name, _ := strings.Cut(h.Status.HelmChart, "/")
	chart := d.Cluster.Get(helmChartKind, namespace, name).Found
	deleteChart := func() {
		s.Delete(plan.Link{Reason: helm.ReleaseUninstalled, Detail: "its chart", Bookkeeping: true}, chart)
	}

	r := h.release(v)
	if r == nil {
		deleteChart()
		return
	}
	options := h.Spec.Uninstall
	r.NoHooks, r.As = options.DisableHooks, h.Spec.impersonation(d, r.Cluster)
	r.Uninstall(s, cmp.Or(options.DeletionPropagation, api.Background), !options.DisableWait, func() {
		if !options.KeepHistory {
			r.DeleteRecords(s)
		}
		deleteChart()
	})
}

// upgradeHelmRelease prunes as helm upgrade does.
func upgradeHelmRelease(d *plan.Deletion, s *plan.Script) error {
	h, known := snapshot.Decode[helmRelease](d.Object)
	if !known {
		return nil
	}
	if h.Spec.Suspend {
		d.Note("it is suspended, and is upgraded once it is resumed")
	}
	r := h.open(gitops.Inventory{Manager: d, Items: h.Status.items(), Remote: h.Spec.KubeConfig != nil})
	if r == nil {
		return nil
	}
	r.NoHooks = h.Spec.Upgrade.DisableHooks
	return r.Upgrade(s)
}

// keepLabelled lists what a release has in its namespace, so that a promise to keep it can be checked.
// The inventory is no guide: it is empty until an install has finished, and older releases of Flux have none.
func (h *helmRelease) keepLabelled(v gitops.Inventory) {
	d := v.Manager
	if v.Remote || !v.Promised() {
		return
	}
	for _, o := range d.Cluster.Incidental().Scan(cmp.Or(h.Spec.TargetNamespace, d.Namespace)).Found {
		if labelledFor(d.Object, o) && o.Controller() == nil && !o.Is(kube.Endpoints) {
			d.Keep(api.LeftBehind, "as asked", o)
		}
	}
}

var driftDisabled = snapshot.Pair{Key: "helm.toolkit.fluxcd.io/driftDetection", Value: "disabled"}

// pinInstalled stops a HelmRelease from correcting an edit as drift.
func pinInstalled(*plan.Deletion) (snapshot.Pair, bool) { return driftDisabled, true }

// release returns the release that Flux will uninstall, or nil if there is none or it is out of sight.
func (h *helmRelease) release(v gitops.Inventory) *helm.Release {
	d := v.Manager
	config, missing := h.Spec.kubeconfig(d)
	switch {
	case h.Status.StorageNamespace == "" && h.Status.LastReleaseRevision == 0:
		v.Leave("Flux has no release on record")
	case missing != "" || !gitops.GoesBefore(d, "its kubeconfig", config):
		v.Leave("its kubeconfig is gone")
	case !v.Remote && h.Spec.lacksServiceAccount(d):
		v.Leave("its ServiceAccount is gone")
	default:
		return h.open(v)
	}
	return nil
}

func (h *helmRelease) open(v gitops.Inventory) *helm.Release {
	at := h.location(v.Manager.Object)
	if c := h.Spec.target(v, at.StoredIn); c != nil {
		return at.Open(c, v)
	}
	return nil
}

// location says where the release is: by the status or, until the first install has ended, by the spec.
func (h *helmRelease) location(o *snapshot.Object) helm.Location {
	at := helm.Location{Storage: cmp.Or(h.Status.StorageNamespace, o.Namespace), Namespace: cmp.Or(h.Spec.TargetNamespace, o.Namespace), Name: h.Spec.ReleaseName}
	if len(h.Status.History) > 0 {
		latest := slices.MaxFunc(h.Status.History, func(a, b revision) int { return cmp.Compare(a.Version, b.Version) })
		at.Namespace, at.Name = latest.Namespace, latest.Name
	}
	const longest, hashLength = 53, 12 // of a release's name
	if at.Name = cmp.Or(at.Name, strings.TrimPrefix(h.Spec.TargetNamespace+"-"+o.Name, "-")); len(at.Name) > longest {
		at.Name = fmt.Sprintf("%s-%.*x", at.Name[:longest-hashLength-1], hashLength/2, sha256.Sum256([]byte(at.Name)))
	}
	return at
}

// reviewRecord says that Flux installs a release again once its record has been deleted.
func reviewRecord(d *plan.Deletion) {
	if !d.IsTarget() || d.Labels.Get("status") == "superseded" {
		return
	}
	gitops.RestoredBy(func(record *snapshot.Object) *gitops.Manager {
		for _, o := range record.Cluster.Optional().List(helmReleaseKind, "").Found {
			h, known := snapshot.DecodeOptional[helmRelease](o)
			if known && !h.Spec.Suspend && h.Spec.KubeConfig == nil && h.location(o).Storage == record.Namespace && h.location(o).Name == record.Labels.Get("name") {
				return &gitops.Manager{Object: o, Suspend: suspendPatch, Reinstalls: true}
			}
		}
		return nil
	})(d)
}

func helmReleaseOf(o *snapshot.Object) *gitops.Manager {
	if o.Controller() != nil {
		return nil
	}
	return fluxManager(o, helmReleaseKind, func(found *snapshot.Object, h *helmRelease) *gitops.Manager {
		m := &gitops.Manager{Object: found, Suspend: suspendPatch, Reinstalls: !h.Spec.Suspend}
		switch {
		case h.Spec.Suspend:
			m.Later = "once it is resumed and upgraded"
		case o.Is(helmChartKind) && h.Status.HelmChart == o.Namespace+"/"+o.Name:
		case h.Spec.DriftDetection.Mode != "enabled" || o.Annotation(driftDisabled.Key) == driftDisabled.Value:
			m.Later = "at its next upgrade"
		}
		return m
	})
}
