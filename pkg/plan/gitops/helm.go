package gitops

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

const resourcePolicy = "helm.sh/resource-policy"

// releaseOf returns the release that an object's annotations name.
func releaseOf(o *plan.Object) (namespace, name string) {
	return o.Annotations.Get("meta.helm.sh/release-namespace"), o.Annotations.Get("meta.helm.sh/release-name")
}

func isRecord(o *plan.Object) bool {
	return o.Is(kube.Secret) && o.Labels.Get("owner") == "helm" && strings.HasPrefix(o.Name, "sh.helm.release.v1.")
}

// reviewHelm says what Helm, which has no controller, will not do. It reads nothing.
func reviewHelm(n *plan.Node) {
	if n.Run.Diagnosing || n.Reason == ReleaseUninstalled {
		return
	}
	uninstall := func(namespace, name string) string {
		return plan.Shell("helm", "uninstall", name, "-n", namespace, "--kube-context", n.Cluster.Context)
	}
	if isRecord(n.Object) && (n.IsTarget() || n.Labels.Get("status") == "deployed") {
		name := n.Labels.Get("name")
		n.Warn(plan.Finding{
			Code:    "HelmRecord",
			Message: fmt.Sprintf("Deleting a record of Helm release %s/%s removes nothing else: the release's objects stay, unless they are listed here.", n.Namespace, name),
			Remedy:  "To remove the release with its objects:\n" + uninstall(n.Namespace, name),
		})
	}
	namespace, name := releaseOf(n.Object)
	if !n.IsTarget() || name == "" || n.Labels.Get("app.kubernetes.io/managed-by") != "Helm" || n.Controller() != nil {
		return
	}
	f := plan.Finding{
		Code:    "PartOfHelmRelease",
		Message: fmt.Sprintf("These belong to Helm release %s/%s. The rest of it stays, and its next upgrade puts them back.", namespace, name),
	}
	// A controller would only install its release again.
	if _, byFlux := fluxOwner(n.Object, helmReleaseKind); byFlux == "" && !n.Annotations.Has(fleetSet) {
		f.Remedy = "To remove the whole release:\n" + uninstall(namespace, name)
	}
	n.Warn(f)
}

// releaseName locates a release: its records are in one namespace, and its objects by default in another.
type releaseName struct{ storage, namespace, name string }

func (at releaseName) records(c *plan.Cluster) (records []*plan.Object, known bool) {
	named, known := c.Labelled(kube.Secret, at.storage, "name", at.name)
	return slices.DeleteFunc(slices.Clone(named), func(o *plan.Object) bool { return !isRecord(o) }), known
}

func (at releaseName) storedIn(c *plan.Cluster) bool {
	records, _ := at.records(c)
	return len(records) > 0
}

// release is a Helm release that a controller uninstalls.
type release struct {
	releaseName
	inventory // the controller's own list, for when the record is of no help
	cluster   *plan.Cluster
	records   []*plan.Object
	absent    bool         // there is known to be no record
	latest    *plan.Object // the record that an uninstall goes by
	stored    *record      // its content, if that could be read
}

func (at releaseName) open(c *plan.Cluster, v inventory) *release {
	records, known := at.records(c)
	r := &release{releaseName: at, inventory: v, cluster: c, records: records, absent: known && len(records) == 0}
	if len(records) > 0 {
		version := func(o *plan.Object) int {
			number, _ := strconv.Atoi(o.Labels.Get("version"))
			return number
		}
		r.latest = slices.MaxFunc(records, func(a, b *plan.Object) int { return cmp.Compare(version(a), version(b)) })
		if secret, known := plan.Decode[struct{ Data struct{ Release *record } }](r.latest); known {
			r.stored, r.absent = secret.Data.Release, secret.Data.Release == nil
		}
	}
	return r
}

// objects returns what an uninstall deletes, and keeps the rest.
func (r *release) objects() (doomed []*plan.Object) {
	n := r.manager
	if r.absent {
		unknown := plan.Finding{
			Code: ObjectsUnknown,
			Message: fmt.Sprintf("No record of Helm release %s/%s is found, so what goes with %s is unknown. Without one, an uninstall removes nothing.",
				r.storage, r.name, n),
		}
		if n.Gap(unknown); !n.Race(unknown) {
			return nil
		}
	}
	if r.latest != nil && (r.latest.Labels.Get("status") == "uninstalled" || !outruns(n, r.latest)) {
		return nil
	}
	deleted, kept := r.contents()
	n.Keep(Exempt, "it has a "+resourcePolicy, kept...)
	return slices.DeleteFunc(deleted, func(o *plan.Object) bool {
		namespace, name := releaseOf(o)
		return name != "" && (name != r.name || namespace != r.namespace) && !n.Race(plan.Finding{
			Code:    ObjectsUnknown,
			Message: fmt.Sprintf("These are in Helm release %s/%s but marked as another's. Helm up to 4.2 deletes them, and later versions do not.", r.namespace, r.name),
		})
	})
}

func (r *release) contents() (deleted, kept []*plan.Object) {
	if r.stored != nil {
		return find(r.cluster, inNamespace(r.stored.deleted, r.namespace)), find(r.cluster.Optional(), inNamespace(r.stored.kept, r.namespace))
	}
	// There is a gap by now. The controller's list and the live annotations are the next best thing.
	for _, o := range find(r.cluster, r.items) {
		if _, name := releaseOf(o); o.Annotations.Has(resourcePolicy) {
			kept = append(kept, o)
		} else if name != "" || !o.Is(plan.DefinitionKind) { // a chart's crds folder is outside the release
			deleted = append(deleted, o)
		}
	}
	return deleted, kept
}

func inNamespace(items []item, namespace string) []item {
	items = slices.Clone(items)
	for i := range items {
		items[i].namespace = cmp.Or(items[i].namespace, namespace)
	}
	return items
}

func (r *release) purge(s *plan.Script) {
	s.Take(plan.Link{Reason: ReleaseUninstalled, Detail: "release record", Part: true}, r.records...)
}

func (r *release) warnOfHooks() {
	if r.stored != nil && r.stored.hooked {
		r.manager.Warn(plan.Finding{
			Code:    DeleteHook,
			Message: fmt.Sprintf("Helm release %s/%s has delete hooks, and one that fails holds up the uninstall. What they do cannot be seen.", r.namespace, r.name),
		})
	}
}
