package gitops

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// cascade deletes what is tracked, a sync wave at a time from the highest.
func (t teardown) cascade(tracked []*plan.Object, policy plan.Policy) func(*plan.Script) {
	var terminating, unconfirmed []*plan.Object
	waves := map[int][]*plan.Object{}
	toConfirm := setOf(t.app.items(func(r resource) bool { return r.RequiresDeletionConfirmation }))
	for _, o := range tracked {
		switch exemption := t.exemption(o); {
		case o == t.Object:
			t.Warn(plan.Finding{
				Code:    "ManagesItself",
				Message: fmt.Sprintf("%s tracks itself, and Argo CD deletes nothing while a tracked object is terminating, so it may hang.", o),
			})
		case o.Terminating():
			terminating = append(terminating, o)
		case exemption != "":
			t.Keep(Exempt, exemption, o)
		default:
			waves[wave(o)] = append(waves[wave(o)], o)
			if toConfirm[identityOf(o)] || t.deleteOption(o) == "confirm" {
				unconfirmed = append(unconfirmed, o)
			}
		}
	}
	return func(s *plan.Script) {
		s.Await(terminating...)
		if len(unconfirmed) > 0 && !t.approved() {
			s.Pause(t.needsConfirmation().About(t.Object).About(unconfirmed...))
		}
		for _, number := range slices.Backward(slices.Sorted(maps.Keys(waves))) {
			s.Remove(plan.Link{Reason: ApplicationDeleted, Policy: policy}, waves[number]...)
		}
	}
}

// exemption says why Argo CD never deletes an object, if it does not.
func (t teardown) exemption(o *plan.Object) string {
	switch {
	case o.Is(plan.DefinitionKind):
		return "Argo CD never deletes a CRD"
	case t.deleteOption(o) == "false":
		return "sync option Delete=false"
	case slices.Contains(commaSeparated(o.Annotations.Get(resourcePolicy)), "keep"):
		return resourcePolicy + ": keep"
	default:
		return ""
	}
}

// deleteOption is the object's own sync option Delete, else the Application's.
func (t teardown) deleteOption(o *plan.Object) string {
	for _, option := range append(commaSeparated(o.Annotations.Get("argocd.argoproj.io/sync-options")), t.app.Spec.SyncPolicy.SyncOptions...) {
		if value, found := strings.CutPrefix(option, "Delete="); found {
			return value
		}
	}
	return ""
}

func commaSeparated(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
}

func wave(o *plan.Object) int {
	number, err := strconv.Atoi(o.Annotations.Get("argocd.argoproj.io/sync-wave"))
	if err != nil {
		number, _ = strconv.Atoi(o.Annotations.Get("helm.sh/hook-weight"))
	}
	return number
}

func (t teardown) approved() bool {
	at, err := time.Parse(time.RFC3339, t.Annotations.Get(deletionApproved))
	return err == nil && !at.Before(cmp.Or(t.Since, t.Run.Now()))
}

func (t teardown) needsConfirmation() plan.Finding {
	remedy := "Start the delete with --allow-blocked, then confirm it:\n" + t.argocd("confirm-deletion")
	if t.Terminating() {
		remedy = "Confirm it:\n" + t.Command("annotate", "--overwrite", deletionApproved+"="+t.Since.Format(time.RFC3339))
	}
	return plan.Finding{
		Code:    "ConfirmationNeeded",
		Message: fmt.Sprintf("%s has resources with Delete=confirm: Argo CD deletes nothing until the delete is confirmed.", t.Node),
		Remedy:  remedy,
	}
}
