package kube

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// edge is one owner reference, seen from the owner.
type edge struct {
	dependent *plan.Object
	index     int
}

func (e edge) reference() *plan.Owner { return &e.dependent.Owners[e.index] }

// edgesTo returns the references to an object from where its dependents can be:
// its namespace or, if it has none, the whole cluster.
func edgesTo(o *plan.Object) []edge { return edgesIn(o.Cluster, o.Namespace)[o.UID] }

// strayEdgesTo returns the invalid references to a namespaced object from outside
// its namespace. They take nothing, but they can hang it.
func strayEdgesTo(o *plan.Object) []edge {
	if o.Namespace == "" {
		return nil
	}
	inside := func(e edge) bool { return e.dependent.Namespace == o.Namespace }
	return slices.DeleteFunc(slices.Clone(edgesIn(o.Cluster, "")[o.UID]), inside)
}

func edgesIn(c *plan.Cluster, namespace string) map[types.UID][]edge {
	type scope string
	return plan.Memo(c, scope(namespace), func() map[types.UID][]edge {
		edges := map[types.UID][]edge{}
		objects, _ := c.Scan(namespace)
		for _, o := range objects {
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
func resolve(dependent *plan.Object, ref *plan.Owner) (owner *plan.Object, flaw string, known bool) {
	c, kind := dependent.Cluster, schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind)
	t := c.Type(kind.GroupKind())
	switch served := t != nil && slices.Contains(t.Versions, kind.Version); {
	case !served && slices.Contains(c.Failed, kind.GroupVersion()):
		return nil, "", false
	case !served:
		return nil, fmt.Sprintf("its owner's kind, %s %s, is not served", ref.APIVersion, ref.Kind), true
	case t.Namespaced && dependent.Namespace == "":
		return nil, fmt.Sprintf("it is cluster-scoped, and its owner %s/%s is not", ref.Kind, ref.Name), true
	}
	owner, known = c.Get(t.GroupKind, dependent.Namespace, ref.Name)
	if owner == nil || owner.UID != ref.UID {
		return nil, "", known
	}
	return owner, "", true
}

// rediscovery is how long the collector may take to start watching a new type.
const rediscovery = 40 * time.Second

// newToCollector reports whether the collector may not be watching an object's type yet.
func newToCollector(n *plan.Node, o *plan.Object) bool {
	young := func(o *plan.Object) bool { return n.Run.Now().Sub(o.Created) < rediscovery }
	if !young(o) || !strings.Contains(o.Type.Group, ".") {
		return false
	}
	definition, known := o.Cluster.Optional().Get(plan.DefinitionKind, "", o.Type.Name())
	if !known {
		return !strings.HasSuffix(o.Type.Group, ".k8s.io")
	}
	return definition != nil && young(definition)
}

func tooNew(o *plan.Object, consequence string) plan.Finding {
	return plan.Finding{
		Code:    plan.Race,
		Message: fmt.Sprintf("A race: the garbage collector may not know the new type %s yet, %s.", o.Type.Name(), consequence),
		Remedy:  fmt.Sprintf("Wait until the type is %s old.", rediscovery),
	}
}
