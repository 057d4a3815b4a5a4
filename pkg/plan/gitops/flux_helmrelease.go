package gitops

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

var (
	helmReleaseKind = schema.GroupKind{Group: "helm.toolkit.fluxcd.io", Kind: "HelmRelease"}
	helmChartKind   = schema.GroupKind{Group: "source.toolkit.fluxcd.io", Kind: "HelmChart"}
)

type helmRelease struct {
	Spec struct {
		fluxSpec
		DriftDetection struct{ Mode string }
		Uninstall      struct {
			DeletionPropagation                    plan.Policy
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
func deleteHelmRelease(n *plan.Node) {
	if !n.Is(helmReleaseKind) {
		return
	}
	h, known := plan.Decode[helmRelease](n.Object)
	if !known {
		return
	}
	v := inventory{n, h.Status.items(), h.Spec.KubeConfig != nil}
	if !n.Has(fluxFinalizer) {
		v.leave("it has no finalizer " + fluxFinalizer)
		return
	}
	s := n.Finalizer(fluxFinalizer, flux)
	if h.Spec.Suspend {
		v.leave("it is suspended")
		return
	}
	if v.switchedOff(setSpec(n.Object, "suspend", "true", "null")) {
		return
	}
	if c := h.Status.Condition("Ready"); c.Reason == "UninstallFailed" && n.Terminating() {
		n.Finalizer(fluxFinalizer, flux).Expect(failing(n, flux, c))
	}
	namespace, name, _ := strings.Cut(h.Status.HelmChart, "/")
	chart, _ := n.Cluster.Get(helmChartKind, namespace, name)
	deleteChart := func() { s.Take(plan.Link{Reason: ReleaseUninstalled, Detail: "its chart", Part: true}, chart) }

	r := h.release(v)
	if r == nil {
		deleteChart()
		return
	}
	options := h.Spec.Uninstall
	link := plan.Link{Reason: ReleaseUninstalled, Policy: cmp.Or(options.DeletionPropagation, plan.Background)}
	if !options.DisableHooks {
		r.warnOfHooks()
	}
	send(n, s, link, r.objects(), !options.DisableWait, func() {
		if !options.KeepHistory {
			r.purge(s)
		}
		deleteChart()
	})
}

// release returns the release that Flux will uninstall, or nil if there is none or it is out of sight.
func (h *helmRelease) release(v inventory) *release {
	n := v.manager
	config, missing := h.Spec.kubeconfig(n)
	switch {
	case h.Status.StorageNamespace == "" && h.Status.LastReleaseRevision == 0:
		v.leave("Flux has no release on record")
	case missing != "" || !outruns(n, config):
		v.leave("its kubeconfig is gone")
	case !v.remote && h.Spec.lacksServiceAccount(n):
		v.leave("its ServiceAccount is gone")
	case len(h.Status.History) == 0:
		n.Gap(plan.Finding{Code: ObjectsUnknown, Message: fmt.Sprintf("The status of %s names no release, so what goes with it is unknown.", n)})
	default:
		latest := slices.MaxFunc(h.Status.History, func(a, b revision) int { return cmp.Compare(a.Version, b.Version) })
		at := releaseName{storage: h.Status.StorageNamespace, namespace: latest.Namespace, name: latest.Name}
		if c := h.Spec.target(v, at.storedIn); c != nil {
			return at.open(c, v)
		}
	}
	return nil
}

func helmReleaseOf(o *plan.Object) *manager {
	if o.Controller() != nil {
		return nil
	}
	return fluxManager(o, helmReleaseKind, func(found *plan.Object, h *helmRelease) *manager {
		m := &manager{Object: found, suspend: suspendPatch, cascades: found.Has(fluxFinalizer) && !o.Annotations.Has(resourcePolicy)}
		switch {
		case h.Spec.Suspend:
			m.later = "once it is resumed and upgraded"
		case o.Is(helmChartKind) && h.Status.HelmChart == o.Namespace+"/"+o.Name:
		case h.Spec.DriftDetection.Mode != "enabled" || o.Annotations.Get("helm.toolkit.fluxcd.io/driftDetection") == "disabled":
			m.later = "at its next upgrade"
		}
		return m
	})
}
