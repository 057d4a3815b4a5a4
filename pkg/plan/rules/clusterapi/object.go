package clusterapi

import (
	"cmp"
	"net"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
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

		KubeadmConfigSpec struct {
			ClusterConfiguration struct {
				Etcd struct{ External struct{ Endpoints []string } }
			}
		}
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

// stacksEtcd reports whether a control plane keeps etcd on its own Machines.
func (o *object) stacksEtcd() bool {
	return len(o.Spec.KubeadmConfigSpec.ClusterConfiguration.Etcd.External.Endpoints) == 0
}

// mayLoseAMember reports whether a control plane's webhook allows one replica fewer: never none, and with stacked etcd only an odd number.
func (o *object) mayLoseAMember() bool {
	fewer := o.Spec.Replicas - 1
	return fewer > 0 && (fewer%2 == 1 || !o.stacksEtcd())
}

// reference names an object in the same namespace: with APIVersion in v1beta1, APIGroup in v1beta2.
type reference struct{ APIVersion, APIGroup, Kind, Name string }

func (r reference) kind() schema.GroupKind {
	return schema.GroupKind{Group: cmp.Or(r.APIGroup, api.KindOf(r.APIVersion, r.Kind).Group), Kind: r.Kind}
}

// from returns the object that the reference names in o's namespace, or nil.
func (r reference) from(o *snapshot.Object) *snapshot.Object {
	return o.Cluster.Get(r.kind(), o.Namespace, r.Name).Found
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
func read(o *snapshot.Object) *object {
	if o != nil {
		if whole, known := snapshot.Decode[object](o); known {
			return whole
		}
	}
	return &object{}
}

// ofClusterAPI reports whether an object belongs to Cluster API or to one of its providers.
func ofClusterAPI(o *snapshot.Object) bool {
	return o.Type.Group == group || strings.HasSuffix(o.Type.Group, "."+group)
}

// clusterOf returns the Cluster that an object belongs to. Missing is its name, if it surely does not exist.
func clusterOf(o *snapshot.Object) (cluster *snapshot.Object, missing string) {
	if o.Is(clusterKind) {
		return o, ""
	}
	name := o.Labels.Get(clusterNameLabel)
	if i := slices.IndexFunc(o.Owners, func(ref snapshot.Owner) bool { return ref.GroupKind() == clusterKind }); name == "" && i >= 0 {
		name = o.Owners[i].Name
	}
	if name == "" && o.Type.Group == group {
		name = read(o).Spec.ClusterName
	}
	found := o.Cluster.Get(clusterKind, o.Namespace, name)
	if found.Absent {
		return nil, name
	}
	return found.Found, ""
}

// partsOf returns the objects of these kinds that are labelled as a Cluster's.
func partsOf(cluster *snapshot.Object, kinds ...schema.GroupKind) (parts []*snapshot.Object) {
	for _, kind := range kinds {
		found := cluster.Cluster.Labelled(kind, cluster.Namespace, clusterNameLabel, cluster.Name).Found
		parts = append(parts, found...)
	}
	return parts
}

func inControlPlane(o *snapshot.Object) bool {
	return o.Is(machineKind) && o.Labels.Has(controlPlaneLabel)
}

// begun is [plan.Simulation.Going], except that a diagnosis asks only about now: Cluster API
// chooses its next step by what is terminating already, not by what is due.
func begun(d *plan.Deletion, o *snapshot.Object) bool {
	return d.Sim.Going(o) && (o.Terminating() || !d.Sim.Diagnosing)
}
