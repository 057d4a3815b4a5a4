package kube

import (
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/api"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// edge is one owner reference, seen from the owner.
type edge struct {
	dependent *snapshot.Object
	index     int
}

func (e edge) reference() *snapshot.Owner { return &e.dependent.Owners[e.index] }

// edgesTo returns the references to an object from where its dependents can be:
// its namespace or, if it has none, the whole cluster.
func edgesTo(o *snapshot.Object) []edge {
	if o.BorrowsUID() {
		return nil
	}
	return edgesIn(o.Cluster, o.Namespace)[o.UID]
}

// dependentsOf is edgesTo for a doomed object. Bookkeeping, such as a Service's IPAddress, is no reason to read the
// whole cluster: unless that is read anyway, its dependents are looked for beside the object that it is kept for.
func dependentsOf(d *plan.Deletion) []edge {
	switch {
	case d.Namespace != "" || !d.Link().Bookkeeping || d.Sim.Probe || d.Cluster.ScannedWhole:
		return edgesTo(d.Object)
	case d.Parent() == nil:
		return nil
	default:
		return edgesIn(d.Cluster, d.Parent().Namespace)[d.UID]
	}
}

// allEdgesTo adds the invalid references to a namespaced object from outside its namespace. They take
// nothing, but they can hang it. They are looked for only where the whole cluster is read anyway.
func allEdgesTo(d *plan.Deletion, o *snapshot.Object) []edge {
	root := d.Root()
	if o.Namespace == "" || o.BorrowsUID() || !d.Sim.Probe && !d.Sim.Diagnosing && (root.Namespace != "" || root.Cluster != o.Cluster) {
		return edgesTo(o)
	}
	inside := func(e edge) bool { return e.dependent.Namespace == o.Namespace }
	return append(slices.DeleteFunc(slices.Clone(edgesIn(o.Cluster, "")[o.UID]), inside), edgesTo(o)...)
}

func edgesIn(c *snapshot.Cluster, namespace string) map[types.UID][]edge {
	type scope string
	return snapshot.Memo(c, scope(namespace), func() map[types.UID][]edge {
		edges := map[types.UID][]edge{}
		// Orphan keeps a dependent whether or not we can see it.
		for _, o := range c.Incidental().Scan(namespace).Found {
			for i := range o.Owners {
				if o.Type.Collected {
					edges[o.Owners[i].UID] = append(edges[o.Owners[i].UID], edge{o, i})
				}
			}
		}
		return edges
	})
}

// resolve looks an owner up as the collector does: by kind and name in the
// dependent's namespace, then by UID. A dangling reference gives no owner and no flaw.
func resolve(c *snapshot.Cluster, dependent *snapshot.Object, ref *snapshot.Owner) (owner *snapshot.Object, flaw string, known bool) {
	kind := schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
	t := c.Type(kind.GroupKind())
	switch served := t != nil && slices.Contains(t.Versions, kind.Version); {
	case !served && (c.Partial != nil || slices.Contains(c.Failed, kind.GroupVersion())):
		return nil, "", false
	case !served:
		return nil, fmt.Sprintf("its owner's kind, %s %s, is not served", ref.APIVersion, ref.Kind), true
	case t.Namespaced && dependent.Namespace == "":
		return nil, fmt.Sprintf("it is cluster-scoped, and its owner %s/%s is not", ref.Kind, ref.Name), true
	}
	found := c.Get(t.GroupKind, dependent.Namespace, ref.Name)
	if found.Found == nil || found.Found.UID != ref.UID {
		return nil, "", found.Known()
	}
	return found.Found, "", true
}

// whyUnread is the code of the gap that an unreadable owner leaves.
func whyUnread(dependent *snapshot.Object, ref *snapshot.Owner) api.Code {
	if apierrors.IsForbidden(dependent.Cluster.ReadError(dependent.Cluster.Type(ref.GroupKind()), dependent.Namespace, ref.Name)) {
		return api.Forbidden
	}
	return api.Unreadable
}

// rediscovery is how long the collector may take to start watching a new type.
const rediscovery = 40 * time.Second

// newToCollector reports whether the collector may not be watching an object's type yet.
func newToCollector(d *plan.Deletion, o *snapshot.Object) bool {
	young := func(o *snapshot.Object) bool { return d.Sim.Now().Sub(o.Created) < rediscovery }
	if !young(o) || !strings.Contains(o.Type.Group, ".") {
		return false
	}
	crd := o.Cluster.CRD(o.Type)
	if !crd.Known() {
		return !api.IsKubernetesGroup(o.Type.Group)
	}
	return crd.Found != nil && young(crd.Found)
}

func tooNew(o *snapshot.Object, consequence string) api.Finding {
	return api.Finding{
		Code:    api.Race,
		Message: fmt.Sprintf("A race: the garbage collector may not know the new type %s yet, %s.", o.Type.Name(), consequence),
		Remedy:  api.Advise(fmt.Sprintf("Wait until the type is %s old.", rediscovery)),
	}
}
