// Package crossplane holds the rules of Crossplane. Its kinds differ from one
// installation to the next, so they are known by their finalizers.
package crossplane

import (
	"fmt"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
)

// Rules returns the package's rules.
func Rules() []plan.Rule {
	return []plan.Rule{
		{Delete: deleteClaim},
		{Delete: deleteComposite, Review: markRecomposed},
		{Delete: deleteDefinition},
		{Delete: deleteManaged},
		{Delete: deleteProviderConfig},
		{Admit: admitUsed, Delete: deleteUsed},
		{Delete: deleteUsage},
	}
}

const (
	crossplane       = "Crossplane"
	pausedAnnotation = "crossplane.io/paused"
)

// reference points at an object of any kind.
type reference struct{ APIVersion, Kind, Namespace, Name string }

func (r reference) get(c *plan.Cluster) *plan.Object {
	if r.Name == "" {
		return nil
	}
	o, _ := c.Get(plan.KindOf(r.APIVersion, r.Kind), r.Namespace, r.Name)
	return o
}

// reconcile starts the script of a claim, composite or managed resource, which all
// honour the same pause and report errors in the same condition.
func reconcile(n *plan.Node, finalizer, controller string) *plan.Script {
	s := n.Finalizer(finalizer, controller)
	awaitUsages(n, s)
	if n.Annotations.Get(pausedAnnotation) == "true" {
		return s.Block(plan.Finding{
			Code:    "Paused",
			Message: fmt.Sprintf("%s is paused, so %s does not act on its delete.", n, controller),
			Remedy:  "Resume it:\n" + n.Command("annotate", pausedAnnotation+"-"),
		})
	}
	if !n.Run.Diagnosing || !n.Terminating() {
		return s
	}
	if whole, known := plan.Peek[struct{ Status plan.Status }](n.Object); known {
		if c := whole.Status.Condition("Synced"); c.Status == "False" && c.Message != "" {
			s.Expect(plan.Finding{Code: "DeletionFailed", Message: fmt.Sprintf("The delete of %s fails: %s", n, c.Message)})
		}
	}
	return s
}
