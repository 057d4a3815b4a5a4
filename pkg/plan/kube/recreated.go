package kube

import (
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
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

// markRecreated marks objects whose maker outlives them.
func markRecreated(n *plan.Node) {
	if n.Run.Diagnosing || n.Reason == plan.OwnerDeleted || n.Contained {
		return
	}
	if namespace, _ := n.Cluster.Optional().Get(plan.NamespaceKind, "", n.Namespace); n.Run.Doomed(namespace) != nil {
		return
	}
	if slices.Contains(restored, n.String()) || n.Is(Service) && n.Namespace == "default" && n.Name == "kubernetes" {
		n.ComesBack("the control plane", "")
		return
	}
	maker := makerOf(n.Object)
	if maker == nil || maker.Terminating() || n.Run.Doomed(maker) != nil {
		return
	}
	instead := TopController(maker).Command("cascade delete")
	switch {
	case strings.Contains(maker.Type.Group, "."):
		n.ComesBack(maker.String()+", probably", instead)
	case maker.Is(Node):
		n.ComesBack("the kubelet on "+maker.String(), "")
	case n.Is(Endpoints) || slices.Contains(remakes[maker.Type.Kind], n.Type.Kind) && stillWanted(n.Object, maker):
		n.ComesBack(maker.String(), instead)
	}
}

func makerOf(o *plan.Object) *plan.Object {
	if !o.Is(Endpoints) {
		return o.ControlledBy()
	}
	if maker, _ := o.Cluster.Optional().Get(Service, o.Namespace, o.Name); maker != nil {
		if whole, known := plan.Peek[service](maker); known && len(whole.Spec.Selector) > 0 {
			return maker
		}
	}
	return nil
}

// stillWanted is false for a Deployment's old ReplicaSets and a Job's finished Pods.
func stillWanted(o, maker *plan.Object) bool {
	if maker.Is(Job) {
		whole, known := plan.Peek[pod](o)
		return !known || !whole.finished()
	}
	const revision = "deployment.kubernetes.io/revision"
	return maker.Type.Kind != "Deployment" || o.Annotations.Get(revision) == maker.Annotations.Get(revision)
}

// TopController follows controller references up to the object that a person made.
func TopController(o *plan.Object) *plan.Object {
	const deepest = 16 // references can form a cycle
	for range deepest {
		above := o.ControlledBy()
		if above == nil || above.Is(Node) {
			break
		}
		o = above
	}
	return o
}
