package gitops

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

const (
	agentBundle           = "fleet-agent"
	fleetSet              = "objectset.rio.cattle.io/id"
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

func (b *bundleDeployment) items() (items []item) {
	for _, r := range b.Status.Resources {
		items = append(items, item{schema.FromAPIVersionAndKind(r.APIVersion, r.Kind), r.Namespace, r.Name})
	}
	return items
}

func (b *bundleDeployment) release() releaseName {
	path, _, _ := strings.Cut(b.Status.Release, ":")
	namespace, name, _ := strings.Cut(path, "/")
	return releaseName{namespace, namespace, name}
}

// deploysLocally reports whether a BundleDeployment is for the cluster that Fleet itself runs in.
func deploysLocally(o *plan.Object) bool {
	return o.Labels.Get(clusterNamespaceLabel) == "fleet-local" && o.Labels.Get(clusterLabel) == "local"
}

// deleteBundleDeployment is the member's agent, which uninstalls the release once the object is gone.
func deleteBundleDeployment(n *plan.Node) {
	if !n.Is(bundleDeploymentKind) {
		return
	}
	if finalizer := fleetGroup + "/bundle-deployment-finalizer"; n.Has(finalizer) {
		n.Finalizer(finalizer, fleet)
	}
	b, known := plan.Decode[bundleDeployment](n.Object)
	if !known {
		return
	}
	v := inventory{n, b.items(), !deploysLocally(n.Object)}
	// The agent obeys the option as it was deployed, which is in the release's record.
	keeps, r := b.Spec.Options.KeepResources, b.open(v)
	if r != nil && r.stored != nil && r.stored.fleetKeeps != "" {
		keeps = r.stored.fleetKeeps == "true"
	}
	because := "keepResources is set"
	if strings.HasPrefix(n.Name, agentBundle) {
		keeps, because = true, "Fleet never uninstalls its agent"
	}
	if !keeps && v.promised() {
		v.refuse("Fleet obeys keepResources only once that has been deployed",
			"Set spec.keepResources on the GitRepo, HelmOp or Bundle, wait until it is ready again, and repeat the delete.")
	}
	if r == nil || !stillConnected(n) {
		return
	}
	s := n.AfterGone().By("Fleet's agent")
	if keeps {
		v.leave(because)
		if r.name == n.Name { // the agent looks for no other
			r.purge(s)
		}
		return
	}
	r.warnOfHooks()
	link := plan.Link{Reason: ReleaseUninstalled, Policy: plan.Background}
	r.purge(s.Take(link, r.objects()...))
	if len(b.Spec.Options.DownstreamResources) > 0 {
		for _, kind := range []schema.GroupKind{kube.Secret, kube.ConfigMap} {
			copies, _ := r.cluster.Labelled(kind, "", fleetGroup+"/bundledeployment", n.Name)
			s.Take(link, copies...)
		}
	}
}

// open finds the release in the member. With none, there is a gap. The address in
// the status of Fleet's Cluster is the hub's own, so only the name can pick a context.
func (b *bundleDeployment) open(v inventory) *release {
	n, at := v.manager, b.release()
	member := n.Labels.Get(clusterLabel)
	if at.name == "" || member == "" {
		n.Gap(plan.Finding{Code: ObjectsUnknown, Message: fmt.Sprintf("%s does not name its release and its cluster, so what goes with it is unknown.", n)})
		return nil
	}
	if !v.remote {
		return at.open(n.Cluster, v)
	}
	c := v.member(plan.Member{
		Name: memberName(n, n.Labels.Get(clusterNamespaceLabel)+"/"+member, member),
		Confirms: func(c *plan.Cluster) bool {
			return at.storedIn(c) || slices.ContainsFunc(find(c, v.items), func(o *plan.Object) bool { return o.Annotations.Has(fleetSet) })
		},
	})
	if c == nil {
		return nil
	}
	return at.open(c, v)
}

// stillConnected reports whether the agent hears of the delete. Its rights are in the BundleDeployment's Namespace.
func stillConnected(n *plan.Node) bool {
	namespace, _ := n.Cluster.Optional().Get(plan.NamespaceKind, "", n.Namespace)
	return outruns(n, namespace)
}

// bundleDeploymentOf finds the BundleDeployment that deployed an object to Fleet's own cluster.
func bundleDeploymentOf(o *plan.Object) *manager {
	namespace, name := releaseOf(o)
	if name == "" || !o.Annotations.Has(fleetSet) || o.Controller() != nil {
		return nil
	}
	candidates, _ := o.Cluster.Optional().Labelled(bundleDeploymentKind, "", clusterLabel, "local")
	for _, candidate := range candidates {
		b, known := plan.Peek[bundleDeployment](candidate)
		if !known || !deploysLocally(candidate) || b.release() != (releaseName{namespace, namespace, name}) {
			continue
		}
		m := &manager{Object: candidate}
		if !b.Spec.CorrectDrift.Enabled && !b.Spec.Options.CorrectDrift.Enabled {
			m.later = "at its next deployment"
		}
		return m
	}
	return &manager{name: fmt.Sprintf("Fleet's release %s/%s", namespace, name)}
}
