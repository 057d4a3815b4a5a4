package argocd

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

var projectKind = schema.GroupKind{Group: "argoproj.io", Kind: "AppProject"}

// project is what an AppProject permits. A nil one, which could not be read, permits everything.
type project struct {
	SourceNamespaces                                       []string
	Destinations, DestinationServiceAccounts               []place
	ClusterResourceWhitelist, ClusterResourceBlacklist     []restriction
	NamespaceResourceWhitelist, NamespaceResourceBlacklist []restriction
	PermitOnlyProjectScopedClusters                        bool
}

type place struct{ Server, Name, Namespace, DefaultServiceAccount string }

type restriction struct{ Group, Kind, Name string }

func specOf(o *snapshot.Object) *project {
	if o != nil {
		if whole, known := snapshot.Decode[struct{ Spec project }](o); known {
			return &whole.Spec
		}
	}
	return nil
}

// readProject returns the Application's project, and what keeps Argo CD from using it.
func (t teardown) readProject(argo *installation) (*project, *api.Finding) {
	home := t.app.home(t.Object)
	found := t.Cluster.Get(projectKind, home, t.app.project())
	o := found.Found
	unusable := func(problem string) *api.Finding {
		return &api.Finding{
			Code:    "ProjectUnusable",
			Message: fmt.Sprintf("Argo CD cannot delete %s: AppProject/%s in namespace %s %s.", t.Deletion, t.app.project(), home, problem),
			Remedy:  api.Advise("Restore the project, or move the Application to another:", t.Command("edit")),
		}
	}
	own := specOf(o)
	switch {
	case found.Absent:
		return nil, unusable("does not exist")
	case own == nil:
		return nil, nil
	case t.Namespace != home && !own.admits(t.Namespace):
		return nil, unusable("does not admit Applications from namespace " + t.Namespace)
	case !o.HasFinalizer(resourcesFinalizer):
		if t.Needs("its AppProject", o); !gitops.ActsBefore(t.Deletion, o) {
			return nil, unusable("is deleted first")
		}
	}
	merged := *own
	for _, global := range argo.Data.GlobalProjects.value {
		if global.ProjectName != o.Name && o.Matches(&global.LabelSelector) {
			other := t.Cluster.Get(projectKind, home, global.ProjectName).Found
			merged.inherit(specOf(other))
		}
	}
	return &merged, nil
}

func (p *project) inherit(global *project) {
	if global == nil {
		return
	}
	p.Destinations = slices.Concat(p.Destinations, global.Destinations)
	p.DestinationServiceAccounts = slices.Concat(p.DestinationServiceAccounts, global.DestinationServiceAccounts)
	p.ClusterResourceWhitelist = slices.Concat(p.ClusterResourceWhitelist, global.ClusterResourceWhitelist)
	p.ClusterResourceBlacklist = slices.Concat(p.ClusterResourceBlacklist, global.ClusterResourceBlacklist)
	p.NamespaceResourceWhitelist = slices.Concat(p.NamespaceResourceWhitelist, global.NamespaceResourceWhitelist)
	p.NamespaceResourceBlacklist = slices.Concat(p.NamespaceResourceBlacklist, global.NamespaceResourceBlacklist)
}

// admits matches a namespace against globs and /regular expressions/.
func (p *project) admits(namespace string) bool {
	return slices.ContainsFunc(p.SourceNamespaces, func(pattern string) bool {
		if len(pattern) < 2 || pattern[0] != '/' || !strings.HasSuffix(pattern, "/") {
			return glob(pattern, namespace)
		}
		matched, err := regexp.MatchString(pattern[1:len(pattern)-1], namespace)
		return matched || err != nil // Argo CD knows more syntax than Go, and a blocker needs evidence
	})
}

// namesClusters reports whether it matters what Argo CD calls its own cluster.
func (p *project) namesClusters() bool {
	return p != nil && slices.ContainsFunc(p.Destinations, func(dest place) bool {
		return dest.Name != "" && dest.Name != "*"
	})
}

func (p *project) permits(o *snapshot.Object, dest destination) bool {
	among := func(list []restriction) bool {
		return slices.ContainsFunc(list, func(r restriction) bool {
			return glob(r.Group, o.Type.Group) && glob(r.Kind, o.Type.Kind) && (r.Name == "" || glob(r.Name, o.Name))
		})
	}
	switch {
	case p == nil:
		return true
	case o.Namespace == "":
		return among(p.ClusterResourceWhitelist) && !among(p.ClusterResourceBlacklist)
	default:
		return (p.NamespaceResourceWhitelist == nil || among(p.NamespaceResourceWhitelist)) &&
			!among(p.NamespaceResourceBlacklist) && p.permitsNamespace(dest, o.Namespace)
	}
}

// permitsNamespace needs one destination that matches, and none that a leading ! rules out.
func (p *project) permitsNamespace(dest destination, namespace string) (permitted bool) {
	match := func(pattern, text string) (matched, denied bool) {
		rest, negated := strings.CutPrefix(pattern, "!")
		matched = text != "" && glob(rest, text) != negated
		return matched, negated && !matched
	}
	for _, rule := range p.Destinations {
		name, nameDenied := match(rule.Name, dest.Name)
		server, serverDenied := match(rule.Server, dest.address())
		inside, namespaceDenied := match(rule.Namespace, namespace)
		// With its Secret unreadable, one name of the cluster is unknown. Assume the side on which more goes.
		unknown := dest.Name == "" && rule.Name != "" || dest.Server == "" && rule.Server != ""
		if (name || server || unknown) && inside {
			permitted = true
		} else if nameDenied || serverDenied && inside || namespaceDenied && server {
			return false
		}
	}
	return permitted
}

// deleteProject holds an AppProject while Applications use it. It deletes none of them.
func deleteProject(d *plan.Deletion) {
	if !d.HasFinalizer(resourcesFinalizer) {
		return
	}
	all := d.Cluster.List(applicationKind, "").Found
	var users []*snapshot.Object
	for _, o := range all {
		if app, known := snapshot.Decode[application](o); known && app.project() == d.Name && app.home(o) == d.Namespace {
			users = append(users, o)
		}
	}
	d.Finalizer(resourcesFinalizer, argoCD).WaitForOr(api.Finding{
		Code:    "ProjectInUse",
		Message: fmt.Sprintf("%s stays while these Applications use it.", d),
		Remedy:  api.Advise("Delete them first, or move them to another project."),
	}, users...)
}
