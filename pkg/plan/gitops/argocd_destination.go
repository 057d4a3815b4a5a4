package gitops

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/kube"
)

// destination names a cluster. An Application gives one of the two fields.
type destination struct{ Server, Name string }

var inCluster = destination{"https://kubernetes.default.svc", "in-cluster"}

func (d destination) address() string { return strings.TrimRight(d.Server, "/") }

func (d destination) local() bool { return d.address() == inCluster.Server || d.Name == inCluster.Name }

// registration is all that is decoded of a cluster's Secret. None of it is printed.
type registration struct {
	Data struct{ Name, Server []byte }
}

// reach returns the cluster that the Application deploys to and Argo CD's names for
// it, or nil if nothing can be known to go there.
func (t teardown) reach(argo *installation, project *project) (*plan.Cluster, destination) {
	given := t.app.Spec.Destination
	d, registered := inCluster, true
	if !given.local() || project.namesClusters() {
		var settled bool
		if d, registered, settled = t.lookUp(given); !settled {
			return nil, d
		}
	}
	here := d.address() == inCluster.Server
	switch {
	case !registered || given.Name != "" && given.Server != "" || here && argo.Data.InClusterEnabled == "false":
		t.leave("its destination is not registered with Argo CD")
		return nil, d
	case here:
		return t.Cluster, d
	}
	return t.member(plan.Member{
		Name: cmp.Or(given.Name, given.Server), Servers: []string{d.Server},
		Confirms: func(c *plan.Cluster) bool {
			return slices.ContainsFunc(find(c, t.items), func(o *plan.Object) bool {
				return trackingID(o) == t.instance() || o.Labels.Get(argo.labelKey()) == t.instance()
			})
		},
	}), d
}

// lookUp finds a destination among the cluster Secrets. If those cannot be read, which
// leaves a gap, it is taken to be registered.
func (t teardown) lookUp(given destination) (d destination, registered, settled bool) {
	home := t.app.home(t.Object)
	secrets, known := t.Cluster.Labelled(kube.Secret, home, "argocd.argoproj.io/secret-type", "cluster")
	unreadable := !known && t.Cluster.ListError(t.Cluster.Type(kube.Secret), home) != nil
	var matches []*plan.Object
	for _, secret := range secrets {
		whole, read := plan.Decode[registration](secret)
		if known = known && read; !read {
			continue
		}
		other := destination{string(whole.Data.Server), string(whole.Data.Name)}
		if given.Name != "" && given.Name == other.Name || given.Name == "" && given.address() == other.address() {
			d, matches = other, append(matches, secret)
		}
	}
	switch {
	case !known && !unreadable:
		return d, false, false
	case len(matches) > 0:
		// Argo CD gives up on a name that two clusters have.
		return d, (given.Name == "" || len(matches) == 1) && (given.local() || outruns(t.Node, matches[0])), true
	case given.local():
		return inCluster, true, true
	default:
		return given, unreadable, true
	}
}
