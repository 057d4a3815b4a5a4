package argocd

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/helm"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// cascade deletes what is tracked, a sync wave at a time from the highest.
func (t teardown) cascade(tracked []*snapshot.Object, policy api.Policy, as *gitops.Impersonation) func(*plan.Script) {
	var terminating, unconfirmed, doomed []*snapshot.Object
	toConfirm := gitops.SetOf(t.app.items(func(r resource) bool { return r.RequiresDeletionConfirmation })) // Argo CD obeys only this flag
	for _, o := range tracked {
		switch exemption := t.exemption(o); {
		case o == t.Object:
		case o.Terminating():
			terminating = append(terminating, o)
		case exemption != "":
			t.Keep(gitops.Exempt, exemption, o)
		default:
			doomed = append(doomed, o)
			if toConfirm[gitops.IdentityOf(o)] {
				unconfirmed = append(unconfirmed, o)
			}
		}
	}
	t.needHookNamespace(doomed)
	return func(s *plan.Script) {
		if slices.Contains(tracked, t.Object) && t.Terminating() {
			s.Wait(plan.UntilFixed, t.tracksItself())
		}
		s.WaitFor(terminating...)
		if len(unconfirmed) > 0 && !t.approved() {
			s.Wait(plan.UntilResumed, t.needsConfirmation().About(t.Ref()).About(plan.Refs(unconfirmed...)...))
		}
		as.Requires(s, "delete", gitops.ItemsOf(doomed))
		var deleted []*snapshot.Object
		for _, wave := range inWaves(doomed) {
			as.KeepsItsRights(s, deleted, wave, spare)
			s.DeleteAndWait(plan.Link{Reason: ApplicationDeleted, Policy: policy}, wave...)
			deleted = append(deleted, wave...)
		}
		if slices.Contains(tracked, t.Object) {
			s.Wait(plan.UntilFixed, t.tracksItself())
		}
	}
}

// inWaves groups objects by their sync wave, from the highest.
func inWaves(objects []*snapshot.Object) [][]*snapshot.Object {
	return plan.Waves(objects, func(o *snapshot.Object) int {
		wave, err := strconv.Atoi(o.Annotation("argocd.argoproj.io/sync-wave"))
		if err != nil {
			wave, _ = strconv.Atoi(o.Annotation("helm.sh/hook-weight"))
		}
		return -wave
	})
}

func spare(objects []*snapshot.Object) api.Remedy {
	return api.Advise("Have Argo CD spare them, and delete them afterwards:", plan.Commands("annotate", objects, syncOptions+"=Delete=false")...)
}

func (t teardown) tracksItself() api.Finding {
	return api.Finding{
		Code:    "ManagesItself",
		Message: fmt.Sprintf("%s tracks itself, and Argo CD does not finish a delete while a tracked object is terminating.", t.Deletion),
		Remedy: api.Advise("Take its own marks off. If it heals itself, do so once the delete has been started with --allow-blocked:",
			t.Command("annotate", trackingAnnotation+"-"), t.Command("label", t.installation().labelKey()+"-")),
	}
}

// needHookNamespace holds the Application if it deletes the Namespace in which its PostDelete hooks are to run. Only its
// source says where that is: the destination's namespace by default, or else, as a rule, the one that holds all its objects.
func (t teardown) needHookNamespace(doomed []*snapshot.Object) {
	if !t.HasFinalizer(postDeleteFinalizer) {
		return
	}
	for _, o := range doomed {
		elsewhere := func(i gitops.Item) bool { return i.Namespace != "" && i.Namespace != o.Name }
		if o.Is(api.NamespaceKind) && (o.Name == t.app.Spec.Destination.Namespace || !slices.ContainsFunc(t.Items, elsewhere)) {
			t.Finalizer(postDeleteFinalizer, argoCD).WaitFor(o).Wait(plan.UntilFixed, api.Finding{
				Code:    gitops.HookHasNoNamespace,
				Message: fmt.Sprintf("%s deletes %s, and then hangs, since its PostDelete hooks are to run there.", t.Deletion, o),
				Remedy:  spare([]*snapshot.Object{o}),
			})
		}
	}
}

// exemption says why Argo CD never deletes an object, if it does not.
func (t teardown) exemption(o *snapshot.Object) string {
	switch {
	case o.Is(api.CRDKind):
		return "Argo CD never deletes a CRD"
	case t.option(o, "Delete") == "false":
		return "sync option Delete=false"
	case slices.Contains(text.Items(o.Annotation(helm.ResourcePolicy)), "keep"):
		return helm.ResourcePolicy + ": keep"
	default:
		return ""
	}
}

const syncOptions = "argocd.argoproj.io/sync-options"

// option is the object's own sync option of that name, else the Application's.
func (t teardown) option(o *snapshot.Object, name string) string {
	options := t.app.Spec.SyncPolicy.SyncOptions
	if o != nil {
		options = append(text.Items(o.Annotation(syncOptions)), options...)
	}
	for _, option := range options {
		if value, found := strings.CutPrefix(option, name+"="); found {
			return value
		}
	}
	return ""
}

func (t teardown) approved() bool {
	at, err := time.Parse(time.RFC3339, t.Annotation(deletionApproved))
	return err == nil && !at.Before(cmp.Or(t.Since, t.Sim.Now()))
}

const confirmationNeeded api.Code = "ConfirmationNeeded"

func (t teardown) needsConfirmation() api.Finding {
	remedy := api.Advise("Start the delete with --allow-blocked, then confirm it:", t.argocd("confirm-deletion"))
	if t.Terminating() {
		remedy = api.Advise("Confirm it:", t.Command("annotate", "--overwrite", deletionApproved+"="+t.Since.Format(time.RFC3339)))
	}
	return api.Finding{
		Code:    confirmationNeeded,
		Message: fmt.Sprintf("%s has resources with Delete=confirm or Prune=confirm: Argo CD deletes nothing until the delete is confirmed.", t.Deletion),
		Remedy:  remedy,
	}
}
