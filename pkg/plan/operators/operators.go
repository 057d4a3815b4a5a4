// Package operators guesses which controller is behind a third-party finalizer.
//
// Nothing in Kubernetes records that, so the guess rests on traces: the field
// manager that wrote the finalizer, RBAC, the names of workloads, and Leases.
// None of it can change what goes, so what cannot be read leaves no gap.
package operators

import (
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// The codes that these rules give.
const (
	// ControllerDown is a finalizer whose probable controller is not running, or cannot act.
	ControllerDown plan.Code = "ControllerDown"
	// OperatorInCascade is a delete that takes a controller that it still needs.
	OperatorInCascade plan.Code = "OperatorInCascade"
)

// Rules returns the rules about third-party finalizers.
func Rules() []plan.Rule { return []plan.Rule{{Review: review, Explain: explain}} }

// builtIn are the finalizers that the API server and kube-controller-manager release.
var builtIn = []string{
	metav1.FinalizerDeleteDependents,
	metav1.FinalizerOrphanDependents,
	"batch.kubernetes.io/job-tracking",
	"customresourcecleanup.apiextensions.k8s.io",
	"kubernetes",
	"kubernetes.io/pv-controller",
	"kubernetes.io/pv-protection",
	"kubernetes.io/pvc-protection",
	"kubernetes.io/vac-protection",
	"networking.k8s.io/service-cidr-finalizer",
	"resource.kubernetes.io/delete-protection",
}

func thirdParty(finalizer string) bool { return !slices.Contains(builtIn, finalizer) }

// RemoveFinalizer is a command that removes one of an object's finalizers. It
// fails, rather than remove another, if the object or its list has changed.
// Whoever suggests it must say what it leaves behind.
func RemoveFinalizer(o *plan.Object, finalizer string) string {
	type operation struct {
		Op    string `json:"op"`
		Path  string `json:"path"`
		Value string `json:"value,omitempty"`
	}
	path := fmt.Sprint("/metadata/finalizers/", slices.Index(o.Finalizers, finalizer))
	patch, _ := json.Marshal([]operation{ // strings always encode
		{"test", "/metadata/uid", string(o.UID)}, {"test", path, finalizer}, {"remove", path, ""},
	})
	return o.Command("patch", "--type=json", "-p", string(patch))
}
