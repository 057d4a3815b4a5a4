// Package openshift holds the rule for OpenShift's Projects.
package openshift

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

var projectKind = schema.GroupKind{Group: "project.openshift.io", Kind: "Project"}

// Rules returns OpenShift's rules.
func Rules() []plan.Rule {
	return []plan.Rule{{Name: "openshift-project", Matches: plan.Kinds(projectKind), Delete: deleteProject}}
}

// deleteProject reads the Namespace that a Project mirrors, which a project's admin may get but not list.
// Once that has been read, the snapshot has it stand in for the Project, and this rule no longer matches.
func deleteProject(d *plan.Deletion) {
	switch namespace := d.Cluster.Get(api.NamespaceKind, "", d.Name); {
	case !namespace.Known():
		ref := api.Ref{Context: d.Cluster.Context, APIVersion: "v1", Kind: api.NamespaceKind.Kind, Resource: "namespaces", Name: d.Name}
		d.Unseen(ref, "it goes with all that it holds, and cannot be read")
	default:
		d.Delete(plan.Link{Reason: "ProjectDeleted", Policy: d.Policy()}, namespace.Found)
	}
}
