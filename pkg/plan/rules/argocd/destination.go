package argocd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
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
	Data struct{ Name, Server []byte }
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
	secrets := t.Cluster.Labelled(kube.Secret, home, "argocd.argoproj.io/secret-type", "cluster")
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
