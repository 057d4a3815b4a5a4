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

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The codes that these rules give.
const (
	// ControllerDown is a finalizer whose probable controller is not running, or cannot act.
	ControllerDown api.Code = "ControllerDown"
	// NoController is a finalizer of whose controller there is no trace.
	NoController api.Code = "NoController"
	// UnknownFinalizer is a finalizer that no rule knows, so that its controller may delete what is not listed.
	UnknownFinalizer api.Code = "UnknownFinalizer"
	// OperatorInCascade is a delete that takes a controller that it still needs.
	OperatorInCascade api.Code = "OperatorInCascade"
)

// Rules returns the rules about third-party finalizers.
func Rules() []plan.Rule {
	return []plan.Rule{{
		Name: "third-party-finalizers", Matches: plan.Everything, Rank: plan.Guess,
		Delete: foresee, Review: orderBeforeOperator, Describe: quoteConditions, Explain: explain, Survey: surveyStranded,
	}, {
		Name: "unknown-finalizers", Matches: plan.Everything, Rank: plan.Guess, Survey: warnOfUnknown,
	}}
}

// thirdParty returns the finalizers in an object's metadata that Kubernetes itself does not release.
func thirdParty(d *plan.Deletion) []string {
	return slices.DeleteFunc(d.ThirdPartyFinalizers(), func(name string) bool { return !d.HasFinalizer(name) })
}

// RemoveFinalizer is a command that removes one of an object's finalizers. It
// fails, rather than remove another, if the object or its list has changed.
// It is for a controller that works, and so is not `unstick`'s case, but that will never release this object.
func RemoveFinalizer(o *snapshot.Object, finalizer string) api.Command {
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
