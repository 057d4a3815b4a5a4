package clusterapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// Reasons of the Deleting condition.
const (
	waitingForHook         = "WaitingForBeforeDeleteHook"
	draining               = "DrainingNode"
	waitingForVolumes      = "WaitingForVolumeDetach"
	waitingForPreTerminate = "WaitingForPreTerminateHook"
)

// progress is the conditions of an object. v1beta1 keeps the newer ones apart, and has none before v1.9.
type progress struct {
	snapshot.Status
	V1Beta2 snapshot.Status
}

func (p progress) condition(name string) snapshot.StatusCondition {
	return cmp.Or(p.V1Beta2.Condition(name), p.Condition(name))
}

// stage returns the step at which a delete says it stands, or an empty condition.
func (p progress) stage() snapshot.StatusCondition {
	if deleting := p.condition("Deleting"); deleting.True() {
		return deleting
	}
	// The last step comes first, since a step that timed out stays false.
	for _, legacy := range []struct{ name, reason string }{
		{"PreTerminateDeleteHookSucceeded", waitingForPreTerminate},
		{"VolumeDetachSucceeded", waitingForVolumes},
		{"DrainingSucceeded", draining},
	} {
		if c := p.Condition(legacy.name); c.Status == "False" {
			return snapshot.StatusCondition{Reason: legacy.reason, Message: c.Message}
		}
	}
	return snapshot.StatusCondition{}
}

// drained reports whether a Machine's delete is past the drain and the volumes.
func (p progress) drained() bool {
	later := []string{waitingForPreTerminate, "WaitingForInfrastructureDeletion", "WaitingForBootstrapDeletion", "DeletingNode", "DeletionCompleted"}
	return slices.Contains(later, p.stage().Reason)
}

// noteProgress adds to a diagnosis what each object says about its own delete.
func noteProgress(d *plan.Deletion) {
	if !d.Terminating() {
		return
	}
	if whole, known := snapshot.DecodeOptional[struct{ Status progress }](d.Object); known {
		if stage := whole.Status.stage(); stage.Reason != "" {
			d.Note(strings.TrimSuffix(stage.Reason+": "+oneLine(stage.Message), ": "))
		}
	}
}

// oneLine flattens the lists that Cluster API writes into its messages.
func oneLine(message string) string {
	message = strings.NewReplacer(":\n* ", ": ", "\n* ", "; ").Replace(strings.TrimPrefix(message, "* "))
	return strings.Join(strings.Fields(message), " ")
}

// sentence quotes a controller's message, if there is one.
func sentence(message string) string {
	if message == "" {
		return ""
	}
	return "It reports: " + strings.TrimSuffix(oneLine(message), ".") + "."
}
