package kube

import (
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// remakes lists what each built-in controller puts back.
var remakes = map[string][]string{
	"Deployment":            {"ReplicaSet"},
	"ReplicaSet":            {"Pod"},
	"ReplicationController": {"Pod"},
	"StatefulSet":           {"Pod", "ControllerRevision"},
	"DaemonSet":             {"Pod", "ControllerRevision"},
	"Job":                   {"Pod"},
	"Service":               {"EndpointSlice"},
	"Endpoints":             {"EndpointSlice"},
	"Pod":                   {"PersistentVolumeClaim", "ResourceClaim"},
	"Node":                  {"Pod"},
}

// restored lists what the control plane puts back, as Kind/name.
var restored = []string{
	"ServiceAccount/default", "ConfigMap/kube-root-ca.crt", "Namespace/kube-node-lease", "FlowSchema/catch-all", "FlowSchema/exempt",
}

// markRecreated marks objects whose maker outlives them. That is a remark, and no reason to delete the maker.
func markRecreated(d *plan.Deletion) {
	if d.Reason() == api.OwnerDeleted || d.Link().Contained {
		return
	}
	if slices.Contains(restored, d.String()) || d.Is(Service) && d.Namespace == "default" && d.Name == "kubernetes" {
		d.ComesBack(plan.Maker{Name: "the control plane"})
		return
	}
	switch maker := makerOf(d.Object); {
	case maker == nil:
	case strings.Contains(maker.Type.Group, "."):
		d.ComesBack(plan.Maker{Object: maker, Name: maker.String() + ", probably"})
	case maker.Is(Node):
		d.ComesBack(plan.Maker{Object: maker, Name: "the kubelet on " + maker.String()})
	case !d.Is(Endpoints) && (!slices.Contains(remakes[maker.Type.Kind], d.Type.Kind) || !stillWanted(d.Object, maker)):
	case maker.Type.Kind == "Deployment" && maker.Controller() == nil && d.IsTarget():
		// A Deployment is little more than its current ReplicaSet.
		d.ComesBack(plan.Maker{Object: maker, Instead: []api.Command{maker.Command("cascade delete")}})
	default:
		d.ComesBack(plan.Maker{Object: maker})
	}
}

func makerOf(o *snapshot.Object) *snapshot.Object {
	if !o.Is(Endpoints) {
		return o.ControlledBy()
	}
	if maker := o.Cluster.Optional().Get(Service, o.Namespace, o.Name).Found; maker != nil {
		if whole, known := snapshot.DecodeOptional[service](maker); known && len(whole.Spec.Selector) > 0 {
			return maker
		}
	}
	return nil
}

// stillWanted is false for a Deployment's old ReplicaSets and a Job's finished Pods.
func stillWanted(o, maker *snapshot.Object) bool {
	if maker.Is(Job) {
		whole, known := snapshot.DecodeOptional[pod](o)
		return !known || !whole.finished()
	}
	const revision = "deployment.kubernetes.io/revision"
	return maker.Type.Kind != "Deployment" || o.Annotation(revision) == maker.Annotation(revision)
}
