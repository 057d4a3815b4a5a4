package argocd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/text"
)

// destination names a cluster. An Application gives one of the two fields.
type destination struct{ Server, Name string }

var inCluster = destination{"https://kubernetes.default.svc", "in-cluster"}

func (dest destination) address() string { return strings.TrimRight(dest.Server, "/") }

func (dest destination) local() bool {
	return dest.address() == inCluster.Server || dest.Name == inCluster.Name
}

// registration is all that is decoded of a cluster's Secret. None of it is printed.
type registration struct {
	Data struct{ Name, Server, Namespaces, ClusterResources, Project []byte }
}

const secretType = "argocd.argoproj.io/secret-type" //nolint:gosec // it is a label's key

// registrationOf returns a destination's Secret, or an empty one if it has none. It is nil if that is not known.
func (t teardown) registrationOf(dest destination) *registration {
	type key struct {
		home string
		dest destination
	}
	c, home := t.Cluster.Optional(), t.app.home(t.Object)
	return snapshot.Memo(c, key{home, dest}, func() *registration {
		secrets := c.Labelled(kube.Secret, home, secretType, "cluster")
		known := secrets.Complete
		for _, secret := range secrets.Found {
			whole, read := snapshot.DecodeIn[registration](c, secret)
			if known = known && read; read && (destination{Server: string(whole.Data.Server)}).address() == dest.address() {
				return whole
			}
		}
		if !known {
			return nil
		}
		return &registration{}
	})
}

// outOfReach says why a destination's Secret keeps Argo CD from an object, if it does. Where that is not known, the object goes.
func (t teardown) outOfReach(o *snapshot.Object, dest destination, project *project) string {
	scoped := project != nil && project.PermitOnlyProjectScopedClusters && o.Namespace != ""
	if !scoped && o.Namespace != "" && o.Namespace == t.app.Spec.Destination.Namespace {
		return "" // it deploys there, so no Secret need be opened
	}
	r := t.registrationOf(dest)
	if r == nil {
		return ""
	}
	namespaces := text.Items(string(r.Data.Namespaces))
	switch {
	case scoped && string(r.Data.Project) != t.app.project():
		return "AppProject/" + t.app.project() + " permits only clusters of its own"
	case len(namespaces) == 0, slices.Contains(namespaces, o.Namespace), o.Namespace == "" && string(r.Data.ClusterResources) == "true":
		return ""
	default:
		return "Argo CD watches only other namespaces of its cluster"
	}
}

// reach returns the cluster that the Application deploys to and Argo CD's names for
// it, or nil if nothing can be known to go there.
func (t teardown) reach(argo *installation, project *project) (*snapshot.Cluster, destination) {
	given := t.app.Spec.Destination.destination
	dest, registered := inCluster, true
	if !given.local() || project.namesClusters() {
		var settled bool
		if dest, registered, settled = t.lookUp(given); !settled {
			return nil, dest
		}
	}
	here := dest.address() == inCluster.Server
	switch {
	case !registered || given.Name != "" && given.Server != "" || here && argo.Data.InClusterEnabled == "false":
		t.Leave("its destination is not registered with Argo CD")
		return nil, dest
	case here:
		return t.Cluster, dest
	}
	return t.Inventory.Member(snapshot.Member{
		Name: cmp.Or(given.Name, given.Server), Servers: []string{dest.Server},
		Confirms: func(c *snapshot.Cluster) bool {
			return slices.ContainsFunc(gitops.Find(c, t.Items), func(o *snapshot.Object) bool {
				return trackingID(o) == t.instance() || o.Labels.Get(argo.labelKey()) == t.instance()
			})
		},
	}), dest
}

// lookUp finds a destination among the cluster Secrets. If those cannot be read, which
// leaves a gap, it is taken to be registered.
func (t teardown) lookUp(given destination) (dest destination, registered, settled bool) {
	home := t.app.home(t.Object)
	secrets := t.Cluster.Labelled(kube.Secret, home, secretType, "cluster")
	known := secrets.Complete
	unreadable := !known && t.Cluster.ReadError(t.Cluster.Type(kube.Secret), home, "") != nil
	var matches []*snapshot.Object
	for _, secret := range secrets.Found {
		whole, read := snapshot.Decode[registration](secret)
		if known = known && read; !read {
			continue
		}
		other := destination{string(whole.Data.Server), string(whole.Data.Name)}
		if given.Name != "" && given.Name == other.Name || given.Name == "" && given.address() == other.address() {
			dest, matches = other, append(matches, secret)
		}
	}
	switch {
	case !known && !unreadable:
		return dest, false, false
	case len(matches) > 0:
		// Argo CD gives up on a name that two clusters have.
		return dest, (given.Name == "" || len(matches) == 1) && (given.local() || gitops.GoesBefore(t.Deletion, "its cluster's Secret", matches[0])), true
	case given.local():
		return inCluster, true, true
	default:
		return given, unreadable, true
	}
}
