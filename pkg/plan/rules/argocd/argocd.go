// Package argocd holds the rules by which Argo CD deletes what an Application has deployed.
package argocd

import (
	"cmp"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// The reasons that these rules give.
const (
	ApplicationDeleted    api.Reason = "ApplicationDeleted"
	ApplicationSetDeleted api.Reason = "ApplicationSetDeleted"
)

// Rules returns Argo CD's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Name: "argocd-application", Matches: plan.Kinds(applicationKind), Delete: deleteApplication, Review: orderBeforeRights, Prune: pruneApplication, Remains: remainsOf},
		{Name: "argocd-application-set", Matches: plan.Kinds(applicationSetKind), Admit: admitApplicationSet, Delete: deleteApplicationSet},
		{Name: "argocd-project", Matches: plan.Kinds(projectKind), Delete: deleteProject},
		{Name: "argocd-tracked", Matches: plan.Everything, Review: gitops.RestoredBy(applicationOf)},
		gitops.NotDeletedYet("argocd-cascade", ApplicationDeleted,
			"Argo CD has not deleted these yet. It may be behind or unable to reach their cluster; if their Application is gone, it never will."),
	}
}

var applicationKind = schema.GroupKind{Group: "argoproj.io", Kind: "Application"}

const (
	argoCD              = "Argo CD"
	resourcesFinalizer  = "resources-finalizer.argocd.argoproj.io"
	preDeleteFinalizer  = "pre-delete-finalizer.argocd.argoproj.io"
	postDeleteFinalizer = "post-delete-finalizer.argocd.argoproj.io"
	deletionApproved    = "argocd.argoproj.io/deletion-approved"
	skipReconcile       = "argocd.argoproj.io/skip-reconcile"
)

var cascadePolicies = map[string]api.Policy{
	resourcesFinalizer:                 api.Foreground,
	resourcesFinalizer + "/foreground": api.Foreground,
	resourcesFinalizer + "/background": api.Background,
}

func cascades(finalizer string) bool { return cascadePolicies[finalizer] != "" }

type application struct {
	Operation *struct{}
	Spec      struct {
		Project     string
		Destination struct {
			destination
			Namespace string
		}
		Source struct {
			Kustomize struct{ Namespace, NamePrefix, NameSuffix string }
		}
		SyncPolicy struct {
			SyncOptions              []string
			ManagedNamespaceMetadata *struct{}
			Automated                *struct {
				Enabled         *bool
				SelfHeal, Prune bool
			}
		}
	}
	Status struct {
		snapshot.Status
		ControllerNamespace string
		Resources           []resource
		OperationState      struct{ Phase, Message string }
	}
}

type resource struct {
	Group, Version, Kind, Namespace, Name string
	Status                                string
	Hook, RequiresPruning                 bool
	RequiresDeletionConfirmation          bool
}

func anyResource(resource) bool { return true }

// items returns the listed resources that pass a test.
func (a *application) items(wanted func(resource) bool) (items []gitops.Item) {
	for _, r := range a.Status.Resources {
		if wanted(r) {
			items = append(items, gitops.Item{Kind: schema.GroupVersionKind{Group: r.Group, Version: r.Version, Kind: r.Kind}, Namespace: r.Namespace, Name: r.Name})
		}
	}
	return items
}

// home is the namespace of the Argo CD that runs the Application.
func (a *application) home(o *snapshot.Object) string {
	return cmp.Or(a.Status.ControllerNamespace, o.Namespace)
}

func (a *application) project() string { return cmp.Or(a.Spec.Project, "default") }
