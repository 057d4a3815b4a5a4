package flux

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/gitops"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/plan/rules/kube"
	"github.com/kubectl-cascade/kubectl-cascade/pkg/snapshot"
)

// account returns the ServiceAccount that Flux impersonates for a manager. Its name is empty if Flux acts as itself.
func (s fluxSpec) account(d *plan.Deletion) types.NamespacedName {
	account := types.NamespacedName{Namespace: d.Namespace, Name: s.ServiceAccountName}
	if account.Name == "" {
		account.Name = defaultAccount(d.Cluster.Optional(), d.Type.GroupKind)
	}
	return account
}

var deploymentKind = schema.GroupKind{Group: "apps", Kind: "Deployment"}

// defaultAccount returns the --default-service-account of a kind's controller, which Flux's multi-tenancy lockdown sets.
// It is empty unless that controller is found, and only once.
func defaultAccount(c *snapshot.Cluster, kind schema.GroupKind) string {
	const flag = "--default-service-account"
	name, _, _ := strings.Cut(kind.Group, ".")
	found := c.Select(deploymentKind, "", "metadata.name="+name+"-controller").Found
	if len(found) != 1 {
		return ""
	}
	whole, known := snapshot.DecodeIn[struct {
		Spec struct {
			Template struct {
				Spec struct{ Containers []struct{ Args []string } }
			}
		}
	}](c, found[0])
	if !known {
		return ""
	}
	for _, container := range whole.Spec.Template.Spec.Containers {
		for i, arg := range slices.Backward(container.Args) { // the last one counts
			if value, given := strings.CutPrefix(arg, flag+"="); given {
				return value
			} else if i > 0 && container.Args[i-1] == flag {
				return arg
			}
		}
	}
	return ""
}

// lacksServiceAccount reports whether Flux will give up because the account that it impersonates is gone.
func (s fluxSpec) lacksServiceAccount(d *plan.Deletion) bool {
	name := s.account(d).Name
	if name == "" {
		return false
	}
	account := d.Cluster.Get(kube.ServiceAccount, d.Namespace, name)
	return account.Absent || !gitops.GoesBefore(d, "its ServiceAccount", account.Found)
}

// orderBeforeRights has a manager go before the rights of the account that it impersonates.
func orderBeforeRights(d *plan.Deletion) {
	whole, known := snapshot.DecodeOptional[struct{ Spec fluxSpec }](d.Object)
	if known && !whole.Spec.Suspend && d.HasFinalizer(fluxFinalizer) && whole.Spec.account(d).Name != "" {
		gitops.OrderBeforeRights(d, whole.Spec.account(d))
	}
}

// impersonation says as whom Flux acts in the cluster that it deploys to.
func (s fluxSpec) impersonation(d *plan.Deletion, c *snapshot.Cluster) *gitops.Impersonation {
	if account := s.account(d); account.Name != "" {
		return &gitops.Impersonation{Account: kube.Account{Cluster: c, NamespacedName: account}, Manager: d, Controller: flux}
	}
	return nil
}
