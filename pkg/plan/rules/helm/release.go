package helm

import (
	"cmp"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Location says where a release is: its records are in one namespace, and its objects by default in another.
type Location struct {
	Storage, Namespace, Name string
	InConfigMaps             bool // and not in Secrets
}

func (at Location) records(c *snapshot.Cluster) snapshot.Many {
	named := c.Labelled(at.kind(), at.Storage, "name", at.Name)
	named.Found = slices.DeleteFunc(slices.Clone(named.Found), func(o *snapshot.Object) bool { return !IsRecord(o) })
	return named
}

func (at Location) kind() schema.GroupKind {
	if at.InConfigMaps {
		return kube.ConfigMap
	}
	return kube.Secret
}

// LocationOf returns where the release of a record is, as helm itself would store it.
func LocationOf(record *snapshot.Object) Location {
	return Location{record.Namespace, record.Namespace, record.Labels.Get("name"), record.Is(kube.ConfigMap)}
}

func revision(record *snapshot.Object) int {
	number, _ := strconv.Atoi(record.Labels.Get("version"))
	return number
}

// latest returns the record with the highest revision, or nil if there is none.
func latest(records []*snapshot.Object) *snapshot.Object {
	if len(records) == 0 {
		return nil
	}
	return slices.MaxFunc(records, func(a, b *snapshot.Object) int { return cmp.Compare(revision(a), revision(b)) })
}

// StoredIn reports whether a cluster is known to hold a record of the release.
func (at Location) StoredIn(c *snapshot.Cluster) bool { return len(at.records(c).Found) > 0 }

// Release is a Helm release that is uninstalled or upgraded.
type Release struct {
	Location
	gitops.Inventory // the controller's own list, for when the record is of no help
	Cluster          *snapshot.Cluster
	// NoHooks says that it is done without hooks, and As by whom, if not by the controller itself.
	NoHooks bool
	As      *gitops.Impersonation

	records []*snapshot.Object
	absent  bool             // there is known to be no record
	current *snapshot.Object // the record that Helm goes by
	stored  *record          // its content, if that could be read
}

// Open reads the release's latest record.
func (at Location) Open(c *snapshot.Cluster, v gitops.Inventory) *Release {
	records := at.records(c)
	r := &Release{Location: at, Inventory: v, Cluster: c, records: records.Found, absent: records.Complete && len(records.Found) == 0}
	r.read(latest(r.records))
	return r
}

func (r *Release) read(o *snapshot.Object) {
	if r.current, r.stored = o, nil; o == nil {
		return
	}
	if holder, known := snapshot.Decode[struct{ Data struct{ Release *record } }](o); known {
		r.stored, r.absent = holder.Data.Release, holder.Data.Release == nil
	}
	if r.stored != nil {
		r.Namespace = cmp.Or(r.stored.namespace, r.Namespace)
	}
}

func (r *Release) find(c *snapshot.Cluster, items []gitops.Item) []*snapshot.Object {
	return gitops.Find(c, inNamespace(items, r.Namespace))
}

// Absent reports whether the release is known to have no record.
func (r *Release) Absent() bool { return r.absent }

// Recorded returns all that the latest record lists, if that could be read.
func (r *Release) Recorded() []gitops.Item {
	if r.stored == nil {
		return nil
	}
	return inNamespace(slices.Concat(r.stored.deleted, r.stored.kept), r.Namespace)
}

// contents returns the release's objects, without and with a resource policy.
func (r *Release) contents() (deleted, kept []*snapshot.Object) {
	if r.stored != nil {
		return r.find(r.Cluster, r.stored.deleted), r.find(r.Cluster.Optional(), r.stored.kept)
	}
	// There is a gap by now. The controller's list and the live annotations are the next best thing.
	for _, o := range gitops.Find(r.Cluster, r.Items) {
		if _, name := ReleaseOf(o); o.HasAnnotation(ResourcePolicy) {
			kept = append(kept, o)
		} else if name != "" || !o.Is(api.CRDKind) { // a chart's crds folder is outside the release
			deleted = append(deleted, o)
		}
	}
	return deleted, kept
}

func inNamespace(items []gitops.Item, namespace string) []gitops.Item {
	items = slices.Clone(items)
	for i := range items {
		items[i].Namespace = cmp.Or(items[i].Namespace, namespace)
	}
	return items
}

// DeleteRecords adds the delete of the release's records to a script.
func (r *Release) DeleteRecords(s *plan.Script) {
	s.Delete(plan.Link{Reason: ReleaseUninstalled, Detail: "release record", Bookkeeping: true}, r.records...)
}

// ChartAnnotation returns an annotation of the chart as it was deployed, or nothing.
func (r *Release) ChartAnnotation(key string) string {
	if r.stored == nil {
		return ""
	}
	return r.stored.chartAnnotations[key]
}
