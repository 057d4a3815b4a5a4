package fleet

import (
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

const (
	agentBundle           = "fleet-agent"
	fleetSet              = "objectset.rio.cattle.io/id"
	keepMark              = fleetGroup + "/keep-resources"
	clusterLabel          = fleetGroup + "/cluster"
	clusterNamespaceLabel = fleetGroup + "/cluster-namespace"
)

type bundleDeployment struct {
	Spec struct {
		CorrectDrift struct{ Enabled bool }
		Options      struct {
			KeepResources       bool
			CorrectDrift        struct{ Enabled bool }
			DownstreamResources []struct{}
		}
	}
	Status struct {
		Release   string // namespace/name:revision
		Resources []struct{ APIVersion, Kind, Namespace, Name string }
	}
}

func (b *bundleDeployment) items() (items []gitops.Item) {
	for _, r := range b.Status.Resources {
		items = append(items, gitops.Item{Kind: schema.FromAPIVersionAndKind(r.APIVersion, r.Kind), Namespace: r.Namespace, Name: r.Name})
	}
	return items
}

func (b *bundleDeployment) release() helm.Location {
	path, _, _ := strings.Cut(b.Status.Release, ":")
	namespace, name, _ := strings.Cut(path, "/")
	return helm.Location{Storage: namespace, Namespace: namespace, Name: name}
}

// deploysLocally reports whether a BundleDeployment is for the cluster that Fleet itself runs in.
func deploysLocally(o *snapshot.Object) bool {
	return o.Labels.Get(clusterNamespaceLabel) == "fleet-local" && o.Labels.Get(clusterLabel) == "local"
}

// deleteBundleDeployment is the member's agent, which uninstalls the release once the object is gone.
func deleteBundleDeployment(d *plan.Deletion) {
	if finalizer := fleetGroup + "/bundle-deployment-finalizer"; d.HasFinalizer(finalizer) {
		d.Finalizer(finalizer, fleet)
	}
	b, known := snapshot.Decode[bundleDeployment](d.Object)
	if !known {
		return
	}
	v := gitops.Inventory{Manager: d, Items: b.items(), Remote: !deploysLocally(d.Object)}
	// The agent obeys the option as it was deployed, which is in the release's record.
	keeps, r := b.Spec.Options.KeepResources, b.open(v)
	if r != nil && r.ChartAnnotation(keepMark) != "" {
		keeps = r.ChartAnnotation(keepMark) == "true"
	}
	because := "keepResources is set"
	if strings.HasPrefix(d.Name, agentBundle) {
		keeps, because = true, "Fleet never uninstalls its agent"
	}
	if !keeps && v.Promised() {
		v.Refuse("Fleet obeys keepResources only once that has been deployed",
			api.Advise("Set spec.keepResources on the GitRepo, HelmOp or Bundle, wait until it is ready again, and repeat the delete."))
	}
	if r == nil || !stillConnected(d) {
		return
	}
	s := d.AfterGone().By("Fleet's agent")
	if keeps {
		v.Leave(because)
		if r.Name == d.Name { // the agent looks for no other
			r.DeleteRecords(s)
		}
		return
	}
	var copies []*snapshot.Object
	if len(b.Spec.Options.DownstreamResources) > 0 {
		for _, kind := range []schema.GroupKind{kube.Secret, kube.ConfigMap} {
			copies = append(copies, r.Cluster.Labelled(kind, "", fleetGroup+"/bundledeployment", d.Name).Found...)
		}
	}
	r.Uninstall(s, api.Background, false, func() {
		r.DeleteRecords(s)
		s.Delete(plan.Link{Reason: helm.ReleaseUninstalled, Policy: api.Background}, copies...)
	})
}

// open finds the release in the member. With none, there is a gap. The address in
// the status of Fleet's Cluster is the hub's own, so only the name can pick a context.
func (b *bundleDeployment) open(v gitops.Inventory) *helm.Release {
	d, at := v.Manager, b.release()
	member := d.Labels.Get(clusterLabel)
	if at.Name == "" || member == "" {
		d.Gap(api.Finding{Code: gitops.ObjectsUnknown, Message: fmt.Sprintf("%s does not name its release and its cluster, so what goes with it is unknown.", d)})
		return nil
	}
	if !v.Remote {
		return at.Open(d.Cluster, v)
	}
	c := v.Member(snapshot.Member{
		Name: gitops.MemberName(d, d.Labels.Get(clusterNamespaceLabel)+"/"+member, member),
		Confirms: func(c *snapshot.Cluster) bool {
			return at.StoredIn(c) || slices.ContainsFunc(gitops.Find(c, v.Items), func(o *snapshot.Object) bool { return o.HasAnnotation(fleetSet) })
		},
	})
	if c == nil {
		return nil
	}
	return at.Open(c, v)
}

// stillConnected reports whether the agent hears of the delete. Its rights are in the BundleDeployment's Namespace.
func stillConnected(d *plan.Deletion) bool {
	return gitops.ActsBefore(d, d.Cluster.Namespace(d.Namespace))
}

// bundleDeploymentOf finds the BundleDeployment that deployed an object to Fleet's own cluster.
func bundleDeploymentOf(o *snapshot.Object) *gitops.Manager {
	namespace, name := helm.ReleaseOf(o)
	if name == "" || o.Controller() != nil {
		return nil
	}
	candidates := o.Cluster.Optional().Labelled(bundleDeploymentKind, "", clusterLabel, "local").Found
	for _, candidate := range candidates {
		b, known := snapshot.DecodeOptional[bundleDeployment](candidate)
		if !known || !deploysLocally(candidate) || b.release() != (helm.Location{Storage: namespace, Namespace: namespace, Name: name}) {
			continue
		}
		m := &gitops.Manager{Object: candidate, Reinstalls: true}
		if !b.Spec.CorrectDrift.Enabled && !b.Spec.Options.CorrectDrift.Enabled {
			m.Later = "at its next deployment"
		}
		return m
	}
	return &gitops.Manager{Name: fmt.Sprintf("Fleet's release %s/%s", namespace, name)}
}
