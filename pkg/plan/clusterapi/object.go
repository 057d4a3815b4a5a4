package clusterapi

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// object is what the rules read of any Cluster API kind, in either version.
type object struct {
	Spec struct {
		machineSpec
		ClusterName string
		Replicas    int
		Selector    metav1.LabelSelector
		Template    struct{ Spec machineSpec }

		ProviderIDList []string

		Paused               bool
		ControlPlaneRef      reference
		ControlPlaneEndpoint endpoint
		Topology             *topology
	}
	Status struct {
		progress
		NodeRef  struct{ Name string }
		NodeRefs []struct{ Name string }
	}
}

type machineSpec struct {
	ProviderID        string
	InfrastructureRef reference
	Bootstrap         struct{ ConfigRef reference }

	NodeDrainTimeout metav1.Duration                       // v1beta1
	Deletion         struct{ NodeDrainTimeoutSeconds int } // v1beta2
}

func (m machineSpec) drainTimesOut() bool {
	return m.NodeDrainTimeout.Duration > 0 || m.Deletion.NodeDrainTimeoutSeconds > 0
}

// reference names an object in the same namespace: with APIVersion in v1beta1, APIGroup in v1beta2.
type reference struct{ APIVersion, APIGroup, Kind, Name string }

func (r reference) kind() schema.GroupKind {
	return schema.GroupKind{Group: cmp.Or(r.APIGroup, plan.KindOf(r.APIVersion, r.Kind).Group), Kind: r.Kind}
}

// from returns the object that the reference names in o's namespace, or nil.
func (r reference) from(o *plan.Object) *plan.Object {
	found, _ := o.Cluster.Get(r.kind(), o.Namespace, r.Name)
	return found
}

type endpoint struct {
	Host string
	Port int
}

func (e endpoint) String() string {
	if e.Host == "" || e.Port == 0 {
		return e.Host
	}
	return net.JoinHostPort(e.Host, strconv.Itoa(e.Port))
}

// read returns an empty object for one that is not known. That leaves a gap or
// another pass, and meanwhile the rules go on by labels and owners, which saves round trips.
func read(o *plan.Object) *object {
	if o != nil {
		if whole, known := plan.Decode[object](o); known {
			return whole
		}
	}
	return &object{}
}

// ours reports whether an object belongs to Cluster API or to one of its providers.
func ours(o *plan.Object) bool {
	return o.Type.Group == group || strings.HasSuffix(o.Type.Group, "."+group)
}

// clusterOf returns the Cluster that an object belongs to. Missing is its name, if it surely does not exist.
func clusterOf(o *plan.Object) (cluster *plan.Object, missing string) {
	if o.Is(clusterKind) {
		return o, ""
	}
	name := o.Labels.Get(clusterNameLabel)
	if i := slices.IndexFunc(o.Owners, func(ref plan.Owner) bool { return ref.GroupKind() == clusterKind }); name == "" && i >= 0 {
		name = o.Owners[i].Name
	}
	if name == "" && o.Type.Group == group {
		name = read(o).Spec.ClusterName
	}
	cluster, known := o.Cluster.Get(clusterKind, o.Namespace, name)
	if cluster == nil && known {
		return nil, name
	}
	return cluster, ""
}

// partsOf returns the objects of these kinds that are labelled as a Cluster's.
func partsOf(cluster *plan.Object, kinds ...schema.GroupKind) (parts []*plan.Object) {
	for _, kind := range kinds {
		found, _ := cluster.Cluster.Labelled(kind, cluster.Namespace, clusterNameLabel, cluster.Name)
		parts = append(parts, found...)
	}
	return parts
}

func inControlPlane(o *plan.Object) bool {
	return o.Is(machineKind) && o.Labels.Has(controlPlaneLabel)
}

// going reports whether an object's delete has begun. A diagnosis asks about now, a plan about this point of the run.
func going(n *plan.Node, o *plan.Object) bool {
	return o != nil && (o.Terminating() || !n.Run.Diagnosing && n.Run.Doomed(o) != nil)
}
